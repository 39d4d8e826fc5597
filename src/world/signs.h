/* The signs of a world or a clip: a short list of texts, each pinned to a cell. */
#ifndef TALUS_WORLD_SIGNS_H
#define TALUS_WORLD_SIGNS_H

#include "base/memory.h"
#include "world/box.h"

#include <talus/talus.h>

/* Unused bytes are zeros, so lists can be compared as bytes. */
typedef struct Signs {
    talus_sign *items;
    size_t count, capacity;
} Signs;

/* Whether a sign could have this text, and this place within `bounds`. */
talus_status tl_sign_check(Box bounds, const int32_t at[3], const char *text, size_t size,
                           talus_error *error);

/* Makes room for so many more, as far as TALUS_MAX_SIGNS allows. */
bool tl_signs_reserve(Signs *signs, const Allocator *allocator, size_t more);

/* Puts a sound sign in place of any on its cell, in room that was reserved. False if they are full.
 */
bool tl_signs_put(Signs *signs, const int32_t at[3], const char *text, size_t size);

/* Puts each of `from` that, once shifted, is within `bounds` and has room. */
void tl_signs_shift_into(Signs *into, Box bounds, const Signs *from, const int32_t shift[3]);

/* Runs a TALUS_SIGN command, and checks its place and text. */
talus_status tl_sign(talus_world *world, const talus_command *command, const void *text,
                     size_t size, talus_error *error);

#endif

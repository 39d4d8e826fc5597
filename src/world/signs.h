/* A world's signs: a short list of texts, each pinned to a cell. */
#ifndef TALUS_WORLD_SIGNS_H
#define TALUS_WORLD_SIGNS_H

#include "base/memory.h"

#include <talus/talus.h>

/* Unused bytes are zeros, so lists can be compared as bytes. */
typedef struct Signs {
    talus_sign *items;
    size_t count, capacity;
} Signs;

/* Runs a TALUS_SIGN command, and checks its place and text. */
talus_status tl_sign(talus_world *world, const talus_command *command, const void *text,
                     size_t size, talus_error *error);

#endif

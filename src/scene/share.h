/* Share codes. docs/sharing.md has the format. */
#ifndef TALUS_SCENE_SHARE_H
#define TALUS_SCENE_SHARE_H

#include "base/embedded.h"

#include <stdbool.h>
#include <talus/talus.h>

#define SHARE_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum {
    SHARE_PREFIX_BYTES = sizeof TALUS_SHARE_PREFIX - 1,
    SHARE_MOST_PACKED_BYTES = (TALUS_SHARE_BYTES - 1 - SHARE_PREFIX_BYTES) * 3 / 4,
    SHARE_MOST_PLAIN_BYTES = 4 << 20,
};

extern const EmbeddedFile tl_builtin_packs[];

/* True also of a later version's code. Spaces and a byte-order mark may come first. */
bool tl_is_share_code(const char *text, size_t size);

/* Whether a source, as talus_world_open takes one, is a code and not the name of a file. */
bool tl_source_is_code(const char *source);

/* `options` come from tl_options_read. It opens no file that the code names. */
talus_world *tl_share_load(const char *text, size_t size, const char *name,
                           const talus_options *options, talus_error *error);

/* The code of a scene, given the world that was just made from it. */
talus_status tl_share_scene(const talus_world *world, const void *scene, size_t size, char *code,
                            size_t capacity, talus_error *error);

#endif

/* Saves and share codes. talus.h includes this, and states the conventions. */
#ifndef TALUS_SAVES_H
#define TALUS_SAVES_H

#include <talus/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Saving a world -------------------------------------------------------------------------- */

/* A save resumes bit for bit, and carries its own materials. An old file at `path` stays whole
 * until the new one is safely on disk. */
TALUS_API talus_status talus_world_save(const talus_world *world, const char *path,
                                        talus_error *error);

/* Hands the same bytes to `write` in pieces. It returns 0 to go on; all else fails the call. */
TALUS_API talus_status talus_world_write(const talus_world *world,
                                         int (*write)(void *context, const void *bytes,
                                                      size_t size),
                                         void *context, talus_error *error);

#define TALUS_MAX_NOTE_BYTES 4194304 /* of all the notes of a save, with their names */

/* What a host keeps beside a world, such as a thumbnail or a camera. Opening ignores it. */
typedef struct talus_note {
    const char *name;
    const void *bytes;
    size_t size;
} talus_note;

/* talus_world_save, with notes. */
TALUS_API talus_status talus_world_save_with(const talus_world *world, const char *path,
                                             const talus_note *notes, int32_t note_count,
                                             talus_error *error);

typedef struct talus_save_info {
    uint32_t struct_size;
    int32_t size[3];
    uint64_t step;
} talus_save_info;

/* Reads only the head of a save, so damage further on goes unseen. `visit` gets each note, which
 * lasts for that call. It and `info` may be NULL. Memory comes from malloc. */
TALUS_API talus_status talus_save_peek(const char *path, talus_save_info *info,
                                       void (*visit)(void *context, const talus_note *note),
                                       void *context, talus_error *error);

/* ---- Share codes ----------------------------------------------------------------------------- */

#define TALUS_SHARE_PREFIX "talus1."
#define TALUS_SHARE_BYTES 100001 /* the longest code, with its NUL */

/* Fills `code` with URL-safe text that opens as this very world. It carries the packs that are not
 * built in. A world that needs more than `capacity` or TALUS_SHARE_BYTES is TALUS_ERROR_LIMIT. */
TALUS_API talus_status talus_world_share(const talus_world *world, char *code, size_t capacity,
                                         talus_error *error);

/* The same for whatever talus_world_open takes. A scene's code holds its recipe in place of its
 * cells, and so is short for a world of any size. */
TALUS_API talus_status talus_source_share(const char *source, const talus_options *options,
                                          char *code, size_t capacity, talus_error *error);

#ifdef __cplusplus
}
#endif

#endif

/* Clips: boxes of cells that are copied out of a world, turned, stored and pasted.
 *
 *     talus_clip_copy   talus_clip_turn   talus_clip_save   talus_world_paste
 *
 * A clip holds each cell's material, origin, shade, paint, heat, velocity, remaining life and
 * pressure, and the signs on them, but no wind. It names its materials by slug and belongs to no
 * world, so it may outlast the one it came from and go into any other. As bytes it is a *stamp*. To
 * cut, copy and then erase the box.
 *
 * Axes are 0, 1 and 2 for x, y and z. Calls that take a const clip may run together. */
#ifndef TALUS_EDIT_H
#define TALUS_EDIT_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TALUS_MAX_CLIP_CELLS 4194304

typedef struct talus_clip talus_clip;

/* The region must lie inside the world (NULL: all of it). The clip uses the world's allocator. */
TALUS_API talus_clip *talus_clip_copy(const talus_world *world, const talus_region *region,
                                      talus_error *error);

/* Accepts NULL. */
TALUS_API void talus_clip_destroy(talus_clip *clip);

/* Turns cells and velocities by any number of quarter turns. One takes x to y about z, which is
 * anticlockwise in 2D; z to x about y; and y to z about x. */
TALUS_API talus_status talus_clip_turn(talus_clip *clip, int32_t axis, int32_t quarter_turns,
                                       talus_error *error);

/* Reverses cells and velocities along an axis. */
TALUS_API talus_status talus_clip_mirror(talus_clip *clip, int32_t axis, talus_error *error);

typedef struct talus_clip_info {
    uint32_t struct_size;
    int32_t size[3];
    uint64_t matter; /* cells that are not air */
} talus_clip_info;

TALUS_API void talus_clip_describe(const talus_clip *clip, talus_clip_info *info);

/* Every cell's colour when it was copied, laid out as talus_world_read does TALUS_FIELD_RGBA. */
TALUS_API talus_status talus_clip_read(const talus_clip *clip, void *rgba, ptrdiff_t row_bytes,
                                       talus_error *error);

/* The same for size[0] by size[1] pixels: the clip as seen from high z, darker with depth. */
TALUS_API talus_status talus_clip_picture(const talus_clip *clip, void *rgba, ptrdiff_t row_bytes,
                                          talus_error *error);

/* The slug of a material that the clip has and the world lacks, or NULL past the last. A paste
 * leaves out its cells, and drops it as an origin. The string belongs to the clip. */
TALUS_API const char *talus_clip_missing(const talus_clip *clip, const talus_world *world,
                                         int32_t index);

/* Submits a TALUS_PASTE command with the clip's stamp as its payload. `from` is where the clip's
 * lowest corner goes, and the shape is not used. The clip's matter replaces what is there, and with
 * TALUS_DRAW_WITH_AIR so does its air. Its signs go up as far as the world has room for them. */
TALUS_API talus_status talus_world_paste(talus_world *world, const talus_command *command,
                                         const talus_clip *clip, talus_error *error);

/* ---- Stamps ---------------------------------------------------------------------------------- */

/* These two work as talus_world_save and talus_world_write do. */
TALUS_API talus_status talus_clip_save(const talus_clip *clip, const char *path,
                                       talus_error *error);
TALUS_API talus_status talus_clip_write(const talus_clip *clip,
                                        int (*write)(void *context, const void *bytes, size_t size),
                                        void *context, talus_error *error);

/* Of `options`, which may be NULL, only the allocator counts. `name` stands for the bytes in
 * errors. Anything but a whole, sound stamp is TALUS_ERROR_DAMAGED. */
TALUS_API talus_clip *talus_clip_open(const char *path, const talus_options *options,
                                      talus_error *error);
TALUS_API talus_clip *talus_clip_load(const void *bytes, size_t size, const char *name,
                                      const talus_options *options, talus_error *error);

#ifdef __cplusplus
}
#endif

#endif

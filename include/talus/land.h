/* Worlds without edges. A *streamed* world is made from a terrain, by `terrain` in a scene or in
 * talus_world_desc. Its coordinates run to TALUS_MAX_REACH either way, but in 3D y runs from 0 to
 * the terrain's height. The conventions of talus.h hold here.
 *
 * Only the land round a *focus* is active. The rest is frozen: to the physics it is a wall that
 * insulates, and commands and queries ignore it, but talus_world_read and talus_world_cell show it
 * as it is, at the cost of generating or unpacking it. Counts and energy are of the active land.
 *
 *     TALUS_FOCUS     Focus number `value` keeps the box from `from` to `to` active. What it holds
 *                     grows to whole sectors, and lags by up to one as the box moves away. A world
 *                     begins with focus 0, on the box of its `size`.
 *     TALUS_UNFOCUS   Ends focus number `value`, which must not be the last.
 *
 * Give a focus a margin beyond what its player sees. Such a world's edges must be solid, its
 * gravity cannot be radial, and it does not run on a GPU. */
#ifndef TALUS_LAND_H
#define TALUS_LAND_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TALUS_MAX_FOCI 256         /* they are numbered from 0 */
#define TALUS_MAX_ACTIVE 134217728 /* cells */

/* The name of a built-in terrain, or NULL past the last. */
TALUS_API const char *talus_terrain_name(int32_t index);

typedef struct talus_land_info {
    uint32_t struct_size;
    int32_t sector[3];   /* the cells that become active together */
    const char *terrain; /* its name, which lasts as long as the world does */
    uint64_t active_cells;
    /* Those that differ from the terrain, as of the last snapshot or commit, or since frozen. */
    uint64_t changed_chunks;
    uint64_t stalls; /* sectors that were wanted before they had been made ready */
} talus_land_info;

/* Fails for a world that is not streamed. */
TALUS_API talus_status talus_land_describe(const talus_world *world, talus_land_info *info,
                                           talus_error *error);

/* The cells that a focus holds active. Fails if there is no such focus. */
TALUS_API talus_status talus_land_focus(const talus_world *world, int32_t focus,
                                        talus_region *region, talus_error *error);

/* For maps and distant land: the material of every `stride`th cell along each axis, active or
 * frozen, changes included. `samples` gives the first cell and how many to take each way, and all
 * must be within the world's bounds. x varies fastest in `materials`, then y, then z. */
TALUS_API talus_status talus_land_sample(const talus_world *world, const talus_region *samples,
                                         const int32_t stride[3], uint16_t *materials,
                                         talus_error *error);

/* ---- The store ------------------------------------------------------------------------------- */

/* A store is one SQLite file that keeps a streamed world, so that frozen land need not be in
 * memory. talus_world_open opens one as it was last committed, and has it to itself until the world
 * is destroyed. Only a commit writes to it: destroying the world does not. */

/* Makes a store for a world that has none, and commits. It never replaces a file. */
TALUS_API talus_status talus_store_create(talus_world *world, const char *path, talus_error *error);

/* Takes the world as it is now, and has another thread write it: all of it, or if the process is
 * killed or the disk is full, none. It first waits for the commit before, and if that failed and
 * has not been reported, fails in its place. A later commit makes up for one that failed. */
TALUS_API talus_status talus_store_commit(talus_world *world, const talus_note *notes,
                                          int32_t note_count, talus_error *error);

/* Waits until the last commit is safely on disk, or has failed. */
TALUS_API talus_status talus_store_wait(talus_world *world, talus_error *error);

typedef struct talus_store_info {
    uint32_t struct_size;
    uint32_t is_writing; /* not 0 if talus_store_wait would wait */
    const char *path;    /* which lasts as long as the world does */
} talus_store_info;

/* Fails for a world that has no store. */
TALUS_API talus_status talus_store_describe(const talus_world *world, talus_store_info *info,
                                            talus_error *error);

/* Visits the notes of the last commit. Each lasts for that call. */
TALUS_API talus_status talus_store_notes(talus_world *world,
                                         void (*visit)(void *context, const talus_note *note),
                                         void *context, talus_error *error);

#ifdef __cplusplus
}
#endif

#endif

/* Time: snapshots of a world, and a history that can rewind, branch, undo and redo.
 *
 * The conventions of talus.h hold here. For threads, a world's snapshots and its history count as
 * part of that world. Memory comes from the world's allocator, except zstd's working space. */
#ifndef TALUS_HISTORY_H
#define TALUS_HISTORY_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Snapshots ------------------------------------------------------------------------------- */

/* The whole state of a world at one moment, compressed, in memory. A world's snapshots share the
 * chunks that did not change between them. One may outlast its world, but not that allocator. */
typedef struct talus_snapshot talus_snapshot;

/* Reads only what changed since the last one was taken or restored; for that, the world keeps the
 * last one's cells until it is destroyed. Fails while a step that ran out of memory is unfinished.
 */
TALUS_API talus_snapshot *talus_snapshot_take(talus_world *world, talus_error *error);

/* Gives the world that it was taken of its cells, paint, wind, step, modes, packs, tunables, signs
 * and waiting commands back, and so the same hash and the same future. It fails without changing
 * anything.
 *
 * `revision` and `pack_revision` only grow, so talus_world_changes stays true. Materials keep their
 * numbers: one that came with a later pack is left as if that pack had been removed. A history's
 * timeline starts afresh. A snapshot with paint takes the world off a GPU, as painting does. */
TALUS_API talus_status talus_snapshot_restore(talus_snapshot *snapshot, talus_world *world,
                                              talus_error *error);

/* Makes a new world in that state. `options` may be NULL, and their seed and packs are ignored. The
 * new world shares its materials with the old, whose allocator must outlast it. It only reads the
 * snapshot, so another thread may open and save one while the old world goes on, provided that
 * none of that world's own snapshots is restored meanwhile. */
TALUS_API talus_world *talus_snapshot_open(const talus_snapshot *snapshot,
                                           const talus_options *options, talus_error *error);

typedef struct talus_snapshot_info {
    uint32_t struct_size;
    int32_t size[3];
    uint64_t step;
    uint64_t bytes;     /* all that it holds, shared or not */
    uint64_t new_bytes; /* what taking it added */
} talus_snapshot_info;

TALUS_API void talus_snapshot_describe(const talus_snapshot *snapshot, talus_snapshot_info *info);

/* Accepts NULL. */
TALUS_API void talus_snapshot_destroy(talus_snapshot *snapshot);

/* ---- A history ------------------------------------------------------------------------------- */

/* A history is attached to a world, and sees every command, step and change of packs by itself: the
 * host goes on calling talus_world_submit and talus_world_step. It never makes those fail. It keeps
 * a *timeline* to seek in and *checkpoints* to undo to, within one budget. */
typedef struct talus_history talus_history;

#define TALUS_HISTORY_BUDGET 268435456 /* bytes: 256 MiB */
#define TALUS_HISTORY_INTERVAL 120     /* steps */
#define TALUS_MAX_CHECKPOINTS 256      /* the oldest is then forgotten */

typedef struct talus_history_desc {
    uint32_t struct_size;
    uint32_t interval; /* steps between the newest snapshots; 0 is TALUS_HISTORY_INTERVAL */

    /* Bytes; 0 is TALUS_HISTORY_BUDGET. One snapshot and one checkpoint are kept even if they alone
     * are more. */
    uint64_t budget;

    /* For the worlds that undo and redo make after talus_history_replace. Copied; may be NULL. */
    const talus_options *options;
} talus_history_desc;

/* A world can have one history. `desc` may be NULL. */
TALUS_API talus_history *talus_history_create(talus_world *world, const talus_history_desc *desc,
                                              talus_error *error);

/* Accepts NULL. The world may be destroyed before or after it. */
TALUS_API void talus_history_destroy(talus_history *history);

/* 0 is TALUS_HISTORY_BUDGET. A smaller budget takes effect at once. */
TALUS_API void talus_history_set_budget(talus_history *history, uint64_t bytes);

/* The strings last until the next call that changes the history or its world. */
typedef struct talus_history_info {
    uint32_t struct_size;
    uint32_t world_number;          /* see talus_history_replace */
    uint64_t first_step, last_step; /* the timeline's range, both included */
    uint64_t bytes, budget;
    int32_t snapshot_count; /* on the timeline */
    int32_t undo_count, redo_count;
    const char *undo_name, *redo_name; /* of what would be undone or redone next, or NULL */
} talus_history_info;

/* Cheap enough for every frame. */
TALUS_API void talus_history_describe(const talus_history *history, talus_history_info *info);

/* ---- The timeline ---------------------------------------------------------------------------- */

/* Puts the world as it was at `step`, after the commands given at that step, by restoring a
 * snapshot and replaying from there. A step outside the range means the nearer end, and the world's
 * own step changes nothing. If it fails, the world may be at some step on the way.
 *
 * The future is kept, so seek a frame forward to play it again. The next command, step or change of
 * packs *branches*: it drops that future.
 *
 * The timeline has a gap where an undo or redo led into a future that had been dropped, or where
 * memory ran out. Seeking into a gap stops at its beginning. */
TALUS_API talus_status talus_history_seek(talus_history *history, uint64_t step,
                                          talus_error *error);

/* The step nearest to `step` that can be sought with no steps to replay. For fast scrubbing, seek
 * to that while the pointer moves, and to `step` itself when it rests. */
TALUS_API uint64_t talus_history_nearest(const talus_history *history, uint64_t step);

/* The same, but never after `step`. To spread a long replay over frames, seek to that, and then on
 * by a few steps at a time. */
TALUS_API uint64_t talus_history_before(const talus_history *history, uint64_t step);

/* ---- Undo and redo --------------------------------------------------------------------------- */

/* Keeps the present state, to undo to. Call it *before* a stroke or a clear, with the name of that
 * (UTF-8, cut to 63 bytes). It forgets what could be redone. Seeking and branching leave
 * checkpoints alone, so a mark before a rewind lets that be undone too. */
TALUS_API talus_status talus_history_mark(talus_history *history, const char *name,
                                          talus_error *error);

/* Marks and submits, as for the first command of a stroke. If the command is refused or changes no
 * cell, there is no mark, and what could be redone still can. `marked` says which, or is NULL. */
TALUS_API talus_status talus_history_submit(talus_history *history, const char *name,
                                            const talus_command *command, uint32_t *marked,
                                            talus_error *error);

/* Undo restores the newest checkpoint, step and all. Redo returns to the state that undo left, even
 * if the world has run on since. `name` may be NULL, or else receives the checkpoint's, which lasts
 * until the next undo or redo. They fail without changing anything; with nothing to undo or redo,
 * that is TALUS_ERROR_ARGUMENT. */
TALUS_API talus_status talus_history_undo(talus_history *history, const char **name,
                                          talus_error *error);
TALUS_API talus_status talus_history_redo(talus_history *history, const char **name,
                                          talus_error *error);

/* For loading another world, of any size, so that it can be undone. This marks the old world and
 * moves the history to the new one, with a fresh timeline. The host then destroys the old world.
 *
 * An undo or redo across that mark makes a new world and moves the history to it. The host owns
 * that one too, so after each undo or redo:
 *
 *     if (talus_history_world(history) != world) {
 *         talus_world_destroy(world);
 *         world = talus_history_world(history);
 *     }
 *
 * `world_number` is 0 for the first world and higher for each replacement. It comes back with its
 * world, so the host can keep a title or a camera by it. */
TALUS_API talus_status talus_history_replace(talus_history *history, talus_world *world,
                                             const char *name, talus_error *error);

/* The world that it is attached to, or NULL if that has been destroyed. */
TALUS_API talus_world *talus_history_world(const talus_history *history);

#ifdef __cplusplus
}
#endif

#endif

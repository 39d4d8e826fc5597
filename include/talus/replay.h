/* Recordings: a world's starting state, the commands that it was given, and snapshots with hashes.
 *
 *     talus_recorder_create ... talus_recorder_finish      talus_replay_open   talus_replay_step
 *
 * The conventions of talus.h hold here. For threads, a recorder or a replay counts as part of its
 * world. docs/sharing.md has the format. */
#ifndef TALUS_REPLAY_H
#define TALUS_REPLAY_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Recording ------------------------------------------------------------------------------- */

/* A recorder is attached to a world, and sees every command, step, change of packs, undo and seek
 * by itself. It never makes those fail. */
typedef struct talus_recorder talus_recorder;

#define TALUS_RECORDER_INTERVAL 2400 /* steps */

typedef struct talus_recorder_desc {
    uint32_t struct_size;
    uint32_t interval; /* steps between snapshots; 0 is TALUS_RECORDER_INTERVAL */

    /* A file, which is replaced at once and written as the world runs. If the program dies, it
     * plays up to the last whole second. */
    const char *path;

    /* Or, with no path, a function as for talus_world_write. */
    int (*write)(void *context, const void *bytes, size_t size);
    void *context;
} talus_recorder_desc;

/* A world can have one recorder. */
TALUS_API talus_recorder *talus_recorder_create(talus_world *world, const talus_recorder_desc *desc,
                                                talus_error *error);

/* The first failure to write, after which nothing more is recorded; or TALUS_OK. */
TALUS_API talus_status talus_recorder_status(const talus_recorder *recorder, talus_error *error);

/* Ends the recording, destroys the recorder, and returns its status. Destroying the world ends the
 * recording too, and this must still be called. Accepts NULL. */
TALUS_API talus_status talus_recorder_finish(talus_recorder *recorder, talus_error *error);

/* ---- Playing --------------------------------------------------------------------------------- */

typedef struct talus_replay talus_replay;

/* Whether a file that begins this way is a recording. Eight bytes are enough. */
TALUS_API int talus_is_recording(const void *bytes, size_t size);

/* `world` receives a new world in the starting state, which the host owns, and which must last for
 * as long as the replay is stepped. The seed and packs of `options`, which may be NULL, are
 * ignored. The bytes are copied. */
TALUS_API talus_replay *talus_replay_open(const char *path, const talus_options *options,
                                          talus_world **world, talus_error *error);
TALUS_API talus_replay *talus_replay_load(const void *bytes, size_t size, const char *name,
                                          const talus_options *options, talus_world **world,
                                          talus_error *error);

/* Accepts NULL. The world stays as it is, and may go on by itself. */
TALUS_API void talus_replay_destroy(talus_replay *replay);

/* Steps the world and gives it the recorded commands; past the end it only steps. Where the world
 * differs from a snapshot, as it may under other rules, it is set to that snapshot. Unlike a plain
 * step, this may change the world's packs. */
TALUS_API talus_status talus_replay_step(talus_replay *replay, uint64_t steps, talus_error *error);

enum {
    TALUS_REPLAY_OTHER_RULES = 1 << 0, /* made with other physics, so it is only approximate */
    TALUS_REPLAY_CUT_SHORT = 1 << 1,   /* it was never finished */
    TALUS_REPLAY_DIVERGED = 1 << 2,    /* a hash has not matched, or a command was refused */
};

/* Positions are steps since the recording began. The world's own step may go back, at an undo. */
typedef struct talus_replay_info {
    uint32_t struct_size;
    uint32_t flags; /* TALUS_REPLAY_ bits */
    uint64_t position, length;
    uint64_t diverged_at; /* the first such position */
    uint64_t matches;     /* hashes that have matched */
} talus_replay_info;

TALUS_API void talus_replay_describe(const talus_replay *replay, talus_replay_info *info);

#ifdef __cplusplus
}
#endif

#endif

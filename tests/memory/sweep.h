/* Fails each allocation of a call in turn: alone, and then with all that follow it.
 *
 * Every time, the call must succeed or give TALUS_ERROR_MEMORY. If it fails, the world must be as
 * it was, and the call must succeed when it is made again. Either way, all must then be as if
 * nothing had failed, and stay so for some steps. At the end, nothing may be left on the heap. */
#ifndef TALUS_TESTS_MEMORY_SWEEP_H
#define TALUS_TESTS_MEMORY_SWEEP_H

#include "bodies/support.h"
#include "memory/heap.h"

#include <talus/edit.h>
#include <talus/history.h>
#include <talus/replay.h>

/* `timber` burns and falls when it is cut, and `flow` is a tunable. */
extern const char TINY_PACK[];

enum { MOST_WRITTEN = 1 << 16 };

/* All that a call may need or make. The sweep destroys whatever is here. */
typedef struct Trial {
    bool is_deep;
    const void *detail; /* the path's */
    talus_options options;
    talus_error error;
    talus_world *world;
    talus_clip *clip;
    talus_snapshot *snapshot;
    talus_history *history;
    talus_recorder *recorder;
    talus_replay *replay;

    /* What the call wrote or answered, which must not depend on a failure either. */
    unsigned char *written; /* MOST_WRITTEN bytes */
    size_t written_size;
} Trial;

typedef struct Path {
    const char *name;
    void (*prepare)(Trial *trial); /* or NULL */
    talus_status (*call)(Trial *trial);
    const void *detail;
    void (*conclude)(Trial *trial); /* after the call has succeeded; or NULL */
    bool may_stop_midway;           /* so a failure may change the world */
    bool in_yaml;                   /* libyaml's allocations fail too */
} Path;

/* `state` is a test's, as for is_3d(); NULL is 2D. */
void sweep(void **state, Path path);

/* A write callback that allocates nothing. Its context is the trial. */
int write_to_trial(void *context, const void *bytes, size_t size);

/* The status of a call that returns what it made. */
talus_status status_of(const Trial *trial, const void *made);

/* Three chunks in a row, of which the first has a floor, a post, sand and water. */
void make_plain_world(Trial *trial);

/* The same with one of everything: paint, a sign, waiting commands, bodies, a joint, grains, their
 * box and a character. */
void make_full_world(Trial *trial);

#endif

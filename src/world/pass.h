/* A pass applies one rule to every awake block, with one job for each chunk. A job owns the blocks
 * whose lowest corner is in its chunk. Blocks never overlap, so jobs need no locks and no order;
 * what they stir is merged afterwards. */
#ifndef TALUS_WORLD_PASS_H
#define TALUS_WORLD_PASS_H

#include "world/world.h"

/* A set of axes. */
enum { ALONG_X = 1 << X, ALONG_Y = 1 << Y, ALONG_Z = 1 << Z, CORNERS = 8 };

struct Job {
    Slot *slot;
    uint64_t bricks; /* awake ones */
    /* The chunk and those that its blocks reach into, indexed by a set of axes; NULL outside. */
    Chunk *reach[CORNERS];

    Stir stir;
    uint64_t found;   /* bricks where the job left marks */
    uint64_t watched; /* bricks to visit again by `alarm` */
    uint64_t alarm;
};

typedef struct Pass {
    talus_world *world;
    int shape;      /* the axes along which a block is two cells long */
    int shifted;    /* those of them along which blocks start at odd cells */
    bool ends_step; /* it is the last of a step's passes of motion */
    uint32_t salt, lasting_salt;
    Job *jobs;
    int32_t job_count;
    int64_t brick_count;
} Pass;

/* Makes a job for each chunk that has bricks awake, or for all of them if the world never sleeps,
 * and gives memory to every chunk that they reach. On failure no cell has changed. */
talus_status tl_pass_plan(Pass *pass, Awake *awake, talus_error *error);

/* Runs a function for every job, on the world's threads if there is enough to share. */
void tl_pass_run(Pass *pass, talus_job *function);

/* Merges what the jobs stirred and asked to watch. */
void tl_pass_finish(const Pass *pass, Cause cause);

/* All three. */
talus_status tl_pass_whole(Pass *pass, Awake *awake, talus_job *function, Cause cause,
                           talus_error *error);

static inline void tl_job_watch(Job *job, int brick, uint64_t frame) {
    job->alarm = !job->watched || frame < job->alarm ? frame : job->alarm;
    job->watched |= tl_bit(brick);
}

#endif

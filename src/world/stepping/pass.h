/* A pass applies one rule to every awake block, with one job for each chunk. A job owns the blocks
 * whose lowest corner is in its chunk. Blocks never overlap, so jobs need no locks and no order;
 * what they stir is merged afterwards. */
#ifndef TALUS_WORLD_STEPPING_PASS_H
#define TALUS_WORLD_STEPPING_PASS_H

#include "world/world.h"

struct Job {
    Slot *slot;
    uint64_t bricks; /* awake ones */
    /* The chunk and those that its blocks reach into, indexed by a set of axes; NULL outside. */
    Chunk *reach[CORNERS];
    bool carries_paint; /* the pass moves matter, and some within reach is painted */

    Stir stir;
    uint64_t found;   /* bricks where the job left marks */
    uint64_t watched; /* bricks to visit again by `alarm` */
    uint64_t alarm;
};

typedef struct Pass {
    talus_world *world;
    Terms terms;
    Job *jobs;
    int32_t job_count;
    int64_t brick_count;
    bool moves_matter;
} Pass;

/* A pass over single cells, on the world's present terms. */
static inline Pass tl_pass_new(talus_world *world) {
    return (Pass){.world = world, .terms = tl_terms(world)};
}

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

/* Keeps what a brick's cells were found to be, and notes warm air in `found`. Here `liquid` is the
 * bits that are set in any calm material, and `liquid_zeros` those that are clear in any. */
static inline void tl_job_surveyed(Job *job, int brick, Survey sums, uint16_t liquid_zeros,
                                   int mixed_pairs) {
    Slot *slot = job->slot;
    Survey *survey = &slot->chunk->surveys[brick];
    *survey = sums;
    survey->calm = mixed_pairs > MOST_MIXED_PAIRS ? 0 : sums.calm;
    survey->pressing &= ~sums.fixed;
    survey->liquid = sums.liquid & liquid_zeros ? SEVERAL_LIQUIDS : sums.liquid;
    uint64_t others = ~tl_bit(brick);
    slot->calm = (slot->calm & others) | (uint64_t)(survey->calm != 0) << brick;
    slot->flying = (slot->flying & others) | (uint64_t)(survey->flying != 0) << brick;
    slot->pressing = (slot->pressing & others) | (uint64_t)(survey->pressing != 0) << brick;
    slot->farsighted = (slot->farsighted & others) | (uint64_t)((survey->wants & CLASS_FAR) != 0)
                                                         << brick;
    job->found |= (uint64_t)(survey->warm != 0) << brick;
}

#endif

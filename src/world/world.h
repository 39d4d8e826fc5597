/* A world: its materials, its cells, its clock, and the means of stepping them. */
#ifndef TALUS_WORLD_WORLD_H
#define TALUS_WORLD_WORLD_H

#include "base/pool.h"
#include "rules/changes/change.h"
#include "world/create.h"
#include "world/events.h"
#include "world/module.h"
#include "world/signs.h"
#include "world/sleep.h"
#include "world/stepping/backend.h"
#include "world/stepping/device.h"
#include "world/stepping/errands.h"
#include "world/stepping/race.h"
#include "world/witness.h"

enum { MODES = TALUS_MODE_EDGES + 1 };

/* Keeps the dice of different rules apart. The values are part of the rules. */
typedef enum Purpose {
    DICE_FIRST_PASS,
    DICE_SECOND_PASS,
    DICE_FOOTING,
    DICE_DRAG,
    DICE_REACTION,
    DICE_PRODUCT,
    DICE_LEVELLING,
    DICE_SHARE,
    DICE_DRAWN,
    DICE_THIRD_PASS,
    DICE_HEAT,
    DICE_FLIGHT,
    DICE_ERUPTION,
    DICE_AREA,
    DICE_ROUGH,
    DICE_FORCE,
    DICE_MIX,
    DICE_GRAINS,
    DICE_LAND,
    DICE_CHARACTERS,
} Purpose;

typedef enum TimedPart {
    TIME_SHOCK,
    TIME_MOTION,
    TIME_HEAT,
    TIME_SURVEY,
    TIME_GPU,
    TIME_WIND,
    TIME_LEVEL,
    TIME_FLIGHT,
    TIME_REACT,
    TIME_VESSELS,
    TIME_BODIES,
    TIME_GRAINS,
    TIME_CHARACTERS,
    TIME_COMMANDS,
    TIMED_PARTS,
} TimedPart;

typedef struct Job Job;
typedef struct Land Land;
typedef struct Leveller Leveller;
typedef struct Vessels Vessels;

struct talus_world {
    Allocator allocator;
    Pack *pack;
    Tables *tables;
    uint64_t tables_revision;

    /* The simulated state. */
    Grid grid;
    uint64_t seed;
    uint64_t step;
    int32_t modes[MODES];
    void *states[MODULES];
    Land *land; /* NULL in a box */

    Signs signs;
    Events events;

    /* Commands that wait for their step, in the order given. `at` is the next time each runs. */
    talus_command *waiting;
    size_t waiting_count, waiting_capacity;
    /* Their payloads, end to end in the same order: see tl_payload_size. */
    unsigned char *payloads;
    size_t payloads_size, payloads_capacity;

    /* Where a step that ran out of memory goes on from. */
    size_t stage;

    const Backend *backend;
    bool sleeps;
    int32_t threads;
    Pool *pool;
    void (*run_jobs)(void *context, talus_job *job, void *job_context, int32_t count);
    void *jobs_context;
    float awake;
    bool is_timed;
    double seconds[TIMED_PARTS];

    Witness *history; /* or NULL */
    Onlookers onlookers;
    Witness *album; /* of the host's snapshots, or NULL; told only of the world's end */

    talus_gpu *rival; /* that it races against, or NULL */
    Race race;
    double frame_seconds;

    /* Working space, kept from frame to frame. */
    Job *jobs;
    size_t job_capacity;
    Change *changes;
    size_t change_count, change_capacity;
    KeyedList change_order, swaps, shuffled;
    Errands areas, eruptions, flights;
    Leveller *leveller;
    Vessels *vessels;
};

/* Tells the history and the onlookers. */
static inline void tl_announce(const talus_world *world, Deed deed, const Submission *submission) {
    tl_tell(world->history, deed, submission);
    tl_tell_onlookers(world->onlookers, deed, submission);
}

/* Runs job(context, i) for each i below `count`, on the world's threads if it has any. */
void tl_run_jobs(const talus_world *world, talus_job *job, void *context, size_t count);

/* Brings all that depends on the modes up to date, and wakes whatever they could move. */
void tl_world_apply_modes(talus_world *world);

/* Clears the pressure and the wind where that mode of the air has none. */
void tl_chunk_obey_air(const Grid *grid, const Slot *slot, int32_t air);

/* Moves the clock either way, and abandons any unfinished step and the events. */
void tl_world_set_step(talus_world *world, uint64_t step);

/* All the cells that the world has, and its `size`. */
Box tl_world_bounds(const talus_world *world);
const int32_t *tl_world_size(const talus_world *world);

/* For a pass over single cells, with no salt. */
Terms tl_terms(const talus_world *world);

static inline uint64_t tl_frame(const talus_world *world) {
    return world->step / TALUS_STEPS_PER_FRAME;
}

static inline void tl_plan_survey(talus_world *world) {
    tl_sleep_plan_survey(&world->grid, tl_frame(world));
    world->awake = world->sleeps ? tl_sleep_share_awake(&world->grid) : 1;
}

/* Whether there is any wind, and pressure throws things. */
static inline bool tl_air_moves(const talus_world *world) {
    int32_t air = world->modes[TALUS_MODE_AIR];
    return air != TALUS_AIR_VELOCITY_OFF && air != TALUS_AIR_OFF;
}

static inline bool tl_wind_changes(const talus_world *world) {
    return tl_air_moves(world) && world->modes[TALUS_MODE_AIR] != TALUS_AIR_FROZEN;
}

static inline bool tl_pressure_changes(const talus_world *world) {
    int32_t air = world->modes[TALUS_MODE_AIR];
    return air == TALUS_AIR_ON || air == TALUS_AIR_VELOCITY_OFF;
}

/* What lies beyond the edges. */
static inline int tl_outside(const talus_world *world) {
    return world->modes[TALUS_MODE_EDGES] == TALUS_EDGES_VOID ? TALUS_EMPTY : MATERIAL_BORDER;
}

/* A salt for dice that never change. */
static inline uint32_t tl_lasting_salt(const talus_world *world, Purpose purpose) {
    return tl_mix(tl_mix(purpose, (uint32_t)world->seed), (uint32_t)(world->seed >> 32));
}

/* A salt for this step's dice. */
static inline uint32_t tl_salt(const talus_world *world, Purpose purpose) {
    uint32_t salt = tl_mix(tl_lasting_salt(world, purpose), (uint32_t)world->step);
    return tl_mix(salt, (uint32_t)(world->step >> 32));
}

#endif

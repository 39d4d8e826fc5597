#include "world/passes/wind.h"

#include "world/gravity.h"
#include "world/stepping/pass.h"

#include <math.h>
#include <string.h>

/* Rates are per frame, out of ONE. All rounding is towards zero, so mirrored flows match. */
enum {
    ONE = 8192,
    STIFFNESS = ONE * 3 / 8, /* sound crosses twice this many nodes in a frame */
    VISCOSITY = ONE / 128,
    FRICTION = ONE / 256,
    SMOOTHING = ONE / 24, /* of the swell, which would otherwise form a chequer */
    LEAK = ONE / 64,
    STICTION = 1,  /* taken off every word, so that the air comes to rest */
    BUOYANCY = 80, /* speed gained by a node full of warm air */
};

/* What a row's nodes see across each of their faces. */
typedef struct Stencil {
    Breeze own, beside[MOST_FACES];
} Stencil;

/* Each 4 bits become a count of their set bits. */
static uint64_t count_by_node(uint64_t cells) {
    cells -= cells >> 1 & 0x5555555555555555;
    return (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
}

/* Counts of cells in a row's nodes, a byte each: the even nodes, and the odd. */
typedef struct Counts {
    uint64_t bytes[2];
} Counts;

static void add_cells(Counts *counts, uint64_t cells) {
    uint64_t nibbles = count_by_node(cells);
    counts->bytes[0] += nibbles & 0x0f0f0f0f0f0f0f0f;
    counts->bytes[1] += nibbles >> 4 & 0x0f0f0f0f0f0f0f0f;
}

static int count_of(const Counts *counts, int node) {
    return (int)(counts->bytes[node & 1] >> node / 2 * 8 & 0xff);
}

void tl_wind_find_obstacles(const Grid *grid, const Slot *slot, uint64_t bricks) {
    uint64_t inside = tl_low_bits(slot->extent[X]);
    for (int row = 0; row < tl_wind_rows(grid); row++) {
        uint64_t members = tl_wind_bricks(grid, row) & tl_bricks_inside(grid, slot);
        if (!(members & bricks)) {
            continue;
        }
        uint64_t fixed = 0;
        Counts solid = {{0}};
        FOR_EACH_BIT(brick, members) {
            fixed |= slot->chunk->surveys[brick].fixed & inside;
            add_cells(&solid, ~slot->chunk->surveys[brick].gas & inside);
        }
        int half = __builtin_popcountll(members) * NODE_SIDE / 2;
        unsigned shut = 0;
        for (int node = 0; node < ROW_NODES; node++) {
            shut |= (unsigned)(fixed >> node * NODE_SIDE & 0xf || count_of(&solid, node) > half)
                    << node;
        }
        slot->chunk->shut[row] = (uint16_t)shut;
    }
}

static int nodes_in(const Slot *slot) {
    return (slot->extent[X] + NODE_SIDE - 1) / NODE_SIDE;
}

/* Copies a row of any slot, and returns which of its nodes are shut. NULL is beyond the edges. */
static unsigned read_row(const talus_world *world, const Slot *slot, int row, bool next,
                         Breeze *out) {
    if (slot && slot->chunk) {
        *out = (next ? slot->chunk->next_wind : slot->chunk->wind)[row];
        return slot->chunk->shut[row];
    }
    *out = (Breeze){{{0}}};
    return (slot ? slot->fill : tl_outside(world)) == TALUS_EMPTY ? 0 : UINT16_MAX;
}

static unsigned read_along_x(const talus_world *world, const Slot *slot, int row, bool next,
                             int direction, const Breeze *own, Breeze *out) {
    const Slot *beside = tl_slot_beside(&world->grid, slot, X, direction);
    Breeze other;
    unsigned other_shut = read_row(world, beside, row, next, &other);
    int end = direction > 0 ? nodes_in(slot) - 1 : 0;
    int other_end = direction < 0 && beside ? nodes_in(beside) - 1 : 0;
    *out = *own;
    for (int word = 0; word < WIND_WORDS; word++) {
        memcpy(&out->words[word][direction < 0], &own->words[word][direction > 0],
               (ROW_NODES - 1) * sizeof(int16_t));
        out->words[word][end] = other.words[word][other_end];
    }
    unsigned shut = slot->chunk->shut[row];
    shut = (direction > 0 ? shut >> 1 : shut << 1) & ~(1U << end);
    return shut | (other_shut >> other_end & 1) << end;
}

static unsigned read_across(const talus_world *world, Point origin, int axis, int direction,
                            bool next, Breeze *out) {
    const Grid *grid = &world->grid;
    origin.at[axis] =
        tl_min(origin.at[axis] + (direction > 0 ? NODE_SIDE - 1 : 0), grid->size[axis] - 1);
    if (!tl_step_point(grid, &origin, axis, direction)) {
        return read_row(world, NULL, 0, next, out);
    }
    return read_row(world, tl_slot_at(grid, origin), tl_wind_row(grid, tl_brick_at(grid, origin)),
                    next, out);
}

/* A shut neighbour shows a node its own mirror image. False if the air is all still. */
static bool gather(const talus_world *world, const Slot *slot, int row, Point origin, bool next,
                   Stencil *stencil) {
    read_row(world, slot, row, next, &stencil->own);
    int faces = 2 * world->grid.dimensions;
    for (int face = 0; face < faces; face++) {
        int axis = face / 2;
        int direction = tl_face_direction(face);
        Breeze *beside = &stencil->beside[face];
        unsigned shut = axis == X
                            ? read_along_x(world, slot, row, next, direction, &stencil->own, beside)
                            : read_across(world, origin, axis, direction, next, beside);
        FOR_EACH_BIT(node, shut & ~slot->chunk->shut[row] & UINT16_MAX) {
            for (int word = 0; word < WIND_WORDS; word++) {
                int own = stencil->own.words[word][node];
                beside->words[word][node] = (int16_t)(word == axis ? -own : own);
            }
        }
    }
    return tl_wind_blows(&stencil->own, 1) || tl_wind_blows(stencil->beside, faces);
}

static int16_t settle(int32_t word, int32_t change) {
    int32_t sum = (word * ONE + change) / ONE;
    int32_t size = tl_clamp(abs(sum) - STICTION, 0, WIND_LIMIT);
    return (int16_t)(sum < 0 ? -size : size);
}

static void push_word(const Stencil *stencil, int word, int dimensions, const int32_t *force,
                      Breeze *out) {
    const int16_t *own = stencil->own.words[word];
    int32_t change[ROW_NODES];
    for (int node = 0; node < ROW_NODES; node++) {
        int32_t slope = stencil->beside[2 * word].words[WIND_SWELL][node] -
                        stencil->beside[2 * word + 1].words[WIND_SWELL][node];
        change[node] = force[node] + slope * STIFFNESS - own[node] * FRICTION;
    }
    /* Taking more than this from upwind, on every axis at once, would be unstable. */
    int32_t most = ONE * 3 / 4 / dimensions;
    for (int face = 0; face < 2 * dimensions; face++) {
        const int16_t *beside = stencil->beside[face].words[word];
        const int16_t *flow = stencil->own.words[face / 2];
        int32_t inward = -tl_face_direction(face);
        for (int node = 0; node < ROW_NODES; node++) {
            int32_t rate = VISCOSITY + tl_clamp(flow[node] * inward, 0, most);
            change[node] += (beside[node] - own[node]) * rate;
        }
    }
    for (int node = 0; node < ROW_NODES; node++) {
        out->words[word][node] = settle(own[node], change[node]);
    }
}

/* False if there is no warm air in the row. */
static bool find_lift(const talus_world *world, const Slot *slot, int row, Point origin,
                      int32_t force[AXES][ROW_NODES]) {
    uint64_t members = tl_wind_bricks(&world->grid, row) & tl_bricks_inside(&world->grid, slot);
    Counts warm = {{0}};
    FOR_EACH_BIT(brick, members) {
        add_cells(&warm, slot->chunk->surveys[brick].warm);
    }
    if (!(warm.bytes[0] | warm.bytes[1])) {
        return false;
    }
    int32_t per_cell = BUOYANCY * ONE / GRAVITY / (__builtin_popcountll(members) * NODE_SIDE);
    bool radial = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_RADIAL;
    Downward down = tl_downward(world, origin, NODE_SIDE);
    for (int node = 0; node < ROW_NODES; node++, origin.at[X] += NODE_SIDE) {
        down = radial ? tl_downward(world, origin, NODE_SIDE) : down;
        for (int axis = 0; axis < AXES; axis++) {
            force[axis][node] = -down.pull[axis] * per_cell * count_of(&warm, node);
        }
    }
    return true;
}

static void push_row(const talus_world *world, const Slot *slot, int row, Point origin,
                     Breeze *out) {
    Stencil stencil;
    int32_t force[AXES][ROW_NODES] = {{0}};
    bool lifted = find_lift(world, slot, row, origin, force);
    bool blows = gather(world, slot, row, origin, false, &stencil);
    *out = stencil.own;
    for (int word = 0; word < world->grid.dimensions && (blows || lifted); word++) {
        push_word(&stencil, word, world->grid.dimensions, force[word], out);
    }
}

static void swell_row(const talus_world *world, const Slot *slot, int row, Point origin,
                      Breeze *out) {
    Stencil stencil;
    bool blows = gather(world, slot, row, origin, true, &stencil);
    *out = stencil.own;
    const int16_t *own = stencil.own.words[WIND_SWELL];
    int32_t change[ROW_NODES] = {0};
    for (int face = 0; face < 2 * world->grid.dimensions && blows; face++) {
        const Breeze *beside = &stencil.beside[face];
        int32_t stiffness = -tl_face_direction(face) * STIFFNESS;
        for (int node = 0; node < ROW_NODES; node++) {
            change[node] += beside->words[face / 2][node] * stiffness +
                            (beside->words[WIND_SWELL][node] - own[node]) * SMOOTHING;
        }
    }
    for (int node = 0; node < ROW_NODES; node++) {
        out->words[WIND_SWELL][node] = settle(own[node], change[node] - own[node] * LEAK);
    }
}

/* A row stirs while there is wind in either buffer, so both are zero by the time that it sleeps. */
static void step_rows(const Pass *pass, Job *job, bool swells) {
    const Grid *grid = &pass->world->grid;
    const Slot *slot = job->slot;
    Chunk *chunk = slot->chunk;
    for (int row = 0; row < tl_wind_rows(grid); row++) {
        uint64_t members = tl_wind_bricks(grid, row) & tl_bricks_inside(grid, slot);
        if (!(members & job->bricks)) {
            continue;
        }
        Breeze *out = swells ? &chunk->wind[row] : &chunk->next_wind[row];
        const Breeze *in = swells ? &chunk->next_wind[row] : &chunk->wind[row];
        Breeze result = {{{0}}};
        unsigned shut = chunk->shut[row] | (~0U << nodes_in(slot) & UINT16_MAX);
        if (shut != UINT16_MAX) {
            Point origin = tl_brick_origin(grid, slot, __builtin_ctzll(members));
            (swells ? swell_row : push_row)(pass->world, slot, row, origin, &result);
        }
        FOR_EACH_BIT(node, shut == UINT16_MAX ? 0 : shut) {
            for (int word = 0; word < WIND_WORDS; word++) {
                result.words[word][node] = 0;
            }
        }
        *out = result;
        if (tl_wind_blows(in, 1) || tl_wind_blows(out, 1)) {
            job->stir.bricks |= members;
        }
        for (int word = 0; word < WIND_WORDS; word++) {
            int last = nodes_in(slot) - 1;
            job->stir.first_cell |= in->words[word][0] || out->words[word][0] ? members : 0;
            job->stir.last_cell |= in->words[word][last] || out->words[word][last] ? members : 0;
        }
    }
}

static void push_job(void *context, int32_t index) {
    const Pass *pass = context;
    step_rows(pass, &pass->jobs[index], false);
}

static void swell_job(void *context, int32_t index) {
    const Pass *pass = context;
    step_rows(pass, &pass->jobs[index], true);
    Chunk *chunk = pass->jobs[index].slot->chunk;
    chunk->windy = tl_wind_blows(chunk->wind, WIND_ROWS);
}

static talus_status run(talus_world *world, talus_job *job, talus_error *error) {
    if (!tl_wind_changes(world) || !tl_any_awake(&world->grid, tl_awake_to_wind)) {
        return TALUS_OK;
    }
    Pass pass = tl_pass_new(world);
    return tl_pass_whole(&pass, tl_awake_to_wind, job, CAUSE_WIND, error);
}

talus_status tl_wind_push(talus_world *world, talus_error *error) {
    return run(world, push_job, error);
}

talus_status tl_wind_swell(talus_world *world, talus_error *error) {
    return run(world, swell_job, error);
}

int32_t tl_fine_speed(double cells_per_second) {
    return (int32_t)lround(cells_per_second * SPEED_ONE * WIND_PER_SPEED / FULL_SPEED);
}

int16_t tl_wind_at(const Grid *grid, Point point, int word) {
    const Breeze *breeze = tl_breeze_of(grid, tl_slot_at(grid, point), tl_brick_at(grid, point));
    return (int16_t)(breeze ? breeze->words[word][point.at[X] % BRICK_WIDTH / NODE_SIDE] : 0);
}

void tl_wind_set(Grid *grid, Point point, const int16_t words[WIND_WORDS]) {
    Slot *slot = tl_slot_at(grid, point);
    int row = tl_wind_row(grid, tl_brick_at(grid, point));
    int node = point.at[X] % BRICK_WIDTH / NODE_SIDE;
    bool changed = false;
    for (int word = 0; word < WIND_WORDS; word++) {
        changed |= slot->chunk->wind[row].words[word][node] != words[word];
        slot->chunk->wind[row].words[word][node] = words[word];
    }
    if (changed) {
        slot->chunk->windy = true;
        tl_stir_bricks(grid, slot, tl_wind_bricks(grid, row) & tl_bricks_inside(grid, slot),
                       CAUSE_WIND);
    }
}

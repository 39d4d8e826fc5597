#include "world/stepping/strip.h"

#include "world/paint/carry.h"

/* The bricks of a chunk where blocks begin along one axis. */
static uint64_t starting_layers(const Pass *pass, int axis) {
    if (!(pass->terms.shape & 1 << axis)) {
        return UINT64_MAX;
    }
    uint64_t even = axis == Y ? 0x5555555555555555 : 0x00ff00ff00ff00ff;
    return pass->terms.shifted & 1 << axis ? ~even : even;
}

/* Whether this job also owns the blocks that begin just outside the world along an axis. */
static bool owns_margin(const Pass *pass, const Slot *slot, int axis) {
    return (pass->terms.shifted & 1 << axis) && slot->at[axis] == 0 && !pass->world->grid.looped;
}

/* `margins` holds the axes, of y and z, along which the strip begins one brick before `brick`. */
static void add_strip(const Pass *pass, const Job *job, int brick, int margins, Strips *strips) {
    const Grid *grid = &pass->world->grid;
    Strip *strip = &strips->items[strips->count++];
    int low_y = (brick & ((1 << grid->shift[Y]) - 1)) - !!(margins & ALONG_Y);
    int low_z = (brick >> grid->shift[Y]) - !!(margins & ALONG_Z);
    strip->brick = brick;
    strip->breeze = margins ? NULL : tl_breeze_of(grid, job->slot, brick);
    strip->origin =
        (Point){{job->slot->at[X] * BRICK_WIDTH, (job->slot->at[Y] << grid->shift[Y]) + low_y,
                 (job->slot->at[Z] << grid->shift[Z]) + low_z}};
    for (int row = 0; row < STRIP_ROWS; row++) {
        if (row << 1 & ~pass->terms.shape) {
            continue;
        }
        int y = low_y + (row & 1);
        int z = low_z + (row >> 1);
        int crossed =
            (y == job->slot->extent[Y] ? ALONG_Y : 0) | (z == job->slot->extent[Z] ? ALONG_Z : 0);
        int index =
            (crossed & ALONG_Y ? 0 : y) + (crossed & ALONG_Z ? 0 : z) * (1 << grid->shift[Y]);
        bool before = y < 0 || z < 0;
        Chunk *here = before ? NULL : job->reach[crossed];
        Chunk *next = before ? NULL : job->reach[crossed | ALONG_X];
        strip->here[row] = here ? &here->bricks[index] : &strips->outside;
        strip->next[row] = next ? &next->bricks[index] : &strips->outside;
    }
}

/* The bricks whose blocks end within the chunk along y and z. */
static uint64_t inner_bricks(const Pass *pass, const Slot *slot) {
    const Grid *grid = &pass->world->grid;
    uint64_t bricks = UINT64_MAX;
    for (int axis = Y; axis < grid->dimensions; axis++) {
        uint64_t last = tl_first_layer(grid, axis)
                        << (slot->extent[axis] - 1) * tl_layer_stride(grid, axis);
        bricks &= pass->terms.shape & 1 << axis ? ~last : UINT64_MAX;
    }
    return bricks;
}

/* Most strips are of these, and differ only in the brick that they start from. */
static void add_inner_strips(const Pass *pass, const Job *job, uint64_t bricks, Strips *strips) {
    const Grid *grid = &pass->world->grid;
    const int shift = grid->shift[Y];
    const int up = !!(pass->terms.shape & ALONG_Y);
    const int deep = pass->terms.shape & ALONG_Z ? 1 << shift : 0;
    const int offsets[STRIP_ROWS] = {0, up, deep, deep + up};
    const Point corner = tl_brick_origin(grid, job->slot, 0);
    Chunk *here = job->reach[0];
    Chunk *next = job->reach[ALONG_X];
    const bool windy = here->windy;
    Strip *strip = &strips->items[strips->count];
    FOR_EACH_BIT(brick, bricks) {
#pragma GCC unroll 4
        for (int row = 0; row < STRIP_ROWS; row++) {
            strip->here[row] = &here->bricks[brick + offsets[row]];
            strip->next[row] = next ? &next->bricks[brick + offsets[row]] : &strips->outside;
        }
        strip->origin.at[X] = corner.at[X];
        strip->origin.at[Y] = corner.at[Y] + (brick & ((1 << shift) - 1));
        strip->origin.at[Z] = corner.at[Z] + (brick >> shift);
        strip->brick = brick;
        strip->breeze = windy ? &here->wind[tl_wind_row(grid, brick)] : NULL;
        strip++;
    }
    strips->count = (int)(strip - strips->items);
}

/* Adds a strip to the left of each one so far, for the blocks that begin at x = -1. */
static void add_left_margin(Strips *strips) {
    for (int i = 0, inside = strips->count; i < inside; i++) {
        Strip *strip = &strips->items[strips->count++];
        *strip = strips->items[i];
        strip->origin.at[X] = -BRICK_WIDTH;
        strip->breeze = NULL;
        for (int row = 0; row < STRIP_ROWS; row++) {
            strip->next[row] = strip->here[row];
            strip->here[row] = &strips->outside;
        }
    }
}

static bool touches_edge(const Grid *grid, const Slot *slot) {
    for (int axis = 0; axis < grid->dimensions; axis++) {
        if (slot->at[axis] == 0 || slot->at[axis] == grid->chunks[axis] - 1) {
            return true;
        }
    }
    return false;
}

/* The same thread will probably go on to the next job. */
static void add_likely_next(const Pass *pass, const Job *job, Strips *strips) {
    const Job *next = job + 1 < pass->jobs + pass->job_count ? job + 1 : job;
    uint64_t bricks = next->bricks & starting_layers(pass, Y) & starting_layers(pass, Z);
    add_strip(pass, next, bricks ? __builtin_ctzll(bricks) : 0, 0, strips);
    strips->count--;
}

void tl_strips_list(const Pass *pass, const Job *job, Strips *strips) {
    const talus_world *world = pass->world;
    strips->count = 0;
    for (int margins = 0; margins <= (ALONG_Y | ALONG_Z); margins += ALONG_Y) {
        uint64_t bricks = job->bricks;
        for (int axis = Y; axis <= Z; axis++) {
            if (margins & 1 << axis) {
                bricks &=
                    owns_margin(pass, job->slot, axis) ? tl_first_layer(&world->grid, axis) : 0;
            } else {
                bricks &= starting_layers(pass, axis);
            }
        }
        uint64_t inner = margins ? 0 : bricks & inner_bricks(pass, job->slot);
        if (inner) {
            add_inner_strips(pass, job, inner, strips);
        }
        FOR_EACH_BIT(brick, bricks & ~inner) {
            add_strip(pass, job, brick, margins, strips);
        }
    }
    if (owns_margin(pass, job->slot, X)) {
        add_left_margin(strips);
    }
    add_likely_next(pass, job, strips);
    bool at_edge = touches_edge(&world->grid, job->slot);
    strips->is_open = at_edge && world->modes[TALUS_MODE_EDGES] != TALUS_EDGES_SOLID;
    strips->dressed = strips->is_open || job->carries_paint;
    if (at_edge) {
        tl_brick_fill(world->tables, &strips->outside, tl_outside(world), BRICK_WIDTH);
    }
}

/* Whether a block of the strip holds the first cell past a world that ends inside the brick. */
static bool has_ghost(const Pass *pass, const Job *job, const Strip *strip) {
    int width = job->slot->extent[X];
    return (pass->terms.shape & ALONG_X) && strip->origin.at[X] >= 0 && width < BRICK_WIDTH &&
           (width % 2 == 0) == !!(pass->terms.shifted & ALONG_X);
}

static bool is_real_row(const Pass *pass, const Strip *strip, const Strips *strips, int row) {
    return !(row << 1 & ~pass->terms.shape) && strip->here[row] != &strips->outside;
}

static void open_edge(const Pass *pass, const Job *job, const Strip *strip, const Strips *strips) {
    for (int row = 0; row < STRIP_ROWS && has_ghost(pass, job, strip); row++) {
        if (!is_real_row(pass, strip, strips, row)) {
            continue;
        }
        CellAt ghost = tl_cell_in(strip->here[row], job->slot->extent[X]);
        if (pass->world->grid.looped) {
            tl_cell_copy(ghost, tl_cell_in(strip->next[row], 0));
        } else {
            Cell air = tl_cell_new(pass->world->tables, TALUS_EMPTY, 0, 0);
            tl_cell_store(pass->world->tables, ghost, &air);
        }
    }
}

static bool reaches_outside(const Pass *pass, const Strip *strip, const Strips *strips) {
    bool reaches = false;
    for (int row = 0; row < STRIP_ROWS; row++) {
        reaches |= !(row << 1 & ~pass->terms.shape) &&
                   (strip->here[row] == &strips->outside ||
                    (pass->terms.shifted & ALONG_X && strip->next[row] == &strips->outside));
    }
    return reaches;
}

static void close_edge(const Pass *pass, const Job *job, const Strip *strip, Strips *strips) {
    const talus_world *world = pass->world;
    for (int row = 0; row < STRIP_ROWS && has_ghost(pass, job, strip); row++) {
        if (!is_real_row(pass, strip, strips, row)) {
            continue;
        }
        CellAt ghost = tl_cell_in(strip->here[row], job->slot->extent[X]);
        if (world->grid.looped) {
            tl_cell_copy(tl_cell_in(strip->next[row], 0), ghost);
        }
        tl_cell_store(world->tables, ghost, &(Cell){.material = MATERIAL_BORDER});
    }
    if (!world->grid.looped && reaches_outside(pass, strip, strips)) {
        tl_brick_fill(world->tables, &strips->outside, TALUS_EMPTY, BRICK_WIDTH);
    }
}

void tl_strip_dress(const Pass *pass, const Job *job, const Strip *strip, Strips *strips) {
    strips->tagged = job->carries_paint && tl_carry_tag(pass, job, strip);
    if (strips->is_open) {
        open_edge(pass, job, strip, strips);
    }
}

void tl_strip_undress(const Pass *pass, const Job *job, const Strip *strip, Strips *strips) {
    if (strips->is_open) {
        close_edge(pass, job, strip, strips);
    }
    if (strips->tagged) {
        tl_carry_follow(pass, job, strip);
    }
}

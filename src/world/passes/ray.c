#include "world/passes/ray.h"

#include "world/paint/coat.h"

enum {
    LONGEST_CROSSING = 512, /* cells of clear matter, or bounces, after which it is lost */
    MIRROR_REACH = 2,
    WHOLE_CELL = 256,
};

typedef struct Beam {
    Cell cell;
    Point tip;           /* how far it has been traced */
    Point rest;          /* the last gas that it crossed */
    int32_t ahead[AXES]; /* to the next face along each axis, in WHOLE_CELLs */
    bool stopped, gone;
} Beam;

/* The axis whose next face it crosses first. */
static int next_axis(const Beam *beam) {
    const int16_t *velocity = beam->cell.velocity;
    int next = -1;
    for (int axis = 0; axis < AXES; axis++) {
        if (velocity[axis] && (next < 0 || (int64_t)beam->ahead[axis] * abs(velocity[next]) <
                                               (int64_t)beam->ahead[next] * abs(velocity[axis]))) {
            next = axis;
        }
    }
    return next;
}

/* The way out of a mirror, from how its cells lie round the ray: along an axis or a diagonal. A
 * mirror that reaches the world's edge counts as going on past it. */
static void find_normal(const Grid *grid, const RowSet *mirrors, Point centre,
                        int32_t normal[AXES]) {
    const int side = 2 * MIRROR_REACH + 1;
    int32_t sum[AXES] = {0};
    for (int index = 0; index < side * side * (grid->dimensions == 3 ? side : 1); index++) {
        Point point = centre;
        int32_t offset[AXES] = {0};
        for (int axis = 0, rest = index; axis < grid->dimensions; axis++, rest /= side) {
            offset[axis] = rest % side - MIRROR_REACH;
            point.at[axis] = tl_clamp(centre.at[axis] + offset[axis], 0, grid->size[axis] - 1);
        }
        bool is_mirror = tl_in_set(mirrors, tl_material_at(grid, point));
        for (int axis = 0; axis < AXES && is_mirror; axis++) {
            sum[axis] -= offset[axis];
        }
    }
    int32_t most = tl_max(abs(sum[X]), tl_max(abs(sum[Y]), abs(sum[Z])));
    for (int axis = 0; axis < AXES; axis++) {
        normal[axis] = 2 * abs(sum[axis]) <= most ? 0 : sum[axis] < 0 ? -1 : 1;
    }
}

static void bounce(const Grid *grid, const RowSet *mirrors, int axis, Beam *beam) {
    const int16_t *velocity = beam->cell.velocity;
    int32_t normal[AXES];
    find_normal(grid, mirrors, beam->tip, normal);
    int32_t inward = 0;
    int32_t square = 0;
    for (int i = 0; i < AXES; i++) {
        inward -= velocity[i] * normal[i];
        square += normal[i] * normal[i];
    }
    bool faces_it = inward > 0 && normal[axis] * velocity[axis] < 0;
    int32_t direction[AXES];
    for (int i = 0; i < AXES; i++) {
        direction[i] = faces_it    ? velocity[i] * square + 2 * inward * normal[i]
                       : i == axis ? -velocity[i]
                                   : velocity[i];
        beam->ahead[i] = WHOLE_CELL / 2;
    }
    tl_cell_aim(grid->tables, &beam->cell, direction);
}

static void advance(const talus_world *world, Point start, Beam *beam) {
    const Grid *grid = &world->grid;
    const Conduct *conduct = &world->tables->kinds[beam->cell.material].conduct;
    int axis = next_axis(beam);
    Point next = beam->tip;
    if (!tl_step_point(grid, &next, axis, beam->cell.velocity[axis] > 0 ? 1 : -1) ||
        tl_slot_at(grid, next)->is_frozen) {
        beam->stopped = true;
        beam->gone = tl_outside(world) == TALUS_EMPTY;
        return;
    }
    int row = tl_material_at(grid, next);
    const Kind *kind = &world->tables->kinds[row];
    bool is_gas = tl_is_gas(kind->traits) || tl_same_point(next, start);
    if (is_gas || kind->ray_speed || tl_row_matches(world->tables, conduct->through, row)) {
        beam->ahead[axis] += WHOLE_CELL;
        beam->tip = next;
        beam->rest = is_gas ? next : beam->rest;
    } else if (tl_row_matches(world->tables, conduct->reflects, row)) {
        bounce(grid, &world->tables->sets[conduct->reflects], axis, beam);
    } else {
        beam->stopped = true;
    }
}

talus_status tl_shine(talus_world *world, Point point, talus_error *error) {
    Grid *grid = &world->grid;
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_FLIGHT), point);
    Beam beam = {.cell = tl_cell_load(tl_cell_at(grid, point)), .tip = point, .rest = point};
    int32_t steps = (int32_t)(dice % SPEED_PER_CELL);
    for (int axis = 0; axis < AXES; axis++) {
        beam.ahead[axis] = 1 + (int32_t)(dice >> (8 + 8 * axis) & (WHOLE_CELL - 1));
        steps += abs(beam.cell.velocity[axis]);
    }
    for (steps /= SPEED_PER_CELL;
         !beam.stopped && (steps > 0 || !tl_same_point(beam.tip, beam.rest)); steps--) {
        advance(world, point, &beam);
        beam.stopped |= steps < -LONGEST_CROSSING;
    }
    talus_status status = tl_slot_load(grid, tl_slot_at(grid, beam.rest), error);
    status = status == TALUS_OK ? tl_paint_may_move(grid, 1, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    for (int axis = 0; axis < AXES && beam.stopped; axis++) {
        beam.cell.velocity[axis] = 0;
    }
    beam.cell = beam.gone ? tl_cell_new(world->tables, TALUS_EMPTY, 0, 0) : beam.cell;
    tl_swap_matter(grid, point, beam.rest);
    beam.cell.pressure = *tl_word(tl_cell_at(grid, beam.rest), PLANE_PRESSURE);
    tl_put_cell(grid, beam.rest, &beam.cell);
    tl_stir_cell(grid, point, CAUSE_MATTER);
    return TALUS_OK;
}

/* Where loose matter is landing, for the ear. It looks at one brick in several each frame, chosen
 * by place and time, so what it finds does not depend on what is asleep. It changes nothing. */
#include "world/world.h"

enum {
    SAMPLED_BRICKS = 8, /* one in so many */
    LEAST_FALL = SPEED_ONE / 3,
    LOOK_DOWN = TALUS_STEPS_PER_FRAME, /* cells */
};

static const uint64_t EVERY_EIGHTH = 0x0101010101010101;

/* The row that a falling cell is about to land on, or air. */
static int landing_of(const Grid *grid, Point point) {
    for (int fall = 0; fall < LOOK_DOWN; fall++) {
        if (!tl_step_point(grid, &point, Y, -1)) {
            return MATERIAL_BORDER;
        }
        const Cell below = tl_read_cell(grid, point);
        const int traits = grid->tables->kinds[below.material].traits;
        if (!tl_is_gas(traits)) {
            return below.velocity[Y] > -LEAST_FALL ? below.material : TALUS_EMPTY;
        }
    }
    return TALUS_EMPTY;
}

static void sample_brick(const Grid *grid, const Slot *slot, int brick, talus_event *event) {
    const Kind *kinds = grid->tables->kinds;
    Point point = tl_brick_origin(grid, slot, brick);
    for (int x = 0; x < slot->extent[X]; x++, point.at[X]++) {
        const CellAt at = tl_cell_in(&slot->chunk->bricks[brick], x);
        if (*tl_word(at, PLANE_RISE) >= 0 || tl_is_gas(*tl_word(at, PLANE_TRAITS))) {
            continue;
        }
        const Cell cell = tl_cell_load(at);
        const int ground = cell.velocity[Y] <= -LEAST_FALL ? landing_of(grid, point) : TALUS_EMPTY;
        if (ground != TALUS_EMPTY) {
            *event = (talus_event){
                .kind = TALUS_EVENT_POUR,
                .cell = {point.at[X], point.at[Y], point.at[Z]},
                .was = {kinds[cell.material].shown,
                        ground == MATERIAL_BORDER ? TALUS_NO_MATERIAL : kinds[ground].shown},
                .became = {TALUS_NO_MATERIAL, TALUS_NO_MATERIAL},
                .speed = (float)-cell.velocity[Y] * FULL_SPEED / SPEED_ONE,
                .amount = event->amount + SAMPLED_BRICKS,
            };
        }
    }
}

talus_status tl_note_pouring(talus_world *world, talus_error *error) {
    Grid *grid = &world->grid;
    if (!world->events.are_wanted || grid->device) {
        return TALUS_OK;
    }
    tl_grid_list_active(grid);
    if (tl_events_reserve(world, grid->active_count, error) != TALUS_OK) {
        return TALUS_ERROR_MEMORY;
    }
    /* Three is prime to eight, and keeps the sample from falling along with the matter. */
    const uint64_t sampled = EVERY_EIGHTH << tl_frame(world) * 3 % SAMPLED_BRICKS;
    for (size_t i = 0; i < grid->active_count; i++) {
        const Slot *slot = grid->active[i];
        talus_event event = {0};
        FOR_EACH_BIT(brick, slot->chunk
                                ? tl_awake_to_motion(slot) & sampled & tl_bricks_inside(grid, slot)
                                : 0) {
            sample_brick(grid, slot, brick, &event);
        }
        if (event.amount > 0) {
            tl_note_event(world, event);
        }
    }
    return TALUS_OK;
}

/* Moving cells between the world and a tool. A cell that is taken leaves new air in its place, and
 * one that is put takes the place of air. */
#include "characters/characters.h"

#include "world/cuts.h"
#include "world/paint/coat.h"
#include "world/solid.h"

#include <string.h>

enum { SIGHT_STEP = ONE / 2 };

talus_status tl_reach_reserve(talus_world *world, const Figure *figure, talus_error *error) {
    Grid *grid = &world->grid;
    const int32_t side = 2 * figure->height + 1; /* of the largest ball */
    size_t chunks = 1, cells = 1;
    for (int axis = 0; axis < grid->dimensions; axis++) {
        chunks *= (size_t)(side >> grid->shift[axis]) + 2 + grid->looped;
        cells *= (size_t)side;
    }
    const size_t unloaded = grid->slot_count - grid->resident_count;
    talus_status status = tl_grid_reserve(grid, unloaded < chunks ? unloaded : chunks, error);
    if (status == TALUS_OK && !grid->device && (grid->coat_count || figure->has_paint)) {
        status = tl_coats_reserve(grid, chunks, unloaded < chunks ? unloaded : chunks, error);
    }
    return status == TALUS_OK ? tl_cuts_reserve(world, cells, error) : status;
}

Sighting tl_sight(const talus_world *world, const Figure *figure, int32_t range, uint32_t sorts) {
    const Spot eye = tl_figure_eye(world, figure);
    Sighting sighting = {0};
    for (int32_t distance = 0; distance <= range * ONE && !sighting.sort; distance += SIGHT_STEP) {
        sighting.place = tl_cell_of(tl_spot_along(eye, figure->aim, distance));
        sighting.distance = distance / ONE;
        const Cell cell = tl_peek(world, sighting.place);
        sighting.sort =
            cell.material == MATERIAL_BORDER
                ? TALUS_SORT_TERRAIN
                : tl_sort_of(world->tables, cell.material | cell.shade << MATTER_SHADE_SHIFT) &
                      sorts;
    }
    return sighting;
}

void tl_visit_ball(const talus_world *world, Point centre, int32_t radius, BallVisitor *visit,
                   void *context) {
    for (int32_t shell = 0; shell <= radius; shell++) {
        const int32_t inner = shell == 0 ? -1 : shell * (shell - 1), outer = shell * (shell + 1);
        const Box box = tl_box_around(world, (Box){0}, shell);
        FOR_EACH_POINT(offset, box) {
            const int32_t square = offset.at[X] * offset.at[X] + offset.at[Y] * offset.at[Y] +
                                   offset.at[Z] * offset.at[Z];
            const Point place = tl_point_add(centre, offset, 1);
            Point point;
            if (square > inner && square <= outer && tl_locate(world, place, &point) &&
                !visit(context, place, point)) {
                return;
            }
        }
    }
}

int32_t tl_load_capacity(const talus_world *world, const Figure *figure, int load) {
    const int32_t height = figure->height;
    const int32_t bulk =
        world->grid.dimensions == 3 ? height * height * height * 3 / 2 : height * height * 3;
    return load == LOAD_GUN ? ROUNDS - figure->rounds
                            : tl_min(load == LOAD_SHOVEL ? bulk : bulk / 2, MOST_LOAD);
}

Cell tl_lay_hand(talus_world *world, Point point) {
    Grid *grid = &world->grid;
    tl_slot_load(grid, tl_slot_at(grid, point), NULL);
    return tl_cell_load(tl_cell_at(grid, point));
}

bool tl_take_cell(talus_world *world, Character *character, int load, Point point) {
    Figure *figure = &character->figure;
    if (figure->counts[load] >= tl_load_capacity(world, figure, load)) {
        return false;
    }
    const Cell cell = tl_lay_hand(world, point);
    const Paint paint = tl_paint_at(&world->grid, point);
    ClipCell *carried = &character->loads[load][figure->counts[load]++];
    *carried = tl_cell_clipped(world, cell);
    memcpy(carried->paint, &paint, sizeof paint);
    figure->has_paint |= paint != 0;
    Cell air = tl_cell_new(world->tables, TALUS_EMPTY, 0, 0);
    air.pressure = cell.pressure;
    tl_put_cell(&world->grid, point, &air);
    return true;
}

typedef struct Putting {
    talus_world *world;
    Character *character;
    int load;
    Point velocity;
    int32_t left;
} Putting;

static bool put_cell(void *context, Point place, Point point) {
    (void)place;
    Putting *putting = context;
    talus_world *world = putting->world;
    int32_t *count = &putting->character->figure.counts[putting->load];
    if (tl_material_at(&world->grid, point) != TALUS_EMPTY) {
        return true;
    }
    ClipCell carried = putting->character->loads[putting->load][--*count];
    carried.pressure = tl_lay_hand(world, point).pressure;
    carried.mark = UNTRIED;
    for (int axis = 0; axis < AXES; axis++) {
        carried.velocity[axis] = (int16_t)putting->velocity.at[axis];
    }
    const Cell cell = tl_cell_unclipped(world, &carried, carried.material, carried.origin,
                                        tl_dice_at(tl_salt(world, DICE_CHARACTERS), point));
    tl_put_cell(&world->grid, point, &cell);
    if (tl_paint_of(carried.paint) && !world->grid.device) {
        tl_paint_put(&world->grid, point, tl_paint_of(carried.paint));
    }
    return --putting->left > 0;
}

int32_t tl_put_cells(talus_world *world, Character *character, int load, Point centre,
                     int32_t radius, Point velocity, int32_t most) {
    int32_t *counts = character->figure.counts;
    const int32_t before = counts[load];
    Putting putting = {world, character, load, velocity, tl_min(most, before)};
    if (putting.left > 0) {
        tl_visit_ball(world, centre, radius, put_cell, &putting);
    }
    character->figure.has_paint &= tl_has_load(&character->figure);
    return before - counts[load];
}

/* What is in and round a character. All of it comes from the materials' own figures. */
#include "characters/characters.h"

#include "world/solid.h"

enum {
    OWN_DENSITY = 880, /* kg/m³, so that it floats in water with its face out */
    SLACK = ONE / 8,   /* by which it is less than its size, so that it fits a gap of just that */
    HOTTEST_BEARABLE = FREEZING + 60 * KELVIN,
    COLDEST_BEARABLE = FREEZING - 25 * KELVIN,
    GOOD_CONDUCTANCE = 2600,    /* a row's word for 0.01; air counts as a quarter of that */
    DEADLY_HEAT = 400 * KELVIN, /* beyond bearable, which kills in a second */
    DEADLY_COLD = 250 * KELVIN,
};

bool tl_locate(const talus_world *world, Point place, Point *point) {
    const Grid *grid = &world->grid;
    for (int axis = 0; grid->looped && axis < grid->dimensions; axis++) {
        place.at[axis] = (place.at[axis] % grid->size[axis] + grid->size[axis]) % grid->size[axis];
    }
    return tl_grid_find(grid, place, point) != NULL;
}

Cell tl_peek(const talus_world *world, Point place) {
    Point point;
    return tl_locate(world, place, &point) ? tl_read_cell(&world->grid, point)
                                           : tl_cell_new(world->tables, tl_outside(world), 0, 0);
}

Box tl_figure_box(const talus_world *world, const Figure *figure, Spot place) {
    const int64_t half = tl_figure_width(figure) * ONE / 2 - SLACK;
    Spot low = place, high = place;
    for (int axis = X; axis < world->grid.dimensions; axis += 2) {
        low.at[axis] -= half;
        high.at[axis] += half - 1;
    }
    high.at[Y] += figure->height * ONE - SLACK - 1;
    return (Box){tl_cell_of(low), tl_cell_of(high)};
}

bool tl_figure_meets(const talus_world *world, const Figure *figure, int32_t margin, Box cells) {
    const Grid *grid = &world->grid;
    Box box = tl_box_grown(tl_figure_box(world, figure, figure->place), margin);
    /* Of its images, only the first that ends in or beyond the cells can meet them. */
    for (int axis = 0; grid->looped && axis < grid->dimensions; axis++) {
        const int32_t side = grid->size[axis], beyond = box.high.at[axis] - cells.low.at[axis];
        const int32_t shift = (beyond % side + side) % side - beyond;
        box.low.at[axis] += shift;
        box.high.at[axis] += shift;
    }
    return tl_boxes_meet(box, cells);
}

/* From the side, it aims from its shoulder. */
Spot tl_figure_eye(const talus_world *world, const Figure *figure) {
    Spot eye = figure->place;
    eye.at[Y] += figure->height * ONE / 12 * (world->grid.dimensions == 3 ? 11 : 8);
    return eye;
}

static void add_harm(Harm *harm, int64_t amount, talus_material material) {
    harm->amount += amount > 0 ? amount : 0;
    if (amount > harm->worst) {
        harm->worst = amount;
        harm->material = material;
    }
}

static void feel_touch(const talus_world *world, const Cell *cell, Senses *senses) {
    const talus_material material = world->tables->kinds[cell->material].shown;
    const int32_t temperature = tl_temperature(world->tables, cell->material, cell->heat);
    const int32_t conductance = world->tables->thermal[cell->material].words[THERMAL_CONDUCTANCE];
    const int64_t contact = (int64_t)ONE *
                            tl_clamp(conductance, GOOD_CONDUCTANCE / 4, GOOD_CONDUCTANCE) /
                            GOOD_CONDUCTANCE;
    add_harm(&senses->heat, contact * (temperature - HOTTEST_BEARABLE) / DEADLY_HEAT, material);
    add_harm(&senses->cold, contact * (COLDEST_BEARABLE - temperature) / DEADLY_COLD, material);
    add_harm(&senses->poison, (int64_t)(world->pack->materials[material].hurts * ONE / 100),
             material);
}

typedef struct Head {
    int32_t cells, wet, buried;
} Head;

static void feel_inside(const talus_world *world, Box box, Point place, const Cell *cell,
                        Senses *senses, Head *head) {
    const Kind *kind = &world->tables->kinds[cell->material];
    const bool is_liquid = tl_is_liquid(kind->traits);
    const bool is_solid = !is_liquid && !tl_is_gas(kind->traits) && tl_blocks(world, place);
    senses->pressure += abs(cell->pressure);
    if (is_liquid) {
        senses->wet++;
        senses->lift += kind->mass;
        senses->viscosity = tl_max(senses->viscosity, tl_grip(kind->traits));
        senses->liquid = kind->shown;
    } else if (is_solid) {
        senses->sunk = tl_max(senses->sunk, place.at[Y] - box.low.at[Y] + 1);
    }
    if (place.at[Y] == box.high.at[Y]) {
        head->cells++;
        head->wet += is_liquid;
        head->buried += is_solid;
        senses->smothering = is_liquid || is_solid ? kind->shown : senses->smothering;
    }
}

/* Static matter has no pressure, so one who stands against it is not pushed that way. */
static void feel_push(const talus_world *world, Box box, Point place, int axis, Senses *senses) {
    Point opposite = place;
    opposite.at[axis] = box.high.at[axis] + 1;
    const Cell near = tl_peek(world, place), far = tl_peek(world, opposite);
    const Kind *kinds = world->tables->kinds;
    if (!tl_is_static(kinds[near.material].traits) && !tl_is_static(kinds[far.material].traits)) {
        senses->push.at[axis] += near.pressure - far.pressure;
    }
}

/* Along which a place is outside a box: -1 for none, and AXES for more than one. */
static int32_t rim_axis(Box box, Point place) {
    int32_t axis = -1, count = 0;
    for (int each = 0; each < AXES; each++) {
        if (place.at[each] < box.low.at[each] || place.at[each] > box.high.at[each]) {
            axis = each;
            count++;
        }
    }
    return count > 1 ? AXES : axis;
}

Senses tl_sense(const talus_world *world, const Figure *figure) {
    const Box box = tl_figure_box(world, figure, figure->place);
    const Box around = tl_box_around(world, box, 1);
    Senses senses = {.ground = TALUS_NO_MATERIAL};
    Head head = {0};
    FOR_EACH_POINT(place, around) {
        const int32_t axis = rim_axis(box, place);
        const Cell cell = tl_peek(world, place);
        if (axis == AXES || cell.material == MATERIAL_BORDER) {
            continue;
        }
        const Kind *kind = &world->tables->kinds[cell.material];
        const bool is_firm = !tl_is_gas(kind->traits) && !tl_is_liquid(kind->traits);
        if (axis < 0 || is_firm) {
            feel_touch(world, &cell, &senses);
        }
        if (axis < 0) {
            feel_inside(world, box, place, &cell, &senses, &head);
        } else if (place.at[axis] < box.low.at[axis]) {
            feel_push(world, box, place, axis, &senses);
            senses.ground = axis == Y && is_firm ? kind->shown : senses.ground;
        }
    }
    const int32_t volume = tl_max(1, (int32_t)tl_box_volume(box));
    senses.wet = senses.wet * ONE / volume;
    senses.lift = (int32_t)((int64_t)senses.lift * ONE / OWN_DENSITY / volume);
    senses.pressure /= volume;
    senses.heat.amount /= volume;
    senses.cold.amount /= volume;
    senses.poison.amount /= volume;
    for (int axis = 0; axis < AXES; axis++) {
        senses.push.at[axis] = senses.push.at[axis] * tl_box_side(box, axis) / volume;
    }
    senses.is_under = 2 * head.wet > head.cells;
    senses.smothering = 2 * (head.wet + head.buried) > head.cells ? senses.smothering : TALUS_EMPTY;
    return senses;
}

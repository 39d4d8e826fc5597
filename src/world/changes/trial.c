#include "world/changes/trial.h"

Trial tl_trial_new(const talus_world *world) {
    Trial trial = {.terms = tl_terms(world),
                   .wait = NEVER,
                   .faces = 2 * world->grid.dimensions,
                   .world = world,
                   .tables = world->tables};
    trial.terms.salt = tl_salt(world, DICE_REACTION);
    return trial;
}

static int classes_at(const Grid *grid, Point point) {
    const Slot *slot = tl_slot_at(grid, point);
    return slot->chunk ? slot->chunk->surveys[tl_brick_at(grid, point)].is
                       : grid->tables->survey[slot->fill].words[SURVEY_IS];
}

/* In all the bricks that touch a brick, even at a corner. */
static int classes_all_round(const Grid *grid, const Slot *slot, Point origin) {
    int classes = 0;
    for (int index = 0; index < tl_neighbourhood_size(grid); index++) {
        Point point = origin;
        bool inside = true;
        for (int axis = 0, rest = index; axis < grid->dimensions; axis++, rest /= 3) {
            point.at[X] += axis == X && rest % 3 == 2 ? slot->extent[X] - 1 : 0;
            inside &= rest % 3 == 1 || tl_step_point(grid, &point, axis, rest % 3 - 1);
        }
        classes |= inside ? classes_at(grid, point) : 0;
    }
    return classes;
}

static Vicinity bricks_around(const Grid *grid, const Slot *slot, int brick) {
    Vicinity near = {.slot = slot, .origin = tl_brick_origin(grid, slot, brick)};
    for (int face = 0; face < 2 * grid->dimensions; face++) {
        Point point = near.origin;
        point.at[X] += face == 1 ? slot->extent[X] - 1 : 0;
        near.fills[face] = MATERIAL_BORDER;
        if (!tl_step_across(grid, &point, face)) {
            near.classes |= grid->tables->survey[MATERIAL_BORDER].words[SURVEY_IS];
            continue;
        }
        const Slot *other = tl_slot_at(grid, point);
        near.fills[face] = other->fill;
        near.bricks[face] = other->chunk ? tl_brick(grid, other, tl_brick_at(grid, point)) : NULL;
        near.classes |= classes_at(grid, point);
        if (face < 2) {
            near.ends[face] = point.at[X] % BRICK_WIDTH;
        }
    }
    return near;
}

Vicinity tl_vicinity_of(const Grid *grid, const Slot *slot, int brick) {
    Vicinity near = bricks_around(grid, slot, brick);
    const Survey *survey = &slot->chunk->surveys[brick];
    near.own = tl_brick(grid, slot, brick);
    near.classes |=
        survey->wants & CLASS_DIAGONAL ? classes_all_round(grid, slot, near.origin) : survey->is;
    return near;
}

void tl_trial_look(Trial *trial, const Vicinity *near, int x) {
    trial->point = near->origin;
    trial->point.at[X] += x;
    trial->at = tl_cell_in(near->own, x);
    trial->row = tl_material_of(trial->at);
    trial->kind = &trial->tables->kinds[trial->row];
    for (int face = 0; face < trial->faces; face++) {
        Brick *brick = near->bricks[face];
        int other = face < 2 ? x + 2 * face - 1 : x;
        if (face < 2 && other >= 0 && other < near->slot->extent[X]) {
            brick = near->own;
        } else if (face < 2) {
            other = near->ends[face];
        }
        trial->beside[face] = brick ? tl_cell_in(brick, other) : (CellAt){NULL};
        trial->rows[face] = brick ? tl_material_of(trial->beside[face]) : near->fills[face];
    }
}

void tl_trial_begin(Trial *trial) {
    trial->heat = tl_heat_of(trial->at);
    trial->temperature = tl_temperature(trial->tables, trial->row, trial->heat);
    trial->dice = tl_dice_at(trial->terms.salt, trial->point);
}

Trial tl_trial_at(const talus_world *world, Point point, Brick *scratch) {
    const Slot *slot = tl_slot_at(&world->grid, point);
    int brick = tl_brick_at(&world->grid, point);
    Vicinity near = bricks_around(&world->grid, slot, brick);
    near.own = tl_slot_brick(&world->grid, slot, brick, scratch);
    Trial trial = tl_trial_new(world);
    tl_trial_look(&trial, &near, point.at[X] % BRICK_WIDTH);
    tl_trial_begin(&trial);
    return trial;
}

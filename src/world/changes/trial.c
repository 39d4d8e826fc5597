#include "world/changes/trial.h"

Trial tl_trial_new(const talus_world *world) {
    return (Trial){.world = world,
                   .tables = world->tables,
                   .salt = tl_salt(world, DICE_REACTION),
                   .alarm = UINT64_MAX,
                   .faces = 2 * world->grid.dimensions};
}

static int classes_at(const Grid *grid, Point point) {
    const Slot *slot = tl_slot_at(grid, point);
    return slot->chunk ? slot->chunk->surveys[tl_brick_at(grid, point)].is
                       : grid->tables->survey[slot->fill].words[SURVEY_IS];
}

/* In all the bricks that touch a brick, even at a corner. */
static int classes_all_round(const Grid *grid, const Slot *slot, Point origin) {
    int classes = 0;
    for (int index = 0; index < (grid->dimensions == 3 ? 27 : 9); index++) {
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
        if (!tl_step_point(grid, &point, face / 2, face % 2 ? 1 : -1)) {
            near.classes |= grid->tables->survey[MATERIAL_BORDER].words[SURVEY_IS];
            continue;
        }
        const Slot *other = tl_slot_at(grid, point);
        near.fills[face] = other->fill;
        near.bricks[face] = other->chunk ? &other->chunk->bricks[tl_brick_at(grid, point)] : NULL;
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
    near.own = &slot->chunk->bricks[brick];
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
    trial->dice = tl_dice_at(trial->salt, trial->point);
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

bool tl_trial_roll(Trial *trial, int32_t number, Chance chance) {
    trial->alarm = tl_frame(trial->world) + 1;
    return tl_trial_die(trial, number) < chance;
}

int tl_choose_face(unsigned faces, uint32_t die) {
    if (!faces) {
        return NO_FACE;
    }
    for (uint32_t skipped = die % (uint32_t)__builtin_popcount(faces); skipped > 0; skipped--) {
        faces &= faces - 1;
    }
    return __builtin_ctz(faces);
}

int tl_trial_face(const Trial *trial, int material) {
    unsigned faces = 0;
    for (int face = 0; face < trial->faces; face++) {
        faces |= (unsigned)(trial->tables->kinds[trial->rows[face]].shown == material) << face;
    }
    return tl_choose_face(faces, tl_trial_die(trial, ROLL_FACE));
}

bool tl_propose(Trial *trial, ChangeKind kind, int become) {
    trial->change = (Change){.kind = kind,
                             .places = {trial->point},
                             .become = {(int16_t)become, MATERIAL_SELF, MATERIAL_SELF},
                             .takes_part = {become != MATERIAL_SELF},
                             .face = NO_FACE};
    return true;
}

void tl_involve(Trial *trial, int part, int face, int become) {
    Change *change = &trial->change;
    change->places[part] = tl_across(&trial->world->grid, trial->point, face);
    change->become[part] = (int16_t)become;
    change->takes_part[part] = become != MATERIAL_SELF;
    change->face = (int8_t)(part == OTHER ? face : change->face);
}

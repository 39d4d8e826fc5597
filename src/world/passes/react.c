#include "world/passes/react.h"

#include "world/changes/trial.h"

typedef union PackedChange {
    Change change;
    uint64_t bits;
} PackedChange;

_Static_assert(sizeof(Change) <= sizeof(uint64_t), "a Change must fit a Keyed");

/* A brick and those across its faces. */
typedef struct Vicinity {
    const Slot *slot;
    Point origin;
    Brick *own;
    Brick *bricks[MOST_FACES]; /* NULL where every cell is of `fills` */
    int fills[MOST_FACES];
    int ends[2]; /* the cells of the first two that touch this brick */
    int classes; /* of reactions, in any of them */
} Vicinity;

static Vicinity vicinity_of(const Grid *grid, const Slot *slot, int brick) {
    Vicinity near = {.slot = slot,
                     .origin = tl_brick_origin(grid, slot, brick),
                     .own = &slot->chunk->bricks[brick],
                     .classes = slot->chunk->surveys[brick].is};
    for (int face = 0; face < 2 * grid->dimensions; face++) {
        Point point = near.origin;
        point.at[X] += face == 1 ? slot->extent[X] - 1 : 0;
        near.fills[face] = MATERIAL_BORDER;
        if (!tl_step_point(grid, &point, face / 2, face % 2 ? 1 : -1)) {
            continue;
        }
        const Slot *other = tl_slot_at(grid, point);
        int index = tl_brick_at(grid, point);
        near.fills[face] = other->fill;
        near.bricks[face] = other->chunk ? &other->chunk->bricks[index] : NULL;
        near.classes |= other->chunk ? other->chunk->surveys[index].is
                                     : grid->tables->survey[other->fill].words[SURVEY_IS];
        if (face < 2) {
            near.ends[face] = point.at[X] % BRICK_WIDTH;
        }
    }
    return near;
}

static void begin_trial(Trial *trial, const Vicinity *near, int x) {
    trial->point = near->origin;
    trial->point.at[X] += x;
    trial->at = tl_cell_in(near->own, x);
    trial->row = tl_material_of(trial->at);
    trial->kind = &trial->tables->kinds[trial->row];
    trial->heat = tl_heat_of(trial->at);
    trial->temperature = tl_temperature(trial->tables, trial->row, trial->heat);
    trial->dice = tl_dice_at(trial->salt, trial->point);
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

/* In order of precedence. */
static Change (*const tests[])(Trial *) = {
    tl_try_lifetime, tl_try_explosion, tl_try_breaking, tl_try_phase,
    tl_try_contacts, tl_try_cloning,   tl_try_burning,
};

static Change decide(Trial *trial, const Vicinity *near, int x) {
    begin_trial(trial, near, x);
    Change change = NO_CHANGE;
    for (size_t i = 0; i < TL_COUNT(tests) && change.kind == CHANGE_NONE; i++) {
        change = tests[i](trial);
    }
    return change;
}

static Trial trial_for(const Pass *pass) {
    return (Trial){.world = pass->world,
                   .tables = pass->world->tables,
                   .salt = pass->salt,
                   .alarm = UINT64_MAX,
                   .faces = 2 * pass->world->grid.dimensions};
}

/* The cells of a brick that change in this frame. */
static uint64_t find_in_brick(Trial *trial, const Slot *slot, int brick) {
    const Survey *survey = &slot->chunk->surveys[brick];
    if (!survey->wants && !survey->flagged) {
        return 0;
    }
    Vicinity near = vicinity_of(&trial->world->grid, slot, brick);
    int classes = survey->wants & near.classes;
    uint64_t changing = 0;
    FOR_EACH_BIT(x, classes ? tl_low_bits(slot->extent[X]) : survey->flagged) {
        int row = tl_material_of(tl_cell_in(near.own, x));
        if (survey->flagged >> x & 1 || classes & trial->tables->survey[row].words[SURVEY_WANTS]) {
            changing |= (uint64_t)(decide(trial, &near, x).kind != CHANGE_NONE) << x;
        }
    }
    return changing;
}

static void find_changes(void *context, int32_t index) {
    const Pass *pass = context;
    Job *job = &pass->jobs[index];
    Trial trial = trial_for(pass);
    FOR_EACH_BIT(brick, job->bricks) {
        trial.alarm = UINT64_MAX;
        uint64_t changing = find_in_brick(&trial, job->slot, brick);
        job->slot->chunk->marks[brick] = changing;
        job->found |= (uint64_t)(changing != 0) << brick;
        /* A change may lose its turn to another, and must then be tried again. */
        uint64_t alarm = changing ? tl_frame(pass->world) + 1 : trial.alarm;
        if (alarm != UINT64_MAX) {
            tl_job_watch(job, brick, alarm);
        }
    }
}

static Point partner_of(const Grid *grid, Point point, Change change) {
    tl_step_point(grid, &point, change.face / 2, change.face % 2 ? 1 : -1);
    return point;
}

/* Jobs may not allocate, so they only mark the cells, and each decision is made again here. */
static talus_status list_changes(const Pass *pass, const Job *job, int brick, talus_error *error) {
    talus_world *world = pass->world;
    Trial trial = trial_for(pass);
    Vicinity near = vicinity_of(&world->grid, job->slot, brick);
    FOR_EACH_BIT(x, job->slot->chunk->marks[brick]) {
        PackedChange packed = {decide(&trial, &near, x)};
        if (packed.change.other != MATERIAL_SELF) {
            Point partner = partner_of(&world->grid, trial.point, packed.change);
            talus_status status =
                tl_slot_load(&world->grid, tl_slot_at(&world->grid, partner), error);
            if (status != TALUS_OK) {
                return status;
            }
        }
        uint64_t key = (uint64_t)tl_mix(~trial.dice, 0) << 48 | tl_point_key(trial.point);
        KeyedList *list =
            packed.change.kind == CHANGE_ERUPT ? &world->eruptions.places : &world->changes;
        if (!tl_keyed_add(&world->allocator, list, key, packed.bits)) {
            return tl_fail_memory(error);
        }
    }
    return TALUS_OK;
}

/* While changes are being made, the spare bit of the traits says that a cell has had its turn. */
static bool is_spent(const Grid *grid, Point point, int material) {
    return material != MATERIAL_SELF && *tl_word(tl_cell_at(grid, point), PLANE_TRAITS) < 0;
}

static void set_spent(const Grid *grid, Point point, int material, bool spent) {
    if (material != MATERIAL_SELF) {
        int16_t *traits = tl_word(tl_cell_at(grid, point), PLANE_TRAITS);
        *traits = (int16_t)(spent ? *traits | TRAIT_MOVED : *traits & ~TRAIT_MOVED);
    }
}

static void put(talus_world *world, Point point, const Cell *cell) {
    tl_cell_store(world->tables, tl_cell_at(&world->grid, point), cell);
    set_spent(&world->grid, point, cell->material, true);
    tl_stir_cell(&world->grid, point, CAUSE_MATTER);
    if (cell->pressure) {
        tl_stir_cell(&world->grid, point, CAUSE_PRESSURE);
    }
}

static Cell outcome(const talus_world *world, Point point, const Cell *old, Change change) {
    Cell cell = *old;
    switch (change.kind) {
    case CHANGE_PHASE:
        return tl_after_phase(world, point, old, change.become);
    case CHANGE_EXPLODE:
        return tl_after_explosion(world, point, old, change.amount);
    case CHANGE_REPLACE:
        return tl_product(world, point, old, change.become);
    case CHANGE_BURN:
        cell = tl_after_burning(world, point, old, change.become);
        break;
    default:
        break;
    }
    cell.life = (uint16_t)(cell.life + change.amount);
    return cell;
}

static void make_change(talus_world *world, Point point, Change change) {
    Point partner = partner_of(&world->grid, point, change);
    if (is_spent(&world->grid, point, change.become) ||
        is_spent(&world->grid, partner, change.other)) {
        return;
    }
    CellAt at = tl_cell_at(&world->grid, point);
    if (change.other != MATERIAL_SELF) {
        Cell old = tl_cell_load(tl_cell_at(&world->grid, partner));
        Cell cell = change.kind == CHANGE_BURN ? tl_flame(world, partner, &old, tl_material_of(at))
                                               : tl_product(world, partner, &old, change.other);
        put(world, partner, &cell);
    }
    if (change.become != MATERIAL_SELF) {
        Cell old = tl_cell_load(at);
        Cell cell = outcome(world, point, &old, change);
        put(world, point, &cell);
    }
}

static void make_changes(talus_world *world) {
    const Grid *grid = &world->grid;
    const KeyedList *changes = &world->changes;
    tl_keyed_sort(&world->changes);
    for (size_t i = 0; i < changes->count; i++) {
        make_change(world, tl_key_point(changes->items[i].key),
                    (PackedChange){.bits = changes->items[i].value}.change);
    }
    for (size_t i = 0; i < changes->count; i++) {
        Point point = tl_key_point(changes->items[i].key);
        Change change = (PackedChange){.bits = changes->items[i].value}.change;
        set_spent(grid, point, change.become, false);
        set_spent(grid, partner_of(grid, point, change), change.other, false);
    }
}

talus_status tl_react(talus_world *world, talus_error *error) {
    Pass pass = {.world = world, .salt = tl_salt(world, DICE_REACTION)};
    talus_status status = tl_pass_plan(&pass, tl_due, error);
    if (status != TALUS_OK) {
        return status;
    }
    tl_pass_run(&pass, find_changes);
    world->changes.count = 0;
    tl_errands_clear(&world->eruptions);
    for (int32_t index = 0; index < pass.job_count; index++) {
        FOR_EACH_BIT(brick, pass.jobs[index].found) {
            status = list_changes(&pass, &pass.jobs[index], brick, error);
            if (status != TALUS_OK) {
                return status;
            }
        }
    }
    for (int32_t index = 0; index < pass.job_count; index++) {
        pass.jobs[index].slot->due = 0;
    }
    tl_pass_finish(&pass, CAUSE_MATTER);
    tl_keyed_sort(&world->eruptions.places);
    make_changes(world);
    return TALUS_OK;
}

#include "world/passes/react.h"

/* What a cell is about to do. It fits the value of a Keyed. */
typedef struct Change {
    int16_t become, other;  /* materials, or MATERIAL_SELF */
    int8_t axis, direction; /* where the other cell is */
    bool happens;
} Change;

typedef union PackedChange {
    Change change;
    uint64_t bits;
} PackedChange;

_Static_assert(sizeof(Change) <= sizeof(uint64_t), "a Change must fit a Keyed");

/* One cell's rules, tried against each of its neighbours. */
typedef struct Trial {
    const talus_world *world;
    uint32_t salt;
    uint64_t alarm; /* the next frame on which any rule tried so far rolls */
} Trial;

static Change try_contacts(Trial *trial, Point point, int material) {
    const Grid *grid = &trial->world->grid;
    const Kind *kind = &grid->tables->kinds[material];
    int wants = grid->tables->survey[material].words[SURVEY_WANTS];
    uint64_t frame = tl_frame(trial->world);
    Change change = {0};
    uint32_t best = 0;
    for (int face = 0; face < 2 * grid->dimensions; face++) {
        Point beside = point;
        int direction = face % 2 ? 1 : -1;
        if (!tl_step_point(grid, &beside, face / 2, direction)) {
            continue;
        }
        int partner = tl_material_at(grid, beside);
        if (!(wants & grid->tables->survey[partner].words[SURVEY_IS])) {
            continue;
        }
        for (uint32_t i = 0; i < kind->rule_count; i++) {
            const PairRule *rule = &grid->tables->rules[kind->first_rule + i];
            if (rule->with != partner) {
                continue;
            }
            uint64_t last_of_period = rule->period - 1U;
            uint64_t next = (frame + 1) | last_of_period;
            trial->alarm = next < trial->alarm ? next : trial->alarm;
            if ((frame | last_of_period) != frame) {
                continue;
            }
            uint32_t dice = tl_mix(tl_dice_at(trial->salt, point), i * 8 + (uint32_t)face);
            uint32_t rank = tl_mix(dice, 0);
            if (dice < rule->chance && rank >= best) {
                best = rank;
                change = (Change){rule->become, rule->other, (int8_t)(face / 2), (int8_t)direction,
                                  true};
            }
        }
    }
    return change;
}

static Change decide(Trial *trial, Point point, int material, bool flagged) {
    if (flagged) {
        return (Change){.become = trial->world->tables->kinds[material].remains,
                        .other = MATERIAL_SELF,
                        .happens = true};
    }
    return try_contacts(trial, point, material);
}

/* The reaction classes in a brick and the six around it. */
static int classes_near(const Grid *grid, const Slot *slot, int brick) {
    int classes = slot->chunk->surveys[brick].is;
    for (int direction = -1; direction <= 1; direction += 2) {
        const Slot *beside = tl_slot_beside(grid, slot, X, direction);
        classes |= beside ? tl_slot_survey(grid, beside, brick).is : 0;
        for (int axis = Y; axis < grid->dimensions; axis++) {
            Point point = tl_brick_origin(grid, slot, brick);
            if (tl_step_point(grid, &point, axis, direction)) {
                classes |=
                    tl_slot_survey(grid, tl_slot_at(grid, point), tl_brick_at(grid, point)).is;
            }
        }
    }
    return classes;
}

/* The cells of a brick that change in this frame. */
static uint64_t find_in_brick(Trial *trial, const Slot *slot, int brick) {
    const Grid *grid = &trial->world->grid;
    const Survey *survey = &slot->chunk->surveys[brick];
    int classes = survey->wants ? survey->wants & classes_near(grid, slot, brick) : 0;
    uint64_t changing = 0;
    FOR_EACH_BIT(x, classes ? tl_low_bits(slot->extent[X]) : survey->flagged) {
        int material = tl_material_of(tl_cell_in(&slot->chunk->bricks[brick], x));
        bool flagged = survey->flagged >> x & 1;
        if (flagged || classes & grid->tables->survey[material].words[SURVEY_WANTS]) {
            Point point = tl_brick_origin(grid, slot, brick);
            point.at[X] += x;
            changing |= (uint64_t)decide(trial, point, material, flagged).happens << x;
        }
    }
    return changing;
}

static void find_changes(void *context, int32_t index) {
    const Pass *pass = context;
    Job *job = &pass->jobs[index];
    FOR_EACH_BIT(brick, job->bricks) {
        Trial trial = {pass->world, pass->salt, UINT64_MAX};
        uint64_t changing = find_in_brick(&trial, job->slot, brick);
        job->slot->chunk->marks[brick] = changing;
        job->found |= (uint64_t)(changing != 0) << brick;
        if (trial.alarm != UINT64_MAX) {
            tl_job_watch(job, brick, trial.alarm);
        }
    }
}

static Point partner_of(const Grid *grid, Point point, Change change) {
    tl_step_point(grid, &point, change.axis, change.direction);
    return point;
}

/* Jobs may not allocate, so they only mark the cells, and each decision is made again here. */
static talus_status list_changes(const Pass *pass, const Job *job, int brick, talus_error *error) {
    talus_world *world = pass->world;
    const Chunk *chunk = job->slot->chunk;
    FOR_EACH_BIT(x, chunk->marks[brick]) {
        Point point = tl_brick_origin(&world->grid, job->slot, brick);
        point.at[X] += x;
        Trial trial = {world, pass->salt, UINT64_MAX};
        bool flagged = chunk->surveys[brick].flagged >> x & 1;
        PackedChange packed = {decide(&trial, point, tl_material_at(&world->grid, point), flagged)};
        if (packed.change.other != MATERIAL_SELF) {
            Slot *slot = tl_slot_at(&world->grid, partner_of(&world->grid, point, packed.change));
            talus_status status = tl_slot_load(&world->grid, slot, error);
            if (status != TALUS_OK) {
                return status;
            }
        }
        uint64_t key = (uint64_t)tl_dice_at(~pass->salt, point) << 48 | tl_point_key(point);
        if (!tl_keyed_add(&world->allocator, &world->changes, key, packed.bits)) {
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

/* A product that is born hot or cold has its own temperature; any other keeps the cell's. */
static void transform(talus_world *world, Point point, int material) {
    if (material == MATERIAL_SELF) {
        return;
    }
    const Tables *tables = world->tables;
    CellAt at = tl_cell_at(&world->grid, point);
    Cell old = tl_cell_load(at);
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_PRODUCT), point);
    Cell cell = tl_cell_new(tables, material, tl_frame(world), dice);
    if (tables->kinds[material].temperature == AMBIENT) {
        cell.heat = tl_heat_at(tables, material, tl_temperature(tables, old.material, old.heat));
    }
    for (int axis = 0; axis < AXES && cell.shade; axis++) {
        cell.velocity[axis] = old.velocity[axis];
    }
    tl_cell_store(tables, at, &cell);
    set_spent(&world->grid, point, material, true);
    tl_stir_cell(&world->grid, point, CAUSE_MATTER);
}

static void make_changes(talus_world *world) {
    const Grid *grid = &world->grid;
    tl_keyed_sort(&world->changes);
    for (size_t i = 0; i < world->changes.count; i++) {
        Point point = tl_key_point(world->changes.items[i].key);
        Change change = (PackedChange){.bits = world->changes.items[i].value}.change;
        Point partner = partner_of(grid, point, change);
        if (!is_spent(grid, point, change.become) && !is_spent(grid, partner, change.other)) {
            transform(world, point, change.become);
            transform(world, partner, change.other);
        }
    }
    for (size_t i = 0; i < world->changes.count; i++) {
        Point point = tl_key_point(world->changes.items[i].key);
        Change change = (PackedChange){.bits = world->changes.items[i].value}.change;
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
    make_changes(world);
    return TALUS_OK;
}

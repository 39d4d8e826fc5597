#include "materials/tables.h"

#include "materials/compile_rules.h"
#include "materials/thermal.h"
#include "materials/weights.h"

#include <math.h>

enum {
    GAS_DRAG = 32,
    MOST_DRAG = 96,
    FASTEST_LIFT = 96,
};

/* The share of its own heat that air gives to the open sky in a step. */
static const double AIR_COOLING = 0.002;
static const double CONDUCTANCE_ONE = 1 << 18;
/* A thicker liquid does not convect, so it can grow a crust. */
static const double THICKEST_CONVECTING = 0.4;
/* SHOCK_LIGHTNESS at 1 kg/m³. */
static const double UNIT_LIGHTNESS = 8e6;
/* A hardness of 1 is half of 1,000 kg/m³ times the square of a cell a step. */
static const double UNIT_HARDNESS = 2000.0 * SPEED_ONE * SPEED_ONE;

static int16_t nearest(double value) {
    return (int16_t)floor(fmin(value, INT16_MAX) + 0.5);
}

static int16_t eighths(double share) {
    return nearest(share * (TRAIT_LEVELS - 1));
}

Chance tl_chance_of(double probability) {
    return (Chance)ceil(fmin(probability, 1) * 4294967296.0);
}

static int16_t pressure_of(double bar) {
    return (int16_t)(2 * nearest(bar * BAR / 2));
}

static int16_t traits_of(const Material *material, int index, int weight) {
    int traits = weight << TRAIT_WEIGHT_SHIFT;
    switch (material->movement) {
    case TALUS_POWDER:
        traits |= eighths(material->friction) << TRAIT_GRIP_SHIFT | eighths(material->bounce);
        break;
    case TALUS_LIQUID:
        traits |= TRAIT_FLUID | eighths(material->viscosity) << TRAIT_GRIP_SHIFT |
                  eighths(material->bounce);
        break;
    case TALUS_GAS:
        traits |= TRAIT_FLUID;
        traits |= index == TALUS_EMPTY
                      ? AIR_TAG
                      : eighths(material->wander) << TRAIT_GRIP_SHIFT | index % AIR_TAG;
        break;
    case TALUS_STATIC:
    case TALUS_RAY:
        break;
    }
    return (int16_t)traits;
}

/* A face is looked at every eight steps. It may at most even out the two cells then, or the
 * temperatures would overshoot. The limit falls short of that by more than rounding can add. */
static int16_t conductance_word(double conductance, double heat_capacity) {
    return nearest(fmin(conductance, heat_capacity / 16.125) * CONDUCTANCE_ONE);
}

void tl_tables_set_air(Tables *tables, const Pack *pack, bool ambient_heat, bool air_moves) {
    double on = ambient_heat ? 1 : 0;
    FOR_EACH_ROW(row, tables) {
        const Material *material = &pack->materials[tables->kinds[row].shown];
        double capacity = material->heat_capacity;
        double cooling = row == TALUS_EMPTY ? AIR_COOLING * capacity : material->cooling;
        bool gas = material->movement == TALUS_GAS;
        bool thin = material->movement == TALUS_LIQUID && material->viscosity < THICKEST_CONVECTING;
        int16_t *words = tables->thermal[row].words;
        /* Cooling acts every frame, twice as often as a face conducts. */
        words[THERMAL_COOLING] = conductance_word(on * cooling / 2, capacity);
        words[THERMAL_CONVECTION] = (int16_t)(thin || (gas && air_moves) ? 1 + row : 0);
        words[THERMAL_CONDUCTANCE] =
            conductance_word((row == TALUS_EMPTY ? on : 1) * material->conductance, capacity);
    }
}

static void compile_drift(TableRow *row, const Material *material, const Material *air) {
    if (material->movement == TALUS_GAS) {
        double buoyancy =
            (air->density - material->density) / fmax(air->density, material->density);
        row->words[SURVEY_LIFT] = nearest(buoyancy * FASTEST_LIFT);
        row->words[SURVEY_DRAG] = GAS_DRAG;
    } else {
        /* Never 0: with gravity off, this alone brings matter to rest. */
        row->words[SURVEY_DRAG] = nearest(1 + material->drag * (MOST_DRAG - 1));
    }
}

static Fuel compile_fuel(const Material *material, bool counts) {
    const Burning *burns = &material->burns;
    if (!burns->given) {
        return (Fuel){.ignition = NEVER};
    }
    /* A cell has one word to count with. Where that is taken, it burns out by a single roll. */
    double beats = fmax(1, burns->seconds * FRAMES_PER_SECOND / BURN_PERIOD);
    double stages = counts ? fmin(floor(beats), FUEL_STAGES) : 1;
    return (Fuel){.ignition = tl_from_celsius(burns->at),
                  .flame = burns->flame,
                  .temperature = tl_from_celsius(burns->temperature),
                  .wear = tl_chance_of(stages / beats),
                  .stages = (int32_t)stages};
}

static Charge compile_charge(const Explosion *explodes) {
    if (!explodes->given) {
        return (Charge){.ignition = NEVER, .shock = NEVER};
    }
    return (Charge){.ignition = tl_from_celsius(explodes->at),
                    .shock = explodes->shock > 0 ? tl_max(2, pressure_of(explodes->shock)) : NEVER,
                    .pressure = pressure_of(explodes->pressure),
                    .become = explodes->become,
                    .temperature = tl_from_celsius(explodes->temperature)};
}

static Kind compile_kind(const Material *material, int index) {
    double oldest = tl_oldest_asked(material->reactions);
    bool clones = tl_find_behaviour(material->reactions, DO_CLONE) != NULL;
    bool is_ray = material->movement == TALUS_RAY;
    bool breaks = material->movement == TALUS_STATIC && material->debris != TALUS_NO_MATERIAL;
    return (Kind){
        .shown = index,
        .base = index,
        .is_loose = index != TALUS_EMPTY && material->movement != TALUS_STATIC && !is_ray,
        .ray_speed = nearest(is_ray ? material->speed * SPEED_ONE / TALUS_STEPS_PER_SECOND : 0),
        .temperature = tl_from_celsius(material->temperature),
        .lifetime = (int32_t)ceil(material->lifetime * FRAMES_PER_SECOND),
        .ageing =
            (int32_t)(oldest >= 0 && material->lifetime == 0 ? ceil(oldest * FRAMES_PER_SECOND) + 1
                                                             : 0),
        .asks_age = oldest >= 0,
        .clones = clones,
        .fuel = compile_fuel(material, material->lifetime == 0 && oldest < 0 && !clones),
        .charge = compile_charge(&material->explodes),
        .expansion = pressure_of(material->movement == TALUS_GAS ? material->expansion : 0),
        .mass = (int32_t)ceil(material->density),
        .hardness = (int64_t)(material->hardness * UNIT_HARDNESS),
        .strength = breaks ? (int32_t)(material->hardness * BAR_PER_HARDNESS * BAR) : NEVER,
        .debris = breaks ? material->debris : TALUS_NO_MATERIAL,
    };
}

/* What a variant may change. */
static void compile_motion(Tables *tables, const Pack *pack, const Material *material, int row,
                           int weight) {
    Kind *kind = &tables->kinds[row];
    bool moves = material->movement != TALUS_STATIC && material->movement != TALUS_RAY;
    kind->traits = traits_of(material, kind->shown, moves ? weight : 0);
    int16_t *survey = tables->survey[row].words;
    survey[SURVEY_LIFT] = survey[SURVEY_DRAG] = 0;
    tables->shock[row] = (TableRow){.words = {[SHOCK_TRAITS] = (int16_t)kind->traits}};
    if (moves && row != TALUS_EMPTY) {
        compile_drift(&tables->survey[row], material, &pack->materials[TALUS_EMPTY]);
        tables->shock[row].words[SHOCK_LIGHTNESS] = nearest(UNIT_LIGHTNESS / material->density);
    }
}

static void compile_material(Tables *tables, const Pack *pack, int index, int weight) {
    const Material *material = &pack->materials[index];
    const Kind *kind = &tables->kinds[index];
    tables->kinds[index] = compile_kind(material, index);
    tables->thermal[index].words[THERMAL_INVERSE_CAPACITY] = nearest(512 / material->heat_capacity);
    int16_t *survey = tables->survey[index].words;
    survey[SURVEY_SHOWN] = (int16_t)index;
    survey[SURVEY_FLAGS] = (int16_t)((kind->lifetime || kind->ageing ? FLAG_TIMED : 0) |
                                     (kind->expansion ? FLAG_EXPANDS : 0));
    compile_motion(tables, pack, material, index, weight);
}

int tl_derive_row(Tables *tables, int from) {
    tables->is_full |= tables->rows_end == MATERIAL_ROWS;
    if (tables->is_full) {
        return 0;
    }
    int row = tables->rows_end++;
    tables->thermal[row] = tables->thermal[from];
    tables->survey[row] = tables->survey[from];
    tables->shock[row] = tables->shock[from];
    tables->kinds[row] = tables->kinds[from];
    tables->by_origin[row] = tables->by_origin[from];
    tables->kinds[row].base = row;
    return row;
}

int tl_origin_row(const Tables *tables, int material, int origin) {
    for (int row = FIRST_DERIVED; row < tables->rows_end && origin != TALUS_EMPTY; row++) {
        if (tables->kinds[row].shown == material && tables->kinds[row].origin == origin) {
            return tables->kinds[row].base;
        }
    }
    return TALUS_NO_MATERIAL;
}

/* False if memory ran out. */
static bool add_memories(Tables *tables, const Pack *pack, int index) {
    int16_t *rows = tl_arena_allocate(&tables->arena, (size_t)pack->material_count, sizeof *rows);
    tables->by_origin[index] = rows;
    for (int origin = 1; rows && origin < pack->material_count && !tables->is_full; origin++) {
        if (origin == index || pack->materials[origin].retired ||
            !tl_selects(pack, pack->materials[index].remembers, origin, TALUS_EMPTY)) {
            continue;
        }
        int row = tl_origin_row(tables, index, origin);
        if (row == TALUS_NO_MATERIAL && (row = tl_derive_row(tables, index)) != 0) {
            tables->kinds[row].origin = origin;
        }
        rows[origin] = (int16_t)row;
    }
    return rows != NULL;
}

static void add_variants(Tables *tables, const Pack *pack, const uint8_t *weights) {
    FOR_EACH_ROW(base, tables) {
        Kind *kind = &tables->kinds[base];
        Variants variants = pack->materials[kind->shown].variants;
        kind->first_variant = kind->variant ? kind->first_variant : tables->rows_end;
        for (size_t i = 0; i < variants.count && !kind->variant; i++) {
            int row = tl_derive_row(tables, base);
            if (row) {
                tables->kinds[row].base = base;
                tables->kinds[row].variant = (int32_t)i + 1;
                compile_motion(tables, pack, &variants.items[i], row, weights[kind->shown]);
            }
        }
    }
}

static void sort_solids(Tables *tables, const Pack *pack) {
    tables->solids.bits[MATERIAL_BORDER / 64] = tl_bit(MATERIAL_BORDER % 64);
    FOR_EACH_ROW(row, tables) {
        const Material *material = &pack->materials[tables->kinds[row].shown];
        if (row != TALUS_EMPTY && material->movement == TALUS_STATIC) {
            tables->solids.bits[row / 64] |= tl_bit(row % 64);
            tables->fallers.bits[row / 64] |= material->falls ? tl_bit(row % 64) : 0;
            tables->has_fallers |= material->falls;
        }
    }
}

static talus_status compile(Tables *tables, const Pack *pack, talus_error *error) {
    uint8_t weights[TALUS_MAX_MATERIALS + 1];
    tl_assign_weights(pack, weights);
    for (int index = 0; index < pack->material_count; index++) {
        compile_material(tables, pack, index, weights[index]);
    }
    tl_compile_phases(tables, pack);
    FOR_EACH_ROW(row, tables) {
        Kind *kind = &tables->kinds[row];
        if (kind->origin != TALUS_EMPTY) {
            kind->temperature = tl_max(kind->temperature, kind->cold.temperature);
        }
        kind->heat = tl_heat_at(tables, row, kind->temperature);
        kind->fuel.heat = tl_heat_at(tables, row, kind->fuel.temperature);
        kind->fuel.flame_heat = tl_heat_at(tables, kind->fuel.flame, kind->fuel.temperature);
    }
    for (int index = 0; index < pack->material_count; index++) {
        if (pack->materials[index].remembers != NO_SELECTOR && !add_memories(tables, pack, index)) {
            return tl_fail_memory(error);
        }
    }
    add_variants(tables, pack, weights);
    if (tables->is_full) {
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "%s: there are over %d variants and pairs of a material and its origin; "
                       "narrow a `remembers`",
                       pack->sources[pack->source_count - 1].name, MATERIAL_ROWS - FIRST_DERIVED);
    }
    if (!tl_compile_rules(tables, pack)) {
        return tl_fail_memory(error);
    }
    tl_compile_triggers(tables);
    sort_solids(tables, pack);
    tl_tables_set_air(tables, pack, true, true);
    return TALUS_OK;
}

Tables *tl_tables_create(const Allocator *allocator, const Pack *pack, int dimensions,
                         talus_error *error) {
    Tables *tables = tl_allocate(allocator, 1, sizeof *tables);
    if (!tables) {
        tl_fail_memory(error);
        return NULL;
    }
    tables->arena.allocator = *allocator;
    tables->material_count = pack->material_count;
    tables->rows_end = FIRST_DERIVED;
    tables->dimensions = dimensions;
    tables->kinds[MATERIAL_BORDER].shown = MATERIAL_BORDER;
    tables->kinds[MATERIAL_BORDER].strength = NEVER;
    tables->kinds[MATERIAL_BORDER].debris = TALUS_NO_MATERIAL;
    tables->kinds[MATERIAL_BORDER].fills = true;
    if (compile(tables, pack, error) != TALUS_OK) {
        tl_tables_destroy(tables);
        return NULL;
    }
    return tables;
}

void tl_tables_destroy(Tables *tables) {
    if (tables) {
        Allocator allocator = tables->arena.allocator;
        tl_arena_release(&tables->arena);
        tl_release(&allocator, tables);
    }
}

/* Beside air, a warm solid also radiates. */
static bool trades_heat(const Tables *tables, int a, int b) {
    const int16_t *words = tables->thermal[a].words;
    bool touches = words[THERMAL_CONDUCTANCE] && tables->thermal[b].words[THERMAL_CONDUCTANCE];
    return tables->kinds[a].temperature != tables->kinds[b].temperature &&
           (touches || (b == TALUS_EMPTY && words[THERMAL_COOLING]));
}

bool tl_inert_together(const Tables *tables, int a, int b) {
    return !trades_heat(tables, a, b) && !trades_heat(tables, b, a) &&
           !tl_is_triggered_by(tables, a, b) && !tl_is_triggered_by(tables, b, a);
}

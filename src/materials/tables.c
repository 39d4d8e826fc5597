#include "materials/tables.h"

#include "materials/thermal.h"
#include "materials/weights.h"

#include <math.h>

enum {
    LONGEST_PERIOD = 256, /* frames */
    CLASSES = 15,         /* bits in SURVEY_IS, besides CLASS_PRESSURE */
    AIR_TAG = TRAIT_BOUNCE,
    GAS_DRAG = 32,
    MOST_DRAG = 96,
    FASTEST_LIFT = 96,
    BAR_PER_HARDNESS = 5,
};

/* A slow reaction rolls less often, for as long as one roll's chance stays below this. */
static const double RARE_CHANCE = 1.0 / 64;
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

static Chance chance_of(double probability) {
    return (Chance)ceil(fmin(probability, 1) * 4294967296.0);
}

static int16_t pressure_of(double bar) {
    return (int16_t)(2 * nearest(bar * BAR / 2));
}

static Leavings leavings_of(Yield yield) {
    return (Leavings){(int16_t)yield.material, chance_of(yield.share)};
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
        break;
    }
    return (int16_t)traits;
}

/* A face is looked at every eight steps. It may at most even out the two cells then, or the
 * temperatures would overshoot. */
static int16_t conductance_word(double conductance, double heat_capacity) {
    return nearest(fmin(conductance, heat_capacity / 16) * CONDUCTANCE_ONE);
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
    if (material == air || material->movement == TALUS_STATIC) {
        return;
    }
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

static Fuel compile_fuel(const Material *material) {
    const Burning *burns = &material->burns;
    if (!burns->given) {
        return (Fuel){.ignition = NEVER};
    }
    /* A cell has one word to count with. Where that is taken, it burns out by a single roll. */
    bool counts = material->lifetime == 0 && !material->clones.given;
    double beats = fmax(1, burns->seconds * FRAMES_PER_SECOND / BURN_PERIOD);
    double stages = counts ? fmin(floor(beats), FUEL_STAGES) : 1;
    return (Fuel){.ignition = tl_from_celsius(burns->at),
                  .flame = (int16_t)burns->flame,
                  .temperature = (int16_t)tl_from_celsius(burns->temperature),
                  .wear = chance_of(stages / beats),
                  .stages = (int16_t)stages,
                  .ash = leavings_of(burns->ash)};
}

static Charge compile_charge(const Explosion *explodes) {
    if (!explodes->given) {
        return (Charge){.ignition = NEVER, .shock = NEVER};
    }
    return (Charge){.ignition = tl_from_celsius(explodes->at),
                    .shock = explodes->shock > 0 ? tl_max(2, pressure_of(explodes->shock)) : NEVER,
                    .pressure = pressure_of(explodes->pressure),
                    .become = (int16_t)explodes->become,
                    .temperature = (int16_t)tl_from_celsius(explodes->temperature)};
}

static Kind compile_kind(const Material *material, int index, int weight) {
    bool breaks = material->movement == TALUS_STATIC && material->debris != TALUS_NO_MATERIAL;
    return (Kind){
        .shown = (int16_t)index,
        .traits = traits_of(material, index, weight),
        .temperature = (int16_t)tl_from_celsius(material->temperature),
        .lifetime = (uint16_t)ceil(material->lifetime * FRAMES_PER_SECOND),
        .remains = leavings_of(material->remains),
        .fuel = compile_fuel(material),
        .charge = compile_charge(&material->explodes),
        .cloning = material->clones.given ? chance_of(material->clones.chance) : 0,
        .cloning_pressure = pressure_of(material->clones.pressure),
        .expansion = pressure_of(material->movement == TALUS_GAS ? material->expansion : 0),
        .mass = (int32_t)ceil(material->density),
        .hardness = (int64_t)(material->hardness * UNIT_HARDNESS),
        .strength = breaks ? (int32_t)(material->hardness * BAR_PER_HARDNESS * BAR) : NEVER,
        .debris = (int16_t)(breaks ? material->debris : TALUS_NO_MATERIAL),
        .tags = material->tags,
    };
}

static void compile_material(Tables *tables, const Pack *pack, int index, int weight) {
    const Material *material = &pack->materials[index];
    const Kind *kind = &tables->kinds[index];
    tables->kinds[index] = compile_kind(material, index, weight);
    tables->thermal[index].words[THERMAL_INVERSE_CAPACITY] = nearest(512 / material->heat_capacity);

    int16_t *survey = tables->survey[index].words;
    survey[SURVEY_SHOWN] = (int16_t)index;
    survey[SURVEY_FLAGS] =
        (int16_t)((kind->lifetime ? FLAG_TIMED : 0) | (kind->expansion ? FLAG_EXPANDS : 0));
    compile_drift(&tables->survey[index], material, &pack->materials[TALUS_EMPTY]);
    int32_t strain = tl_min(kind->strength, kind->charge.shock);
    if (strain <= PRESSURE_LIMIT) {
        survey[SURVEY_WANTS] = (int16_t)CLASS_PRESSURE;
        tables->least_strain = (int16_t)tl_min(tables->least_strain, strain);
    }

    tables->shock[index].words[SHOCK_TRAITS] = kind->traits;
    if (index != TALUS_EMPTY && material->movement != TALUS_STATIC) {
        tables->shock[index].words[SHOCK_LIGHTNESS] = nearest(UNIT_LIGHTNESS / material->density);
    }
}

static PairRule compile_reaction(const Reaction *reaction) {
    PairRule rule = {
        .tag = reaction->with.tag,
        .with = (int16_t)reaction->with.material,
        .become = (int16_t)reaction->become,
        .other = (int16_t)reaction->other,
        .period = 1,
        .count = (int32_t)reaction->count,
        .hotter_than = (int32_t)floor(reaction->hotter_than * KELVIN) + FREEZING,
        .colder_than = (int32_t)ceil(reaction->colder_than * KELVIN) + FREEZING,
    };
    double chance = reaction->chance;
    while (rule.period < LONGEST_PERIOD && 2 * chance < RARE_CHANCE) {
        chance *= 2 - chance; /* at least once in two rolls */
        rule.period *= 2;
    }
    rule.chance = chance_of(chance);
    return rule;
}

/* Each partner, a material or a tag, gets a class. With too few to go round, some share one, which
 * only costs time. */
typedef struct Classes {
    int16_t of_material[TALUS_MAX_MATERIALS + 1], of_tag[PACK_MAX_TAGS];
    int count;
} Classes;

static int16_t class_of(Classes *classes, Partner partner) {
    int16_t *bit = partner.tag ? &classes->of_tag[__builtin_ctzll(partner.tag)]
                               : &classes->of_material[partner.material];
    if (*bit == 0) {
        *bit = (int16_t)(1 << classes->count++ % CLASSES);
    }
    return *bit;
}

static void compile_reactions(Tables *tables, const Pack *pack) {
    uint32_t rule_count = 0;
    Classes classes = {0};
    for (int index = 0; index < pack->material_count; index++) {
        const Reactions *reactions = &pack->materials[index].reactions;
        Kind *kind = &tables->kinds[index];
        kind->first_rule = rule_count;
        int16_t *wants = &tables->survey[index].words[SURVEY_WANTS];
        for (size_t i = 0; i < reactions->count; i++) {
            if (reactions->items[i].chance > 0) {
                *wants = (int16_t)(*wants | class_of(&classes, reactions->items[i].with));
                tables->rules[rule_count++] = compile_reaction(&reactions->items[i]);
            }
        }
        kind->rule_count = rule_count - kind->first_rule;
    }
    for (int index = 0; index < pack->material_count; index++) {
        int is = classes.of_material[index];
        FOR_EACH_BIT(tag, tables->kinds[index].tags) {
            is |= classes.of_tag[tag];
        }
        tables->survey[index].words[SURVEY_IS] = (int16_t)is;
    }
}

static bool reacts_with(const Tables *tables, int material, int partner) {
    const Kind *kind = &tables->kinds[material];
    for (uint32_t i = 0; i < kind->rule_count; i++) {
        if (tl_is_partner(tables, &tables->rules[kind->first_rule + i], partner)) {
            return true;
        }
    }
    return false;
}

/* What can be known only once the phases are. */
static void finish_row(Tables *tables, int row) {
    Kind *kind = &tables->kinds[row];
    if (kind->origin != TALUS_EMPTY) {
        kind->temperature = (int16_t)tl_max(kind->temperature, kind->cold.temperature);
    }
    kind->heat = tl_heat_at(tables, row, kind->temperature);

    int32_t hot = kind->cloning ? -NEVER : kind->hot.heat;
    int32_t ignition = tl_min(kind->fuel.ignition, kind->charge.ignition);
    if (ignition != NEVER) {
        hot = tl_min(hot, ignition > kind->cold.temperature ? tl_heat_at(tables, row, ignition) - 1
                                                            : -NEVER);
    }
    int16_t *survey = tables->survey[row].words;
    survey[SURVEY_HOT] = (int16_t)tl_clamp(hot >> HEAT_FINE_BITS, INT16_MIN, INT16_MAX);
    survey[SURVEY_COLD] = (int16_t)tl_max(kind->cold.heat >> HEAT_FINE_BITS, INT16_MIN);

    bool stable = kind->heat < hot && kind->heat > kind->cold.heat && !kind->lifetime;
    kind->fills = (row == TALUS_EMPTY || kind->traits == 0) && stable && row < FIRST_MELT &&
                  !reacts_with(tables, row, row);
}

Tables *tl_tables_create(const Allocator *allocator, const Pack *pack) {
    size_t rule_count = 0;
    for (int index = 0; index < pack->material_count; index++) {
        rule_count += pack->materials[index].reactions.count;
    }
    Tables *tables = tl_allocate(allocator, 1, sizeof *tables + rule_count * sizeof(PairRule));
    if (!tables) {
        return NULL;
    }
    tables->material_count = pack->material_count;
    tables->melts_end = FIRST_MELT;
    tables->least_strain = INT16_MAX;
    tables->kinds[MATERIAL_BORDER].shown = MATERIAL_BORDER;
    tables->survey[MATERIAL_BORDER].words[SURVEY_HOT] = INT16_MAX;
    tables->survey[MATERIAL_BORDER].words[SURVEY_COLD] = INT16_MIN;

    uint8_t weights[TALUS_MAX_MATERIALS + 1];
    tl_assign_weights(pack, weights);
    for (int index = 0; index < pack->material_count; index++) {
        compile_material(tables, pack, index, weights[index]);
    }
    compile_reactions(tables, pack);
    tl_compile_phases(tables, pack);
    FOR_EACH_ROW(row, tables) {
        finish_row(tables, row);
    }
    tl_tables_set_air(tables, pack, true, true);
    return tables;
}

/* Beside air, a warm solid also radiates. */
static bool trades_heat(const Tables *tables, int a, int b) {
    const int16_t *words = tables->thermal[a].words;
    bool touches = words[THERMAL_CONDUCTANCE] && tables->thermal[b].words[THERMAL_CONDUCTANCE];
    return tables->kinds[a].temperature != tables->kinds[b].temperature &&
           (touches || (b == TALUS_EMPTY && words[THERMAL_COOLING]));
}

bool tl_inert_together(const Tables *tables, int a, int b) {
    return !trades_heat(tables, a, b) && !trades_heat(tables, b, a) && !reacts_with(tables, a, b) &&
           !reacts_with(tables, b, a);
}

#include "materials/tables.h"

#include "base/bits.h"
#include "materials/weights.h"

#include <math.h>

enum {
    FRAMES_PER_SECOND = TALUS_STEPS_PER_SECOND / TALUS_STEPS_PER_FRAME,
    LONGEST_PERIOD = 256, /* frames */
    CLASSES = 16,         /* bits in SURVEY_IS */
    AIR_TAG = TRAIT_BOUNCE,
    GAS_DRAG = 32,
    MOST_DRAG = 96,
    FASTEST_LIFT = 96,
};

/* A slow reaction rolls less often, for as long as one roll's chance stays below this. */
static const double RARE_CHANCE = 1.0 / 64;
/* The share of its own heat that air gives to the open sky in a step. */
static const double AIR_COOLING = 0.002;
static const double CONDUCTANCE_ONE = 1 << 18;

static int16_t nearest(double value) {
    return (int16_t)floor(value + 0.5);
}

static int16_t eighths(double share) {
    return nearest(share * (TRAIT_LEVELS - 1));
}

int32_t tl_from_celsius(double celsius) {
    return tl_clamp((int32_t)floor(celsius * KELVIN + 0.5) + FREEZING, 0, HOTTEST);
}

int32_t tl_heat_at(const Tables *tables, int material, int32_t temperature) {
    int64_t inverse = tables->thermal[material].words[THERMAL_INVERSE_CAPACITY];
    int32_t heat = (int32_t)((int64_t)temperature * 65536 / inverse) - 1;
    while (tl_temperature(tables, material, heat) < temperature) {
        heat++;
    }
    return heat;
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
    double stable = fmin(conductance, heat_capacity / 16);
    return nearest(fmin(stable * CONDUCTANCE_ONE, INT16_MAX));
}

void tl_tables_set_ambient(Tables *tables, const Pack *pack, bool ambient_heat) {
    const Material *air = &pack->materials[TALUS_EMPTY];
    int16_t *words = tables->thermal[TALUS_EMPTY].words;
    double on = ambient_heat ? 1 : 0;
    words[THERMAL_CONDUCTANCE] = conductance_word(on * air->conductance, air->heat_capacity);
    /* Cooling acts every frame, twice as often as a face conducts. */
    words[THERMAL_COOLING] =
        conductance_word(on * AIR_COOLING * air->heat_capacity / 2, air->heat_capacity);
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

static void compile_material(Tables *tables, const Pack *pack, int index, int weight) {
    const Material *material = &pack->materials[index];
    int16_t *thermal = tables->thermal[index].words;
    thermal[THERMAL_INVERSE_CAPACITY] = nearest(512 / material->heat_capacity);
    thermal[THERMAL_CONDUCTANCE] = conductance_word(material->conductance, material->heat_capacity);

    Kind *kind = &tables->kinds[index];
    kind->traits = traits_of(material, index, weight);
    kind->temperature = (int16_t)tl_from_celsius(material->temperature);
    kind->heat = tl_heat_at(tables, index, kind->temperature);
    kind->lifetime = (uint16_t)ceil(material->lifetime * FRAMES_PER_SECOND);
    kind->remains = (int16_t)material->remains;
    kind->fills = (index == TALUS_EMPTY || material->movement == TALUS_STATIC) && !kind->lifetime;

    tables->survey[index].words[SURVEY_TIMED] = kind->lifetime ? 1 : 0;
    compile_drift(&tables->survey[index], material, &pack->materials[TALUS_EMPTY]);
}

static PairRule compile_reaction(const Reaction *reaction) {
    PairRule rule = {(int16_t)reaction->with, (int16_t)reaction->become, (int16_t)reaction->other,
                     1, 0};
    double chance = reaction->chance;
    while (rule.period < LONGEST_PERIOD && 2 * chance < RARE_CHANCE) {
        chance *= 2 - chance; /* at least once in two rolls */
        rule.period *= 2;
    }
    rule.chance = (uint64_t)ceil(chance * 4294967296.0);
    return rule;
}

static void compile_reactions(Tables *tables, const Pack *pack) {
    uint32_t rule_count = 0;
    int class_count = 0;
    for (int index = 0; index < pack->material_count; index++) {
        const Material *material = &pack->materials[index];
        Kind *kind = &tables->kinds[index];
        kind->first_rule = rule_count;
        for (size_t i = 0; i < material->reaction_count; i++) {
            const Reaction *reaction = &material->reactions[i];
            if (reaction->chance == 0) {
                continue;
            }
            int16_t *partner_class = &tables->survey[reaction->with].words[SURVEY_IS];
            if (*partner_class == 0) {
                *partner_class = (int16_t)(1 << class_count++ % CLASSES);
            }
            int16_t *wants = &tables->survey[index].words[SURVEY_WANTS];
            *wants = (int16_t)(*wants | *partner_class);
            kind->fills &= reaction->with != index;
            tables->rules[rule_count++] = compile_reaction(reaction);
        }
        kind->rule_count = rule_count - kind->first_rule;
    }
}

Tables *tl_tables_create(const Allocator *allocator, const Pack *pack) {
    size_t rule_count = 0;
    for (int index = 0; index < pack->material_count; index++) {
        rule_count += pack->materials[index].reaction_count;
    }
    Tables *tables = tl_allocate(allocator, 1, sizeof *tables + rule_count * sizeof(PairRule));
    if (!tables) {
        return NULL;
    }
    uint8_t weights[MATERIAL_ROWS];
    tl_assign_weights(pack, weights);
    for (int index = 0; index < pack->material_count; index++) {
        compile_material(tables, pack, index, weights[index]);
    }
    compile_reactions(tables, pack);
    tl_tables_set_ambient(tables, pack, true);
    return tables;
}

static bool reacts_with(const Tables *tables, int material, int partner) {
    const Kind *kind = &tables->kinds[material];
    for (uint32_t i = 0; i < kind->rule_count; i++) {
        if (tables->rules[kind->first_rule + i].with == partner) {
            return true;
        }
    }
    return false;
}

bool tl_inert_together(const Tables *tables, int a, int b) {
    bool conducts = tables->thermal[a].words[THERMAL_CONDUCTANCE] != 0 &&
                    tables->thermal[b].words[THERMAL_CONDUCTANCE] != 0;
    if (conducts && tables->kinds[a].temperature != tables->kinds[b].temperature) {
        return false;
    }
    return a == b || (!reacts_with(tables, a, b) && !reacts_with(tables, b, a));
}

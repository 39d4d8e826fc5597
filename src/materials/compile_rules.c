#include "materials/compile_rules.h"

#include <math.h>

enum { LONGEST_PERIOD = 256 }; /* frames */

/* A slow reaction rolls less often, for as long as one roll's chance stays below this. */
static const double RARE_CHANCE = 1.0 / 64;

/* A pack is compiled twice: to count its records, with no arrays yet, and then to write them. */
typedef struct Compiler {
    Tables *tables;
    Census used;
    bool writes;
} Compiler;

static Slice take(int32_t *used, size_t count) {
    Slice slice = {*used, (int32_t)count};
    *used += slice.count;
    return slice;
}

static void compile_sets(Tables *tables, const Pack *pack) {
    for (SelectorId selector = 0; selector < pack->selector_count; selector++) {
        uint64_t *bits = tables->sets[selector].bits;
        FOR_EACH_ROW(row, tables) {
            const Kind *kind = &tables->kinds[row];
            bits[row / 64] |= (uint64_t)tl_selects(pack, selector, kind->shown, kind->origin)
                              << row % 64;
        }
        bits[MATERIAL_BORDER / 64] |=
            (uint64_t)tl_selects(pack, selector, TALUS_NO_MATERIAL, TALUS_EMPTY)
            << MATERIAL_BORDER % 64;
    }
}

static double in_engine_units(const Condition *condition) {
    double value = fmax(-1e6, fmin(1e6, condition->value));
    switch (condition->measure) {
    case MEASURE_TEMPERATURE:
        return value * KELVIN + FREEZING;
    case MEASURE_PRESSURE:
        return value * BAR;
    case MEASURE_SPEED:
        return value * SPEED_ONE / TALUS_STEPS_PER_SECOND;
    case MEASURE_AGE:
        return floor(value * FRAMES_PER_SECOND + 0.5);
    default:
        return value;
    }
}

static Slice compile_tests(Compiler *compiler, Conditions conditions) {
    Slice slice = take(&compiler->used.tests, conditions.count);
    for (int32_t i = 0; i < slice.count && compiler->writes; i++) {
        const Condition *condition = &conditions.items[i];
        int32_t below = (int32_t)floor(in_engine_units(condition));
        int32_t above = (int32_t)ceil(in_engine_units(condition));
        const int32_t least[] = {[LESS] = -NEVER, -NEVER, above, above, below + 1};
        const int32_t most[] = {[LESS] = above - 1, below, below, NEVER, NEVER};
        compiler->tables->tests[slice.first + i] =
            (Test){condition->measure, condition->of, least[condition->comparison],
                   most[condition->comparison]};
    }
    return slice;
}

static Slice compile_lottery(Compiler *compiler, Outcome outcome) {
    Slice slice = take(&compiler->used.lots, outcome.count);
    double total = 0;
    for (int32_t i = 0; i < slice.count && compiler->writes; i++) {
        total += outcome.shares[i].share;
        compiler->tables->lots[slice.first + i] =
            (Lot){tl_chance_of(total), outcome.shares[i].material};
    }
    return slice;
}

static int32_t nearest(double value) {
    return (int32_t)lround(value);
}

static void compile_effects(Compiler *compiler, const Reaction *reaction, Rule *rule) {
    rule->boosts = take(&compiler->used.boosts, reaction->modifiers.count);
    for (int32_t i = 0; i < rule->boosts.count; i++) {
        const Modifier *modifier = &reaction->modifiers.items[i];
        Boost boost = {compile_tests(compiler, modifier->when),
                       (uint32_t)nearest(modifier->times * TIMES_ONE)};
        if (compiler->writes) {
            compiler->tables->boosts[rule->boosts.first + i] = boost;
        }
    }
    rule->zones = take(&compiler->used.zones, reaction->area.count);
    for (int32_t i = 0; i < rule->zones.count; i++) {
        const Area *area = &reaction->area.items[i];
        Zone zone = {.radius = (int32_t)area->radius,
                     .radius_squared = (int32_t)(area->radius * area->radius),
                     .with = area->with,
                     .chance = tl_chance_of(area->chance),
                     .become = compile_lottery(compiler, area->become),
                     .heat = nearest(area->heat * KELVIN)};
        if (compiler->writes) {
            compiler->tables->zones[rule->zones.first + i] = zone;
        }
    }
}

static Rule compile_rule(Compiler *compiler, const Reaction *reaction) {
    /* A face is twice its axis, plus 1 if it looks the positive way. */
    static const int32_t faces[] = {
        [SIDE_ANY] = 0x3f,  [SIDE_ABOVE] = 0x08, [SIDE_BELOW] = 0x04, [SIDE_BESIDE] = 0x33,
        [SIDE_LEFT] = 0x01, [SIDE_RIGHT] = 0x02, [SIDE_FRONT] = 0x20, [SIDE_BACK] = 0x10};
    Rule rule = {
        .behaviour = reaction->behaviour,
        .with = reaction->with,
        .also = reaction->also.given ? reaction->also.with : NO_SELECTOR,
        .faces = faces[reaction->side],
        .period = 1,
        .when = compile_tests(compiler, reaction->when),
        .become = compile_lottery(compiler, reaction->become),
        .other = compile_lottery(compiler, reaction->other),
        .also_become = compile_lottery(compiler, reaction->also.become),
        .heat = nearest(reaction->heat * KELVIN),
        .pressure = 2 * nearest(reaction->pressure * BAR / 2),
        .push = nearest(reaction->push * SPEED_ONE / TALUS_STEPS_PER_SECOND),
    };
    compile_effects(compiler, reaction, &rule);
    double chance = reaction->behaviour == DO_CLING ? 0 : reaction->chance;
    bool steady = !rule.boosts.count && reaction->behaviour != DO_CLONE;
    while (steady && rule.period < LONGEST_PERIOD && 2 * chance < RARE_CHANCE) {
        chance *= 2 - chance; /* at least once in two rolls */
        rule.period *= 2;
    }
    rule.chance = tl_chance_of(chance);
    return rule;
}

/* What every row of one material has in common. */
static Conduct compile_conduct(Compiler *compiler, const Material *material) {
    Conduct conduct = {.rules = take(&compiler->used.rules, material->reactions.count),
                       .variants = take(&compiler->used.variants, material->variants.count),
                       .cloning = NO_RULE,
                       .remains = compile_lottery(compiler, material->remains),
                       .ash = compile_lottery(compiler, material->burns.ash),
                       .through = material->through,
                       .reflects = material->reflects};
    for (int32_t i = 0; i < conduct.rules.count; i++) {
        Rule rule = compile_rule(compiler, &material->reactions.items[i]);
        /* A ray has one try, so it cannot wait for a frame on which to roll. */
        if (material->movement == TALUS_RAY) {
            rule.period = 1;
            rule.chance = tl_chance_of(material->reactions.items[i].chance);
        }
        if (conduct.cloning == NO_RULE && rule.behaviour == DO_CLONE) {
            conduct.cloning = conduct.rules.first + i;
        }
        if (compiler->writes) {
            compiler->tables->rules[conduct.rules.first + i] = rule;
        }
    }
    for (int32_t i = 0; i < conduct.variants.count; i++) {
        Slice tests = compile_tests(compiler, material->variants.items[i].when);
        if (compiler->writes) {
            compiler->tables->variants[conduct.variants.first + i] = tests;
        }
    }
    return conduct;
}

static Census compile_conducts(Tables *tables, const Pack *pack, bool writes) {
    Compiler compiler = {tables, {.sets = pack->selector_count}, writes};
    FOR_EACH_ROW(row, tables) {
        Kind *kind = &tables->kinds[row];
        kind->conduct = row < FIRST_DERIVED ? compile_conduct(&compiler, &pack->materials[row])
                                            : tables->kinds[kind->shown].conduct;
    }
    return compiler.used;
}

/* Never NULL for being empty. */
static void *allocate(Tables *tables, int32_t count, size_t item_size) {
    return tl_arena_allocate(&tables->arena, (size_t)count + 1, item_size);
}

bool tl_compile_rules(Tables *tables, const Pack *pack) {
    Census census = tables->census = compile_conducts(tables, pack, false);
    tables->sets = allocate(tables, census.sets, sizeof(RowSet));
    tables->rules = allocate(tables, census.rules, sizeof(Rule));
    tables->tests = allocate(tables, census.tests, sizeof(Test));
    tables->lots = allocate(tables, census.lots, sizeof(Lot));
    tables->boosts = allocate(tables, census.boosts, sizeof(Boost));
    tables->variants = allocate(tables, census.variants, sizeof(Slice));
    tables->zones = allocate(tables, census.zones, sizeof(Zone));
    if (!tables->sets || !tables->rules || !tables->tests || !tables->lots || !tables->boosts ||
        !tables->variants || !tables->zones) {
        return false;
    }
    compile_sets(tables, pack);
    compile_conducts(tables, pack, true);
    return true;
}

/* Phase changes conserve energy exactly. Every row has a constant `latent`, and a change keeps
 * heat + latent as it was. The constants are chosen so that each stated latent heat comes out; a
 * change that closes a loop, such as the way back, then has the latent heat that the others imply.
 */
#include "materials/thermal.h"

#include <math.h>

enum {
    HEAT_PER_DEGREE = 128 * KELVIN, /* at a heat capacity of 1 */
    /* A cell must pass the end of its plateau by this much, so that none flickers to and fro. */
    OVERSHOOT = KELVIN / 2,
};

int32_t tl_from_celsius(double celsius) {
    return tl_clamp((int32_t)floor(celsius * KELVIN + 0.5) + FREEZING, 0, HOTTEST);
}

int32_t tl_heat_hiding(const Tables *tables, int row, int32_t hidden) {
    int64_t inverse = tables->thermal[row].words[THERMAL_INVERSE_CAPACITY];
    int32_t heat = (int32_t)((int64_t)hidden * 65536 / inverse) - 2;
    while (tl_hidden_temperature(tables, row, heat) < hidden) {
        heat++;
    }
    return heat;
}

int32_t tl_heat_at(const Tables *tables, int row, int32_t temperature) {
    const int16_t *words = tables->thermal[row].words;
    int32_t hidden = temperature;
    if (temperature > words[THERMAL_HOT_END] - words[THERMAL_HOT_SPAN]) {
        hidden += words[THERMAL_HOT_SPAN];
    } else if (temperature < words[THERMAL_COLD_END] + words[THERMAL_COLD_SPAN]) {
        hidden -= words[THERMAL_COLD_SPAN];
    }
    return tl_heat_hiding(tables, row, tl_min(hidden, (HOTTEST + temperature) / 2 - 1));
}

int32_t tl_heat_in_range(const Tables *tables, int row, int64_t heat) {
    int64_t hidden = heat * tables->thermal[row].words[THERMAL_INVERSE_CAPACITY] / 65536;
    if (hidden > LEAST_HIDDEN + KELVIN && hidden < HOTTEST - KELVIN) {
        return (int32_t)heat;
    }
    int64_t least = tl_heat_hiding(tables, row, LEAST_HIDDEN);
    int64_t most = tl_heat_hiding(tables, row, HOTTEST - 2);
    return (int32_t)(heat < least ? least : heat > most ? most : heat);
}

/* A row's change one way: 1 is when hot, and -1 when cold. */
static PhaseChange change_of(const Tables *tables, const Pack *pack, int row, int way) {
    const Kind *kind = &tables->kinds[row];
    const Material *shown = &pack->materials[kind->shown];
    if (way > 0 || kind->origin == TALUS_EMPTY) {
        return way > 0 ? shown->when_hot : shown->when_cold;
    }
    /* A melt sets where its origin melts, or else where the first thing that leads to it does. */
    const PhaseChange *melting = &pack->materials[kind->origin].when_hot;
    for (int i = 0; !melting->given || melting->become != kind->shown; i++) {
        melting = pack->materials[i].when_hot.sets_as == kind->origin ? &pack->materials[i].when_hot
                                                                      : melting;
    }
    double at = shown->when_hot.given ? fmin(melting->at, shown->when_hot.at) : melting->at;
    return (PhaseChange){.given = true, .at = at, .become = kind->origin};
}

static void add_melts(Tables *tables, const Pack *pack) {
    for (int index = 0; index < pack->material_count; index++) {
        const PhaseChange *change = &pack->materials[index].when_hot;
        if (change->given && change->sets_as != TALUS_EMPTY &&
            !tables->kinds[change->become].clones &&
            tl_origin_row(tables, change->become, change->sets_as) == TALUS_NO_MATERIAL) {
            int row = tl_derive_row(tables, change->become);
            tables->kinds[row].origin = row ? change->sets_as : TALUS_EMPTY;
        }
    }
}

static Phase phase_of(const Tables *tables, const PhaseChange *change, int way) {
    if (!change->given) {
        return (Phase){.temperature = way > 0 ? HOTTEST : 0, .heat = way * NEVER};
    }
    int melt = tl_origin_row(tables, change->become, change->sets_as);
    return (Phase){
        .temperature = tl_from_celsius(change->at),
        .become = melt == TALUS_NO_MATERIAL ? change->become : melt,
        .releases = change->releases,
        .exact = change->become != TALUS_EMPTY && change->releases == TALUS_EMPTY,
    };
}

/* The heat that a cell takes in, or gives out, between reaching a change and being the product at
 * that same temperature. */
static int64_t implied_latent_heat(const Tables *tables, int row, const Phase *phase) {
    return tl_heat_hiding(tables, phase->become, phase->temperature) +
           tables->kinds[phase->become].latent - tl_heat_hiding(tables, row, phase->temperature) -
           tables->kinds[row].latent;
}

/* Joins the families of the two ends of each change, those with a stated latent heat first. */
static void join_families(Tables *tables, const Pack *pack, int16_t *families, bool stated) {
    FOR_EACH_ROW(row, tables) {
        for (int way = 1; way >= -1; way -= 2) {
            PhaseChange change = change_of(tables, pack, row, way);
            Phase phase = phase_of(tables, &change, way);
            int joined = families[phase.become];
            if (!phase.exact || (change.latent_heat > 0) != stated || joined == families[row]) {
                continue;
            }
            int64_t shift = way * (int64_t)(change.latent_heat * HEAT_PER_DEGREE) -
                            implied_latent_heat(tables, row, &phase);
            FOR_EACH_ROW(member, tables) {
                if (families[member] == joined) {
                    families[member] = families[row];
                    tables->kinds[member].latent += shift;
                }
            }
        }
    }
}

/* So that no cell's energy is negative. */
static void start_from_zero(Tables *tables, const int16_t *families) {
    int64_t least[MATERIAL_ROWS] = {0};
    FOR_EACH_ROW(row, tables) {
        int64_t latent = tables->kinds[row].latent;
        least[families[row]] = latent < least[families[row]] ? latent : least[families[row]];
    }
    FOR_EACH_ROW(row, tables) {
        tables->kinds[row].latent -= least[families[row]];
    }
}

static Phase compile_phase(Tables *tables, const Pack *pack, int row, int way) {
    PhaseChange change = change_of(tables, pack, row, way);
    Phase phase = phase_of(tables, &change, way);
    int16_t *words = tables->thermal[row].words;
    int64_t latent_heat = phase.exact ? way * implied_latent_heat(tables, row, &phase)
                                      : (int64_t)(change.latent_heat * HEAT_PER_DEGREE);
    int64_t span = change.given ? (latent_heat * words[THERMAL_INVERSE_CAPACITY] + 65535) >> 16 : 0;
    int64_t room = way > 0 ? HOTTEST - 4 * OVERSHOOT - phase.temperature : -LEAST_HIDDEN - KELVIN;
    span = span > room ? room : span;
    span = span < 0 ? 0 : span;
    int32_t end = phase.temperature + way * (int32_t)span;
    words[way > 0 ? THERMAL_HOT_END : THERMAL_COLD_END] = (int16_t)end;
    words[way > 0 ? THERMAL_HOT_SPAN : THERMAL_COLD_SPAN] = (int16_t)span;
    if (change.given) {
        phase.heat = tl_heat_hiding(tables, row, end + way * OVERSHOOT);
    }
    return phase;
}

void tl_compile_phases(Tables *tables, const Pack *pack) {
    add_melts(tables, pack);
    int16_t families[MATERIAL_ROWS];
    for (int row = 0; row < MATERIAL_ROWS; row++) {
        families[row] = (int16_t)row;
    }
    join_families(tables, pack, families, true);
    join_families(tables, pack, families, false);
    start_from_zero(tables, families);
    FOR_EACH_ROW(row, tables) {
        tables->kinds[row].hot = compile_phase(tables, pack, row, 1);
        tables->kinds[row].cold = compile_phase(tables, pack, row, -1);
    }
}

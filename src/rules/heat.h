/* Conduction, convection and cooling. Heat is an integer of 24 bits held in two words, and what one
 * cell loses the other gains. Temperature is worked out from it and never stored.
 *
 * Heat over capacity is the *hidden* temperature. At a phase change the real one stands still while
 * that runs on through a plateau, whose span is the latent heat; at its end the cell changes. */
#ifndef TALUS_RULES_HEAT_H
#define TALUS_RULES_HEAT_H

#include "rules/dice.h"
#include "rules/row.h"
#include "rules/words.h"

#define HEAT_DEAD_BAND 1 /* neighbours this close in temperature trade nothing, and can sleep */
#define CONVECTION_DEAD_BAND KELVIN
#define GLOWING (FREEZING + 500 * KELVIN) /* above this, all matter radiates */

RECORD(Warm) {
    lane heat;
    lane fine;
    lane temperature;
    mask on_plateau;
    mask is_air;
    mask changed; /* or could have, whatever the dice said */

    lane inverse_capacity;
    lane conductance;
    lane cooling;
    lane convection;
    lane hot_end;
    lane hot_span;
    lane cold_end;
    lane cold_span;
};

RECORD(WarmPair) {
    Warm a;
    Warm b;
};

/* Air that is within `band` of the ambient temperature takes on exactly this heat. */
RECORD(Ambient) {
    lane heat;
    lane fine;
    lane band;
};

/* From a cell's words and its thermal row. It has no temperature yet. */
RULE Warm warm_of(lane heat, lane fine, lane material, const lane row[ROW_WORDS]) {
    Warm cell;
    cell.heat = heat;
    cell.fine = fine;
    cell.temperature = each(0);
    cell.on_plateau = nowhere();
    cell.is_air = equal(material, each(MATERIAL_AIR));
    cell.changed = nowhere();
    cell.inverse_capacity = row[THERMAL_INVERSE_CAPACITY];
    cell.conductance = row[THERMAL_CONDUCTANCE];
    cell.cooling = row[THERMAL_COOLING];
    cell.convection = row[THERMAL_CONVECTION];
    cell.hot_end = row[THERMAL_HOT_END];
    cell.hot_span = row[THERMAL_HOT_SPAN];
    cell.cold_end = row[THERMAL_COLD_END];
    cell.cold_span = row[THERMAL_COLD_SPAN];
    return cell;
}

/* Bits 8 to 15 of a product. */
RULE lane middle_byte(lane a, lane b) {
    return (wrap(a * b) >> 8) & each(0xff);
}

RULE Warm take_temperature(Warm cell) {
    lane coarse = wrap(mul_high(cell.heat, cell.inverse_capacity) * each(256)) |
                  middle_byte(cell.heat, cell.inverse_capacity);
    lane hidden = wrap(coarse + mul_high(cell.fine, cell.inverse_capacity));
    lane low = min(hidden, cell.cold_end) + cell.cold_span;
    lane high = max(hidden, cell.hot_end) - cell.hot_span;
    /* The real temperature catches up by HOTTEST, so that the hidden one can never overflow. */
    lane positive = max(hidden, each(0));
    lane least = max(positive - (each(HOTTEST) - positive), each(0));
    cell.temperature = max(min(max(hidden, low), high), least);
    cell.on_plateau = differs(hidden, cell.temperature);
    return cell;
}

RULE Warm add_heat(Warm cell, lane heat, lane fine) {
    cell.fine += fine;
    cell.heat = wrap(cell.heat + heat + (cell.fine >> HEAT_FINE_BITS));
    cell.fine &= each(HEAT_FINE_MASK);
    cell.changed |= differs(heat | fine, each(0));
    return take_temperature(cell);
}

RULE WarmPair conduct(Warm a, Warm b) {
    lane slope = a.temperature - b.temperature;
    lane size = magnitude(slope);
    lane conductance = only(greater(size, each(HEAT_DEAD_BAND)), min(a.conductance, b.conductance));
    lane heat = towards(slope, mul_high(size, conductance));
    lane fine = towards(slope, middle_byte(size, conductance));
    WarmPair pair;
    pair.a = add_heat(a, -heat, -fine);
    pair.b = add_heat(b, heat, fine);
    return pair;
}

RULE Warm take_heat_of(Warm cell, Warm other, mask where) {
    cell.heat = choose(where, other.heat, cell.heat);
    cell.fine = choose(where, other.fine, cell.fine);
    cell.temperature = choose(where, other.temperature, cell.temperature);
    return cell;
}

/* Whether `lead`, a's temperature over b's, points the same way as `direction`, from a to b. */
RULE mask leads(lane lead, lane direction) {
    return differs(direction, each(0)) &
           greater(towards(direction, lead), each(CONVECTION_DEAD_BAND));
}

/* Two cells of one fluid change places, which only their heat shows: the warmer goes against
 * `pull`, and in air the one further from the ambient temperature goes with `wind`. */
RULE WarmPair convect(WarmPair pair, lane pull, lane wind, lane dice) {
    Warm a = pair.a;
    Warm b = pair.b;
    mask alike = equal(a.convection, b.convection) & differs(a.convection, each(0)) &
                 ~a.on_plateau & ~b.on_plateau;
    lane oddness =
        magnitude(a.temperature - each(AMBIENT)) - magnitude(b.temperature - each(AMBIENT));
    mask blown = alike & a.is_air & leads(oddness, wind);
    mask swap = (alike & leads(a.temperature - b.temperature, -pull)) |
                (blown & passes(dice, magnitude(wind) << 2));
    pair.a = take_heat_of(a, b, swap);
    pair.b = take_heat_of(b, a, swap);
    pair.a.changed |= swap | blown;
    return pair;
}

/* The one place where heat is made or lost: air, and matter `exposed` to it, face the open sky. */
RULE Warm lose_to_ambient(Warm cell, mask exposed, Ambient ambient) {
    lane slope = each(AMBIENT) - cell.temperature;
    lane size = magnitude(slope);
    mask close = ~greater(size, ambient.band);
    lane glow = mul_high(max(cell.temperature - each(GLOWING), each(0)), cell.conductance) >> 4;
    lane cooling = only(exposed & ~close, max(cell.cooling, glow));
    /* Air always loses something, so that it reaches the band. */
    lane fine = max(middle_byte(size, cooling), only(cell.is_air & ~close, each(1)));
    cell = add_heat(cell, towards(slope, mul_high(size, cooling)), towards(slope, fine));

    mask resets = cell.is_air & close;
    cell.changed |= resets & (differs(cell.heat, ambient.heat) | differs(cell.fine, ambient.fine));
    cell.heat = choose(resets, ambient.heat, cell.heat);
    cell.fine = choose(resets, ambient.fine, cell.fine);
    return cell;
}

/* A block of cells that are all like this has nothing to do. */
RULE mask is_ambient(Warm cell, Ambient ambient) {
    mask inert = equal(cell.conductance | cell.cooling | cell.convection, each(0));
    mask as_new = equal(cell.heat, ambient.heat) & equal(cell.fine, ambient.fine);
    return (cell.is_air & as_new) |
           (~cell.is_air & (inert | equal(cell.temperature, each(AMBIENT))));
}

#endif

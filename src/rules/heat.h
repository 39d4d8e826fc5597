/* Conduction. Heat is an integer of 24 bits held in two words, and what one cell loses the other
 * gains. Temperature is worked out from it and never stored. */
#ifndef TALUS_RULES_HEAT_H
#define TALUS_RULES_HEAT_H

#include "rules/lanes.h"
#include "rules/row.h"
#include "rules/words.h"

#define HEAT_DEAD_BAND 1 /* neighbours this close in temperature trade nothing, and can sleep */

RECORD(Warm) {
    lane heat;
    lane fine;
    lane temperature;
    lane inverse_capacity;
    lane conductance;
    lane cooling;
    mask is_air;
    mask changed;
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

/* Bits 8 to 15 of a product. */
RULE lane middle_byte(lane a, lane b) {
    return (wrap(a * b) >> 8) & each(0xff);
}

RULE lane temperature_of(Warm cell) {
    lane coarse = wrap(mul_high(cell.heat, cell.inverse_capacity) << 8) |
                  middle_byte(cell.heat, cell.inverse_capacity);
    return wrap(coarse + mul_high(cell.fine, cell.inverse_capacity));
}

RULE Warm add_heat(Warm cell, lane heat, lane fine) {
    cell.fine += fine;
    cell.heat = wrap(cell.heat + heat + (cell.fine >> HEAT_FINE_BITS));
    cell.fine &= each(HEAT_FINE_MASK);
    cell.temperature = temperature_of(cell);
    cell.changed |= differs(heat | fine, each(0));
    return cell;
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

/* The one place where conduction makes or loses heat: the open sky. */
RULE Warm lose_to_ambient(Warm cell, Ambient ambient) {
    lane slope = each(AMBIENT) - cell.temperature;
    lane size = magnitude(slope);
    mask close = ~greater(size, ambient.band);
    lane cooling = only(~close, cell.cooling);
    cell = add_heat(cell, towards(slope, mul_high(size, cooling)),
                    towards(slope, middle_byte(size, cooling)));

    mask resets = cell.is_air & close;
    cell.changed |= resets & (differs(cell.heat, ambient.heat) | differs(cell.fine, ambient.fine));
    cell.heat = choose(resets, ambient.heat, cell.heat);
    cell.fine = choose(resets, ambient.fine, cell.fine);
    return cell;
}

#endif

/* Once a frame, the survey applies drag to each cell, and says what kind of cell it is. A site's
 * blocks are single cells here. */
#ifndef TALUS_RULES_BLOCKS_SURVEY_H
#define TALUS_RULES_BLOCKS_SURVEY_H

#include "rules/blocks/block.h"
#include "rules/drag.h"
#include "rules/motion.h"
#include "rules/row.h"

/* A brick with a lifetime running is looked at this often, in frames, until one is about to end. */
enum { LIFETIME_HORIZON = 16 };

/* Air this much above the ambient temperature lifts the air around it. */
enum { WARM_AIR = AMBIENT + 30 * KELVIN };

/* Under radial gravity, matter would orbit the centre for a long time with any less. */
enum { LEAST_RADIAL_DRAG = 6 };

/* The first two lines are as in a brick's Survey (world/grid.h). */
RECORD(Finding) {
    mask calm, fluid, gas, immobile, flagged, flying, warm, pressing;
    lane shown, is, wants;
    mask timed, ending, dragged;
};

RULE mask is_mixed_pair(lane even_traits, lane odd_traits) {
    Mover even = unpack_mover(even_traits, each(0), each(0), true, 2);
    Mover odd = unpack_mover(odd_traits, each(0), each(0), true, 2);
    return is_heavy(even) & is_heavy(odd) & differs(weight(even), weight(odd));
}

RULE Mover apply_drag(const Terms *terms, Site site, Mover cell, const Rows *rows, Finding *found) {
    lane drag = only(has(cell.traits, TRAIT_WEIGHT), rows->words[SURVEY_DRAG]);
    if (terms->radial) {
        drag = max(drag, only(is_heavy(cell), each(LEAST_RADIAL_DRAG)));
    }
    found->dragged = nowhere();
    if (!somewhere(greater(drag, each(0)))) {
        return cell;
    }
    lane lift = rows->words[SURVEY_LIFT];
    Vector wind = site_wind(site);
    bool has_gravity = terms->falls || terms->radial;
    Mover drift = drift_in_still_air(cell, terms->falls);
    if (somewhere(differs(lift | wind.x | wind.y | wind.z, each(0)))) {
        drift =
            drift_of(cell, lift, site_gravity(terms, site).pull, wind, has_gravity, terms->falls);
    }
    found->dragged = is_dragged(cell, drift, drag);
    if (somewhere(found->dragged)) {
        cell = drag_towards(cell, drift, drag, site_roll(site, terms->salt), terms->dimensions);
        site_store(site, 0, PLANE_RISE, cell.up);
        site_store(site, 0, PLANE_DRIFT, packed_drift(cell, true));
    }
    return cell;
}

/* The cells that may change by themselves, and what stirs the air. */
RULE void find_state(const Terms *terms, Site site, lane material, const Rows *rows,
                     Finding *found) {
    lane heat = site_load(site, 0, PLANE_HEAT);
    found->flagged =
        ~greater(rows->words[SURVEY_HOT], heat) | ~greater(heat, rows->words[SURVEY_COLD]);
    found->timed = has(rows->words[SURVEY_FLAGS], FLAG_TIMED);
    found->ending = nowhere();
    if (somewhere(found->timed)) {
        lane deadline = site_load(site, 0, PLANE_LIFE);
        lane frames_left = wrap(deadline - each(terms->frame));
        found->timed &= differs(deadline, each(0));
        found->ending = found->timed & ~has(frames_left, -LIFETIME_HORIZON);
        found->flagged |= found->timed & equal(frames_left, each(0));
    }
    int warm_heat = terms->air_heat * WARM_AIR / AMBIENT;
    found->warm =
        equal(material, each(MATERIAL_AIR)) & greater(heat, each(warm_heat >> HEAT_FINE_BITS));

    lane pressure = site_load(site, 0, PLANE_PRESSURE);
    found->pressing = has(pressure, PRESSURE_HELD) | has(rows->words[SURVEY_FLAGS], FLAG_EXPANDS);
    found->is =
        rows->words[SURVEY_IS] |
        only(~greater(each(terms->least_strain), magnitude(pressure)), each(CLASS_PRESSURE));
}

RULE Finding survey_site(const Terms *terms, Site site) {
    lane material = site_load(site, 0, PLANE_MATTER) & each(MATTER_MATERIAL);
    Rows rows = look_up(site, TABLE_SURVEY, material);
    Mover cell = unpack_mover(site_load(site, 0, PLANE_TRAITS), site_load(site, 0, PLANE_RISE),
                              site_load(site, 0, PLANE_DRIFT), true, 3);
    Finding found;
    cell = apply_drag(terms, site, cell, &rows, &found);
    find_state(terms, site, material, &rows, &found);

    lane speed =
        terms->radial ? longest(vector_of(cell.side, cell.up, cell.across)) : magnitude(cell.up);
    found.calm =
        is_liquid(cell) & greater(each(SPEED_CALM), speed) & differs(cell.up, each(SINKING));
    found.fluid = is_fluid(cell);
    found.gas = is_gas(cell);
    found.immobile = equal(cell.traits, each(0));
    found.flying = greater(flight_exponent(cell.traits), each(0));
    found.shown = rows.words[SURVEY_SHOWN];
    found.wants = rows.words[SURVEY_WANTS];
    return found;
}

#endif

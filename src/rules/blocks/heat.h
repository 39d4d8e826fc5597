/* A frame of rules/heat.h, on a block that is 2x2 or 2x2x2. */
#ifndef TALUS_RULES_BLOCKS_HEAT_H
#define TALUS_RULES_BLOCKS_HEAT_H

#include "rules/blocks/block.h"
#include "rules/heat.h"

RULE Warm load_warm(Site site, int corner) {
    lane material = site_load(site, corner, PLANE_MATTER) & each(MATTER_MATERIAL);
    Rows rows = look_up(site, TABLE_THERMAL, material);
    return take_temperature(warm_of(site_load(site, corner, PLANE_HEAT),
                                    site_load(site, corner, PLANE_HEAT_FINE), material,
                                    rows.words));
}

RULE Ambient ambient_of(const Terms *terms) {
    Ambient ambient;
    ambient.heat = each(terms->air_heat >> HEAT_FINE_BITS);
    ambient.fine = each(terms->air_heat & HEAT_FINE_MASK);
    ambient.band = each(terms->ambient_heat ? KELVIN : HOTTEST);
    return ambient;
}

RULE void share_heat(const Terms *terms, Site site, INOUT Warm cells[CORNERS], int dimensions) {
    Gravity gravity = site_gravity(terms, site);
    Vector wind = site_wind(site);
    lane dice = site_roll(site, terms->salt);
    UNROLLED for (int axis = 0; axis < dimensions; axis++) {
        lane pull = pull_if_down(gravity, axis);
        bool flows = somewhere(differs(pull | along(wind, axis), each(0)));
        UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
            if ((corner & 1 << axis) != 0) {
                continue;
            }
            WarmPair pair = conduct(cells[corner], cells[corner | 1 << axis]);
            dice = die(dice, 0x2f8d);
            if (flows) {
                pair = convect(pair, pull, along(wind, axis), dice);
            }
            cells[corner] = pair.a;
            cells[corner | 1 << axis] = pair.b;
        }
    }
}

RULE mask conduct_block(const Terms *terms, Site site, int dimensions) {
    int corners = 1 << dimensions;
    Ambient ambient = ambient_of(terms);
    Warm cells[CORNERS];
    mask exposed = nowhere();
    mask uneven = nowhere();
    UNROLLED for (int corner = 0; corner < corners; corner++) {
        cells[corner] = load_warm(site, corner);
        exposed |= cells[corner].is_air;
        uneven |= ~is_ambient(cells[corner], ambient);
    }
    if (!somewhere(uneven)) {
        return nowhere();
    }
    share_heat(terms, site, cells, dimensions);
    mask changed = nowhere();
    UNROLLED for (int corner = 0; corner < corners; corner++) {
        cells[corner] = lose_to_ambient(cells[corner], exposed, ambient);
        changed |= cells[corner].changed;
        site_store(site, corner, PLANE_HEAT, cells[corner].heat);
        site_store(site, corner, PLANE_HEAT_FINE, cells[corner].fine);
    }
    return changed;
}

#endif

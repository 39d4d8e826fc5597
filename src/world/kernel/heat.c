/* Runs rules/heat.h over a job's blocks, which are 2x2 or 2x2x2. */
#include "rules/heat.h"
#include "world/kernel/surroundings.h"

RULE Warm load_warm(const Tables *tables, Site site, int corner) {
    lane material = site_load(site, corner, PLANE_MATTER) & each(MATTER_MATERIAL);
    Rows rows = look_up(tables->thermal, material);
    Warm cell = {
        .heat = site_load(site, corner, PLANE_HEAT),
        .fine = site_load(site, corner, PLANE_HEAT_FINE),
        .is_air = equal(material, each(TALUS_EMPTY)),
        .inverse_capacity = rows.words[THERMAL_INVERSE_CAPACITY],
        .conductance = rows.words[THERMAL_CONDUCTANCE],
        .cooling = rows.words[THERMAL_COOLING],
        .convection = rows.words[THERMAL_CONVECTION],
        .hot_end = rows.words[THERMAL_HOT_END],
        .hot_span = rows.words[THERMAL_HOT_SPAN],
        .cold_end = rows.words[THERMAL_COLD_END],
        .cold_span = rows.words[THERMAL_COLD_SPAN],
    };
    return take_temperature(cell);
}

RULE Ambient ambient_of(const talus_world *world) {
    int32_t heat = world->tables->kinds[TALUS_EMPTY].heat;
    bool held = world->modes[TALUS_MODE_AMBIENT_HEAT] == TALUS_AMBIENT_HEAT_OFF;
    return (Ambient){each(heat >> HEAT_FINE_BITS), each(heat & HEAT_FINE_MASK),
                     each(held ? HOTTEST : KELVIN)};
}

RULE void share_heat(const Pass *pass, Site site, Warm *cells, int dimensions) {
    Gravity gravity = site_gravity(pass, site);
    Vector wind = site_wind(site);
    lane dice = site_roll(site, pass->salt);
    UNROLLED for (int axis = 0; axis < dimensions; axis++) {
        lane pull = pull_if_down(gravity, axis);
        bool flows = somewhere(differs(pull | along(wind, axis), each(0)));
        UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
            if (corner & 1 << axis) {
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

RULE mask conduct_block(const Pass *pass, Site site, int dimensions) {
    const int corners = 1 << dimensions;
    Ambient ambient = ambient_of(pass->world);
    Warm cells[CORNERS];
    mask exposed = nowhere();
    mask uneven = nowhere();
    UNROLLED for (int corner = 0; corner < corners; corner++) {
        cells[corner] = load_warm(pass->world->tables, site, corner);
        exposed |= cells[corner].is_air;
        uneven |= ~is_ambient(cells[corner], ambient);
    }
    if (!somewhere(uneven)) {
        return nowhere();
    }
    share_heat(pass, site, cells, dimensions);
    mask changed = nowhere();
    UNROLLED for (int corner = 0; corner < corners; corner++) {
        cells[corner] = lose_to_ambient(cells[corner], exposed, ambient);
        changed |= cells[corner].changed;
        site_store(site, corner, PLANE_HEAT, cells[corner].heat);
        site_store(site, corner, PLANE_HEAT_FINE, cells[corner].fine);
    }
    return changed;
}

RULE mask conduct_in_2d(const Pass *pass, Site site) {
    return conduct_block(pass, site, 2);
}

RULE mask conduct_in_3d(const Pass *pass, Site site) {
    return conduct_block(pass, site, 3);
}

KERNEL(heat) {
    const Pass *pass = context;
    const unsigned planes = 1U << PLANE_MATTER | 1U << PLANE_HEAT | 1U << PLANE_HEAT_FINE;
    if (pass->world->grid.dimensions == 3) {
        walk(pass, &pass->jobs[index], conduct_in_3d, ALONG_X | ALONG_Y | ALONG_Z, planes);
    } else {
        walk(pass, &pass->jobs[index], conduct_in_2d, ALONG_X | ALONG_Y, planes);
    }
}

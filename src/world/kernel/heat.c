/* Runs rules/heat.h over a job's blocks, which are 2x2 or 2x2x2. */
#include "rules/heat.h"
#include "world/kernel/site.h"

RULE Warm load_warm(const Tables *tables, Site site, int corner) {
    lane material = site_load(site, corner, PLANE_MATTER) & each(MATTER_MATERIAL);
    Rows rows = look_up(tables->thermal, material);
    Warm cell;
    cell.heat = site_load(site, corner, PLANE_HEAT);
    cell.fine = site_load(site, corner, PLANE_HEAT_FINE);
    cell.inverse_capacity = rows.words[THERMAL_INVERSE_CAPACITY];
    cell.conductance = rows.words[THERMAL_CONDUCTANCE];
    cell.cooling = rows.words[THERMAL_COOLING];
    cell.is_air = equal(material, each(TALUS_EMPTY));
    cell.changed = nowhere();
    cell.temperature = temperature_of(cell);
    return cell;
}

RULE Ambient ambient_of(const talus_world *world) {
    int32_t heat = world->tables->kinds[TALUS_EMPTY].heat;
    bool held = world->modes[TALUS_MODE_AMBIENT_HEAT] == TALUS_AMBIENT_HEAT_OFF;
    return (Ambient){each(heat >> HEAT_FINE_BITS), each(heat & HEAT_FINE_MASK),
                     each(held ? HOTTEST : KELVIN)};
}

RULE mask conduct_block(const Pass *pass, Site site, int dimensions) {
    const int corners = 1 << dimensions;
    Warm cells[CORNERS];
    UNROLLED for (int corner = 0; corner < corners; corner++) {
        cells[corner] = load_warm(pass->world->tables, site, corner);
    }
    UNROLLED for (int axis = 0; axis < dimensions; axis++) {
        UNROLLED for (int corner = 0; corner < corners; corner++) {
            if (!(corner & 1 << axis)) {
                WarmPair pair = conduct(cells[corner], cells[corner | 1 << axis]);
                cells[corner] = pair.a;
                cells[corner | 1 << axis] = pair.b;
            }
        }
    }
    Ambient ambient = ambient_of(pass->world);
    mask changed = nowhere();
    UNROLLED for (int corner = 0; corner < corners; corner++) {
        cells[corner] = lose_to_ambient(cells[corner], ambient);
        changed |= cells[corner].changed;
    }
    if (somewhere(changed)) {
        UNROLLED for (int corner = 0; corner < corners; corner++) {
            site_store(site, corner, PLANE_HEAT, cells[corner].heat);
            site_store(site, corner, PLANE_HEAT_FINE, cells[corner].fine);
        }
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

/* Runs rules/shock.h over a job's blocks, which are 2x2 or 2x2x2. */
#include "rules/shock.h"
#include "world/kernel/site.h"

/* Out of line, because few cells of a block need it. Says which cells felt a push. */
static mask throw_corner(const Pass *pass, Site site, int corner, const Vector *push) {
    lane matter = site_load(site, corner, PLANE_MATTER);
    lane material = matter & each(MATTER_MATERIAL);
    mask pushed = differs(push->x | push->y | push->z, each(0)) & differs(material, each(0));
    if (!somewhere(pushed)) {
        return nowhere();
    }
    Rows rows = look_up(pass->world->tables->shock, material);
    Thrown cell = {
        site_load(site, corner, PLANE_TRAITS),
        unpack_velocity(site_load(site, corner, PLANE_RISE), site_load(site, corner, PLANE_DRIFT))};
    cell = hurl(cell, bend(*push, matter, pass->world->grid.dimensions),
                rows.words[SHOCK_LIGHTNESS], rows.words[SHOCK_TRAITS]);
    site_store(site, corner, PLANE_TRAITS, cell.traits);
    site_store(site, corner, PLANE_RISE, cell.velocity.y);
    site_store(site, corner, PLANE_DRIFT, drift_word(cell.velocity.x, cell.velocity.z));
    return pushed;
}

RULE mask throw_block(const Pass *pass, Site site, const Pressed *cells, int dimensions) {
    mask pushed = nowhere();
    for (int corner = 0; corner < 1 << dimensions; corner++) {
        lane pushes[AXES] = {each(0), each(0), each(0)};
        UNROLLED for (int axis = 0; axis < dimensions; axis++) {
            pushes[axis] = push_across(cells[corner & ~(1 << axis)], cells[corner | 1 << axis]);
        }
        pushed |= throw_corner(pass, site, corner, &(Vector){pushes[X], pushes[Y], pushes[Z]});
    }
    return pushed;
}

RULE void spread_block(Site site, Pressed *cells, int dimensions) {
    UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
        cells[corner] = begin_spreading(cells[corner]);
    }
    UNROLLED for (int axis = 0; axis < dimensions; axis++) {
        UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
            if (!(corner & 1 << axis)) {
                PressedPair pair = spread(cells[corner], cells[corner | 1 << axis]);
                cells[corner] = pair.a;
                cells[corner | 1 << axis] = pair.b;
            }
        }
    }
    UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
        site_store(site, corner, PLANE_PRESSURE, cells[corner].word);
    }
}

RULE mask shock_block(const Pass *pass, Site site, int dimensions) {
    Pressed cells[CORNERS];
    mask loose = nowhere();
    UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
        cells[corner].word = site_load(site, corner, PLANE_PRESSURE);
        loose |= differs(cells[corner].word, each(0)) & ~is_held(cells[corner].word);
    }
    if (!somewhere(loose)) {
        return nowhere();
    }
    UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
        cells[corner].open = differs(site_load(site, corner, PLANE_TRAITS), each(0));
    }
    mask pushed =
        tl_air_moves(pass->world) ? throw_block(pass, site, cells, dimensions) : nowhere();
    if (!tl_pressure_changes(pass->world)) {
        return pushed;
    }
    spread_block(site, cells, dimensions);
    return loose;
}

RULE mask shock_in_2d(const Pass *pass, Site site) {
    return shock_block(pass, site, 2);
}

RULE mask shock_in_3d(const Pass *pass, Site site) {
    return shock_block(pass, site, 3);
}

KERNEL(shock) {
    const Pass *pass = context;
    const unsigned planes = 1U << PLANE_PRESSURE;
    if (pass->world->grid.dimensions == 3) {
        walk(pass, &pass->jobs[index], shock_in_3d, ALONG_X | ALONG_Y | ALONG_Z, planes);
    } else {
        walk(pass, &pass->jobs[index], shock_in_2d, ALONG_X | ALONG_Y, planes);
    }
}

/* A step of rules/shock.h, on a block that is 2x2 or 2x2x2. */
#ifndef TALUS_RULES_BLOCKS_SHOCK_H
#define TALUS_RULES_BLOCKS_SHOCK_H

#include "rules/blocks/block.h"
#include "rules/row.h"
#include "rules/shock.h"

/* Says which cells felt a push. */
RARE_RULE mask throw_corner(const Terms *terms, Site site, int corner, const Vector *push) {
    lane matter = site_load(site, corner, PLANE_MATTER);
    lane material = matter & each(MATTER_MATERIAL);
    mask pushed = differs(push->x | push->y | push->z, each(0)) & differs(material, each(0));
    if (!somewhere(pushed)) {
        return nowhere();
    }
    Rows rows = look_up(site, TABLE_SHOCK, material);
    Thrown cell;
    cell.traits = site_load(site, corner, PLANE_TRAITS);
    cell.velocity =
        unpack_velocity(site_load(site, corner, PLANE_RISE), site_load(site, corner, PLANE_DRIFT));
    cell = hurl(cell, bend(*push, matter, terms->dimensions), rows.words[SHOCK_LIGHTNESS],
                rows.words[SHOCK_TRAITS]);
    site_store(site, corner, PLANE_TRAITS, cell.traits);
    site_store(site, corner, PLANE_RISE, cell.velocity.y);
    site_store(site, corner, PLANE_DRIFT, drift_word(cell.velocity.x, cell.velocity.z));
    return pushed;
}

RULE lane push_along(const Pressed cells[CORNERS], int corner, int axis_bit) {
    return push_across(cells[corner & ~axis_bit], cells[corner | axis_bit]);
}

RULE mask throw_block(const Terms *terms, Site site, const Pressed cells[CORNERS], int dimensions) {
    mask pushed = nowhere();
    for (int corner = 0; corner < 1 << dimensions; corner++) {
        Vector push =
            vector_of(push_along(cells, corner, ALONG_X), push_along(cells, corner, ALONG_Y),
                      dimensions == 3 ? push_along(cells, corner, ALONG_Z) : each(0));
        pushed |= throw_corner(terms, site, corner, &push);
    }
    return pushed;
}

RULE void spread_block(Site site, INOUT Pressed cells[CORNERS], int dimensions) {
    UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
        cells[corner] = begin_spreading(cells[corner]);
    }
    UNROLLED for (int axis = 0; axis < dimensions; axis++) {
        UNROLLED for (int corner = 0; corner < 1 << dimensions; corner++) {
            if ((corner & 1 << axis) == 0) {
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

RULE mask shock_block(const Terms *terms, Site site, int dimensions) {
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
    mask pushed = terms->air_moves ? throw_block(terms, site, cells, dimensions) : nowhere();
    if (!terms->pressure_changes) {
        return pushed;
    }
    spread_block(site, cells, dimensions);
    return loose;
}

#endif

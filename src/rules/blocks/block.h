/* The files here step whole blocks: they load words from a *site*, apply the rules, and store. A
 * site is LANES blocks side by side. Whoever includes these has defined Site, and:
 *
 *   site_load(site, corner, plane), site_store(site, corner, plane, value)
 *   site_x(site)                      of each block's lowest corner, modulo 2^16
 *   site_at(site, axis)               its y or z
 *   site_centre_x(terms, site)        tl_block_offset of each block
 *   site_wind(site)                   at each lowest corner, as a speed
 *   look_up(site, table, material)    a table's Rows
 *
 * A step returns the blocks that it stirred: see world/sleep.h. */
#ifndef TALUS_RULES_BLOCKS_BLOCK_H
#define TALUS_RULES_BLOCKS_BLOCK_H

#include "rules/dice.h"
#include "rules/gravity.h"
#include "rules/terms.h"

RULE Cup site_cup(Site site, uint32_t salt) {
    Cup cup;
    cup.x = site_x(site);
    cup.row = (uint32_t)(site_at(site, Y) & 0xffff) | (uint32_t)(site_at(site, Z)) << 16;
    cup.salt = salt;
    return cup;
}

/* Dice that never change repeat after 64 cells, so that what is at rest stays so when a streamed
 * world shifts it in the grid. */
RULE Cup site_lasting_cup(Site site, uint32_t salt) {
    Cup cup = site_cup(site, salt);
    cup.x = cup.x & each(63);
    cup.row = cup.row & 0x3f003fU;
    return cup;
}

RULE lane site_roll(Site site, uint32_t salt) {
    return roll(site_cup(site, salt));
}

RULE Gravity site_gravity(const Terms *terms, Site site) {
    if (!terms->radial) {
        return even_gravity(terms->falls ? GRAVITY : 0);
    }
    return radial_gravity(vector_of(site_centre_x(terms, site),
                                    each(tl_block_offset(terms, Y, site_at(site, Y))),
                                    each(tl_block_offset(terms, Z, site_at(site, Z)))));
}

#endif

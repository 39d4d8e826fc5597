/* The motion rules hold the three words that decide where a cell goes. Four more travel with it,
 * and are touched only where something swapped. */
#ifndef TALUS_RULES_BLOCKS_CARRY_H
#define TALUS_RULES_BLOCKS_CARRY_H

#include "rules/blocks/block.h"
#include "rules/motion.h"

enum { CARRIED_PLANES = 4 };

RULE int carried_plane(int index) {
    return index == 0   ? PLANE_MATTER
           : index == 1 ? PLANE_HEAT
           : index == 2 ? PLANE_HEAT_FINE
                        : PLANE_LIFE;
}

RULE QuadWord load_quad_word(Site site, int side, int up, int plane) {
    QuadWord word;
    word.low_a = site_load(site, 0, plane);
    word.low_b = site_load(site, side, plane);
    word.high_a = site_load(site, up, plane);
    word.high_b = site_load(site, up | side, plane);
    return word;
}

RULE void store_quad_word(Site site, int side, int up, int plane, QuadWord word) {
    site_store(site, 0, plane, word.low_a);
    site_store(site, side, plane, word.low_b);
    site_store(site, up, plane, word.high_a);
    site_store(site, up | side, plane, word.high_b);
}

#endif

/* The motion rules hold the three words that decide where a cell goes. Four more travel with it,
 * and are touched only where something swapped. */
#ifndef TALUS_WORLD_KERNEL_CARRY_H
#define TALUS_WORLD_KERNEL_CARRY_H

#include "rules/motion.h"
#include "world/kernel/site.h"

static const int carried_planes[] = {PLANE_MATTER, PLANE_HEAT, PLANE_HEAT_FINE, PLANE_LIFE};

RULE QuadWord load_quad_word(Site site, int side, int up, int plane) {
    return (QuadWord){site_load(site, 0, plane), site_load(site, side, plane),
                      site_load(site, up, plane), site_load(site, up | side, plane)};
}

RULE void store_quad_word(Site site, int side, int up, int plane, QuadWord word) {
    site_store(site, 0, plane, word.low_a);
    site_store(site, side, plane, word.low_b);
    site_store(site, up, plane, word.high_a);
    site_store(site, up | side, plane, word.high_b);
}

#endif

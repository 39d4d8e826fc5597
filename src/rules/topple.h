/* A resting cell slips diagonally off its support. It needs the cell beside it free as well as the
 * one below that, so nothing passes through a diagonal wall.
 *
 * Toppling alone would pile everything at 45 degrees. Two things set the real slope. A grain that
 * topples skids on until friction stops it, which flattens a pile. And rough powders hold on at a
 * share of places, fixed by position so that they stay held, which steepens one. */
#ifndef TALUS_RULES_TOPPLE_H
#define TALUS_RULES_TOPPLE_H

#include "rules/fall.h"

#define TOPPLING_ODDS 104
#define SKID_SPEED 40
#define SMOOTH_GRIP 3 /* powders rougher than this hold on */

/* Whether there is room for it to go, which is rare, and cheap to find. */
RULE mask overhangs(Mover cell, Mover beside, Mover hole) {
    return displaces(cell, beside) & displaces(cell, hole) & greater(each(1), cell.up);
}

RULE mask is_propped(Mover cell, Mover under) {
    return ~is_gas(under) & ~sinks_through(cell, under) & ~has_moved(cell) &
           equal(only(is_heavy(under), under.up), each(0));
}

/* Of the cells that would topple, those that do not hold on. */
RULE mask letting_go(Mover cell, mask topples, Cup footing) {
    lane roughness = only(topples & ~is_fluid(cell), grip(cell) - each(SMOOTH_GRIP));
    if (!somewhere(greater(roughness, each(0)))) {
        return topples;
    }
    return topples & ~passes(roll(footing), roughness * each(18));
}

RULE lane toppling_odds(Mover cell) {
    return choose(is_fluid(cell), fluidity(cell), each(TOPPLING_ODDS));
}

/* The cell as it leaves, heading for column b where `to_b` says so. */
RULE Mover tip(Mover cell, mask to_b, bool skids, lane dice, bool first_pass, int dimensions) {
    lane skid = choose(is_fluid(cell), each(4) + (fluidity(cell) >> 1), each(SKID_SPEED));
    skid = skids ? skid : each(0);
    cell.side = choose(to_b, max(cell.side, skid), min(cell.side, -skid));
    cell.up = min(cell.up, -skid);
    if (dimensions == 3) {
        /* Without this, piles would be pyramids along the axes. */
        cell.across += scatter(die(dice, 0x4e6d), skid);
    }
    if (first_pass) {
        cell.traits |= each(TRAIT_MOVED);
    }
    return cell;
}

#endif

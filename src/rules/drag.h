/* Once a frame, the air draws every loose cell's velocity towards a drift of its own: nothing for
 * heavy matter, a steady rise or fall for a gas. The drift is reached exactly, so cells can sleep.
 */
#ifndef TALUS_RULES_DRAG_H
#define TALUS_RULES_DRAG_H

#include "rules/mover.h"

/* Moves `speed` towards `drift` by `drag` 128ths of the gap, rounded by a die. */
RULE lane ease(lane speed, lane drift, lane drag, lane thrown) {
    lane gap = drift - speed;
    lane rounding = (thrown >> 9) + each(64);
    return speed + towards(gap, (magnitude(gap) * drag + rounding) >> 7);
}

/* Under gravity, the marks SINKING and UNTRIED are not speeds, and drag leaves them alone. */
RULE Mover drift_of(Mover cell, lane lift, bool has_gravity) {
    Mover drift;
    drift.traits = cell.traits;
    drift.up = choose(is_heavy(cell), max(each(UNTRIED), min(cell.up, each(0))), lift);
    drift.up = has_gravity ? drift.up : each(0);
    drift.side = each(0);
    drift.across = each(0);
    return drift;
}

RULE mask is_dragged(Mover cell, Mover drift, lane drag) {
    lane gaps = (cell.up ^ drift.up) | (cell.side ^ drift.side) | (cell.across ^ drift.across);
    return greater(drag, each(0)) & differs(gaps, each(0));
}

RULE Mover drag_towards(Mover cell, Mover drift, lane drag, lane dice, int dimensions) {
    cell.up = ease(cell.up, drift.up, drag, dice);
    cell.side = ease(cell.side, drift.side, drag, die(dice, 0x2f8d));
    if (dimensions == 3) {
        cell.across = ease(cell.across, drift.across, drag, die(dice, 0x7a35));
    }
    return cell;
}

#endif

/* Once a frame, the air draws every loose cell's velocity towards a drift of its own: the wind, and
 * for a gas a steady rise or fall as well. The drift is reached exactly, so cells can sleep. */
#ifndef TALUS_RULES_DRAG_H
#define TALUS_RULES_DRAG_H

#include "rules/mover.h"

/* Moves `speed` towards `drift` by `drag` 128ths of the gap, rounded by a die. */
RULE lane ease(lane speed, lane drift, lane drag, lane thrown) {
    lane gap = drift - speed;
    lane rounding = (thrown >> 9) + each(64);
    return speed + towards(gap, (magnitude(gap) * drag + rounding) >> 7);
}

RULE lane drift_along(lane wind, lane lift, lane pull) {
    lane against = -pull * lift;
    return within(wind + towards(against, mul_high(magnitude(against), each(65536 / GRAVITY + 1))),
                  SPEED_LIMIT);
}

/* Under gravity, heavy matter feels the wind only in mid-air. */
RULE mask is_grounded(Mover cell, bool has_gravity) {
    mask grounded =
        is_heavy(cell) & greater(each(1), cell.up) & greater(cell.up, each(UNTRIED - 1));
    return has_gravity ? grounded : nowhere();
}

/* With no wind or lift. The marks SINKING and UNTRIED, which are not speeds, are left alone if
 * gravity is `level`. At the centre of a radial pull there is no floor to clear them. */
RULE Mover drift_in_still_air(Mover cell, bool level) {
    cell.up = only(is_grounded(cell, level), cell.up);
    cell.side = each(0);
    cell.across = each(0);
    return cell;
}

/* The cell's side is x. */
RULE Mover drift_of(Mover cell, lane lift, Vector pull, Vector wind, bool has_gravity, bool level) {
    mask grounded = is_grounded(cell, has_gravity);
    cell.up = choose(level ? grounded : nowhere(), cell.up,
                     drift_along(only(~grounded, wind.y), lift, pull.y));
    cell.side = drift_along(only(~grounded, wind.x), lift, pull.x);
    cell.across = drift_along(only(~grounded, wind.z), lift, pull.z);
    return cell;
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

/* Two cells side by side: thrown matter travels, liquids spread, gases wander. */
#ifndef TALUS_RULES_SLIDE_H
#define TALUS_RULES_SLIDE_H

#include "rules/collide.h"

/* Only one sideways face of a cell is looked at in each step, and a cell that stays must wait two
 * for the same face. Odds of 2v / (1 + v) make up for that; this is within 5% of them. */
RULE lane sliding_odds(lane speed) {
    return min(speed + speed - (speed >> 3), each(40) + ((speed * each(45)) >> 6));
}

/* The speed at which a liquid runs out from under a load. */
RULE lane spreading_speed(Mover cell) {
    return each(4) + (fluidity(cell) >> 1);
}

/* `pressed` says which of the two is a liquid with weight on it. */
RULE Pair slide(Mover a, Mover b, mask a_pressed, mask b_pressed, lane dice) {
    mask a_leads = displaces(a, b);
    mask b_leads = displaces(b, a);
    a.side = choose(a_leads & a_pressed, max(a.side, spreading_speed(a)), a.side);
    b.side = choose(b_leads & b_pressed, min(b.side, -spreading_speed(b)), b.side);

    mask mixes = gases_mix(a, b);
    lane closing = only(is_heavy(a) | mixes, a.side) - only(is_heavy(b) | mixes, b.side);
    lane odds = only(a_leads | b_leads | mixes, sliding_odds(closing));
    odds += only(mixes, max(grip(a), grip(b)) << 3);

    mask collides = ~is_gas(a) & ~is_gas(b) & greater(closing, each(0));
    if (somewhere(collides)) {
        /* Passing through a liquid drags on both; anything else is a full collision. */
        mask wades = a_leads | b_leads;
        lane force = only(collides, choose(wades, closing >> 1, closing));
        Recoil recoil = collide(force, recoil_share(a, b), only(~wades, bounciness(a, b)));
        a.side -= recoil.a;
        b.side += recoil.b;
    }

    Pair pair;
    pair.a = a;
    pair.b = b;
    pair.swap = passes(dice, odds);
    pair.restless = greater(odds, each(0));
    return pair;
}

#endif

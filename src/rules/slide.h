/* Two cells side by side: thrown matter travels or collides, and gases wander. */
#ifndef TALUS_RULES_SLIDE_H
#define TALUS_RULES_SLIDE_H

#include "rules/collide.h"

#define SLIPPING 8 /* the least speed at which a liquid counts as falling past another */

/* Only one sideways face of a cell is looked at in each step, and a cell that stays must wait two
 * for the same face. Odds of 2v / (1 + v) make up for that; this is within 5% of them. */
RULE lane sliding_odds(lane speed) {
    return min(speed + speed - (speed >> 3), each(40) + ((speed * each(45)) >> 6));
}

/* A standing liquid with weight on it bulges into anything lighter than both itself and that
 * weight, and shoulders aside liquid that is falling past. Returns the pair with the speeds that
 * this gives. */
RULE Pair bulge(Mover a, Mover b, Mover over_a, Mover over_b, mask pulled) {
    mask a_stands = pulled & is_heavy(over_a) & is_liquid(a) & equal(a.up, each(0));
    mask b_stands = pulled & is_heavy(over_b) & is_liquid(b) & equal(b.up, each(0));
    mask a_goes_right = a_stands & displaces(a, b) & outweighs(over_a, b);
    mask b_goes_left = b_stands & displaces(b, a) & outweighs(over_b, a);
    mask a_goes_left = b_stands & is_liquid(a) & greater(each(-SLIPPING), a.up);
    mask b_goes_right = a_stands & is_liquid(b) & greater(each(-SLIPPING), b.up);
    if (somewhere(a_goes_right | b_goes_left | a_goes_left | b_goes_right)) {
        lane a_speed = each(1) + (fluidity(a) >> 2);
        lane b_speed = each(1) + (fluidity(b) >> 2);
        a.side = choose(a_goes_right, max(a.side, a_speed), a.side);
        a.side = choose(a_goes_left, min(a.side, -a_speed), a.side);
        b.side = choose(b_goes_right, max(b.side, b_speed), b.side);
        b.side = choose(b_goes_left, min(b.side, -b_speed), b.side);
    }
    Pair pair;
    pair.a = a;
    pair.b = b;
    return pair;
}

/* A rising gas runs sideways along a ceiling, and keeps to the way it has taken. One that speeds up
 * is restless, even if it cannot move. */
RULE Pair creep(Pair pair, Mover over_a, Mover over_b) {
    mask mixes = gases_mix(pair.a, pair.b);
    pair.restless = nowhere();
    if (somewhere(mixes)) {
        mask a_runs = mixes & ~is_fluid(over_a) & greater(pair.a.side, each(-1)) &
                      greater(pair.a.up, pair.a.side);
        mask b_runs = mixes & ~is_fluid(over_b) & greater(each(1), pair.b.side) &
                      greater(pair.b.side, -pair.b.up);
        pair.a.side = choose(a_runs, pair.a.up, pair.a.side);
        pair.b.side = choose(b_runs, -pair.b.up, pair.b.side);
        pair.restless = a_runs | b_runs;
    }
    return pair;
}

RULE Pair slide(Mover a, Mover b, lane dice, bool mixing) {
    mask a_leads = displaces(a, b);
    mask b_leads = displaces(b, a);
    lane closing = only(is_heavy(a), a.side) - only(is_heavy(b), b.side);
    lane odds = only(a_leads | b_leads, sliding_odds(closing));
    if (mixing) {
        odds += only(gases_mix(a, b), sliding_odds(a.side - b.side) + (max(grip(a), grip(b)) << 3));
    }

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

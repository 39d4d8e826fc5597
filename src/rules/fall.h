/* A cell and the one above it: gravity, support, landing, sinking and rising.
 *
 * Every step looks at every such pair once, half of them in each of its two passes. A grain
 * therefore has one chance a step to fall wherever it is, takes it with a probability equal to its
 * speed, and never waits for a block boundary. That is what keeps stripes out of a stream. */
#ifndef TALUS_RULES_FALL_H
#define TALUS_RULES_FALL_H

#include "rules/collide.h"

#define SOFT_CONTACT 20 /* a closing speed up to this is support, not a collision */
#define HARD_LANDING 72 /* above this a landing splashes and rebounds */

/* Heavy b lies on something lighter that can make way for it, or for which it can make way. */
RULE mask sinks_through(Mover b, Mover a) {
    return is_heavy(a) & outweighs(b, a) & (is_fluid(a) | is_fluid(b));
}

/* Settling has no inertia: its odds follow the difference in density and the liquid's thickness. */
RULE lane sinking_odds(Mover b, Mover a) {
    lane thinness = fluidity(choose_mover(is_fluid(a), a, b));
    lane excess = min((weight_bits(b) - weight_bits(a)) >> TRAIT_WEIGHT_SHIFT, each(20));
    return each(1) + (((excess + excess + each(8)) * thinness) >> 7);
}

/* Takes `loss` off a speed without reversing it. */
RULE lane slow_by(lane speed, lane loss) {
    return speed - max(-loss, min(loss, speed));
}

RULE Mover rub_on_ground(Mover cell, mask grounded, int dimensions) {
    lane hold = grip(cell);
    lane loss = only(grounded, choose(is_fluid(cell), hold + each(1), hold * hold + each(3)));
    cell.side = slow_by(cell.side, loss);
    if (dimensions == 3) {
        cell.across = slow_by(cell.across, loss);
    }
    return cell;
}

/* A landing throws a liquid sideways with most of its speed, and a powder with a little. */
RULE Mover splash(Mover cell, lane impact, lane dice, int dimensions) {
    lane reach = choose(is_fluid(cell), (impact * fluidity(cell)) >> 7, impact >> 2);
    cell.side += scatter(die(dice, 0x6f4b), reach);
    if (dimensions == 3) {
        cell.across += scatter(die(dice, 0xb5a3), reach);
    }
    return cell;
}

/* Contact between a and b, where at least one is heavy and neither is gas. */
RULE Pair meet_upright(Pair pair, mask sinking, Pull pull, lane dice, int dimensions) {
    Mover a = pair.a;
    Mover b = pair.b;
    mask touching = ~is_gas(a) & ~is_gas(b);
    lane speed_a = only(is_heavy(a), a.up);
    lane closing = only(touching, speed_a - only(is_heavy(b), b.up));
    mask pulled = greater(pull.down, each(0));
    mask ground = touching & pulled & equal(speed_a, each(0)) & ~sinking & is_heavy(b);

    mask collides = greater(closing, only(pulled & greater(each(1), speed_a), each(SOFT_CONTACT)));
    if (somewhere(collides)) {
        mask hard = greater(closing, each(HARD_LANDING));
        lane rebound = mul_high(die(dice, 0x3c6f) & each(0x7fff), bounciness(a, b) << 2);
        lane bounce = choose(ground, only(hard, min(rebound, each(7))), bounciness(a, b));
        Recoil recoil = collide(only(collides, closing), only(~ground, recoil_share(a, b)), bounce);
        a.up -= recoil.a;
        b.up += recoil.b;
        b = splash(b, only(collides & ground, closing), dice, dimensions);
    }
    pair.a = a;
    pair.b = rub_on_ground(b, ground | sinking, dimensions);
    return pair;
}

/* Gravity speeds b up, but never past what lies under it. So a pile holds no speed at all, while
 * a slab in mid-air falls as one. */
RULE Mover pull_down(Mover b, Mover a, mask sinking, Pull pull, int dimensions) {
    mask pulled = is_heavy(b) & ~has_moved(b) & greater(pull.down, each(0));
    /* A liquid closes over what sinks, and is not held up by it. */
    mask bears = is_heavy(a) & ~(is_fluid(b) & equal(a.up, each(SINKING)));
    lane support = min(only(bears, a.up), only(sinking, each(SINKING)));
    lane fastest = choose(is_gas(a), min(b.up, each(-SPEED_FALLING)), support);
    fastest = choose(sinking, min(fastest, b.up + each(SOFT_CONTACT)), fastest);
    b.up = choose(pulled, max(b.up - pull.down, fastest), b.up);
    b.side += only(pulled & is_gas(a), pull.side);
    if (dimensions == 3) {
        b.across += only(pulled & is_gas(a), pull.across);
    }
    return b;
}

/* a is below b. In the step's first pass, whatever moves is marked so that it does not move again
 * in the second. */
RULE Pair fall(Mover a, Mover b, Pull pull, lane dice, bool first_pass, int dimensions) {
    mask sinking = sinks_through(b, a) & greater(pull.down, each(0));
    Pair pair;
    pair.a = a;
    pair.b = b;
    pair = meet_upright(pair, sinking, pull, dice, dimensions);
    a = pair.a;
    b = pull_down(pair.b, a, sinking, pull, dimensions);

    mask drops = displaces(b, a) & ~has_moved(b);
    mask rises = displaces(a, b) & ~has_moved(a);
    lane closing = only(~is_gas(a), a.up) - only(~is_gas(b), b.up);
    lane odds = only(drops | rises, closing);
    odds = choose(sinking & ~has_moved(b), max(closing, each(0)) + sinking_odds(b, a), odds);
    mask a_leads = rises;
    if (pull.mixing) {
        mask mixes = gases_mix(a, b) & ~has_moved(a) & ~has_moved(b);
        odds = choose(mixes, a.up - b.up + (max(grip(a), grip(b)) << 2), odds);
        a_leads |= mixes & greater(a.up, -b.up);
    }
    pair.swap = passes(dice, odds);
    pair.restless = greater(odds, each(0));

    if (first_pass) {
        a.traits |= only(pair.swap & a_leads, each(TRAIT_MOVED));
        b.traits |= only(pair.swap & ~a_leads, each(TRAIT_MOVED));
        /* It leaves before the pass that would have slowed it. */
        a.up -= only(pair.swap & rises, pull.down);
    }
    pair.a = a;
    pair.b = b;
    return pair;
}

#endif

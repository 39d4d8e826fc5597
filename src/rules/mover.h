/* A cell as the motion rules see it. They work on a block of 2x2 cells in an upright plane. */
#ifndef TALUS_RULES_MOVER_H
#define TALUS_RULES_MOVER_H

#include "rules/dice.h"
#include "rules/vector.h"

RECORD(Mover) {
    lane traits;
    lane up;     /* velocity against gravity */
    lane side;   /* along the block, from column a to column b */
    lane across; /* through the block's plane; always 0 in 2D */
};

/* Two neighbours after a rule has looked at them: a is the lower, or the one in column a. */
RECORD(Pair) {
    Mover a;
    Mover b;
    mask swap;     /* they are to change places */
    mask restless; /* they could have swapped, whatever the dice said */
};

/* What gravity adds to a free cell's velocity in this pass. `down` is never negative. */
RECORD(Pull) {
    lane down;
    lane side;
    lane across;
    bool mixing; /* false only if no gas but air is in hand, which saves some work */
    bool level;  /* it is the same everywhere, so a skid or a bulge can never carry matter uphill */
};

RULE lane weight(Mover cell) {
    return (cell.traits & each(TRAIT_WEIGHT)) >> TRAIT_WEIGHT_SHIFT;
}

/* For comparing, which needs no shift. */
RULE lane weight_bits(Mover cell) {
    return cell.traits & each(TRAIT_WEIGHT);
}

RULE mask outweighs(Mover a, Mover b) {
    return greater(weight_bits(a), weight_bits(b));
}

RULE lane grip(Mover cell) {
    return (cell.traits >> TRAIT_GRIP_SHIFT) & each(TRAIT_LEVELS - 1);
}

/* 0 unless it is in flight. */
RULE lane flight_exponent(lane traits) {
    return only(~has(traits, TRAIT_WEIGHT), traits >> TRAIT_GRIP_SHIFT);
}

RULE mask is_fluid(Mover cell) {
    return greater(cell.traits & each(TRAIT_FLUID), each(0));
}

/* A powder or a liquid: matter that has momentum. */
RULE mask is_heavy(Mover cell) {
    return greater(weight_bits(cell), each(HEAVIEST_GAS << TRAIT_WEIGHT_SHIFT));
}

RULE mask is_gas(Mover cell) {
    return is_fluid(cell) & ~is_heavy(cell);
}

RULE mask is_liquid(Mover cell) {
    return is_fluid(cell) & is_heavy(cell);
}

RULE mask has_moved(Mover cell) {
    return greater(each(0), cell.traits);
}

/* Not 0 if it is heavy and moving. */
RULE lane momentum(Mover cell) {
    return only(is_heavy(cell), cell.up | cell.side | cell.across);
}

/* Puts traits in an order that has the gases first, and air the last of them. */
RULE lane gas_rank(lane traits) {
    return wrap((traits & each(TRAIT_HEAVY | TRAIT_FLUID | TRAIT_BOUNCE)) +
                each(0x8000 - TRAIT_FLUID));
}

RULE mask is_other_gas(lane rank) {
    return greater(each(0x8000 + AIR_TAG), rank);
}

/* Whether `cell` can push `other` out of its way. */
RULE mask displaces(Mover cell, Mover other) {
    return is_heavy(cell) & is_fluid(other) & outweighs(cell, other);
}

/* How readily a liquid flows: 128 for the thinnest, 2 for the thickest. */
RULE lane fluidity(Mover cell) {
    lane thinness = each(TRAIT_LEVELS) - grip(cell);
    return thinness * (thinness + thinness);
}

/* Two gases trade places only if that shows. */
RULE mask gases_mix(Mover a, Mover b) {
    return is_gas(a) & is_gas(b) & has(a.traits ^ b.traits, ~TRAIT_MOVED);
}

RULE Mover choose_mover(mask where, Mover yes, Mover no) {
    no.traits = choose(where, yes.traits, no.traits);
    no.up = choose(where, yes.up, no.up);
    no.side = choose(where, yes.side, no.side);
    no.across = choose(where, yes.across, no.across);
    return no;
}

#endif

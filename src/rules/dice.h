/* Randomness is a hash of the seed, the time and the place, so no rule has a state to keep in
 * step. A row's hash is made once in 32 bits; this spreads it over the row's lanes. */
#ifndef TALUS_RULES_DICE_H
#define TALUS_RULES_DICE_H

#include "base/mix.h"
#include "rules/lanes.h"

RULE lane fold(lane bits) {
    return bits ^ ((bits >> 8) & each(0xff));
}

/* Dice that have yet to be rolled, for the blocks at x in one row. */
RECORD(Cup) {
    lane x;
    uint32_t row, salt;
};

/* Sixteen random bits for each block. */
RULE lane roll(Cup cup) {
    uint32_t keys = tl_mix(cup.salt, cup.row);
    lane bits = fold(wrap(cup.x * each(0x9e37) + each((int)(keys & 0xffffU))));
    bits = fold(wrap(bits * each(0x88b5) + each((int)(keys >> 16))));
    return fold(wrap(bits * each(0xdb2d)));
}

/* Another die from the same roll. Each use has an odd `face` of its own, and reads the high bits.
 */
RULE lane die(lane dice, int face) {
    return wrap(dice * each(face));
}

/* True for `odds` dice in 128. */
RULE mask passes(lane thrown, lane odds) {
    return greater(odds, (thrown >> 9) + each(64));
}

/* A random value between -reach and reach, with a mean of exactly 0. */
RULE lane scatter(lane thrown, lane reach) {
    return towards(thrown, mul_high(thrown & each(0x7fff), reach + reach));
}

#endif

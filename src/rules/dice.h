/* Randomness is a hash of the seed, the time and the place, so no rule has a state to keep in
 * step. A row's hash is made once in 32 bits; this spreads it over the row's lanes. */
#ifndef TALUS_RULES_DICE_H
#define TALUS_RULES_DICE_H

#include "rules/lanes.h"

RULE lane fold(lane bits) {
    return bits ^ ((bits >> 8) & each(0xff));
}

/* Sixteen random bits for the block at x. The two keys are the halves of the row's hash. */
RULE lane roll(lane x, int low_key, int high_key) {
    lane bits = fold(wrap(x * each(0x9e37) + each(low_key)));
    bits = fold(wrap(bits * each(0x88b5) + each(high_key)));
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

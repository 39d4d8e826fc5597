/* The motion rules know only one way down. Under radial gravity each block is turned so that its
 * own way down is that one, stepped, and turned back. Both turns below are their own inverses. */
#ifndef TALUS_RULES_TURN_H
#define TALUS_RULES_TURN_H

#include "rules/motion.h"

#define SLIP_SPEED 60

/* Exchanges a block's two axes. */
RULE QuadWord transpose_word(QuadWord word, mask where) {
    lane low_b = choose(where, word.high_a, word.low_b);
    word.high_a = choose(where, word.low_b, word.high_a);
    word.low_b = low_b;
    return word;
}

/* Exchanges its two rows. */
RULE QuadWord flip_word(QuadWord word, mask where) {
    QuadWord flipped;
    flipped.low_a = choose(where, word.high_a, word.low_a);
    flipped.low_b = choose(where, word.high_b, word.low_b);
    flipped.high_a = choose(where, word.low_a, word.high_a);
    flipped.high_b = choose(where, word.low_b, word.high_b);
    return flipped;
}

RULE Mover transposed(Mover cell, Mover opposite, mask where) {
    lane up = opposite.up;
    opposite.up = opposite.side;
    opposite.side = up;
    return choose_mover(where, opposite, cell);
}

RULE Mover flipped(Mover cell, Mover opposite, mask where) {
    opposite.up = -opposite.up;
    return choose_mover(where, opposite, cell);
}

RULE Quad transpose_quad(Quad quad, mask where) {
    Quad turned = quad;
    turned.low_a = transposed(quad.low_a, quad.low_a, where);
    turned.low_b = transposed(quad.low_b, quad.high_a, where);
    turned.high_a = transposed(quad.high_a, quad.low_b, where);
    turned.high_b = transposed(quad.high_b, quad.high_b, where);
    return turned;
}

RULE Quad flip_quad(Quad quad, mask where) {
    Quad turned = quad;
    turned.low_a = flipped(quad.low_a, quad.high_a, where);
    turned.low_b = flipped(quad.low_b, quad.high_b, where);
    turned.high_a = flipped(quad.high_a, quad.low_a, where);
    turned.high_b = flipped(quad.high_b, quad.low_b, where);
    return turned;
}

/* Where the true pull is far from the block's way down, its floor is a slope, and what lies free on
 * it slides. Otherwise heaps would have sharp corners. */
RULE Quad slip(Quad quad, Pull pull) {
    mask steep = greater(pull.down, each(0)) & greater(magnitude(pull.side), each(1));
    mask a_slips = steep & greater(pull.side, each(0)) & displaces(quad.high_a, quad.high_b);
    mask b_slips = steep & greater(each(0), pull.side) & displaces(quad.high_b, quad.high_a);
    quad.high_a.side = choose(a_slips, max(quad.high_a.side, each(SLIP_SPEED)), quad.high_a.side);
    quad.high_b.side = choose(b_slips, min(quad.high_b.side, each(-SLIP_SPEED)), quad.high_b.side);
    return quad;
}

#endif

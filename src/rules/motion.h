/* One Margolus step of one 2x2 block in an upright plane.
 *
 * A step is two passes. The first takes blocks in the xy plane. The second takes the vertical
 * pairs that the first left out: as zy blocks in 3D, and as bare columns in 2D. The rules only
 * ever swap two cells, and they treat both columns alike, so nothing is lost and nothing drifts. */
#ifndef TALUS_RULES_MOTION_H
#define TALUS_RULES_MOTION_H

#include "rules/slide.h"
#include "rules/topple.h"

/* The swaps that a block made, in the order made, for the words that the rules did not carry. */
RECORD(Swaps) {
    mask column_a;
    mask column_b;
    mask topple_to_a; /* high_b with low_a */
    mask topple_to_b; /* high_a with low_b */
    mask low_row;
    mask high_row;
};

RECORD(Quad) {
    Mover low_a;
    Mover low_b;
    Mover high_a;
    Mover high_b;
    Swaps swaps;
    mask restless;
};

/* One word of each cell of a block. */
RECORD(QuadWord) {
    lane low_a;
    lane low_b;
    lane high_a;
    lane high_b;
};

RULE Pair settle(Pair pair) {
    Mover a = choose_mover(pair.swap, pair.b, pair.a);
    pair.b = choose_mover(pair.swap, pair.a, pair.b);
    pair.a = a;
    return pair;
}

RULE Quad fall_in_quad(Quad quad, Pull pull, lane dice, bool first_pass, int dimensions) {
    Pair a = settle(fall(quad.low_a, quad.high_a, pull, dice, first_pass, dimensions));
    Pair b = settle(fall(quad.low_b, quad.high_b, pull, die(dice, 0x2f8d), first_pass, dimensions));
    quad.low_a = a.a;
    quad.high_a = a.b;
    quad.low_b = b.a;
    quad.high_b = b.b;
    quad.swaps.column_a = a.swap;
    quad.swaps.column_b = b.swap;
    quad.restless = a.restless | b.restless;
    return quad;
}

RULE Quad topple_in_quad(Quad quad, Pull pull, lane dice, Cup footing, bool first_pass,
                         int dimensions) {
    mask may = greater(pull.down, each(0)) & ~quad.swaps.column_a & ~quad.swaps.column_b;
    mask to_b = may & overhangs(quad.high_a, quad.high_b, quad.low_b);
    mask to_a = may & overhangs(quad.high_b, quad.high_a, quad.low_a);
    /* At most one of the two outweighs the other. */
    Mover cell = choose_mover(to_b, quad.high_a, quad.high_b);
    mask topples = (to_a | to_b) & is_propped(cell, choose_mover(to_b, quad.low_a, quad.low_b));
    quad.swaps.topple_to_a = nowhere();
    quad.swaps.topple_to_b = nowhere();
    if (somewhere(topples)) {
        topples = letting_go(cell, topples, footing);
        mask goes = topples & passes(die(dice, 0xd1b5), toppling_odds(cell));
        cell = tip(cell, to_b, pull.level, dice, first_pass, dimensions);
        quad.swaps.topple_to_a = to_a & goes;
        quad.swaps.topple_to_b = to_b & goes;
        quad.high_a = choose_mover(to_b & goes, quad.low_b, quad.high_a);
        quad.high_b = choose_mover(to_a & goes, quad.low_a, quad.high_b);
        quad.low_a = choose_mover(to_a & goes, cell, quad.low_a);
        quad.low_b = choose_mover(to_b & goes, cell, quad.low_b);
        quad.restless |= topples;
    }
    return quad;
}

RULE Quad slide_in_quad(Quad quad, Pull pull, lane dice) {
    mask pulled = pull.level ? greater(pull.down, each(0)) : nowhere();
    Pair low = bulge(quad.low_a, quad.low_b, quad.high_a, quad.high_b, pulled);
    if (pull.mixing) {
        low = creep(low, quad.high_a, quad.high_b);
        quad.restless |= low.restless;
    }
    low = slide(low.a, low.b, die(dice, 0x7a35), pull.mixing);
    Pair high = slide(quad.high_a, quad.high_b, die(dice, 0xe95b), pull.mixing);
    /* A topple has used up the step's sideways move. */
    mask toppled = quad.swaps.topple_to_a | quad.swaps.topple_to_b;
    low.swap &= ~toppled;
    high.swap &= ~toppled;
    quad.restless |=
        differs(momentum(low.a) | momentum(low.b) | momentum(high.a) | momentum(high.b), each(0));
    low = settle(low);
    high = settle(high);
    quad.low_a = low.a;
    quad.low_b = low.b;
    quad.high_a = high.a;
    quad.high_b = high.b;
    quad.swaps.low_row = low.swap;
    quad.swaps.high_row = high.swap;
    quad.restless |= low.restless | high.restless;
    return quad;
}

/* `footing` depends on the place alone. */
RULE Quad move_quad(Quad quad, Pull pull, lane dice, Cup footing, bool first_pass, int dimensions) {
    quad = fall_in_quad(quad, pull, dice, first_pass, dimensions);
    quad = topple_in_quad(quad, pull, dice, footing, first_pass, dimensions);
    return slide_in_quad(quad, pull, dice);
}

/* Repeats a block's swaps on another word of its cells. */
RULE QuadWord follow_swaps(QuadWord word, Swaps swaps) {
    QuadWord next;
    next.low_a = choose(swaps.column_a, word.high_a, word.low_a);
    next.low_a = choose(swaps.topple_to_a, word.high_b, next.low_a);
    next.low_b = choose(swaps.column_b, word.high_b, word.low_b);
    next.low_b = choose(swaps.topple_to_b, word.high_a, next.low_b);
    next.high_a = choose(swaps.column_a, word.low_a, word.high_a);
    next.high_a = choose(swaps.topple_to_b, word.low_b, next.high_a);
    next.high_b = choose(swaps.column_b, word.low_b, word.high_b);
    next.high_b = choose(swaps.topple_to_a, word.low_a, next.high_b);
    word.low_a = choose(swaps.low_row, next.low_b, next.low_a);
    word.low_b = choose(swaps.low_row, next.low_a, next.low_b);
    word.high_a = choose(swaps.high_row, next.high_b, next.high_a);
    word.high_b = choose(swaps.high_row, next.high_a, next.high_b);
    return word;
}

RULE mask any_swap(Swaps swaps) {
    return swaps.column_a | swaps.column_b | swaps.topple_to_a | swaps.topple_to_b | swaps.low_row |
           swaps.high_row;
}

/* A cell's stored words as a Mover in a block that lies along x, or else along z. */
RULE Mover unpack_mover(lane traits, lane rise, lane drift, bool along_x, int dimensions) {
    Vector velocity = unpack_velocity(rise, drift);
    lane x = velocity.x;
    lane z = dimensions == 3 ? velocity.z : each(0);
    Mover cell;
    cell.traits = traits;
    cell.up = rise;
    cell.side = along_x ? x : z;
    cell.across = along_x ? z : x;
    return cell;
}

RULE lane packed_drift(Mover cell, bool along_x) {
    return along_x ? drift_word(cell.side, cell.across) : drift_word(cell.across, cell.side);
}

RULE mask has_motion(Quad quad) {
    return differs(momentum(quad.low_a) | momentum(quad.low_b) | momentum(quad.high_a) |
                       momentum(quad.high_b),
                   each(0));
}

RULE mask has_other_gas(Quad quad) {
    return is_other_gas(min(min(gas_rank(quad.low_a.traits), gas_rank(quad.low_b.traits)),
                            min(gas_rank(quad.high_a.traits), gas_rank(quad.high_b.traits))));
}

/* Air and static matter do nothing to each other, unless a mark is to be cleared. */
RULE mask has_loose_matter(Quad quad) {
    lane traits = quad.low_a.traits | quad.low_b.traits | quad.high_a.traits | quad.high_b.traits;
    return has(traits, TRAIT_MOVED | TRAIT_HEAVY) | has_other_gas(quad);
}

/* Nor do four like cells, none of them moving or marked. */
RULE mask is_uneven(Quad quad) {
    lane traits = quad.low_a.traits & each(~TRAIT_MOVED);
    return differs((traits ^ quad.low_a.traits) | (traits ^ quad.low_b.traits) |
                       (traits ^ quad.high_a.traits) | (traits ^ quad.high_b.traits),
                   each(0));
}

#endif

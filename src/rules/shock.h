/* Pressure spreads as a front, a cell a step, weakening with distance and with time. Static matter
 * stops it. A difference across a face throws the loose matter on both sides.
 *
 * Pressure that a sealed vessel holds neither fades nor spreads, but a stronger front replaces it.
 */
#ifndef TALUS_RULES_SHOCK_H
#define TALUS_RULES_SHOCK_H

#include "rules/mover.h"

/* Shares lost, out of 2^16. A diagonal move costs a straight one and a turn: √2 times as much. */
#define LOSS_PER_STEP 2000
#define LOSS_PER_CELL 3600
#define LOSS_PER_TURN 1500

RECORD(Pressed) {
    lane word;
    lane offer; /* what it gives to a neighbour */
    mask open;
};

RECORD(PressedPair) {
    Pressed a;
    Pressed b;
};

/* A cell's traits and velocity as they are stored. */
RECORD(Thrown) {
    lane traits;
    Vector velocity;
};

RULE mask is_held(lane word) {
    return has(word, PRESSURE_HELD);
}

/* Something is always lost, so a front ends. */
RULE lane fade(lane pressure, int loss) {
    lane size = magnitude(pressure);
    lane left = max(size - mul_high(size, each(loss)) - each(2), each(0));
    return towards(pressure, left & each(~PRESSURE_HELD));
}

RULE lane stronger(lane own, lane other) {
    return choose(greater(magnitude(other), magnitude(own)), other, own);
}

/* Half the difference from a to b. */
RULE lane push_across(Pressed a, Pressed b) {
    return only(a.open & b.open & ~is_held(a.word | b.word), (a.word >> 1) - (b.word >> 1));
}

RULE Pressed begin_spreading(Pressed cell) {
    mask held = is_held(cell.word);
    cell.offer = only(~held, fade(cell.word, LOSS_PER_CELL));
    cell.word = choose(held, cell.word, fade(cell.word, LOSS_PER_STEP));
    return cell;
}

RULE Pressed receive(Pressed cell, lane offer) {
    lane taken = only(cell.open, offer);
    cell.word = stronger(cell.word, taken);
    cell.offer = stronger(cell.offer, fade(taken, LOSS_PER_TURN));
    return cell;
}

RULE PressedPair spread(Pressed a, Pressed b) {
    PressedPair pair;
    pair.a = receive(a, b.offer);
    pair.b = receive(b, a.offer);
    return pair;
}

RULE lane speed_after(lane stored, lane scale, lane push, lane lightness, lane limit) {
    lane speed = stored * scale + towards(push, mul_high(magnitude(push), lightness));
    return max(-limit, min(limit, speed));
}

RULE lane halved(mask where, lane speed) {
    return choose(where, towards(speed, magnitude(speed) >> 1), speed);
}

RULE lane bent(lane push, lane bias, int face, lane reach) {
    lane thrown = max(wrap(bias * each(face)), each(-0x7fff));
    return push + towards(thrown, mul_high(magnitude(thrown), reach));
}

/* Each grain is thrown a little off the line, in a way that its shade fixes. Dice would even out
 * over the steps of a blast, and leave a slab flying in one piece. */
RULE Vector bend(Vector push, lane matter, int dimensions) {
    lane bias = ((matter >> MATTER_SHADE_SHIFT) & each(SHADES - 1)) - each(SHADES / 2);
    lane reach = longest(push);
    return vector_of(bent(push.x, bias, 0x0880, reach), bent(push.y, bias, 0x9e37, reach),
                     dimensions == 3 ? bent(push.z, bias, 0x6a09, reach) : push.z);
}

/* Speeds a cell up or slows it, into flight or out of it. `own_traits` are its material's. */
RULE Thrown hurl(Thrown cell, Vector push, lane lightness, lane own_traits) {
    lane scale = each(1);
    lane exponent = flight_exponent(cell.traits);
    UNROLLED for (int i = 0; i < FLIGHT_EXPONENTS; i++) {
        scale += only(greater(exponent, each(i)), scale);
    }
    /* Only a gas never flies. A ray has no traits of its own. */
    lane own_weight = own_traits >> TRAIT_WEIGHT_SHIFT;
    mask flies = greater(own_weight, each(HEAVIEST_GAS)) | equal(own_weight, each(0));
    lane limit = choose(flies, each(FLIGHT_LIMIT), each(SPEED_LIMIT));
    Vector velocity = vector_of(speed_after(cell.velocity.x, scale, push.x, lightness, limit),
                                speed_after(cell.velocity.y, scale, push.y, lightness, limit),
                                speed_after(cell.velocity.z, scale, push.z, lightness, limit));
    exponent = each(0);
    UNROLLED for (int i = 0; i < FLIGHT_EXPONENTS; i++) {
        mask fast = greater(longest(velocity), each(SPEED_LIMIT));
        velocity =
            vector_of(halved(fast, velocity.x), halved(fast, velocity.y), halved(fast, velocity.z));
        exponent += only(fast, each(1));
    }
    cell.traits = choose(greater(exponent, each(0)), exponent << TRAIT_GRIP_SHIFT, own_traits);
    cell.velocity = velocity;
    return cell;
}

#endif

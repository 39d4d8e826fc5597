/* A step of rules/motion.h under radial gravity, on a block in any of the three planes. */
#ifndef TALUS_RULES_BLOCKS_RADIAL_H
#define TALUS_RULES_BLOCKS_RADIAL_H

#include "rules/blocks/carry.h"
#include "rules/turn.h"

/* The axes that a block's rules know as side, up and across before it is turned. */
typedef struct Frame {
    int side, up, across;
} Frame;

RULE Mover load_framed(Site site, int corner, Frame frame) {
    Vector velocity =
        unpack_velocity(site_load(site, corner, PLANE_RISE), site_load(site, corner, PLANE_DRIFT));
    Mover cell;
    cell.traits = site_load(site, corner, PLANE_TRAITS);
    cell.up = along(velocity, frame.up);
    cell.side = along(velocity, frame.side);
    cell.across = along(velocity, frame.across);
    return cell;
}

RULE lane speed_along(Mover cell, Frame frame, int axis) {
    return axis == frame.up ? cell.up : axis == frame.side ? cell.side : cell.across;
}

RULE void store_framed(Site site, int corner, Mover cell, Frame frame, bool ends_step) {
    site_store(site, corner, PLANE_TRAITS, cell.traits & each(ends_step ? ~TRAIT_MOVED : -1));
    site_store(site, corner, PLANE_RISE, within(speed_along(cell, frame, Y), SPEED_LIMIT));
    site_store(site, corner, PLANE_DRIFT,
               drift_word(speed_along(cell, frame, X), speed_along(cell, frame, Z)));
}

RULE mask step_turned(const Terms *terms, Site site, int shape) {
    Frame frame;
    frame.side = (shape & ALONG_X) != 0 ? X : Z;
    frame.up = (shape & ALONG_Y) != 0 ? Y : Z;
    frame.across = X + Y + Z - frame.side - frame.up;
    int side = 1 << frame.side;
    int up = 1 << frame.up;
    Quad quad;
    quad.low_a = load_framed(site, 0, frame);
    quad.low_b = load_framed(site, side, frame);
    quad.high_a = load_framed(site, up, frame);
    quad.high_b = load_framed(site, up | side, frame);
    mask moving = has_motion(quad);
    if (!somewhere(moving | is_uneven(quad)) || !somewhere(has_loose_matter(quad))) {
        return nowhere();
    }

    Gravity gravity = site_gravity(terms, site);
    mask sideways = equal(gravity.axis, each(frame.side));
    lane down = pull_if_down(gravity, frame.up) + pull_if_down(gravity, frame.side);
    mask upside_down = greater(down, each(0));
    Pull pull;
    pull.down = magnitude(down);
    pull.side = choose(sideways, along(gravity.pull, frame.up), along(gravity.pull, frame.side));
    pull.across = along(gravity.pull, frame.across);
    pull.mixing = true;
    pull.level = false;

    quad = flip_quad(transpose_quad(quad, sideways), upside_down);
    quad = move_quad(slip(quad, pull), pull, site_roll(site, terms->salt),
                     site_lasting_cup(site, terms->lasting_salt), true, terms->dimensions);
    quad = transpose_quad(flip_quad(quad, upside_down), sideways);
    store_framed(site, 0, quad.low_a, frame, terms->ends_step);
    store_framed(site, side, quad.low_b, frame, terms->ends_step);
    store_framed(site, up, quad.high_a, frame, terms->ends_step);
    store_framed(site, up | side, quad.high_b, frame, terms->ends_step);

    if (!somewhere(any_swap(quad.swaps))) {
        return moving | quad.restless;
    }
    for (int i = 0; i < CARRIED_PLANES; i++) {
        QuadWord word = load_quad_word(site, side, up, carried_plane(i));
        word = follow_swaps(flip_word(transpose_word(word, sideways), upside_down), quad.swaps);
        word = transpose_word(flip_word(word, upside_down), sideways);
        store_quad_word(site, side, up, carried_plane(i), word);
    }
    return moving | quad.restless;
}

#endif

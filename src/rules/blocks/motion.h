/* A step of rules/motion.h, with gravity down or off. */
#ifndef TALUS_RULES_BLOCKS_MOTION_H
#define TALUS_RULES_BLOCKS_MOTION_H

#include "rules/blocks/carry.h"

RULE Mover load_mover(Site site, int corner, bool along_x, int dimensions) {
    return unpack_mover(site_load(site, corner, PLANE_TRAITS), site_load(site, corner, PLANE_RISE),
                        site_load(site, corner, PLANE_DRIFT), along_x, dimensions);
}

RULE void store_mover(Site site, int corner, Mover cell, bool along_x, bool first_pass) {
    lane traits = first_pass ? cell.traits : cell.traits & each(~TRAIT_MOVED);
    site_store(site, corner, PLANE_TRAITS, traits);
    site_store(site, corner, PLANE_RISE, within(cell.up, SPEED_LIMIT));
    site_store(site, corner, PLANE_DRIFT, packed_drift(cell, along_x));
}

RULE Pull pull_at(const Terms *terms, mask other_gas) {
    Pull pull;
    pull.down = each(terms->falls ? GRAVITY : 0);
    pull.side = each(0);
    pull.across = each(0);
    pull.mixing = somewhere(other_gas);
    pull.level = true;
    return pull;
}

RULE mask step_quad(const Terms *terms, Site site, int side, int dimensions) {
    bool first_pass = side == ALONG_X;
    bool along_x = side == ALONG_X;
    Quad quad;
    quad.low_a = load_mover(site, 0, along_x, dimensions);
    quad.low_b = load_mover(site, side, along_x, dimensions);
    quad.high_a = load_mover(site, ALONG_Y, along_x, dimensions);
    quad.high_b = load_mover(site, ALONG_Y | side, along_x, dimensions);
    mask moving = has_motion(quad);
    if (!somewhere(moving | is_uneven(quad)) || !somewhere(has_loose_matter(quad))) {
        return nowhere();
    }

    quad = move_quad(quad, pull_at(terms, has_other_gas(quad)), site_roll(site, terms->salt),
                     site_lasting_cup(site, terms->lasting_salt), first_pass, dimensions);
    store_mover(site, 0, quad.low_a, along_x, first_pass);
    store_mover(site, side, quad.low_b, along_x, first_pass);
    store_mover(site, ALONG_Y, quad.high_a, along_x, first_pass);
    store_mover(site, ALONG_Y | side, quad.high_b, along_x, first_pass);

    if (somewhere(any_swap(quad.swaps))) {
        UNROLLED for (int i = 0; i < CARRIED_PLANES; i++) {
            int plane = carried_plane(i);
            QuadWord word = load_quad_word(site, side, ALONG_Y, plane);
            /* Most matter has no use for its life word. */
            if (plane != PLANE_LIFE ||
                somewhere(differs(word.low_a | word.low_b | word.high_a | word.high_b, each(0)))) {
                store_quad_word(site, side, ALONG_Y, plane, follow_swaps(word, quad.swaps));
            }
        }
    }
    return moving | quad.restless;
}

RULE mask step_column(const Terms *terms, Site site) {
    Mover low = load_mover(site, 0, true, 2);
    Mover high = load_mover(site, ALONG_Y, true, 2);
    mask moving = differs(momentum(low) | momentum(high), each(0));
    if (!somewhere(moving | differs(low.traits, high.traits) | has_moved(low))) {
        return nowhere();
    }

    Pull pull = pull_at(terms, is_other_gas(min(gas_rank(low.traits), gas_rank(high.traits))));
    Pair pair = settle(fall(low, high, pull, site_roll(site, terms->salt), false, 2));
    store_mover(site, 0, pair.a, true, false);
    store_mover(site, ALONG_Y, pair.b, true, false);
    if (somewhere(pair.swap)) {
        UNROLLED for (int i = 0; i < CARRIED_PLANES; i++) {
            int plane = carried_plane(i);
            lane low_word = site_load(site, 0, plane);
            lane high_word = site_load(site, ALONG_Y, plane);
            site_store(site, 0, plane, choose(pair.swap, high_word, low_word));
            site_store(site, ALONG_Y, plane, choose(pair.swap, low_word, high_word));
        }
    }
    return moving | pair.restless | differs(momentum(pair.a) | momentum(pair.b), each(0));
}

#endif

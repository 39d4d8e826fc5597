/* Runs rules/motion.h under radial gravity, on blocks in any of the three planes. One text serves
 * them all, unspecialised, because few worlds use it. */
#include "rules/turn.h"
#include "world/kernel/carry.h"
#include "world/kernel/surroundings.h"

/* The axes that a block's rules know as side, up and across before it is turned. */
typedef struct Frame {
    int side, up, across;
} Frame;

RULE Mover load_framed(Site site, int corner, Frame frame) {
    Vector velocity =
        unpack_velocity(site_load(site, corner, PLANE_RISE), site_load(site, corner, PLANE_DRIFT));
    return (Mover){site_load(site, corner, PLANE_TRAITS), along(velocity, frame.up),
                   along(velocity, frame.side), along(velocity, frame.across)};
}

RULE void store_framed(Site site, int corner, Mover cell, Frame frame, bool ends_step) {
    lane speeds[AXES] = {each(0), each(0), each(0)};
    speeds[frame.up] = cell.up;
    speeds[frame.side] = cell.side;
    speeds[frame.across] = cell.across;
    site_store(site, corner, PLANE_TRAITS, cell.traits & each(ends_step ? ~TRAIT_MOVED : -1));
    site_store(site, corner, PLANE_RISE, within(speeds[Y], SPEED_LIMIT));
    site_store(site, corner, PLANE_DRIFT, drift_word(speeds[X], speeds[Z]));
}

static mask step_turned(const Pass *pass, Site site) {
    Frame frame = {pass->shape & ALONG_X ? X : Z, pass->shape & ALONG_Y ? Y : Z, 0};
    frame.across = X + Y + Z - frame.side - frame.up;
    int side = 1 << frame.side;
    int up = 1 << frame.up;
    Quad quad = {.low_a = load_framed(site, 0, frame),
                 .low_b = load_framed(site, side, frame),
                 .high_a = load_framed(site, up, frame),
                 .high_b = load_framed(site, up | side, frame)};
    mask moving = has_motion(quad);
    if (!somewhere(moving | is_uneven(quad))) {
        return nowhere();
    }

    Gravity gravity = site_gravity(pass, site);
    mask sideways = equal(gravity.axis, each(frame.side));
    lane down = pull_if_down(gravity, frame.up) + pull_if_down(gravity, frame.side);
    mask upside_down = greater(down, each(0));
    Pull pull = {magnitude(down),
                 choose(sideways, along(gravity.pull, frame.up), along(gravity.pull, frame.side)),
                 along(gravity.pull, frame.across), false};

    quad = flip_quad(transpose_quad(quad, sideways), upside_down);
    quad = move_quad(slip(quad, pull), pull, site_roll(site, pass->salt),
                     site_roll(site, pass->lasting_salt), true, pass->world->grid.dimensions);
    quad = transpose_quad(flip_quad(quad, upside_down), sideways);
    store_framed(site, 0, quad.low_a, frame, pass->ends_step);
    store_framed(site, side, quad.low_b, frame, pass->ends_step);
    store_framed(site, up, quad.high_a, frame, pass->ends_step);
    store_framed(site, up | side, quad.high_b, frame, pass->ends_step);

    for (size_t i = 0; i < TL_COUNT(carried_planes) && somewhere(any_swap(quad.swaps)); i++) {
        QuadWord word = load_quad_word(site, side, up, carried_planes[i]);
        word = follow_swaps(flip_word(transpose_word(word, sideways), upside_down), quad.swaps);
        word = transpose_word(flip_word(word, upside_down), sideways);
        store_quad_word(site, side, up, carried_planes[i], word);
    }
    return moving | quad.restless;
}

KERNEL(radial) {
    const Pass *pass = context;
    walk(pass, &pass->jobs[index], step_turned, pass->shape, 0);
}

/* Once a frame, visits each brick that may have changed. It applies drag, and sums the brick up in
 * a Survey, so that the passes that take one cell at a time can go straight to the few that
 * matter. A job's `found` is the bricks that hold warm air. */
#include "world/kernel/site.h"
#include "world/passes/wind.h"

#include "rules/blocks/survey.h"

typedef struct Tally {
    Survey masks;
    lane is, wants;
    lane liquid_ones, liquid_zeros; /* the bits that are set, or clear, in any calm material */
    mask timed, ending, dragged;
} Tally;

RULE uint16_t or_of_lanes(lane value) {
    uint64_t pieces[(LANES + 3) / 4] = {0};
    int16_t words[LANES];
    store_lanes(words, value);
    memcpy(pieces, words, sizeof words);
    uint64_t all = 0;
    UNROLLED for (size_t i = 0; i < TL_COUNT(pieces); i++) {
        all |= pieces[i];
    }
    all |= all >> 32;
    return (uint16_t)(all | all >> 16);
}

RULE void tally_lanes(const Finding *found, Tally *tally) {
    tally->liquid_ones |= only(found->calm, found->shown);
    tally->liquid_zeros |= only(found->calm, ~found->shown);
    tally->is |= found->is;
    tally->wants |= found->wants;
    tally->timed |= found->timed;
    tally->ending |= found->ending;
    tally->dragged |= found->dragged;
}

/* The cells of both parities from lane `first` on. */
RULE void tally_sites(const Terms *terms, Site site, Tally *tally) {
    Finding even = survey_site(terms, site);
    tally_lanes(&even, tally);
    site.parity = 1;
    Finding odd = survey_site(terms, site);
    tally_lanes(&odd, tally);
    int x = 2 * site.first;
    tally->masks.calm |= woven_bits(even.calm, odd.calm) << x;
    tally->masks.fluid |= woven_bits(even.fluid, odd.fluid) << x;
    tally->masks.gas |= woven_bits(even.gas, odd.gas) << x;
    tally->masks.fixed |= woven_bits(even.immobile, odd.immobile) << x;
    tally->masks.flagged |= woven_bits(even.flagged, odd.flagged) << x;
    tally->masks.flying |= woven_bits(even.flying, odd.flying) << x;
    tally->masks.warm |= woven_bits(even.warm, odd.warm) << x;
    tally->masks.pressing |= woven_bits(even.pressing, odd.pressing) << x;
}

RULE int count_mixed_pairs(const Brick *brick) {
    uint32_t mixed = 0;
    for (int first = 0; first < BRICK_LANES; first += LANES) {
        lane even = load_lanes(brick->words[0][PLANE_TRAITS] + first);
        lane odd = load_lanes(brick->words[1][PLANE_TRAITS] + first);
        mixed |= mask_bits(is_mixed_pair(even, odd)) << first;
    }
    return __builtin_popcount(mixed);
}

RULE void survey_brick(const Pass *pass, const Terms *terms, Job *job, int brick) {
    Chunk *chunk = job->slot->chunk;
    Strip strip = {.here = {&chunk->bricks[brick]},
                   .breeze = tl_breeze_of(&pass->world->grid, job->slot, brick),
                   .origin = tl_brick_origin(&pass->world->grid, job->slot, brick)};
    Tally tally = {0};
    for (int first = 0; first < BRICK_LANES; first += LANES) {
        tally_sites(terms, (Site){&strip, pass->world->tables, first, 0, false}, &tally);
    }
    Survey sums = tally.masks;
    sums.liquid = or_of_lanes(tally.liquid_ones);
    sums.is = or_of_lanes(tally.is);
    sums.wants = or_of_lanes(tally.wants);
    tl_job_surveyed(job, brick, sums, or_of_lanes(tally.liquid_zeros),
                    count_mixed_pairs(&chunk->bricks[brick]));
    if (somewhere(tally.dragged)) {
        job->stir.bricks |= tl_bit(brick);
    }
    if (somewhere(tally.timed)) {
        uint64_t wait = somewhere(tally.ending) ? 1 : LIFETIME_HORIZON;
        tl_job_watch(job, brick, tl_frame(pass->world) + wait);
    }
}

KERNEL(survey) {
    const Pass *pass = context;
    Job *job = &pass->jobs[index];
    const Terms terms = pass->terms; /* a copy, so that what follows from it is worked out once */
    FOR_EACH_BIT(brick, job->bricks) {
        survey_brick(pass, &terms, job, brick);
    }
    tl_wind_find_obstacles(&pass->world->grid, job->slot, job->bricks);
    /* Only a straddling block of the chunk to the left can hold one of these cells. */
    job->stir.first_cell = job->stir.bricks;
}

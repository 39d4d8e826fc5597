/* Once a frame, visits each brick that may have changed. It applies drag, and sums the brick up in
 * a Survey, so that the passes that take one cell at a time can go straight to the few that
 * matter. A job's `found` is the bricks that hold warm air. */
#include "world/kernel/site.h"
#include "world/passes/wind.h"

#include "rules/blocks/survey.h"

typedef struct Tally {
    /* The survey's masks, by the parity of x. */
    uint32_t calm[2], fluid[2], gas[2], fixed[2], flagged[2], flying[2], warm[2], pressing[2];
    lane is, wants;
    lane liquid_ones, liquid_zeros; /* the bits that are set, or clear, in any calm material */
    mask timed, ending, dragged;
} Tally;

/* Moves bit i to bit 2i. */
static inline uint64_t spaced(uint64_t bits) {
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

static inline uint64_t in_x_order(const uint32_t by_parity[2]) {
#ifdef __BMI2__
    return _pdep_u64(by_parity[0], spaced(UINT32_MAX)) |
           _pdep_u64(by_parity[1], ~spaced(UINT32_MAX));
#else
    return spaced(by_parity[0]) | spaced(by_parity[1]) << 1;
#endif
}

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

RULE void note(uint32_t by_parity[2], Site site, mask where) {
    by_parity[site.parity] |= mask_bits(where) << site.first;
}

RULE void tally_site(const Terms *terms, Site site, Tally *tally) {
    Finding found = survey_site(terms, site);
    note(tally->calm, site, found.calm);
    note(tally->fluid, site, found.fluid);
    note(tally->gas, site, found.gas);
    note(tally->fixed, site, found.immobile);
    note(tally->flagged, site, found.flagged);
    note(tally->flying, site, found.flying);
    note(tally->warm, site, found.warm);
    note(tally->pressing, site, found.pressing);
    tally->liquid_ones |= only(found.calm, found.shown);
    tally->liquid_zeros |= only(found.calm, ~found.shown);
    tally->is |= found.is;
    tally->wants |= found.wants;
    tally->timed |= found.timed;
    tally->ending |= found.ending;
    tally->dragged |= found.dragged;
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

static void survey_brick(const Pass *pass, Job *job, int brick) {
    Chunk *chunk = job->slot->chunk;
    Strip strip = {.here = {&chunk->bricks[brick]},
                   .breeze = tl_breeze_of(&pass->world->grid, job->slot, brick),
                   .origin = tl_brick_origin(&pass->world->grid, job->slot, brick)};
    Tally tally = {0};
    UNROLLED for (int parity = 0; parity < 2; parity++) {
        for (int first = 0; first < BRICK_LANES; first += LANES) {
            tally_site(&pass->terms, (Site){&strip, pass->world->tables, first, parity, false},
                       &tally);
        }
    }

    Survey sums = {
        .calm = in_x_order(tally.calm),
        .fluid = in_x_order(tally.fluid),
        .gas = in_x_order(tally.gas),
        .fixed = in_x_order(tally.fixed),
        .flagged = in_x_order(tally.flagged),
        .flying = in_x_order(tally.flying),
        .warm = in_x_order(tally.warm),
        .pressing = in_x_order(tally.pressing),
        .liquid = or_of_lanes(tally.liquid_ones),
        .is = or_of_lanes(tally.is),
        .wants = or_of_lanes(tally.wants),
    };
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
    FOR_EACH_BIT(brick, job->bricks) {
        survey_brick(pass, job, brick);
    }
    tl_wind_find_obstacles(&pass->world->grid, job->slot, job->bricks);
    /* Only a straddling block of the chunk to the left can hold one of these cells. */
    job->stir.first_cell = job->stir.bricks;
}

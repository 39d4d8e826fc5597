/* Once a frame, visits each brick that may have changed. It applies drag, and sums the brick up in
 * a Survey, so that the passes that take one cell at a time can go straight to the few that
 * matter. */
#include "rules/drag.h"
#include "rules/motion.h"
#include "world/kernel/site.h"

/* A brick with a lifetime running is looked at this often, in frames, until one is about to end. */
enum { LIFETIME_HORIZON = 16 };

/* Loose matter of different densities, in more than this many of a run's 32 pairs of cells, is a
 * churning mixture. It has no surface to level, and would be thousands of tiny ponds. */
enum { MOST_MIXED_PAIRS = 3 };

typedef struct Tally {
    uint32_t calm[2], fluid[2], gas[2], flagged[2]; /* by the parity of x */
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

RULE void tally_site(const Pass *pass, Site site, Tally *tally) {
    int dimensions = pass->world->grid.dimensions;
    lane material = site_load(site, 0, PLANE_MATTER) & each(MATTER_MATERIAL);
    Rows rows = look_up(pass->world->tables->survey, material);
    Mover cell = unpack_mover(site_load(site, 0, PLANE_TRAITS), site_load(site, 0, PLANE_RISE),
                              site_load(site, 0, PLANE_DRIFT), true, 3);

    bool floats = pass->world->modes[TALUS_MODE_GRAVITY] != TALUS_GRAVITY_OFF;
    Mover drift = drift_of(cell, rows.words[SURVEY_LIFT], floats);
    mask dragged = is_dragged(cell, drift, rows.words[SURVEY_DRAG]);
    if (somewhere(dragged)) {
        cell = drag_towards(cell, drift, rows.words[SURVEY_DRAG], site_roll(site, pass->salt),
                            dimensions);
        site_store(site, 0, PLANE_RISE, cell.up);
        site_store(site, 0, PLANE_DRIFT, packed_drift(cell, true));
        tally->dragged |= dragged;
    }

    mask timed = greater(rows.words[SURVEY_TIMED], each(0));
    if (somewhere(timed)) {
        lane now = each((int)(tl_frame(pass->world) & 0xffff));
        lane frames_left = wrap(site_load(site, 0, PLANE_LIFE) - now);
        tally->timed |= timed;
        tally->ending |= timed & ~has(frames_left, -LIFETIME_HORIZON);
        tally->flagged[site.parity] |= mask_bits(timed & equal(frames_left, each(0))) << site.first;
    }

    mask calm = is_liquid(cell) & greater(each(SPEED_CALM), magnitude(cell.up)) &
                differs(cell.up, each(SINKING));
    tally->calm[site.parity] |= mask_bits(calm) << site.first;
    tally->fluid[site.parity] |= mask_bits(is_fluid(cell)) << site.first;
    tally->gas[site.parity] |= mask_bits(is_gas(cell)) << site.first;
    tally->liquid_ones |= only(calm, material);
    tally->liquid_zeros |= only(calm, ~material);
    tally->is |= rows.words[SURVEY_IS];
    tally->wants |= rows.words[SURVEY_WANTS];
}

RULE bool is_churning(const Brick *brick) {
    uint32_t mixed = 0;
    for (int first = 0; first < BRICK_LANES; first += LANES) {
        Mover even = {.traits = load_lanes(brick->words[0][PLANE_TRAITS] + first)};
        Mover odd = {.traits = load_lanes(brick->words[1][PLANE_TRAITS] + first)};
        mixed |= mask_bits(is_heavy(even) & is_heavy(odd) & differs(weight(even), weight(odd)))
                 << first;
    }
    return __builtin_popcount(mixed) > MOST_MIXED_PAIRS;
}

static void survey_brick(const Pass *pass, Job *job, int brick) {
    Chunk *chunk = job->slot->chunk;
    Strip strip = {.here = {&chunk->bricks[brick]},
                   .origin = tl_brick_origin(&pass->world->grid, job->slot, brick)};
    Tally tally = {0};
    UNROLLED for (int parity = 0; parity < 2; parity++) {
        for (int first = 0; first < BRICK_LANES; first += LANES) {
            tally_site(pass, (Site){&strip, first, parity, false}, &tally);
        }
    }

    uint16_t ones = or_of_lanes(tally.liquid_ones);
    chunk->surveys[brick] = (Survey){
        .calm = is_churning(&chunk->bricks[brick]) ? 0 : in_x_order(tally.calm),
        .fluid = in_x_order(tally.fluid),
        .gas = in_x_order(tally.gas),
        .flagged = in_x_order(tally.flagged),
        .liquid = ones & or_of_lanes(tally.liquid_zeros) ? SEVERAL_LIQUIDS : ones,
        .is = or_of_lanes(tally.is),
        .wants = or_of_lanes(tally.wants),
    };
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
    /* Only a straddling block of the chunk to the left can hold one of these cells. */
    job->stir.first_cell = job->stir.bricks;
}

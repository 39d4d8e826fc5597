/* Once a frame, visits each brick that may have changed. It applies drag, and sums the brick up in
 * a Survey, so that the passes that take one cell at a time can go straight to the few that
 * matter. A job's `found` is the bricks that hold warm air. */
#include "rules/drag.h"
#include "rules/motion.h"
#include "world/kernel/surroundings.h"
#include "world/passes/wind.h"

/* A brick with a lifetime running is looked at this often, in frames, until one is about to end. */
enum { LIFETIME_HORIZON = 16 };

/* Loose matter of different densities, in more than this many of a run's 32 pairs of cells, is a
 * churning mixture. It has no surface to level, and would be thousands of tiny ponds. */
enum { MOST_MIXED_PAIRS = 3 };

/* Air this much above the ambient temperature lifts the air around it. */
enum { WARM_AIR = AMBIENT + 30 * KELVIN };

/* Under radial gravity, matter would orbit the centre for a long time with any less. */
enum { LEAST_RADIAL_DRAG = 6 };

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

RULE Mover apply_drag(const Pass *pass, Site site, Mover cell, const Rows *rows, Tally *tally) {
    int32_t mode = pass->world->modes[TALUS_MODE_GRAVITY];
    lane drag = only(has(cell.traits, TRAIT_WEIGHT), rows->words[SURVEY_DRAG]);
    if (mode == TALUS_GRAVITY_RADIAL) {
        drag = max(drag, only(is_heavy(cell), each(LEAST_RADIAL_DRAG)));
    }
    if (!somewhere(greater(drag, each(0)))) {
        return cell;
    }
    Mover drift = drift_of(cell, rows->words[SURVEY_LIFT], site_gravity(pass, site).pull,
                           site_wind(site), mode != TALUS_GRAVITY_OFF, mode == TALUS_GRAVITY_DOWN);
    mask dragged = is_dragged(cell, drift, drag);
    if (somewhere(dragged)) {
        cell = drag_towards(cell, drift, drag, site_roll(site, pass->salt),
                            pass->world->grid.dimensions);
        site_store(site, 0, PLANE_RISE, cell.up);
        site_store(site, 0, PLANE_DRIFT, packed_drift(cell, true));
        tally->dragged |= dragged;
    }
    return cell;
}

/* Notes the cells that may change by themselves, and what stirs the air. */
RULE void tally_state(const Pass *pass, Site site, lane material, const Rows *rows, Tally *tally) {
    const Tables *tables = pass->world->tables;
    lane heat = site_load(site, 0, PLANE_HEAT);
    mask flagged =
        ~greater(rows->words[SURVEY_HOT], heat) | ~greater(heat, rows->words[SURVEY_COLD]);
    mask timed = has(rows->words[SURVEY_FLAGS], FLAG_TIMED);
    if (somewhere(timed)) {
        lane now = each((int)(tl_frame(pass->world) & 0xffff));
        lane deadline = site_load(site, 0, PLANE_LIFE);
        lane frames_left = wrap(deadline - now);
        timed &= differs(deadline, each(0));
        tally->timed |= timed;
        tally->ending |= timed & ~has(frames_left, -LIFETIME_HORIZON);
        flagged |= timed & equal(frames_left, each(0));
    }
    note(tally->flagged, site, flagged);

    int warm_heat = tables->kinds[TALUS_EMPTY].heat * WARM_AIR / AMBIENT;
    note(tally->warm, site,
         equal(material, each(TALUS_EMPTY)) & greater(heat, each(warm_heat >> HEAT_FINE_BITS)));

    lane pressure = site_load(site, 0, PLANE_PRESSURE);
    note(tally->pressing, site,
         has(pressure, PRESSURE_HELD) | has(rows->words[SURVEY_FLAGS], FLAG_EXPANDS));
    tally->is |=
        only(~greater(each(tables->least_strain), magnitude(pressure)), each(CLASS_PRESSURE));
}

RULE void tally_site(const Pass *pass, Site site, Tally *tally) {
    lane material = site_load(site, 0, PLANE_MATTER) & each(MATTER_MATERIAL);
    Rows rows = look_up(pass->world->tables->survey, material);
    Mover cell = unpack_mover(site_load(site, 0, PLANE_TRAITS), site_load(site, 0, PLANE_RISE),
                              site_load(site, 0, PLANE_DRIFT), true, 3);
    cell = apply_drag(pass, site, cell, &rows, tally);
    tally_state(pass, site, material, &rows, tally);

    bool radial = pass->world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_RADIAL;
    lane speed = radial ? longest(vector_of(cell.side, cell.up, cell.across)) : magnitude(cell.up);
    mask calm =
        is_liquid(cell) & greater(each(SPEED_CALM), speed) & differs(cell.up, each(SINKING));
    note(tally->calm, site, calm);
    note(tally->fluid, site, is_fluid(cell));
    note(tally->gas, site, is_gas(cell));
    note(tally->fixed, site, equal(cell.traits, each(0)));
    note(tally->flying, site, greater(flight_exponent(cell.traits), each(0)));
    tally->liquid_ones |= only(calm, rows.words[SURVEY_SHOWN]);
    tally->liquid_zeros |= only(calm, ~rows.words[SURVEY_SHOWN]);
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
                   .breeze = tl_breeze_of(&pass->world->grid, job->slot, brick),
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
        .fixed = in_x_order(tally.fixed),
        .flagged = in_x_order(tally.flagged),
        .flying = in_x_order(tally.flying),
        .warm = in_x_order(tally.warm),
        .pressing = in_x_order(tally.pressing) & ~in_x_order(tally.fixed),
        .liquid = ones & or_of_lanes(tally.liquid_zeros) ? SEVERAL_LIQUIDS : ones,
        .is = or_of_lanes(tally.is),
        .wants = or_of_lanes(tally.wants),
    };
    const Survey *survey = &chunk->surveys[brick];
    job->slot->flying |= (uint64_t)(survey->flying != 0) << brick;
    job->slot->pressing |= (uint64_t)(survey->pressing != 0) << brick;
    job->slot->farsighted |= (uint64_t)((survey->wants & CLASS_FAR) != 0) << brick;
    job->found |= (uint64_t)(survey->warm != 0) << brick;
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
    job->slot->flying &= ~job->bricks;
    job->slot->pressing &= ~job->bricks;
    job->slot->farsighted &= ~job->bricks;
    FOR_EACH_BIT(brick, job->bricks) {
        survey_brick(pass, job, brick);
    }
    tl_wind_find_obstacles(&pass->world->grid, job->slot, job->bricks);
    /* Only a straddling block of the chunk to the left can hold one of these cells. */
    job->stir.first_cell = job->stir.bricks;
}

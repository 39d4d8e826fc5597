/* Tells the world what a batch did, in the order in which the processor's passes would have. So
 * its marks and surveys are always right, and it can leave the GPU at any frame. */
#include "gpu/link.h"
#include "world/passes/wind.h"
#include "world/stepping/pass.h"

#include <stdatomic.h>

enum { TOUCH_FRAMES = 4 }; /* a touch is remembered for one to two times this long */

void tl_take_brick(const Slot *slot, int brick, const Words *cells) {
    for (int x = 0; x < slot->extent[X]; x++) {
        CellAt at = tl_cell_in(&slot->chunk->bricks[brick], x);
        for (int plane = 0; plane < PLANES; plane++) {
            *tl_word(at, plane) = cells[x].planes[plane];
        }
    }
    slot->chunk->stale &= ~tl_bit(brick);
}

static uint64_t marked(const Work *work, int32_t marks) {
    uint64_t bricks = 0;
    for (int brick = 0; brick < CHUNK_BRICKS; brick++) {
        bricks |= (uint64_t)((work->marks[brick] & marks) != 0) << brick;
    }
    return bricks;
}

/* What the GPU has done cannot be undone, so this may pass the world's memory limit. The next frame
 * is then refused. */
static talus_status load_slots(Link *link, talus_error *error) {
    Grid *grid = &link->world->grid;
    size_t limit = grid->chunk_limit;
    grid->chunk_limit = SIZE_MAX;
    talus_status status = TALUS_OK;
    for (size_t i = 0; i < link->work.count && status == TALUS_OK; i++) {
        if (marked(&link->work.items[i], -MARK_DRAGGED)) {
            status = tl_slot_load(grid, link->slots[i], error);
        }
    }
    grid->chunk_limit = limit;
    return status;
}

static void take_cells(Link *link) {
    for (size_t i = 0; i < link->work.count; i++) {
        uint64_t written = marked(&link->work.items[i], MARK_WRITTEN);
        if (written) {
            link->slots[i]->chunk->stale |= written;
            atomic_fetch_and(&link->slots[i]->chunk->ready, ~written);
        }
    }
    for (size_t i = 0; i < link->bricks.count; i++) {
        int32_t number = link->bricks.items[i].numbers[0];
        tl_take_brick(&link->world->grid.slots[number / CHUNK_BRICKS], number % CHUNK_BRICKS,
                      link->bricks.items[i].cells);
    }
}

static void take_stirs(Link *link, int first_mark, Cause cause) {
    for (size_t i = 0; i < link->work.count; i++) {
        const Work *work = &link->work.items[i];
        Stir stir = {.bricks = marked(work, 1 << first_mark)};
        stir.first_cell = stir.bricks ? marked(work, 2 << first_mark) : 0;
        stir.last_cell = stir.bricks ? marked(work, 4 << first_mark) : 0;
        tl_stir(&link->world->grid, link->slots[i], stir, cause);
    }
}

static uint64_t mask_of(const SurveyReport *report, size_t which) {
    return report->masks[2 * which] | (uint64_t)report->masks[2 * which + 1] << 32;
}

static void take_survey(talus_world *world, const SurveyReport *report) {
    Job job = {.slot = &world->grid.slots[report->brick / CHUNK_BRICKS]};
    if (!job.slot->chunk) {
        return;
    }
    Survey survey = {.calm = mask_of(report, SEEN_CALM),
                     .fluid = mask_of(report, SEEN_FLUID),
                     .gas = mask_of(report, SEEN_GAS),
                     .fixed = mask_of(report, SEEN_FIXED),
                     .flagged = mask_of(report, SEEN_FLAGGED),
                     .flying = mask_of(report, SEEN_FLYING),
                     .warm = mask_of(report, SEEN_WARM),
                     .pressing = mask_of(report, SEEN_PRESSING),
                     .liquid = (uint16_t)report->liquids,
                     .is = (uint16_t)report->classes,
                     .wants = (uint16_t)(report->classes >> 16)};
    tl_job_surveyed(&job, report->brick % CHUNK_BRICKS, survey, (uint16_t)(report->liquids >> 16),
                    __builtin_popcountll(mask_of(report, SEEN_MIXED)));
    if (tl_wind_changes(world)) {
        tl_stir_bricks(&world->grid, job.slot, job.found, CAUSE_WIND);
    }
}

static void take_watches(const talus_world *world, const Work *work, Slot *slot) {
    uint32_t waits = 0;
    for (int brick = 0; brick < CHUNK_BRICKS; brick++) {
        waits |= (uint32_t)work->marks[brick] >> FIRST_WATCH;
    }
    if (waits) {
        tl_watch(slot, marked(work, -(1 << FIRST_WATCH)), tl_frame(world) + (waits & -waits));
    }
}

static void end_frame(Link *link) {
    talus_world *world = link->world;
    Grid *grid = &world->grid;
    tl_sleep_age(grid);
    take_stirs(link, STIR_HEAT, CAUSE_HEAT);
    tl_plan_survey(world);
    for (size_t i = 0; i < link->surveys.count; i++) {
        take_survey(world, &link->surveys.items[i]);
    }
    for (size_t i = 0; i < link->work.count; i++) {
        Slot *slot = link->slots[i];
        uint64_t dragged = marked(&link->work.items[i], MARK_DRAGGED);
        tl_stir(grid, slot, (Stir){dragged, dragged, 0}, CAUSE_MATTER);
        take_watches(world, &link->work.items[i], slot);
        if (slot->chunk) {
            tl_wind_find_obstacles(grid, slot, UINT64_MAX);
        }
    }
    world->change_count = (size_t)link->lists.changes;
}

/* The stirs just made were the GPU's own, so they leave nothing to go up. */
static void begin_watching_the_processor(Link *link) {
    Grid *grid = &link->world->grid;
    tl_grid_list_active(grid);
    for (size_t i = 0; i < grid->active_count; i++) {
        Slot *slot = grid->active[i];
        slot->written = 0;
        slot->due = link->ends_frame ? 0 : slot->due;
        if (slot->chunk && link->ends_frame && tl_frame(link->world) % TOUCH_FRAMES == 0) {
            slot->chunk->touched[1] = slot->chunk->touched[0];
            slot->chunk->touched[0] = 0;
            atomic_store(&slot->chunk->ready, 0);
        }
    }
}

talus_status tl_link_absorb(Link *link, talus_error *error) {
    talus_status status = load_slots(link, error);
    if (status != TALUS_OK) {
        return status;
    }
    link->world->grid.revision++;
    take_cells(link);
    take_stirs(link, STIR_MATTER, CAUSE_MATTER);
    take_stirs(link, STIR_PRESSURE, CAUSE_PRESSURE);
    if (link->ends_frame) {
        end_frame(link);
    }
    begin_watching_the_processor(link);
    return TALUS_OK;
}

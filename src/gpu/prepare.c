/* What goes up with a batch: the slots that it could reach, their marks and wind, and the bricks
 * that the processor has changed. */
#include "gpu/link.h"

#include <string.h>

enum {
    /* A frame has up to 13 passes along an axis, and each carries a change one cell. The stirs and
     * the survey go two further. */
    REACH = 16,
    SPARE_BRICKS = 256, /* to be read back, beyond those that are known to be wanted */
    /* By now, a slot that stays idle is about to be tried for compaction, which reads it. */
    LONG_IDLE_FRAMES = 16,
};

static Words words_at(CellAt at) {
    Words words;
    for (int plane = 0; plane < PLANES; plane++) {
        words.planes[plane] = *tl_word(at, plane);
    }
    return words;
}

static void add_patch(Link *link, const Slot *slot, int brick, uint64_t cells, Patch patch) {
    patch.brick = tl_brick_number(link, slot, brick);
    patch.cells[0] = (uint32_t)cells;
    patch.cells[1] = (uint32_t)(cells >> 32);
    link->patches.items[link->patches.count++] = patch;
}

void tl_link_patch(Link *link, const Slot *slot, int brick, Brick *from, uint64_t cells,
                   bool only_air) {
    add_patch(link, slot, brick, cells,
              (Patch){.source = (int32_t)link->parcel.count, .stride = 1, .only_air = only_air});
    for (int x = 0; x < BRICK_WIDTH; x++) {
        link->parcel.items[link->parcel.count++] = words_at(tl_cell_in(from, x));
    }
}

static uint64_t bricks_to_upload(const Link *link, const Slot *slot) {
    uint64_t written = link->has_cells ? slot->written : UINT64_MAX;
    return written & tl_bricks_inside(&link->world->grid, slot) &
           ~(slot->chunk ? slot->chunk->stale : 0);
}

static void upload(Link *link, Slot *slot) {
    uint64_t bricks = bricks_to_upload(link, slot);
    slot->written = 0;
    if (bricks && !slot->chunk) {
        Brick fill;
        tl_brick_fill(link->world->tables, &fill, slot->fill, BRICK_WIDTH);
        FOR_EACH_BIT(brick, bricks) {
            add_patch(link, slot, brick, UINT64_MAX,
                      (Patch){.source = (int32_t)link->parcel.count});
        }
        link->parcel.items[link->parcel.count++] = words_at(tl_cell_in(&fill, 0));
    }
    FOR_EACH_BIT(brick, slot->chunk ? bricks : 0) {
        tl_link_patch(link, slot, brick, &slot->chunk->bricks[brick], UINT64_MAX, false);
    }
}

/* Whatever is written is active, except in a world that has not yet gone up. */
static bool list_uploads(Link *link) {
    Grid *grid = &link->world->grid;
    size_t count = link->has_cells ? grid->active_count : grid->slot_count;
    size_t patches = 0;
    size_t cells = 0;
    for (size_t i = 0; i < count; i++) {
        const Slot *slot = link->has_cells ? grid->active[i] : &grid->slots[i];
        size_t bricks = (size_t)__builtin_popcountll(bricks_to_upload(link, slot));
        patches += bricks;
        cells += slot->chunk ? bricks * BRICK_WIDTH : bricks > 0;
    }
    if (!MAKE_ROOM(link, link->patches, patches) || !MAKE_ROOM(link, link->parcel, cells)) {
        return false;
    }
    link->first_upload = link->patches.count;
    for (size_t i = 0; i < count; i++) {
        upload(link, link->has_cells ? grid->active[i] : &grid->slots[i]);
    }
    return true;
}

static uint64_t awake_to_heat(const Slot *slot) {
    return slot->stirred[CAUSE_HEAT][0] | slot->stirred[CAUSE_HEAT][1];
}

static uint64_t due_anyway(const talus_world *world, const Slot *slot) {
    return slot->due | slot->stirred[CAUSE_WIND][0] |
           (tl_frame(world) >= slot->alarm ? slot->watched : 0);
}

/* What was touched lately is likely to be again, and so is what lies next to it. */
static uint64_t wanted(const Grid *grid, const Slot *slot) {
    if (!slot->chunk) {
        return 0;
    }
    uint64_t bricks = slot->chunk->touched[0] | slot->chunk->touched[1];
    for (int axis = Y; axis < grid->dimensions; axis++) {
        bricks |= bricks << tl_layer_stride(grid, axis) | bricks >> tl_layer_stride(grid, axis);
    }
    return slot->idle_frames >= LONG_IDLE_FRAMES ? UINT64_MAX : bricks;
}

static void take(Link *link, Slot *slot, size_t *count) {
    if (!slot->claimed) {
        slot->claimed = true;
        link->slots[(*count)++] = slot;
    }
}

static void widen(Link *link, int axis, size_t *count) {
    for (size_t i = 0, before = *count; i < before; i++) {
        for (int direction = -1; direction <= 1; direction += 2) {
            Slot *slot = link->slots[i];
            for (int gone = 0; slot && gone < REACH;) {
                slot = tl_slot_beside(&link->world->grid, slot, axis, direction);
                if (slot) {
                    take(link, slot, count);
                    gone += slot->extent[axis];
                }
            }
        }
    }
}

static size_t list_slots(Link *link) {
    talus_world *world = link->world;
    Grid *grid = &world->grid;
    size_t count = 0;
    for (size_t i = 0; i < (world->sleeps ? grid->active_count : grid->slot_count); i++) {
        Slot *slot = world->sleeps ? grid->active[i] : &grid->slots[i];
        if (!world->sleeps ||
            tl_awake_to_motion(slot) | tl_awake_to_pressure(slot) | awake_to_heat(slot)) {
            take(link, slot, &count);
        }
    }
    for (int axis = 0; axis < grid->dimensions; axis++) {
        widen(link, axis, &count);
    }
    for (size_t i = 0; i < grid->active_count; i++) {
        Slot *slot = grid->active[i];
        if (due_anyway(world, slot) || (slot->chunk && slot->chunk->stale & wanted(grid, slot))) {
            take(link, slot, &count);
        }
    }
    for (size_t i = 0; i < count; i++) {
        link->slots[i]->claimed = false;
    }
    return count;
}

static void add_marks(Work *work, uint64_t bricks, int32_t marks) {
    FOR_EACH_BIT(brick, bricks) {
        work->marks[brick] |= marks;
    }
}

static void add_work(Link *link, const Slot *slot) {
    const talus_world *world = link->world;
    const Grid *grid = &world->grid;
    Work *work = &link->work.items[link->work.count++];
    *work = (Work){.slot = (int32_t)(slot - grid->slots), .wind = -1};
    add_marks(work, world->sleeps ? 0 : UINT64_MAX, MARK_MOVED | MARK_PRESSURE | MARK_DUE);
    add_marks(work, slot->stirred[CAUSE_MATTER][0], MARK_MOVED);
    add_marks(work, slot->stirred[CAUSE_MATTER][1], MARK_MOTION);
    add_marks(work, tl_awake_to_pressure(slot), MARK_PRESSURE);
    add_marks(work, awake_to_heat(slot), MARK_HEAT);
    add_marks(work, due_anyway(world, slot) | slot->farsighted, MARK_DUE);
    add_marks(work, slot->chunk ? slot->chunk->stale : 0, MARK_STALE);
    uint64_t likely = wanted(grid, slot);
    add_marks(work, likely, MARK_WANTED);
    link->brick_room += __builtin_popcountll(likely);
    if (slot->chunk && slot->chunk->windy) {
        size_t rows = (size_t)tl_wind_rows(grid);
        work->wind = (int32_t)link->wind.count;
        memcpy(&link->wind.items[link->wind.count], slot->chunk->wind, rows * sizeof(Breeze));
        link->wind.count += rows;
    }
}

bool tl_link_prepare(Link *link) {
    Grid *grid = &link->world->grid;
    tl_grid_list_active(grid);
    size_t count = list_slots(link);
    size_t wind_rows = 0;
    for (size_t i = 0; i < count; i++) {
        const Chunk *chunk = link->slots[i]->chunk;
        wind_rows += chunk && chunk->windy ? (size_t)tl_wind_rows(grid) : 0;
    }
    link->work.count = link->wind.count = 0;
    if (!MAKE_ROOM(link, link->work, count) || !MAKE_ROOM(link, link->wind, wind_rows) ||
        !list_uploads(link)) {
        return false;
    }
    link->brick_room = SPARE_BRICKS + link->lists.bricks;
    for (size_t i = 0; i < count; i++) {
        add_work(link, link->slots[i]);
    }
    int64_t most = link->gpu->context.largest_buffer / (int64_t)sizeof(BrickReport);
    link->brick_room = (int32_t)(link->brick_room < most ? link->brick_room : most);
    link->lists = (Lists){0};
    return true;
}

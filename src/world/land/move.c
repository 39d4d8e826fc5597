/* Laying the grid out anew. Land that stays active keeps its chunks and its sleep, and only its
 * slots are copied; the rest is thawed into the new grid, or recorded and let go. */
#include "world/land/land.h"
#include "world/land/record.h"
#include "world/land/virgin.h"

#include <string.h>

typedef struct Thawing {
    Move *move;
    const talus_world *world;
    Virgin virgin;
    Codec codec;
} Thawing;

static void thaw_wind(const Plain *plain, const Grid *grid, Chunk *chunk) {
    for (int row = 0; row < tl_wind_rows(grid); row++) {
        for (int word = 0; word < WIND_WORDS; word++) {
            int limit = word == Z && grid->dimensions == 2 ? 0 : WIND_LIMIT;
            for (int node = 0; node < ROW_NODES; node++) {
                chunk->wind[row].words[word][node] =
                    (int16_t)tl_clamp(plain->wind[row].words[word][node], -limit, limit);
            }
        }
    }
    chunk->windy = tl_wind_blows(chunk->wind, WIND_ROWS);
}

static void thaw_paint(const Plain *plain, Chunk *chunk) {
    for (int brick = 0; brick < CHUNK_BRICKS; brick++) {
        for (int x = 0; x < BRICK_WIDTH; x++) {
            Paint paint = plain->paint[brick][x];
            bool holds = plain->words[WORD_MATERIAL][brick][x] != TALUS_EMPTY &&
                         tl_paint_channel(paint, PAINT_ALPHA);
            tl_coat_put(chunk->coat, brick, x, holds ? paint : 0);
        }
    }
}

static talus_status thaw_record(Thawing *thawing, Record *record, Slot *slot, talus_error *error) {
    Move *move = thawing->move;
    Grid *grid = &move->grid;
    talus_status status = tl_record_unpack(&thawing->codec, move->pack, record, error);
    status = status == TALUS_OK ? tl_slot_load(grid, slot, error) : status;
    if (status == TALUS_OK && thawing->codec.is_painted) {
        status = tl_coat_load(grid, slot->chunk, error);
    }
    if (status != TALUS_OK) {
        return status;
    }
    const Plain *plain = thawing->codec.plain;
    for (int brick = 0; brick < CHUNK_BRICKS; brick++) {
        tl_plain_brick(plain, move->tables, move->frame, brick, &slot->chunk->bricks[brick]);
    }
    thaw_wind(plain, grid, slot->chunk);
    if (thawing->codec.is_painted) {
        thaw_paint(plain, slot->chunk);
    }
    /* The pack or the air's mode may have changed while it was frozen. */
    tl_chunk_obey_air(grid, slot, move->modes[TALUS_MODE_AIR]);
    slot->recorded = 0;
    return TALUS_OK;
}

/* Whether a chunk that is active now is just as the move wants it. */
static bool can_stay(const Thawing *thawing, Address address, const Record *wanted) {
    const talus_world *world = thawing->world;
    return !thawing->move->archive ||
           (thawing->move->tables == world->tables &&
            !(wanted ? tl_record_ages(wanted) : thawing->virgin.ages) &&
            tl_records_match(tl_archive_find(world->land->archive, address), wanted));
}

static talus_status thaw(Move *move, const talus_world *world, talus_error *error) {
    Thawing thawing = {.move = move, .world = world};
    tl_virgin_begin(&thawing.virgin, world, move->tables, move->frame);
    Grid *grid = &move->grid;
    size_t chunks = 0;
    size_t coats = 0;
    talus_status status = TALUS_OK;
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count && status == TALUS_OK;
         slot++) {
        if (slot->is_frozen) {
            continue;
        }
        Point place = tl_slot_cells(grid, slot).low;
        Address address = tl_address_of(grid, place);
        Record *record = tl_archive_find(move->reached, address);
        const Slot *old = tl_grid_find(&world->grid, place, &place);
        if (old && can_stay(&thawing, address, record)) {
            chunks += old->chunk != NULL;
            coats += tl_coat_of(old) != NULL;
            continue;
        }
        slot->claimed = true;
        slot->recorded = grid->revision;
        const uint8_t *plot = tl_scout_plot(world->land->scout, address.sector);
        status = record ? thaw_record(&thawing, record, slot, error)
                        : tl_virgin_put(&thawing.virgin, plot, grid, slot, error);
    }
    tl_codec_end(&thawing.codec);
    return status == TALUS_OK ? tl_grid_check_limit(grid, grid->resident_count + chunks,
                                                    grid->coat_count + coats, error)
                              : status;
}

static bool reach_archive(Move *move, talus_world *world) {
    if (move->archive && !tl_land_record(world)) {
        return false;
    }
    move->reached =
        move->archive ? tl_archive_share(move->archive) : tl_land_gather(world, &move->grid);
    return move->reached != NULL;
}

talus_status tl_move_prepare(Move *move, talus_world *world, talus_error *error) {
    Land *land = world->land;
    Grid *grid = &move->grid;
    /* The plots alone take a byte a cell, which is known before any time is spent on them. */
    talus_status status =
        tl_foci_lay_out(move->foci, &world->grid, move->tables, grid)
            ? tl_grid_check_limit(grid, (size_t)grid->active_cells / sizeof(Chunk), 0, error)
            : tl_fail_memory(error);
    if (status == TALUS_OK && !(reach_archive(move, world) &&
                                tl_scout_require(land->scout, world, move->foci, &land->stalls) &&
                                (move->archive || tl_modules_prepare_move(world, grid)))) {
        status = tl_fail_memory(error);
    }
    if (status == TALUS_OK) {
        tl_grid_take_spares(grid, &world->grid);
        status = thaw(move, world, error);
    }
    if (status != TALUS_OK) {
        tl_move_abandon(move);
        tl_scout_look_ahead(land->scout, &land->foci, land->bounds, land->archive);
    }
    return status;
}

void tl_move_abandon(Move *move) {
    tl_archive_drop(move->reached);
    tl_grid_destroy(&move->grid);
    move->reached = NULL;
    move->grid = (Grid){0};
}

/* A sector's chunks come one after another, or nearly, and so share a mark. */
static void mark_wake(Wake *wake, Box cells, uint64_t revision) {
    for (int i = 0; i < WAKE_MARKS; i++) {
        if (memcmp(&wake->marks[i].cells, &cells, sizeof cells) == 0) {
            wake->marks[i].revision =
                revision > wake->marks[i].revision ? revision : wake->marks[i].revision;
            return;
        }
    }
    uint64_t lost = wake->marks[wake->next].revision;
    wake->forgotten = lost > wake->forgotten ? lost : wake->forgotten;
    wake->marks[wake->next].cells = cells;
    wake->marks[wake->next].revision = revision;
    wake->next = (wake->next + 1) % WAKE_MARKS;
}

static bool mark_difference(void *context, Record *before, Record *after) {
    talus_world *world = context;
    Box cells = tl_sector_cells((before ? before : after)->address.sector, world->grid.dimensions);
    Point point;
    if (!tl_records_match(before, after) && !tl_grid_find(&world->grid, cells.low, &point)) {
        mark_wake(&world->land->wake, cells, world->grid.revision);
    }
    return true;
}

static void stir_whole(Grid *grid, Slot *slot) {
    for (int cause = 0; cause < CAUSES; cause++) {
        tl_stir_bricks(grid, slot, UINT64_MAX, (Cause)cause);
    }
}

/* Marks what lay next to land that is about to freeze, which will be a wall. */
static void leave(Land *land, Grid *old, const Grid *grid) {
    for (Slot *slot = old->slots; slot < old->slots + old->slot_count; slot++) {
        Point place = tl_slot_cells(old, slot).low;
        Point point;
        slot->claimed = !slot->is_frozen && !tl_grid_find(grid, place, &point);
        if (slot->claimed) {
            mark_wake(&land->wake,
                      tl_sector_cells(tl_address_of(old, place).sector, old->dimensions),
                      slot->revision);
        }
    }
    old->revision = grid->revision;
    for (Slot *slot = old->slots; slot < old->slots + old->slot_count; slot++) {
        if (slot->claimed && !tl_lies_inert(old, slot, MATERIAL_BORDER)) {
            stir_whole(old, slot);
        }
    }
}

static void take_slot(Grid *grid, Slot *slot, Grid *old, Slot *from) {
    Slot moved = *from;
    memcpy(moved.at, slot->at, sizeof moved.at);
    moved.tract = slot->tract;
    *slot = moved;
    size_t index = (size_t)(from - old->slots);
    if (old->active_bits[index / 64] >> index % 64 & 1) {
        tl_slot_activate(grid, slot);
        slot->idle_frames = moved.idle_frames;
    }
    grid->resident_count += slot->chunk != NULL;
    grid->coat_count += tl_coat_of(slot) != NULL;
    old->resident_count -= slot->chunk != NULL;
    old->coat_count -= tl_coat_of(slot) != NULL;
    from->chunk = NULL;
}

static bool touches_kept_cells(const Grid *grid, const Slot *slot) {
    Slot *around[27];
    for (int count = tl_slots_around(grid, slot, around); count-- > 0;) {
        if (around[count]->chunk && (!around[count]->claimed || around[count]->recorded == 0)) {
            return true;
        }
    }
    return false;
}

/* A block belongs to the slot of its lowest corner, which at the rim may be a new one, so the marks
 * there are spread again. Pressure and wind can only come from land that has been lived in. */
static void stir_slot(Grid *grid, Slot *slot) {
    if (slot->claimed && touches_kept_cells(grid, slot)) {
        stir_whole(grid, slot);
        return;
    }
    if (slot->claimed) {
        tl_stir_slot(grid, slot, MATERIAL_BORDER);
        return;
    }
    Slot *around[27];
    int count = tl_slots_around(grid, slot, around);
    bool is_at_rim = count < tl_neighbourhood_size(grid);
    for (int i = 0; i < count; i++) {
        is_at_rim |= around[i]->is_frozen;
    }
    for (int cause = 0; cause < CAUSES && is_at_rim; cause++) {
        const uint64_t *marks = slot->stirred[cause];
        tl_stir_bricks(grid, slot, marks[0] | marks[1] | marks[2], (Cause)cause);
    }
}

void tl_move_finish(Move *move, talus_world *world) {
    Land *land = world->land;
    Grid old = world->grid;
    Grid *grid = &world->grid;
    *grid = move->grid;
    leave(land, &old, grid);
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        Point point;
        if (!slot->is_frozen && !slot->claimed) {
            take_slot(grid, slot, &old, tl_grid_find(&old, tl_slot_cells(grid, slot).low, &point));
        }
    }
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        if (!slot->is_frozen) {
            stir_slot(grid, slot);
        }
    }
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        slot->claimed = false;
    }
    if (move->archive) {
        tl_archive_compare(land->archive, move->reached, mark_difference, world);
    } else {
        tl_modules_move(world, &old);
    }
    for (Slot *slot = old.slots; slot < old.slots + old.slot_count; slot++) {
        tl_slot_fill(&old, slot, TALUS_EMPTY);
    }
    tl_grid_take_spares(grid, &old);
    tl_grid_destroy(&old);
    tl_archive_drop(land->archive);
    land->archive = move->reached;
    land->foci = *move->foci;
    grid->revision++; /* the frame may go on, and what it changes is not recorded */
    tl_scout_look_ahead(land->scout, &land->foci, land->bounds, land->archive);
}

static talus_status change_foci(const Land *land, const talus_command *command, int dimensions,
                                Foci *foci, talus_error *error) {
    if (command->kind == TALUS_FOCUS) {
        Box cells = tl_box_between(command->from, command->to);
        for (int axis = 0; axis < AXES; axis++) {
            int32_t low = land->bounds.low.at[axis];
            int32_t high = land->bounds.high.at[axis];
            cells.low.at[axis] = tl_clamp(cells.low.at[axis], low, high);
            cells.high.at[axis] = tl_clamp(cells.high.at[axis], low, high);
        }
        tl_focus_set(foci, command->value, tl_box_shrunk(cells, tl_sector_shift(dimensions)));
        return TALUS_OK;
    }
    if (!tl_focus_find(foci, command->value)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no focus number %d", command->value);
    }
    if (foci->count == 1) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "a world needs a focus; make another before ending the last");
    }
    tl_focus_end(foci, command->value);
    return TALUS_OK;
}

talus_status tl_land_focus(talus_world *world, const talus_command *command, bool has_waited,
                           talus_error *error) {
    const Land *land = world->land;
    Foci foci = land->foci;
    talus_status status = change_foci(land, command, world->grid.dimensions, &foci, error);
    if (status == TALUS_OK && tl_same_foci(&foci, &land->foci)) {
        return TALUS_OK;
    }
    if (status == TALUS_OK && world->stage != 0 && !has_waited) {
        status = tl_fail(error, TALUS_ERROR_ARGUMENT,
                         "a step ran out of memory; finish it before moving a focus");
    }
    if (status == TALUS_OK) {
        status = tl_foci_check(&foci, world->grid.dimensions, error);
    }
    /* Nobody is there to refuse one that has waited, but a want of memory or of a record is no
     * fault of its own, and must not decide what happens. */
    if (status != TALUS_OK) {
        return has_waited ? TALUS_OK : status;
    }
    Move move = {.foci = &foci,
                 .pack = world->pack,
                 .tables = world->tables,
                 .frame = tl_frame(world),
                 .modes = world->modes};
    status = tl_move_prepare(&move, world, error);
    if (status == TALUS_OK) {
        tl_move_finish(&move, world);
    }
    return status;
}

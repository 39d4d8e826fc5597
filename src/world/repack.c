#include "world/repack.h"

#include "world/commands/command.h"
#include "world/land/land.h"
#include "world/solid.h"

#include <string.h>

/* What becomes of the cells of one of the old rows. */
typedef struct Fate {
    int16_t row;
    bool keeps_heat, keeps_life;
    bool untouched; /* every word stays as it is */
} Fate;

typedef struct Repacking {
    talus_world *world;
    const Pack *pack;
    const Tables *old, *fresh;
    Fate fates[MATERIAL_ROWS];
} Repacking;

static bool same_words(const TableRow *a, const TableRow *b, int first, int last) {
    return memcmp(&a->words[first], &b->words[first],
                  (size_t)(last - first + 1) * sizeof(int16_t)) == 0;
}

static Fate fate_of(const Repacking *repacking, int old_row) {
    const Kind *was = &repacking->old->kinds[old_row];
    int row = tl_nearest_row(repacking->fresh, was->shown, was->origin, was->variant);
    const Kind *now = &repacking->fresh->kinds[row];
    const TableRow *before = &repacking->old->thermal[old_row];
    const TableRow *after = &repacking->fresh->thermal[row];
    Fate fate = {
        .row = (int16_t)row,
        .keeps_heat =
            same_words(before, after, THERMAL_INVERSE_CAPACITY, THERMAL_INVERSE_CAPACITY) &&
            same_words(before, after, THERMAL_HOT_END, THERMAL_COLD_SPAN),
        .keeps_life = was->lifetime == now->lifetime && was->ageing == now->ageing &&
                      was->clones == now->clones && was->fuel.stages == now->fuel.stages,
    };
    fate.untouched = row == old_row && fate.keeps_heat && fate.keeps_life &&
                     was->traits == now->traits && was->ray_speed == now->ray_speed &&
                     was->is_loose == now->is_loose;
    return fate;
}

static Cell converted(const Repacking *repacking, Cell old, Point point) {
    const talus_world *world = repacking->world;
    Fate fate = repacking->fates[old.material];
    const Kind *was = &repacking->old->kinds[old.material];
    const Kind *now = &repacking->fresh->kinds[fate.row];
    Cell cell = tl_cell_new(repacking->fresh, fate.row, tl_frame(world),
                            tl_dice_at(tl_salt(world, DICE_DRAWN), point));
    cell.heat = fate.keeps_heat
                    ? old.heat
                    : tl_heat_at(repacking->fresh, fate.row,
                                 tl_temperature(repacking->old, old.material, old.heat));
    cell.life = fate.keeps_life ? old.life : cell.life;
    cell.shade = cell.shade && old.shade ? old.shade : cell.shade;
    if (tl_is_solid(repacking->old, old.material) && tl_is_solid(repacking->fresh, fate.row)) {
        cell.shade = old.shade;
    }
    cell.pressure = old.pressure;
    if (was->ray_speed == now->ray_speed) {
        memcpy(cell.velocity, old.velocity, sizeof cell.velocity);
    }
    return cell;
}

/* A fill can stay one only if its cells would still be new cells of a material that fills. */
static bool needs_memory(const Repacking *repacking, const Slot *slot) {
    const Kind *now = &repacking->fresh->kinds[slot->fill];
    return !slot->chunk && !slot->is_frozen &&
           (!now->fills || now->temperature != repacking->old->kinds[slot->fill].temperature);
}

static void note_used(const Repacking *repacking, const Slot *slot, bool *used) {
    const Grid *grid = &repacking->world->grid;
    used[slot->fill] |= !slot->chunk;
    FOR_EACH_BIT(brick, slot->chunk ? tl_bricks_inside(grid, slot) : 0) {
        for (int x = 0; x < slot->extent[X]; x++) {
            Cell cell = tl_cell_load(tl_cell_in(tl_brick(grid, slot, brick), x));
            used[repacking->old->kinds[cell.material].shown] = true;
            used[tl_origin_of(repacking->old, &cell)] = true;
        }
    }
}

static talus_status check_nothing_lost(const Repacking *repacking, talus_error *error) {
    const talus_world *world = repacking->world;
    bool removes = false;
    for (int32_t i = 0; i < world->pack->material_count; i++) {
        removes |= repacking->pack->materials[i].retired && !world->pack->materials[i].retired;
    }
    bool used[TALUS_MAX_MATERIALS + 1] = {false};
    for (size_t i = 0; removes && i < world->grid.slot_count; i++) {
        if (!world->grid.slots[i].is_frozen) {
            note_used(repacking, &world->grid.slots[i], used);
        }
    }
    talus_status status = removes && world->land ? tl_land_note_used(world, used, error) : TALUS_OK;
    if (status != TALUS_OK) {
        return status;
    }
    for (const talus_command *command = world->waiting;
         command && command < world->waiting + world->waiting_count; command++) {
        if (tl_has_cells(command)) {
            used[command->material] = used[command->origin] = used[command->over] = true;
        }
    }
    tl_modules_note_used(world, used);
    for (int32_t i = 0; i < world->pack->material_count; i++) {
        if (used[i] && repacking->pack->materials[i].retired) {
            return tl_fail(error, TALUS_ERROR_CONTENT,
                           "the world still uses `%s`, which would be gone; erase that first, or "
                           "keep it in the pack",
                           world->pack->materials[i].slug);
        }
    }
    return TALUS_OK;
}

static talus_status load_fills(const Repacking *repacking, talus_error *error) {
    Grid *grid = &repacking->world->grid;
    size_t needed = 0;
    for (size_t i = 0; i < grid->slot_count; i++) {
        needed += needs_memory(repacking, &grid->slots[i]);
    }
    talus_status status = tl_grid_reserve(grid, needed, error);
    for (size_t i = 0; i < grid->slot_count && status == TALUS_OK; i++) {
        if (needs_memory(repacking, &grid->slots[i])) {
            tl_slot_load(grid, &grid->slots[i], NULL);
        }
    }
    return status;
}

static void convert_slot(const Repacking *repacking, const Slot *slot) {
    const Grid *grid = &repacking->world->grid;
    FOR_EACH_BIT(brick, slot->chunk && !slot->is_frozen ? tl_bricks_inside(grid, slot) : 0) {
        Point point = tl_brick_origin(grid, slot, brick);
        for (int x = 0; x < slot->extent[X]; x++, point.at[X]++) {
            CellAt at = tl_cell_in(tl_brick(grid, slot, brick), x);
            if (!repacking->fates[tl_material_of(at)].untouched) {
                Cell cell = converted(repacking, tl_cell_load(at), point);
                tl_cell_store(repacking->fresh, at, &cell);
            }
        }
    }
}

/* A waiting command whose origin no longer applies draws without it. One that makes no sense even
 * then, such as a pour of grains of what is now a gas, is dropped, or a save would not open. */
static void convert_waiting(talus_world *world) {
    size_t kept = 0;
    for (size_t i = 0; i < world->waiting_count; i++) {
        talus_command command = world->waiting[i];
        if (tl_command_check(world, &command, NULL) != TALUS_OK) {
            command.origin = TALUS_EMPTY;
        }
        if (tl_has_payload(&command) || tl_command_check(world, &command, NULL) == TALUS_OK) {
            world->waiting[kept++] = command;
        }
    }
    world->waiting_count = kept;
}

/* The pack must keep the world's materials' numbers. The world owns it from here on, even when this
 * fails, which changes nothing. */
static talus_status repack(talus_world *world, Pack *pack, talus_error *error) {
    talus_error cause = {0};
    Tables *tables = tl_tables_create(&world->allocator, pack, world->grid.dimensions, &cause);
    if (!tables) {
        tl_pack_destroy(pack);
        return tl_fail(error, cause.status, "%s", cause.message);
    }
    Repacking repacking = {.world = world, .pack = pack, .old = world->tables, .fresh = tables};
    talus_status status = world->stage == 0 ? tl_device_settle(world, error) : TALUS_OK;
    status = status == TALUS_OK ? check_nothing_lost(&repacking, error) : status;
    if (status == TALUS_OK && world->stage != 0) {
        status = tl_fail(error, TALUS_ERROR_ARGUMENT,
                         "a step ran out of memory; finish it before changing the pack");
    }
    status = status == TALUS_OK ? load_fills(&repacking, error) : status;
    if (status != TALUS_OK) {
        tl_tables_destroy(tables);
        tl_pack_destroy(pack);
        return status;
    }
    FOR_EACH_ROW(row, world->tables) {
        repacking.fates[row] = fate_of(&repacking, row);
    }
    for (size_t i = 0; i < world->grid.slot_count; i++) {
        convert_slot(&repacking, &world->grid.slots[i]);
    }
    tl_tables_destroy(world->tables);
    tl_pack_destroy(world->pack);
    world->pack = pack;
    world->grid.tables = world->tables = tables;
    convert_waiting(world);
    tl_world_apply_modes(world);
    return TALUS_OK;
}

/* `pack` is NULL if making it failed with `cause`. */
static talus_status adopt(talus_world *world, Pack *pack, const talus_error *cause,
                          talus_error *error) {
    return pack ? repack(world, pack, error) : tl_fail(error, cause->status, "%s", cause->message);
}

/* The same, for a change that is no command. */
static talus_status adopt_and_tell(talus_world *world, Pack *pack, const talus_error *cause,
                                   talus_error *error) {
    talus_status status = adopt(world, pack, cause, error);
    if (status == TALUS_OK) {
        tl_announce(world, DEED_REPACK, NULL);
    }
    return status;
}

talus_status tl_tune(talus_world *world, int32_t tunable, double value, talus_error *error) {
    talus_error cause;
    Setting setting = {world->pack->tunables[tunable].name, value};
    return adopt(world, tl_pack_tune(&world->allocator, world->pack, &setting, 1, &cause), &cause,
                 error);
}

talus_status tl_add_pack(talus_world *world, PackRequest request, talus_error *error) {
    talus_error cause;
    Pack *more = tl_pack_add(&world->allocator, world->pack, request, &cause);
    return adopt_and_tell(world, more, &cause, error);
}

talus_status talus_world_add_pack(talus_world *world, const char *pack, talus_error *error) {
    if (!world || !pack) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "adding a pack needs a world and a name");
    }
    return tl_add_pack(world, (PackRequest){.name = pack}, error);
}

talus_status talus_world_remove_pack(talus_world *world, const char *pack, talus_error *error) {
    if (!world || !pack) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "removing a pack needs a world and a name");
    }
    talus_error cause;
    Pack *fewer = tl_pack_remove(&world->allocator, world->pack, pack, &cause);
    return adopt_and_tell(world, fewer, &cause, error);
}

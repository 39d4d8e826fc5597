/* Restoring a snapshot. All the memory is found first, so that it either succeeds or changes
 * nothing. */
#include "history/cells.h"
#include "history/snapshot.h"

#include <string.h>

/* Materials that came after the snapshot keep their numbers, as retired ones. Its pack is the same
 * in all else, so it is changed for good. */
static talus_status renumber(talus_snapshot *snapshot, const talus_world *world,
                             talus_error *error) {
    KeptPack *kept = snapshot->pack;
    if (kept->pack->material_count >= world->pack->material_count) {
        return TALUS_OK;
    }
    talus_error cause;
    Pack *pack = tl_pack_numbered_as(&world->allocator, kept->pack, world->pack, &cause);
    if (!pack) {
        return tl_fail(error, cause.status, "%s", cause.message);
    }
    tl_album_keep_pack(snapshot->album, kept, pack);
    return TALUS_OK;
}

/* They are read against the grid and the pack that they are to have. */
static talus_status unpack_states(const talus_snapshot *snapshot, const talus_world *world,
                                  const Grid *grid, void *states[MODULES], talus_error *error) {
    talus_world next = *world;
    next.grid = *grid;
    next.pack = snapshot->pack->pack;
    talus_status status = TALUS_OK;
    for (ModuleId module = 0; module < MODULES && status == TALUS_OK; module++) {
        const KeptState *kept = snapshot->states[module];
        if (kept) {
            status =
                tl_module_unpack(&next, module, kept->bytes, kept->size, &states[module], error);
        }
    }
    return status;
}

/* `tables` receives new ones if the pack differs, even if something later fails. */
static talus_status prepare(const Album *album, talus_snapshot *snapshot, talus_world *world,
                            Tables **tables, talus_error *error) {
    talus_status status = tl_device_settle(world, error);
    status = status == TALUS_OK ? tl_device_check(world, error) : status;
    status = status == TALUS_OK ? renumber(snapshot, world, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    if (world->pack != snapshot->pack->pack) {
        talus_error cause;
        *tables = tl_tables_create(&world->allocator, snapshot->pack->pack, world->grid.dimensions,
                                   &cause);
        if (!*tables) {
            return tl_fail(error, cause.status, "%s", cause.message);
        }
    }
    if (!tl_reserve(&world->allocator, &world->waiting, &world->waiting_capacity,
                    snapshot->waiting->count, sizeof(talus_command)) ||
        !tl_reserve(&world->allocator, &world->payloads, &world->payloads_capacity,
                    snapshot->waiting->payloads_size, 1) ||
        (snapshot->signs &&
         !tl_reserve(&world->allocator, &world->signs.items, &world->signs.capacity,
                     snapshot->signs->count, sizeof(talus_sign)))) {
        return tl_fail_memory(error);
    }
    return snapshot->land ? TALUS_OK : tl_cells_reserve(album, snapshot, world, error);
}

static talus_status prepare_land(const talus_snapshot *snapshot, talus_world *world,
                                 const Tables *tables, Move *move, void *states[MODULES],
                                 talus_error *error) {
    *move = (Move){.foci = &snapshot->land->foci,
                   .archive = snapshot->land->archive,
                   .pack = snapshot->pack->pack,
                   .tables = tables ? tables : world->tables,
                   .frame = snapshot->info.step / TALUS_STEPS_PER_FRAME,
                   .modes = snapshot->modes};
    talus_status status = tl_move_prepare(move, world, error);
    if (status == TALUS_OK) {
        status = unpack_states(snapshot, world, &move->grid, states, error);
    }
    if (status != TALUS_OK) {
        tl_move_abandon(move);
    }
    return status;
}

static void take_up_pack(talus_world *world, Pack *pack, Tables *tables) {
    tl_tables_destroy(world->tables);
    tl_pack_destroy(world->pack);
    world->pack = tl_pack_share(pack);
    world->grid.tables = world->tables = tables;
}

static void take_up_waiting(talus_world *world, const KeptCommands *kept) {
    world->waiting_count = kept->count;
    world->payloads_size = kept->payloads_size;
    if (kept->count > 0) {
        memcpy(world->waiting, kept->items, kept->count * sizeof(talus_command));
    }
    if (kept->payloads_size > 0) {
        memcpy(world->payloads, tl_payloads_of(kept), kept->payloads_size);
    }
}

static void take_up_signs(Signs *signs, const KeptSigns *kept) {
    signs->count = kept ? kept->count : 0;
    if (kept) {
        memcpy(signs->items, kept->items, kept->count * sizeof(talus_sign));
    }
}

talus_status tl_snapshot_restore(Album *album, talus_snapshot *snapshot, talus_world *world,
                                 talus_error *error) {
    Tables *tables = NULL;
    bool wakes_all = !tl_is_between_steps(world) ||
                     memcmp(world->modes, snapshot->modes, sizeof world->modes) != 0;
    void *states[MODULES] = {NULL};
    Move move = {0};
    talus_status status =
        snapshot->land ? TALUS_OK : unpack_states(snapshot, world, &world->grid, states, error);
    status = status == TALUS_OK ? prepare(album, snapshot, world, &tables, error) : status;
    if (status == TALUS_OK && snapshot->land) {
        status = prepare_land(snapshot, world, tables, &move, states, error);
    }
    if (status != TALUS_OK) {
        tl_modules_destroy(&world->allocator, states);
        tl_tables_destroy(tables);
        return status;
    }
    tl_modules_destroy(&world->allocator, world->states);
    memcpy(world->states, states, sizeof states);
    if (tables) {
        take_up_pack(world, snapshot->pack->pack, tables);
    }
    memcpy(world->modes, snapshot->modes, sizeof world->modes);
    take_up_waiting(world, snapshot->waiting);
    take_up_signs(&world->signs, snapshot->signs);
    if (snapshot->land) {
        tl_move_finish(&move, world);
    } else {
        world->grid.revision++;
        tl_cells_write(album, snapshot, &world->grid);
    }
    if (tables || wakes_all) {
        tl_world_apply_modes(world);
    }
    tl_cells_stir(world);
    tl_world_set_step(world, snapshot->info.step);
    if (snapshot->album == album) {
        tl_album_match(album, snapshot, &world->grid);
    }
    tl_tell_onlookers(world->onlookers, DEED_RESTORE, NULL);
    return TALUS_OK;
}

talus_status tl_snapshot_lend(talus_snapshot *snapshot, talus_world *world, talus_error *error) {
    Album *lender = tl_album_create(&world->allocator);
    talus_status status =
        lender ? tl_snapshot_restore(lender, snapshot, world, error) : tl_fail_memory(error);
    tl_album_close(lender);
    return status;
}

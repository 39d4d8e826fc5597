/* The host's own snapshots. */
#include "history/snapshot.h"

#include "base/sized.h"

talus_snapshot *talus_snapshot_take(talus_world *world, talus_error *error) {
    if (!world) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to take a snapshot of");
        return NULL;
    }
    if (!world->album) {
        world->album = (Witness *)tl_album_create(&world->allocator);
    }
    if (!world->album) {
        tl_fail_memory(error);
        return NULL;
    }
    return tl_snapshot_take((Album *)world->album, world, error);
}

talus_status talus_snapshot_restore(talus_snapshot *snapshot, talus_world *world,
                                    talus_error *error) {
    if (!snapshot || !world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "restoring needs a snapshot and a world");
    }
    if (&snapshot->album->witness != world->album) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "the snapshot is of another world; use talus_snapshot_open");
    }
    talus_status status = tl_snapshot_restore(snapshot->album, snapshot, world, error);
    if (status == TALUS_OK) {
        tl_tell(world->history, DEED_RESTORE, NULL);
    }
    return status;
}

talus_world *talus_snapshot_open(const talus_snapshot *snapshot, const talus_options *options,
                                 talus_error *error) {
    talus_options settings;
    if (!snapshot) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no snapshot to open");
        return NULL;
    }
    if (tl_options_read(options, &settings, error) != TALUS_OK) {
        return NULL;
    }
    settings.flags &= ~(uint32_t)TALUS_OPTION_SEED;
    const KeptLand *land = snapshot->land;
    Origins origins = {snapshot->info.size,
                       snapshot->seed,
                       snapshot->info.step,
                       land ? land->terrain : NULL,
                       land ? &land->foci : NULL,
                       land ? land->archive : NULL,
                       NULL};
    talus_world *world =
        tl_world_from(&origins, tl_pack_share(snapshot->pack->pack), &settings, error);
    if (!world) {
        return NULL;
    }
    /* With the same pack and another album, restoring only reads the snapshot. */
    if (tl_snapshot_lend((talus_snapshot *)snapshot, world, error) != TALUS_OK) {
        talus_world_destroy(world);
        return NULL;
    }
    return world;
}

void talus_snapshot_describe(const talus_snapshot *snapshot, talus_snapshot_info *info) {
    talus_snapshot_info whole = snapshot ? snapshot->info : (talus_snapshot_info){0};
    tl_sized_write(&whole, sizeof whole, info, "talus_snapshot_info", NULL);
}

void talus_snapshot_destroy(talus_snapshot *snapshot) {
    tl_snapshot_drop(snapshot);
}

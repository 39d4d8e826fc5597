/* Bringing an archive up to date with the active land. */
#include "world/land/land.h"
#include "world/land/record.h"
#include "world/land/virgin.h"

static bool gather_slot(const talus_world *world, const Virgin *virgin, Codec *codec,
                        const Slot *slot, Archive **archive) {
    const Grid *grid = &world->grid;
    Address address = tl_address_of(grid, tl_slot_cells(grid, slot).low);
    const Record *old = tl_archive_find(*archive, address);
    if (slot->revision <= slot->recorded && !(old ? tl_record_ages(old) : virgin->ages)) {
        return true;
    }
    if (!tl_is_virgin(virgin, tl_scout_plot(world->land->scout, address.sector), grid, slot)) {
        return tl_record_slot(codec, world, slot, archive);
    }
    return !old || tl_archive_put(archive, address, tl_sector_chunks(grid->dimensions), NULL);
}

Archive *tl_land_gather(const talus_world *world, const Grid *staying) {
    const Grid *grid = &world->grid;
    Archive *archive = tl_archive_share(world->land->archive);
    Virgin virgin;
    tl_virgin_begin(&virgin, world, world->tables, tl_frame(world));
    Codec codec = {0};
    bool has_memory = true;
    for (const Slot *slot = grid->slots; slot < grid->slots + grid->slot_count && has_memory;
         slot++) {
        Point point;
        if (!slot->is_frozen &&
            !(staying && tl_grid_find(staying, tl_slot_cells(grid, slot).low, &point))) {
            has_memory = gather_slot(world, &virgin, &codec, slot, &archive);
        }
    }
    tl_codec_end(&codec);
    if (!has_memory) {
        tl_archive_drop(archive);
    }
    return has_memory ? archive : NULL;
}

bool tl_land_record(talus_world *world) {
    Archive *archive = tl_land_gather(world, NULL);
    if (!archive) {
        return false;
    }
    tl_archive_drop(world->land->archive);
    world->land->archive = archive;
    Grid *grid = &world->grid;
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        slot->recorded = grid->revision;
    }
    return true;
}

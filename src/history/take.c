/* Taking a snapshot: whatever the album's latest still has right is shared with that. */
#include "history/snapshot.h"
#include "history/tile.h"

#include <string.h>

static size_t slots_on_page(const Grid *grid, size_t number) {
    size_t left = grid->slot_count - number * PAGE_SLOTS;
    return left < PAGE_SLOTS ? left : PAGE_SLOTS;
}

static bool has_changed(const Album *album, const Grid *grid, size_t number) {
    for (size_t i = 0; i < slots_on_page(grid, number); i++) {
        if (grid->slots[number * PAGE_SLOTS + i].revision > album->revision) {
            return true;
        }
    }
    return false;
}

/* `before` may be NULL. False if memory ran out. */
static bool fill_page(Album *album, const Grid *grid, size_t number, const Page *before,
                      Page *page) {
    for (size_t i = 0; i < slots_on_page(grid, number); i++) {
        const Slot *slot = &grid->slots[number * PAGE_SLOTS + i];
        Tile *old = before ? before->tiles[i] : NULL;
        if (before && slot->revision <= album->revision) {
            page->tiles[i] = old ? tl_share(old) : NULL;
            page->fills[i] = before->fills[i];
        } else if (slot->chunk) {
            page->tiles[i] = tl_tile_take(album, grid, slot, old);
            if (!page->tiles[i]) {
                return false;
            }
        } else {
            page->fills[i] = slot->fill;
        }
        page->tile_bytes += page->tiles[i] ? page->tiles[i]->shared.bytes : 0;
    }
    return true;
}

static Page *take_page(Album *album, const Grid *grid, size_t number) {
    Page *before = album->latest ? album->latest->pages[number] : NULL;
    if (before && !has_changed(album, grid, number)) {
        return tl_share(before);
    }
    Page *page = tl_album_allocate(album, sizeof *page);
    if (page && !fill_page(album, grid, number, before, page)) {
        tl_page_drop(album, page);
        return NULL;
    }
    return page;
}

static KeptPack *take_pack(Album *album, talus_world *world) {
    if (album->latest && album->latest->pack->pack == world->pack) {
        return tl_share(album->latest->pack);
    }
    KeptPack *kept = tl_album_allocate(album, sizeof *kept);
    if (kept) {
        tl_album_keep_pack(album, kept, tl_pack_share(world->pack));
    }
    return kept;
}

static bool same_bytes(const void *a, const void *b, size_t size) {
    return size == 0 || memcmp(a, b, size) == 0;
}

static KeptCommands *take_waiting(Album *album, const talus_world *world) {
    KeptCommands *before = album->latest ? album->latest->waiting : NULL;
    if (before && before->count == world->waiting_count &&
        same_bytes(before->items, world->waiting, before->count * sizeof(talus_command)) &&
        same_bytes(tl_payloads_of(before), world->payloads, before->payloads_size)) {
        return tl_share(before);
    }
    return tl_commands_keep(album, world->waiting, world->waiting_count, world->payloads,
                            world->payloads_size);
}

static KeptSigns *take_signs(Album *album, const Signs *signs) {
    KeptSigns *before = album->latest ? album->latest->signs : NULL;
    size_t size = signs->count * sizeof(talus_sign);
    if (before && before->count == signs->count && same_bytes(before->items, signs->items, size)) {
        return tl_share(before);
    }
    KeptSigns *kept = tl_album_allocate(album, sizeof *kept + size);
    if (kept) {
        kept->count = signs->count;
        memcpy(kept->items, signs->items, size);
    }
    return kept;
}

static KeptState *pack_state(Album *album, const talus_world *world, ModuleId module,
                             uint64_t hash) {
    size_t size = tl_module_size(world, module);
    size_t bound = ZSTD_compressBound(size);
    unsigned char *bytes = tl_allocate(&album->allocator, 1, size + bound);
    if (!bytes) {
        return NULL;
    }
    tl_module_copy(world, module, bytes);
    size_t packed = ZSTD_compressCCtx(album->compressor, bytes + size, bound, bytes, size, 1);
    KeptState *kept = ZSTD_isError(packed) ? NULL : tl_album_allocate(album, sizeof *kept + packed);
    if (kept) {
        kept->hash = hash;
        kept->size = packed;
        memcpy(kept->bytes, bytes + size, packed);
    }
    tl_release(&album->allocator, bytes);
    return kept;
}

/* False if memory ran out. */
static bool take_states(Album *album, const talus_world *world, talus_snapshot *snapshot) {
    for (ModuleId module = 0; module < MODULES; module++) {
        uint64_t hash = tl_module_hash(world, module);
        if (hash == 0) {
            continue;
        }
        KeptState *kept = album->latest ? album->latest->states[module] : NULL;
        kept = kept && kept->hash == hash ? tl_share(kept) : pack_state(album, world, module, hash);
        if (!kept) {
            return false;
        }
        snapshot->states[module] = kept;
        snapshot->info.bytes += kept->shared.bytes;
    }
    return true;
}

static bool add_bytes(void *context, Record *before, Record *after) {
    (void)before;
    *(size_t *)context += after ? sizeof *after + after->size : 0;
    return true;
}

static KeptLand *take_land(Album *album, talus_world *world) {
    if (!tl_land_record(world)) {
        return NULL;
    }
    const Land *land = world->land;
    KeptLand *before = album->latest ? album->latest->land : NULL;
    if (before && before->archive == land->archive && tl_same_foci(&before->foci, &land->foci)) {
        return tl_share(before);
    }
    KeptLand *kept = tl_album_allocate(album, sizeof *kept);
    if (kept) {
        *kept = (KeptLand){kept->shared, tl_terrain_share(land->terrain),
                           tl_archive_share(land->archive), land->foci};
    }
    if (kept && before && before->archive != land->archive) {
        size_t bytes = land->archive->capacity * sizeof(Sheaf *);
        tl_archive_compare(before->archive, land->archive, add_bytes, &bytes);
        kept->shared.bytes += bytes;
        album->bytes += bytes;
    }
    return kept;
}

/* False if memory ran out. */
static bool take_parts(Album *album, talus_world *world, talus_snapshot *snapshot) {
    snapshot->pack = take_pack(album, world);
    snapshot->waiting = take_waiting(album, world);
    snapshot->signs = world->signs.count > 0 ? take_signs(album, &world->signs) : NULL;
    if (!snapshot->pack || !snapshot->waiting || (world->signs.count > 0 && !snapshot->signs)) {
        return false;
    }
    snapshot->info.bytes = snapshot->shared.bytes + snapshot->pack->shared.bytes +
                           tl_pack_bytes(world->pack) + snapshot->waiting->shared.bytes +
                           (snapshot->signs ? snapshot->signs->shared.bytes : 0);
    for (size_t number = 0; number < snapshot->page_count; number++) {
        Page *page = snapshot->pages[number] = take_page(album, &world->grid, number);
        if (!page) {
            return false;
        }
        snapshot->info.bytes += page->shared.bytes + page->tile_bytes;
    }
    snapshot->land = world->land ? take_land(album, world) : NULL;
    snapshot->info.bytes += snapshot->land ? snapshot->land->shared.bytes : 0;
    return (snapshot->land || !world->land) && take_states(album, world, snapshot);
}

talus_snapshot *tl_snapshot_take(Album *album, talus_world *world, talus_error *error) {
    if (!tl_is_between_steps(world)) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "a step ran out of memory; finish it before taking a snapshot");
        return NULL;
    }
    uint64_t bytes_before = album->bytes;
    size_t page_count = world->land ? 0 : (world->grid.slot_count + PAGE_SLOTS - 1) / PAGE_SLOTS;
    talus_snapshot *snapshot =
        tl_album_allocate(album, sizeof *snapshot + page_count * sizeof(Page *));
    if (!snapshot) {
        tl_fail_memory(error);
        return NULL;
    }
    album->references++;
    snapshot->album = album;
    snapshot->page_count = page_count;
    snapshot->seed = world->seed;
    snapshot->info.step = world->step;
    memcpy(snapshot->info.size, tl_world_size(world), sizeof snapshot->info.size);
    memcpy(snapshot->modes, world->modes, sizeof snapshot->modes);
    talus_status status =
        take_parts(album, world, snapshot) ? tl_device_check(world, error) : tl_fail_memory(error);
    if (status != TALUS_OK) {
        tl_snapshot_drop(snapshot);
        return NULL;
    }
    snapshot->info.new_bytes = album->bytes - bytes_before;
    tl_album_match(album, snapshot, &world->grid);
    return snapshot;
}

#include "history/album.h"

#include "history/tile.h"

#include <string.h>

static void see(Witness *witness, Deed deed, const Submission *submission) {
    (void)submission;
    if (deed == DEED_DESTROY) {
        tl_album_close((Album *)witness);
    }
}

static void drop_album(Album *album) {
    if (--album->references > 0) {
        return;
    }
    Allocator allocator = album->allocator;
    tl_release(&allocator, album);
}

Album *tl_album_create(const Allocator *allocator) {
    Album *album = tl_allocate(allocator, 1, sizeof *album);
    if (!album) {
        return NULL;
    }
    *album = (Album){.witness = {see}, .allocator = *allocator, .references = 1};
    album->compressor = ZSTD_createCCtx();
    album->decompressor = ZSTD_createDCtx();
    album->plain = tl_allocate(allocator, 1, tl_tile_most_plain());
    album->packed = tl_allocate(allocator, 1, ZSTD_compressBound(tl_tile_most_plain()));
    if (!album->compressor || !album->decompressor || !album->plain || !album->packed) {
        tl_album_close(album);
        return NULL;
    }
    return album;
}

void tl_album_close(Album *album) {
    if (!album) {
        return;
    }
    tl_album_match(album, NULL, NULL);
    ZSTD_freeCCtx(album->compressor);
    ZSTD_freeDCtx(album->decompressor);
    tl_release(&album->allocator, album->plain);
    tl_release(&album->allocator, album->packed);
    drop_album(album);
}

void tl_album_match(Album *album, talus_snapshot *snapshot, const Grid *grid) {
    talus_snapshot *before = album->latest;
    album->latest = snapshot ? tl_share(snapshot) : NULL;
    album->revision = grid ? grid->revision : 0;
    tl_snapshot_drop(before);
}

void *tl_album_allocate(Album *album, size_t bytes) {
    Shared *shared = tl_allocate(&album->allocator, 1, bytes);
    if (shared) {
        *shared = (Shared){1, tl_allocated_size(bytes)};
        album->bytes += shared->bytes;
    }
    return shared;
}

/* Whether the reference that this drops was the last. */
static bool drop(void *held) {
    return held && --((Shared *)held)->references == 0;
}

static void release(Album *album, void *held) {
    album->bytes -= ((Shared *)held)->bytes;
    tl_release(&album->allocator, held);
}

void tl_album_keep_pack(Album *album, KeptPack *kept, Pack *pack) {
    album->bytes -= kept->pack ? tl_pack_bytes(kept->pack) : 0;
    album->bytes += pack ? tl_pack_bytes(pack) : 0;
    tl_pack_destroy(kept->pack);
    kept->pack = pack;
}

KeptCommands *tl_commands_keep(Album *album, const talus_command *commands, size_t count,
                               const void *payloads, size_t payloads_size) {
    KeptCommands *kept =
        tl_album_allocate(album, sizeof *kept + count * sizeof *commands + payloads_size);
    if (kept && count > 0) {
        kept->count = count;
        memcpy(kept->items, commands, count * sizeof *commands);
    }
    if (kept && payloads_size > 0) {
        kept->payloads_size = payloads_size;
        memcpy(kept->items + count, payloads, payloads_size);
    }
    return kept;
}

void tl_commands_drop(Album *album, KeptCommands *kept) {
    if (drop(kept)) {
        release(album, kept);
    }
}

void tl_page_drop(Album *album, Page *page) {
    if (!drop(page)) {
        return;
    }
    for (int i = 0; i < PAGE_SLOTS; i++) {
        if (drop(page->tiles[i])) {
            release(album, page->tiles[i]);
        }
    }
    release(album, page);
}

void tl_snapshot_drop(talus_snapshot *snapshot) {
    if (!drop(snapshot)) {
        return;
    }
    Album *album = snapshot->album;
    for (size_t i = 0; i < snapshot->page_count; i++) {
        tl_page_drop(album, snapshot->pages[i]);
    }
    if (drop(snapshot->pack)) {
        tl_album_keep_pack(album, snapshot->pack, NULL);
        release(album, snapshot->pack);
    }
    if (drop(snapshot->land)) {
        tl_archive_drop(snapshot->land->archive);
        tl_terrain_drop(snapshot->land->terrain);
        release(album, snapshot->land);
    }
    if (drop(snapshot->signs)) {
        release(album, snapshot->signs);
    }
    for (int module = 0; module < MODULES; module++) {
        if (drop(snapshot->states[module])) {
            release(album, snapshot->states[module]);
        }
    }
    tl_commands_drop(album, snapshot->waiting);
    release(album, snapshot);
    drop_album(album);
}

/* An album is a series of snapshots that share what they have in common. A snapshot is a list of
 * *pages*, a page stands for 64 slots, and a slot is a fill or a *tile*: a chunk, compressed. Pages
 * and tiles never change, and are counted by reference. A streamed world's has no pages, but its
 * land's archive.
 *
 * A world has one album for the host's snapshots, and a history has its own. */
#ifndef TALUS_HISTORY_ALBUM_H
#define TALUS_HISTORY_ALBUM_H

#include "world/land/land.h"

#include <talus/history.h>
#include <zstd.h>

enum { PAGE_SLOTS = 64 };

typedef struct Album Album;

/* The beginning of everything that an album holds. */
typedef struct Shared {
    size_t references, bytes;
} Shared;

typedef struct Tile {
    Shared shared;
    uint64_t digest[2]; /* of the chunk, to know it again without compressing it */
    bool is_painted;
    size_t size;
    unsigned char bytes[];
} Tile;

typedef struct Page {
    Shared shared;
    size_t tile_bytes;
    Tile *tiles[PAGE_SLOTS]; /* NULL for a fill */
    uint16_t fills[PAGE_SLOTS];
} Page;

typedef struct KeptPack {
    Shared shared;
    Pack *pack;
} KeptPack;

typedef struct KeptCommands {
    Shared shared;
    size_t count, payloads_size;
    talus_command items[]; /* and then their payloads, end to end */
} KeptCommands;

static inline const void *tl_payloads_of(const KeptCommands *kept) {
    return kept->items + kept->count;
}

typedef struct KeptSigns {
    Shared shared;
    size_t count;
    talus_sign items[];
} KeptSigns;

/* What a module wrote, compressed. */
typedef struct KeptState {
    Shared shared;
    uint64_t hash;
    size_t size;
    unsigned char bytes[];
} KeptState;

/* It counts as its own the bytes of the records that the snapshot before lacked. */
typedef struct KeptLand {
    Shared shared;
    Terrain *terrain;
    Archive *archive;
    Foci foci;
} KeptLand;

struct talus_snapshot {
    Shared shared;
    Album *album;
    talus_snapshot_info info;
    uint64_t seed;
    int32_t modes[MODES];
    KeptPack *pack;
    KeptCommands *waiting;
    KeptSigns *signs;           /* NULL if there are none */
    KeptState *states[MODULES]; /* likewise */
    KeptLand *land;             /* NULL for a box */
    size_t page_count;
    Page *pages[];
};

struct Album {
    Witness witness; /* first; in a world's own album, it waits for the world's end */
    Allocator allocator;
    size_t references; /* its owner, and each snapshot */
    uint64_t bytes;    /* of all its snapshots together */

    /* The last one taken or restored, or NULL. A slot that has not changed since `revision` still
     * holds what that has. */
    talus_snapshot *latest;
    uint64_t revision;

    /* Working space for tiles. */
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
    unsigned char *plain, *packed;
};

/* NULL if memory ran out. */
Album *tl_album_create(const Allocator *allocator);

/* The owner lets go. The album lasts as long as its snapshots do. Accepts NULL. */
void tl_album_close(Album *album);

/* Notes that the grid is now just as the snapshot has it. With two NULLs, forgets any such. */
void tl_album_match(Album *album, talus_snapshot *snapshot, const Grid *grid);

/* Zeroed memory that begins with a Shared of one reference; NULL if there is none. */
void *tl_album_allocate(Album *album, size_t bytes);

/* Adds a reference to something that begins with a Shared, and returns it. */
static inline void *tl_share(void *held) {
    ((Shared *)held)->references++;
    return held;
}

/* A copy of them, or NULL if memory ran out. */
KeptCommands *tl_commands_keep(Album *album, const talus_command *commands, size_t count,
                               const void *payloads, size_t payloads_size);

/* Each drops a reference, and accepts NULL. */
void tl_commands_drop(Album *album, KeptCommands *kept);
void tl_page_drop(Album *album, Page *page);
void tl_snapshot_drop(talus_snapshot *snapshot);

/* Makes it hold this pack in place of any other, and takes over one reference to that. */
void tl_album_keep_pack(Album *album, KeptPack *kept, Pack *pack);

#endif

#include "history/tile.h"

#include "world/paint/coat.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { COMPRESSION_LEVEL = 1 };

/* Each plane lies together, because like words compress well together. */
typedef struct Plain {
    int16_t words[PLANES][CHUNK_BRICKS][2][BRICK_LANES];
    Breeze wind[WIND_ROWS];
    Paint paint[CHUNK_BRICKS][BRICK_WIDTH]; /* left off where there is none */
} Plain;

size_t tl_tile_most_plain(void) {
    return sizeof(Plain);
}

/* Surveys and sleep are left out: stirring the slot works them out again. */
static size_t read_chunk(const Grid *grid, const Slot *slot, Plain *plain) {
    uint64_t inside = tl_bricks_inside(grid, slot);
    if (inside != UINT64_MAX) {
        memset(plain->words, 0, sizeof plain->words);
    }
    FOR_EACH_BIT(index, inside) {
        const Brick *brick = tl_brick(grid, slot, index);
        for (int plane = 0; plane < PLANES; plane++) {
            for (int odd = 0; odd < 2; odd++) {
                memcpy(plain->words[plane][index][odd], brick->words[odd][plane],
                       sizeof brick->words[0][0]);
            }
        }
    }
    memcpy(plain->wind, slot->chunk->wind, sizeof plain->wind);
    const Coat *coat = tl_coat_of(slot);
    if (!tl_painted_bricks(coat)) {
        return offsetof(Plain, paint);
    }
    memcpy(plain->paint, coat->cells, sizeof plain->paint);
    return sizeof *plain;
}

static void write_paint(const Plain *plain, Grid *grid, Chunk *chunk) {
    tl_coat_load(grid, chunk, NULL);
    for (int brick = 0; brick < CHUNK_BRICKS; brick++) {
        for (int x = 0; x < BRICK_WIDTH; x++) {
            tl_coat_put(chunk->coat, brick, x, plain->paint[brick][x]);
        }
    }
}

static void write_chunk(const Plain *plain, const Grid *grid, Slot *slot) {
    Chunk *chunk = slot->chunk;
    FOR_EACH_BIT(index, tl_bricks_inside(grid, slot)) {
        for (int plane = 0; plane < PLANES; plane++) {
            for (int odd = 0; odd < 2; odd++) {
                memcpy(chunk->bricks[index].words[odd][plane], plain->words[plane][index][odd],
                       sizeof plain->words[0][0][0]);
            }
        }
    }
    chunk->stale = 0;
    tl_chunk_calm(chunk);
    memcpy(chunk->wind, plain->wind, sizeof chunk->wind);
    chunk->windy = tl_wind_blows(chunk->wind, WIND_ROWS);
}

Tile *tl_tile_take(Album *album, const Grid *grid, const Slot *slot, Tile *before) {
    size_t plain_size = read_chunk(grid, slot, (Plain *)album->plain);
    XXH128_hash_t digest = XXH3_128bits(album->plain, plain_size);
    if (before && before->digest[0] == digest.low64 && before->digest[1] == digest.high64) {
        return tl_share(before);
    }
    size_t size =
        ZSTD_compressCCtx(album->compressor, album->packed, ZSTD_compressBound(plain_size),
                          album->plain, plain_size, COMPRESSION_LEVEL);
    Tile *tile = ZSTD_isError(size) ? NULL : tl_album_allocate(album, sizeof *tile + size);
    if (tile) {
        tile->digest[0] = digest.low64;
        tile->digest[1] = digest.high64;
        tile->is_painted = plain_size == sizeof(Plain);
        tile->size = size;
        memcpy(tile->bytes, album->packed, size);
    }
    return tile;
}

/* Unpacking in one call allocates nothing, and these bytes are our own, so it cannot fail. */
void tl_tile_put(Album *album, const Tile *tile, Grid *grid, Slot *slot) {
    ZSTD_decompressDCtx(album->decompressor, album->plain, sizeof(Plain), tile->bytes, tile->size);
    write_chunk((const Plain *)album->plain, grid, slot);
    if (tile->is_painted) {
        write_paint((const Plain *)album->plain, grid, slot->chunk);
    }
}

/* A chunk to a record and back: docs/save-format.md has the layout. A record depends neither on the
 * time nor on the tables, so frozen land does not age, and outlasts a change of packs. */
#ifndef TALUS_WORLD_LAND_RECORD_H
#define TALUS_WORLD_LAND_RECORD_H

#include "world/land/archive.h"
#include "world/paint/coat.h"
#include "world/world.h"

#include <zstd.h>

enum {
    WORD_MATERIAL,
    WORD_MARKS, /* shade, variant, and whether `life` is the frames that are left */
    WORD_ORIGIN,
    WORD_HEAT_LOW,
    WORD_HEAT_HIGH,
    WORD_TEMPERATURE, /* which stands in for the heat if the material has changed since */
    WORD_VELOCITY,
    WORD_LIFE = WORD_VELOCITY + AXES,
    WORD_PRESSURE,
    RECORD_WORDS,
};

/* What a record unpacks to. */
typedef struct Plain {
    uint16_t words[RECORD_WORDS][CHUNK_BRICKS][BRICK_WIDTH];
    Breeze wind[WIND_ROWS];
    Paint paint[CHUNK_BRICKS][BRICK_WIDTH]; /* left off where there is none */
} Plain;

enum { MOST_RECORD_BYTES = ZSTD_COMPRESSBOUND(sizeof(Plain)) };

/* Working space, which comes from malloc when it is first needed. All zeros to begin with. */
typedef struct Codec {
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
    Plain *plain;
    unsigned char *packed;
    bool is_painted; /* what was last unpacked */
} Codec;

void tl_codec_end(Codec *codec);

/* Makes `*archive` hold a record of the slot as it is now. False if memory ran out. */
bool tl_record_slot(Codec *codec, const talus_world *world, const Slot *slot, Archive **archive);

/* Into the codec's `plain`, checked so that the next call is safe with the same pack's tables. */
talus_status tl_record_unpack(Codec *codec, const Pack *pack, Record *record, talus_error *error);

void tl_plain_brick(const Plain *plain, const Tables *tables, uint64_t frame, int index,
                    Brick *brick);

#endif

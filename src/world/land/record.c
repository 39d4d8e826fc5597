#include "world/land/record.h"

#include "world/land/land.h"
#include "world/solid.h"

#include <string.h>
#include <xxhash.h>

enum { COMPRESSION_LEVEL = 1, VARIANT_SHIFT = 8, IS_DEADLINE = 1 << 7 };

static const size_t BARE_BYTES = offsetof(Plain, paint);

void tl_codec_end(Codec *codec) {
    ZSTD_freeCCtx(codec->compressor);
    ZSTD_freeDCtx(codec->decompressor);
    free(codec->plain);
    free(codec->packed);
}

static bool has_room(Codec *codec) {
    codec->plain = codec->plain ? codec->plain : malloc(sizeof(Plain));
    codec->packed = codec->packed ? codec->packed : malloc(MOST_RECORD_BYTES);
    return codec->plain && codec->packed;
}

static bool same_words(CellAt a, CellAt b) {
    int differences = 0;
    for (int plane = 0; plane < PLANES; plane++) {
        differences |= *tl_word(a, plane) ^ *tl_word(b, plane);
    }
    return differences == 0;
}

static void encode_cell(const Tables *tables, uint64_t frame, CellAt at,
                        uint16_t words[RECORD_WORDS]) {
    Cell cell = tl_cell_load(at);
    const Kind *kind = &tables->kinds[cell.material];
    StoredCell stored = tl_cell_to_stored(tables, cell);
    bool is_deadline = cell.life && !kind->clones && (kind->lifetime || kind->ageing);
    words[WORD_MATERIAL] = stored.cell.material;
    words[WORD_MARKS] =
        (uint16_t)(cell.shade | (is_deadline ? IS_DEADLINE : 0) | stored.variant << VARIANT_SHIFT);
    words[WORD_ORIGIN] = stored.origin;
    words[WORD_HEAT_LOW] = (uint16_t)cell.heat;
    words[WORD_HEAT_HIGH] = (uint16_t)((uint32_t)cell.heat >> 16);
    words[WORD_TEMPERATURE] = (uint16_t)tl_temperature(tables, cell.material, cell.heat);
    memcpy(&words[WORD_VELOCITY], cell.velocity, sizeof cell.velocity);
    words[WORD_LIFE] = (uint16_t)(stored.cell.life - (is_deadline ? frame : 0));
    words[WORD_PRESSURE] = (uint16_t)cell.pressure;
}

/* Returns all its marks together. Most cells are just like the one before. */
static int encode_brick(const Tables *tables, uint64_t frame, Brick *brick, int index,
                        Plain *plain) {
    uint16_t rows[RECORD_WORDS][BRICK_WIDTH];
    uint16_t words[RECORD_WORDS];
    int marks = 0;
    for (int x = 0; x < BRICK_WIDTH; x++) {
        if (x == 0 || !same_words(tl_cell_in(brick, x), tl_cell_in(brick, x - 1))) {
            encode_cell(tables, frame, tl_cell_in(brick, x), words);
            marks |= words[WORD_MARKS];
        }
        for (int word = 0; word < RECORD_WORDS; word++) {
            rows[word][x] = words[word];
        }
    }
    for (int word = 0; word < RECORD_WORDS; word++) {
        memcpy(plain->words[word][index], rows[word], sizeof rows[word]);
    }
    return marks;
}

/* Returns its size. */
static size_t encode(const talus_world *world, const Slot *slot, Plain *plain, bool *ages) {
    for (int index = 0; index < CHUNK_BRICKS; index++) {
        Brick scratch;
        Brick *brick = tl_slot_brick(&world->grid, slot, index, &scratch);
        *ages |=
            (encode_brick(world->tables, tl_frame(world), brick, index, plain) & IS_DEADLINE) != 0;
    }
    memset(plain->wind, 0, sizeof plain->wind);
    if (slot->chunk) {
        memcpy(plain->wind, slot->chunk->wind, sizeof plain->wind);
    }
    if (!tl_has_paint(tl_coat_of(slot))) {
        return BARE_BYTES;
    }
    memcpy(plain->paint, slot->chunk->coat->cells, sizeof plain->paint);
    return sizeof *plain;
}

static uint64_t hash_of(const Plain *plain, size_t size, bool ages) {
    return (XXH3_64bits(plain, size) & ~(uint64_t)1) | ages;
}

bool tl_record_slot(Codec *codec, const talus_world *world, const Slot *slot, Archive **archive) {
    codec->compressor = codec->compressor ? codec->compressor : ZSTD_createCCtx();
    if (!codec->compressor || !has_room(codec)) {
        return false;
    }
    const Grid *grid = &world->grid;
    Address address = tl_address_of(grid, tl_slot_cells(grid, slot).low);
    bool ages = false;
    size_t size = encode(world, slot, codec->plain, &ages);
    uint64_t hash = hash_of(codec->plain, size, ages);
    const Record *old = tl_archive_find(*archive, address);
    if (old && old->hash == hash) {
        return true;
    }
    size = ZSTD_compressCCtx(codec->compressor, codec->packed, MOST_RECORD_BYTES, codec->plain,
                             size, COMPRESSION_LEVEL);
    Record *record = ZSTD_isError(size)
                         ? NULL
                         : tl_record_create(world->land->vault, address, hash, codec->packed, size);
    return record && tl_archive_put(archive, address, tl_sector_chunks(grid->dimensions), record);
}

static bool names_only_materials(const Pack *pack, const uint16_t *words) {
    bool is_sound = true;
    for (int i = 0; i < CHUNK_CELLS && is_sound; i++) {
        is_sound = (i > 0 && words[i] == words[i - 1]) ||
                   (words[i] < pack->material_count && !pack->materials[words[i]].retired);
    }
    return is_sound;
}

talus_status tl_record_unpack(Codec *codec, const Pack *pack, Record *record, talus_error *error) {
    codec->decompressor = codec->decompressor ? codec->decompressor : ZSTD_createDCtx();
    if (!codec->decompressor || !has_room(codec)) {
        return tl_fail_memory(error);
    }
    talus_status status = tl_record_copy(record, codec->packed, error);
    if (status != TALUS_OK) {
        return status;
    }
    Plain *plain = codec->plain;
    size_t size =
        ZSTD_decompressDCtx(codec->decompressor, plain, sizeof *plain, codec->packed, record->size);
    codec->is_painted = size == sizeof *plain;
    if ((size != BARE_BYTES && !codec->is_painted) ||
        hash_of(plain, size, tl_record_ages(record)) != record->hash ||
        !names_only_materials(pack, (const uint16_t *)plain->words[WORD_MATERIAL]) ||
        !names_only_materials(pack, (const uint16_t *)plain->words[WORD_ORIGIN])) {
        const int32_t *at = record->address.sector.at;
        return tl_fail(error, TALUS_ERROR_DAMAGED,
                       "the land that was kept for sector (%d, %d, %d) is damaged; use another "
                       "copy of the world",
                       at[X], at[Y], at[Z]);
    }
    return TALUS_OK;
}

/* For a cell whose material is no longer what it was: it keeps what it can. */
static Cell renewed(const Tables *tables, uint64_t frame, StoredCell stored, int32_t temperature) {
    int row = tl_nearest_row(tables, stored.cell.material, stored.origin, 0);
    Cell cell = tl_cell_new(tables, row, frame, (uint32_t)stored.cell.shade << 16);
    cell.heat = tl_heat_at(tables, row, tl_clamp(temperature, 0, HOTTEST));
    cell.shade = tl_is_solid(tables, row) ? stored.cell.shade : cell.shade;
    return cell;
}

static Cell decode_cell(const Tables *tables, uint64_t frame, const uint16_t words[RECORD_WORDS]) {
    StoredCell stored = {
        {.material = words[WORD_MATERIAL],
         .shade = words[WORD_MARKS] % SHADES,
         .heat = (int32_t)((uint32_t)words[WORD_HEAT_HIGH] << 16 | words[WORD_HEAT_LOW]),
         .life = words[WORD_LIFE],
         .pressure = (int16_t)words[WORD_PRESSURE]},
        words[WORD_ORIGIN],
        (uint8_t)(words[WORD_MARKS] >> VARIANT_SHIFT)};
    memcpy(stored.cell.velocity, &words[WORD_VELOCITY], sizeof stored.cell.velocity);
    if (words[WORD_MARKS] & IS_DEADLINE) {
        stored.cell.life = tl_deadline(stored.cell.life + frame);
    }
    int32_t temperature = (int16_t)words[WORD_TEMPERATURE];
    Cell cell;
    return tl_cell_from_stored(tables, stored, tables->dimensions, &cell) &&
                   tl_temperature(tables, cell.material, cell.heat) == temperature
               ? cell
               : renewed(tables, frame, stored, temperature);
}

void tl_plain_brick(const Plain *plain, const Tables *tables, uint64_t frame, int index,
                    Brick *brick) {
    uint16_t differences[BRICK_WIDTH] = {1};
    for (int word = 0; word < RECORD_WORDS; word++) {
        const uint16_t *row = plain->words[word][index];
        for (int x = 1; x < BRICK_WIDTH; x++) {
            differences[x] |= row[x] ^ row[x - 1];
        }
    }
    for (int x = 0; x < BRICK_WIDTH; x++) {
        if (!differences[x]) {
            tl_cell_copy(tl_cell_in(brick, x), tl_cell_in(brick, x - 1));
            continue;
        }
        uint16_t words[RECORD_WORDS];
        for (int word = 0; word < RECORD_WORDS; word++) {
            words[word] = plain->words[word][index][x];
        }
        Cell cell = decode_cell(tables, frame, words);
        tl_cell_store(tables, tl_cell_in(brick, x), &cell);
    }
}

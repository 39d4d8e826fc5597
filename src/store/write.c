/* Writing the save format of docs/save-format.md. */
#include "base/file.h"
#include "store/land.h"
#include "store/records.h"
#include "store/save.h"
#include "store/store.h"
#include "world/commands/command.h"
#include "world/paint/coat.h"

#include <string.h>
#include <zstd.h>

static void write_info(const talus_world *world, SectionWriter *writer) {
    tl_section_begin(writer, "INFO");
    tl_put_number(writer, SAVE_FORMAT_VERSION, 4);
    tl_put_number(writer, RULES_VERSION, 4);
    for (int axis = 0; axis < AXES; axis++) {
        tl_put_number(writer, (uint64_t)tl_world_size(world)[axis], 4);
    }
    tl_put_number(writer, world->seed, 8);
    tl_put_number(writer, world->step, 8);
    for (int mode = 0; mode < MODES; mode++) {
        tl_put_number(writer, (uint64_t)world->modes[mode], 1);
    }
    tl_section_end(writer);
}

typedef struct Notes {
    const talus_note *items;
    int32_t count;
} Notes;

static talus_status check_notes(Notes notes, talus_error *error) {
    size_t left = TALUS_MAX_NOTE_BYTES;
    for (int32_t i = 0; i < notes.count; i++) {
        const talus_note *note = notes.items ? &notes.items[i] : NULL;
        if (!note || !note->name || (!note->bytes && note->size > 0)) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT, "note %d needs a name and its bytes", i);
        }
        size_t name_size = strlen(note->name) + 1;
        if (note->size > left || name_size > left - note->size) {
            return tl_fail(error, TALUS_ERROR_LIMIT, "a save holds %d MiB of notes",
                           TALUS_MAX_NOTE_BYTES >> 20);
        }
        left -= name_size + note->size;
    }
    return TALUS_OK;
}

static void write_notes(Notes notes, SectionWriter *writer) {
    for (int32_t i = 0; i < notes.count; i++) {
        const talus_note *note = &notes.items[i];
        tl_section_begin(writer, "NOTE");
        tl_put_bytes(writer, note->name, strlen(note->name) + 1);
        tl_put_bytes(writer, note->size ? note->bytes : "", note->size);
        tl_section_end(writer);
    }
}

static void write_materials(const Pack *pack, SectionWriter *writer) {
    for (size_t i = 0; i < pack->source_count; i++) {
        tl_section_begin(writer, "PACK");
        tl_put_bytes(writer, pack->sources[i].name, strlen(pack->sources[i].name) + 1);
        tl_put_bytes(writer, pack->sources[i].text, pack->sources[i].size);
        tl_section_end(writer);
    }
    tl_section_begin(writer, "NAME");
    for (int32_t i = 0; i < pack->material_count; i++) {
        tl_put_bytes(writer, pack->materials[i].slug, strlen(pack->materials[i].slug) + 1);
    }
    tl_section_end(writer);
    for (const Tunable *tunable = pack->tunables; tunable < pack->tunables + pack->tunable_count;
         tunable++) {
        if (tunable->set) {
            tl_section_begin(writer, "TUNE");
            tl_put_bytes(writer, tunable->name, strlen(tunable->name) + 1);
            tl_put_bytes(writer, &tunable->value, sizeof tunable->value);
            tl_section_end(writer);
        }
    }
}

static void write_waiting(const talus_world *world, SectionWriter *writer) {
    size_t payload_start = 0;
    for (size_t i = 0; i < world->waiting_count; i++) {
        size_t size = tl_payload_size(&world->waiting[i]);
        if (size > 0) {
            tl_section_begin(writer, "LOAD");
            tl_put_bytes(writer, world->payloads + payload_start, size);
            tl_section_end(writer);
            payload_start += size;
        }
        tl_section_begin(writer, "WAIT");
        tl_command_encode(&world->waiting[i], writer);
        tl_section_end(writer);
    }
}

static void begin_box(const Grid *grid, const Slot *slot, int32_t width, const char *tag,
                      SectionWriter *writer) {
    tl_section_begin(writer, tag);
    Point origin = tl_brick_origin(grid, slot, 0);
    for (int axis = 0; axis < AXES; axis++) {
        tl_put_number(writer, (uint64_t)origin.at[axis], 4);
    }
    for (int axis = 0; axis < AXES; axis++) {
        tl_put_number(writer, (uint64_t)(axis == X ? width : slot->extent[axis]), 4);
    }
}

/* Writes a row of like fills as one, and returns how many slots that was. */
static size_t write_fill(const Grid *grid, const Slot *first, SectionWriter *writer) {
    size_t count = 0;
    int32_t width = 0;
    while (first->at[X] + count < (size_t)grid->chunks[X] && !first[count].chunk &&
           first[count].fill == first->fill) {
        width += first[count++].extent[X];
    }
    if (first->fill != TALUS_EMPTY) {
        begin_box(grid, first, width, "FILL", writer);
        tl_put_number(writer, first->fill, 2);
        tl_section_end(writer);
    }
    return count;
}

static void write_tile(const Grid *grid, const Slot *slot, ZSTD_CCtx *compressor,
                       unsigned char *tile, SectionWriter *writer) {
    size_t count = (size_t)slot->extent[X] * slot->extent[Y] * slot->extent[Z];
    size_t index = 0;
    FOR_EACH_BIT(brick, tl_bricks_inside(grid, slot)) {
        for (int x = 0; x < slot->extent[X]; x++) {
            StoredCell cell = tl_cell_to_stored(
                grid->tables, tl_cell_load(tl_cell_in(tl_brick(grid, slot, brick), x)));
            tl_cell_encode(&cell, tile, index++, count);
        }
    }
    begin_box(grid, slot, slot->extent[X], "CELL", writer);
    tl_section_end_packed(writer, compressor, tile, count * CELL_RECORD_BYTES);
}

static void write_paint(const Grid *grid, const Slot *slot, ZSTD_CCtx *compressor,
                        unsigned char *tile, SectionWriter *writer) {
    const Coat *coat = tl_coat_of(slot);
    size_t size = 0;
    Paint any = 0;
    FOR_EACH_BIT(brick, coat ? tl_bricks_inside(grid, slot) : 0) {
        for (int x = 0; x < slot->extent[X]; x++, size += sizeof(Paint)) {
            memcpy(tile + size, &coat->cells[brick][x], sizeof(Paint));
            any |= coat->cells[brick][x];
        }
    }
    if (any) {
        begin_box(grid, slot, slot->extent[X], "DECO", writer);
        tl_section_end_packed(writer, compressor, tile, size);
    }
}

static void write_wind(const Grid *grid, const Slot *slot, SectionWriter *writer) {
    if (!slot->chunk || !tl_wind_blows(slot->chunk->wind, WIND_ROWS)) {
        return;
    }
    begin_box(grid, slot, slot->extent[X], "WIND", writer);
    for (int row = 0; row < tl_wind_rows(grid); row++) {
        bool inside = tl_wind_bricks(grid, row) & tl_bricks_inside(grid, slot);
        for (int node = 0; inside && node * NODE_SIDE < slot->extent[X]; node++) {
            for (int word = 0; word < WIND_WORDS; word++) {
                tl_put_number(writer, (uint16_t)slot->chunk->wind[row].words[word][node], 2);
            }
        }
    }
    tl_section_end(writer);
}

static void write_modules(const talus_world *world, ZSTD_CCtx *compressor, SectionWriter *writer) {
    for (ModuleId module = 0; module < MODULES && writer->status == TALUS_OK; module++) {
        size_t size = tl_module_size(world, module);
        void *bytes = size ? tl_allocate(&world->allocator, 1, size) : NULL;
        if (bytes) {
            tl_module_copy(world, module, bytes);
            tl_section_begin(writer, tl_module_tags[module]);
            tl_section_end_packed(writer, compressor, bytes, size);
        } else if (size) {
            writer->status = tl_fail_memory(writer->error);
        }
        tl_release(&world->allocator, bytes);
    }
}

static void write_matter(const talus_world *world, SectionWriter *writer) {
    const Grid *grid = &world->grid;
    unsigned char *tile = tl_allocate(grid->allocator, TILE_CELLS, CELL_RECORD_BYTES);
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    if (writer->status == TALUS_OK && (!tile || !compressor)) {
        writer->status = tl_fail_memory(writer->error);
    }
    for (size_t index = 0;
         tile && !world->land && index < grid->slot_count && writer->status == TALUS_OK;) {
        if (grid->slots[index].chunk) {
            write_tile(grid, &grid->slots[index], compressor, tile, writer);
            write_paint(grid, &grid->slots[index++], compressor, tile, writer);
        } else {
            index += write_fill(grid, &grid->slots[index], writer);
        }
    }
    write_modules(world, compressor, writer);
    ZSTD_freeCCtx(compressor);
    tl_release(grid->allocator, tile);
}

static talus_status write_all(const talus_world *world, Notes notes, bool with_records,
                              int (*write)(void *context, const void *bytes, size_t size),
                              void *context, talus_error *error) {
    if (!world || !write) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "saving needs a world and somewhere to write");
    }
    if (world->grid.device && world->grid.device->is_behind) {
        return tl_fail(error, TALUS_ERROR_MEMORY,
                       "a step on the GPU ran out of memory; step again, and then save");
    }
    SectionWriter writer = {
        .allocator = &world->allocator, .write = write, .context = context, .error = error};
    tl_write_signature(&writer, SAVE_SIGNATURE);
    write_info(world, &writer);
    write_notes(notes, &writer);
    write_materials(world->pack, &writer);
    tl_signs_encode(&world->signs, &writer);
    write_waiting(world, &writer);
    if (world->land) {
        tl_land_write(world, with_records, &writer);
    }
    write_matter(world, &writer);
    for (size_t i = 0; !world->land && i < world->grid.slot_count; i++) {
        write_wind(&world->grid, &world->grid.slots[i], &writer);
    }
    writer.status = writer.status == TALUS_OK ? tl_device_check(world, error) : writer.status;
    tl_section_begin(&writer, "DONE");
    tl_section_end(&writer);
    tl_release(&world->allocator, writer.bytes);
    return writer.status;
}

talus_status talus_world_write(const talus_world *world,
                               int (*write)(void *context, const void *bytes, size_t size),
                               void *context, talus_error *error) {
    return write_all(world, (Notes){0}, true, write, context, error);
}

talus_status tl_save_write(const talus_world *world, Pile *save, talus_error *error) {
    talus_status status = talus_world_write(world, tl_pile_put, save, error);
    return save->is_starved ? tl_fail_memory(error) : status;
}

talus_status tl_save_write_head(const talus_world *world, const talus_note *notes,
                                int32_t note_count, Pile *head, talus_error *error) {
    talus_status status = check_notes((Notes){notes, note_count}, error);
    status = status == TALUS_OK
                 ? write_all(world, (Notes){notes, note_count}, false, tl_pile_put, head, error)
                 : status;
    return head->is_starved ? tl_fail_memory(error) : status;
}

talus_status talus_world_save(const talus_world *world, const char *path, talus_error *error) {
    return talus_world_save_with(world, path, NULL, 0, error);
}

talus_status talus_world_save_with(const talus_world *world, const char *path,
                                   const talus_note *notes, int32_t note_count,
                                   talus_error *error) {
    if (!world || !path) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "saving needs a world and a path");
    }
    talus_status status = check_notes((Notes){notes, note_count}, error);
    if (status != TALUS_OK) {
        return status;
    }
    if (tl_is_store_file(path) && tl_path_is_locked(path)) {
        return tl_fail(error, TALUS_ERROR_FILE,
                       "%.500s: this is a store that is in use; choose another name", path);
    }
    FileWriter file;
    FILE *stream = tl_file_begin(&file, path, error);
    if (!stream) {
        return file.status;
    }
    status = write_all(world, (Notes){notes, note_count}, true, tl_file_put, stream, error);
    if (status != TALUS_OK) {
        tl_file_abandon(&file);
        return status;
    }
    return tl_file_commit(&file, error);
}

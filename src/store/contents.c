#include "store/contents.h"

#include "store/records.h"
#include "world/commands/command.h"
#include "world/paint/coat.h"
#include "world/paint/painting.h"
#include "world/passes/wind.h"

#include <string.h>

typedef struct Unpacker {
    ZSTD_DCtx *decompressor;
    unsigned char *tile;
} Unpacker;

talus_status tl_loading_damaged(const Loading *loading, const char *cause) {
    return tl_save_damaged(loading->name, cause, loading->error);
}

talus_status tl_loading_blame(const Loading *loading, talus_status status,
                              const talus_error *cause) {
    if (status == TALUS_ERROR_ARGUMENT || status == TALUS_ERROR_CONTENT) {
        return tl_loading_damaged(loading, cause->message);
    }
    return status ? tl_fail(loading->error, status, "%s: %s", loading->name, cause->message)
                  : status;
}

static talus_material material_for(const Loading *loading, uint64_t in_file) {
    bool listed = in_file < (uint64_t)loading->material_count;
    return listed && !loading->world->pack->materials[loading->materials[in_file]].retired
               ? loading->materials[in_file]
               : TALUS_NO_MATERIAL;
}

/* False unless the box lies inside the world. A streamed world's cells are all in its records. */
static bool take_box(const Grid *grid, Fields *fields, talus_region *box) {
    uint64_t numbers[2 * AXES];
    for (int i = 0; i < 2 * AXES; i++) {
        numbers[i] = tl_take_number(fields, 4);
    }
    for (int axis = 0; axis < AXES; axis++) {
        uint64_t size = numbers[AXES + axis];
        if (grid->is_streamed || size == 0 || numbers[axis] + size > (uint64_t)grid->size[axis]) {
            return false;
        }
        box->origin[axis] = (int32_t)numbers[axis];
        box->size[axis] = (int32_t)size;
    }
    return true;
}

/* `payload` is the LOAD that came before it, if any did. */
static talus_status read_command(const Loading *loading, Fields *fields, Fields payload,
                                 bool is_fill) {
    talus_command command = {0};
    talus_region box = {0};
    if (!is_fill) {
        command = tl_command_decode(fields);
    } else if (take_box(&loading->world->grid, fields, &box)) {
        for (int axis = 0; axis < AXES; axis++) {
            command.from[axis] = box.origin[axis];
            command.to[axis] = box.origin[axis] + box.size[axis] - 1;
        }
        command.material = (talus_material)tl_take_number(fields, 2);
    }
    bool lacks_payload =
        command.kind == TALUS_PASTE && (!payload.size || tl_payload_size(&command) != payload.size);
    if (fields->overrun || !tl_may_wait(&command) || lacks_payload ||
        (is_fill && box.size[Z] == 0)) {
        return tl_loading_damaged(loading, "a section makes no sense");
    }
    if (tl_has_cells(&command)) {
        command.material = material_for(loading, (uint32_t)command.material);
        command.origin =
            command.origin ? material_for(loading, (uint32_t)command.origin) : TALUS_EMPTY;
        command.over = command.over ? material_for(loading, (uint32_t)command.over) : TALUS_EMPTY;
    }
    if (tl_has_cells(&command) &&
        (command.material == TALUS_NO_MATERIAL || command.origin == TALUS_NO_MATERIAL ||
         command.over == TALUS_NO_MATERIAL)) {
        return tl_loading_damaged(loading, "it uses a material or origin that its pack lacks");
    }
    talus_error cause;
    talus_status status = tl_command_check(loading->world, &command, &cause);
    if (status == TALUS_OK) {
        status = is_fill ? tl_command_run(loading->world, &command, &cause)
                         : tl_command_keep(loading->world, &command, payload.bytes, &cause);
    }
    return tl_loading_blame(loading, status, &cause);
}

static talus_status read_sign(const Loading *loading, Fields *fields) {
    talus_command command = {.kind = TALUS_SIGN};
    const char *text = tl_sign_decode(fields, command.from);
    if (!text) {
        return tl_loading_damaged(loading, "a sign cannot be read");
    }
    talus_error cause;
    return tl_loading_blame(loading, tl_sign(loading->world, &command, text, strlen(text), &cause),
                            &cause);
}

/* Takes a box, and unpacks a record for each of its cells into the unpacker. */
static talus_status unpack_tile(const Loading *loading, const Unpacker *unpacker, Fields *fields,
                                size_t record_bytes, talus_region *box) {
    if (!take_box(&loading->world->grid, fields, box) ||
        (int64_t)box->size[X] * box->size[Y] * box->size[Z] > TILE_CELLS) {
        return tl_loading_damaged(loading, "it has cells outside the world");
    }
    size_t bytes = (size_t)(box->size[X] * box->size[Y] * box->size[Z]) * record_bytes;
    if (ZSTD_decompressDCtx(unpacker->decompressor, unpacker->tile, bytes, fields->bytes,
                            fields->size) != bytes) {
        return tl_loading_damaged(loading, "its cells do not unpack");
    }
    return TALUS_OK;
}

static Point point_in(const talus_region *box, int32_t index) {
    return (Point){{box->origin[X] + index % box->size[X],
                    box->origin[Y] + index / box->size[X] % box->size[Y],
                    box->origin[Z] + index / box->size[X] / box->size[Y]}};
}

static talus_status read_tile(const Loading *loading, const Unpacker *unpacker, Fields *fields) {
    Grid *grid = &loading->world->grid;
    talus_region box = {0};
    if (unpack_tile(loading, unpacker, fields, CELL_RECORD_BYTES, &box) != TALUS_OK) {
        return TALUS_ERROR_DAMAGED;
    }
    int32_t count = box.size[X] * box.size[Y] * box.size[Z];
    for (int32_t index = 0; index < count; index++) {
        Point point = point_in(&box, index);
        StoredCell stored = tl_cell_decode(unpacker->tile, (size_t)index, (size_t)count);
        talus_material material = material_for(loading, stored.cell.material);
        talus_material origin = stored.origin ? material_for(loading, stored.origin) : TALUS_EMPTY;
        stored.cell.material = (uint16_t)material;
        stored.origin = (uint16_t)origin;
        Cell cell;
        if (material == TALUS_NO_MATERIAL || origin == TALUS_NO_MATERIAL ||
            !tl_cell_from_stored(grid->tables, stored, grid->dimensions, &cell)) {
            return tl_loading_damaged(loading, "it has a cell that cannot exist");
        }
        talus_error cause;
        talus_status status = tl_slot_load(grid, tl_slot_at(grid, point), &cause);
        if (status != TALUS_OK) {
            return tl_loading_blame(loading, status, &cause);
        }
        tl_cell_store(grid->tables, tl_cell_at(grid, point), &cell);
        tl_paint_drop_if_empty(grid, point);
    }
    return TALUS_OK;
}

static talus_status read_paint(const Loading *loading, const Unpacker *unpacker, Fields *fields) {
    Grid *grid = &loading->world->grid;
    talus_region box = {0};
    if (unpack_tile(loading, unpacker, fields, sizeof(Paint), &box) != TALUS_OK) {
        return TALUS_ERROR_DAMAGED;
    }
    talus_error cause;
    talus_status status = tl_paint_admit(loading->world, &cause);
    int32_t count = box.size[X] * box.size[Y] * box.size[Z];
    for (int32_t index = 0; index < count && status == TALUS_OK; index++) {
        Point point = point_in(&box, index);
        Paint paint = tl_paint_of(unpacker->tile + (size_t)index * sizeof(Paint));
        if (paint && tl_material_at(grid, point) == TALUS_EMPTY) {
            return tl_loading_damaged(loading, "it has paint where there is no matter");
        }
        Slot *slot = tl_slot_at(grid, point);
        status = tl_slot_load(grid, slot, &cause);
        status = status == TALUS_OK ? tl_coat_load(grid, slot->chunk, &cause) : status;
        if (status == TALUS_OK) {
            tl_paint_put(grid, point, paint);
        }
    }
    return tl_loading_blame(loading, status, &cause);
}

static talus_status read_wind(const Loading *loading, Fields *fields) {
    Grid *grid = &loading->world->grid;
    talus_region box;
    if (!take_box(grid, fields, &box) ||
        (int64_t)box.size[X] * box.size[Y] * box.size[Z] > TILE_CELLS) {
        return tl_loading_damaged(loading, "it has wind outside the world");
    }
    int32_t nodes[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        nodes[axis] = (box.size[axis] + NODE_SIDE - 1) / NODE_SIDE;
    }
    for (int32_t index = 0; index < nodes[X] * nodes[Y] * nodes[Z]; index++) {
        Point point = {{box.origin[X] + index % nodes[X] * NODE_SIDE,
                        box.origin[Y] + index / nodes[X] % nodes[Y] * NODE_SIDE,
                        box.origin[Z] + index / nodes[X] / nodes[Y] * NODE_SIDE}};
        int16_t words[WIND_WORDS];
        for (int word = 0; word < WIND_WORDS; word++) {
            words[word] = (int16_t)tl_take_number(fields, 2);
            int limit = word == Z && grid->dimensions == 2 ? 0 : WIND_LIMIT;
            if (fields->overrun || abs(words[word]) > limit) {
                return tl_loading_damaged(loading, "it has a wind that cannot blow");
            }
        }
        talus_error cause;
        talus_status status = tl_slot_load(grid, tl_slot_at(grid, point), &cause);
        if (status != TALUS_OK) {
            return tl_loading_blame(loading, status, &cause);
        }
        tl_wind_set(grid, point, words);
    }
    return TALUS_OK;
}

static talus_status read_module(const Loading *loading, const Section *section) {
    for (ModuleId module = 0; module < MODULES; module++) {
        if (!tl_section_is(section, tl_module_tags[module])) {
            continue;
        }
        void **state = &loading->world->states[module];
        if (*state) {
            tl_modules[module]->destroy(&loading->world->allocator, *state);
            *state = NULL;
        }
        talus_error cause;
        talus_status status = tl_module_unpack(loading->world, module, section->fields.bytes,
                                               section->fields.size, state, &cause);
        return status == TALUS_ERROR_DAMAGED ? tl_loading_damaged(loading, cause.message)
                                             : tl_loading_blame(loading, status, &cause);
    }
    return TALUS_OK;
}

talus_status tl_contents_read(const Loading *loading, const talus_options *options) {
    const size_t all = loading->sections.size;
    Fields rest = loading->sections;
    Fields payload = {0};
    const Unpacker unpacker = {
        ZSTD_createDCtx(), tl_allocate(&loading->world->allocator, TILE_CELLS, CELL_RECORD_BYTES)};
    const bool can_unpack = unpacker.tile && unpacker.decompressor;
    talus_status status = can_unpack ? TALUS_OK : tl_fail_memory(loading->error);
    for (Section section;
         can_unpack && status == TALUS_OK && tl_section_take(&rest, NULL, &section);) {
        if (tl_section_is(&section, "CELL")) {
            status = read_tile(loading, &unpacker, &section.fields);
        } else if (tl_section_is(&section, "DECO")) {
            status = read_paint(loading, &unpacker, &section.fields);
        } else if (tl_section_is(&section, "WIND")) {
            status = read_wind(loading, &section.fields);
        } else if (tl_section_is(&section, "SIGN")) {
            status = read_sign(loading, &section.fields);
        } else if (tl_section_is(&section, "LOAD")) {
            payload = section.fields;
        } else if (tl_section_is(&section, "FILL") || tl_section_is(&section, "WAIT")) {
            status =
                read_command(loading, &section.fields, payload, tl_section_is(&section, "FILL"));
            payload = (Fields){0};
        } else {
            status = read_module(loading, &section);
        }
        if (status == TALUS_OK) {
            status = tl_options_report(options, all - rest.size, all, loading->error);
        }
    }
    ZSTD_freeDCtx(unpacker.decompressor);
    tl_release(&loading->world->allocator, unpacker.tile);
    return status;
}

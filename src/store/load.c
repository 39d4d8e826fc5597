/* Reading a save. Every checksum is verified before anything is made, and then every value is
 * checked as it is used, because a file with good checksums can still come from anyone. */
#include "store/save.h"

#include "store/head.h"
#include "store/land.h"
#include "store/records.h"
#include "text/words.h"
#include "world/commands/command.h"
#include "world/paint/coat.h"
#include "world/paint/painting.h"
#include "world/passes/wind.h"

#include <string.h>
#include <zstd.h>

typedef struct Loader {
    const char *name;
    talus_error *error;
    Fields sections; /* all of them */
    Fields info, names;
    PackSource sources[PACK_MAX_SOURCES];
    size_t source_count;
    Setting settings[PACK_MAX_TUNABLES];
    size_t setting_count;
    const char *order[TALUS_MAX_MATERIALS + 1];
    size_t order_count;

    SaveHead head;
    Foci foci;
    Origins origins;
    talus_world *world;
    int16_t materials[MATERIAL_ROWS]; /* the world's material for each of the file's */
    int32_t material_count;
    Fields payload; /* for the next waiting command */
    unsigned char *tile;
    ZSTD_DCtx *decompressor;
} Loader;

static talus_status damaged(const Loader *loader, const char *cause) {
    return tl_save_damaged(loader->name, cause, loader->error);
}

/* Puts the file's name before the message of a call that failed. */
static talus_status in_file(const Loader *loader, talus_status status, const talus_error *cause) {
    if (status == TALUS_ERROR_ARGUMENT || status == TALUS_ERROR_CONTENT) {
        return damaged(loader, cause->message);
    }
    return status ? tl_fail(loader->error, status, "%s: %s", loader->name, cause->message) : status;
}

static bool read_setting(Loader *loader, Fields *fields) {
    Setting setting = {tl_take_text(fields), 0};
    const unsigned char *value = tl_take_bytes(fields, sizeof setting.value);
    if (!setting.name || !value || loader->setting_count == PACK_MAX_TUNABLES) {
        return false;
    }
    memcpy(&setting.value, value, sizeof setting.value);
    loader->settings[loader->setting_count++] = setting;
    return setting.value >= -LARGEST_TUNABLE && setting.value <= LARGEST_TUNABLE;
}

/* The materials get the numbers that they had, so that the world goes on exactly. */
static bool read_names(Loader *loader) {
    loader->order[loader->order_count++] = "empty";
    while (loader->names.size > 0) {
        const char *slug = tl_take_text(&loader->names);
        if (!slug || loader->material_count > TALUS_MAX_MATERIALS) {
            return false;
        }
        size_t index = 0;
        while (index < loader->order_count && tl_name_compare(loader->order[index], slug) != 0) {
            index++;
        }
        if (index > TALUS_MAX_MATERIALS) {
            return false;
        }
        loader->order[index] = slug;
        loader->order_count += index == loader->order_count;
        loader->materials[loader->material_count++] = (int16_t)index;
    }
    return true;
}

/* Verifies the whole file, and notes the sections that a world is made from. */
static talus_status scan(Loader *loader) {
    const char *fault = tl_sections_verify(loader->sections);
    if (fault) {
        return damaged(loader, fault);
    }
    Fields file = loader->sections;
    for (Section section; tl_section_take(&file, NULL, &section);) {
        if (tl_section_is(&section, "INFO")) {
            loader->info = section.fields;
        } else if (tl_section_is(&section, "NAME")) {
            loader->names = section.fields;
        } else if (tl_section_is(&section, "PACK")) {
            const char *name = tl_take_text(&section.fields);
            if (!name || loader->source_count == PACK_MAX_SOURCES) {
                return damaged(loader, "its pack cannot be read");
            }
            loader->sources[loader->source_count++] =
                (PackSource){name, NULL, (const char *)section.fields.bytes, section.fields.size};
        } else if (tl_section_is(&section, "TUNE") && !read_setting(loader, &section.fields)) {
            return damaged(loader, "a tunable cannot be read");
        }
    }
    return TALUS_OK;
}

static talus_status read_modes(Loader *loader) {
    talus_error cause;
    for (int mode = 0; mode < MODES; mode++) {
        talus_command command = {.kind = TALUS_SET_MODE, .mode = (talus_mode)mode};
        command.value = (int32_t)tl_take_number(&loader->info, 1);
        talus_status status = tl_command_check(loader->world, &command, &cause);
        if (status != TALUS_OK) {
            return in_file(loader, status, &cause);
        }
        loader->world->modes[mode] = command.value;
    }
    return TALUS_OK;
}

static talus_status make_world(Loader *loader, const talus_options *options) {
    SaveHead *head = &loader->head;
    talus_status status = tl_save_read_head(&loader->info, loader->name, head, loader->error);
    if (status != TALUS_OK) {
        return status;
    }
    if (loader->info.size < MODES || !loader->names.size || !loader->source_count) {
        return damaged(loader, "a section is missing");
    }
    if (!read_names(loader)) {
        return damaged(loader, "its list of materials cannot be read");
    }
    talus_error cause = {0};
    Allocator allocator = tl_options_allocator(options);
    Recipe recipe = {loader->sources,     loader->source_count, loader->order,
                     loader->order_count, loader->settings,     loader->setting_count};
    Origins *origins = &loader->origins;
    status = tl_land_read(loader->sections, &allocator, origins, &loader->foci, &cause);
    if (status == TALUS_OK && origins->terrain && options->flags & TALUS_OPTION_SEED &&
        options->seed != head->seed) {
        return tl_fail(loader->error, TALUS_ERROR_ARGUMENT,
                       "%s: its land is generated from its own seed, %llu; open it with no other",
                       loader->name, (unsigned long long)head->seed);
    }
    origins->size = head->size;
    origins->seed = head->seed;
    origins->step = head->step;
    Pack *pack = status == TALUS_OK ? tl_pack_build(&allocator, &recipe, NULL, &cause) : NULL;
    loader->world = pack ? tl_world_from(origins, pack, options, &cause) : NULL;
    if (!loader->world) {
        return in_file(loader, cause.status, &cause);
    }
    return read_modes(loader);
}

static talus_material material_for(const Loader *loader, uint64_t in_file) {
    bool listed = in_file < (uint64_t)loader->material_count;
    return listed && !loader->world->pack->materials[loader->materials[in_file]].retired
               ? loader->materials[in_file]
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

static talus_status read_command(Loader *loader, Fields *fields, bool is_fill) {
    talus_command command = {0};
    talus_region box = {0};
    if (!is_fill) {
        command = tl_command_decode(fields);
    } else if (take_box(&loader->world->grid, fields, &box)) {
        for (int axis = 0; axis < AXES; axis++) {
            command.from[axis] = box.origin[axis];
            command.to[axis] = box.origin[axis] + box.size[axis] - 1;
        }
        command.material = (talus_material)tl_take_number(fields, 2);
    }
    bool lacks_payload =
        command.kind == TALUS_PASTE &&
        (!loader->payload.size || tl_payload_size(&command) != loader->payload.size);
    if (fields->overrun || !tl_may_wait(&command) || lacks_payload ||
        (is_fill && box.size[Z] == 0)) {
        return damaged(loader, "a section makes no sense");
    }
    if (tl_has_cells(&command)) {
        command.material = material_for(loader, (uint32_t)command.material);
        command.origin =
            command.origin ? material_for(loader, (uint32_t)command.origin) : TALUS_EMPTY;
        command.over = command.over ? material_for(loader, (uint32_t)command.over) : TALUS_EMPTY;
    }
    if (tl_has_cells(&command) &&
        (command.material == TALUS_NO_MATERIAL || command.origin == TALUS_NO_MATERIAL ||
         command.over == TALUS_NO_MATERIAL)) {
        return damaged(loader, "it uses a material or origin that its pack lacks");
    }
    talus_error cause;
    talus_status status = tl_command_check(loader->world, &command, &cause);
    if (status == TALUS_OK) {
        status = is_fill ? tl_command_run(loader->world, &command, &cause)
                         : tl_command_keep(loader->world, &command, loader->payload.bytes, &cause);
    }
    return in_file(loader, status, &cause);
}

static talus_status read_sign(Loader *loader, Fields *fields) {
    talus_command command = {.kind = TALUS_SIGN};
    const char *text = tl_sign_decode(fields, command.from);
    if (!text) {
        return damaged(loader, "a sign cannot be read");
    }
    talus_error cause;
    return in_file(loader, tl_sign(loader->world, &command, text, strlen(text), &cause), &cause);
}

/* Takes a box, and unpacks a record for each of its cells into the loader's tile. */
static talus_status unpack_tile(Loader *loader, Fields *fields, size_t record_bytes,
                                talus_region *box) {
    if (!take_box(&loader->world->grid, fields, box) ||
        (int64_t)box->size[X] * box->size[Y] * box->size[Z] > TILE_CELLS) {
        return damaged(loader, "it has cells outside the world");
    }
    size_t bytes = (size_t)(box->size[X] * box->size[Y] * box->size[Z]) * record_bytes;
    if (ZSTD_decompressDCtx(loader->decompressor, loader->tile, bytes, fields->bytes,
                            fields->size) != bytes) {
        return damaged(loader, "its cells do not unpack");
    }
    return TALUS_OK;
}

static Point point_in(const talus_region *box, int32_t index) {
    return (Point){{box->origin[X] + index % box->size[X],
                    box->origin[Y] + index / box->size[X] % box->size[Y],
                    box->origin[Z] + index / box->size[X] / box->size[Y]}};
}

static talus_status read_tile(Loader *loader, Fields *fields) {
    Grid *grid = &loader->world->grid;
    talus_region box = {0};
    if (unpack_tile(loader, fields, CELL_RECORD_BYTES, &box) != TALUS_OK) {
        return TALUS_ERROR_DAMAGED;
    }
    int32_t count = box.size[X] * box.size[Y] * box.size[Z];
    for (int32_t index = 0; index < count; index++) {
        Point point = point_in(&box, index);
        StoredCell stored = tl_cell_decode(loader->tile, (size_t)index, (size_t)count);
        talus_material material = material_for(loader, stored.cell.material);
        talus_material origin = stored.origin ? material_for(loader, stored.origin) : TALUS_EMPTY;
        stored.cell.material = (uint16_t)material;
        stored.origin = (uint16_t)origin;
        Cell cell;
        if (material == TALUS_NO_MATERIAL || origin == TALUS_NO_MATERIAL ||
            !tl_cell_from_stored(grid->tables, stored, grid->dimensions, &cell)) {
            return damaged(loader, "it has a cell that cannot exist");
        }
        talus_error cause;
        talus_status status = tl_slot_load(grid, tl_slot_at(grid, point), &cause);
        if (status != TALUS_OK) {
            return in_file(loader, status, &cause);
        }
        tl_cell_store(grid->tables, tl_cell_at(grid, point), &cell);
        tl_paint_drop_if_empty(grid, point);
    }
    return TALUS_OK;
}

static talus_status read_paint(Loader *loader, Fields *fields) {
    Grid *grid = &loader->world->grid;
    talus_region box = {0};
    if (unpack_tile(loader, fields, sizeof(Paint), &box) != TALUS_OK) {
        return TALUS_ERROR_DAMAGED;
    }
    talus_error cause;
    talus_status status = tl_paint_admit(loader->world, &cause);
    int32_t count = box.size[X] * box.size[Y] * box.size[Z];
    for (int32_t index = 0; index < count && status == TALUS_OK; index++) {
        Point point = point_in(&box, index);
        Paint paint = tl_paint_of(loader->tile + (size_t)index * sizeof(Paint));
        if (paint && tl_material_at(grid, point) == TALUS_EMPTY) {
            return damaged(loader, "it has paint where there is no matter");
        }
        Slot *slot = tl_slot_at(grid, point);
        status = tl_slot_load(grid, slot, &cause);
        status = status == TALUS_OK ? tl_coat_load(grid, slot->chunk, &cause) : status;
        if (status == TALUS_OK) {
            tl_paint_put(grid, point, paint);
        }
    }
    return in_file(loader, status, &cause);
}

static talus_status read_wind(Loader *loader, Fields *fields) {
    Grid *grid = &loader->world->grid;
    talus_region box;
    if (!take_box(grid, fields, &box) ||
        (int64_t)box.size[X] * box.size[Y] * box.size[Z] > TILE_CELLS) {
        return damaged(loader, "it has wind outside the world");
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
                return damaged(loader, "it has a wind that cannot blow");
            }
        }
        talus_error cause;
        talus_status status = tl_slot_load(grid, tl_slot_at(grid, point), &cause);
        if (status != TALUS_OK) {
            return in_file(loader, status, &cause);
        }
        tl_wind_set(grid, point, words);
    }
    return TALUS_OK;
}

static talus_status read_module(Loader *loader, const Section *section) {
    for (ModuleId module = 0; module < MODULES; module++) {
        if (!tl_section_is(section, tl_module_tags[module])) {
            continue;
        }
        void **state = &loader->world->states[module];
        if (*state) {
            tl_modules[module]->destroy(&loader->world->allocator, *state);
            *state = NULL;
        }
        talus_error cause;
        talus_status status = tl_module_unpack(loader->world, module, section->fields.bytes,
                                               section->fields.size, state, &cause);
        return status == TALUS_ERROR_DAMAGED ? damaged(loader, cause.message)
                                             : in_file(loader, status, &cause);
    }
    return TALUS_OK;
}

static talus_status read_contents(Loader *loader, const talus_options *options) {
    const size_t all = loader->sections.size;
    loader->tile = tl_allocate(&loader->world->allocator, TILE_CELLS, CELL_RECORD_BYTES);
    loader->decompressor = ZSTD_createDCtx();
    talus_status status =
        loader->tile && loader->decompressor ? TALUS_OK : tl_fail_memory(loader->error);
    for (Section section;
         status == TALUS_OK && tl_section_take(&loader->sections, NULL, &section);) {
        if (tl_section_is(&section, "CELL")) {
            status = read_tile(loader, &section.fields);
        } else if (tl_section_is(&section, "DECO")) {
            status = read_paint(loader, &section.fields);
        } else if (tl_section_is(&section, "WIND")) {
            status = read_wind(loader, &section.fields);
        } else if (tl_section_is(&section, "SIGN")) {
            status = read_sign(loader, &section.fields);
        } else if (tl_section_is(&section, "LOAD")) {
            loader->payload = section.fields;
        } else if (tl_section_is(&section, "FILL") || tl_section_is(&section, "WAIT")) {
            status = read_command(loader, &section.fields, tl_section_is(&section, "FILL"));
            loader->payload = (Fields){0};
        } else {
            status = read_module(loader, &section);
        }
        if (status == TALUS_OK) {
            status = tl_options_report(options, all - loader->sections.size, all, loader->error);
        }
    }
    ZSTD_freeDCtx(loader->decompressor);
    tl_release(&loader->world->allocator, loader->tile);
    return status;
}

talus_world *tl_save_load(const void *bytes, size_t size, const char *name,
                          const talus_options *options, talus_error *error) {
    return tl_save_load_head(bytes, size, name, NULL, NULL, options, error);
}

talus_world *tl_save_load_head(const void *bytes, size_t size, const char *name, Archive *archive,
                               Vault *vault, const talus_options *options, talus_error *error) {
    Loader loader = {.name = name, .error = error, .sections = {bytes, size, false}};
    loader.origins.archive = archive ? tl_archive_share(archive) : NULL;
    loader.origins.vault = vault ? tl_vault_share(vault) : NULL;
    tl_take_bytes(&loader.sections, SAVE_SIGNATURE_BYTES);
    bool is_made = scan(&loader) == TALUS_OK && make_world(&loader, options) == TALUS_OK;
    tl_terrain_drop(loader.origins.terrain);
    tl_archive_drop(loader.origins.archive);
    tl_vault_drop(loader.origins.vault);
    if (!is_made || read_contents(&loader, options) != TALUS_OK) {
        talus_world_destroy(loader.world);
        return NULL;
    }
    tl_world_apply_modes(loader.world);
    for (int32_t i = 0; i < options->pack_count; i++) {
        if (talus_world_add_pack(loader.world, options->packs[i], error) != TALUS_OK) {
            talus_world_destroy(loader.world);
            return NULL;
        }
    }
    return loader.world;
}

/* Opening a save. Every checksum is verified before anything is made, and then every value is
 * checked as it is used, because a file with good checksums can still come from anyone. */
#include "store/save.h"

#include "store/contents.h"
#include "store/land.h"
#include "text/words.h"
#include "world/commands/command.h"

#include <string.h>

/* The sections that an empty world is made from. */
typedef struct Loader {
    Loading loading;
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
} Loader;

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
        if (!slug || loader->loading.material_count > TALUS_MAX_MATERIALS) {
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
        loader->loading.materials[loader->loading.material_count++] = (int16_t)index;
    }
    return true;
}

/* Verifies the whole file, and notes the sections that a world is made from. */
static talus_status scan(Loader *loader) {
    const char *fault = tl_sections_verify(loader->loading.sections);
    if (fault) {
        return tl_loading_damaged(&loader->loading, fault);
    }
    Fields file = loader->loading.sections;
    for (Section section; tl_section_take(&file, NULL, &section);) {
        if (tl_section_is(&section, "INFO")) {
            loader->info = section.fields;
        } else if (tl_section_is(&section, "NAME")) {
            loader->names = section.fields;
        } else if (tl_section_is(&section, "PACK")) {
            const char *name = tl_take_text(&section.fields);
            if (!name || loader->source_count == PACK_MAX_SOURCES) {
                return tl_loading_damaged(&loader->loading, "its pack cannot be read");
            }
            loader->sources[loader->source_count++] =
                (PackSource){name, NULL, (const char *)section.fields.bytes, section.fields.size};
        } else if (tl_section_is(&section, "TUNE") && !read_setting(loader, &section.fields)) {
            return tl_loading_damaged(&loader->loading, "a tunable cannot be read");
        }
    }
    return TALUS_OK;
}

static talus_status read_modes(Loader *loader) {
    talus_error cause;
    for (int mode = 0; mode < MODES; mode++) {
        talus_command command = {.kind = TALUS_SET_MODE, .mode = (talus_mode)mode};
        command.value = (int32_t)tl_take_number(&loader->info, 1);
        talus_status status = tl_command_check(loader->loading.world, &command, &cause);
        if (status != TALUS_OK) {
            return tl_loading_blame(&loader->loading, status, &cause);
        }
        loader->loading.world->modes[mode] = command.value;
    }
    return TALUS_OK;
}

static talus_status make_world(Loader *loader, const talus_options *options) {
    SaveHead *head = &loader->head;
    talus_status status =
        tl_save_read_head(&loader->info, loader->loading.name, head, loader->loading.error);
    if (status != TALUS_OK) {
        return status;
    }
    if (loader->info.size < MODES || !loader->names.size || !loader->source_count) {
        return tl_loading_damaged(&loader->loading, "a section is missing");
    }
    if (!read_names(loader)) {
        return tl_loading_damaged(&loader->loading, "its list of materials cannot be read");
    }
    talus_error cause = {0};
    Allocator allocator = tl_options_allocator(options);
    Recipe recipe = {loader->sources,     loader->source_count, loader->order,
                     loader->order_count, loader->settings,     loader->setting_count};
    Origins *origins = &loader->origins;
    status = tl_land_read(loader->loading.sections, &allocator, origins, &loader->foci, &cause);
    if (status == TALUS_OK && origins->terrain && options->flags & TALUS_OPTION_SEED &&
        options->seed != head->seed) {
        return tl_fail(loader->loading.error, TALUS_ERROR_ARGUMENT,
                       "%s: its land is generated from its own seed, %llu; open it with no other",
                       loader->loading.name, (unsigned long long)head->seed);
    }
    origins->size = head->size;
    origins->seed = head->seed;
    origins->step = head->step;
    Pack *pack = status == TALUS_OK ? tl_pack_build(&allocator, &recipe, NULL, &cause) : NULL;
    loader->loading.world = pack ? tl_world_from(origins, pack, options, &cause) : NULL;
    if (!loader->loading.world) {
        return tl_loading_blame(&loader->loading, cause.status, &cause);
    }
    return read_modes(loader);
}

talus_world *tl_save_load(const void *bytes, size_t size, const char *name,
                          const talus_options *options, talus_error *error) {
    return tl_save_load_head(bytes, size, name, NULL, NULL, options, error);
}

talus_world *tl_save_load_head(const void *bytes, size_t size, const char *name, Archive *archive,
                               Vault *vault, const talus_options *options, talus_error *error) {
    Loader loader = {.loading = {.name = name, .error = error, .sections = {bytes, size, false}}};
    loader.origins.archive = archive ? tl_archive_share(archive) : NULL;
    loader.origins.vault = vault ? tl_vault_share(vault) : NULL;
    tl_take_bytes(&loader.loading.sections, SAVE_SIGNATURE_BYTES);
    bool is_made = scan(&loader) == TALUS_OK && make_world(&loader, options) == TALUS_OK;
    tl_terrain_drop(loader.origins.terrain);
    tl_archive_drop(loader.origins.archive);
    tl_vault_drop(loader.origins.vault);
    talus_world *world = loader.loading.world;
    is_made = is_made && tl_contents_read(&loader.loading, options) == TALUS_OK;
    if (is_made) {
        tl_world_apply_modes(world);
    }
    for (int32_t i = 0; is_made && i < options->pack_count; i++) {
        is_made = talus_world_add_pack(world, options->packs[i], error) == TALUS_OK;
    }
    if (!is_made) {
        talus_world_destroy(world);
        return NULL;
    }
    return world;
}

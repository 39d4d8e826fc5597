/* Reading a stamp. As with a save, the checksums come first, and then every value is checked. */
#include "base/file.h"
#include "store/records.h"
#include "store/stamp.h"

#include <string.h>
#include <zstd.h>

enum { MOST_STAMP_BYTES = 1 << 28 };

typedef struct StampLoader {
    const char *name;
    talus_error *error;
    Fields sections, info, names;
    size_t tile_count;
    talus_clip *clip;
} StampLoader;

static bool damaged(const StampLoader *loader, const char *cause) {
    tl_fail_damaged(loader->name, "stamp", cause, loader->error);
    return false;
}

static bool scan(StampLoader *loader) {
    const unsigned char *signature = tl_take_bytes(&loader->sections, STAMP_SIGNATURE_BYTES);
    if (!signature || memcmp(signature, STAMP_SIGNATURE, STAMP_SIGNATURE_BYTES) != 0) {
        tl_fail(loader->error, TALUS_ERROR_DAMAGED, "%s: this is not a Talus stamp", loader->name);
        return false;
    }
    const char *fault = tl_sections_verify(loader->sections);
    if (fault) {
        return damaged(loader, fault);
    }
    Fields file = loader->sections;
    for (Section section; tl_section_take(&file, NULL, &section);) {
        loader->info = tl_section_is(&section, "INFO") ? section.fields : loader->info;
        loader->names = tl_section_is(&section, "NAME") ? section.fields : loader->names;
        loader->tile_count += tl_section_is(&section, "CELL");
    }
    return true;
}

static bool make_clip(StampLoader *loader, const Allocator *allocator) {
    uint64_t format = tl_take_number(&loader->info, 4);
    if (tl_check_format(loader->name, "stamp", format, STAMP_FORMAT_VERSION, loader->error) !=
        TALUS_OK) {
        return false;
    }
    int32_t size[AXES];
    uint64_t volume = 1;
    for (int axis = 0; axis < AXES; axis++) {
        uint64_t side = tl_take_number(&loader->info, 4);
        size[axis] = side <= TALUS_MAX_SIDE ? (int32_t)side : 0;
        volume *= (uint64_t)size[axis];
    }
    if (volume == 0 || !loader->names.size ||
        loader->tile_count != (volume + TILE_CELLS - 1) / TILE_CELLS) {
        return damaged(loader, "a section is missing, or its size is wrong");
    }
    talus_error cause;
    loader->clip = tl_clip_new(allocator, size, loader->names.size, &cause);
    if (!loader->clip) {
        tl_fail(loader->error, cause.status, "%s: %s", loader->name, cause.message);
    }
    return loader->clip != NULL;
}

uint64_t tl_stamp_volume(const void *bytes, size_t size) {
    StampLoader loader = {.name = "", .sections = {bytes, size, false}};
    return scan(&loader) ? loader.tile_count * TILE_CELLS : 0;
}

static bool read_names(StampLoader *loader) {
    while (loader->names.size > 0) {
        const char *slug = tl_take_text(&loader->names);
        if (!slug || loader->clip->slug_count > TALUS_MAX_MATERIALS) {
            return damaged(loader, "its list of materials cannot be read");
        }
        tl_clip_add_slug(loader->clip, slug);
    }
    return true;
}

static bool read_tile(const StampLoader *loader, Fields packed, size_t first,
                      ZSTD_DCtx *decompressor, void *tile) {
    size_t count = tl_stamp_tile_cells(loader->clip, first);
    size_t bytes = count * sizeof(ClipCell);
    if (ZSTD_decompressDCtx(decompressor, tile, bytes, packed.bytes, packed.size) != bytes) {
        return damaged(loader, "its cells do not unpack");
    }
    ClipCell *cells = loader->clip->cells + first;
    tl_transpose(cells, tile, sizeof(ClipCell), count);
    for (size_t i = 0; i < count; i++) {
        if (!tl_clipped_could_exist(loader->clip->slug_count, &cells[i])) {
            return damaged(loader, "it has a cell that cannot exist");
        }
    }
    return true;
}

static bool read_sign(const StampLoader *loader, Fields *fields) {
    talus_clip *clip = loader->clip;
    int32_t at[AXES];
    const char *text = tl_sign_decode(fields, at);
    if (!tl_signs_reserve(&clip->signs, &clip->allocator, 1)) {
        tl_fail_memory(loader->error);
        return false;
    }
    return (text &&
            tl_sign_check(tl_box_of_size(clip->size), at, text, strlen(text), NULL) == TALUS_OK &&
            tl_signs_put(&clip->signs, at, text, strlen(text))) ||
           damaged(loader, "a sign cannot be read");
}

static bool read_cells(StampLoader *loader) {
    void *tile = tl_allocate(&loader->clip->allocator, TILE_CELLS, sizeof(ClipCell));
    ZSTD_DCtx *decompressor = ZSTD_createDCtx();
    bool sound = tile && decompressor;
    if (!sound) {
        tl_fail_memory(loader->error);
    }
    size_t first = 0;
    for (Section section; sound && tl_section_take(&loader->sections, NULL, &section);) {
        if (tl_section_is(&section, "CELL")) {
            sound = read_tile(loader, section.fields, first, decompressor, tile);
            first += TILE_CELLS;
        } else if (tl_section_is(&section, "SIGN")) {
            sound = read_sign(loader, &section.fields);
        }
    }
    ZSTD_freeDCtx(decompressor);
    tl_release(&loader->clip->allocator, tile);
    return sound;
}

talus_clip *talus_clip_load(const void *bytes, size_t size, const char *name,
                            const talus_options *options, talus_error *error) {
    talus_options settings;
    if (tl_options_read(options, &settings, error) != TALUS_OK) {
        return NULL;
    }
    Allocator allocator = tl_options_allocator(&settings);
    StampLoader loader = {.name = name ? name : "stamp",
                          .error = error,
                          .sections = {bytes, bytes ? size : 0, false}};
    if (scan(&loader) && make_clip(&loader, &allocator) && read_names(&loader) &&
        read_cells(&loader)) {
        return loader.clip;
    }
    talus_clip_destroy(loader.clip);
    return NULL;
}

talus_clip *talus_clip_open(const char *path, const talus_options *options, talus_error *error) {
    if (!path) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "opening a stamp needs a path");
        return NULL;
    }
    talus_options settings;
    if (tl_options_read(options, &settings, error) != TALUS_OK) {
        return NULL;
    }
    Allocator allocator = tl_options_allocator(&settings);
    FileBytes file;
    if (tl_file_read(&allocator, path, MOST_STAMP_BYTES, &file, error) != TALUS_OK) {
        return NULL;
    }
    talus_clip *clip = talus_clip_load(file.bytes, file.size, path, options, error);
    tl_release(&allocator, file.bytes);
    return clip;
}

#include "app/building/shelf.h"

#include "app/files/listing.h"
#include "app/files/names.h"
#include "text/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const Allocator C_ALLOCATOR = {0};

Blueprint design_blueprint(const Design *design) {
    return (Blueprint){design->name, design->text.bytes, design->text.size};
}

static void discard(Design *design) {
    if (design) {
        tl_release(&C_ALLOCATOR, design->is_own ? design->text.bytes : NULL);
        free(design->portrait);
        free(design);
    }
}

void shelf_release(Shelf *shelf) {
    while (shelf->count > 0) {
        discard(shelf->items[--shelf->count]);
    }
}

Design *shelf_find(const Shelf *shelf, const char *name) {
    for (int32_t index = 0; index < shelf->count; index++) {
        if (strcmp(shelf->items[index]->name, name) == 0) {
            return shelf->items[index];
        }
    }
    return NULL;
}

/* From its text, or else from a file. NULL for want of memory. */
static Design *make_design(Shelf *shelf, const Blueprint *built_in, const Entry *file) {
    Design *design = calloc(1, sizeof *design);
    if (!design) {
        return NULL;
    }
    snprintf(design->name, sizeof design->name, "%s", file ? file->name : built_in->name);
    design->serial = ++shelf->last_serial;
    design->is_own = file != NULL;
    if (file) {
        design->stamp = file->stamp;
        tl_file_read(&C_ALLOCATOR, file->path, DESIGN_BYTES, &design->text, &design->failure);
    } else {
        design->text = (FileBytes){(unsigned char *)built_in->text, built_in->size};
    }
    const Blueprint blueprint = design_blueprint(design);
    blueprint_describe(&blueprint, &design->info, design->text.bytes ? &design->failure : NULL);
    return design;
}

static void add(Shelf *shelf, Design *design) {
    if (design) {
        shelf->items[shelf->count++] = design;
    }
}

/* Takes it out of `old`, if that has it as the file now is. */
static Design *take_unchanged(Shelf *old, const Entry *file) {
    for (int32_t index = 0; index < old->count; index++) {
        Design *design = old->items[index];
        if (design->stamp == file->stamp && strcmp(design->name, file->name) == 0) {
            old->items[index] = old->items[--old->count];
            return design;
        }
    }
    return NULL;
}

void shelf_scan(Shelf *shelf) {
    Blueprint built_in;
    for (int32_t index = 0; blueprint_built_in(index, &built_in); index++) {
        if (index == shelf->count) {
            add(shelf, make_design(shelf, &built_in, NULL));
        }
    }
    Shelf old = {0};
    while (shelf->count > 0 && shelf->items[shelf->count - 1]->is_own) {
        add(&old, shelf->items[--shelf->count]);
    }
    Listing files = {0};
    listing_browse(&files, shelf->folder, NULL);
    shelf->is_overfull = false;
    for (size_t index = 0; index < files.count; index++) {
        const Entry *file = &files.items[index];
        const bool is_wanted = !file->is_folder && name_ends_with(file->name, DESIGN_ENDING);
        shelf->is_overfull |= is_wanted && shelf->count == MOST_DESIGNS;
        if (is_wanted && !shelf->is_overfull) {
            Design *unchanged = take_unchanged(&old, file);
            add(shelf, unchanged ? unchanged : make_design(shelf, NULL, file));
        }
    }
    listing_release(&files);
    shelf_release(&old);
}

static void take_in(Shelf *shelf, const char *path, char name[DESIGN_NAME_BYTES]) {
    snprintf(name, DESIGN_NAME_BYTES, "%s", tl_path_name(path));
    shelf_scan(shelf);
}

/* A title is anybody's text, so only its letters and digits reach a path. */
static void name_after(const char *title, char name[CONSTRUCTION_NAME_BYTES]) {
    size_t length = 0;
    for (; *title; title++) {
        if (isalnum((unsigned char)*title) || (unsigned char)*title >= 0x80) {
            name[length++] = tl_lower(*title);
        } else if (length > 0 && name[length - 1] != '-') {
            name[length++] = '-';
        }
    }
    name[length - (length > 0 && name[length - 1] == '-')] = '\0';
}

static bool write_out(const Blueprint *blueprint, const char *folder, char path[FILE_PATH_BYTES],
                      talus_error *error) {
    BlueprintInfo info;
    char stem[CONSTRUCTION_NAME_BYTES];
    blueprint_describe(blueprint, &info, NULL);
    name_after(info.title, stem);
    return name_keep(folder, stem[0] ? stem : "construction", DESIGN_ENDING, blueprint->text,
                     blueprint->size, path, error);
}

bool shelf_keep(Shelf *shelf, const Blueprint *blueprint, char name[DESIGN_NAME_BYTES],
                talus_error *error) {
    char path[FILE_PATH_BYTES];
    if (!write_out(blueprint, shelf->folder, path, error)) {
        return false;
    }
    take_in(shelf, path, name);
    return true;
}

static const Design *find_twin(const Shelf *shelf, FileBytes text) {
    for (int32_t index = 0; index < shelf->count; index++) {
        const Design *design = shelf->items[index];
        if (design->is_own && design->text.bytes && design->text.size == text.size &&
            memcmp(design->text.bytes, text.bytes, text.size) == 0) {
            return design;
        }
    }
    return NULL;
}

bool shelf_import(Shelf *shelf, const char *path, char name[DESIGN_NAME_BYTES],
                  talus_error *error) {
    FileBytes text;
    if (tl_file_read(&C_ALLOCATOR, path, DESIGN_BYTES, &text, error) != TALUS_OK) {
        return false;
    }
    shelf_scan(shelf);
    const Design *twin = find_twin(shelf, text);
    tl_release(&C_ALLOCATOR, text.bytes);
    char copy[FILE_PATH_BYTES];
    if (twin) {
        memcpy(name, twin->name, DESIGN_NAME_BYTES);
    } else if (name_copy(path, shelf->folder, DESIGN_ENDING, copy, error)) {
        take_in(shelf, copy, name);
    } else {
        return false;
    }
    return true;
}

bool shelf_export(const Shelf *shelf, const Design *design, const char *folder,
                  char copy[FILE_PATH_BYTES], talus_error *error) {
    const Blueprint blueprint = design_blueprint(design);
    char path[FILE_PATH_BYTES];
    tl_path_beside(shelf->folder, design->name, path);
    return design->is_own ? name_copy(path, folder, DESIGN_ENDING, copy, error)
                          : write_out(&blueprint, folder, copy, error);
}

bool shelf_remove(Shelf *shelf, const Design *design, talus_error *error) {
    char path[FILE_PATH_BYTES];
    tl_path_beside(shelf->folder, design->name, path);
    const bool is_removed = name_retire(path, DESIGN_ENDING ".removed", error);
    shelf_scan(shelf);
    return is_removed;
}

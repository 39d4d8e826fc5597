#include "import/source.h"

#include "import/recipe.h"
#include "scene/share.h"
#include "store/save.h"

#include <strings.h>

enum { MOST_PIPED_BYTES = 1 << 30 };

static const Allocator C_ALLOCATOR = {0};

/* The first bytes of a file, which tell its kind. */
typedef struct Signature {
    unsigned char bytes[IMPORT_HEAD_BYTES];
    size_t size;
} Signature;

/* Empty unless the file is a regular one: looking into a pipe would use its bytes up. */
static Signature read_signature(const char *path) {
    Signature signature = {0};
    FILE *stream = tl_path_is_file(path) ? fopen(path, "rb") : NULL;
    if (stream) {
        signature.size = fread(signature.bytes, 1, sizeof signature.bytes, stream);
        fclose(stream);
    }
    return signature;
}

bool is_built_in_scene(const char *source) {
    for (int32_t index = 0; talus_scene_name(index); index++) {
        if (strcasecmp(source, talus_scene_name(index)) == 0) {
            return true;
        }
    }
    return false;
}

bool is_save_file(const char *source) {
    Signature found = read_signature(source);
    return found.size >= SAVE_SIGNATURE_BYTES && tl_is_save(found.bytes, found.size);
}

const char *source_file(const char *source) {
    return is_built_in_scene(source) || tl_source_is_code(source) ? NULL : source;
}

const char *source_title(const char *source) {
    return tl_source_is_code(source) ? "shared" : source;
}

bool is_recording_file(const char *source) {
    Signature signature = source_file(source) ? read_signature(source) : (Signature){0};
    return talus_is_recording(signature.bytes, signature.size);
}

/* A pipe can be read only once, so its kind is not known until it has been. */
bool may_be_import(const char *source) {
    if (!source_file(source)) {
        return false;
    }
    Signature signature = read_signature(source);
    return signature.size > 0 ? tl_import_suspects(signature.bytes, signature.size)
                              : tl_path_is_pipe(source);
}

static size_t limit_of(const void *head, size_t size) {
    return tl_import_suspects(head, size) ? tl_import_limit(head, size) : MOST_PIPED_BYTES;
}

bool read_import(const char *path, FileBytes *file, talus_error *error) {
    return tl_file_read_by_kind(&C_ALLOCATOR, path, tl_import_limit, file, error) == TALUS_OK;
}

void release_import(FileBytes *file) {
    tl_release(&C_ALLOCATOR, file->bytes);
}

/* The library knows nothing of the program's commands, so it cannot say which one was wanted. */
static void redirect(const char *path, talus_error *error) {
    const RecipeKind kind = recipe_kind(path);
    if (kind == RECIPE_PACK) {
        tl_fail(error, TALUS_ERROR_CONTENT,
                "%.400s:1:1: this is a pack, not a scene; name it in a scene, after `pack:`, or "
                "try 'talus play blank --pack %.400s'",
                path, path);
    } else if (kind == RECIPE_LUA) {
        tl_fail(error, TALUS_ERROR_CONTENT,
                "%.500s:1:1: this is Lua, not a scene; give a construction to 'talus construct', "
                "and a script to --script",
                path);
    }
}

static void load_any(FileBytes file, const char *name, const talus_options *options, Opened *opened,
                     talus_error *error) {
    if (talus_is_recording(file.bytes, file.size)) {
        opened->replay =
            talus_replay_load(file.bytes, file.size, name, options, &opened->world, error);
    } else if (tl_import_kind(file.bytes, file.size) == IMPORT_NONE) {
        opened->world = talus_world_load(file.bytes, file.size, name, options, error);
        if (!opened->world && error && error->status == TALUS_ERROR_CONTENT) {
            redirect(name, error);
        }
    } else {
        ImportReport report;
        opened->world = tl_import(file.bytes, file.size, name, options, &report, error);
        print_import_losses(name, &report);
        opened->is_import = true;
        opened->remark = remark_on_losses(&report);
        tl_import_report_release(&report);
    }
}

void open_any(const char *source, const talus_options *options, Opened *opened,
              talus_error *error) {
    FileBytes file;
    if (is_recording_file(source)) {
        opened->replay = talus_replay_open(source, options, &opened->world, error);
    } else if (!may_be_import(source)) {
        opened->world = talus_world_open(source, options, error);
    } else if (tl_file_read_by_kind(&C_ALLOCATOR, source, limit_of, &file, error) == TALUS_OK) {
        load_any(file, source, options, opened, error);
        release_import(&file);
    }
}

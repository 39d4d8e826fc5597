/* Opening a world from a name, a path or bytes. Content decides what a file is, not its name. */
#include "base/embedded.h"
#include "base/file.h"
#include "scene/scene.h"
#include "store/save.h"
#include "text/encoding.h"
#include "world/create.h"

#include <string.h>

extern const EmbeddedFile tl_builtin_scenes[];

_Static_assert((int)FILE_HEAD_BYTES >= (int)SAVE_SIGNATURE_BYTES, "limit_of must see a signature");

const char *talus_scene_name(int32_t index) {
    for (const EmbeddedFile *scene = tl_builtin_scenes; scene->name; scene++) {
        if (scene - tl_builtin_scenes == index) {
            return scene->name;
        }
    }
    return NULL;
}

static size_t limit_of(const void *head, size_t size) {
    return tl_is_save(head, size) ? TL_MAX_SAVE_BYTES : TEXT_MAX_BYTES;
}

static talus_world *load(const void *bytes, size_t size, const char *name,
                         const talus_options *options, talus_error *error) {
    if (tl_is_save(bytes, size)) {
        return tl_save_load(bytes, size, name, options, error);
    }
    if (tl_is_binary(bytes, size)) {
        tl_fail(error, TALUS_ERROR_DAMAGED,
                "%.500s: this is neither a Talus save nor a scene in YAML or JSON; it is another "
                "kind of file, or its start is damaged",
                name);
        return NULL;
    }
    return tl_scene_load(bytes, size, name, options, error);
}

talus_world *talus_world_load(const void *bytes, size_t size, const char *name,
                              const talus_options *options, talus_error *error) {
    if (!bytes && size > 0) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "`bytes` is NULL");
        return NULL;
    }
    talus_options whole;
    if (tl_options_read(options, &whole, error) != TALUS_OK) {
        return NULL;
    }
    return load(bytes ? bytes : "", size, name ? name : "world", &whole, error);
}

/* Explains a missing file whose name suggests that a built-in scene was meant. */
static bool check_not_misspelt(const char *source, talus_error *error) {
    Suggestion builtin = {.typed = source};
    for (const EmbeddedFile *scene = tl_builtin_scenes; scene->name; scene++) {
        tl_suggestion_add(&builtin, scene->name);
    }
    if (tl_path_exists(source) || (!builtin.nearest && strpbrk(source, "/."))) {
        return true;
    }
    tl_fail(error, TALUS_ERROR_FILE, "%.500s: there is no such file or built-in scene; %s", source,
            tl_suggestion_advice(&builtin).text);
    return false;
}

talus_world *talus_world_open(const char *source, const talus_options *options,
                              talus_error *error) {
    if (!source || source[0] == '\0') {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "no world was named; give a scene's name or a path");
        return NULL;
    }
    talus_options whole;
    if (tl_options_read(options, &whole, error) != TALUS_OK) {
        return NULL;
    }
    const EmbeddedFile *builtin = tl_embedded_find(tl_builtin_scenes, source);
    if (builtin) {
        return tl_scene_load(builtin->bytes, builtin->size, builtin->name, &whole, error);
    }
    Allocator allocator = tl_options_allocator(&whole);
    FileBytes file;
    if (!check_not_misspelt(source, error) ||
        tl_file_read_by_kind(&allocator, source, limit_of, &file, error) != TALUS_OK) {
        return NULL;
    }
    talus_world *world = load(file.bytes, file.size, source, &whole, error);
    tl_release(&allocator, file.bytes);
    return world;
}

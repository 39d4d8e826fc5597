/* Opening a world from a name, a path or bytes. Content decides what a file is, not its name. */
#include "base/embedded.h"
#include "base/file.h"
#include "scene/scene.h"
#include "scene/share.h"
#include "store/save.h"
#include "store/store.h"
#include "text/built_in.h"
#include "text/encoding.h"
#include "world/world.h"

#include <string.h>
#include <talus/replay.h>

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
    if (tl_is_share_code(bytes, size)) {
        return tl_share_load(bytes, size, name, options, error);
    }
    if (tl_is_store(bytes, size)) {
#ifdef TALUS_WITH_STORE
        const char *cause = "can only be opened by the path of its file";
#else
        const char *cause = "this library was built without";
#endif
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "%.500s: this is a store, which %s", name, cause);
        return NULL;
    }
    if (talus_is_recording(bytes, size)) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                "%.500s: this is a recording, which is replayed and not opened", name);
        return NULL;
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

/* What a source names. */
typedef struct Source {
    talus_options options;
    const char *name;
    const void *bytes;
    size_t size;
    FileBytes file; /* to release, if it was one; of a store, only its first bytes */
} Source;

static talus_world *open_source(const Source *source, talus_error *error) {
#ifdef TALUS_WITH_STORE
    if (tl_is_store(source->bytes, source->size) && tl_path_is_file(source->name)) {
        return tl_store_open(source->name, &source->options, error);
    }
#endif
    return load(source->bytes, source->size, source->name, &source->options, error);
}

static bool find_source(const char *text, const talus_options *options, Source *source,
                        talus_error *error) {
    if (!text || text[0] == '\0') {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "no world was named; give a scene's name or a path");
        return false;
    }
    if (tl_options_read(options, &source->options, error) != TALUS_OK) {
        return false;
    }
    const EmbeddedFile *builtin = tl_embedded_find(tl_builtin_scenes, text);
    if (builtin || tl_source_is_code(text)) {
        source->name = builtin ? builtin->name : "the share code";
        source->bytes = builtin ? (const void *)builtin->bytes : text;
        source->size = builtin ? builtin->size : strlen(text);
        return true;
    }
    Allocator allocator = tl_options_allocator(&source->options);
    if (!tl_check_not_misspelt(text, text, tl_builtin_scenes, "scene", error) ||
        (tl_is_store_file(text)
             ? tl_file_read_start(&allocator, text, FILE_HEAD_BYTES, &source->file, error)
             : tl_file_read_by_kind(&allocator, text, limit_of, &source->file, error)) !=
            TALUS_OK) {
        return false;
    }
    source->name = text;
    source->bytes = source->file.bytes;
    source->size = source->file.size;
    return true;
}

static void release_source(Source *source) {
    Allocator allocator = tl_options_allocator(&source->options);
    tl_release(&allocator, source->file.bytes);
}

talus_world *talus_world_open(const char *source, const talus_options *options,
                              talus_error *error) {
    Source found = {0};
    if (!find_source(source, options, &found, error)) {
        return NULL;
    }
    talus_world *world = open_source(&found, error);
    release_source(&found);
    return world;
}

talus_status talus_source_share(const char *source, const talus_options *options, char *code,
                                size_t capacity, talus_error *error) {
    if (!code) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "sharing needs room for the code");
    }
    Source found = {0};
    talus_error cause;
    talus_world *world =
        find_source(source, options, &found, &cause) ? open_source(&found, &cause) : NULL;
    talus_status status = TALUS_OK;
    if (!world) {
        status = tl_fail(error, cause.status, "%s", cause.message);
    } else if (world->land || tl_is_save(found.bytes, found.size) ||
               tl_is_share_code(found.bytes, found.size)) {
        /* New land needs no cells, and a scene's recipe might name a terrain's file. */
        status = talus_world_share(world, code, capacity, error);
    } else {
        status = tl_share_scene(world, found.bytes, found.size, code, capacity, error);
    }
    talus_world_destroy(world);
    release_source(&found);
    return status;
}

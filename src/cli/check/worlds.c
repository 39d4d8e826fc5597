#include "cli/check/worlds.h"

#include "base/describe.h"
#include "base/file.h"
#include "cli/check/problems.h"
#include "cli/output/json.h"
#include "cli/output/messages.h"
#include "terrain/terrain.h"
#include "text/document.h"
#include "text/encoding.h"
#include "text/node.h"

static const Allocator C_ALLOCATOR = {0};
static const talus_options ONE_THREAD = {sizeof(talus_options), .threads = 1};

int32_t terrain_dimensions(const char *name) {
    const EmbeddedFile *builtin = tl_embedded_find(tl_builtin_terrains, name);
    FileBytes file = {0};
    if (!builtin &&
        (!tl_path_is_file(name) || tl_file_read(&C_ALLOCATOR, name, TEXT_MAX_BYTES, &file, NULL))) {
        return 0;
    }
    Arena arena = {0};
    Document document;
    int64_t dimensions = 0;
    if (tl_document_read(&arena, builtin ? builtin->bytes : file.bytes,
                         builtin ? builtin->size : file.size, name, &document, NULL) &&
        document.root->kind == NODE_MAP && !tl_node_get(document.root, "materials") &&
        (tl_node_get(document.root, "regions") || tl_node_get(document.root, "dimensions"))) {
        dimensions = 2;
        tl_node_integer(tl_node_get(document.root, "dimensions"), (Range){2, 3}, &dimensions, NULL);
    }
    tl_arena_release(&arena);
    tl_release(&C_ALLOCATOR, file.bytes);
    return (int32_t)dimensions;
}

/* Destroys the world, which is NULL after `error`. */
static ExitStatus report(talus_world *world, const talus_error *error, const char *name,
                         const char *noun, bool json) {
    Problems errors = {0};
    ExitStatus status = world ? STATUS_DONE : fail_with(error);
    if (!world) {
        problems_add(&errors, error->message);
    }
    if (json) {
        ExitStatus printed = print_json(
            json_pack("{s[] so s[]}", "materials", "errors", json_problems(&errors), "warnings"));
        status = world ? printed : status;
    } else if (world) {
        printf("%s: a %dD %s; 0 errors\n", name, describe_world(world).size[2] > 1 ? 3 : 2, noun);
    }
    problems_release(&errors);
    talus_world_destroy(world);
    return status;
}

ExitStatus check_terrain(const char *name, int32_t dimensions, bool json) {
    talus_world_desc desc = {
        .struct_size = sizeof desc, .size = {1, 1, dimensions - 1}, .terrain = name};
    talus_error error;
    return report(talus_world_create(&desc, &ONE_THREAD, &error), &error, name, "terrain", json);
}

ExitStatus check_scene(const char *path, bool json) {
    talus_error error;
    return report(talus_world_open(path, &ONE_THREAD, &error), &error, path, "scene", json);
}

/* The top level of a scene: its size, seed, terrain, pack and modes. */
#include "scene/scene.h"

#include "scene/parts.h"
#include "scene/shape.h"
#include "text/number.h"
#include "world/create.h"
#include "world/cuts.h"

#include <string.h>

static const char *const scene_keys[] = {"size",         "seed",    "pack", "gravity", "air",
                                         "ambient_heat", "edges",   "draw", "signs",   "joints",
                                         "grain_boxes",  "terrain", NULL};

/* Each list of words is in the order of its enum. */
static const struct {
    const char *key;
    talus_mode mode;
    const char *words[6];
} modes[] = {
    {"gravity", TALUS_MODE_GRAVITY, {"down", "off", "radial"}},
    {"air", TALUS_MODE_AIR, {"on", "pressure-off", "velocity-off", "off", "frozen"}},
    {"ambient_heat", TALUS_MODE_AMBIENT_HEAT, {"on", "off"}},
    {"edges", TALUS_MODE_EDGES, {"solid", "void", "loop"}},
};

bool tl_scene_submit(const Stage *stage, const talus_command *command, const Node *source) {
    return talus_world_submit(stage->world, command, stage->error) == TALUS_OK ||
           tl_place_error(source->place, stage->error);
}

static bool check_top_level(const Node *root, talus_error *error) {
    if (!tl_node_expect(root, NODE_MAP, "a scene, with a line such as `size: [256, 128]`", error)) {
        return false;
    }
    if (!tl_node_get(root, "size") &&
        (tl_node_get(root, "materials") || tl_node_get(root, "extends"))) {
        return tl_node_fail(root, error,
                            "this is a pack, not a scene; name it in a scene, after `pack:`");
    }
    if (!tl_node_get(root, "size") && tl_node_get(root, "regions")) {
        return tl_node_fail(root, error,
                            "this is a terrain, not a scene; name it in a scene, after `terrain:`");
    }
    return tl_node_check_keys(root, scene_keys, error);
}

static bool read_size(Stage *stage, const Node *root) {
    static const char wanted[] = "[width, height] or [width, height, depth]";
    const Node *list = tl_node_get(root, "size");
    if (!list) {
        return tl_node_fail(root, stage->error,
                            "this scene has no `size`; add one, such as `size: [256, 128]`");
    }
    if (!tl_node_expect(list, NODE_LIST, wanted, stage->error)) {
        return false;
    }
    if (list->count != 2 && list->count != 3) {
        return tl_node_fail(list, stage->error, "`size` must be %s, with commas between", wanted);
    }
    int64_t size[3] = {1, 1, 1};
    for (const Node *side = list->first; side; side = side->next) {
        double length = 0;
        if (!tl_node_integer(side, (Range){1, TALUS_MAX_SIDE}, &size[stage->axes++],
                             stage->error)) {
            if (stage->error && tl_parse_number(side->text, &length) && length > TALUS_MAX_SIDE) {
                stage->error->status = TALUS_ERROR_LIMIT;
            }
            return false;
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        stage->size[axis] = (int32_t)size[axis];
    }
    return tl_check_size(size, stage->error) == TALUS_OK ||
           tl_place_error(list->place, stage->error);
}

/* A scene that comes with its packs is from a share code, which may name no file. */
static bool read_terrain(const Stage *stage, const Node *root, const talus_options *options,
                         bool opens_files, Terrain **terrain) {
    const Node *node = tl_node_get(root, "terrain");
    if (!node || !tl_node_expect(node, NODE_TEXT, "one terrain's name or path", stage->error)) {
        return !node;
    }
    if (!opens_files && !tl_embedded_find(tl_builtin_terrains, node->text)) {
        return tl_node_fail(node, stage->error, "a share code's terrain must be a built-in one");
    }
    Allocator allocator = tl_options_allocator(options);
    *terrain = tl_terrain_open(&allocator, node->text, &node->place, stage->error);
    return *terrain && (tl_terrain_check_size(*terrain, stage->size, stage->error) == TALUS_OK ||
                        tl_place_error(tl_node_get(root, "size")->place, stage->error));
}

static Pack *read_pack(const talus_options *options, const Terrain *terrain, const Node *root,
                       talus_error *error) {
    const Node *node = tl_node_get(root, "pack");
    if (!tl_node_expect(node, NODE_TEXT, "one pack's name or path", error)) {
        return NULL;
    }
    PackRequest request = {.name = node ? node->text : NULL, .place = node ? &node->place : NULL};
    return tl_options_pack(options, terrain, request, error);
}

static bool set_modes(const Stage *stage, const Node *root) {
    for (size_t i = 0; i < TL_COUNT(modes); i++) {
        const Node *node = tl_node_get(root, modes[i].key);
        int value = 0;
        if (!tl_node_choice(node, modes[i].words, &value, stage->error)) {
            return false;
        }
        talus_command command = {.struct_size = sizeof command,
                                 .kind = TALUS_SET_MODE,
                                 .mode = modes[i].mode,
                                 .value = value};
        if (node && !tl_scene_submit(stage, &command, node)) {
            return false;
        }
    }
    return true;
}

static bool draw_entries(const Stage *stage, const Node *list, const talus_options *options) {
    if (!tl_node_expect_entries(list, NODE_LIST, "a list whose entries begin with `- `",
                                stage->error)) {
        return false;
    }
    uint32_t index = 0;
    for (const Node *entry = list ? list->first : NULL; entry; entry = entry->next) {
        if (!tl_scene_draw(stage, entry, index++) ||
            tl_options_report(options, index, (size_t)list->count, stage->error) != TALUS_OK) {
            return false;
        }
    }
    return true;
}

static bool pin_sign(const Stage *stage, const Node *entry) {
    static const char *const keys[] = {"at", "text", NULL};
    static const char wanted[] = "a sign, such as {at: [10, 20], text: Hello}";
    if (!tl_node_expect(entry, NODE_MAP, wanted, stage->error) ||
        !tl_node_check_keys(entry, keys, stage->error)) {
        return false;
    }
    talus_command command = {.struct_size = sizeof command, .kind = TALUS_SIGN};
    const Node *place = tl_node_get(entry, "at");
    const char *text = "";
    if (!tl_node_text(tl_node_get(entry, "text"), TALUS_SIGN_BYTES - 1, &text, stage->error)) {
        return false;
    }
    if (!place || !text[0]) {
        return tl_node_fail(entry, stage->error, "this has no `%s`; it must be %s",
                            place ? "text" : "at", wanted);
    }
    return tl_scene_read_point(stage, place, command.from) &&
           (talus_world_submit_with(stage->world, &command, text, strlen(text), stage->error) ==
                TALUS_OK ||
            tl_place_error(entry->place, stage->error));
}

static bool read_each(const Stage *stage, const Node *list,
                      bool (*read)(const Stage *, const Node *)) {
    bool valid = tl_node_expect_entries(list, NODE_LIST, "a list whose entries begin with `- `",
                                        stage->error);
    for (const Node *entry = list ? list->first : NULL; valid && entry; entry = entry->next) {
        valid = read(stage, entry);
    }
    return valid;
}

/* Carving is how a scene is built, so it cuts nothing loose. */
static bool build(const Stage *stage, const Node *root, const talus_options *options) {
    bool built = set_modes(stage, root) &&
                 draw_entries(stage, tl_node_get(root, "draw"), options) &&
                 read_each(stage, tl_node_get(root, "joints"), tl_scene_join) &&
                 read_each(stage, tl_node_get(root, "grain_boxes"), tl_scene_box_grains) &&
                 read_each(stage, tl_node_get(root, "signs"), pin_sign);
    tl_cuts_forget(stage->world);
    return built;
}

static talus_world *build_world(const Node *root, const Recipe *packs, const talus_options *options,
                                talus_error *error) {
    Stage stage = {.error = error};
    uint64_t seed = 0;
    if (!check_top_level(root, error) || !read_size(&stage, root) ||
        !tl_node_unsigned(tl_node_get(root, "seed"), &seed, error)) {
        return NULL;
    }
    Origins origins = {.size = stage.size, .seed = seed};
    if (read_terrain(&stage, root, options, !packs, &origins.terrain)) {
        Pack *pack = packs ? tl_options_pack_from(options, packs, error)
                           : read_pack(options, origins.terrain, root, error);
        stage.world = pack ? tl_world_from(&origins, pack, options, error) : NULL;
    }
    tl_terrain_drop(origins.terrain);
    if (stage.world && !build(&stage, root, options)) {
        talus_world_destroy(stage.world);
        return NULL;
    }
    return stage.world;
}

talus_world *tl_scene_load(const void *bytes, size_t size, const char *name,
                           const talus_options *options, talus_error *error) {
    return tl_scene_load_with(bytes, size, name, NULL, options, error);
}

talus_world *tl_scene_load_with(const void *bytes, size_t size, const char *name,
                                const Recipe *packs, const talus_options *options,
                                talus_error *error) {
    Arena arena = {.allocator = tl_options_allocator(options)};
    Document document;
    talus_world *world = NULL;
    if (tl_document_read(&arena, bytes, size, name, &document, error)) {
        world = build_world(document.root, packs, options, error);
    }
    tl_arena_release(&arena);
    return world;
}

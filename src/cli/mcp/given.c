#include "cli/mcp/given.h"

#include "base/embedded.h"
#include "scene/scene.h"
#include "text/number.h"
#include "world/create.h"

#include <string.h>

enum { MOST_CELLS = 1 << 24 };

extern const EmbeddedFile tl_builtin_packs[], tl_builtin_scenes[];

static const Allocator C_ALLOCATOR = {0};

static bool is_name(const char *given) {
    return !strpbrk(given, ":{\n");
}

bool refuse_name_given(const Suggestion *guess, const char *kind, talus_error *error) {
    tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` is no built-in %s, and files are not read here; %s",
            tl_excerpt(guess->typed).text, kind, tl_suggestion_advice(guess).text);
    return false;
}

static const EmbeddedFile *find_built_in(const EmbeddedFile *list, const char *kind,
                                         const char *name, talus_error *error) {
    const EmbeddedFile *found = tl_embedded_find(list, name);
    Suggestion guess = {.typed = name};
    for (const EmbeddedFile *file = list; !found && file->name; file++) {
        tl_suggestion_add(&guess, file->name);
    }
    if (!found) {
        refuse_name_given(&guess, kind, error);
    }
    return found;
}

/* A value that is no name at all is left for the real reader to refuse. */
static bool check_built_in(const Node *node, const EmbeddedFile *list, const char *kind,
                           talus_error *error) {
    return !node || node->kind != NODE_TEXT || find_built_in(list, kind, node->text, error) ||
           tl_place_error(node->place, error);
}

static const Node *value_at(const Document *document, const char *key) {
    return document->root->kind == NODE_MAP ? tl_node_get(document->root, key) : NULL;
}

static void ignore(void *context, const talus_error *problem) {
    (void)context;
    (void)problem;
}

bool request_given_pack(const char *given, PackRequest *request, talus_error *error) {
    if (is_name(given)) {
        *request = (PackRequest){.name = given};
        return find_built_in(tl_builtin_packs, "pack", given, error) != NULL;
    }
    *request = (PackRequest){.name = "pack", .bytes = given, .size = strlen(given)};
    Arena arena = {0};
    Document document;
    bool is_safe = !tl_document_check(&arena, given, request->size, request->name,
                                      &(Reporter){ignore, NULL}, &document, NULL) ||
                   check_built_in(value_at(&document, "extends"), tl_builtin_packs, "pack", error);
    tl_arena_release(&arena);
    return is_safe;
}

Pack *read_given_pack(const Pack *base, const char *given, talus_error *error) {
    PackRequest request;
    return request_given_pack(given, &request, error)
               ? tl_pack_add(&C_ALLOCATOR, base, request, error)
               : NULL;
}

static bool check_size(const Node *size, talus_error *error) {
    double cells = 1;
    for (const Node *side = size ? size->first : NULL; side; side = side->next) {
        uint64_t whole = 0;
        double length = 1;
        cells *= tl_parse_unsigned(side->text, &whole)  ? (double)whole
                 : tl_parse_number(side->text, &length) ? length
                                                        : 1;
    }
    return cells <= MOST_CELLS ||
           tl_node_fail(size, error,
                        "this has %.4g cells, and the limit here is %d; make it smaller", cells,
                        MOST_CELLS);
}

/* The packs that the scene would have by itself, and the client's on top. */
static Pack *stack_packs(const Document *scene, const char *given, const talus_options *options,
                         talus_error *error) {
    const Node *land = value_at(scene, "terrain");
    const Node *own = value_at(scene, "pack");
    Terrain *terrain = NULL;
    if (!tl_node_expect(land, NODE_TEXT, "one terrain's name", error) ||
        !tl_node_expect(own, NODE_TEXT, "one pack's name", error)) {
        return NULL;
    }
    if (land) {
        terrain = tl_terrain_open(&C_ALLOCATOR, land->text, &land->place, error);
    }
    PackRequest request = {.name = own ? own->text : NULL};
    Pack *base = !land || terrain ? tl_options_pack(options, terrain, request, error) : NULL;
    Pack *pack = base ? read_given_pack(base, given, error) : NULL;
    tl_pack_destroy(base);
    tl_terrain_drop(terrain);
    return pack;
}

static talus_world *open_text(const char *text, const char *name, const char *given_pack,
                              const talus_options *options, talus_error *error) {
    Arena arena = {0};
    Document scene;
    bool is_safe =
        tl_document_read(&arena, text, strlen(text), name, &scene, error) &&
        check_built_in(value_at(&scene, "pack"), tl_builtin_packs, "pack", error) &&
        check_built_in(value_at(&scene, "terrain"), tl_builtin_terrains, "terrain", error) &&
        check_size(value_at(&scene, "size"), error);
    Pack *pack = is_safe && given_pack ? stack_packs(&scene, given_pack, options, error) : NULL;
    tl_arena_release(&arena);
    if (!pack) {
        return is_safe && !given_pack ? tl_scene_load(text, strlen(text), name, options, error)
                                      : NULL;
    }
    Recipe recipe = {.sources = pack->sources, .source_count = pack->source_count};
    talus_world *world = tl_scene_load_with(text, strlen(text), name, &recipe, options, error);
    tl_pack_destroy(pack);
    return world;
}

talus_world *open_given_scene(const char *scene, const char *pack, const talus_options *options,
                              talus_error *error) {
    talus_options whole;
    if (tl_options_read(options, &whole, error) != TALUS_OK) {
        return NULL;
    }
    if (!is_name(scene)) {
        return open_text(scene, "scene", pack, &whole, error);
    }
    const EmbeddedFile *file = find_built_in(tl_builtin_scenes, "scene", scene, error);
    return file ? open_text((const char *)file->bytes, file->name, pack, &whole, error) : NULL;
}

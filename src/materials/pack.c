/* A pack is read in two stages: gather the chain of files that `extends` names, then apply them
 * base first. A save carries the chain, and so needs only the second. */
#include "materials/pack.h"

#include "base/embedded.h"
#include "base/file.h"
#include "materials/keys.h"
#include "text/encoding.h"

#include <string.h>

extern const EmbeddedFile tl_builtin_packs[];

const char *const tl_movement_names[] = {"static", "powder", "liquid", "gas", NULL};

typedef struct OwnedPack {
    Pack pack; /* first, so that a Pack is also its OwnedPack */
    Arena arena;
} OwnedPack;

typedef struct Layer {
    Document document;
    const char *name;
} Layer;

typedef struct Chain {
    Arena scratch;
    Layer layers[PACK_MAX_SOURCES]; /* each extends the next */
    size_t count;
    talus_error *error;
} Chain;

/* ---- Gathering the files --------------------------------------------------------------------- */

static bool check_top_level(const Node *root, talus_error *error) {
    static const char *const pack_keys[] = {"extends", "materials", NULL};
    if (tl_node_get(root, "size") && !tl_node_get(root, "materials")) {
        return tl_node_fail(root, error, "this is a scene, not a pack; a pack has `materials`");
    }
    if (!tl_node_expect(root, NODE_MAP, "a pack, with the key `materials`", error) ||
        !tl_node_check_keys(root, pack_keys, error)) {
        return false;
    }
    return tl_node_expect_entries(tl_node_get(root, "materials"), NODE_MAP,
                                  "a map from each material's name to its keys", error);
}

static bool add_layer(Chain *chain, const void *bytes, size_t size, const char *name) {
    if (tl_is_binary(bytes, size)) {
        tl_fail(chain->error, TALUS_ERROR_CONTENT,
                "%.500s: this is a binary file; a pack is YAML or JSON text", name);
        return false;
    }
    Layer *layer = &chain->layers[chain->count++];
    layer->name = tl_arena_text(&chain->scratch, name, strlen(name));
    if (!layer->name) {
        tl_fail_memory(chain->error);
        return false;
    }
    return tl_document_read(&chain->scratch, bytes, size, layer->name, &layer->document,
                            chain->error) &&
           check_top_level(layer->document.root, chain->error);
}

static bool read_pack_file(Chain *chain, const char *name, const char *path, FileBytes *file) {
    Suggestion builtin = {.typed = name};
    for (const EmbeddedFile *pack = tl_builtin_packs; pack->name; pack++) {
        tl_suggestion_add(&builtin, pack->name);
    }
    if (!tl_path_exists(path) && (builtin.nearest || !strpbrk(name, "/."))) {
        tl_fail(chain->error, TALUS_ERROR_FILE,
                "%.500s: there is no such file or built-in pack; %s", path,
                tl_suggestion_advice(&builtin).text);
        return false;
    }
    return tl_file_read(&chain->scratch.allocator, path, TEXT_MAX_BYTES, file, chain->error) ==
           TALUS_OK;
}

static bool check_no_cycle(const Chain *chain, const char *path) {
    for (size_t i = 0; i < chain->count; i++) {
        if (tl_path_same_file(chain->layers[i].name, path)) {
            tl_fail(chain->error, TALUS_ERROR_CONTENT,
                    "`%.400s` would extend itself; remove one `extends` to break the circle", path);
            return false;
        }
    }
    return true;
}

/* `blame` is where the name was written, or NULL if it came from the caller. */
static bool add_named(Chain *chain, const char *name, const char *beside, const Place *blame) {
    const EmbeddedFile *builtin = tl_embedded_find(tl_builtin_packs, name);
    if (builtin) {
        return add_layer(chain, builtin->bytes, builtin->size, builtin->name);
    }
    char path[FILE_PATH_BYTES];
    FileBytes file = {0};
    if (name[0] == '\0' || !tl_path_beside(beside, name, path)) {
        tl_fail(chain->error, TALUS_ERROR_FILE, "the pack's path is %s",
                name[0] == '\0' ? "empty" : "too long");
    } else if (check_no_cycle(chain, path) && read_pack_file(chain, name, path, &file)) {
        bool added = add_layer(chain, file.bytes, file.size, path);
        tl_release(&chain->scratch.allocator, file.bytes);
        return added;
    }
    return blame ? tl_place_error(*blame, chain->error) : false;
}

static bool follow_extends(Chain *chain) {
    for (;;) {
        const Node *base = tl_node_get(chain->layers[chain->count - 1].document.root, "extends");
        if (!base) {
            return true;
        }
        if (chain->count == PACK_MAX_SOURCES) {
            tl_fail_at(chain->error, TALUS_ERROR_LIMIT, base->place,
                       "too many packs extend one another; the limit is %d", PACK_MAX_SOURCES);
            return false;
        }
        if (!tl_node_expect(base, NODE_TEXT, "one pack's name or path", chain->error) ||
            !add_named(chain, base->text, base->place.file, &base->place)) {
            return false;
        }
    }
}

/* ---- Applying them --------------------------------------------------------------------------- */

typedef struct Builder {
    MaterialReader reader;
    Pack *pack;
    Material *materials;
    MaterialDraft *drafts; /* one for each material */
} Builder;

static bool declare(Builder *builder, const Node *name) {
    talus_error *error = builder->reader.error;
    talus_material known = tl_pack_find(builder->pack, name->text);
    if (known == TALUS_EMPTY || tl_name_compare(name->text, "self") == 0 ||
        tl_name_compare(name->text, "never") == 0) {
        return tl_node_fail(name, error, "`%s` is a reserved word; give this material another key",
                            name->text);
    }
    if (known != TALUS_NO_MATERIAL) {
        return true;
    }
    if (builder->pack->material_count > TALUS_MAX_MATERIALS) {
        tl_fail_at(error, TALUS_ERROR_LIMIT, name->place,
                   "there are too many materials; the limit is %d, with those of `extends`",
                   TALUS_MAX_MATERIALS);
        return false;
    }
    int32_t index = builder->pack->material_count++;
    return tl_material_begin(&builder->reader, &builder->drafts[index], &builder->materials[index],
                             name);
}

static bool declare_tags(Builder *builder, const Node *material) {
    Pack *pack = builder->pack;
    talus_error *error = builder->reader.error;
    const Node *list = material->kind == NODE_MAP ? tl_node_get(material, "tags") : NULL;
    if (!tl_node_expect_entries(list, NODE_LIST, "a list of words, such as [A, B]", error)) {
        return false;
    }
    for (const Node *tag = list ? list->first : NULL; tag; tag = tag->next) {
        const char *name = NULL;
        if (!tl_node_text(tag, SLUG_BYTES, &name, error)) {
            return false;
        }
        if (tl_pack_find_tag(pack, tag->text)) {
            continue;
        }
        if (tag->text[0] == '\0' || tl_pack_find(pack, tag->text) != TALUS_NO_MATERIAL) {
            return tl_node_fail(tag, error,
                                "`%s` cannot be a tag; use a word that names no material",
                                tl_excerpt(tag->text).text);
        }
        if (pack->tag_count == PACK_MAX_TAGS) {
            tl_fail_at(error, TALUS_ERROR_LIMIT, tag->place,
                       "there are too many tags; the limit is %d", PACK_MAX_TAGS - MOVEMENTS);
            return false;
        }
        pack->tags[pack->tag_count] = tl_keep_text(&builder->reader, tag->text);
        if (!pack->tags[pack->tag_count++]) {
            return false;
        }
    }
    return true;
}

/* Every name comes first, so that a material may refer to one further down. */
static bool apply_layer(Builder *builder, const Layer *layer) {
    const Node *map = tl_node_get(layer->document.root, "materials");
    const Node *first = map ? map->first : NULL;
    for (const Node *entry = first; entry; entry = entry->next) {
        if (!declare(builder, entry->key)) {
            return false;
        }
    }
    for (const Node *entry = first; entry; entry = entry->next) {
        if (!declare_tags(builder, entry)) {
            return false;
        }
    }
    for (const Node *entry = first; entry; entry = entry->next) {
        MaterialDraft *draft = &builder->drafts[tl_pack_find(builder->pack, entry->key->text)];
        if (!tl_material_patch(&builder->reader, draft, entry)) {
            return false;
        }
    }
    return true;
}

static bool keep_sources(OwnedPack *owned, const Chain *chain) {
    PackSource *sources = tl_arena_allocate(&owned->arena, chain->count, sizeof *sources);
    for (size_t i = 0; sources && i < chain->count; i++) {
        const Layer *layer = &chain->layers[chain->count - 1 - i];
        const char *name = tl_path_name(layer->name);
        sources[i].name = tl_arena_text(&owned->arena, name, strlen(name));
        sources[i].size = strlen(layer->document.text);
        sources[i].text = tl_arena_text(&owned->arena, layer->document.text, sources[i].size);
        if (!sources[i].name || !sources[i].text) {
            return false;
        }
    }
    owned->pack.sources = sources;
    owned->pack.source_count = chain->count;
    return sources != NULL;
}

/* Room for `empty` and for every entry, though some may turn out to be patches. */
static size_t most_materials(const Chain *chain) {
    size_t count = 0;
    for (size_t i = 0; i < chain->count; i++) {
        const Node *map = tl_node_get(chain->layers[i].document.root, "materials");
        count += map ? (size_t)map->count : 0;
    }
    return 1 + (count < TALUS_MAX_MATERIALS ? count : TALUS_MAX_MATERIALS);
}

static bool fill_pack(OwnedPack *owned, Chain *chain) {
    Pack *pack = &owned->pack;
    size_t room = most_materials(chain);
    Builder builder = {
        .reader = {pack, &owned->arena, &chain->scratch, chain->error},
        .pack = pack,
        .materials = tl_arena_allocate(&owned->arena, room, sizeof(Material)),
        .drafts = tl_arena_allocate(&chain->scratch, room, sizeof(MaterialDraft)),
    };
    if (!builder.materials || !builder.drafts || !keep_sources(owned, chain)) {
        tl_fail_memory(chain->error);
        return false;
    }
    tl_material_make_empty(&builder.materials[TALUS_EMPTY]);
    pack->materials = builder.materials;
    pack->material_count = 1;
    for (; pack->tag_count < MOVEMENTS; pack->tag_count++) {
        pack->tags[pack->tag_count] = tl_movement_names[pack->tag_count];
    }
    for (size_t i = chain->count; i-- > 0;) {
        if (!apply_layer(&builder, &chain->layers[i])) {
            return false;
        }
    }
    for (int32_t i = 1; i < pack->material_count; i++) {
        if (!tl_material_finish(&builder.reader, &builder.drafts[i])) {
            return false;
        }
    }
    return pack->material_count > 1 ||
           tl_node_fail(chain->layers[0].document.root, chain->error,
                        "this pack has no materials; list some under `materials`");
}

/* Builds the pack if its chain was `gathered`, and releases the chain either way. */
static Pack *finish(Chain *chain, bool gathered) {
    OwnedPack *owned = gathered ? tl_allocate(&chain->scratch.allocator, 1, sizeof *owned) : NULL;
    if (owned) {
        owned->arena.allocator = chain->scratch.allocator;
        if (!fill_pack(owned, chain)) {
            tl_pack_destroy(&owned->pack);
            owned = NULL;
        }
    } else if (gathered) {
        tl_fail_memory(chain->error);
    }
    tl_arena_release(&chain->scratch);
    return owned ? &owned->pack : NULL;
}

/* ---- The interface --------------------------------------------------------------------------- */

Pack *tl_pack_open(const Allocator *allocator, const char *name, const char *beside,
                   talus_error *error) {
    Chain chain = {.scratch.allocator = *allocator, .error = error};
    return finish(&chain, add_named(&chain, name, beside, NULL) && follow_extends(&chain));
}

Pack *tl_pack_open_at(const Allocator *allocator, const char *name, Place place,
                      talus_error *error) {
    Chain chain = {.scratch.allocator = *allocator, .error = error};
    return finish(&chain, add_named(&chain, name, place.file, &place) && follow_extends(&chain));
}

Pack *tl_pack_load(const Allocator *allocator, const void *bytes, size_t size, const char *name,
                   talus_error *error) {
    Chain chain = {.scratch.allocator = *allocator, .error = error};
    return finish(&chain,
                  add_layer(&chain, bytes, size, name ? name : "pack") && follow_extends(&chain));
}

Pack *tl_pack_rebuild(const Allocator *allocator, const PackSource *sources, size_t count,
                      talus_error *error) {
    if (count == 0 || count > PACK_MAX_SOURCES) {
        tl_fail(error, TALUS_ERROR_DAMAGED, "a pack is made of 1 to %d files, not %zu",
                PACK_MAX_SOURCES, count);
        return NULL;
    }
    Chain chain = {.scratch.allocator = *allocator, .error = error};
    bool gathered = true;
    for (size_t i = count; gathered && i-- > 0;) {
        gathered = add_layer(&chain, sources[i].text, sources[i].size, sources[i].name);
    }
    return finish(&chain, gathered);
}

void tl_pack_destroy(Pack *pack) {
    if (pack) {
        OwnedPack *owned = (OwnedPack *)pack;
        Allocator allocator = owned->arena.allocator;
        tl_arena_release(&owned->arena);
        tl_release(&allocator, owned);
    }
}

talus_material tl_pack_find(const Pack *pack, const char *slug) {
    for (talus_material i = 0; i < pack->material_count; i++) {
        if (tl_name_compare(pack->materials[i].slug, slug) == 0) {
            return i;
        }
    }
    return TALUS_NO_MATERIAL;
}

uint64_t tl_pack_find_tag(const Pack *pack, const char *name) {
    for (int i = 0; i < pack->tag_count; i++) {
        if (tl_name_compare(pack->tags[i], name) == 0) {
            return (uint64_t)1 << i;
        }
    }
    return 0;
}

/* Building a pack from its files. Every name in all of them is declared first, so that anything may
 * refer to anything; then each material is read from its entries. */
#include "base/file.h"
#include "materials/read/layer.h"
#include "materials/read/reaction.h"

#include <stdatomic.h>
#include <string.h>

const char *const tl_movement_names[] = {"static", "powder", "liquid", "gas", "ray", NULL};

static const char *const reserved_words[] = {"self", "same", "origin", "partner", "never", NULL};

typedef struct OwnedPack {
    Pack pack; /* first, so that a Pack is also its OwnedPack */
    Arena arena;
    atomic_size_t further_owners;
} OwnedPack;

typedef struct Builder {
    PackReader reader;
    const Recipe *recipe;
    Layer layers[PACK_MAX_SOURCES];
    Material *materials;
    Entry *entries[TALUS_MAX_MATERIALS + 1];
    const char *tags[PACK_MAX_TAGS];
} Builder;

static talus_material find_even_retired(const Pack *pack, const char *slug) {
    for (talus_material i = 0; i < pack->material_count; i++) {
        if (tl_name_compare(pack->materials[i].slug, slug) == 0) {
            return i;
        }
    }
    return TALUS_NO_MATERIAL;
}

static bool read_layer(Builder *builder, size_t index, PackSource *kept) {
    PackReader *reader = &builder->reader;
    const PackSource *source = &builder->recipe->sources[index];
    Layer *layer = &builder->layers[index];
    kept->name = tl_keep_text(reader, source->name);
    kept->path = source->path ? tl_keep_text(reader, source->path) : NULL;
    if (!kept->name || (source->path && !kept->path) ||
        (!layer->text && !tl_layer_read(reader->scratch, source->text, source->size,
                                        kept->path ? kept->path : kept->name, reader->reporter,
                                        layer, reader->error))) {
        return false;
    }
    for (size_t base = index; layer->extends && !layer->bases && base-- > 0;) {
        const char *name = builder->recipe->sources[base].name;
        if (tl_name_compare(name, tl_path_name(layer->extends->text)) == 0) {
            layer->bases = builder->layers[base].bases | (uint64_t)1 << base;
        }
    }
    kept->size = strlen(layer->text);
    kept->text = tl_keep_text(reader, layer->text);
    return kept->text && tl_note_tunable_conflicts(reader, builder->layers, index + 1);
}

static bool add_material(Builder *builder, const Node *name, talus_material *index) {
    Pack *pack = builder->reader.pack;
    if (pack->material_count > TALUS_MAX_MATERIALS) {
        tl_fail_at(builder->reader.error, TALUS_ERROR_LIMIT, name->place,
                   "there are too many materials; the limit is %d, with those of `extends`",
                   TALUS_MAX_MATERIALS);
        return false;
    }
    *index = pack->material_count;
    bool begun = tl_material_begin(&builder->reader, name, &builder->materials[*index]);
    pack->material_count += begun;
    return begun;
}

static bool declare(Builder *builder, size_t layer, const Node *map) {
    PackReader *reader = &builder->reader;
    if (tl_name_find(reserved_words, map->key->text) >= 0) {
        return tl_node_fail(map->key, reader->error,
                            "`%s` is a reserved word; give this material another key",
                            map->key->text);
    }
    talus_material index = find_even_retired(reader->pack, map->key->text);
    Entry *entry = tl_arena_allocate(reader->scratch, 1, sizeof *entry);
    if (!entry) {
        tl_fail_memory(reader->error);
        return false;
    }
    *entry = (Entry){.map = map, .layer = layer};
    if (index == TALUS_NO_MATERIAL && !add_material(builder, map->key, &index)) {
        return false;
    }
    Entry **last = &builder->entries[index];
    if (builder->materials[index].retired &&
        !tl_material_begin(reader, map->key, &builder->materials[index])) {
        return false;
    }
    if (*last && index != TALUS_EMPTY && !builder->layers[layer].extends && tl_entry_defines(map)) {
        Place earlier = (*last)->map->key->place;
        entry->replaced = *last;
        *last = entry;
        builder->materials[index].place = map->key->place;
        return tl_warn(reader, map->key->place, "`%s` conflicts with %s:%d, and replaces it whole",
                       builder->materials[index].slug, earlier.file, earlier.line);
    }
    bool noted = tl_note_conflicts(reader, builder->layers, *last, entry);
    while (*last) {
        last = &(*last)->next;
    }
    *last = entry;
    return noted;
}

static bool declare_tag(Builder *builder, const Node *tag) {
    PackReader *reader = &builder->reader;
    Pack *pack = reader->pack;
    const char *name = NULL;
    if (!tl_node_text(tag, SLUG_BYTES, &name, reader->error)) {
        return false;
    }
    if (tl_tag_removed(name) || tl_pack_find_tag(pack, name) >= BUILT_IN_TAGS) {
        return true;
    }
    if (name[0] == '\0' || tl_pack_find(pack, name) != TALUS_NO_MATERIAL ||
        tl_pack_find_tag(pack, name) != NO_TAG || tl_name_find(reserved_words, name) >= 0) {
        return tl_node_fail(
            tag, reader->error,
            "`%s` cannot be a tag; use a word that names no material and is not built in",
            tl_excerpt(name).text);
    }
    if (pack->tag_count == PACK_MAX_TAGS) {
        tl_fail_at(reader->error, TALUS_ERROR_LIMIT, tag->place,
                   "there are too many tags; the limit is %d", PACK_MAX_TAGS - BUILT_IN_TAGS);
        return false;
    }
    builder->tags[pack->tag_count] = tl_keep_text(reader, name);
    return builder->tags[pack->tag_count++] != NULL;
}

static bool declare_tags(Builder *builder, const Node *map) {
    const Node *list = map->kind == NODE_MAP ? tl_node_get(map, "tags") : NULL;
    if (!list || tl_is_never(list)) {
        return true;
    }
    if (!tl_node_expect_entries(list, NODE_LIST, "a list of words, such as [A, B]",
                                builder->reader.error)) {
        return false;
    }
    for (const Node *tag = list->first; tag; tag = tag->next) {
        if (!tl_go_on(&builder->reader, declare_tag(builder, tag))) {
            return false;
        }
    }
    return true;
}

/* `empty`, and the numbers that an earlier pack gave out. */
static bool keep_order(Builder *builder) {
    const Recipe *recipe = builder->recipe;
    size_t room = 1 + recipe->order_count;
    for (size_t i = 0; i < recipe->source_count; i++) {
        room += builder->layers[i].materials ? (size_t)builder->layers[i].materials->count : 0;
    }
    builder->materials =
        tl_keep(&builder->reader, room <= TALUS_MAX_MATERIALS ? room : TALUS_MAX_MATERIALS + 1,
                sizeof(Material));
    if (!builder->materials) {
        return false;
    }
    builder->materials[TALUS_EMPTY].slug = "empty";
    builder->reader.pack->materials = builder->materials;
    builder->reader.pack->material_count = 1;
    for (size_t i = 1; i < recipe->order_count; i++) {
        Node name = {.kind = NODE_TEXT,
                     .place = {"the list of materials", (int)i, 1},
                     .text = recipe->order[i]};
        talus_material index = 0;
        if (!add_material(builder, &name, &index)) {
            return false;
        }
        builder->materials[index].retired = true;
        builder->materials[index].hidden = true;
    }
    return true;
}

static bool declare_all(Builder *builder) {
    PackReader *reader = &builder->reader;
    for (int32_t tag = 0; tag <= TALUS_RAY; tag++) {
        builder->tags[tag] = tl_movement_names[tag];
    }
    builder->tags[TAG_MATTER] = "matter";
    builder->tags[TAG_ANY] = "any";
    reader->pack->tag_count = BUILT_IN_TAGS;
    bool read = keep_order(builder);
    const Node *tunables[PACK_MAX_SOURCES];
    for (size_t i = 0; i < builder->recipe->source_count; i++) {
        const Node *map = builder->layers[i].materials;
        for (const Node *entry = map ? map->first : NULL; read && entry; entry = entry->next) {
            read = tl_go_on(reader, declare(builder, i, entry));
        }
        tunables[i] = builder->layers[i].tunables;
    }
    for (size_t i = 0; i < builder->recipe->source_count; i++) {
        const Node *map = builder->layers[i].materials;
        for (const Node *entry = map ? map->first : NULL; read && entry; entry = entry->next) {
            read = tl_go_on(reader, declare_tags(builder, entry));
        }
    }
    return read &&
           tl_read_tunables(reader, tunables, builder->recipe->source_count, builder->recipe);
}

/* NULL if memory ran out. */
static const void *keep_copy(const PackReader *reader, const void *items, size_t bytes) {
    void *copy = tl_keep(reader, bytes + 1, 1);
    return copy ? memcpy(copy, items, bytes) : NULL;
}

static bool fill_pack(Builder *builder) {
    PackReader *reader = &builder->reader;
    Pack *pack = reader->pack;
    PackSource *sources = tl_keep(reader, builder->recipe->source_count, sizeof *sources);
    *pack = (Pack){.sources = sources,
                   .source_count = builder->recipe->source_count,
                   .tags = builder->tags,
                   .selectors = reader->selectors};
    bool read = sources != NULL;
    for (size_t i = 0; read && i < pack->source_count; i++) {
        read = read_layer(builder, i, &sources[i]);
    }
    read = read && declare_all(builder);
    bool has_matter = false;
    for (reader->owner = 0; read && reader->owner < pack->material_count; reader->owner++) {
        Material *material = &builder->materials[reader->owner];
        has_matter |= reader->owner != TALUS_EMPTY && !material->retired;
        read = material->retired || tl_material_read(reader, builder->entries, material);
    }
    if (!read || !tl_check_air_rules(reader, &builder->materials[TALUS_EMPTY].reactions)) {
        return false;
    }
    const PackSource *last = &sources[pack->source_count - 1];
    Node top = {.place = {last->path ? last->path : last->name, 1, 1}};
    pack->tags = keep_copy(reader, (void *)builder->tags, (size_t)pack->tag_count * sizeof(char *));
    pack->selectors =
        keep_copy(reader, reader->selectors, (size_t)pack->selector_count * sizeof(Selector));
    pack->warnings =
        keep_copy(reader, (void *)reader->warnings, pack->warning_count * sizeof(char *));
    return pack->tags && pack->selectors && pack->warnings &&
           tl_go_on(reader,
                    has_matter ||
                        tl_node_fail(&top, reader->error,
                                     "this pack has no materials; list some under `materials`"));
}

Pack *tl_pack_build_from(Arena kept, const Recipe *recipe, const Layer *layers,
                         const Reporter *reporter, talus_error *error) {
    OwnedPack *owned = tl_allocate(&kept.allocator, 1, sizeof *owned);
    Builder *builder = owned ? tl_allocate(&kept.allocator, 1, sizeof *builder) : NULL;
    if (!builder) {
        tl_release(&kept.allocator, owned);
        tl_arena_release(&kept);
        tl_fail_memory(error);
        return NULL;
    }
    talus_error cause = {0};
    Arena scratch = {.allocator = kept.allocator};
    owned->arena = kept;
    memcpy(builder->layers, layers, recipe->source_count * sizeof *layers);
    builder->recipe = recipe;
    builder->reader.pack = &owned->pack;
    builder->reader.kept = &owned->arena;
    builder->reader.scratch = &scratch;
    builder->reader.reporter = reporter;
    builder->reader.error = &cause;
    bool built = fill_pack(builder);
    tl_release(&kept.allocator, builder);
    tl_arena_release(&scratch);
    if (!built) {
        tl_pack_destroy(&owned->pack);
        tl_fail(error, cause.status, "%s", cause.message);
        return NULL;
    }
    return &owned->pack;
}

Pack *tl_pack_build(const Allocator *allocator, const Recipe *recipe, const Reporter *reporter,
                    talus_error *error) {
    if (recipe->source_count == 0 || recipe->source_count > PACK_MAX_SOURCES) {
        tl_fail(error, TALUS_ERROR_DAMAGED, "a pack is made of 1 to %d files, not %zu",
                PACK_MAX_SOURCES, recipe->source_count);
        return NULL;
    }
    const Layer unread[PACK_MAX_SOURCES] = {{0}};
    return tl_pack_build_from((Arena){.allocator = *allocator}, recipe, unread, reporter, error);
}

Pack *tl_pack_share(Pack *pack) {
    atomic_fetch_add(&((OwnedPack *)pack)->further_owners, 1);
    return pack;
}

size_t tl_pack_bytes(const Pack *pack) {
    return tl_allocated_size(sizeof(OwnedPack)) + tl_arena_bytes(&((const OwnedPack *)pack)->arena);
}

void tl_pack_destroy(Pack *pack) {
    OwnedPack *owned = (OwnedPack *)pack;
    if (owned && atomic_fetch_sub(&owned->further_owners, 1) == 0) {
        Allocator allocator = owned->arena.allocator;
        tl_arena_release(&owned->arena);
        tl_release(&allocator, owned);
    }
}

talus_material tl_pack_find(const Pack *pack, const char *slug) {
    talus_material found = find_even_retired(pack, slug);
    return found == TALUS_NO_MATERIAL || pack->materials[found].retired ? TALUS_NO_MATERIAL : found;
}

int32_t tl_pack_find_tag(const Pack *pack, const char *name) {
    for (int32_t i = 0; i < pack->tag_count; i++) {
        if (tl_name_compare(pack->tags[i], name) == 0) {
            return i;
        }
    }
    return NO_TAG;
}

int32_t tl_pack_find_tunable(const Pack *pack, const char *name) {
    for (int32_t i = 0; i < pack->tunable_count; i++) {
        if (tl_name_compare(pack->tunables[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

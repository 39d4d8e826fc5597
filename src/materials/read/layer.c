#include "materials/read/layer.h"

#include "text/encoding.h"

#include <string.h>

static void ignore(void *context, const talus_error *problem) {
    (void)context;
    (void)problem;
}

const Reporter tl_quiet_reporter = {ignore, NULL};

static bool check_top_level(const Node *root, const Reporter *reporter, talus_error *error) {
    static const char *const pack_keys[] = {"extends", "tunables", "materials", "$schema", NULL};
    if (tl_node_get(root, "size") && !tl_node_get(root, "materials")) {
        return tl_node_fail(root, error, "this is a scene, not a pack; a pack has `materials`");
    }
    if (!tl_node_expect(root, NODE_MAP, "a pack, with the key `materials`", error)) {
        return false;
    }
    for (const Node *entry = root->first; entry; entry = entry->next) {
        Node alone = *entry;
        alone.next = NULL;
        if (!tl_node_check_keys(&(Node){.first = &alone}, pack_keys, error)) {
            if (!reporter) {
                return false;
            }
            reporter->report(reporter->context, error);
        }
    }
    return tl_node_expect(tl_node_get(root, "extends"), NODE_TEXT, "one pack's name or path",
                          error) &&
           tl_node_expect_entries(tl_node_get(root, "tunables"), NODE_MAP,
                                  "a map from each tunable's name to its keys", error) &&
           tl_node_expect_entries(tl_node_get(root, "materials"), NODE_MAP,
                                  "a map from each material's name to its keys", error);
}

bool tl_layer_read(Arena *arena, const void *bytes, size_t size, const char *name,
                   const Reporter *reporter, Layer *layer, talus_error *error) {
    if (tl_is_binary(bytes, size)) {
        tl_fail(error, TALUS_ERROR_CONTENT,
                "%.500s: this is a binary file; a pack is YAML or JSON text", name);
        return false;
    }
    Document document;
    if (!tl_document_check(arena, bytes, size, name, reporter, &document, error) ||
        !check_top_level(document.root, reporter, error)) {
        return false;
    }
    *layer =
        (Layer){document.text, tl_node_get(document.root, "materials"),
                tl_node_get(document.root, "tunables"), tl_node_get(document.root, "extends"), 0};
    return true;
}

bool tl_entry_defines(const Node *map) {
    return map->kind == NODE_MAP && tl_node_get(map, "movement") && tl_node_get(map, "color");
}

static bool are_alike(const Node *a, const Node *b) {
    if (a->kind != b->kind || a->count != b->count || tl_name_compare(a->text, b->text) != 0 ||
        (a->key && b->key && tl_name_compare(a->key->text, b->key->text) != 0)) {
        return false;
    }
    for (a = a->first, b = b->first; a && b; a = a->next, b = b->next) {
        if (!are_alike(a, b)) {
            return false;
        }
    }
    return true;
}

/* Lists of rules and of tags add up, and so never conflict. Named rules do, one by one. */
static bool compare(PackReader *reader, const char *owner, const Node *earlier, const Node *later) {
    bool maps = earlier->kind == NODE_MAP && later->kind == NODE_MAP;
    for (const Node *entry = maps ? later->first : NULL; entry; entry = entry->next) {
        const Node *other = tl_node_get(earlier, entry->key->text);
        bool are_rules = tl_name_compare(entry->key->text, "reactions") == 0;
        bool adds = are_rules || tl_name_compare(entry->key->text, "tags") == 0;
        if (!other || entry->kind == NODE_NULL || are_alike(other, entry)) {
            continue;
        }
        bool noted = adds && !tl_is_never(entry)
                         ? compare(reader, owner, other, entry)
                         : tl_warn(reader, entry->key->place,
                                   "`%s` of `%s` conflicts with %s:%d; this one is used",
                                   tl_excerpt(entry->key->text).text, owner, other->key->place.file,
                                   other->key->place.line);
        if (!noted) {
            return false;
        }
    }
    return true;
}

/* To change what a material was first made with is what a patch is for, so that is no conflict. */
bool tl_note_conflicts(PackReader *reader, const Layer *layers, const Entry *first,
                       const Entry *later) {
    for (const Entry *entry = first; entry; entry = entry->next) {
        bool is_known = layers[later->layer].bases >> entry->layer & 1;
        bool is_patch = entry != first || tl_entry_defines(later->map);
        if (!is_known && is_patch &&
            !compare(reader, tl_excerpt(later->map->key->text).text, entry->map, later->map)) {
            return false;
        }
    }
    return true;
}

bool tl_note_tunable_conflicts(PackReader *reader, const Layer *layers, size_t count) {
    const Layer *last = &layers[count - 1];
    for (const Node *entry = last->tunables ? last->tunables->first : NULL; entry;
         entry = entry->next) {
        for (size_t i = 0; i + 1 < count; i++) {
            const Node *other =
                layers[i].tunables ? tl_node_get(layers[i].tunables, entry->key->text) : NULL;
            if (other && !(last->bases >> i & 1) &&
                !compare(reader, tl_excerpt(entry->key->text).text, other, entry)) {
                return false;
            }
        }
    }
    return true;
}

#include "import/powder_toy/mapping.h"

#include "import/powder_toy/ops_file.h"
#include "text/node.h"

#include <string.h>

static const Range BYTE_RANGE = {0, UINT8_MAX};
static const Range FIELD_RANGE = {0, INT32_MAX};

typedef struct Reader {
    Arena *arena;
    const talus_world *world;
    int32_t version;
    Mapping *mapping;
    talus_error *error;
} Reader;

typedef bool EntryReader(Reader *reader, const Node *entry);

static ElementRule *find_rule(ElementRule *rules, const char *name) {
    while (rules && strcmp(rules->name, name) != 0) {
        rules = rules->next;
    }
    return rules;
}

const ElementRule *tl_mapping_find(const Mapping *mapping, const char *name) {
    return find_rule(mapping->rules, name);
}

static ElementRule *rule_for(Reader *reader, const char *name) {
    ElementRule *rule = find_rule(reader->mapping->rules, name);
    if (rule) {
        return rule;
    }
    rule = tl_arena_allocate(reader->arena, 1, sizeof *rule);
    if (!rule) {
        tl_fail_memory(reader->error);
        return NULL;
    }
    *rule =
        (ElementRule){.name = name, .material = TALUS_NO_MATERIAL, .next = reader->mapping->rules};
    reader->mapping->rules = rule;
    return rule;
}

static const Node *require(Reader *reader, const Node *map, const char *key) {
    const Node *value = map->kind == NODE_MAP ? tl_node_get(map, key) : NULL;
    if (!value) {
        tl_node_fail(map, reader->error, "`%s` is missing here; add it", key);
    }
    return value;
}

static const Node *require_list(Reader *reader, const Node *map, const char *key) {
    const Node *list = require(reader, map, key);
    return list && tl_node_expect(list, NODE_LIST, "a list", reader->error) ? list : NULL;
}

/* A version that is left out is older than any. */
static bool read_version(Reader *reader, const Node *node, int32_t *version) {
    int64_t major = 0;
    int64_t minor = 0;
    if (node && (node->kind != NODE_LIST || node->count != 2)) {
        return tl_node_fail(node, reader->error, "a version is two numbers, such as [87, 1]");
    }
    if (node && !(tl_node_integer(node->first, BYTE_RANGE, &major, reader->error) &&
                  tl_node_integer(node->first->next, BYTE_RANGE, &minor, reader->error))) {
        return false;
    }
    *version = tl_ops_version((int32_t)major, (int32_t)minor);
    return true;
}

static bool read_material(Reader *reader, const Node *node, talus_material *material) {
    *material = node ? talus_material_find(reader->world, node->text) : TALUS_NO_MATERIAL;
    if (node && *material == TALUS_NO_MATERIAL) {
        return tl_node_fail(node, reader->error, "the pack has no material `%s`", node->text);
    }
    return true;
}

static bool read_matches(Reader *reader, const Node *entry, bool is_near) {
    talus_material material = TALUS_NO_MATERIAL;
    if (!read_material(reader, entry->key, &material) ||
        !tl_node_expect(entry, NODE_LIST, "a list of elements", reader->error)) {
        return false;
    }
    for (const Node *name = entry->first; name; name = name->next) {
        ElementRule *rule = rule_for(reader, name->text);
        if (!rule) {
            return false;
        }
        if (rule->material != TALUS_NO_MATERIAL) {
            return tl_node_fail(name, reader->error, "`%s` has a material already; keep one",
                                name->text);
        }
        rule->material = material;
        rule->is_near = is_near;
    }
    return true;
}

static bool read_elements(Reader *reader, const Node *entry) {
    return read_matches(reader, entry, false);
}

static bool read_near(Reader *reader, const Node *entry) {
    return read_matches(reader, entry, true);
}

static bool read_state(Reader *reader, const Node *entry) {
    ElementRule *rule = rule_for(reader, entry->text);
    if (rule) {
        rule->is_state = true;
    }
    return rule != NULL;
}

static bool read_origin(Reader *reader, const Node *entry) {
    ElementRule *rule = rule_for(reader, entry->key->text);
    if (!rule || !tl_node_expect(entry, NODE_MAP, "a map", reader->error)) {
        return false;
    }
    rule->origin.given = true;
    return read_material(reader, tl_node_get(entry, "idle"), &rule->origin.idle) &&
           tl_node_integer(tl_node_get(entry, "life"), FIELD_RANGE, &rule->origin.least_life,
                           reader->error);
}

static bool read_wall(Reader *reader, const Node *entry) {
    WallRule wall = {.name = entry->key->text};
    const Node *ids = require_list(reader, entry, "ids");
    const Node *near = ids ? tl_node_get(entry, "near") : NULL;
    wall.is_near = near != NULL;
    if (!ids ||
        !read_material(reader, near ? near : tl_node_get(entry, "material"), &wall.material)) {
        return false;
    }
    for (const Node *node = ids->first; node; node = node->next) {
        int64_t id = 0;
        if (!tl_node_integer(node, BYTE_RANGE, &id, reader->error)) {
            return false;
        }
        wall.usual_id = node == ids->first ? (uint8_t)id : wall.usual_id;
        reader->mapping->walls[id] = wall;
    }
    return true;
}

static bool read_ids(Reader *reader, const Node *entry) {
    const Node *names = require_list(reader, entry, "names");
    const Node *first = names ? require(reader, entry, "first") : NULL;
    int64_t id = 0;
    int32_t since = 0;
    if (!first ||
        !tl_node_integer(first, (Range){1, BUILT_IN_IDS - names->count}, &id, reader->error) ||
        !read_version(reader, tl_node_get(entry, "since"), &since)) {
        return false;
    }
    for (const Node *name = names->first; name && reader->version >= since; name = name->next) {
        reader->mapping->built_in_names[id++] = name->text;
    }
    return true;
}

static bool read_renamed(Reader *reader, const Node *entry) {
    const Node *to = require(reader, entry, "to");
    ElementRule *rule = to ? rule_for(reader, entry->key->text) : NULL;
    int32_t until = 0;
    if (!rule || !read_version(reader, tl_node_get(entry, "until"), &until)) {
        return false;
    }
    rule->renamed_to = reader->version <= until ? to->text : NULL;
    return true;
}

static bool read_reread(Reader *reader, const Node *entry) {
    const Node *as = require(reader, entry, "as");
    ElementRule *rule = as ? rule_for(reader, entry->key->text) : NULL;
    int32_t before = 0;
    if (!rule || !read_version(reader, tl_node_get(entry, "before"), &before)) {
        return false;
    }
    rule->reread_as = reader->version < before ? as->text : NULL;
    return tl_node_integer(tl_node_get(entry, "life"), FIELD_RANGE, &rule->least_life,
                           reader->error) &&
           tl_node_integer(tl_node_get(entry, "tmp"), FIELD_RANGE, &rule->least_tmp, reader->error);
}

static bool read_section(Reader *reader, const Node *section, NodeKind kind,
                         EntryReader *read_entry) {
    if (!tl_node_expect(section, kind, kind == NODE_MAP ? "a map" : "a list", reader->error)) {
        return false;
    }
    for (const Node *entry = section ? section->first : NULL; entry; entry = entry->next) {
        if (!read_entry(reader, entry)) {
            return false;
        }
    }
    return true;
}

static bool read_root(Reader *reader, const Node *root) {
    static const char *const keys[] = {
        "elements", "near",    "states", "origins", "walls", "palette_complete_since",
        "ids",      "renamed", "reread", NULL};
    int32_t complete_since = 0;
    bool read = tl_node_expect(root, NODE_MAP, "a map", reader->error) &&
                tl_node_check_keys(root, keys, reader->error) &&
                read_section(reader, tl_node_get(root, "elements"), NODE_MAP, read_elements) &&
                read_section(reader, tl_node_get(root, "near"), NODE_MAP, read_near) &&
                read_section(reader, tl_node_get(root, "states"), NODE_LIST, read_state) &&
                read_section(reader, tl_node_get(root, "origins"), NODE_MAP, read_origin) &&
                read_section(reader, tl_node_get(root, "walls"), NODE_MAP, read_wall) &&
                read_section(reader, tl_node_get(root, "ids"), NODE_LIST, read_ids) &&
                read_section(reader, tl_node_get(root, "renamed"), NODE_MAP, read_renamed) &&
                read_section(reader, tl_node_get(root, "reread"), NODE_MAP, read_reread) &&
                read_version(reader, tl_node_get(root, "palette_complete_since"), &complete_since);
    reader->mapping->palette_is_complete = reader->version >= complete_since;
    return read;
}

const Mapping *tl_mapping_read(Arena *arena, const EmbeddedFile *file, int32_t version,
                               const talus_world *world, talus_error *error) {
    Reader reader = {arena, world, version, tl_arena_allocate(arena, 1, sizeof(Mapping)), error};
    if (!reader.mapping) {
        tl_fail_memory(error);
        return NULL;
    }
    Document document;
    bool read = tl_document_read(arena, file->bytes, file->size, file->name, &document, error) &&
                read_root(&reader, document.root);
    return read ? reader.mapping : NULL;
}

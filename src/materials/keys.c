#include "materials/keys.h"

#include <string.h>

int tl_key_find(const Group *group, const char *name) {
    for (size_t i = 0; i < group->count; i++) {
        if (tl_name_compare(group->keys[i].name, name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

char *tl_keep_text(const MaterialReader *reader, const char *text) {
    char *copy = tl_arena_text(reader->kept, text, strlen(text));
    if (!copy) {
        tl_fail_memory(reader->error);
    }
    return copy;
}

/* Tags are offered too if `tag_count` says so. */
static bool fail_material(const Node *node, const Pack *pack, int tag_count, talus_error *error) {
    Suggestion known = {.typed = node->text};
    for (int32_t i = 0; i < pack->material_count; i++) {
        tl_suggestion_add(&known, pack->materials[i].slug);
    }
    for (int i = 0; i < tag_count; i++) {
        tl_suggestion_add(&known, pack->tags[i]);
    }
    return tl_node_fail(node, error, "unknown material `%s`; %s", tl_excerpt(node->text).text,
                        tl_suggestion_advice(&known).text);
}

static bool expect_name(const Node *node, talus_error *error) {
    return tl_node_expect(node, node->kind == NODE_NULL ? NODE_NULL : NODE_TEXT,
                          "a material's name", error);
}

bool tl_node_material(const Node *node, const Pack *pack, talus_material *material,
                      talus_error *error) {
    if (!node) {
        return true;
    }
    if (!expect_name(node, error)) {
        return false;
    }
    *material = tl_pack_find(pack, node->text);
    return *material != TALUS_NO_MATERIAL || fail_material(node, pack, 0, error);
}

_Static_assert(MATERIAL_SELF == TALUS_NO_MATERIAL, "one value stands for either word");

static bool read_material_or(const MaterialReader *reader, const Node *node, const char *word,
                             talus_material *outcome) {
    *outcome = TALUS_NO_MATERIAL;
    return tl_name_compare(node->text, word) == 0 ||
           tl_node_material(node, reader->pack, outcome, reader->error);
}

static bool read_yield(const MaterialReader *reader, const Node *node, Yield *yield) {
    yield->share = 1;
    if (node->kind != NODE_MAP) {
        return tl_node_material(node, reader->pack, &yield->material, reader->error);
    }
    if (node->count != 1) {
        return tl_node_fail(node, reader->error,
                            "this names %d materials; give one, with its share, as in {NAME: 0.5}",
                            (int)node->count);
    }
    return tl_node_material(node->first->key, reader->pack, &yield->material, reader->error) &&
           tl_node_number(node->first, (Range){0, 1}, &yield->share, reader->error);
}

static bool read_partner(const MaterialReader *reader, const Node *node, Partner *partner) {
    if (!expect_name(node, reader->error)) {
        return false;
    }
    const Pack *pack = reader->pack;
    *partner = (Partner){tl_pack_find(pack, node->text), 0};
    if (partner->material == TALUS_NO_MATERIAL) {
        partner->tag = tl_pack_find_tag(pack, node->text);
    }
    return partner->material != TALUS_NO_MATERIAL || partner->tag ||
           fail_material(node, pack, pack->tag_count, reader->error);
}

/* The pack has declared them, and so checked their form. */
static bool read_tags(const MaterialReader *reader, const Node *list, uint64_t *tags) {
    *tags = 0;
    for (const Node *entry = list->first; entry; entry = entry->next) {
        *tags |= tl_pack_find_tag(reader->pack, entry->text);
    }
    return true;
}

static bool read_text(const MaterialReader *reader, const Node *node, const Key *key,
                      const char **text) {
    if (!tl_node_text(node, (size_t)key->range.most, text, reader->error)) {
        return false;
    }
    *text = tl_keep_text(reader, *text);
    return *text != NULL;
}

static bool read_movement(const Node *node, talus_movement *movement, talus_error *error) {
    int index = 0;
    if (!tl_node_choice(node, tl_movement_names, &index, error)) {
        return false;
    }
    *movement = (talus_movement)index;
    return true;
}

/* A group is given whole: what it leaves out has its default, whatever a base pack said. */
static bool read_group(const MaterialReader *reader, const Node *map, const Group *group,
                       void *record) {
    for (size_t i = 0; i < group->count; i++) {
        tl_key_fall_back(&group->keys[i], TALUS_STATIC, record);
    }
    if (!tl_keys_read(reader, map, group, record, NULL)) {
        return false;
    }
    for (size_t i = 0; i < group->required; i++) {
        if (!tl_node_get(map, group->keys[i].name)) {
            return tl_node_fail(map, reader->error, "`%s` is missing; this must be %s",
                                group->keys[i].name, group->example);
        }
    }
    return !group->check || group->check(map, record, reader->error);
}

static bool read_optional(const MaterialReader *reader, const Node *node, const Group *group,
                          bool *given) {
    *given = node->kind != NODE_TEXT || tl_name_compare(node->text, "never") != 0;
    return !*given || read_group(reader, node, group, given);
}

static bool read_list(const MaterialReader *reader, const Node *list, const Group *group,
                      Reactions *reactions) {
    if (!tl_node_expect_entries(list, NODE_LIST, "a list whose entries begin with `- `",
                                reader->error)) {
        return false;
    }
    Reaction *items = tl_arena_allocate(reader->kept, (size_t)list->count, sizeof *items);
    if (!items) {
        tl_fail_memory(reader->error);
        return false;
    }
    *reactions = (Reactions){items, (size_t)list->count};
    for (const Node *entry = list->first; entry; entry = entry->next) {
        if (!read_group(reader, entry, group, items++)) {
            return false;
        }
    }
    return true;
}

static bool read_value(const MaterialReader *reader, const Node *node, const Key *key,
                       void *field) {
    switch (key->kind) {
    case KEY_NUMBER:
        return tl_node_number(node, key->range, field, reader->error);
    case KEY_COUNT:
        return tl_node_integer(node, key->range, field, reader->error);
    case KEY_MATERIAL:
        return tl_node_material(node, reader->pack, field, reader->error);
    case KEY_OUTCOME:
        return read_material_or(reader, node, "self", field);
    case KEY_OPTIONAL:
        return read_material_or(reader, node, "never", field);
    case KEY_YIELD:
        return read_yield(reader, node, field);
    case KEY_PARTNER:
        return read_partner(reader, node, field);
    case KEY_TAGS:
        return read_tags(reader, node, field);
    case KEY_TEXT:
        return read_text(reader, node, key, field);
    case KEY_COLOR:
        return tl_node_color(node, field, reader->error);
    case KEY_MOVEMENT:
        return read_movement(node, field, reader->error);
    case KEY_GROUP:
        return read_optional(reader, node, key->group, field);
    case KEY_LIST:
        return read_list(reader, node, key->group, field);
    }
    return false;
}

bool tl_keys_read(const MaterialReader *reader, const Node *map, const Group *group, void *record,
                  const Node **given) {
    if (!tl_node_expect(map, NODE_MAP, group->example, reader->error)) {
        return false;
    }
    for (const Node *entry = map->first; entry; entry = entry->next) {
        int row = tl_key_find(group, entry->key->text);
        if (row < 0) {
            Suggestion known = {.typed = entry->key->text};
            for (size_t i = 0; i < group->count; i++) {
                tl_suggestion_add(&known, group->keys[i].name);
            }
            return tl_node_fail_key(entry->key, &known, reader->error);
        }
        if (entry->kind == NODE_NULL) {
            continue;
        }
        const Key *key = &group->keys[row];
        if (!read_value(reader, entry, key, (char *)record + key->offset)) {
            return false;
        }
        if (given) {
            given[row] = entry;
        }
    }
    return true;
}

void tl_key_fall_back(const Key *key, talus_movement movement, void *record) {
    void *field = (char *)record + key->offset;
    double value = key->fallback[movement];
    if (key->kind == KEY_NUMBER) {
        *(double *)field = value;
    } else if (key->kind == KEY_COUNT) {
        *(int64_t *)field = (int64_t)value;
    } else if (key->kind == KEY_MATERIAL || key->kind == KEY_OUTCOME || key->kind == KEY_OPTIONAL) {
        *(talus_material *)field = (talus_material)value;
    } else if (key->kind == KEY_YIELD) {
        *(Yield *)field = (Yield){TALUS_EMPTY, 1};
    }
}

#include "materials/read/keys.h"

#include <string.h>

/* What every list in a pack begins with. */
typedef struct List {
    const void *items;
    size_t count;
} List;

_Static_assert(sizeof(Side) == sizeof(int) && sizeof(talus_movement) == sizeof(int) &&
                   sizeof(talus_surface) == sizeof(int) && sizeof(talus_texture) == sizeof(int),
               "a choice is stored as an int");

int tl_key_find(const Group *group, const char *name) {
    for (size_t i = 0; i < group->count; i++) {
        if (tl_name_compare(group->keys[i].name, name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

/* The pack has declared them, and so checked their form. */
static bool read_tags(const PackReader *reader, const Node *list, Tags *tags) {
    if (tl_is_never(list)) {
        *tags = (Tags){{0}};
    }
    for (const Node *entry = list->kind == NODE_LIST ? list->first : NULL; entry;
         entry = entry->next) {
        const char *removed = tl_tag_removed(entry->text);
        int32_t tag = tl_pack_find_tag(reader->pack, removed ? removed : entry->text);
        if (removed && tag < BUILT_IN_TAGS) {
            return tl_node_fail(entry, reader->error, "no material lists the tag `%s`",
                                tl_excerpt(removed).text);
        }
        uint64_t bit = tag < 0 ? 0 : (uint64_t)1 << tag % 64;
        uint64_t *word = &tags->bits[tag < 0 ? 0 : tag / 64];
        *word = removed ? *word & ~bit : *word | bit;
    }
    return true;
}

static bool read_text(const PackReader *reader, const Node *node, const Key *key,
                      const char **text) {
    const char *read = NULL;
    if (!tl_node_text(node, (size_t)key->range.most, &read, reader->error)) {
        return false;
    }
    read = tl_keep_text(reader, read);
    *text = read ? read : *text;
    return read != NULL;
}

static bool read_range(const Node *list, Range allowed, double *ends, talus_error *error) {
    static const char wanted[] = "two numbers such as [0, 1]";
    if (!tl_node_expect(list, NODE_LIST, wanted, error)) {
        return false;
    }
    if (list->count != 2) {
        return tl_node_fail(list, error, "this must be %s", wanted);
    }
    return tl_node_number(list->first, allowed, &ends[0], error) &&
           tl_node_number(list->first->next, (Range){ends[0], allowed.most}, &ends[1], error);
}

bool tl_keys_check(const PackReader *reader, const Node *map, const Group *group,
                   const void *record, const Given *given) {
    for (size_t i = 0; i < group->required && !given->mistaken; i++) {
        if (!given->nodes[i]) {
            return tl_node_fail(map, reader->error, "`%s` is missing; this must be %s",
                                group->keys[i].name, group->example);
        }
    }
    return given->mistaken || !group->check || group->check(map, record, reader->error);
}

/* `record` is all zeros. */
static bool read_group(PackReader *reader, const Node *map, const Group *group, void *record,
                       bool *mistaken) {
    Given given = {0};
    tl_keys_fall_back(group, &given, TALUS_STATIC, record);
    bool read = tl_keys_read(reader, map, group, record, &given) &&
                tl_keys_check(reader, map, group, record, &given);
    *mistaken |= given.mistaken;
    return read;
}

/* A group is given whole: what it leaves out has its default, whatever a base pack said. */
static bool read_optional(PackReader *reader, const Node *node, const Group *group, bool *record,
                          bool *mistaken) {
    bool broken = false;
    memset(record, 0, group->size);
    bool read = tl_is_never(node) || read_group(reader, node, group, record, &broken);
    *record = read && !broken && !tl_is_never(node);
    *mistaken |= broken;
    return read;
}

static bool read_list(PackReader *reader, const Node *list, const Group *group, void *field,
                      bool *mistaken) {
    size_t count = list->kind == NODE_LIST ? (size_t)list->count : !tl_is_never(list);
    char *items = tl_keep(reader, count + 1, group->size);
    const Node *entry = list->kind == NODE_LIST ? list->first : list;
    for (size_t i = 0; items && i < count; i++, entry = entry->next) {
        bool read = read_group(reader, entry, group, items + i * group->size, mistaken);
        *mistaken |= !read;
        if (!tl_go_on(reader, read)) {
            return false;
        }
    }
    memcpy(field, &(List){items, items ? count : 0}, sizeof(List));
    return items != NULL;
}

static bool read_value(PackReader *reader, const Node *node, const Key *key, void *field,
                       bool *mistaken) {
    switch (key->kind) {
    case KEY_NUMBER:
        return tl_read_number(reader, node, key->range, field, NULL);
    case KEY_CHANCE:
        return tl_read_number(reader, node, key->range, field, (void *)((double *)field + 1));
    case KEY_CONSTANT:
        return tl_node_number(node, key->range, field, reader->error);
    case KEY_SWITCH:
        return tl_node_switch(node, field, reader->error);
    case KEY_CHOICE:
        return tl_node_choice(node, key->words, field, reader->error);
    case KEY_TEXT:
        return read_text(reader, node, key, field);
    case KEY_COLOR:
        return tl_node_color(node, field, reader->error);
    case KEY_RANGE:
        return read_range(node, key->range, field, reader->error);
    case KEY_OPTIONAL:
        *(talus_material *)field = TALUS_NO_MATERIAL;
        return tl_is_never(node) || tl_node_material(node, reader->pack, field, reader->error);
    case KEY_MATERIAL:
        return tl_node_material(node, reader->pack, field, reader->error);
    case KEY_OUTCOME:
        return tl_read_outcome(reader, node, field);
    case KEY_SELECTOR:
        *(SelectorId *)field = NO_SELECTOR;
        return tl_is_never(node) || tl_read_selector(reader, node, NULL, field);
    case KEY_CONDITIONS:
        return tl_read_conditions(reader, node, field);
    case KEY_TAGS:
        return read_tags(reader, node, field);
    case KEY_GROUP:
        return read_optional(reader, node, key->group, field, mistaken);
    case KEY_LIST:
        return read_list(reader, node, key->group, field, mistaken);
    case KEY_RULES:
    case KEY_VARIANTS:
        break;
    }
    return true;
}

static bool read_entry(PackReader *reader, const Node *entry, const Group *group, void *record,
                       Given *given) {
    int row = tl_key_find(group, entry->key->text);
    if (row < 0) {
        Suggestion known = {.typed = entry->key->text};
        for (size_t i = 0; i < group->count; i++) {
            tl_suggestion_add(&known, group->keys[i].name);
        }
        return tl_node_fail_key(entry->key, &known, reader->error);
    }
    if (entry->kind == NODE_NULL) {
        return true;
    }
    const Key *key = &group->keys[row];
    if (!read_value(reader, entry, key, (char *)record + key->offset, &given->mistaken)) {
        return false;
    }
    given->nodes[row] = entry;
    return true;
}

bool tl_keys_read(PackReader *reader, const Node *map, const Group *group, void *record,
                  Given *given) {
    if (!tl_node_expect(map, NODE_MAP, group->example, reader->error)) {
        given->mistaken = true;
        return tl_go_on(reader, false);
    }
    for (const Node *entry = map->first; entry; entry = entry->next) {
        bool read = read_entry(reader, entry, group, record, given);
        given->mistaken |= !read;
        if (!tl_go_on(reader, read)) {
            return false;
        }
    }
    return true;
}

void tl_keys_fall_back(const Group *group, const Given *given, talus_movement movement,
                       void *record) {
    for (size_t i = 0; i < group->count; i++) {
        const Key *key = &group->keys[i];
        void *field = (char *)record + key->offset;
        double value = key->fallback[movement == TALUS_RAY ? TALUS_GAS : movement];
        if (given->nodes[i]) {
            continue;
        }
        if (key->kind == KEY_NUMBER || key->kind == KEY_CHANCE || key->kind == KEY_CONSTANT) {
            *(double *)field = value;
        } else if (key->kind == KEY_CHOICE) {
            *(int *)field = (int)value;
        } else if (key->kind == KEY_MATERIAL) {
            *(talus_material *)field = TALUS_EMPTY;
        } else if (key->kind == KEY_OPTIONAL) {
            *(talus_material *)field = TALUS_NO_MATERIAL;
        } else if (key->kind == KEY_SELECTOR) {
            *(SelectorId *)field = NO_SELECTOR;
        }
    }
}

#include "terrain/reading.h"

#include "terrain/block.h"

#include <math.h>
#include <string.h>

enum { MOST_SLUG_BYTES = 64 };

static Phrase label_of(const Node *node) {
    return tl_excerpt(node->label ? node->label : "the file");
}

void *tl_reading_allocate(Reading *reading, size_t count, size_t item_size) {
    void *memory = tl_arena_allocate(reading->arena, count ? count : 1, item_size);
    if (!memory) {
        tl_fail_memory(reading->error);
    }
    return memory;
}

uint32_t tl_reading_salt(Reading *reading) {
    return tl_mix(0, ++reading->salts);
}

/* ---- Lists and maps -------------------------------------------------------------------------- */

bool tl_reading_map(Reading *reading, const Node *node, const char *const *keys, int required) {
    if (!tl_node_expect(node, NODE_MAP, "a map of keys and values", reading->error) ||
        !tl_node_check_keys(node, keys, reading->error)) {
        return false;
    }
    for (int i = 0; i < required; i++) {
        if (!tl_node_get(node, keys[i])) {
            return tl_node_fail(node, reading->error, "the key `%s` is missing here", keys[i]);
        }
    }
    return true;
}

bool tl_reading_one_of(Reading *reading, const Node *map, const char *const *keys, int count,
                       int *index) {
    Suggestion all = {.typed = ""};
    *index = -1;
    for (int i = 0; i < count; i++) {
        const Node *given = tl_node_get(map, keys[i]);
        if (given && *index >= 0) {
            return tl_node_fail(given->key, reading->error, "`%s` cannot go with `%s`", keys[i],
                                keys[*index]);
        }
        *index = given ? i : *index;
        tl_suggestion_add(&all, keys[i]);
    }
    return *index >= 0 ||
           tl_node_fail(map, reading->error, "this needs one of the keys %s", all.choices.text);
}

bool tl_reading_count(Reading *reading, const Node *node, NodeKind kind, int least, int most) {
    if (!tl_node_expect(node, kind, kind == NODE_MAP ? "a map of names" : "a list",
                        reading->error)) {
        return false;
    }
    if (!node || (node->count >= least && node->count <= most)) {
        return true;
    }
    if (least == most) {
        return tl_node_fail(node, reading->error, "`%s` needs %d entries here, not %d",
                            label_of(node).text, least, node->count);
    }
    return tl_node_fail(node, reading->error, "`%s` may have from %d to %d entries, not %d",
                        label_of(node).text, least, most, node->count);
}

bool tl_reading_each(Reading *reading, const Node *node, Listing listing, void *items_address,
                     int *count) {
    if (!node) {
        return true;
    }
    if (!tl_reading_count(reading, node, listing.kind, listing.least, listing.most)) {
        return false;
    }
    char *items = tl_reading_allocate(reading, (size_t)node->count, listing.item_size);
    if (!items) {
        return false;
    }
    memcpy(items_address, (const void *)&items, sizeof items);
    for (const Node *entry = node->first; entry; entry = entry->next) {
        if (!listing.read(reading, entry, items + (size_t)*count * listing.item_size)) {
            return false;
        }
        ++*count;
    }
    return true;
}

/* ---- Words ----------------------------------------------------------------------------------- */

bool tl_reading_name(Reading *reading, const Node *node, const char *section, int count,
                     int *index) {
    const char *name = NULL;
    if (!tl_node_text(node, MOST_SLUG_BYTES, &name, reading->error)) {
        return false;
    }
    const Node *map = tl_node_get(reading->root, section);
    Suggestion known = {.typed = name};
    *index = 0;
    for (const Node *entry = map ? map->first : NULL; entry; entry = entry->next, ++*index) {
        if (tl_name_compare(entry->key->text, name) == 0) {
            return *index < count ||
                   tl_node_fail(node, reading->error, "`%s` must be defined above its use",
                                tl_excerpt(name).text);
        }
        tl_suggestion_add(&known, entry->key->text);
    }
    return tl_node_fail(node, reading->error, "there is no `%s` in `%s`; %s", tl_excerpt(name).text,
                        section, *index ? tl_suggestion_advice(&known).text : "define it there");
}

bool tl_reading_material(Reading *reading, const Node *node, uint8_t *material) {
    TerrainFacts *facts = reading->facts;
    const char *slug = NULL;
    if (!node || !tl_node_text(node, MOST_SLUG_BYTES, &slug, reading->error)) {
        return !node;
    }
    int index = 0;
    while (index < facts->material_count && tl_name_compare(facts->slugs[index], slug) != 0) {
        index++;
    }
    if (index == MATERIAL_NONE) {
        return tl_node_fail(node, reading->error, "a terrain may name at most %d materials",
                            MATERIAL_NONE - 1);
    }
    if (index == facts->material_count) {
        facts->slugs[index] = tl_arena_text(reading->arena, slug, strlen(slug));
        if (!facts->slugs[index]) {
            tl_fail_memory(reading->error);
            return false;
        }
        facts->places[facts->material_count++] = node->place;
    }
    *material = (uint8_t)index;
    return true;
}

/* ---- Numbers --------------------------------------------------------------------------------- */

bool tl_reading_number(Reading *reading, const Node *node, Range range, int32_t one,
                       int32_t *value) {
    if (!node) {
        return true;
    }
    int64_t whole = 0;
    double number = 0;
    if (one == 1 ? !tl_node_integer(node, range, &whole, reading->error)
                 : !tl_node_number(node, range, &number, reading->error)) {
        return false;
    }
    *value = one == 1 ? (int32_t)whole : (int32_t)round(number * one);
    return true;
}

bool tl_reading_share(Reading *reading, const Node *node, int32_t *share) {
    return tl_reading_number(reading, node, (Range){0, 1}, FIXED_ONE, share);
}

bool tl_reading_numbers(Reading *reading, const Node *node, Range range, int32_t one, int count,
                        int32_t *values) {
    if (!tl_reading_count(reading, node, NODE_LIST, count, count)) {
        return false;
    }
    for (const Node *entry = node ? node->first : NULL; entry; entry = entry->next) {
        if (!tl_reading_number(reading, entry, range, one, values++)) {
            return false;
        }
    }
    return true;
}

bool tl_reading_spread(Reading *reading, const Node *node, Range range, int32_t one, int count,
                       int32_t *values) {
    if (!node || node->kind == NODE_LIST) {
        return tl_reading_numbers(reading, node, range, one, count, values);
    }
    for (int i = 0; i < count; i++) {
        if (!tl_reading_number(reading, node, range, one, &values[i])) {
            return false;
        }
    }
    return true;
}

bool tl_reading_span(Reading *reading, const Node *node, Range range, int32_t one,
                     int32_t span[2]) {
    return tl_reading_spread(reading, node, range, one, 2, span) &&
           (span[0] <= span[1] ||
            tl_node_fail(node, reading->error, "`%s` needs the least first, and then the most",
                         label_of(node).text));
}

bool tl_reading_pitch(Reading *reading, const Node *node, Pitch *pitch) {
    int32_t sizes[3] = {0};
    if (!tl_reading_spread(reading, node, (Range){2, 4096}, 1, reading->facts->dimensions, sizes)) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        pitch->along[axis] = sizes[axis] ? tl_pitch(sizes[axis]) : 0;
    }
    return true;
}

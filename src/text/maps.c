#include "text/maps.h"

#include "text/node.h"

#include <stdlib.h>
#include <string.h>

/* The rank is its order in the file; the map's own entries come before merged ones. */
typedef struct RankedEntry {
    Node *node;
    int32_t rank;
} RankedEntry;

static int by_rank(const void *left, const void *right) {
    return ((const RankedEntry *)left)->rank - ((const RankedEntry *)right)->rank;
}

static int by_key_then_rank(const void *left, const void *right) {
    int order = tl_name_compare(((const RankedEntry *)left)->node->key->text,
                                ((const RankedEntry *)right)->node->key->text);
    return order != 0 ? order : by_rank(left, right);
}

/* Adds a copy of each entry of `source`, which is a map or a list of them, after `*last`. */
static bool merge_into(const MapFinisher *finisher, Node *map, Node **last, const Node *source) {
    if (source->kind != NODE_MAP && source->kind != NODE_LIST) {
        return tl_node_fail(source, finisher->error, "`<<` must be a map, as in `<<: *base`");
    }
    for (const Node *entry = source->first; entry; entry = entry->next) {
        if (source->kind == NODE_LIST) {
            if (!merge_into(finisher, map, last, entry)) {
                return false;
            }
            continue;
        }
        Node *copy = tl_arena_allocate(finisher->arena, 1, sizeof *copy);
        if (!copy) {
            tl_fail_memory(finisher->error);
            return false;
        }
        *copy = *entry;
        copy->next = NULL;
        (*last)->next = copy;
        *last = copy;
        map->count++;
    }
    return true;
}

/* Refuses a key that the map gives twice, and drops `<<` and the merged entries that lose. */
static bool keep_first_of_each_key(const MapFinisher *finisher, Node *map, int32_t own_count) {
    RankedEntry *entries = finisher->entries;
    qsort(entries, (size_t)map->count, sizeof *entries, by_key_then_rank);
    int32_t kept = 0;
    for (int32_t i = 0; i < map->count; i++) {
        const Node *key = entries[i].node->key;
        const Node *earlier = kept > 0 ? entries[kept - 1].node->key : NULL;
        if (!earlier || tl_name_compare(earlier->text, key->text) != 0) {
            entries[kept++] = entries[i];
        } else if (entries[i].rank < own_count) {
            talus_error problem;
            tl_node_fail(key, finisher->reporter ? &problem : finisher->error,
                         "`%s` is given twice, first on line %d; keep one of them",
                         tl_excerpt(key->text).text, earlier->place.line);
            if (!finisher->reporter) {
                return false;
            }
            finisher->reporter->report(finisher->reporter->context, &problem);
        }
    }
    qsort(entries, (size_t)kept, sizeof *entries, by_rank);
    map->first = NULL;
    map->count = 0;
    while (kept-- > 0) {
        if (strcmp(entries[kept].node->key->text, "<<") != 0) {
            entries[kept].node->next = map->first;
            map->first = entries[kept].node;
            map->count++;
        }
    }
    return true;
}

bool tl_map_finish(MapFinisher *finisher, Node *map, Node *last) {
    int32_t own_count = map->count;
    const Node *merged = tl_node_get(map, "<<");
    if (merged && !merge_into(finisher, map, &last, merged)) {
        return false;
    }
    if (!tl_reserve(&finisher->arena->allocator, &finisher->entries, &finisher->capacity,
                    (size_t)map->count, sizeof(RankedEntry))) {
        tl_fail_memory(finisher->error);
        return false;
    }
    int32_t rank = 0;
    /* The map still owns its entries alone, so they may be changed. */
    for (const Node *node = map->first; node; node = node->next, rank++) {
        finisher->entries[rank] = (RankedEntry){(Node *)node, rank};
    }
    return keep_first_of_each_key(finisher, map, own_count);
}

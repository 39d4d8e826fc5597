/* Sorting that allocates nothing and gives one order on every platform. */
#ifndef TALUS_BASE_SORT_H
#define TALUS_BASE_SORT_H

#include "base/memory.h"

#include <stdint.h>

typedef struct Keyed {
    uint64_t key;
    uint64_t value;
} Keyed;

/* A growing list that keeps room to sort itself. Zero it to begin. */
typedef struct KeyedList {
    Keyed *items;
    size_t count;
    size_t capacity; /* at least twice the count: the upper half is the sort's scratch space */
} KeyedList;

/* False if memory ran out. */
static inline bool tl_keyed_add(const Allocator *allocator, KeyedList *list, uint64_t key,
                                uint64_t value) {
    size_t wanted = 2 * (list->count + 1);
    if (wanted > list->capacity &&
        !tl_reserve(allocator, &list->items, &list->capacity, wanted, sizeof(Keyed))) {
        return false;
    }
    list->items[list->count++] = (Keyed){key, value};
    return true;
}

/* By ascending key; equal keys keep their order. */
void tl_keyed_sort(KeyedList *list);

#endif

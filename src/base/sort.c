#include "base/sort.h"

#include <string.h>

enum { SHORT_LIST = 48, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void insertion_sort(Keyed *items, size_t count) {
    for (size_t next = 1; next < count; next++) {
        Keyed item = items[next];
        size_t at = next;
        for (; at > 0 && items[at - 1].key > item.key; at--) {
            items[at] = items[at - 1];
        }
        items[at] = item;
    }
}

/* Splits by the highest byte in which the keys differ, then sorts each part. Keys here begin with
 * random bits, so two levels nearly always do, and there are never more than eight. */
static void radix_sort(Keyed *items, Keyed *scratch, size_t count) {
    if (count <= SHORT_LIST) {
        insertion_sort(items, count);
        return;
    }
    uint64_t differing = 0;
    for (size_t i = 1; i < count; i++) {
        differing |= items[i].key ^ items[0].key;
    }
    if (differing == 0) {
        return;
    }
    int top = 64 - __builtin_clzll(differing);
    int shift = top > DIGIT_BITS ? top - DIGIT_BITS : 0;

    size_t ends[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        ends[(items[i].key >> shift) % DIGITS + 1]++;
    }
    for (size_t digit = 1; digit < DIGITS; digit++) {
        ends[digit] += ends[digit - 1];
    }
    for (size_t i = 0; i < count; i++) {
        scratch[ends[(items[i].key >> shift) % DIGITS]++] = items[i];
    }
    memcpy(items, scratch, count * sizeof *items);
    for (size_t digit = 0, start = 0; digit < DIGITS; start = ends[digit++]) {
        radix_sort(items + start, scratch, ends[digit] - start);
    }
}

void tl_keyed_sort(KeyedList *list) {
    if (list->count > 1) {
        radix_sort(list->items, list->items + list->count, list->count);
    }
}

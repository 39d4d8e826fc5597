#include "base/memory.h"

#include "base/system.h"

#include <stdint.h>
#include <string.h>

enum { CACHE_LINE = 64 };

size_t tl_allocated_size(size_t size) {
    return size == 0 ? CACHE_LINE : (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

static void *allocate_dirty(const Allocator *allocator, size_t count, size_t item_size) {
    if (item_size != 0 && count > (SIZE_MAX - CACHE_LINE) / item_size) {
        return NULL;
    }
    size_t size = tl_allocated_size(count * item_size);
    return allocator->allocate ? allocator->allocate(allocator->context, size, CACHE_LINE)
                               : tl_system_allocate(size, CACHE_LINE);
}

void *tl_allocate(const Allocator *allocator, size_t count, size_t item_size) {
    void *memory = allocate_dirty(allocator, count, item_size);
    return memory ? memset(memory, 0, tl_allocated_size(count * item_size)) : NULL;
}

void tl_release(const Allocator *allocator, void *memory) {
    if (!allocator->release) {
        tl_system_release(memory);
    } else if (memory) {
        allocator->release(allocator->context, memory);
    }
}

bool tl_reserve(const Allocator *allocator, void *array_address, size_t *capacity, size_t wanted,
                size_t item_size) {
    if (wanted <= *capacity) {
        return true;
    }
    size_t grown = wanted > *capacity * 2 ? wanted : *capacity * 2;
    void *larger = tl_allocate(allocator, grown, item_size);
    if (!larger) {
        return false;
    }
    void *old = NULL;
    memcpy(&old, array_address, sizeof old);
    if (old) {
        memcpy(larger, old, *capacity * item_size);
    }
    tl_release(allocator, old);
    memcpy(array_address, &larger, sizeof larger);
    *capacity = grown;
    return true;
}

bool tl_reserve_scratch(const Allocator *allocator, unsigned char **scratch, size_t *size,
                        size_t wanted) {
    if (wanted <= *size) {
        return true;
    }
    size_t grown = wanted > *size * 2 ? wanted : *size * 2;
    unsigned char *larger = allocate_dirty(allocator, grown, 1);
    if (larger) {
        tl_release(allocator, *scratch);
        *scratch = larger;
        *size = grown;
    }
    return larger != NULL;
}

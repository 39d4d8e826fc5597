/* The library's allocations all pass through an Allocator: the host's, or the C library's. */
#ifndef TALUS_BASE_MEMORY_H
#define TALUS_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#define TL_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* All zeros means the C library. */
typedef struct Allocator {
    void *(*allocate)(void *context, size_t size, size_t alignment);
    void (*release)(void *context, void *memory);
    void *context;
} Allocator;

/* Zeroed memory for `count` items, aligned to a cache line; NULL on failure or overflow. */
void *tl_allocate(const Allocator *allocator, size_t count, size_t item_size);

/* What tl_allocate asks the allocator for, to give so many bytes. */
size_t tl_allocated_size(size_t size);

/* Accepts NULL. */
void tl_release(const Allocator *allocator, void *memory);

/* Makes a growing array hold at least `wanted` items, keeping its contents. `array_address` is
 * the address of its pointer. On failure the array is left as it was. */
bool tl_reserve(const Allocator *allocator, void *array_address, size_t *capacity, size_t wanted,
                size_t item_size);

/* The same for bytes that are neither kept nor zeroed, so that growing them by megabytes does not
 * hold up a frame. */
bool tl_reserve_scratch(const Allocator *allocator, unsigned char **scratch, size_t *size,
                        size_t wanted);

#endif

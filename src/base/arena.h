/* Many small allocations that are released together. */
#ifndef TALUS_BASE_ARENA_H
#define TALUS_BASE_ARENA_H

#include "base/memory.h"

/* Set `allocator` and zero the rest. */
typedef struct Arena {
    Allocator allocator;
    struct ArenaBlock *newest;
} Arena;

/* Zeroed memory for `count` items of any type; NULL on failure or overflow. */
void *tl_arena_allocate(Arena *arena, size_t count, size_t item_size);

/* A copy of `size` bytes with a NUL after them; NULL on failure. */
char *tl_arena_text(Arena *arena, const char *text, size_t size);

/* The memory that it has taken from its allocator. */
size_t tl_arena_bytes(const Arena *arena);

/* The arena is then empty, and may be used again. */
void tl_arena_release(Arena *arena);

#endif

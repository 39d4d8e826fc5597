#include "base/arena.h"

#include <stdint.h>
#include <string.h>

enum { BLOCK_BYTES = 32 << 10, ALIGNMENT = _Alignof(max_align_t) };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, capacity;
    _Alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

void *tl_arena_allocate(Arena *arena, size_t count, size_t item_size) {
    if (item_size != 0 && count > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    size_t size = (count * item_size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    ArenaBlock *block = arena->newest;
    if (!block || size > block->capacity - block->used) {
        size_t capacity = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        block = tl_allocate(&arena->allocator, 1, sizeof *block + capacity);
        if (!block) {
            return NULL;
        }
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

char *tl_arena_text(Arena *arena, const char *text, size_t size) {
    char *copy = tl_arena_allocate(arena, size + 1, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

size_t tl_arena_bytes(const Arena *arena) {
    size_t bytes = 0;
    for (const ArenaBlock *block = arena->newest; block; block = block->older) {
        bytes += tl_allocated_size(sizeof *block + block->capacity);
    }
    return bytes;
}

void tl_arena_release(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        tl_release(&arena->allocator, block);
    }
}

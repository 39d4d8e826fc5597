/* The process's heap, which fails on request. This stands in for malloc itself, so it reaches what
 * does not come from the host's allocator too: zstd, SQLite, libyaml, Box2D and the C library. */
#ifndef TALUS_TESTS_MEMORY_HEAP_H
#define TALUS_TESTS_MEMORY_HEAP_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Shortage {
    int first;     /* the allocation that fails, counting from 1; 0 is none */
    bool persists; /* all after it fail too */
    bool in_yaml;  /* libyaml's count, which are many and all alike */
} Shortage;

void begin_shortage(Shortage wanted);

/* Returns how many allocations were asked for meanwhile. */
int end_shortage(void);

/* Bytes. */
size_t heap_in_use(void);

#endif

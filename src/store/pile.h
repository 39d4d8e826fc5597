/* Bytes that grow, as a place for a writer to put them. */
#ifndef TALUS_STORE_PILE_H
#define TALUS_STORE_PILE_H

#include "base/memory.h"

/* Set `allocator` and zero the rest. The owner releases `bytes`. */
typedef struct Pile {
    const Allocator *allocator;
    unsigned char *bytes;
    size_t size, capacity;
    size_t limit;    /* 0 is none */
    bool is_over;    /* that limit */
    bool is_starved; /* memory has run out */
} Pile;

/* A write callback, whose context is a Pile. */
int tl_pile_put(void *context, const void *bytes, size_t size);

#endif

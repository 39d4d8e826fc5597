#include "support/ledger.h"

#include <stdlib.h>

static void *allocate(void *context, size_t size, size_t alignment) {
    Ledger *ledger = context;
    if (ledger->allowed-- <= 0) {
        return NULL;
    }
    ledger->live++;
    return aligned_alloc(alignment, size);
}

static void release(void *context, void *memory) {
    ((Ledger *)context)->live--;
    free(memory);
}

Allocator ledger_allocator(Ledger *ledger) {
    return (Allocator){allocate, release, ledger};
}

talus_options ledger_options(Ledger *ledger) {
    return (talus_options){.struct_size = sizeof(talus_options),
                           .threads = 1,
                           .allocate = allocate,
                           .release = release,
                           .memory_context = ledger};
}

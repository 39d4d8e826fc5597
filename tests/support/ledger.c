#include "support/ledger.h"

#include "base/system.h"

static void *allocate(void *context, size_t size, size_t alignment) {
    Ledger *ledger = context;
    if (ledger->allowed-- <= 0) {
        return NULL;
    }
    void *memory = tl_system_allocate(size, alignment);
    ledger->live += memory != NULL;
    return memory;
}

static void release(void *context, void *memory) {
    ((Ledger *)context)->live--;
    tl_system_release(memory);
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

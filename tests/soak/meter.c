#include "soak/soak.h"

#include <pthread.h>

/* The sanitizers' own, and NULL without them.
 * NOLINTBEGIN(bugprone-reserved-identifier)
 */
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);
__attribute__((weak)) int __lsan_do_recoverable_leak_check(void);
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *memory, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *memory, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

/* Lies before each block. It is poisoned, so that a write just before a block is still caught. */
typedef struct Label {
    _Alignas(64) size_t size;
    const Meter *meter;
} Label;

static pthread_t caller;

static void *allocate(void *context, size_t size, size_t alignment) {
    Meter *meter = context;
    REQUIRE(pthread_equal(pthread_self(), caller) && alignment <= sizeof(Label));
    if (meter->fuse > 0 && --meter->fuse == 0) {
        meter->has_failed = true;
        return NULL;
    }
    Label *label = aligned_alloc(sizeof *label, sizeof *label + size);
    REQUIRE(label);
    *label = (Label){size, meter};
    if (__asan_poison_memory_region) {
        __asan_poison_memory_region(label, sizeof *label);
    }
    meter->bytes += size;
    meter->blocks++;
    return label + 1;
}

static void release(void *context, void *memory) {
    Meter *meter = context;
    Label *label = (Label *)memory - 1;
    if (__asan_unpoison_memory_region) {
        __asan_unpoison_memory_region(label, sizeof *label);
    }
    REQUIRE(pthread_equal(pthread_self(), caller) && label->meter == meter);
    meter->bytes -= label->size;
    meter->blocks--;
    free(label);
}

talus_options metered_options(Meter *meter) {
    caller = pthread_self();
    return (talus_options){.struct_size = sizeof(talus_options),
                           .allocate = allocate,
                           .release = release,
                           .memory_context = meter};
}

size_t heap_bytes(void) {
    return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes() : 0;
}

bool heap_has_leaks(void) {
    return __lsan_do_recoverable_leak_check && __lsan_do_recoverable_leak_check();
}

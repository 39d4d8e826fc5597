#include "memory/heap.h"

#include <errno.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <yaml.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

/* The real calls: the C library's, and AddressSanitizer's, which are NULL without it. */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *memory);
__attribute__((weak)) void *__interceptor_malloc(size_t size);
__attribute__((weak)) void *__interceptor_calloc(size_t count, size_t size);
__attribute__((weak)) void *__interceptor_realloc(void *memory, size_t size);
__attribute__((weak)) void *__interceptor_memalign(size_t alignment, size_t size);
__attribute__((weak)) void __interceptor_free(void *memory);
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);
#define REAL(call) (__interceptor_##call ? __interceptor_##call : __libc_##call)

int __real_yaml_parser_parse(yaml_parser_t *parser, yaml_event_t *event);
int __wrap_yaml_parser_parse(yaml_parser_t *parser, yaml_event_t *event);

/* The loader allocates before a sanitizer is ready. */
#define EARLY __attribute__((no_sanitize("address", "undefined")))

static Shortage shortage;
static atomic_bool is_short;
static atomic_int asked;
static atomic_size_t in_use;
static _Thread_local bool is_test_thread, is_in_yaml;

EARLY static bool is_sanitized(void) {
    return __interceptor_malloc != NULL;
}

/* AddressSanitizer allocates as each thread starts, and cannot do without. */
EARLY static bool fails(void) {
    if (!is_short || (is_sanitized() && !is_test_thread) || (is_in_yaml && !shortage.in_yaml)) {
        return false;
    }
    const int number = ++asked;
    if (shortage.first == 0 ||
        (shortage.persists ? number < shortage.first : number != shortage.first)) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

EARLY static size_t size_of(void *memory) {
    return is_sanitized() ? 0 : malloc_usable_size(memory);
}

EARLY static void *counted(void *memory) {
    in_use += size_of(memory);
    return memory;
}

EARLY void *malloc(size_t size) {
    return fails() ? NULL : counted(REAL(malloc)(size));
}

EARLY void *calloc(size_t count, size_t size) {
    return fails() ? NULL : counted(REAL(calloc)(count, size));
}

EARLY void *aligned_alloc(size_t alignment, size_t size) {
    return fails() ? NULL : counted(REAL(memalign)(alignment, size));
}

EARLY void *realloc(void *memory, size_t size) {
    if (fails()) {
        return NULL;
    }
    in_use -= size_of(memory);
    return counted(REAL(realloc)(memory, size));
}

EARLY void free(void *memory) {
    in_use -= size_of(memory);
    REAL(free)(memory);
}

int __wrap_yaml_parser_parse(yaml_parser_t *parser, yaml_event_t *event) {
    is_in_yaml = true;
    const int succeeded = __real_yaml_parser_parse(parser, event);
    is_in_yaml = false;
    return succeeded;
}

size_t heap_in_use(void) {
    return is_sanitized() ? __sanitizer_get_current_allocated_bytes() : in_use;
}

/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

void begin_shortage(Shortage wanted) {
    shortage = wanted;
    asked = 0;
    is_test_thread = true;
    is_short = true;
}

int end_shortage(void) {
    is_short = false;
    return asked;
}

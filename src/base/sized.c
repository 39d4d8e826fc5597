#include "base/sized.h"

#include <string.h>

enum { LARGEST_STRUCT = 4096 };

/* 0 if the struct is missing or its size is absurd. */
static size_t stated_size(const void *sized, const char *type, talus_error *error) {
    uint32_t size = 0;
    if (sized) {
        memcpy(&size, sized, sizeof size);
    }
    if (size <= sizeof size || size > LARGEST_STRUCT) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "pass a %s whose struct_size is sizeof(%s)", type,
                type);
        return 0;
    }
    return size;
}

talus_status tl_sized_read(const void *given, void *whole, size_t whole_size, const char *type,
                           talus_error *error) {
    size_t size = stated_size(given, type, error);
    if (size == 0) {
        return TALUS_ERROR_ARGUMENT;
    }
    for (size_t at = whole_size; at < size; at++) {
        if (((const unsigned char *)given)[at] != 0) {
            return tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                           "the %s sets a field that Talus " TALUS_VERSION " does not have", type);
        }
    }
    memset(whole, 0, whole_size);
    memcpy(whole, given, size < whole_size ? size : whole_size);
    return TALUS_OK;
}

talus_status tl_sized_write(const void *whole, size_t whole_size, void *out, const char *type,
                            talus_error *error) {
    size_t size = stated_size(out, type, error);
    if (size == 0) {
        return TALUS_ERROR_ARGUMENT;
    }
    size_t first = sizeof(uint32_t);
    memcpy((char *)out + first, (const char *)whole + first,
           (size < whole_size ? size : whole_size) - first);
    return TALUS_OK;
}

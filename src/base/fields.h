/* Reading and writing little-endian fields. */
#ifndef TALUS_BASE_FIELDS_H
#define TALUS_BASE_FIELDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bytes being read. Reading past their end gives zeros and sets `overrun`. */
typedef struct Fields {
    const unsigned char *bytes;
    size_t size;
    bool overrun;
} Fields;

/* NULL on an overrun. */
const unsigned char *tl_take_bytes(Fields *fields, size_t size);
uint64_t tl_take_number(Fields *fields, size_t size);

/* Text that ends with a NUL; NULL on an overrun. */
const char *tl_take_text(Fields *fields);

/* On an overrun, `out` is left as it is. */
void tl_take_copy(Fields *fields, void *out, size_t size);

/* The count of a list. One above `most`, or of more items than the bytes left can hold, is an
 * overrun. */
size_t tl_take_count(Fields *fields, size_t most, size_t item_bytes);

/* Takes bytes as they are made: to count, keep or hash them. */
typedef struct Sink {
    void (*take)(struct Sink *sink, const void *bytes, size_t size);
} Sink;

static inline void tl_pour(Sink *sink, const void *bytes, size_t size) {
    if (size > 0) {
        sink->take(sink, bytes, size);
    }
}

static inline void tl_pour_count(Sink *sink, size_t count) {
    tl_pour(sink, &(uint32_t){(uint32_t)count}, sizeof(uint32_t));
}

#endif

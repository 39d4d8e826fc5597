#include "base/fields.h"

#include <string.h>

const unsigned char *tl_take_bytes(Fields *fields, size_t size) {
    if (fields->overrun || size > fields->size) {
        fields->overrun = true;
        return NULL;
    }
    fields->bytes += size;
    fields->size -= size;
    return fields->bytes - size;
}

uint64_t tl_take_number(Fields *fields, size_t size) {
    const unsigned char *bytes = tl_take_bytes(fields, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}

const char *tl_take_text(Fields *fields) {
    const unsigned char *end = memchr(fields->bytes, 0, fields->size);
    return (const char *)tl_take_bytes(fields, end ? (size_t)(end - fields->bytes) + 1 : SIZE_MAX);
}

void tl_take_copy(Fields *fields, void *out, size_t size) {
    const unsigned char *bytes = tl_take_bytes(fields, size);
    if (bytes && size > 0) {
        memcpy(out, bytes, size);
    }
}

size_t tl_take_count(Fields *fields, size_t most, size_t item_bytes) {
    size_t count = (size_t)tl_take_number(fields, sizeof(uint32_t));
    fields->overrun |= count > most || count > fields->size / item_bytes;
    return fields->overrun ? 0 : count;
}

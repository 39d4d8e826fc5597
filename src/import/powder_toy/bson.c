#include "import/powder_toy/bson.h"

#include <string.h>

enum { LENGTH_BYTES = 4 };

static bool has_entries(BsonValue value) {
    return value.type == BSON_OBJECT || value.type == BSON_ARRAY;
}

/* A value is `before` bytes of framing, its payload, then a closing zero if it is `closed`. */
typedef struct Layout {
    size_t before;
    uint64_t payload;
    bool closed;
} Layout;

static bool find_layout(BsonType type, const uint8_t *bytes, size_t size, Layout *layout) {
    uint64_t length = size >= LENGTH_BYTES ? tl_little_endian_32(bytes) : 0;
    switch (type) {
    case BSON_NULL:
        *layout = (Layout){.payload = 0};
        return true;
    case BSON_BOOLEAN:
        *layout = (Layout){.payload = 1};
        return true;
    case BSON_INT32:
        *layout = (Layout){.payload = sizeof(int32_t)};
        return true;
    case BSON_INT64:
    case BSON_DOUBLE:
        *layout = (Layout){.payload = sizeof(int64_t)};
        return true;
    case BSON_BINARY:
        *layout = (Layout){LENGTH_BYTES + 1, length, false};
        return true;
    case BSON_STRING:
        *layout = (Layout){LENGTH_BYTES, length - 1, true};
        return length >= 1;
    case BSON_OBJECT:
    case BSON_ARRAY:
        *layout = (Layout){LENGTH_BYTES, length - LENGTH_BYTES - 1, true};
        return length >= LENGTH_BYTES + 1;
    default:
        return false;
    }
}

/* Returns the address after the value, or NULL if it does not fit in `size` bytes. */
static const uint8_t *read_value(BsonType type, const uint8_t *bytes, size_t size,
                                 BsonValue *value) {
    Layout layout;
    if (!find_layout(type, bytes, size, &layout)) {
        return NULL;
    }
    uint64_t whole = layout.before + layout.payload + (layout.closed ? 1 : 0);
    if (whole > size || (layout.closed && bytes[whole - 1] != 0)) {
        return NULL;
    }
    *value = (BsonValue){type, bytes + layout.before, (size_t)layout.payload};
    return bytes + whole;
}

bool tl_bson_next(BsonValue *entries, const char **key, BsonValue *value) {
    if (!has_entries(*entries) || entries->size == 0) {
        return false;
    }
    const uint8_t *end = entries->bytes + entries->size;
    const uint8_t *key_end = memchr(entries->bytes + 1, 0, entries->size - 1);
    if (!key_end) {
        return false;
    }
    const uint8_t *next =
        read_value((BsonType)entries->bytes[0], key_end + 1, (size_t)(end - key_end - 1), value);
    if (!next) {
        return false;
    }
    *key = (const char *)entries->bytes + 1;
    entries->bytes = next;
    entries->size = (size_t)(end - next);
    return true;
}

BsonVerdict tl_bson_open(const uint8_t *bytes, size_t size, BsonValue *root) {
    if (!read_value(BSON_OBJECT, bytes, size, root)) {
        return BSON_MALFORMED;
    }
    BsonValue unread[BSON_MOST_DEPTH] = {*root};
    for (int depth = 0; depth >= 0;) {
        const char *key = NULL;
        BsonValue value;
        if (unread[depth].size == 0) {
            depth--;
        } else if (!tl_bson_next(&unread[depth], &key, &value)) {
            return BSON_MALFORMED;
        } else if (has_entries(value)) {
            if (++depth == BSON_MOST_DEPTH) {
                return BSON_TOO_DEEP;
            }
            unread[depth] = value;
        }
    }
    return BSON_SOUND;
}

BsonValue tl_bson_find(BsonValue entries, const char *key, BsonType type) {
    const char *found = NULL;
    BsonValue value;
    while (tl_bson_next(&entries, &found, &value)) {
        if (value.type == type && strcmp(found, key) == 0) {
            return value;
        }
    }
    return (BsonValue){0};
}

int32_t tl_bson_integer(BsonValue value, int32_t otherwise) {
    if (value.type == BSON_BOOLEAN) {
        return value.bytes[0] != 0;
    }
    return value.type == BSON_INT32 ? (int32_t)tl_little_endian_32(value.bytes) : otherwise;
}

/* Just enough BSON for The Powder Toy. A document is checked whole, once; after that its entries
 * are read in place, with no allocation and no further failure. */
#ifndef TALUS_IMPORT_POWDER_TOY_BSON_H
#define TALUS_IMPORT_POWDER_TOY_BSON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BSON_MOST_DEPTH = 100 };

typedef enum BsonType {
    BSON_ABSENT = 0x00,
    BSON_DOUBLE = 0x01,
    BSON_STRING = 0x02,
    BSON_OBJECT = 0x03,
    BSON_ARRAY = 0x04,
    BSON_BINARY = 0x05,
    BSON_BOOLEAN = 0x08,
    BSON_NULL = 0x0A,
    BSON_INT32 = 0x10,
    BSON_INT64 = 0x12,
} BsonType;

/* `bytes` is the payload alone: for an object or array, its entries. */
typedef struct BsonValue {
    BsonType type;
    const uint8_t *bytes;
    size_t size;
} BsonValue;

typedef enum BsonVerdict { BSON_SOUND, BSON_MALFORMED, BSON_TOO_DEEP } BsonVerdict;

BsonVerdict tl_bson_open(const uint8_t *bytes, size_t size, BsonValue *root);

/* Takes the first entry off `entries`; false if there is none, or it is not an object or array. */
bool tl_bson_next(BsonValue *entries, const char **key, BsonValue *value);

/* The first entry with this key and type; all zeros if there is none. */
BsonValue tl_bson_find(BsonValue entries, const char *key, BsonType type);

/* Of a BSON_INT32 or a BSON_BOOLEAN; anything else gives `otherwise`. */
int32_t tl_bson_integer(BsonValue value, int32_t otherwise);

static inline uint32_t tl_little_endian_32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

#endif

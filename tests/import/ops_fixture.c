#include "import/ops_fixture.h"

#include <bzlib.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIDE = 4, COUNT_BYTES = 3 };

static uint8_t *extend(Bytes *bytes, size_t size) {
    uint8_t *data = realloc(bytes->data, bytes->size + size + 1);
    if (!data) {
        abort();
    }
    bytes->data = data;
    bytes->size += size;
    return memset(data + bytes->size - size, 0, size);
}

void append_bytes(Bytes *bytes, const void *data, size_t size) {
    if (size > 0) {
        memcpy(extend(bytes, size), data, size);
    }
}

static void put_32(Bytes *bytes, size_t value) {
    uint8_t *out = extend(bytes, 4);
    for (int i = 0; i < 4; i++) {
        out[i] = (uint8_t)(value >> 8 * i);
    }
}

static void put_key(Bytes *entries, uint8_t type, const char *key) {
    append_bytes(entries, &type, 1);
    append_bytes(entries, key, strlen(key) + 1);
}

void put_integer(Bytes *entries, const char *key, int32_t value) {
    put_key(entries, 0x10, key);
    put_32(entries, (uint32_t)value);
}

void put_boolean(Bytes *entries, const char *key, int value) {
    put_key(entries, 0x08, key);
    *extend(entries, 1) = (uint8_t)value;
}

void put_binary(Bytes *entries, const char *key, const void *data, size_t size) {
    put_key(entries, 0x05, key);
    put_32(entries, size);
    *extend(entries, 1) = 0x80;
    append_bytes(entries, data, size);
}

static void put_document(Bytes *bytes, Bytes entries) {
    put_32(bytes, entries.size + 5);
    append_bytes(bytes, entries.data, entries.size);
    extend(bytes, 1);
    free(entries.data);
}

Bytes close_document(Bytes entries) {
    Bytes document = {0};
    put_document(&document, entries);
    return document;
}

void put_object(Bytes *entries, const char *key, Bytes inner) {
    put_key(entries, 0x03, key);
    put_document(entries, inner);
}

void put_array(Bytes *entries, const char *key, Bytes inner) {
    put_key(entries, 0x04, key);
    put_document(entries, inner);
}

void add_record(Fixture *fixture, int x, int y, const uint8_t *record, size_t size) {
    size_t width = (size_t)fixture->blocks_wide * BLOCK_SIDE;
    if (!fixture->counts.data) {
        extend(&fixture->counts, width * (size_t)fixture->blocks_high * BLOCK_SIDE * COUNT_BYTES);
    }
    fixture->counts.data[((size_t)y * width + (size_t)x + 1) * COUNT_BYTES - 1]++;
    append_bytes(&fixture->records, record, size);
}

void add_particle(Fixture *fixture, int x, int y, int number, int kelvin) {
    uint8_t record[] = {(uint8_t)number,       0x01, 0x40, (uint8_t)(number >> 8), (uint8_t)kelvin,
                        (uint8_t)(kelvin >> 8)};
    add_record(fixture, x, y, record, sizeof record);
}

Bytes fixture_document(Fixture *fixture) {
    Bytes origin = {0};
    put_integer(&origin, "minorVersion", fixture->minor);
    put_object(&fixture->entries, "origin", origin);
    if (fixture->palette.data) {
        put_array(&fixture->entries, "palette", fixture->palette);
    }
    if (fixture->counts.data) {
        put_binary(&fixture->entries, "parts", fixture->records.data, fixture->records.size);
        put_binary(&fixture->entries, "partsPos", fixture->counts.data, fixture->counts.size);
    }
    free(fixture->records.data);
    free(fixture->counts.data);
    return close_document(fixture->entries);
}

Bytes pack_document(const Fixture *fixture, Bytes document) {
    Bytes file = {0};
    uint8_t header[] = {(uint8_t)fixture->major, BLOCK_SIDE, (uint8_t)fixture->blocks_wide,
                        (uint8_t)fixture->blocks_high};
    append_bytes(&file, "OPS1", 4);
    append_bytes(&file, header, sizeof header);
    put_32(&file, document.size);
    size_t header_size = file.size;
    unsigned size = (unsigned)document.size * 2 + 1000;
    char *packed = (char *)extend(&file, size);
    if (BZ2_bzBuffToBuffCompress(packed, &size, (char *)document.data, (unsigned)document.size, 1,
                                 0, 0) != BZ_OK) {
        abort();
    }
    file.size = header_size + size;
    free(document.data);
    return file;
}

Bytes fixture_file(Fixture *fixture) {
    return pack_document(fixture, fixture_document(fixture));
}

/* Writes Powder Toy files for tests, sound or otherwise. */
#ifndef TALUS_TESTS_OPS_FIXTURE_H
#define TALUS_TESTS_OPS_FIXTURE_H

#include <stddef.h>
#include <stdint.h>

/* Grows as it is written. Start with all zeros, and free `data`. */
typedef struct Bytes {
    uint8_t *data;
    size_t size;
} Bytes;

void append_bytes(Bytes *bytes, const void *data, size_t size);

/* Entries of a BSON document. The last two free what they are given. */
void put_integer(Bytes *entries, const char *key, int32_t value);
void put_boolean(Bytes *entries, const char *key, int value);
void put_binary(Bytes *entries, const char *key, const void *data, size_t size);
void put_object(Bytes *entries, const char *key, Bytes inner);
void put_array(Bytes *entries, const char *key, Bytes inner);

/* Frames entries as a whole document, and frees them. */
Bytes close_document(Bytes entries);

typedef struct Fixture {
    int major, minor;
    int blocks_wide, blocks_high;
    Bytes palette, entries; /* BSON entries, of the palette and of the top level */
    Bytes records, counts;
} Fixture;

/* Add particles row by row from the top left. */
void add_record(Fixture *fixture, int x, int y, const uint8_t *record, size_t size);
void add_particle(Fixture *fixture, int x, int y, int number, int kelvin);

/* The uncompressed document. Frees the fixture's lists. */
Bytes fixture_document(Fixture *fixture);

/* Puts the fixture's header before the compressed document, and frees that. */
Bytes pack_document(const Fixture *fixture, Bytes document);

Bytes fixture_file(Fixture *fixture);

#endif

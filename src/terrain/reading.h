/* What the readers of a terrain's parts share. As in text/node.h, each returns false after filling
 * the error, and takes a NULL node as a key that was left out. */
#ifndef TALUS_TERRAIN_READING_H
#define TALUS_TERRAIN_READING_H

#include "terrain/gradient.h"
#include "terrain/terrain.h"
#include "text/node.h"

typedef struct Reading {
    Arena *arena; /* the terrain's, which outlasts the nodes */
    TerrainFacts *facts;
    talus_error *error;
    const Node *root;

    /* What has been read so far, for later parts to name. */
    struct Stickers *stickers;
    struct Formulas *formulas;
    struct Caves *caves;

    uint32_t salts;
    int parts, tiles, scatters;
    int64_t sticker_work;
} Reading;

/* Reads one entry of a list or a map into zeroed memory. */
typedef bool ReadEntry(Reading *reading, const Node *node, void *item);

typedef struct Listing {
    NodeKind kind;
    int least, most;
    size_t item_size;
    ReadEntry *read;
} Listing;

/* NULL if memory ran out. */
void *tl_reading_allocate(Reading *reading, size_t count, size_t item_size);

/* A number that no other noise or dice of this terrain has. */
uint32_t tl_reading_salt(Reading *reading);

/* Checks for a map with no keys but these, of which the first `required` must be there. */
bool tl_reading_map(Reading *reading, const Node *node, const char *const *keys, int required);

/* Finds the one of the first `count` keys that a map has. */
bool tl_reading_one_of(Reading *reading, const Node *map, const char *const *keys, int count,
                       int *index);

/* Checks for a list or a map with a fitting number of entries. */
bool tl_reading_count(Reading *reading, const Node *node, NodeKind kind, int least, int most);

/* Makes an array of all the entries. `items_address` is the address of its pointer. `count` grows
 * as they are read. */
bool tl_reading_each(Reading *reading, const Node *node, Listing listing, void *items_address,
                     int *count);

/* The index of a name among the first `count` entries of the file's key `section`. */
bool tl_reading_name(Reading *reading, const Node *node, const char *section, int count,
                     int *index);

bool tl_reading_material(Reading *reading, const Node *node, uint8_t *material);

/* A number in units of 1 / `one`. If `one` is 1, it must be whole. */
bool tl_reading_number(Reading *reading, const Node *node, Range range, int32_t one,
                       int32_t *value);

/* From 0 to 1, in fixed point. */
bool tl_reading_share(Reading *reading, const Node *node, int32_t *share);

/* A list of exactly so many. */
bool tl_reading_numbers(Reading *reading, const Node *node, Range range, int32_t one, int count,
                        int32_t *values);

/* The same, or one number that stands for them all. */
bool tl_reading_spread(Reading *reading, const Node *node, Range range, int32_t one, int count,
                       int32_t *values);

/* The same for a least and a most, which must be in that order. */
bool tl_reading_span(Reading *reading, const Node *node, Range range, int32_t one, int32_t span[2]);

/* The size of a noise's bumps, along all of the terrain's axes or each. */
bool tl_reading_pitch(Reading *reading, const Node *node, Pitch *pitch);

#endif

/* Reading a map into a struct, by a table of its keys. */
#ifndef TALUS_MATERIALS_KEYS_H
#define TALUS_MATERIALS_KEYS_H

#include "materials/material.h"

enum { MOVEMENTS = TALUS_GAS + 1 };

typedef enum KeyKind {
    KEY_NUMBER,   /* a double within `range` */
    KEY_COUNT,    /* an int64_t within `range` */
    KEY_MATERIAL, /* a talus_material */
    KEY_OUTCOME,  /* the same, or MATERIAL_SELF */
    KEY_OPTIONAL, /* the same, or TALUS_NO_MATERIAL for `never` */
    KEY_YIELD,
    KEY_PARTNER,
    KEY_TAGS,
    KEY_TEXT, /* a string of at most `range.most` bytes */
    KEY_COLOR,
    KEY_MOVEMENT,
    KEY_GROUP, /* a struct that begins with `bool given`, read by `group` */
    KEY_LIST,  /* Reactions, each read by `group` */
} KeyKind;

typedef struct Key {
    const char *name;
    size_t offset; /* of its field */
    KeyKind kind;
    Range range;
    double fallback[MOVEMENTS]; /* static, powder, liquid, gas; a group uses the first */
    const struct Group *group;
} Key;

typedef struct Group {
    const Key *keys;
    size_t count;
    size_t required;     /* so many of the first keys have no default */
    const char *example; /* completes "must be ..." */
    /* Checks what depends on several keys. May be NULL. */
    bool (*check)(const Node *map, const void *record, talus_error *error);
} Group;

/* The row of a key, or -1. */
int tl_key_find(const Group *group, const char *name);

/* Sets the fields that `map` gives. If `given` is not NULL, it notes each one's node by row. */
bool tl_keys_read(const MaterialReader *reader, const Node *map, const Group *group, void *record,
                  const Node **given);

void tl_key_fall_back(const Key *key, talus_movement movement, void *record);

/* A copy that lasts as long as the pack. */
char *tl_keep_text(const MaterialReader *reader, const char *text);

#endif

/* Reading a map into a struct, by a table of its keys. The tables are the one list of what a pack
 * may say. */
#ifndef TALUS_MATERIALS_READ_KEYS_H
#define TALUS_MATERIALS_READ_KEYS_H

#include "materials/read/reader.h"

enum { MOST_KEYS = 48 }; /* in a table */

typedef enum KeyKind {
    KEY_NUMBER,   /* a double within `range`, or an expression */
    KEY_CHANCE,   /* the same, followed by its formula */
    KEY_CONSTANT, /* the same, but never an expression */
    KEY_SWITCH,   /* a bool */
    KEY_CHOICE,   /* an enumeration, by `words` */
    KEY_TEXT,     /* a string of at most `range.most` bytes */
    KEY_COLOR,
    KEY_RANGE,    /* two doubles */
    KEY_MATERIAL, /* a talus_material */
    KEY_OPTIONAL, /* the same, or TALUS_NO_MATERIAL for `never` */
    KEY_OUTCOME,
    KEY_SELECTOR, /* NO_SELECTOR for `never` */
    KEY_CONDITIONS,
    KEY_TAGS,
    KEY_GROUP, /* a struct that begins with `bool given`, read by `group`; or `never` */
    KEY_LIST,  /* items and their count, each read by `group`; or one item, or `never` */
    /* These two depend on the rest of their material, which reads them by `group` afterwards. */
    KEY_RULES,
    KEY_VARIANTS,
} KeyKind;

typedef struct Key {
    const char *name;
    size_t offset; /* of its field */
    KeyKind kind;
    Range range;
    double fallback[TALUS_GAS + 1]; /* static, powder, liquid, gas; a group uses the first */
    const struct Group *group;
    const char *const *words; /* ends with NULL */
} Key;

typedef struct Group {
    const Key *keys;
    size_t count;
    size_t size;         /* of its struct */
    size_t required;     /* so many of the first keys have no default */
    const char *example; /* completes "must be ..." */
    /* Checks what depends on several keys. May be NULL. */
    bool (*check)(const Node *map, const void *record, talus_error *error);
} Group;

extern const Group tl_material_keys, tl_variant_keys, tl_rule_keys, tl_tunable_keys;

/* For writing tables. */
#define KEY_IN(type, name) #name, offsetof(type, name)
#define KEY_DEFAULT(value) {value, value, value, value}, NULL, NULL
#define KEY_PLAIN {0, 0}, KEY_DEFAULT(0)
#define KEY_WORDS(words) {0, 0}, {0}, NULL, words
#define KEY_OF(group) {0, 0}, {0}, &(group), NULL
#define GROUP_OF(type, keys, required, example, check)                                             \
    { keys, TL_COUNT(keys), sizeof(type), required, "a map such as " example, check }

/* The values given so far for one struct, by row. */
typedef struct Given {
    const Node *nodes[MOST_KEYS];
    bool mistaken; /* a mistake was reported, so the struct is not whole */
} Given;

/* The row of a key, or -1. */
int tl_key_find(const Group *group, const char *name);

static inline const Node *tl_given(const Group *group, const Given *given, const char *name) {
    return given->nodes[tl_key_find(group, name)];
}

/* Sets the fields that `map` gives. */
bool tl_keys_read(PackReader *reader, const Node *map, const Group *group, void *record,
                  Given *given);

/* Gives their defaults to the keys that were not given. */
void tl_keys_fall_back(const Group *group, const Given *given, talus_movement movement,
                       void *record);

/* Checks that the required keys were given, and the group's own conditions. */
bool tl_keys_check(const PackReader *reader, const Node *map, const Group *group,
                   const void *record, const Given *given);

#endif

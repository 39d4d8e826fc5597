/* What the readers of a pack's parts share. Each returns false after filling `error`. */
#ifndef TALUS_MATERIALS_READ_READER_H
#define TALUS_MATERIALS_READ_READER_H

#include "materials/pack.h"
#include "text/node.h"

/* TALUS_MIN_TEMPERATURE is a float, a hair above the -273.15 that an author types. */
#define TL_TEMPERATURE_RANGE                                                                       \
    { -273.15, TALUS_MAX_TEMPERATURE }

enum {
    SLUG_BYTES = 64,
    NAME_BYTES = 128,
    DESCRIPTION_BYTES = 2048,
    LONGEST_LIFETIME = 900, /* seconds */
    MOST_WARNINGS = 1000,
    SELECTOR_BUCKETS = 2 * PACK_MAX_SELECTORS,
};

typedef struct PackReader {
    Pack *pack;     /* knows every slug, tag and tunable before any material is read */
    Arena *kept;    /* lasts as long as the pack */
    Arena *scratch; /* lasts until the pack is read */
    const Reporter *reporter;
    talus_error *error;   /* never NULL */
    talus_material owner; /* the material being read */
    size_t rule_count;

    Selector selectors[PACK_MAX_SELECTORS];
    int16_t buckets[SELECTOR_BUCKETS]; /* 1 more than a selector's index, or 0 */
    const char *warnings[MOST_WARNINGS];
} PackReader;

/* Pass it what a reader returned. After a mistake that can be reported, reading goes on. A
 * reader that went on within a value still returns false, and that is not reported again. */
bool tl_go_on(const PackReader *reader, bool read);

/* These last as long as the pack. NULL if memory ran out. */
void *tl_keep(const PackReader *reader, size_t count, size_t item_size);
char *tl_keep_text(const PackReader *reader, const char *text);

TL_PRINTF(3, 4)
bool tl_warn(PackReader *reader, Place place, const char *format, ...);

bool tl_is_never(const Node *node);

/* What follows `not ` in an entry of `tags`, or NULL. */
const char *tl_tag_removed(const char *entry);

/* A number or an expression. One that depends on a tunable is held to the range, and is noted in
 * `formula` unless that is NULL. */
bool tl_read_number(const PackReader *reader, const Node *node, Range range, double *value,
                    const char **formula);

/* The same for a part of a node's text, with no range. */
bool tl_read_sum(const PackReader *reader, const Node *node, const char *text, double *value);

/* Finds the material that a node names. It treats a NULL node as text/node.h does. */
bool tl_node_material(const Node *node, const Pack *pack, talus_material *material,
                      talus_error *error);

/* Tags are offered too if `with_tags` says so. Returns false. */
bool tl_fail_material(const Node *node, const char *name, const Pack *pack, bool with_tags,
                      talus_error *error);

bool tl_read_outcome(const PackReader *reader, const Node *node, Outcome *outcome);

/* `text` is some of the node's, or NULL for all of it. */
bool tl_read_selector(PackReader *reader, const Node *node, const char *text, SelectorId *selector);

bool tl_read_conditions(PackReader *reader, const Node *node, Conditions *conditions);

/* Reads the `tunables` of every layer, and gives them their values. */
bool tl_read_tunables(PackReader *reader, const Node *const *maps, size_t count,
                      const Recipe *recipe);

#endif

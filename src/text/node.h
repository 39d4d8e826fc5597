/* Typed values from the nodes of a document.
 *
 * Each reader returns false after filling `error` with the node's place, what is wrong and how to
 * mend it. Each takes a NULL node as a key that was left out, and leaves the value as it was, so
 * readers chain with && over defaults. */
#ifndef TALUS_TEXT_NODE_H
#define TALUS_TEXT_NODE_H

#include "text/document.h"
#include "text/words.h"

/* Both ends are included. */
typedef struct Range {
    double least, most;
} Range;

/* A mistake in the content at this node. Returns false. */
TL_PRINTF(3, 4)
bool tl_node_fail(const Node *node, talus_error *error, const char *format, ...);

/* Puts a place before the message that `error` already holds. Returns false. */
bool tl_place_error(Place place, talus_error *error);

/* The value of a key, or NULL if the map lacks it or gives it as null. */
const Node *tl_node_get(const Node *map, const char *key);

/* Checks for a list or a map. `wanted` completes "must be ...", best with an example. */
bool tl_node_expect(const Node *node, NodeKind kind, const char *wanted, talus_error *error);

/* The same, but a key with nothing after it will do: it has no entries. */
bool tl_node_expect_entries(const Node *node, NodeKind kind, const char *wanted,
                            talus_error *error);

/* Checks that a map has no keys but these. The list ends with NULL. */
bool tl_node_check_keys(const Node *map, const char *const *keys, talus_error *error);

/* Reports a key that is none of the names in `known`. Returns false. */
bool tl_node_fail_key(const Node *key, const Suggestion *known, talus_error *error);

/* The text belongs to the document. */
bool tl_node_text(const Node *node, size_t most_bytes, const char **text, talus_error *error);

bool tl_node_number(const Node *node, Range range, double *value, talus_error *error);

/* The range must lie within ±2^53. */
bool tl_node_integer(const Node *node, Range range, int64_t *value, talus_error *error);

/* Any 64-bit value, exactly. */
bool tl_node_unsigned(const Node *node, uint64_t *value, talus_error *error);

/* The index of the node's word in a list that ends with NULL. As in YAML 1.1, true and yes match
 * `on`, and false and no match `off`. */
bool tl_node_choice(const Node *node, const char *const *choices, int *index, talus_error *error);

/* `on` or `off`, or a word that matches one of them. */
bool tl_node_switch(const Node *node, bool *is_on, talus_error *error);

/* #rgb, #rrggbb or #rrggbbaa. */
bool tl_node_color(const Node *node, uint8_t rgba[4], talus_error *error);

#endif

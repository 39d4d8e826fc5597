/* A YAML or JSON file as a tree in which every node knows its line and column.
 *
 * An alias shares the nodes of its anchor, but counts against the limits as if it were written
 * out, so whoever walks the tree has bounded work. Merge keys (<<) are already applied, and no
 * map has a key twice. */
#ifndef TALUS_TEXT_DOCUMENT_H
#define TALUS_TEXT_DOCUMENT_H

#include "base/arena.h"
#include "base/error.h"

enum {
    TEXT_MAX_BYTES = 16 << 20,
    TEXT_MAX_DEPTH = 32,      /* lists and maps inside one another */
    TEXT_MAX_NODES = 1000000, /* keys and values */
};

typedef enum NodeKind {
    NODE_BLANK, /* nothing after the colon */
    NODE_NULL,  /* null or ~ */
    NODE_TEXT,  /* a number or a word too: the reader knows which it wants */
    NODE_LIST,
    NODE_MAP,
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    int32_t count; /* of entries, in a list or a map */
    Place place;
    const char *text;  /* without stray spaces; "" for a list or a map */
    const char *label; /* the nearest key above it, for messages; NULL at the top */
    const Node *key;   /* of an entry of a map */
    const Node *first; /* entry */
    const Node *next;  /* entry of the same list or map */
};

typedef struct Document {
    const Node *root;
    const char *text; /* the whole file as UTF-8; reading it again gives the same tree */
} Document;

/* The document lives in the arena. `name` stands for the file in every node's place, and must last
 * as long. */
bool tl_document_read(Arena *arena, const void *bytes, size_t size, const char *name,
                      Document *document, talus_error *error);

/* The same, but a key that is given twice goes to the reporter, if there is one, and the first
 * stands. */
bool tl_document_check(Arena *arena, const void *bytes, size_t size, const char *name,
                       const Reporter *reporter, Document *document, talus_error *error);

#endif

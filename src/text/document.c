#include "text/document.h"

#include "text/encoding.h"
#include "text/maps.h"
#include "text/node.h"
#include "text/syntax.h"

#include <string.h>
#include <xxhash.h>

enum { ANCHOR_BUCKETS = 1024 };

/* What a tree would amount to with its aliases written out. */
typedef struct Extent {
    size_t nodes, bytes;
    int depth;
} Extent;

typedef struct Anchor {
    const char *name;
    const Node *node;
    Extent extent;
    const struct Anchor *older;
} Anchor;

typedef struct Parser {
    yaml_parser_t yaml;
    yaml_event_t event; /* the last one taken */
    Arena *arena;
    const char *name, *text;
    Extent total;
    const Anchor *anchors[ANCHOR_BUCKETS];
    MapFinisher maps;
    talus_error *error;
} Parser;

static void *allocate(Parser *parser, size_t count, size_t item_size) {
    void *memory = tl_arena_allocate(parser->arena, count, item_size);
    if (!memory) {
        tl_fail_memory(parser->error);
    }
    return memory;
}

static const char *copy_text(Parser *parser, Span text) {
    char *copy = allocate(parser, text.size + 1, 1);
    return copy ? memcpy(copy, text.start, text.size) : NULL;
}

static bool advance(Parser *parser) {
    yaml_event_delete(&parser->event);
    if (!yaml_parser_parse(&parser->yaml, &parser->event)) {
        tl_syntax_fail(&parser->yaml, parser->text, parser->name, parser->error);
        return false;
    }
    return true;
}

/* Counts something that begins `depth` levels down against the limits. */
static bool charge(Parser *parser, Place place, Extent extent, int depth) {
    Extent *total = &parser->total;
    total->nodes += extent.nodes;
    total->bytes += extent.bytes;
    if (depth + extent.depth > total->depth) {
        total->depth = depth + extent.depth;
    }
    if (total->depth > TEXT_MAX_DEPTH) {
        tl_fail_at(parser->error, TALUS_ERROR_LIMIT, place,
                   "lists and maps are nested too deeply; the limit is %d levels", TEXT_MAX_DEPTH);
        return false;
    }
    if (total->nodes > TEXT_MAX_NODES || total->bytes > TEXT_MAX_BYTES) {
        tl_fail_at(parser->error, TALUS_ERROR_LIMIT, place,
                   "the file holds too much; the limit is %d keys and values and %d MiB of text, "
                   "with every alias written out",
                   TEXT_MAX_NODES, TEXT_MAX_BYTES >> 20);
        return false;
    }
    return true;
}

/* ---- Anchors --------------------------------------------------------------------------------- */

static const Anchor **bucket_of(Parser *parser, const char *name) {
    return &parser->anchors[XXH3_64bits(name, strlen(name)) % ANCHOR_BUCKETS];
}

/* An anchor is known only once its value has ended, so nothing can contain itself. */
static bool add_anchor(Parser *parser, const char *name, const Node *node, Extent extent) {
    Anchor *anchor = allocate(parser, 1, sizeof *anchor);
    if (!anchor) {
        return false;
    }
    const Anchor **bucket = bucket_of(parser, name);
    *anchor = (Anchor){name, node, extent, *bucket};
    *bucket = anchor;
    return true;
}

static bool read_alias(Parser *parser, Node *node, int depth) {
    const char *name = (const char *)parser->event.data.alias.anchor;
    for (const Anchor *anchor = *bucket_of(parser, name); anchor; anchor = anchor->older) {
        if (strcmp(anchor->name, name) == 0) {
            node->kind = anchor->node->kind;
            node->text = anchor->node->text;
            node->first = anchor->node->first;
            node->count = anchor->node->count;
            return charge(parser, node->place, anchor->extent, depth);
        }
    }
    return tl_node_fail(node, parser->error,
                        "`*%s` has no anchor; mark a value that ends before here with `&%s`",
                        tl_excerpt(name).text, tl_excerpt(name).text);
}

/* ---- Nodes ----------------------------------------------------------------------------------- */

static Node *read_node(Parser *parser, const char *label, int depth);

static bool read_scalar(Parser *parser, Node *node, int depth) {
    static const char *const nulls[] = {"null", "~", NULL};
    const yaml_event_t *event = &parser->event;
    Span text = tl_trim((Span){(const char *)event->data.scalar.value, event->data.scalar.length});
    for (size_t i = 0; i < text.size; i++) {
        unsigned char letter = (unsigned char)text.start[i];
        if (letter < ' ' && letter != '\n' && letter != '\t' && letter != '\r') {
            return tl_node_fail(
                node, parser->error,
                "this text holds a control character; remove it, or write a backslash as \\\\");
        }
    }
    node->text = copy_text(parser, text);
    if (!node->text) {
        return false;
    }
    node->kind = NODE_TEXT;
    if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
        if (text.size == 0) {
            node->kind = NODE_BLANK;
        } else if (tl_name_find(nulls, node->text) >= 0) {
            node->kind = NODE_NULL;
        }
    }
    return charge(parser, node->place, (Extent){.nodes = 1, .bytes = text.size}, depth);
}

static Node *read_entry(Parser *parser, const Node *parent, int depth) {
    Node *first = read_node(parser, parent->label, depth);
    if (!first || parent->kind == NODE_LIST) {
        return first;
    }
    if (first->text[0] == '\0') {
        tl_node_fail(first, parser->error, "a key must be a word; check the brackets and colons");
        return NULL;
    }
    Node *value = advance(parser) ? read_node(parser, first->text, depth) : NULL;
    if (value) {
        value->key = first;
    }
    return value;
}

static bool read_entries(Parser *parser, Node *node, int depth) {
    node->kind = parser->event.type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    if (!charge(parser, node->place, (Extent){.nodes = 1, .depth = 1}, depth)) {
        return false;
    }
    for (Node *last = NULL; advance(parser); node->count++) {
        if (parser->event.type == YAML_SEQUENCE_END_EVENT) {
            return true;
        }
        if (parser->event.type == YAML_MAPPING_END_EVENT) {
            return !last || tl_map_finish(&parser->maps, node, last);
        }
        Node *entry = read_entry(parser, node, depth + 1);
        if (!entry) {
            return false;
        }
        *(last ? &last->next : &node->first) = entry;
        last = entry;
    }
    return false;
}

/* The anchor and the tag that precede a value, or NULL. */
static void read_marks(const yaml_event_t *event, const char **anchor, const char **tag) {
    if (event->type == YAML_SCALAR_EVENT) {
        *anchor = (const char *)event->data.scalar.anchor;
        *tag = (const char *)event->data.scalar.tag;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        *anchor = (const char *)event->data.sequence_start.anchor;
        *tag = (const char *)event->data.sequence_start.tag;
    } else {
        *anchor = (const char *)event->data.mapping_start.anchor;
        *tag = (const char *)event->data.mapping_start.tag;
    }
}

static bool read_value(Parser *parser, Node *node, int depth) {
    const char *anchor = NULL;
    const char *tag = NULL;
    read_marks(&parser->event, &anchor, &tag);
    if (tag && tag[0] == '!') {
        return tl_node_fail(node, parser->error,
                            "`!` starts a tag, and tags are not supported; put text in quotes");
    }
    if (anchor) {
        anchor = copy_text(parser, (Span){anchor, strlen(anchor)});
        if (!anchor) {
            return false;
        }
    }
    Extent before = parser->total;
    parser->total.depth = depth;
    if (!(parser->event.type == YAML_SCALAR_EVENT ? read_scalar(parser, node, depth)
                                                  : read_entries(parser, node, depth))) {
        return false;
    }
    Extent *total = &parser->total;
    Extent extent = {total->nodes - before.nodes, total->bytes - before.bytes,
                     total->depth - depth};
    total->depth = before.depth > total->depth ? before.depth : total->depth;
    return !anchor || add_anchor(parser, anchor, node, extent);
}

/* Reads the node that begins with the current event. */
static Node *read_node(Parser *parser, const char *label, int depth) {
    Node *node = allocate(parser, 1, sizeof *node);
    if (!node) {
        return NULL;
    }
    yaml_mark_t mark = parser->event.start_mark;
    node->place = (Place){parser->name, (int)mark.line + 1, (int)mark.column + 1};
    node->label = label;
    node->text = "";
    bool read = parser->event.type == YAML_ALIAS_EVENT ? read_alias(parser, node, depth)
                                                       : read_value(parser, node, depth);
    return read ? node : NULL;
}

/* A stray `---` makes an empty document, which does no harm. */
static const Node *read_stream(Parser *parser) {
    const Node *root = NULL;
    while (advance(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT) {
            if (!root) {
                tl_fail_at(parser->error, TALUS_ERROR_CONTENT, (Place){parser->name, 1, 1},
                           "the file is empty");
            }
            return root;
        }
        if (parser->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        const Node *node = advance(parser) ? read_node(parser, NULL, 0) : NULL;
        if (!node) {
            return NULL;
        }
        if (node->kind == NODE_BLANK) {
            continue;
        }
        if (root) {
            tl_node_fail(node, parser->error,
                         "a second document begins here; remove the `---` above it");
            return NULL;
        }
        root = node;
    }
    return NULL;
}

static bool check_size(size_t size, const char *name, talus_error *error) {
    if (size > TEXT_MAX_BYTES) {
        tl_fail(error, TALUS_ERROR_LIMIT, "%.500s: the file is too large; the limit is %d MiB",
                name, TEXT_MAX_BYTES >> 20);
    }
    return size <= TEXT_MAX_BYTES;
}

bool tl_document_read(Arena *arena, const void *bytes, size_t size, const char *name,
                      Document *document, talus_error *error) {
    return tl_document_check(arena, bytes, size, name, NULL, document, error);
}

bool tl_document_check(Arena *arena, const void *bytes, size_t size, const char *name,
                       const Reporter *reporter, Document *document, talus_error *error) {
    char *text =
        check_size(size, name, error) ? tl_text_decode(arena, bytes, size, name, error) : NULL;
    /* UTF-16 can grow as it is decoded, and a save must be able to read the result again. */
    if (!text || !check_size(strlen(text), name, error)) {
        return false;
    }
    tl_syntax_mend(text);
    Parser parser = {.arena = arena,
                     .name = name,
                     .text = text,
                     .maps = {.arena = arena, .reporter = reporter, .error = error},
                     .error = error};
    if (!yaml_parser_initialize(&parser.yaml)) {
        tl_fail_memory(error);
        return false;
    }
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)text, strlen(text));
    *document = (Document){read_stream(&parser), text};
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    tl_release(&arena->allocator, parser.maps.entries);
    return document->root != NULL;
}

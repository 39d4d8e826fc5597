/* What is done to a map once its entries are read: applying its merge key, and seeing that it has
 * each key once. */
#ifndef TALUS_TEXT_MAPS_H
#define TALUS_TEXT_MAPS_H

#include "text/document.h"

/* One serves all the maps of a document. Its owner releases `entries`. */
typedef struct MapFinisher {
    Arena *arena;
    const Reporter *reporter; /* as for tl_document_check */
    talus_error *error;
    struct RankedEntry *entries; /* working space */
    size_t capacity;
} MapFinisher;

/* `last` is the last of its entries. */
bool tl_map_finish(MapFinisher *finisher, Node *map, Node *last);

#endif

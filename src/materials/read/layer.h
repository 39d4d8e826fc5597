/* One of a pack's files, and where files that know nothing of each other disagree. */
#ifndef TALUS_MATERIALS_READ_LAYER_H
#define TALUS_MATERIALS_READ_LAYER_H

#include "materials/read/material.h"

typedef struct Layer {
    const char *text;                 /* the whole file, as UTF-8 */
    const Node *materials, *tunables; /* maps, or NULL */
    const Node *extends;              /* or NULL */
    uint64_t bases;                   /* a bit for each layer that it extends, however far back */
} Layer;

/* The nodes live in the arena, and `name` must last as long. */
bool tl_layer_read(Arena *arena, const void *bytes, size_t size, const char *name,
                   const Reporter *reporter, Layer *layer, talus_error *error);

/* Takes the mistakes of a file that is read again, or will be. */
extern const Reporter tl_quiet_reporter;

/* tl_pack_build, for a caller that has read some of the sources already. `layers` has one for each,
 * with no text for the others. Their places name files by text in `kept`, which the pack takes over
 * even if this fails. */
Pack *tl_pack_build_from(Arena kept, const Recipe *recipe, const Layer *layers,
                         const Reporter *reporter, talus_error *error);

/* Whether an entry is enough to make a material by itself. */
bool tl_entry_defines(const Node *map);

/* Warns where `later` overrules one of the entries from `first` on. */
bool tl_note_conflicts(PackReader *reader, const Layer *layers, const Entry *first,
                       const Entry *later);

/* The same for the tunables of the last of so many layers. */
bool tl_note_tunable_conflicts(PackReader *reader, const Layer *layers, size_t count);

#endif

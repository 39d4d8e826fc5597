/* Reading one material of a pack, from all the files and parents that have a say in it. */
#ifndef TALUS_MATERIALS_READ_MATERIAL_H
#define TALUS_MATERIALS_READ_MATERIAL_H

#include "materials/read/keys.h"

enum { DEEPEST_LIKE = 16 }; /* materials in a chain of `like` */

/* What one file says of a material: an entry of its `materials`. */
typedef struct Entry {
    const Node *map;
    size_t layer;                 /* the file's index */
    struct Entry *next;           /* from a later file */
    const struct Entry *replaced; /* the first of the entries whose place this one took, or NULL */
} Entry;

/* Checks a slug, and begins a material with it that has no keys yet. */
bool tl_material_begin(const PackReader *reader, const Node *slug, Material *material);

/* Reads the material `reader->owner`. `entries` has the first entry of each material, or NULL. */
bool tl_material_read(PackReader *reader, Entry *const *entries, Material *material);

#endif

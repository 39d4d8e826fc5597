/* Reading one material of a pack. Its keys are the rows of one table, in material.c. */
#ifndef TALUS_MATERIALS_MATERIAL_H
#define TALUS_MATERIALS_MATERIAL_H

#include "materials/pack.h"
#include "text/node.h"

/* TALUS_MIN_TEMPERATURE is a float, a hair above the -273.15 that an author types. */
#define TL_TEMPERATURE_RANGE                                                                       \
    { -273.15, TALUS_MAX_TEMPERATURE }

enum { SLUG_BYTES = 64 };

/* A material while the files of its pack are read. */
typedef struct MaterialDraft {
    Material *material;
    const Node *name;   /* its key in the first file that has it */
    const Node **given; /* for each row of the table, the value that was given last, or NULL */
} MaterialDraft;

typedef struct MaterialReader {
    const Pack *pack; /* knows the slugs of this file and of those that it extends */
    Arena *kept;      /* lasts as long as the pack */
    Arena *scratch;   /* lasts until the pack is read */
    talus_error *error;
} MaterialReader;

/* Makes `material` the built-in `empty`. */
void tl_material_make_empty(Material *material);

/* Checks the slug `name` and begins a material with it. */
bool tl_material_begin(const MaterialReader *reader, MaterialDraft *draft, Material *material,
                       const Node *name);

/* Sets the keys that `map` gives. */
bool tl_material_patch(const MaterialReader *reader, MaterialDraft *draft, const Node *map);

/* Checks what depends on several keys, and gives the rest their defaults. */
bool tl_material_finish(const MaterialReader *reader, MaterialDraft *draft);

/* Finds the material that a node names. It treats a NULL node as text/node.h does. */
bool tl_node_material(const Node *node, const Pack *pack, talus_material *material,
                      talus_error *error);

#endif

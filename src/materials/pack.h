/* A pack: materials as their author wrote them, checked, with every name resolved. The engine's
 * integer tables are made from this by materials/tables.h. */
#ifndef TALUS_MATERIALS_PACK_H
#define TALUS_MATERIALS_PACK_H

#include "base/error.h"
#include "base/memory.h"

/* In an outcome, the cell stays as it is. */
enum { MATERIAL_SELF = -1 };

/* The longest chain of `extends`, counting both ends. */
enum { PACK_MAX_SOURCES = 16 };

typedef struct Reaction {
    talus_material with;
    talus_material become, other; /* or MATERIAL_SELF, the default */
    double chance;                /* per frame of face contact, 0 to 1; 1 if left out */
} Reaction;

typedef struct Material {
    const char *slug, *name, *description;
    uint8_t rgba[4];
    talus_movement movement;
    double emissive; /* 0 to 1 */
    double grain;    /* how much the colour varies from cell to cell, 0 to 1 */

    double density;   /* kg/m³ */
    double friction;  /* of a powder, 0 to 1: how steeply it piles */
    double viscosity; /* of a liquid, 0 (water) to 1 (tar) */
    double wander;    /* of a gas, 0 to 1: how quickly it diffuses */
    double drag;      /* 0 (falls at full speed) to 1 (drifts down) */
    double bounce;    /* 0 to 1: the share of its speed that it keeps in an impact */

    double temperature;   /* °C, of a new cell */
    double heat_capacity; /* per cell; water is 1 */
    double conductance;   /* heat per step across a face, per degree of difference */

    double lifetime;        /* seconds; 0 is for ever */
    talus_material remains; /* what is left when the lifetime ends */

    const Reaction *reactions;
    size_t reaction_count;
} Material;

/* The text of one file that a pack was made from. */
typedef struct PackSource {
    const char *name; /* without its folder */
    const char *text; /* UTF-8, whatever the file was */
    size_t size;
} PackSource;

typedef struct Pack {
    const Material *materials; /* `empty` first, then in order of first appearance */
    int32_t material_count;
    const PackSource *sources; /* the chain of `extends`, base first */
    size_t source_count;
} Pack;

/* Reads a built-in pack by name, or else a file. A relative path is taken from the folder of the
 * file `beside` (NULL: the working directory). */
Pack *tl_pack_open(const Allocator *allocator, const char *name, const char *beside,
                   talus_error *error);

/* The same, for a name that stands at `place` in a file, which is blamed if there is no such pack.
 */
Pack *tl_pack_open_at(const Allocator *allocator, const char *name, Place place,
                      talus_error *error);

/* Reads a pack from memory, following its `extends` from beside `name`. */
Pack *tl_pack_load(const Allocator *allocator, const void *bytes, size_t size, const char *name,
                   talus_error *error);

/* Makes a pack again from its sources alone, as a save does. It opens no file and no built-in. */
Pack *tl_pack_rebuild(const Allocator *allocator, const PackSource *sources, size_t count,
                      talus_error *error);

/* Accepts NULL. */
void tl_pack_destroy(Pack *pack);

/* In any letter case; TALUS_NO_MATERIAL if there is none. */
talus_material tl_pack_find(const Pack *pack, const char *slug);

#endif

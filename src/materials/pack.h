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

/* Tags in a pack. The first four are the kinds of movement. */
enum { PACK_MAX_TAGS = 64 };

extern const char *const tl_movement_names[];

/* One material, or all that have a tag. */
typedef struct Partner {
    talus_material material; /* or TALUS_NO_MATERIAL */
    uint64_t tag;            /* its bit, or 0 */
} Partner;

typedef struct Reaction {
    Partner with;
    talus_material become, other;    /* or MATERIAL_SELF, the default */
    double chance;                   /* per frame of face contact, 0 to 1; 1 if left out */
    int64_t count;                   /* the faces that the partner must touch */
    double hotter_than, colder_than; /* °C, of this cell */
} Reaction;

typedef struct Reactions {
    const Reaction *items;
    size_t count;
} Reactions;

/* A material that a share of cells leave; the rest leave air. */
typedef struct Yield {
    talus_material material;
    double share;
} Yield;

typedef struct PhaseChange {
    bool given;
    double at; /* °C */
    talus_material become;
    double latent_heat;      /* heat capacity times degrees */
    talus_material sets_as;  /* the origin that the melt remembers, or TALUS_EMPTY */
    talus_material releases; /* a second cell, put in the air beside it, or TALUS_EMPTY */
} PhaseChange;

typedef struct Burning {
    bool given;
    double at; /* °C */
    talus_material flame;
    double seconds;     /* that a cell lasts */
    double temperature; /* °C, of the flame */
    Yield ash;
} Burning;

typedef struct Explosion {
    bool given;
    double at;       /* °C */
    double pressure; /* bar */
    talus_material become;
    double temperature; /* °C, of what it becomes */
    double shock;       /* bar that set it off; 0 is never */
} Explosion;

typedef struct Cloning {
    bool given;
    double chance;   /* per frame */
    double pressure; /* bar, the most with which it pushes when buried */
} Cloning;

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
    double cooling;       /* the same, lost to the sky where it meets air */
    PhaseChange when_hot, when_cold;
    double expansion; /* bar in a sealed vessel whose only gas it is */

    double hardness;       /* the least energy of an impact that breaks it */
    talus_material debris; /* or TALUS_NO_MATERIAL, if nothing does */

    double lifetime; /* seconds; 0 is for ever */
    Yield remains;   /* what is left when the lifetime ends */

    Burning burns;
    Explosion explodes;
    Cloning clones;
    uint64_t tags; /* a bit for each, its movement's included */
    Reactions reactions;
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
    const char *tags[PACK_MAX_TAGS];
    int tag_count;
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

/* A tag's bit, or 0. */
uint64_t tl_pack_find_tag(const Pack *pack, const char *name);

#endif

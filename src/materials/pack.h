/* A pack: materials as their author wrote them, checked, with every name resolved. The engine's
 * integer tables are made from this by materials/tables.h. */
#ifndef TALUS_MATERIALS_PACK_H
#define TALUS_MATERIALS_PACK_H

#include "base/memory.h"
#include "materials/rule.h"

enum {
    PACK_MAX_SOURCES = 64, /* files, with all that they extend */
    PACK_MAX_TAGS = 512,
    PACK_MAX_TUNABLES = 1024,
    PACK_MAX_SELECTORS = 8192, /* that differ */
    PACK_MAX_RULES = 250000,   /* inherited ones included */
    MOST_VARIANTS = 8,
    BAR_PER_HARDNESS = 5, /* across a solid, to break it */
};

#define LARGEST_TUNABLE 1e9

extern const char *const tl_movement_names[];

typedef struct Tags {
    uint64_t bits[PACK_MAX_TAGS / 64];
} Tags;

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
    Outcome ash;
} Burning;

typedef struct Explosion {
    bool given;
    double at;       /* °C */
    double pressure; /* bar */
    talus_material become;
    double temperature; /* °C, of what it becomes */
    double shock;       /* bar that set it off; 0 is never */
} Explosion;

/* Each is the whole material again, with some keys changed and a `when`. */
typedef struct Variants {
    const struct Material *items;
    size_t count;
} Variants;

typedef struct Material {
    const char *slug, *name, *description;
    const char *group;   /* "" if it has none */
    Place place;         /* where it was first named */
    talus_material like; /* or TALUS_NO_MATERIAL */
    bool hidden;         /* palettes leave it out */
    bool retired;        /* a reload removed it, and it only keeps its number from being reused */
    uint8_t rgba[4];
    talus_movement movement;
    double emissive; /* 0 to 1 */
    double grain;    /* how much the colour varies from cell to cell, 0 to 1 */
    talus_surface surface;
    talus_texture texture;
    double gloss, metallic, haze; /* 0 to 1 */
    double refraction;            /* its index */
    uint8_t cap[4];               /* the colour of its top; alpha 0 is none */

    double density;   /* kg/m³ */
    double friction;  /* 0 to 1: how steeply a powder piles, and how well a body grips */
    double viscosity; /* of a liquid, 0 (water) to 1 (tar) */
    double wander;    /* of a gas, 0 to 1: how quickly it diffuses */
    double drag;      /* 0 (falls at full speed) to 1 (drifts down) */
    double bounce;    /* 0 to 1: the share of its speed that it keeps in an impact */
    double cohesion;  /* 0 to 1: how well free grains of it stick together */
    bool falls;       /* static matter that becomes a body when it is cut from its support */

    double temperature;   /* °C, of a new cell */
    double heat_capacity; /* per cell; water is 1 */
    double conductance;   /* heat per step across a face, per degree of difference */
    double cooling;       /* the same, lost to the sky where it meets air */
    PhaseChange when_hot, when_cold;
    double expansion; /* bar in a sealed vessel whose only gas it is */

    double hardness;       /* the least energy of an impact that breaks it */
    talus_material debris; /* or TALUS_NO_MATERIAL, if nothing does */

    double hurts; /* hundredths of its health that a character in it loses each second */

    double lifetime; /* seconds; 0 is for ever */
    Outcome remains; /* what is left when the lifetime ends */

    Burning burns;
    Explosion explodes;
    SelectorId remembers; /* or NO_SELECTOR, as are the next two */

    SelectorId through, reflects; /* of a ray */
    double speed;                 /* cells/s */

    Tags tags; /* the built-in ones included */
    Reactions reactions;
    Variants variants;
    Conditions when; /* of a variant */
} Material;

typedef struct Tunable {
    const char *name, *group, *description; /* the last two may be "" */
    double initial, least, most, step;      /* without a range, ±1e9; without a step, 0 */
    double value;
    bool set; /* the value is not simply the default */
    Place place;
} Tunable;

/* The text of one file that a pack was made from. */
typedef struct PackSource {
    const char *name; /* without its folder */
    const char *path; /* NULL if it is built in, or came from memory or a save */
    const char *text; /* UTF-8, whatever the file was */
    size_t size;
} PackSource;

typedef struct Pack {
    const Material *materials; /* `empty` first, then in order of first appearance */
    int32_t material_count;
    const PackSource *sources; /* in the order applied */
    size_t source_count;
    const char *const *tags;
    int32_t tag_count;
    const Selector *selectors;
    int32_t selector_count;
    const Tunable *tunables;
    int32_t tunable_count;
    const char *const *warnings; /* conflicts between its files, and tunables out of range */
    size_t warning_count;
} Pack;

typedef struct Setting {
    const char *name; /* of a tunable */
    double value;
} Setting;

/* All that a pack is made from. */
typedef struct Recipe {
    const PackSource *sources;
    size_t source_count;
    const char *const *order; /* slugs that must have the first numbers, from `empty` on */
    size_t order_count;
    const Setting *settings; /* those that name no tunable are left out */
    size_t setting_count;
} Recipe;

/* A file to read: a built-in pack's name or a path, or text in memory. */
typedef struct PackRequest {
    const char *name;
    const void *bytes; /* if not NULL, `name` only stands for them in errors */
    size_t size;
    const Place *place;       /* where the name was written, to blame and to look beside; or NULL */
    const Reporter *reporter; /* NULL: stop at the first mistake */
} PackRequest;

/* It opens no file and no built-in, so a save needs nothing else. */
Pack *tl_pack_build(const Allocator *allocator, const Recipe *recipe, const Reporter *reporter,
                    talus_error *error);

/* Reads a file, and those that it extends, on top of `base`, which may be NULL. A file that is
 * there already is read again in its place. Materials keep their numbers, and tunables their
 * values. */
Pack *tl_pack_add(const Allocator *allocator, const Pack *base, PackRequest request,
                  talus_error *error);

/* The same pack without the source of this name or path. */
Pack *tl_pack_remove(const Allocator *allocator, const Pack *base, const char *name,
                     talus_error *error);

/* The same pack with these values too. */
Pack *tl_pack_tune(const Allocator *allocator, const Pack *base, const Setting *settings,
                   size_t count, talus_error *error);

/* The same pack with the numbers of a later one, whose further materials it has as retired. */
Pack *tl_pack_numbered_as(const Allocator *allocator, const Pack *base, const Pack *later,
                          talus_error *error);

/* Gives a pack one more owner, on any thread, and returns it. Each owner destroys it. */
Pack *tl_pack_share(Pack *pack);

/* The memory that it takes. */
size_t tl_pack_bytes(const Pack *pack);

/* Accepts NULL. */
void tl_pack_destroy(Pack *pack);

/* These match in any letter case, and give -1 if there is none. */
talus_material tl_pack_find(const Pack *pack, const char *slug);
int32_t tl_pack_find_tag(const Pack *pack, const char *name);
int32_t tl_pack_find_tunable(const Pack *pack, const char *name);

static inline bool tl_has_tag(const Material *material, int32_t tag) {
    return material->tags.bits[tag / 64] >> tag % 64 & 1;
}

/* Whether a selector matches a material with an origin, which is TALUS_EMPTY for none. The material
 * TALUS_NO_MATERIAL is a solid edge of the world. */
bool tl_selects(const Pack *pack, SelectorId selector, talus_material material,
                talus_material origin);

/* The one material that a selector names, or TALUS_NO_MATERIAL if it is more than that. */
talus_material tl_selector_material(const Pack *pack, SelectorId selector);

#endif

/* A world's materials, looks, packs and tunables. talus.h includes this, and states the
 * conventions. */
#ifndef TALUS_MATERIALS_H
#define TALUS_MATERIALS_H

#include <talus/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Materials ------------------------------------------------------------------------------- */

/* A material of one world, valid for as long as that world is. They count up from TALUS_EMPTY. */
typedef int32_t talus_material;
#define TALUS_EMPTY 0
#define TALUS_NO_MATERIAL (-1)

typedef enum talus_movement {
    TALUS_STATIC,
    TALUS_POWDER,
    TALUS_LIQUID,
    TALUS_GAS,
    TALUS_RAY,
} talus_movement;

/* The strings belong to the world, and last until its materials change or it is destroyed. */
typedef struct talus_material_info {
    uint32_t struct_size;
    talus_movement movement;
    const char *slug; /* its key in the pack, in lower case */
    const char *name;
    const char *description;
    uint8_t rgba[4];
    float emissive;    /* 0 to 1 */
    float density;     /* kg/m³ */
    float temperature; /* of a new cell */
    uint32_t hidden;   /* not 0 if a palette should leave it out */
    const char *group; /* for a palette; may be empty */
    float hardness;    /* of static matter; 0 if nothing breaks it */
    float viscosity;   /* of a liquid, 0 to 1 */
} talus_material_info;

/* Finds a material by slug, in any letter case, or returns TALUS_NO_MATERIAL. */
TALUS_API talus_material talus_material_find(const talus_world *world, const char *slug);

TALUS_API talus_status talus_material_describe(const talus_world *world, talus_material material,
                                               talus_material_info *info, talus_error *error);

/* ---- Looks ----------------------------------------------------------------------------------- */

typedef enum talus_surface {
    TALUS_SURFACE_CRISP,  /* cubes */
    TALUS_SURFACE_SMOOTH, /* one skin over its cells */
    TALUS_SURFACE_VOLUME, /* a haze with no skin */
} talus_surface;

typedef enum talus_texture {
    TALUS_TEXTURE_PLAIN,
    TALUS_TEXTURE_GRAINY,
    TALUS_TEXTURE_CRAGGY,
    TALUS_TEXTURE_LAYERED,
    TALUS_TEXTURE_FIBROUS,
    TALUS_TEXTURE_LEAFY,
    TALUS_TEXTURE_MASONRY,
    TALUS_TEXTURE_BRUSHED,
    TALUS_TEXTURE_FACETED,
    TALUS_TEXTURE_CRUSTED,
} talus_texture;

/* How cells are to be drawn, from the pack's keys of the same names. Each material is also the
 * look of that number; its variants and origins have further ones. */
typedef struct talus_look_info {
    uint32_t struct_size;
    talus_material material;
    talus_movement movement;
    talus_surface surface;
    talus_texture texture;
    uint8_t rgba[4];
    uint8_t cap[4];                               /* the colour of its top; alpha 0 is none */
    float emissive, grain, gloss, metallic, haze; /* 0 to 1 */
    float refraction;                             /* its index */
    float density;                                /* kg/m³ */
    float lifetime;                               /* seconds; 0 is for ever */
} talus_look_info;

/* Looks count up from 0 to talus_world_info.look_count, and last until `pack_revision` grows. */
TALUS_API talus_status talus_look_describe(const talus_world *world, int32_t look,
                                           talus_look_info *info, talus_error *error);

/* ---- Packs and tunables ---------------------------------------------------------------------- */

/* Puts a built-in pack or a file on top of the world's packs, or reads one again that is among
 * them. Materials keep their numbers, and cells their materials and temperatures. It fails, and
 * changes nothing, if the pack has a mistake or would take away a material that the world still
 * uses. */
TALUS_API talus_status talus_world_add_pack(talus_world *world, const char *pack,
                                            talus_error *error);

/* Takes one off, by its name or path, on the same terms. */
TALUS_API talus_status talus_world_remove_pack(talus_world *world, const char *pack,
                                               talus_error *error);

/* The next three give strings that last until the world's packs or tunables change. */

/* One of the world's packs, base first: its path if it was read from a file, and else its name.
 * NULL past the last. */
TALUS_API const char *talus_world_pack(const talus_world *world, int32_t index);

/* A conflict between its packs, or a tunable that is out of range. NULL past the last. */
TALUS_API const char *talus_world_warning(const talus_world *world, int32_t index);

typedef struct talus_tunable_info {
    uint32_t struct_size;
    const char *name, *group, *description;
    double value, initial;
    double least, most, step; /* for a slider; any value within ±1e9 may be set */
} talus_tunable_info;

/* Tunables count up from 0. Fails past the last. */
TALUS_API talus_status talus_tunable_describe(const talus_world *world, int32_t tunable,
                                              talus_tunable_info *info, talus_error *error);

/* By name, in any letter case; -1 if there is none. */
TALUS_API int32_t talus_tunable_find(const talus_world *world, const char *name);

#ifdef __cplusplus
}
#endif

#endif

/* Reading a world. talus.h includes this, and states the conventions. */
#ifndef TALUS_READING_H
#define TALUS_READING_H

#include <talus/materials.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct talus_region {
    int32_t origin[3]; /* the lowest corner */
    int32_t size[3];
} talus_region;

typedef struct talus_world_info {
    uint32_t struct_size;
    int32_t size[3];
    uint64_t seed;
    uint64_t step;          /* steps since the world began */
    uint64_t revision;      /* grows whenever cells may have changed: see talus_world_changes */
    uint64_t cell_bytes;    /* memory that holds cells */
    const char *backend;    /* "scalar", "simd-avx2", "gpu"... */
    int32_t threads;        /* 0 on the host's task system */
    int32_t material_count; /* TALUS_EMPTY included */
    float awake;            /* the share of cells stepped in the last frame, 0 to 1 */
    int32_t look_count;     /* at most TALUS_TEXEL_LOOKS */
    uint64_t pack_revision; /* grows whenever materials or looks may have changed */
    uint32_t painted;       /* 0 only if no cell has paint; it may outlast the paint a little */
    uint32_t is_streamed;   /* not 0 if it has no edges; `size` is then what started active */
    talus_region bounds;    /* all the cells that can be read */
} talus_world_info;

/* Cheap enough for every frame. */
TALUS_API void talus_world_describe(const talus_world *world, talus_world_info *info);

/* The name of a part of a step, such as "motion", or NULL past the last. `seconds` receives the
 * wall time that it has taken in all, which is 0 without TALUS_OPTION_TIMING. */
TALUS_API const char *talus_world_timing(const talus_world *world, int32_t index, double *seconds);

/* The value of a mode, or -1 if there is no such mode. */
TALUS_API int32_t talus_world_mode(const talus_world *world, talus_mode mode);

typedef struct talus_cell {
    uint32_t struct_size;
    talus_material material;
    float temperature;
    float velocity[3]; /* where it is empty, the wind's */
    float pressure;
    talus_material origin; /* as in talus_command */
    uint8_t paint[4];      /* as TALUS_FIELD_PAINT */
    float life;            /* as TALUS_PROPERTY_LIFE; 0 if it has neither */
} talus_cell;

/* Fails for a place outside the world. */
TALUS_API talus_status talus_world_cell(const talus_world *world, int32_t x, int32_t y, int32_t z,
                                        talus_cell *cell, talus_error *error);

typedef enum talus_rule_kind {
    TALUS_RULE_REACTION,
    TALUS_RULE_VARIANT,
    TALUS_RULE_BUILT_IN, /* lifetime, explosion, breaking, a phase change or burning */
} talus_rule_kind;

/* One thing that a cell may do. The texts are UTF-8 English, cut short if need be. */
typedef struct talus_explanation {
    uint32_t struct_size;
    talus_rule_kind kind;
    uint32_t can_fire;   /* not 0 if only chance stands in its way; of a variant, if it applies */
    char name[80];       /* its name in the pack, or else its key or number */
    char sentence[1024]; /* what it does */
    char reason[320];    /* "Needs 2 touching Fire; there is 1." If it can fire, any detail */
} talus_explanation;

/* Says whether a cell's rule can fire as the world now is, and if not, why. Rules count up from 0:
 * the reactions in the pack's order, then the variants, then the built-in changes. Fails past the
 * last, and for a place outside the world. */
TALUS_API talus_status talus_world_explain(const talus_world *world, int32_t x, int32_t y,
                                           int32_t z, int32_t rule, talus_explanation *explanation,
                                           talus_error *error);

#define TALUS_TEXEL_LOOKS 2048
#define TALUS_TEXEL_SHADES 32
#define TALUS_TEXEL_LIVES 16
#define TALUS_TEXEL_IN_BODY (-128)

/* All that a renderer needs of a cell, ready to upload as four 16-bit integers. */
typedef struct talus_texel {
    /* look + shade * TALUS_TEXEL_LOOKS. The shade is random, from 1 up, and moves with the cell. */
    uint16_t look_and_shade;
    /* kelvin * TALUS_TEXEL_LIVES + life. Life falls from 15 to 0 as a lifetime or fuel runs out. A
     * cell that only grows older does not count as changed, so read again those with a lifetime. */
    uint16_t heat_and_life;
    int8_t velocity[3]; /* 128 is a cell a step; anything faster reads as 127 */
    /* n stands for (2^(|n| / 9) - 1) / 16 bar, with the sign of n. Static matter has none, and a
     * body's has TALUS_TEXEL_IN_BODY. */
    int8_t pressure;
} talus_texel;

typedef enum talus_field {
    TALUS_FIELD_RGBA,        /* 4 bytes: sRGB and straight alpha, which is 0 only where empty */
    TALUS_FIELD_MATERIAL,    /* a uint16_t */
    TALUS_FIELD_TEMPERATURE, /* a float */
    TALUS_FIELD_PRESSURE,    /* a float */
    TALUS_FIELD_TEXEL,       /* a talus_texel, all zeros where empty */
    TALUS_FIELD_TEXEL_AIR,   /* the same, with the air's temperature, wind and pressure too */
    TALUS_FIELD_PAINT,       /* 4 bytes: sRGB and straight alpha, all zeros where there is none */
} talus_field;

/* Copies one field of a region, which must lie inside the world (NULL: the box of its `size`). x
 * varies fastest, then y, then z. `out` receives the region's origin, and rows follow at
 * `row_bytes` (0: packed). For a picture with its top row first, pass the last row and a negative
 * stride. */
TALUS_API talus_status talus_world_read(const talus_world *world, const talus_region *region,
                                        talus_field field, void *out, ptrdiff_t row_bytes,
                                        talus_error *error);

/* Lists regions that cover every cell whose fields changed after the revision `since` (0: the
 * whole world). Returns how many there are, which may be more than `capacity`. In a world
 * without edges they may be anywhere and of any size, so clip them to what you show. */
TALUS_API size_t talus_world_changes(const talus_world *world, uint64_t since,
                                     talus_region *regions, size_t capacity);

/* Lists the regions that the last frame stepped, and returns how many there are, likewise. Each is
 * a run of bricks, which are 64 cells along x. */
TALUS_API size_t talus_world_awake(const talus_world *world, talus_region *regions,
                                   size_t capacity);

#define TALUS_MAX_SIGNS 256
#define TALUS_SIGN_BYTES 128 /* with the NUL */

/* A label on a place. Signs are saved, undone and rewound, but are no part of the hash. */
typedef struct talus_sign {
    uint32_t struct_size;
    int32_t at[3];
    char text[TALUS_SIGN_BYTES];
} talus_sign;

/* Signs count up from 0, the oldest first. Fails past the last. */
TALUS_API talus_status talus_world_sign(const talus_world *world, int32_t index, talus_sign *sign,
                                        talus_error *error);

/* Counts cells by material, for the first `capacity` materials. */
TALUS_API void talus_world_count(const talus_world *world, uint64_t *counts, size_t capacity);

/* All the heat in the world, latent heat included, in the engine's own integer unit. */
TALUS_API int64_t talus_world_energy(const talus_world *world);

/* A hash of the cells, their paint, the wind, the size, the step, the seed, the modes, the
 * tunables, the bodies, the grains, the characters and the foci. Of the cells, only what changed
 * since the last call is read again. */
TALUS_API uint64_t talus_world_hash(talus_world *world);

#ifdef __cplusplus
}
#endif

#endif

/* Gas is blurred twice by one cell, and wiped from other matter each time, so none of it shows
 * through a wall. */
#include "render/deep/blur.h"
#include "render/deep/tile.h"

#include <string.h>

enum {
    SIDE = TILE_SIDE_3D + 4,
    CELLS = SIDE * SIDE * SIDE,
    ONE = 1023,
    BLUR_BITS = 6, /* by which a blur's sums grow */
};

/* The colour is a mean, so its lanes are weighted. */
enum { RED, GREEN, BLUE, WEIGHT, DENSITY, GLOW, LANES = 8 };

static const float GAS_EMISSIVITY = 0.07f; /* what its heat adds, against a black surface's */
static const float DARK_WEIGHT = 0.12f;    /* of its colour, beside that of gas that glows */
static const float FADING_LIFE = 0.5f;     /* it thins out over this last share of its life */
static const float SPRAY_DENSITY = 0.5f;
static const float SPRAY_PALLOR = 0.75f;

static float shown_life(const Shot *shot, talus_texel texel) {
    return shot_has(shot, EFFECT_AGEING) ? texel_life(texel) : 1;
}

vec3s vapour_light(const Shot *shot, talus_texel texel) {
    int look = texel_look(texel);
    float life = shown_life(shot, texel);
    vec3s light = glms_vec3_scale(glms_vec3(shot->looks.rows[LOOK_COLOR][look]),
                                  shot->looks.rows[LOOK_FINISH][look].x * life);
    return glms_vec3_muladds(texel_heat_glow(shot, texel), GAS_EMISSIVITY, light);
}

static void weigh_cell(const Shot *shot, talus_texel texel, uint16_t lanes[LANES]) {
    vec4s color = shot->looks.rows[LOOK_COLOR][texel_look(texel)];
    if (is_spray(shot, texel)) {
        color = glms_vec4_lerp(color, (vec4s){{1, 1, 1, SPRAY_DENSITY}}, SPRAY_PALLOR);
    }
    float life = shown_life(shot, texel);
    vec3s light = vapour_light(shot, texel);
    float brightest = glms_vec3_max(light);
    float glow = brightest < 1 ? brightest : 1;
    float density = color.w * glm_min(life / FADING_LIFE, 1) * (1 - glow);
    for (int channel = RED; channel <= BLUE; channel++) {
        float own = color.raw[channel] * density * DARK_WEIGHT;
        lanes[channel] = (uint16_t)(ONE * (own + light.raw[channel] / glm_max(brightest, 1)));
    }
    lanes[WEIGHT] = (uint16_t)(ONE * (density * DARK_WEIGHT + glow));
    lanes[DENSITY] = (uint16_t)(ONE * density);
    lanes[GLOW] = (uint16_t)(ONE * glow);
}

static void gather(const Shot *shot, const int32_t origin[3], uint16_t cube[][LANES], bool *open) {
    memset(cube, 0, CELLS * sizeof *cube);
    int index = 0;
    for (int32_t z = origin[2] - 2; z < origin[2] - 2 + SIDE; z++) {
        for (int32_t y = origin[1] - 2; y < origin[1] - 2 + SIDE; y++) {
            for (int32_t x = origin[0] - 2; x < origin[0] - 2 + SIDE; x++, index++) {
                const talus_texel *texel = mirror_cell(&shot->mirror, x, y, z);
                int kind = texel ? shot->looks.kinds[texel_look(*texel)] : KIND_CRISP;
                bool is_misty = texel && (kind == KIND_VOLUME || is_spray(shot, *texel));
                open[index] = kind == KIND_AIR || is_misty;
                if (is_misty) {
                    weigh_cell(shot, *texel, cube[index]);
                }
            }
        }
    }
}

/* Scales a blur's sums back, and wipes them from closed cells. `margin` is how much the cube has
 * shrunk on each side. */
static void confine(uint16_t sums[][LANES], const bool *open, int margin) {
    for (int z = margin; z < SIDE - margin; z++) {
        for (int y = margin; y < SIDE - margin; y++) {
            for (int x = margin; x < SIDE - margin; x++, sums++) {
                uint16_t mask = open[(z * SIDE + y) * SIDE + x] ? UINT16_MAX : 0;
                for (int lane = 0; lane < LANES; lane++) {
                    (*sums)[lane] = (uint16_t)((*sums)[lane] >> BLUR_BITS & mask);
                }
            }
        }
    }
}

static void set_color(uint8_t *vapour, const uint32_t lanes[WEIGHT + 1]) {
    float scale = (float)UINT8_MAX / (float)tl_max((int32_t)lanes[WEIGHT], 1);
    for (int channel = RED; channel <= BLUE; channel++) {
        vapour[channel] = (uint8_t)tl_min((int32_t)((float)lanes[channel] * scale), UINT8_MAX);
    }
}

/* Where there is little or no gas, the colour is the tile's mean, so that filtering a wisp's edge
 * does not darken it. */
static void store(Tile *tile, uint16_t sums[][LANES]) {
    enum { TRUSTED_WEIGHT = 6 };
    uint32_t totals[WEIGHT + 1] = {0};
    for (int index = 0; index < TILE_CELLS; index++) {
        for (int lane = RED; lane <= WEIGHT; lane++) {
            totals[lane] += sums[index][lane];
        }
    }
    uint8_t mean[3];
    set_color(mean, totals);
    for (int index = 0; index < TILE_CELLS; index++) {
        const uint16_t *sum = sums[index];
        memcpy(tile->vapour[index], mean, sizeof mean);
        if (sum[WEIGHT] >= TRUSTED_WEIGHT) {
            set_color(tile->vapour[index],
                      (uint32_t[]){sum[RED], sum[GREEN], sum[BLUE], sum[WEIGHT]});
        }
        tile->vapour[index][3] = (uint8_t)(sum[GLOW] / 4);
        /* Any gas at all must show here, since rays look nowhere else. */
        tile->shape[index][SHAPE_GAS] = (uint8_t)tl_max(sum[DENSITY] / 4, sum[GLOW] / 4 > 0);
    }
}

void tile_make_vapour(Tile *tile, const Shot *shot, const int32_t origin[3]) {
    uint16_t cube[CELLS][LANES];
    uint16_t sums[CELLS][LANES];
    bool open[CELLS] = {0};
    gather(shot, origin, cube, open);
    blur_cube((uint16_t *)cube, (uint16_t *)sums, SIDE, LANES, 1);
    confine(sums, open, 1);
    blur_cube((uint16_t *)sums, (uint16_t *)cube, SIDE - 2, LANES, 1);
    confine(cube, open, 2);
    store(tile, cube);
}

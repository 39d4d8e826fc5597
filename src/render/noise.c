#include "render/noise.h"

#include "base/error.h"
#include "base/mix.h"
#include <stdlib.h>

enum {
    SIDE = 64,   /* texels */
    PERIOD = 8,  /* billows or plates along a side */
    OCTAVES = 2, /* of billows */
    SPACING = SIDE / PERIOD,
};

typedef uint8_t Cube[SIDE][SIDE][SIDE][4];
typedef float Field[SIDE][SIDE][SIDE];

static uint32_t dice_at(int x, int y, int z, int period) {
    int wrap = period - 1;
    return tl_mix(
        tl_mix((uint32_t)period, (uint32_t)((x & wrap) | (y & wrap) << 8 | (z & wrap) << 16)), 1);
}

/* Each from 0 to 1. */
static vec3s three_dice(uint32_t dice) {
    return glms_vec3_divs(
        (vec3s){{(float)(dice & 255), (float)(dice >> 8 & 255), (float)(dice >> 16 & 255)}}, 255);
}

static uint8_t to_byte(float share) {
    return (uint8_t)(glm_clamp_zo(share) * UINT8_MAX + 0.5f);
}

/* Gradient noise: each point of a lattice adds a slope that fades out at its neighbours. */
static void add_slope(Field field, const int point[3], int spacing, vec3s slope) {
    float fades[2 * SPACING];
    for (int offset = -spacing; offset < spacing; offset++) {
        fades[offset + spacing] = glm_smooth(1 - (float)abs(offset) / (float)spacing);
    }
    const float *fade = fades + spacing;
    for (int z = 1 - spacing; z < spacing; z++) {
        for (int y = 1 - spacing; y < spacing; y++) {
            float *row = field[(point[2] + z) & (SIDE - 1)][(point[1] + y) & (SIDE - 1)];
            for (int x = 1 - spacing; x < spacing; x++) {
                float height = slope.x * (float)x + slope.y * (float)y + slope.z * (float)z;
                row[(point[0] + x) & (SIDE - 1)] += height * fade[x] * fade[y] * fade[z];
            }
        }
    }
}

static void make_billows(Cube cube, Field field) {
    for (int period = PERIOD; period < PERIOD << OCTAVES; period *= 2) {
        int spacing = SIDE / period;
        for (int index = 0; index < period * period * period; index++) {
            int point[3] = {index % period, index / period % period, index / period / period};
            vec3s slope =
                glms_vec3_subs(three_dice(dice_at(point[0], point[1], point[2], period)), 0.5f);
            /* Octaves are shifted apart, or all would be 0 at the same points. */
            for (int axis = 0; axis < 3; axis++) {
                point[axis] = point[axis] * spacing + spacing / 2;
            }
            add_slope(field, point, spacing, glms_vec3_scale(slope, 1.3f / SPACING));
        }
    }
    const int wrap = SIDE - 1;
    for (int z = 0; z < SIDE; z++) {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const float rises[3] = {field[z][y][(x + 1) & wrap] - field[z][y][(x - 1) & wrap],
                                        field[z][(y + 1) & wrap][x] - field[z][(y - 1) & wrap][x],
                                        field[(z + 1) & wrap][y][x] - field[(z - 1) & wrap][y][x]};
                for (int axis = 0; axis < 3; axis++) {
                    cube[z][y][x][axis] = to_byte(0.5f + rises[axis] * SPACING / 4);
                }
                cube[z][y][x][3] = to_byte(0.5f + field[z][y][x]);
            }
        }
    }
}

enum { AROUND = 27 };

/* The centres of the plates round one cube of the lattice, from its corner. */
typedef struct Centres {
    vec3s places[AROUND];
    uint32_t dice[AROUND];
} Centres;

static void mark_plate(const Centres *centres, vec3s place, uint8_t texel[4]) {
    float nearest = AROUND;
    float next = AROUND;
    int owner = 0;
    for (int index = 0; index < AROUND; index++) {
        vec3s centre = centres->places[index];
        float x = centre.x - place.x;
        float y = centre.y - place.y;
        float z = centre.z - place.z;
        float square = x * x + y * y + z * z;
        float loser = square < nearest ? nearest : square;
        owner = square < nearest ? index : owner;
        nearest = square < nearest ? square : nearest;
        next = loser < next ? loser : next;
    }
    uint32_t dice = tl_mix(centres->dice[owner], 2);
    texel[0] = to_byte(sqrtf(next) - sqrtf(nearest));
    texel[1] = to_byte(sqrtf(nearest));
    texel[2] = (uint8_t)dice;
    texel[3] = (uint8_t)(dice >> 8);
}

static void make_plates(Cube cube) {
    for (int block = 0; block < PERIOD * PERIOD * PERIOD; block++) {
        const int at[3] = {block % PERIOD, block / PERIOD % PERIOD, block / PERIOD / PERIOD};
        Centres centres;
        for (int index = 0; index < AROUND; index++) {
            const int way[3] = {index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1};
            centres.dice[index] = dice_at(at[0] + way[0], at[1] + way[1], at[2] + way[2], PERIOD);
            centres.places[index] =
                glms_vec3_add(three_dice(centres.dice[index]),
                              (vec3s){{(float)way[0], (float)way[1], (float)way[2]}});
        }
        for (int index = 0; index < SPACING * SPACING * SPACING; index++) {
            const int in[3] = {index % SPACING, index / SPACING % SPACING,
                               index / SPACING / SPACING};
            vec3s place = {
                {(float)in[0] / SPACING, (float)in[1] / SPACING, (float)in[2] / SPACING}};
            mark_plate(
                &centres, place,
                cube[at[2] * SPACING + in[2]][at[1] * SPACING + in[1]][at[0] * SPACING + in[0]]);
        }
    }
}

static void upload_cube(Gl *gl, Texture *texture, Cube cube) {
    gl_fit_texture(gl, texture, GL_RGBA8, (int32_t[]){SIDE, SIDE, SIDE});
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_R, GL_REPEAT);
    gl_upload(gl, texture, NULL, cube);
}

void noise_upload(Noise *noise, Gl *gl) {
    struct {
        Cube cube;
        Field field;
    } *scratch = calloc(1, sizeof *scratch);
    if (!scratch) {
        tl_fail_memory(&gl->error);
        return;
    }
    make_billows(scratch->cube, scratch->field);
    upload_cube(gl, &noise->billows, scratch->cube);
    make_plates(scratch->cube);
    upload_cube(gl, &noise->plates, scratch->cube);
    free(scratch);
}

void noise_destroy(Noise *noise) {
    gl_drop_texture(&noise->billows);
    gl_drop_texture(&noise->plates);
}

#include "render/deep/lamps.h"

#include "base/error.h"
#include "render/deep/tile.h"
#include <stdlib.h>

/* A face lights its surroundings by 1 / 4π of its light, on average. More looks right, since the
 * light of glowing things is itself compressed. */
static const float FACE_SHARE = 0.2f;
static const float FLAME_FACES = 1.6f;   /* that a cell of glowing gas counts as */
static const float DIMMEST = 0.02f;      /* light that counts at all */
static const double SMALLEST_SPREAD = 3; /* cells²; a tighter lamp is not divided */

/* A stretch of the list of lit tiles. */
typedef struct Cluster {
    uint32_t *tiles;
    size_t count;
    Glow glow;
} Cluster;

void lamps_create(Lamps *lamps, Gl *gl, const int32_t tiles[3]) {
    size_t count = (size_t)index_in(tiles, 0, 0, tiles[2]);
    *lamps = (Lamps){.tiles = {tiles[0], tiles[1], tiles[2]},
                     .glows = calloc(count, sizeof *lamps->glows),
                     .lit = calloc(count, sizeof *lamps->lit)};
    if (!lamps->glows || !lamps->lit) {
        tl_fail_memory(&gl->error);
    }
}

void lamps_destroy(Lamps *lamps) {
    free(lamps->glows);
    free(lamps->lit);
    *lamps = (Lamps){0};
}

static void add_glow(Glow *sum, const Glow *part) {
    sum->light = glms_vec3_add(sum->light, part->light);
    sum->weight += part->weight;
    for (int axis = 0; axis < 3; axis++) {
        sum->places[axis] += part->places[axis];
        sum->squares[axis] += part->squares[axis];
    }
}

static int count_open_faces(const Shot *shot, const int32_t at[3]) {
    int count = 0;
    for (int face = 0; face < 6; face++) {
        int32_t beside[3] = {at[0], at[1], at[2]};
        beside[face / 2] += face % 2 ? 1 : -1;
        const talus_texel *texel = mirror_cell(&shot->mirror, beside[0], beside[1], beside[2]);
        int kind = texel ? shot->looks.kinds[texel_look(*texel)] : KIND_CRISP;
        count += kind != KIND_SMOOTH && kind != KIND_CRISP;
    }
    return count;
}

static vec3s cell_light(const Shot *shot, talus_texel texel, const int32_t at[3]) {
    int look = texel_look(texel);
    if (shot->looks.kinds[look] == KIND_VOLUME) {
        return glms_vec3_scale(vapour_light(shot, texel), FLAME_FACES);
    }
    int faces = count_open_faces(shot, at);
    vec3s own = glms_vec3_scale(glms_vec3(shot->looks.rows[LOOK_COLOR][look]),
                                shot->looks.rows[LOOK_FINISH][look].x * (float)EMISSIVE_LIGHT);
    return faces ? glms_vec3_scale(glms_vec3_maxv(own, texel_heat_glow(shot, texel)), (float)faces)
                 : glms_vec3_zero();
}

static void add_cell(Glow *sum, vec3s light, const int32_t at[3]) {
    Glow glow = {.light = light, .weight = glms_vec3_max(light)};
    for (int axis = 0; axis < 3; axis++) {
        glow.places[axis] = glow.weight * (at[axis] + 0.5);
        glow.squares[axis] = glow.places[axis] * (at[axis] + 0.5);
    }
    if (glow.weight > DIMMEST) {
        add_glow(sum, &glow);
    }
}

static void sum_tile(Lamps *lamps, const Shot *shot, const int32_t origin[3]) {
    Glow sum = {0};
    int32_t at[3];
    for (at[2] = origin[2]; at[2] < origin[2] + TILE_SIDE_3D; at[2]++) {
        for (at[1] = origin[1]; at[1] < origin[1] + TILE_SIDE_3D; at[1]++) {
            const talus_texel *row = mirror_cell(&shot->mirror, 0, at[1], at[2]);
            int32_t end = tl_min(origin[0] + TILE_SIDE_3D, shot->mirror.held.size[0]);
            for (at[0] = origin[0]; row && at[0] < end; at[0]++) {
                talus_texel texel = row[at[0]];
                if (texel_kelvin(texel) > FIRST_GLOW_KELVIN ||
                    shot->looks.rows[LOOK_FINISH][texel_look(texel)].x > 0) {
                    add_cell(&sum, cell_light(shot, texel, at), at);
                }
            }
        }
    }
    lamps->glows[index_in(lamps->tiles, origin[0] / TILE_SIDE_3D, origin[1] / TILE_SIDE_3D,
                          origin[2] / TILE_SIDE_3D)] = sum;
}

typedef struct Summing {
    Lamps *lamps;
    const Shot *shot;
} Summing;

static void sum_change(void *context, int32_t index) {
    const Summing *summing = context;
    sum_tile(summing->lamps, summing->shot, summing->shot->mirror.changes[index].tile.origin);
}

/* The variance of its light's places along an axis. */
static double spread(const Glow *glow, int axis) {
    double mean = glow->places[axis] / glow->weight;
    return fmax(0, glow->squares[axis] / glow->weight - mean * mean);
}

static int widest_axis(const Glow *glow) {
    int axis = spread(glow, 1) > spread(glow, 0);
    return spread(glow, 2) > spread(glow, axis) ? 2 : axis;
}

static Cluster make_cluster(const Lamps *lamps, uint32_t *tiles, size_t count) {
    Cluster cluster = {.count = count};
    cluster.tiles = tiles;
    for (size_t index = 0; index < count; index++) {
        add_glow(&cluster.glow, &lamps->glows[tiles[index]]);
    }
    return cluster;
}

/* Cuts it across its widest axis, and returns the upper part, which may be empty. */
static Cluster divide(const Lamps *lamps, Cluster *cluster) {
    int axis = widest_axis(&cluster->glow);
    double middle = cluster->glow.places[axis] / cluster->glow.weight;
    size_t lower = 0;
    for (size_t index = 0; index < cluster->count; index++) {
        uint32_t tile = cluster->tiles[index];
        if (lamps->glows[tile].places[axis] <= middle * lamps->glows[tile].weight) {
            cluster->tiles[index] = cluster->tiles[lower];
            cluster->tiles[lower++] = tile;
        }
    }
    lower = lower ? lower : cluster->count;
    Cluster upper = make_cluster(lamps, cluster->tiles + lower, cluster->count - lower);
    *cluster = make_cluster(lamps, cluster->tiles, lower);
    return upper;
}

/* The root of the weight lets a candle far from a lake of fire have a lamp of its own. */
static double need_to_divide(const Cluster *cluster) {
    double widest = spread(&cluster->glow, widest_axis(&cluster->glow));
    return cluster->count > 1 && widest > SMALLEST_SPREAD ? widest * sqrt(cluster->glow.weight) : 0;
}

static void make_lamps(Lamps *lamps, size_t lit_count, int32_t most) {
    Cluster clusters[MOST_LAMPS];
    clusters[0] = make_cluster(lamps, lamps->lit, lit_count);
    lamps->count = lit_count > 0;
    while (lamps->count > 0 && lamps->count < most) {
        Cluster *neediest = clusters;
        for (Cluster *cluster = clusters; cluster < clusters + lamps->count; cluster++) {
            neediest = need_to_divide(cluster) > need_to_divide(neediest) ? cluster : neediest;
        }
        if (need_to_divide(neediest) == 0) {
            break;
        }
        clusters[lamps->count] = divide(lamps, neediest);
        if (clusters[lamps->count].count > 0) {
            lamps->count++;
        } else {
            neediest->count = 1;
        }
    }
    for (int32_t index = 0; index < lamps->count; index++) {
        const Glow *glow = &clusters[index].glow;
        for (int axis = 0; axis < 3; axis++) {
            lamps->places[index].raw[axis] = (float)(glow->places[axis] / glow->weight);
        }
        lamps->places[index].w =
            (float)sqrt(1 + spread(glow, 0) + spread(glow, 1) + spread(glow, 2));
        lamps->lights[index] = glms_vec4(glms_vec3_scale(glow->light, FACE_SHARE), 0);
    }
}

static void scroll(Lamps *lamps, Shift shift) {
    const double cells[3] = {shift.x, 0, shift.z};
    scroll_array(lamps->glows, sizeof *lamps->glows, lamps->tiles, shift_in(shift, TILE_SIDE_3D),
                 0);
    for (ptrdiff_t tile = 0; tile < index_in(lamps->tiles, 0, 0, lamps->tiles[2]); tile++) {
        Glow *glow = &lamps->glows[tile];
        for (int axis = 0; axis < 3; axis++) {
            glow->squares[axis] +=
                cells[axis] * (cells[axis] * glow->weight - 2 * glow->places[axis]);
            glow->places[axis] -= cells[axis] * glow->weight;
        }
    }
}

void lamps_update(Lamps *lamps, const Shot *shot, int32_t most) {
    const Mirror *mirror = &shot->mirror;
    const int32_t *tiles = lamps->tiles;
    bool renews_all = mirror->reloaded || shot->rematerialised;
    if (shift_moves(mirror->shift)) {
        scroll(lamps, mirror->shift);
    } else if (!renews_all && !shot->restyled && mirror->change_count == 0) {
        return;
    }
    if (!renews_all) {
        tl_pool_run(mirror->pool, sum_change, &(Summing){lamps, shot},
                    (int32_t)mirror->change_count);
    }
    size_t lit_count = 0;
    for (int32_t tile = 0; tile < index_in(tiles, 0, 0, tiles[2]); tile++) {
        if (renews_all) {
            sum_tile(lamps, shot,
                     (int32_t[]){tile % tiles[0] * TILE_SIDE_3D,
                                 tile / tiles[0] % tiles[1] * TILE_SIDE_3D,
                                 tile / tiles[0] / tiles[1] * TILE_SIDE_3D});
        }
        if (lamps->glows[tile].weight > 0) {
            lamps->lit[lit_count++] = (uint32_t)tile;
        }
    }
    make_lamps(lamps, lit_count, most);
}

void lamps_bind(const Lamps *lamps, Gl *gl) {
    gl_set_int(gl, "lamp_count", lamps->count);
    gl_set_vec4s(gl, "lamp_places", lamps->places, MOST_LAMPS);
    gl_set_vec4s(gl, "lamp_lights", lamps->lights, MOST_LAMPS);
}

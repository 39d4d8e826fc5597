#include "terrain/strata.h"

#include "terrain/block.h"

#include <string.h>

enum { MOST_VEINS = 8, MOST_STRANDS = 8 };

/* It lies where its noise is between `least` and `most`. */
typedef struct Vein {
    uint8_t material, within;
    uint32_t salt;
    Pitch pitch;
    int32_t least, most;
    int32_t fray, speckle;
} Vein;

typedef struct Strand {
    uint8_t material;
    uint32_t salt;
    int32_t share, length[2];
    Where where;
} Strand;

bool tl_strata_read_where(Reading *reading, const Node *map, Where *where) {
    const Node *node = tl_node_get(map, "where");
    if (node && reading->facts->dimensions == 2) {
        return tl_node_fail(node->key, reading->error, "`where` is only for 3D terrains");
    }
    return tl_where_read(reading, node, where);
}

/* ---- Veins ----------------------------------------------------------------------------------- */

static bool read_vein(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"material", "size", "share",   "shape",
                                       "within",   "fray", "speckle", NULL};
    static const char *const shapes[] = {"lumps", "seams", NULL};
    Vein *vein = item;
    *vein = (Vein){.within = MATERIAL_NONE, .fray = FIXED_ONE / 5, .speckle = FIXED_ONE};
    vein->salt = tl_reading_salt(reading);
    int32_t share = 0;
    int is_seam = 0;
    if (!tl_reading_map(reading, node, keys, 3) ||
        !tl_reading_material(reading, tl_node_get(node, "material"), &vein->material) ||
        !tl_reading_material(reading, tl_node_get(node, "within"), &vein->within) ||
        !tl_reading_pitch(reading, tl_node_get(node, "size"), &vein->pitch) ||
        !tl_reading_share(reading, tl_node_get(node, "share"), &share) ||
        !tl_reading_share(reading, tl_node_get(node, "fray"), &vein->fray) ||
        !tl_reading_share(reading, tl_node_get(node, "speckle"), &vein->speckle) ||
        !tl_node_choice(tl_node_get(node, "shape"), shapes, &is_seam, reading->error)) {
        return false;
    }
    vein->most = is_seam ? tl_gradient_exceeded((FIXED_ONE - share) / 2) : INT32_MAX;
    vein->least = is_seam ? -vein->most : tl_gradient_exceeded(share);
    return true;
}

bool tl_bedrock_read(Reading *reading, const Node *region, Bedrock *bedrock) {
    Listing listing = {NODE_LIST, 0, MOST_VEINS, sizeof(Vein), read_vein};
    return tl_reading_material(reading, tl_node_get(region, "rock"), &bedrock->material) &&
           tl_reading_each(reading, tl_node_get(region, "veins"), listing, (void *)&bedrock->veins,
                           &bedrock->vein_count);
}

static void lay_vein(Vein vein, uint32_t seed, Plumb plumb, const int16_t *grit, uint8_t *out) {
    int16_t noise[BLOCK_TALLEST];
    uint32_t salt = seed ^ vein.salt;
    tl_gradient_along(salt, vein.pitch, plumb, noise);
    for (int32_t i = 0; i < plumb.count; i++) {
        int32_t value = noise[i] + (grit ? grit[i] * vein.fray >> FIXED_BITS : 0);
        if (value < vein.least || value >= vein.most ||
            (vein.within != MATERIAL_NONE && out[i] != vein.within)) {
            continue;
        }
        if (vein.speckle == FIXED_ONE ||
            tl_rolls_under(tl_mix(tl_mix_place(salt, plumb.x, plumb.z),
                                  (uint32_t)(plumb.y + i * plumb.stride)),
                           vein.speckle)) {
            out[i] = vein.material;
        }
    }
}

void tl_bedrock_fill(const Bedrock *bedrock, uint32_t seed, Plumb plumb, const int16_t *grit,
                     uint8_t *out) {
    memset(out, bedrock->material, (size_t)plumb.count);
    for (int i = 0; i < bedrock->vein_count; i++) {
        const Vein *vein = &bedrock->veins[i];
        if (vein->within == MATERIAL_NONE || memchr(out, vein->within, (size_t)plumb.count)) {
            lay_vein(*vein, seed, plumb, grit, out);
        }
    }
}

/* ---- Fringes --------------------------------------------------------------------------------- */

static bool read_strand(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"material", "share", "length", "where", NULL};
    Strand *strand = item;
    *strand = (Strand){.salt = tl_reading_salt(reading), .share = FIXED_ONE, .length = {1, 1}};
    return tl_reading_map(reading, node, keys, 1) &&
           tl_reading_material(reading, tl_node_get(node, "material"), &strand->material) &&
           tl_reading_share(reading, tl_node_get(node, "share"), &strand->share) &&
           tl_reading_span(reading, tl_node_get(node, "length"), (Range){1, FRINGE_LONGEST}, 1,
                           strand->length) &&
           tl_strata_read_where(reading, node, &strand->where);
}

bool tl_fringe_read(Reading *reading, const Node *node, Fringe *fringe) {
    Listing listing = {NODE_LIST, 0, MOST_STRANDS, sizeof(Strand), read_strand};
    return tl_reading_each(reading, node, listing, (void *)&fringe->strands, &fringe->count);
}

int32_t tl_fringe_at(const Fringe *fringe, uint32_t seed, int32_t u, int32_t v,
                     const int32_t *values, uint8_t *material) {
    for (int i = 0; i < fringe->count; i++) {
        const Strand *strand = &fringe->strands[i];
        uint32_t hash = tl_mix_place(seed ^ strand->salt, u, v);
        if (tl_rolls_under(hash, strand->share) && tl_where_holds(&strand->where, values)) {
            *material = strand->material;
            return strand->length[0] +
                   (int32_t)(hash & 0xffff) % (strand->length[1] - strand->length[0] + 1);
        }
    }
    return 0;
}

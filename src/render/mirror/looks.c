#include "render/mirror/looks.h"

#include "base/describe.h"
#include <string.h>

_Static_assert(MOVES_LIQUID == TALUS_LIQUID && MOVES_RAY == TALUS_RAY &&
                   TEXTURE_FIBROUS == TALUS_TEXTURE_FIBROUS &&
                   TEXTURE_CRUSTED == TALUS_TEXTURE_CRUSTED,
               "codes.h must number these as the library does");

static int kind_of(const talus_look_info *info, bool smooths) {
    bool is_clear = info->rgba[3] < UINT8_MAX;
    if (info->material == TALUS_EMPTY || info->surface == TALUS_SURFACE_VOLUME) {
        return info->material == TALUS_EMPTY ? KIND_AIR : KIND_VOLUME;
    }
    if (info->surface == TALUS_SURFACE_SMOOTH && smooths) {
        return is_clear ? KIND_SMOOTH_CLEAR : KIND_SMOOTH;
    }
    return is_clear ? KIND_CRISP_CLEAR : KIND_CRISP;
}

/* 0 at 2 kg/m³, and a quarter more for each power of ten. */
static float heaviness(float density) {
    return glm_clamp_zo(log10f(density / 2) / 4);
}

static bool set_look(Looks *looks, int32_t look, const talus_look_info *info, float kelvin) {
    looks->kinds[look] = (uint8_t)kind_of(info, looks->smooths);
    looks->materials[look] = (uint16_t)info->material;
    const vec4s column[LOOK_BLACKBODY] = {
        [LOOK_COLOR] = linear_color(info->rgba),
        [LOOK_FINISH] = {{info->emissive, info->grain, info->gloss, info->metallic}},
        [LOOK_CLASSES] = {{looks->kinds[look], (float)info->texture, (float)info->movement,
                           heaviness(info->density)}},
        [LOOK_DEPTHS] = {{info->haze, info->refraction, info->lifetime, kelvin}},
        [LOOK_CAP] = linear_color(info->cap),
    };
    bool changed = false;
    for (int row = 0; row < LOOK_BLACKBODY; row++) {
        changed |= !glms_vec4_eqv(looks->rows[row][look], column[row]);
        looks->rows[row][look] = column[row];
    }
    return changed;
}

bool looks_update(Looks *looks, Gl *gl, const talus_world *world, const Ramps *ramps,
                  bool smooths) {
    talus_world_info about = describe_world(world);
    bool changed = gl_fit_texture(gl, &looks->texture, GL_RGBA32F,
                                  (int32_t[]){TALUS_TEXEL_LOOKS, LOOK_ROWS, 0});
    if (!changed && about.pack_revision == looks->revision && smooths == looks->smooths) {
        return false;
    }
    looks->count = about.look_count;
    looks->revision = about.pack_revision;
    looks->smooths = smooths;
    for (int32_t look = 0; look < looks->count; look++) {
        talus_look_info info = {.struct_size = sizeof info};
        talus_look_describe(world, look, &info, NULL);
        changed |= set_look(looks, look, &info,
                            describe_material(world, info.material).temperature + FREEZING_KELVIN);
    }
    if (changed) {
        memcpy(looks->rows[LOOK_BLACKBODY], ramps->rows[RAMP_BLACKBODY], sizeof *ramps->rows);
        gl_upload(gl, &looks->texture, NULL, looks->rows);
    }
    return changed;
}

void looks_destroy(Looks *looks) {
    gl_drop_texture(&looks->texture);
    memset(looks, 0, sizeof *looks);
}

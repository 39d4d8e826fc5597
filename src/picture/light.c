#include "picture/light.h"

#include <math.h>
#include <stdlib.h>

/* The light on a face that looks along x, y or z. */
static const float SUN_ON_FACE[3] = {0.00f, 0.46f, 0.30f};
static const float SKY_ON_FACE[3] = {0.60f, 0.62f, 0.56f};
static const float SUN_TINT[3] = {1.06f, 1.00f, 0.88f};
static const float SKY_TINT[3] = {0.96f, 1.00f, 1.08f};
static const float CORNER_DIMMING = 0.55f;

/* The sunlight that leaves a voxel downwards, out of 255. */
static int sun_leaving(const Light *light, const uint8_t passed[], int32_t x, int32_t y,
                       int32_t z) {
    if (!volume_holds(light->volume, x, y, z)) {
        return UINT8_MAX;
    }
    size_t index = volume_index(light->volume, x, y, z);
    return light->sun[index] * passed[light->volume->voxels[index].alpha] / UINT8_MAX;
}

/* Light falls a layer at a time. Each voxel takes it from four above, towards low x and high z,
 * which slants the shadows and blurs them with distance. */
bool light_create(Light *light, const Volume *volume) {
    *light = (Light){volume, malloc(volume_count(volume))};
    if (!light->sun) {
        return false;
    }
    uint8_t passed[UINT8_MAX + 1];
    for (int alpha = 0; alpha <= UINT8_MAX; alpha++) {
        float stopped = voxel_opacity((Voxel){.alpha = (uint8_t)alpha});
        passed[alpha] = (uint8_t)lroundf(UINT8_MAX * (stopped < 1 ? 1 - stopped / 4 : 0));
    }
    for (int32_t y = volume->size[1] - 1; y >= 0; y--) {
        for (int32_t z = 0; z < volume->size[2]; z++) {
            uint8_t *row = &light->sun[volume_index(volume, 0, y, z)];
            int from_left = 2 * UINT8_MAX;
            for (int32_t x = 0; x < volume->size[0]; x++) {
                int from_above = sun_leaving(light, passed, x, y + 1, z) +
                                 sun_leaving(light, passed, x, y + 1, z + 1);
                row[x] = (uint8_t)((from_left + from_above + 2) / 4);
                from_left = from_above;
            }
        }
    }
    return true;
}

void light_destroy(Light *light) {
    free(light->sun);
    light->sun = NULL;
}

/* Both kinds of light are blended between the four voxels in front of the face that are nearest
 * to the point. */
void light_surface(const Light *light, const Surface *surface, float factors[3]) {
    const Volume *volume = light->volume;
    int across[2] = {(surface->axis + 1) % 3, (surface->axis + 2) % 3};
    float sun = 0;
    float open = 0;
    for (int corner = 0; corner < 4; corner++) {
        int32_t at[3] = {surface->voxel[0], surface->voxel[1], surface->voxel[2]};
        at[surface->axis]++;
        float weight = 1;
        for (int i = 0; i < 2; i++) {
            float offset = surface->point[across[i]] - ((float)at[across[i]] + 0.5f);
            bool beside = (corner >> i & 1) != 0;
            weight *= beside ? fabsf(offset) : 1 - fabsf(offset);
            at[across[i]] += beside ? (offset < 0 ? -1 : 1) : 0;
        }
        if (!volume_holds(volume, at[0], at[1], at[2])) {
            sun += weight;
            open += weight;
            continue;
        }
        size_t index = volume_index(volume, at[0], at[1], at[2]);
        if (volume->voxels[index].alpha < UINT8_MAX) {
            sun += weight * (float)light->sun[index] / UINT8_MAX;
            open += weight;
        }
    }
    float sky = 1 - CORNER_DIMMING * (1 - open);
    sun = open > 0 ? sun / open : 0;
    for (int channel = 0; channel < 3; channel++) {
        factors[channel] = sun * SUN_ON_FACE[surface->axis] * SUN_TINT[channel] +
                           sky * SKY_ON_FACE[surface->axis] * SKY_TINT[channel];
    }
}

/* How much light reaches the faces of a volume's voxels: sun with soft shadows, and sky light
 * that is dimmed in corners. */
#ifndef TALUS_PICTURE_LIGHT_H
#define TALUS_PICTURE_LIGHT_H

#include "picture/volume.h"

typedef struct Light {
    const Volume *volume;
    uint8_t *sun; /* the share of sunlight that enters each voxel */
} Light;

/* A point on the high face of `voxel` along `axis`. The voxel may lie just outside the volume. */
typedef struct Surface {
    int32_t voxel[3];
    int axis;
    float point[3];
} Surface;

/* False for want of memory. */
bool light_create(Light *light, const Volume *volume);

void light_destroy(Light *light);

/* Gives the factors by which the surface's red, green and blue are multiplied. */
void light_surface(const Light *light, const Surface *surface, float factors[3]);

/* The share of light that one voxel stops. A cell's alpha suits a flat picture, where it is the
 * only layer; in depth, clear matter must be far thinner if anything is to show through it. */
static inline float voxel_opacity(Voxel voxel) {
    const float thickest_clear = 0.25f;
    float alpha = (float)voxel.alpha / UINT8_MAX;
    return voxel.alpha == UINT8_MAX ? 1 : thickest_clear * alpha * alpha;
}

#endif

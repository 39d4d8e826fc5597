/* Every ray has one direction, falling along all three axes. It leaps over empty bricks, gathers
 * colour through clear matter, and ends on something solid or on the world's floor or far walls. */
#include "picture/voxels.h"

#include "base/mix.h"
#include "picture/light.h"

#include <math.h>
#include <stdlib.h>

enum { BRICK_SHIFT = 3, BRICK_SIDE = 1 << BRICK_SHIFT };

/* The view is turned 32° about y and looks down at 27°. */
static const float RIGHT[3] = {0.84805f, 0, -0.52992f};
static const float UP[3] = {-0.24058f, 0.89101f, -0.38501f};
static const float TO_EYE[3] = {0.47216f, 0.45399f, 0.75562f};

static const float MARGIN_SHARE = 0.04f; /* of the picture's longer side */
static const float SPENT = 0.02f;        /* a ray that can add less than this ends */
static const float STAGE[3][3] = {{52, 57, 70}, {62, 67, 80}, {44, 48, 60}}; /* by axis */

typedef struct Scenery {
    const Volume *volume;
    Light light;
    Volume bricks;  /* only its size is used */
    bool *occupied; /* for each brick */
} Scenery;

/* A ray's points are origin - distance * TO_EYE. */
typedef struct Ray {
    float origin[3];
    Surface at;     /* the voxel that it is in, and the face by which it came */
    float distance; /* to that face */
    float color[3];
    float unspent; /* how much what lies further still shows */
} Ray;

static float extent_along(const Volume *volume, const float direction[3]) {
    float extent = 0;
    for (int axis = 0; axis < 3; axis++) {
        extent += (float)volume->size[axis] * fabsf(direction[axis]);
    }
    return extent;
}

static float pixels_per_voxel(const Volume *volume, int32_t side) {
    float longer = fmaxf(extent_along(volume, RIGHT), extent_along(volume, UP));
    return (float)side * (1 - 2 * MARGIN_SHARE) / longer;
}

void frame_voxels(const Volume *volume, int32_t side, Picture *picture) {
    float scale = pixels_per_voxel(volume, side);
    float margins = 2 * MARGIN_SHARE * (float)side;
    picture->width = (int32_t)lroundf(extent_along(volume, RIGHT) * scale + margins);
    picture->height = (int32_t)lroundf(extent_along(volume, UP) * scale + margins);
}

static size_t brick_of(const Scenery *scenery, int32_t x, int32_t y, int32_t z) {
    return volume_index(&scenery->bricks, x >> BRICK_SHIFT, y >> BRICK_SHIFT, z >> BRICK_SHIFT);
}

static bool find_occupied_bricks(Scenery *scenery) {
    const Volume *volume = scenery->volume;
    for (int axis = 0; axis < 3; axis++) {
        scenery->bricks.size[axis] = (volume->size[axis] + BRICK_SIDE - 1) / BRICK_SIDE;
    }
    scenery->occupied = calloc(volume_count(&scenery->bricks), sizeof *scenery->occupied);
    const Voxel *voxel = volume->voxels;
    for (int32_t z = 0; scenery->occupied && z < volume->size[2]; z++) {
        for (int32_t y = 0; y < volume->size[1]; y++) {
            for (int32_t x = 0; x < volume->size[0]; x++, voxel++) {
                if (voxel->alpha != 0) {
                    scenery->occupied[brick_of(scenery, x, y, z)] = true;
                }
            }
        }
    }
    return scenery->occupied != NULL;
}

static float distance_to_plane(const Ray *ray, int axis, int32_t plane) {
    return (ray->origin[axis] - (float)plane) * (1 / TO_EYE[axis]);
}

/* Puts the ray just past the plane that it meets on `axis`. On the other axes it is held between
 * `low` and where it was, so that rounding can never send it backwards. */
static void cross_plane(Ray *ray, int crossed, const int32_t low[3]) {
    ray->at.axis = crossed;
    ray->distance = distance_to_plane(ray, crossed, low[crossed]);
    for (int axis = 0; axis < 3; axis++) {
        ray->at.point[axis] = ray->origin[axis] - ray->distance * TO_EYE[axis];
        ray->at.voxel[axis] =
            tl_clamp((int32_t)ray->at.point[axis], low[axis], ray->at.voxel[axis]);
    }
    ray->at.voxel[crossed] = low[crossed] - 1;
}

/* Moves the ray out of the aligned cube that it is in. `side` is a power of two. */
static void leave_cube(Ray *ray, int32_t side) {
    int32_t low[3];
    int nearest = 0;
    float nearest_distance = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = ray->at.voxel[axis] & -side;
        float distance = distance_to_plane(ray, axis, low[axis]);
        if (distance < nearest_distance) {
            nearest = axis;
            nearest_distance = distance;
        }
    }
    cross_plane(ray, nearest, low);
}

/* False if the ray misses the volume. */
static bool enter_volume(Ray *ray, const Volume *volume) {
    int entry = 0;
    float exit_distance = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        ray->at.voxel[axis] = volume->size[axis] - 1;
        if (distance_to_plane(ray, axis, volume->size[axis]) >
            distance_to_plane(ray, entry, volume->size[entry])) {
            entry = axis;
        }
        float distance = distance_to_plane(ray, axis, 0);
        exit_distance = distance < exit_distance ? distance : exit_distance;
    }
    int32_t planes[3] = {0, 0, 0};
    planes[entry] = volume->size[entry];
    cross_plane(ray, entry, planes);
    return ray->distance < exit_distance;
}

static void gather(Ray *ray, const float color[3], const float light[3], float opacity) {
    for (int channel = 0; channel < 3; channel++) {
        ray->color[channel] += ray->unspent * opacity * color[channel] * light[channel];
    }
    ray->unspent *= 1 - opacity;
}

/* Clear matter is lit where the ray enters it, and that surface shows more than its inside. */
static void march(Ray *ray, const Scenery *scenery) {
    const float surface_opacity = 0.45f;
    const int32_t *at = ray->at.voxel;
    float light[3] = {1, 1, 1};
    bool in_matter = false;
    while (at[ray->at.axis] >= 0 && ray->unspent > SPENT) {
        bool occupied = scenery->occupied[brick_of(scenery, at[0], at[1], at[2])];
        Voxel voxel =
            occupied ? scenery->volume->voxels[volume_index(scenery->volume, at[0], at[1], at[2])]
                     : (Voxel){0};
        if (voxel.alpha == 0) {
            in_matter = false;
            leave_cube(ray, occupied ? 1 : BRICK_SIDE);
            continue;
        }
        float color[3] = {voxel.rgb[0], voxel.rgb[1], voxel.rgb[2]};
        if (!in_matter || voxel.alpha == UINT8_MAX) {
            light_surface(&scenery->light, &ray->at, light);
        }
        if (voxel.alpha == UINT8_MAX) {
            gather(ray, color, light, 1);
            return;
        }
        if (!in_matter) {
            gather(ray, color, light, surface_opacity * (float)voxel.alpha / UINT8_MAX);
        }
        in_matter = true;
        float entered = ray->distance;
        leave_cube(ray, 1);
        gather(ray, color, light, voxel_opacity(voxel) * (ray->distance - entered));
    }
    if (at[ray->at.axis] < 0) {
        light_surface(&scenery->light, &ray->at, light);
        gather(ray, STAGE[ray->at.axis], light, 1);
    }
}

/* Adds the colour seen at a place on the screen, measured in voxels from its middle. */
static void cast(const Scenery *scenery, float right, float up, float sum[3]) {
    Ray ray = {.unspent = 1};
    for (int axis = 0; axis < 3; axis++) {
        ray.origin[axis] =
            (float)scenery->volume->size[axis] / 2 + right * RIGHT[axis] + up * UP[axis];
    }
    bool hits = enter_volume(&ray, scenery->volume);
    if (hits) {
        march(&ray, scenery);
    }
    for (int channel = 0; channel < 3; channel++) {
        sum[channel] += hits ? ray.color[channel] / (1 - ray.unspent) : (float)BACKGROUND[channel];
    }
}

static void draw_scenery(const Scenery *scenery, int32_t samples, Picture *picture) {
    int32_t side = tl_max(picture->width, picture->height);
    float voxels_per_ray = 1 / (pixels_per_voxel(scenery->volume, side) * (float)samples);
    float middle_x = (float)(picture->width * samples - 1) / 2;
    float middle_y = (float)(picture->height * samples - 1) / 2;
    uint8_t *out = picture->rgb;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            float sum[3] = {0, 0, 0};
            for (int32_t sample = 0; sample < samples * samples; sample++) {
                int32_t ray_x = x * samples + sample % samples;
                int32_t ray_y = y * samples + sample / samples;
                cast(scenery, ((float)ray_x - middle_x) * voxels_per_ray,
                     (middle_y - (float)ray_y) * voxels_per_ray, sum);
            }
            for (int channel = 0; channel < 3; channel++) {
                float value = sum[channel] / (float)(samples * samples);
                *out++ = value < UINT8_MAX ? (uint8_t)value : UINT8_MAX;
            }
        }
    }
}

bool draw_voxels(const Volume *volume, int32_t samples, Picture *picture) {
    Scenery scenery = {.volume = volume};
    bool ready = find_occupied_bricks(&scenery) && light_create(&scenery.light, volume);
    if (ready) {
        draw_scenery(&scenery, samples, picture);
    }
    light_destroy(&scenery.light);
    free(scenery.occupied);
    return ready;
}

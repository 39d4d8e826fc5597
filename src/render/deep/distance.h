/* The land beyond the mirror of an endless world, as columns. It has LAND_LEVELS squares round the
 * camera's target, each twice as wide and as coarse as the last. They are sampled a patch at a
 * time, from the middle out, and a patch that waits its turn borrows from the next coarser level.
 */
#ifndef TALUS_RENDER_DEEP_DISTANCE_H
#define TALUS_RENDER_DEEP_DISTANCE_H

#include "render/deep/columns.h"
#include "render/shot.h"

enum {
    LEVEL_PATCHES = LAND_SIDE / PATCH_SIDE, /* along a side */
    LEVEL_BLOCKS = LAND_SIDE / LAND_BLOCK,
};

/* x varies fastest in each array. */
typedef struct Level {
    int32_t stride;
    int32_t origin[3]; /* in the world */
    Heights heights[LAND_SIDE * LAND_SIDE];
    Coats coats[LAND_SIDE * LAND_SIDE];
    vec4s ceilings[LEVEL_BLOCKS * LEVEL_BLOCKS]; /* the top of a block, and of its wide block */
    float top;
    uint8_t marks[LEVEL_PATCHES * LEVEL_PATCHES];
    talus_region altered; /* the texels of its heights that the texture lacks */
} Level;

typedef struct Distance {
    Level *levels; /* the finest first */
    Roles roles;
    uint64_t revision; /* of the world, up to which patches have been marked */
    uint32_t round;    /* of surveying */
    uint64_t sampled_cells;
    Texture texture; /* the levels side by side: heights, and under them coats and ceilings */
} Distance;

/* Destroy it even if this fails. */
void distance_create(Distance *distance, Gl *gl);

/* Accepts one that is all zeros. */
void distance_destroy(Distance *distance);

/* Follows the camera, and notes what the world has changed. Call it after each of the mirror's
 * updates. */
void distance_follow(Distance *distance, Shot *shot, const Camera *camera);

/* Samples the world for about `seconds`. True if no patch is left waiting. */
bool distance_survey(Distance *distance, Shot *shot, double seconds);

/* True if the texture has changed. */
bool distance_upload(Distance *distance, const Gl *gl);

/* Sets what shaders/deep/land.glsl declares. */
void distance_bind(const Distance *distance, Shot *shot);

/* Of the ground or the liquid over a place; 0 beyond the last level. */
float distance_height(const Distance *distance, vec3s place);

#endif

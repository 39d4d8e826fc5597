/* What every pass knows of the picture being made, and what one hands to the next. */
#ifndef TALUS_RENDER_SHOT_H
#define TALUS_RENDER_SHOT_H

#include "render/mirror/looks.h"
#include "render/mirror/mirror.h"
#include "render/noise.h"
#include "render/ramps.h"
#include "render/settings.h"

/* The characters that shaders/figures/walkers.glsl knows. */
typedef struct Walkers {
    int32_t count;
    vec4s places[MOST_WALKERS]; /* the feet, from the mirror's origin; and the height */
} Walkers;

typedef struct Shot {
    Gl gl;
    RenderSettings settings; /* those in force */
    Camera camera;
    Mirror mirror;
    Looks looks;
    Ramps ramps;
    Noise noise;
    Walkers walkers;

    double seconds;      /* by the world's clock */
    float elapsed;       /* of those, since the last update */
    Rect window;         /* in 2D, the mirror's cells that flat_obstacles covers, with y up */
    bool restyled;       /* by the last update: the looks or the settings have changed */
    bool rematerialised; /* and so much that what is worked out from cells is out of date */

    /* Only while drawing. */
    int32_t width, height; /* of the viewport, in pixels */
    float resolution;      /* the share of those that may be computed, each way */
    uint32_t number;       /* of pictures so far, for dice */
    int32_t refinement;    /* pictures since anything changed */
    bool is_cut;           /* earlier pictures say nothing about this one */
} Shot;

/* A world in linear light, where a white surface in the sun gives about 1. */
typedef struct Picture {
    const Target *light;
    Rect cells; /* in 2D, the mirror's cells that it covers, with y up; in 3D it fills the view */
    const Texture *distances; /* in 3D, from the eye to the first surface */
    vec3s lighting;           /* what a white mote in the open would give off */
} Picture;

static inline bool shot_has(const Shot *shot, int32_t effect) {
    return (shot->settings.effects & effect) != 0;
}

/* Makes a program current, with all that shaders/common.glsl declares. It is compiled for the
 * shot's dimensions, view and quality. */
void shot_use(Shot *shot, ProgramSource source);

/* The same, for a fragment shader to run by gl_cover. */
void shot_use_cover(Shot *shot, const char *fragment);

/* The camera's pose from the mirror's origin. In 3D, `right` and `up` are as long as half the
 * picture is at a distance of 1. */
CameraPose shot_lens(const Shot *shot);

/* The camera's Roll: the x and z of `ahead`, its `start` and its `chords`. */
vec4s shot_roll(const Shot *shot);

static inline vec3s cells_vector(const int32_t cells[3]) {
    return (vec3s){{(float)cells[0], (float)cells[1], (float)cells[2]}};
}

#endif

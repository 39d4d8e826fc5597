/* What a character looks like: a little miner of posed boxes, who serves both dimensions. It needs
 * no GL, and keeps nothing from frame to frame, so a rewound world shows the same pose again. */
#ifndef TALUS_RENDER_FIGURES_MODEL_H
#define TALUS_RENDER_FIGURES_MODEL_H

#include "render/camera.h"

#include <talus/character.h>

enum { MOST_FIGURE_BOXES = 48 };

/* A character, as it was read. */
typedef struct Actor {
    int32_t number;
    talus_character_info info;
    bool is_loaded;   /* the tool in its hand */
    vec4s load_color; /* linear; alpha is its glow */
} Actor;

/* As shaders/figures/figure.vert.glsl reads it. */
typedef struct PosedBox {
    vec4s axes[3]; /* from its middle to three faces; right-handed */
    vec4s middle;  /* w is 1 if it is held before the eye, where nothing hides it */
    vec4s color;   /* linear; alpha is its glow */
} PosedBox;

typedef struct Posing {
    const int32_t *origin; /* the cell from which the boxes' places are counted */
    double seconds;        /* by the world's clock */
    bool is_3d;
    bool damps_flashes;
    const CameraPose *eyes; /* from the origin, if we look from this character's; or else NULL */
} Posing;

/* Returns how many boxes it made. */
int32_t model_pose(const Actor *actor, const Posing *posing, PosedBox boxes[MOST_FIGURE_BOXES]);

static inline vec3s place_from(const double place[3], const int32_t origin[3]) {
    return (vec3s){{(float)(place[0] - origin[0]), (float)(place[1] - origin[1]),
                    (float)(place[2] - origin[2])}};
}

#endif

/* Draws characters. Like free grains, they go over the developed picture at the screen's own
 * resolution, but they take its light and exposure. Their boxes are drawn into a layer that has a
 * depth buffer, and the part of that which they cover is laid on the picture. */
#ifndef TALUS_RENDER_FIGURES_FIGURES_H
#define TALUS_RENDER_FIGURES_FIGURES_H

#include "render/deep/deep.h"
#include "render/figures/model.h"
#include "render/flat/flat.h"

/* All zeros to begin with. */
typedef struct Figures {
    Actor actors[TALUS_MAX_CHARACTERS];
    int32_t actor_count;
    PosedBox boxes[TALUS_MAX_CHARACTERS * MOST_FIGURE_BOXES];
    int32_t box_count;
    Texture texture; /* of the boxes */
    Target layer;
} Figures;

/* What they are drawn over. */
typedef struct Scenery {
    const Flat *flat;
    const Deep *deep;
    const Picture *picture;
    const Texture *meter; /* of the exposure, or NULL if there is none */
} Scenery;

/* Only this reads the world. */
void figures_read(Figures *figures, const Shot *shot);

/* For the shot's camera. True if any box has changed. */
bool figures_pose(Figures *figures, const Shot *shot);

/* Those nearest the camera's target, whose lamps and shadows fall on the world. */
Walkers figures_walkers(const Figures *figures, const Shot *shot);

/* Over a picture that is presented in `area` of a framebuffer, which it leaves bound. */
void figures_draw(Figures *figures, Shot *shot, Scenery scenery, GLuint framebuffer,
                  PixelRect area);

void figures_destroy(Figures *figures);

#endif

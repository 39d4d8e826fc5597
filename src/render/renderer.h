/* Draws a world and an interface over it, into the current OpenGL ES 3.0 context. It knows nothing
 * of windows or input, and reads the world only through the public API. */
#ifndef TALUS_RENDER_RENDERER_H
#define TALUS_RENDER_RENDERER_H

#include "render/camera.h"
#include "render/draw_list.h"

typedef struct Renderer Renderer;

typedef struct RenderFrame {
    int32_t width, height; /* of the window, in pixels */
    float scale;           /* pixels in one unit of the camera's viewport */
    float resolution;      /* the share of those pixels, each way, that a 3D world is drawn with */
    Color backdrop;
    const Camera *camera;
    const DrawList *list;
    const Atlas *atlas;
} RenderFrame;

Renderer *renderer_create(talus_error *error);

/* Accepts NULL. */
void renderer_destroy(Renderer *renderer);

/* Turns to another world, which must last until the next. On failure the old one stays. */
bool renderer_set_world(Renderer *renderer, const talus_world *world, talus_error *error);

/* The cells that can be seen now: all of them, unless the world is very large. */
talus_region renderer_shown(const Renderer *renderer);

/* Catches up with the world and the camera. True if the picture of the world has changed. */
bool renderer_update(Renderer *renderer, const Camera *camera);

bool renderer_draw(Renderer *renderer, const RenderFrame *frame, talus_error *error);

#endif

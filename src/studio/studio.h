/* The renderer with no window: a context of its own, and pictures in memory. A thread may have one
 * studio at a time. */
#ifndef TALUS_STUDIO_STUDIO_H
#define TALUS_STUDIO_STUDIO_H

#include "render/renderer.h"

enum { EVERY_REFINEMENT = INT32_MAX };

typedef struct Studio Studio;

typedef struct Take {
    const Camera *camera; /* its viewport is in pixels */
    const RenderSettings *settings;
    int32_t width, height;
    int32_t refinements;  /* the most times that a rough picture is drawn again */
    float seconds;        /* since the last take, for the exposure */
    const DrawList *list; /* to draw over it, or NULL */
    const Atlas *atlas;
} Take;

/* If there is no OpenGL, the error says what to install. */
Studio *studio_open(talus_error *error);

/* Accepts NULL. */
void studio_close(Studio *studio);

/* Give it a world before a take. */
Renderer *studio_renderer(Studio *studio);

/* Hears what share of a take is done, after each drawing of it. NULL ends that. */
typedef void StudioWatcher(void *context, float share);
void studio_watch(Studio *studio, StudioWatcher *watcher, void *context);

/* The name that the graphics driver gives itself. */
const char *studio_driver(const Studio *studio);

/* Until the driver has done all that it was given. */
void studio_wait(void);

/* Draws once what the renderer was last shown, and waits until that is done. It reads nothing
 * back, so it can be timed. */
bool studio_draw(Studio *studio, const Take *take, talus_error *error);

/* Returns sRGB, three bytes a pixel and top row first, which lasts until the next take; or NULL. */
const uint8_t *studio_take(Studio *studio, const Take *take, talus_error *error);

#endif

/* Draws a world and an interface over it, with the current OpenGL ES 3.0 context. It knows nothing
 * of windows or input, and reads the world only through the public API. It keeps its last picture
 * of the world, so a frame in which only the interface changed costs little. */
#ifndef TALUS_RENDER_RENDERER_H
#define TALUS_RENDER_RENDERER_H

#include "render/camera.h"
#include "render/draw_list.h"
#include "render/settings.h"

typedef struct Renderer Renderer;

typedef enum Freshness {
    PICTURE_DONE,
    PICTURE_ROUGH, /* nothing has changed, but drawing again would improve it */
    PICTURE_STALE,
} Freshness;

typedef struct RenderFrame {
    uint32_t framebuffer;  /* to draw into; 0 is the window's */
    int32_t width, height; /* of that, in pixels */
    float scale;           /* pixels in one unit of the camera's viewport */
    float resolution;      /* the share of those pixels, each way, that a 3D world is traced with */
    bool hastens;          /* the exposure arrives at once, as for a still picture */
    float seconds;         /* since the last frame, for the exposure */
    bool refines;          /* a rough picture is to be improved, and not just shown again */
    bool hides_world;      /* only the backdrop and the list are drawn */
    Color backdrop;
    const DrawList *list; /* may be NULL */
    const Atlas *atlas;
} RenderFrame;

/* What it has done since it turned to its world. */
typedef struct RenderCounts {
    uint64_t pictures; /* of the world */
    uint64_t read_cells, uploaded_cells;
} RenderCounts;

Renderer *renderer_create(talus_error *error);

/* Accepts NULL. */
void renderer_destroy(Renderer *renderer);

/* Turns to another world, which must last until the next. On failure the old one stays. */
bool renderer_set_world(Renderer *renderer, const talus_world *world, talus_error *error);

/* The cells that can be seen now: all of them, unless the world is very large or is sliced. */
talus_region renderer_shown(const Renderer *renderer);

/* Catches up with the world, the camera and the settings, and moves the particles. A failure is
 * reported by the next drawing. */
Freshness renderer_update(Renderer *renderer, const Camera *camera, const RenderSettings *settings);

/* The same in two halves. Only the first reads the world, so the second, and drawing, may go on
 * while another thread steps it. The second may also come alone, to follow just the camera.
 *
 * Reading may stop after `most_cells`, which must not be 0. It then returns false, and goes on at
 * the next call. */
bool renderer_read(Renderer *renderer, const Camera *camera, const RenderSettings *settings,
                   uint64_t most_cells);
Freshness renderer_prepare(Renderer *renderer, const Camera *camera);

/* Reads the distant land of an endless 3D world for about `seconds`, after renderer_read. It is
 * coarser, or missing, until this has returned true. renderer_update does all of it. */
bool renderer_survey(Renderer *renderer, double seconds);

/* False if the camera sees cells of an endless 2D world that have not been read. */
bool renderer_has_read(const Renderer *renderer, const Camera *camera);

/* Of the distant land, its liquids included, over a place; 0 if the world has none. */
float renderer_land_height(const Renderer *renderer, vec3s place);

/* The cells of an endless world that should be active for a camera: in 2D its view and a margin,
 * and in 3D those that the next reading will draw finely. */
talus_region renderer_focus(const Renderer *renderer, const Camera *camera);

/* What was in a cell when the world was last read; TALUS_EMPTY if it is not shown. */
talus_material renderer_material_at(const Renderer *renderer, const int32_t cell[3]);

/* Fills a slot of draw_list.h. `rgba` has its top row first. */
void renderer_set_image(Renderer *renderer, int32_t slot, const uint8_t *rgba,
                        const int32_t size[2]);

/* The last picture of the world, with no interface, scaled to fill `size` and cropped to that.
 * `rgb` receives three bytes a pixel, top row first. False if there is none, or no memory. */
bool renderer_capture(Renderer *renderer, Color backdrop, const int32_t size[2], uint8_t *rgb,
                      talus_error *error);

bool renderer_draw(Renderer *renderer, const RenderFrame *frame, talus_error *error);

/* The share of the last picture's drawings that are done; 1 once it is no longer rough. */
float renderer_progress(const Renderer *renderer);

RenderCounts renderer_counts(const Renderer *renderer);

/* Whether the current context is drawn by the processor, and so wants the lowest quality. */
bool renderer_is_software(void);

#endif

/* A frame is the world's pass, flat or voxel, and then the overlay. */
#include "render/renderer.h"

#include "base/error.h"
#include "render/flat.h"
#include "render/overlay.h"
#include "render/voxels.h"
#include <stdlib.h>

struct Renderer {
    Mirror mirror;
    FlatPass flat;
    VoxelPass voxels;
    OverlayPass overlay;
    Camera camera;            /* at the last update */
    float marched_resolution; /* of the voxel pass's picture; 0 when that is out of date */
    int32_t marched_height;   /* of the area it was made for */
};

Renderer *renderer_create(talus_error *error) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        tl_fail_memory(error);
        return NULL;
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (!flat_create(&renderer->flat, error) || !voxels_create(&renderer->voxels, error) ||
        !overlay_create(&renderer->overlay, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    mirror_destroy(&renderer->mirror);
    flat_destroy(&renderer->flat);
    voxels_destroy(&renderer->voxels);
    overlay_destroy(&renderer->overlay);
    free(renderer);
}

bool renderer_set_world(Renderer *renderer, const talus_world *world, talus_error *error) {
    Mirror mirror;
    if (!mirror_create(&mirror, world, error)) {
        return false;
    }
    mirror_destroy(&renderer->mirror);
    renderer->mirror = mirror;
    return true;
}

talus_region renderer_shown(const Renderer *renderer) {
    return renderer->mirror.held;
}

bool renderer_update(Renderer *renderer, const Camera *camera) {
    bool changed =
        mirror_update(&renderer->mirror, camera) || !camera_equal(camera, &renderer->camera);
    renderer->camera = *camera;
    if (changed) {
        renderer->marched_resolution = 0;
    }
    return changed;
}

static PixelRect viewport_pixels(const RenderFrame *frame) {
    Rect viewport = frame->camera->viewport;
    GLint left = (GLint)roundf(viewport.x * frame->scale);
    GLint right = (GLint)roundf((viewport.x + viewport.width) * frame->scale);
    GLint top = (GLint)roundf(viewport.y * frame->scale);
    GLint bottom = (GLint)roundf((viewport.y + viewport.height) * frame->scale);
    return (PixelRect){left, frame->height - bottom, tl_max(1, right - left),
                       tl_max(1, bottom - top)};
}

static vec4s to_floats(Color color) {
    return glms_vec4_divs((vec4s){{color.red, color.green, color.blue, color.alpha}}, UINT8_MAX);
}

static bool draw_world(Renderer *renderer, const RenderFrame *frame, talus_error *error) {
    PixelRect area = viewport_pixels(frame);
    if (!renderer->mirror.is_3d) {
        flat_draw(&renderer->flat, &renderer->mirror, frame->camera, area);
        return true;
    }
    if (renderer->marched_resolution < frame->resolution ||
        renderer->marched_height != area.height) {
        if (!voxels_march(&renderer->voxels, &renderer->mirror, frame->camera, area,
                          frame->resolution, to_floats(frame->backdrop), error)) {
            return false;
        }
        renderer->marched_resolution = frame->resolution;
        renderer->marched_height = area.height;
    }
    voxels_draw(&renderer->voxels, area);
    return true;
}

bool renderer_draw(Renderer *renderer, const RenderFrame *frame, talus_error *error) {
    vec4s backdrop = to_floats(frame->backdrop);
    glClearBufferfv(GL_COLOR, 0, backdrop.raw);
    if (!draw_world(renderer, frame, error)) {
        return false;
    }
    overlay_draw(&renderer->overlay, frame->list, frame->atlas,
                 (PixelRect){0, 0, frame->width, frame->height});
    return true;
}

#include "studio/studio.h"

#include "base/error.h"
#include "gpu/context.h"
#include "render/gl/gl.h"
#include <dlfcn.h>
#include <stdlib.h>

static const Color BACKDROP = {14, 16, 21, 255};

struct Studio {
    Context context;
    Renderer *renderer;
    Gl gl;
    Target canvas;
    uint8_t *pixels;
    StudioWatcher *watcher;
    void *watcher_context;
};

/* libepoxy aborts at the first GL call if this library is missing. */
static bool has_gl_library(void) {
#if defined(__linux__)
    void *library = dlopen("libGLESv2.so.2", RTLD_LAZY);
    return library && dlclose(library) == 0;
#else
    return true;
#endif
}

Studio *studio_open(talus_error *error) {
    Studio *studio = calloc(1, sizeof *studio);
    if (!studio) {
        tl_fail_memory(error);
        return NULL;
    }
    if (!has_gl_library() || tl_context_open(&studio->context, CONTEXT_TO_DRAW, NULL) != TALUS_OK) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                "drawing needs OpenGL ES 3.0 through EGL, and this machine has none. No graphics "
                "card is needed: on Debian or Ubuntu, install the packages libegl1, libgles2, "
                "libegl-mesa0 and libgl1-mesa-dri; elsewhere, Mesa's EGL and software driver");
        free(studio);
        return NULL;
    }
    studio->renderer = renderer_create(error);
    if (!studio->renderer) {
        studio_close(studio);
        return NULL;
    }
    return studio;
}

void studio_close(Studio *studio) {
    if (studio) {
        renderer_destroy(studio->renderer);
        gl_drop_target(&studio->canvas);
        tl_context_close(&studio->context);
        free(studio->pixels);
        free(studio);
    }
}

Renderer *studio_renderer(Studio *studio) {
    return studio->renderer;
}

void studio_watch(Studio *studio, StudioWatcher *watcher, void *context) {
    studio->watcher = watcher;
    studio->watcher_context = context;
}

const char *studio_driver(const Studio *studio) {
    return studio->context.name;
}

static bool fit_canvas(Studio *studio, const Take *take, talus_error *error) {
    Gl *gl = &studio->gl;
    gl->error.status = TALUS_OK;
    if (gl_fit_target(gl, &studio->canvas, (const GLenum[]){GL_RGBA8, 0}, take->width,
                      take->height) ||
        !studio->pixels) {
        free(studio->pixels);
        studio->pixels = calloc((size_t)take->width * (size_t)take->height, 3);
    }
    if (gl_failed(gl)) {
        tl_fail(error, gl->error.status, "%s", gl->error.message);
    } else if (!studio->pixels) {
        tl_fail_memory(error);
    }
    return studio->pixels && !gl_failed(gl);
}

void studio_wait(void) {
    glFinish();
}

bool studio_draw(Studio *studio, const Take *take, talus_error *error) {
    if (!fit_canvas(studio, take, error)) {
        return false;
    }
    float resolution = take->settings->resolution;
    RenderFrame frame = {.framebuffer = studio->canvas.framebuffer,
                         .width = take->width,
                         .height = take->height,
                         .scale = 1,
                         .resolution = resolution > 0 ? resolution : 1,
                         .seconds = take->seconds,
                         .hastens = take->refinements == EVERY_REFINEMENT,
                         .refines = take->refinements > 0,
                         .backdrop = BACKDROP,
                         .list = take->list,
                         .atlas = take->atlas};
    bool drawn = renderer_draw(studio->renderer, &frame, error);
    studio_wait();
    return drawn;
}

const uint8_t *studio_take(Studio *studio, const Take *take, talus_error *error) {
    Take rest = *take;
    int64_t drawings = 0;
    renderer_update(studio->renderer, take->camera, take->settings);
    do {
        if (!studio_draw(studio, &rest, error)) {
            return NULL;
        }
        if (studio->watcher) {
            studio->watcher(studio->watcher_context, renderer_progress(studio->renderer));
        }
        rest.seconds = 0;
    } while (++drawings <= take->refinements &&
             renderer_update(studio->renderer, take->camera, take->settings) != PICTURE_DONE);
    gl_read_rgb(&studio->gl, &studio->canvas, studio->pixels);
    if (gl_failed(&studio->gl)) {
        tl_fail_memory(error);
        return NULL;
    }
    return studio->pixels;
}

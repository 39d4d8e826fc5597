/* The canvas, its context, the clock and the clipboard. */
#include "app/platform/web.h"

#include "base/error.h"

#include <GLES3/gl3.h>
#include <math.h>
#include <stdlib.h>

enum { USUAL_REFRESH_RATE = 60 };

/* clang-format off */
EM_JS(bool, page_has_focus, (void), { return document.hasFocus(); })
EM_JS(void, page_copy, (const char *text), { Module['page'].copy(UTF8ToString(text)); })
EM_JS(char *, page_pasted, (void), { return allocateUTF8(Module['page'].clipboard); })
EM_JS(void, web_show_keyboard, (bool shows), { Module['page'].showKeyboard(!!shows); })
/* clang-format on */

void web_revive_context(Platform *platform) {
    emscripten_webgl_enable_extension(platform->context, "EXT_color_buffer_float");
    emscripten_webgl_enable_extension(platform->context, "WEBGL_debug_renderer_info");
}

Platform *platform_open(talus_error *error) {
    Platform *platform = calloc(1, sizeof *platform);
    if (!platform) {
        tl_fail_memory(error);
        return NULL;
    }
    /* The drawing is kept, since a frame in which nothing changed is not drawn. */
    const EmscriptenWebGLContextAttributes wanted = {
        .majorVersion = 2,
        .preserveDrawingBuffer = true,
        .powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE};
    platform->context = emscripten_webgl_create_context(WEB_CANVAS, &wanted);
    if (platform->context <= 0) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "the browser would not start WebGL 2");
        free(platform);
        return NULL;
    }
    emscripten_webgl_make_context_current(platform->context);
    web_revive_context(platform);
    platform->magnification = 1;
    web_listen(platform);
    return platform;
}

void platform_close(Platform *platform) {
    emscripten_html5_remove_all_event_listeners();
    emscripten_webgl_destroy_context(platform->context);
    free(platform);
}

static Point canvas_size(void) {
    double width = 0, height = 0;
    emscripten_get_element_css_size(WEB_CANVAS, &width, &height);
    return (Point){fmaxf((float)width, 1), fmaxf((float)height, 1)};
}

float web_units_per_point(const Platform *platform) {
    return platform_fit(platform->magnification, canvas_size());
}

/* A phone has three pixels to a point, which is more than its graphics can fill. */
Surface platform_surface(const Platform *platform) {
    const Point size = canvas_size();
    const float density = fminf((float)emscripten_get_device_pixel_ratio(), 2);
    const Surface surface = {(int32_t)ceilf(size.x * density), (int32_t)ceilf(size.y * density),
                             density * platform_fit(platform->magnification, size)};
    int width = 0, height = 0;
    emscripten_get_canvas_element_size(WEB_CANVAS, &width, &height);
    if (width != surface.width || height != surface.height) {
        emscripten_set_canvas_element_size(WEB_CANVAS, surface.width, surface.height);
    }
    return surface;
}

int32_t platform_refresh_rate(const Platform *platform) {
    (void)platform;
    return USUAL_REFRESH_RATE;
}

/* The browser shows the canvas by itself. But the sandbox chooses its resolution by how long
 * drawing takes, and only reading a pixel waits for that. */
void platform_present(Platform *platform) {
    (void)platform;
    uint8_t pixel[4];
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
}

void platform_set_title(Platform *platform, const char *title) {
    (void)platform;
    emscripten_set_window_title(title);
}

double platform_time(void) {
    return emscripten_get_now() / 1000;
}

bool platform_has_focus(const Platform *platform) {
    (void)platform;
    return page_has_focus();
}

void platform_capture_pointer(Platform *platform, bool captures) {
    platform->wants_pointer = captures;
    if (captures) {
        emscripten_request_pointerlock(WEB_CANVAS, true);
    } else {
        emscripten_exit_pointerlock();
    }
}

void platform_toggle_full_screen(Platform *platform) {
    (void)platform;
    EmscriptenFullscreenChangeEvent now = {0};
    emscripten_get_fullscreen_status(&now);
    if (now.isFullscreen) {
        emscripten_exit_fullscreen();
    } else {
        emscripten_request_fullscreen("html", true);
    }
}

void platform_magnify(Platform *platform, float factor) {
    platform->magnification = factor;
}

void platform_want_text(Platform *platform, bool wants) {
    wants &= platform->has_fingers;
    if (wants != platform->wants_text) {
        platform->wants_text = wants;
        web_show_keyboard(wants);
    }
}

bool platform_copy_text(const char *text, talus_error *error) {
    (void)error;
    page_copy(text);
    return true;
}

char *platform_pasted_text(void) {
    char *text = page_pasted();
    if (text && !text[0]) {
        free(text);
        return NULL;
    }
    return text;
}

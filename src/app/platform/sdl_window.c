/* The window, its context and the clock. */
#include "app/platform/sdl.h"

#include "base/error.h"
#include "base/memory.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    START_WIDTH = 1280, /* points */
    START_HEIGHT = 800,
    USUAL_REFRESH_RATE = 60,
};

/* By this a desktop knows the window for that of talus.desktop, whatever the program is called. */
static const char WINDOW_CLASS[] = "talus";

static const float USUAL_DOTS_PER_INCH = 96;
static const float LARGEST_SCALE = 4;

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

static bool fail(talus_error *error, const char *what) {
    tl_fail(error, TALUS_ERROR_UNSUPPORTED, "%s (%s)", what, SDL_GetError());
    return false;
}

/* Left to search for one, SDL would take over the console or print its failures. */
bool sdl_may_have_display(void) {
#if defined(__unix__)
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER");
#else
    return true;
#endif
}

static bool start_video(talus_error *error) {
    if (!sdl_may_have_display()) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)");
        return false;
    }
    /* SDL 2 has no hints for these two. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", WINDOW_CLASS, 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", WINDOW_CLASS, 0);
    SDL_SetHint(SDL_HINT_APP_NAME, "Talus");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return fail(error, "there is no display");
    }
    static const char *const UNSEEN_DRIVERS[] = {"offscreen", "dummy", "evdev"};
    for (size_t index = 0; index < TL_COUNT(UNSEEN_DRIVERS); index++) {
        if (strcmp(SDL_GetCurrentVideoDriver(), UNSEEN_DRIVERS[index]) == 0) {
            tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                    "there is no display (SDL has only its %s driver)", UNSEEN_DRIVERS[index]);
            return false;
        }
    }
    return true;
}

static float choose_magnification(void) {
    float chosen = is_set("TALUS_SCALE") ? (float)SDL_atof(getenv("TALUS_SCALE")) : 0;
    if (chosen > 0) {
        return fmaxf(1, fminf(chosen, LARGEST_SCALE));
    }
    float density = 0;
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        SDL_GetDisplayDPI(0, NULL, &density, NULL) != 0) {
        return 1;
    }
    /* In halves, and down, so that a screen that is only a little dense stays at 1. */
    return fmaxf(1, fminf(floorf(2 * density / USUAL_DOTS_PER_INCH) / 2, LARGEST_SCALE));
}

static bool open_window(Platform *platform, talus_error *error) {
    platform->magnification = choose_magnification();
    platform->chosen_magnification = 1;
    int width = (int)(START_WIDTH * platform->magnification);
    int height = (int)(START_HEIGHT * platform->magnification);
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        width = tl_min(width, desktop.w);
        height = tl_min(height, desktop.h);
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    platform->window =
        SDL_CreateWindow("Talus", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    platform->context = platform->window ? SDL_GL_CreateContext(platform->window) : NULL;
    if (!platform->context) {
        return fail(error, "the display has no OpenGL ES 3.0");
    }
    SDL_SetWindowMinimumSize(platform->window, LEAST_WIDTH, LEAST_HEIGHT);
    SDL_GL_SetSwapInterval(1);
    return true;
}

/* libepoxy aborts at the first GL call if this library is missing. */
static bool find_gl_library(talus_error *error) {
#if defined(__linux__)
    void *library = SDL_LoadObject("libGLESv2.so.2");
    if (!library) {
        return fail(error, "OpenGL ES is not installed; its package is libgles2");
    }
    SDL_UnloadObject(library);
#else
    (void)error;
#endif
    return true;
}

Platform *platform_open(talus_error *error) {
    Platform *platform = calloc(1, sizeof *platform);
    if (!platform) {
        tl_fail_memory(error);
        return NULL;
    }
    if (!start_video(error) || !open_window(platform, error) || !find_gl_library(error)) {
        platform_close(platform);
        return NULL;
    }
    /* If this fails there are just no gamepads. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return platform;
}

void platform_close(Platform *platform) {
    SDL_free(platform->dropped_path);
    if (platform->context) {
        SDL_GL_DeleteContext(platform->context);
    }
    if (platform->window) {
        SDL_DestroyWindow(platform->window);
    }
    SDL_Quit();
    free(platform);
}

/* The magnification gives way in a window too small for it. */
float sdl_units_per_point(const Platform *platform) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(platform->window, &width, &height);
    return platform_fit(platform->magnification * platform->chosen_magnification,
                        (Point){(float)width, (float)height});
}

Surface platform_surface(const Platform *platform) {
    int units = 0;
    Surface surface = {0};
    SDL_GetWindowSize(platform->window, &units, NULL);
    SDL_GL_GetDrawableSize(platform->window, &surface.width, &surface.height);
    surface.width = tl_max(surface.width, 1);
    surface.height = tl_max(surface.height, 1);
    surface.scale = sdl_units_per_point(platform) * (float)surface.width / (float)tl_max(units, 1);
    return surface;
}

int32_t platform_refresh_rate(const Platform *platform) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(platform->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

void platform_rest(Platform *platform, int32_t rate, double idle_seconds) {
    /* A little faster than the display, so that where presenting waits for it, this never does. */
    double now = platform_time();
    platform->frame_due = fmax(now, platform->frame_due + 1.0 / (rate + 1));
    SDL_Delay((Uint32)(1000 * (platform->frame_due - now)));
    if (idle_seconds > 0) {
        SDL_WaitEventTimeout(NULL, (int)ceil(1000 * idle_seconds));
    }
}

void platform_present(Platform *platform) {
    SDL_GL_SwapWindow(platform->window);
}

void platform_set_title(Platform *platform, const char *title) {
    SDL_SetWindowTitle(platform->window, title);
}

double platform_time(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool platform_has_focus(const Platform *platform) {
    return SDL_GetKeyboardFocus() == platform->window;
}

void platform_capture_pointer(Platform *platform, bool captures) {
    (void)platform;
    SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
}

void platform_toggle_full_screen(Platform *platform) {
    const bool is_full = SDL_GetWindowFlags(platform->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(platform->window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void platform_magnify(Platform *platform, float factor) {
    platform->chosen_magnification = factor;
}

void platform_want_text(Platform *platform, bool wants) {
    (void)platform, (void)wants;
}

bool platform_copy_text(const char *text, talus_error *error) {
    if (SDL_SetClipboardText(text) != 0) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "the clipboard does not work: %s", SDL_GetError());
        return false;
    }
    return true;
}

char *platform_pasted_text(void) {
    char *theirs = SDL_GetClipboardText();
    char *text = theirs && theirs[0] ? strdup(theirs) : NULL;
    SDL_free(theirs);
    return text;
}

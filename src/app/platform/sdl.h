/* What the files that make platform.h on the desktop share. No others include SDL. */
#ifndef TALUS_APP_PLATFORM_SDL_H
#define TALUS_APP_PLATFORM_SDL_H

#include "app/platform/platform.h"
#include "base/file.h"

#include <SDL.h>

struct Platform {
    SDL_Window *window;
    SDL_GLContext context;
    float magnification; /* window units in a point, where the window system does not scale */
    float chosen_magnification; /* on top of that */
    double frame_due;
    Point pointer;
    unsigned modifiers;
    bool is_repeating; /* the last key, and so any text that follows it */
    Point sticks[2];
    bool pulled[2]; /* the triggers */
    char *dropped_path;
    char folder[FILE_PATH_BYTES];
};

bool sdl_may_have_display(void);
float sdl_units_per_point(const Platform *platform);

#endif

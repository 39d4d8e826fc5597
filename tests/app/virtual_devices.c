/* Preloaded into the program, to give it what Xvfb lacks. Lines from the pipe that
 * TALUS_TEST_DEVICES names work one of SDL's virtual gamepads, or become SDL's events for fingers
 * and dropped files:
 *
 *     plug            unplug          button NAME 0|1      axis NAME VALUE
 *     down ID X Y     move ID X Y     up ID X Y            drop PATH
 *
 * X and Y are shares of the window. A line is taken only when no other event is waiting. */
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

static SDL_Joystick *gamepad;

static bool read_line(char *line, size_t size) {
    static int lines = -1;
    const char *path = getenv("TALUS_TEST_DEVICES");
    lines = lines < 0 && path ? open(path, O_RDONLY | O_NONBLOCK) : lines;
    size_t length = 0;
    while (length < size - 1 && read(lines, &line[length], 1) == 1 && line[length] != '\n') {
        length++;
    }
    line[length] = '\0';
    return length > 0;
}

static void plug(void) {
    gamepad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualAxis(gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(gamepad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
}

static void obey(char *line) {
    const char *verb = strsep(&line, " ");
    SDL_Event event = {0};
    if (strcmp(verb, "plug") == 0) {
        plug();
    } else if (strcmp(verb, "unplug") == 0) {
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    } else if (strcmp(verb, "button") == 0) {
        int button = SDL_GameControllerGetButtonFromString(strsep(&line, " "));
        SDL_JoystickSetVirtualButton(gamepad, button, (Uint8)strtol(line, NULL, 10));
    } else if (strcmp(verb, "axis") == 0) {
        int axis = SDL_GameControllerGetAxisFromString(strsep(&line, " "));
        SDL_JoystickSetVirtualAxis(gamepad, axis, (Sint16)strtol(line, NULL, 10));
    } else if (strcmp(verb, "drop") == 0) {
        event.drop = (SDL_DropEvent){.type = SDL_DROPFILE, .file = SDL_strdup(line)};
    } else {
        event.type = verb[0] == 'd'   ? SDL_FINGERDOWN
                     : verb[0] == 'u' ? SDL_FINGERUP
                                      : SDL_FINGERMOTION;
        event.tfinger.fingerId = strtol(line, &line, 10);
        event.tfinger.x = strtof(line, &line);
        event.tfinger.y = strtof(line, &line);
    }
    if (event.type) {
        SDL_PushEvent(&event);
    }
}

int SDL_PollEvent(SDL_Event *event) {
    int (*poll)(SDL_Event *) = (int (*)(SDL_Event *))dlsym(RTLD_NEXT, "SDL_PollEvent");
    char line[1024];
    /* SDL ends each round of events with a false answer, so it takes two to know that it has none.
     */
    for (int refusals = 0; !poll(event);) {
        if (++refusals < 2) {
            continue;
        }
        if (!read_line(line, sizeof line)) {
            return 0;
        }
        obey(line);
        refusals = 0;
    }
    return 1;
}

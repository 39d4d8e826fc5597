/* SDL's events, as the sandbox's own. */
#include "app/platform/sdl.h"

static void place_pointer(Platform *platform, int x, int y) {
    float units = sdl_units_per_point(platform);
    platform->pointer = (Point){((float)x + 0.5f) / units, ((float)y + 0.5f) / units};
}

static unsigned translate_modifiers(unsigned held) {
    return (held & KMOD_SHIFT ? MODIFIER_SHIFT : 0u) |
           (held & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CONTROL : 0u) |
           (held & KMOD_LALT ? MODIFIER_ALT : 0u);
}

static bool is_printable(SDL_Keysym key) {
    return key.sym > ' ' && key.sym <= '~';
}

static int translate_key(SDL_Keysym key) {
    static const int NAMED[][2] = {
        {SDLK_SPACE, ' '},          {SDLK_ESCAPE, KEY_ESCAPE},
        {SDLK_LEFT, KEY_LEFT},      {SDLK_UP, KEY_UP},
        {SDLK_RIGHT, KEY_RIGHT},    {SDLK_DOWN, KEY_DOWN},
        {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
        {SDLK_RETURN, KEY_ENTER},   {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_TAB, KEY_TAB},        {SDLK_BACKSPACE, KEY_BACKSPACE},
        {SDLK_DELETE, KEY_DELETE},  {SDLK_INSERT, KEY_INSERT},
        {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},
    };
    for (size_t index = 0; index < TL_COUNT(NAMED); index++) {
        if (key.sym == NAMED[index][0]) {
            return NAMED[index][1];
        }
    }
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
        return KEY_F1 + key.sym - SDLK_F1;
    }
    bool is_letter = key.sym >= SDLK_a && key.sym <= SDLK_z;
    bool is_chord = translate_modifiers(key.mod) & MODIFIER_CONTROL && is_printable(key);
    return is_letter || is_chord ? key.sym : 0;
}

static Button translate_button(Uint8 button) {
    switch (button) {
    case SDL_BUTTON_LEFT:
        return BUTTON_LEFT;
    case SDL_BUTTON_MIDDLE:
        return BUTTON_MIDDLE;
    case SDL_BUTTON_RIGHT:
        return BUTTON_RIGHT;
    default:
        return BUTTON_NONE;
    }
}

/* A trackpad's fingers are not on the window. */
static bool translate_finger(Platform *platform, const SDL_TouchFingerEvent *from, Event *event) {
    Surface surface = platform_surface(platform);
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(from->touchId);
    if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return false;
    }
    platform->pointer = (Point){from->x * (float)surface.width / surface.scale,
                                from->y * (float)surface.height / surface.scale};
    *event = (Event){.kind = from->type == SDL_FINGERDOWN ? EVENT_TOUCH
                             : from->type == SDL_FINGERUP ? EVENT_TOUCH_END
                                                          : EVENT_TOUCH_MOVE,
                     .finger = from->fingerId};
    return true;
}

static bool translate_axis(Platform *platform, const SDL_ControllerAxisEvent *from, Event *event) {
    static const float PULLED = 0.5f;
    static const float LET_GO = 0.3f; /* less, so that a trembling finger makes one stroke */
    float value = (float)from->value / SDL_JOYSTICK_AXIS_MAX;
    if (from->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        Point *stick = &platform->sticks[from->axis / 2];
        *(from->axis % 2 ? &stick->y : &stick->x) = value;
        *event =
            (Event){.kind = EVENT_PAD_STICK, .sticks = {platform->sticks[0], platform->sticks[1]}};
        return true;
    }
    bool is_right = from->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    bool was_pulled = platform->pulled[is_right];
    platform->pulled[is_right] = value > (was_pulled ? LET_GO : PULLED);
    *event = (Event){.kind = was_pulled ? EVENT_PAD_RELEASE : EVENT_PAD_PRESS,
                     .pad_button = is_right ? PAD_RIGHT_TRIGGER : PAD_LEFT_TRIGGER};
    return platform->pulled[is_right] != was_pulled;
}

static bool translate_pad(Platform *platform, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(from->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->cdevice.which));
        platform->sticks[0] = platform->sticks[1] = (Point){0};
        platform->pulled[0] = platform->pulled[1] = false;
        *event = (Event){.kind = EVENT_PAD_GONE};
        return true;
    case SDL_CONTROLLERAXISMOTION:
        return translate_axis(platform, &from->caxis, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        /* SDL's order, less the button that the system takes. */
        int button = from->cbutton.button;
        *event =
            (Event){.kind = from->cbutton.state ? EVENT_PAD_PRESS : EVENT_PAD_RELEASE,
                    .pad_button = (PadButton)(button - (button > SDL_CONTROLLER_BUTTON_GUIDE))};
        return button != SDL_CONTROLLER_BUTTON_GUIDE && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    }
    default:
        return false;
    }
}

/* False for an event that the sandbox has no use for. */
static bool translate(Platform *platform, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SDL_QUIT:
        *event = (Event){.kind = EVENT_QUIT};
        return true;
    case SDL_WINDOWEVENT:
        *event = (Event){.kind = from->window.event == SDL_WINDOWEVENT_LEAVE ? EVENT_LEAVE
                                                                             : EVENT_EXPOSE};
        return true;
    case SDL_MOUSEMOTION:
        place_pointer(platform, from->motion.x, from->motion.y);
        *event = (Event){.kind = EVENT_MOVE,
                         .moved = {(float)from->motion.xrel, (float)from->motion.yrel}};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        place_pointer(platform, from->button.x, from->button.y);
        *event = (Event){.kind = from->button.state == SDL_PRESSED ? EVENT_PRESS : EVENT_RELEASE,
                         .button = translate_button(from->button.button)};
        return event->button != BUTTON_NONE;
    case SDL_MOUSEWHEEL:
        *event = (Event){.kind = EVENT_SCROLL, .notches = from->wheel.preciseY};
        return event->notches != 0;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* SDL_GetModState would give the state after all waiting events, not at this one. */
        platform->is_repeating = from->key.repeat != 0;
        platform->modifiers = translate_modifiers(from->key.keysym.mod);
        *event = (Event){.kind = EVENT_KEY,
                         .key = translate_key(from->key.keysym),
                         .symbol = is_printable(from->key.keysym) ? from->key.keysym.sym : 0,
                         .repeated = from->key.repeat != 0};
        event->kind = from->type == SDL_KEYUP ? EVENT_KEY_UP
                      : event->key != 0       ? EVENT_KEY
                                              : EVENT_MODIFIERS;
        return true;
    case SDL_TEXTINPUT:
        *event = (Event){.kind = EVENT_TEXT, .repeated = platform->is_repeating};
        SDL_utf8strlcpy(event->text, from->text.text, sizeof event->text);
        return true;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        SDL_free(platform->dropped_path);
        platform->dropped_path = from->drop.file;
        *event = (Event){.kind = EVENT_DROP, .path = from->drop.file};
        return from->type == SDL_DROPFILE;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return translate_finger(platform, &from->tfinger, event);
    default:
        return translate_pad(platform, from, event);
    }
}

bool platform_next_event(Platform *platform, Event *event) {
    SDL_Event from;
    while (SDL_PollEvent(&from)) {
        if (translate(platform, &from, event)) {
            event->pointer = platform->pointer;
            event->modifiers = platform->modifiers;
            return true;
        }
    }
    return false;
}

/* Gamepads in the browser's standard layout. All of them act as one. */
#include "app/platform/web.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

static const PadButton BUTTONS[] = {PAD_A,
                                    PAD_B,
                                    PAD_X,
                                    PAD_Y,
                                    PAD_LEFT_BUMPER,
                                    PAD_RIGHT_BUMPER,
                                    PAD_LEFT_TRIGGER,
                                    PAD_RIGHT_TRIGGER,
                                    PAD_BACK,
                                    PAD_START,
                                    PAD_LEFT_STICK,
                                    PAD_RIGHT_STICK,
                                    PAD_UP,
                                    PAD_DOWN,
                                    PAD_LEFT,
                                    PAD_RIGHT};

/* A browser that withholds them throws. */
/* clang-format off */
EM_JS(bool, page_has_pads, (void), { return Module['page'].hasPads; })
/* clang-format on */

static void take_pad(const EmscriptenGamepadEvent *pad, uint32_t *buttons, Point sticks[2]) {
    for (int index = 0; index < pad->numButtons && index < (int)TL_COUNT(BUTTONS); index++) {
        *buttons |= pad->digitalButton[index] ? 1u << BUTTONS[index] : 0;
    }
    for (int axis = 0; axis < pad->numAxes && axis < 4; axis++) {
        float *value = axis % 2 ? &sticks[axis / 2].y : &sticks[axis / 2].x;
        *value = fabs(pad->axis[axis]) > fabsf(*value) ? (float)pad->axis[axis] : *value;
    }
}

void web_poll_pads(Platform *platform) {
    if (!page_has_pads() || emscripten_sample_gamepad_data() != EMSCRIPTEN_RESULT_SUCCESS) {
        return;
    }
    uint32_t buttons = 0;
    Point sticks[2] = {{0}};
    for (int index = 0; index < emscripten_get_num_gamepads(); index++) {
        EmscriptenGamepadEvent pad;
        if (emscripten_get_gamepad_status(index, &pad) == EMSCRIPTEN_RESULT_SUCCESS &&
            strcmp(pad.mapping, "standard") == 0) {
            take_pad(&pad, &buttons, sticks);
        }
    }
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        if ((buttons ^ platform->pad_buttons) >> button & 1) {
            web_post(platform,
                     (Event){.kind = buttons >> button & 1 ? EVENT_PAD_PRESS : EVENT_PAD_RELEASE,
                             .pad_button = (PadButton)button});
        }
    }
    bool has_moved = false;
    for (int side = 0; side < 2; side++) {
        has_moved |= sticks[side].x != platform->sticks[side].x ||
                     sticks[side].y != platform->sticks[side].y;
        platform->sticks[side] = sticks[side];
    }
    if (has_moved) {
        web_post(platform, (Event){.kind = EVENT_PAD_STICK, .sticks = {sticks[0], sticks[1]}});
    }
    platform->pad_buttons = buttons;
}

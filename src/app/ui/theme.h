/* The look of the interface: its colours and its spacing. The type scale is in ui.c. */
#ifndef TALUS_APP_UI_THEME_H
#define TALUS_APP_UI_THEME_H

#include "render/draw_list.h"

static const Color COLOR_BACKDROP = {14, 16, 21, 255};
static const Color COLOR_PANEL = {23, 26, 33, 255};
static const Color COLOR_RAISED = {34, 38, 48, 255};
static const Color COLOR_HOVER = {46, 51, 64, 255};
static const Color COLOR_RULE = {42, 46, 58, 255};
static const Color COLOR_TRACK = {66, 72, 89, 255}; /* of a switch or slider */
static const Color COLOR_TEXT = {226, 229, 236, 255};
static const Color COLOR_QUIET = {143, 151, 168, 255};
static const Color COLOR_ACCENT = {232, 190, 112, 255};
static const Color COLOR_CHOSEN = {62, 55, 44, 255}; /* behind accented text */
static const Color COLOR_ERROR = {240, 118, 106, 255};
static const Color COLOR_READY = {120, 214, 150, 255};
static const Color COLOR_CURSOR = {255, 255, 255, 200};
static const Color COLOR_VEIL = {14, 16, 21, 205}; /* behind text that lies on a picture */
static const Color COLOR_SHADOW = {0, 0, 0, 110};

static inline Color color_opaque(const uint8_t rgb[3]) {
    return (Color){rgb[0], rgb[1], rgb[2], UINT8_MAX};
}

static inline Color color_thinned(Color color, float share) {
    color.alpha = (uint8_t)((float)color.alpha * share);
    return color;
}

/* In points. */
enum {
    SPACE_SMALL = 4,
    SPACE = 8,
    SPACE_LARGE = 16,
    CONTROL_HEIGHT = 28,
    FINGER_HEIGHT = 40, /* of a control in the compact layout */
    FINGER_BAR_HEIGHT = FINGER_HEIGHT + 2 * SPACE_SMALL,
    BUTTON_PADDING = 10,
    LINE_HEIGHT = 20,
    CORNER_RADIUS = 6,
};

#endif

/* An icon is a path on a grid of ICON_SIDE, with y downwards:
 *
 *     M x y x y ...           a line through these points
 *     O x y radius            a ring
 *     D x y radius            a dot
 *     A x y radius from to    an arc, in degrees clockwise from the right */
#include "app/ui/icons.h"

#include "app/ui/widgets.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_PATH_NUMBERS = 24 };

static const float STROKE_POINTS = 1.4f;
static const float ARC_SEGMENT_DEGREES = 24;
static const float RADIANS_PER_DEGREE = 0.01745329f;

static const char *const PATHS[] = {
    [ICON_SEARCH] = "O7 7 4.5 M10.5 10.5 14 14",
    [ICON_CLOSE] = "M4.5 4.5 11.5 11.5 M11.5 4.5 4.5 11.5",
    [ICON_STAR] = "M8 2 9.8 6 14 6.4 10.8 9.3 11.8 13.6 8 11.4 4.2 13.6 5.2 9.3 2 6.4 6.2 6 8 2",
    [ICON_MINUS] = "M4 8 12 8",
    [ICON_PLUS] = "M4 8 12 8 M8 4 8 12",
    [ICON_PLAY] = "M4.5 2.5 13 8 4.5 13.5 4.5 2.5",
    [ICON_PAUSE] = "M5 3 5 13 M11 3 11 13",
    [ICON_STEP] = "M3 3.5 9.5 8 3 12.5 3 3.5 M13 3 13 13",
    [ICON_UNDO] = "M5.5 2.5 2.5 5.5 5.5 8.5 M2.5 5.5 9.5 5.5 A9.5 9.5 4 -90 90 M9.5 13.5 6 13.5",
    [ICON_REDO] =
        "M10.5 2.5 13.5 5.5 10.5 8.5 M13.5 5.5 6.5 5.5 A6.5 9.5 4 90 270 M6.5 13.5 10 13.5",
    [ICON_DRAW] = "M2 14 3 10 11.5 1.5 14.5 4.5 6 13 2 14 M9.5 3.5 12.5 6.5",
    [ICON_ERASE] = "M14.5 14 5 14 1.5 10.5 10 2 15 7 8 14 M5 7 10 12",
    [ICON_EYEDROPPER] = "M1.5 14.5 2.5 11 8.5 5 M11 7.5 5 13.5 1.5 14.5 M7 3.5 12.5 9 M9 4.5 11.2 "
                        "2.3 A12.5 3.5 1.8 -135 45 M13.7 4.8 11.5 7",
    [ICON_PROPERTY] = "M1.5 4.5 8 4.5 O10.5 4.5 2 M13 4.5 14.5 4.5 M1.5 11.5 3 11.5 O5.5 11.5 2 M8 "
                      "11.5 14.5 11.5",
    [ICON_SELECT] = "M2 5 2 2 5 2 M11 2 14 2 14 5 M14 11 14 14 11 14 M5 14 2 14 2 11 D8 2 .8 D8 14 "
                    ".8 D2 8 .8 D14 8 .8",
    [ICON_DECORATE] = "M2.5 1.5 11.5 1.5 11.5 5.5 2.5 5.5 2.5 1.5 M11.5 3.5 14.5 3.5 14.5 8.5 7.5 "
                      "8.5 7.5 11 M6.5 11 8.5 11 8.5 15 6.5 15 6.5 11",
    [ICON_GRAB] = "M5 9.5 5 3.5 M7.7 7.5 7.7 1.8 M10.4 7.5 10.4 2.5 M13 4.5 13 11 11 14.5 6 14.5 "
                  "2.2 9 3 8 5 9.5",
    [ICON_HINGE] = "O8 8 2 A8 8 6 -30 230 M2 2.6 4.6 3 4.2 5.6",
    [ICON_PIN] = "M5 2 11 2 M6 2 6 7 3.5 10 12.5 10 10 7 10 2 M8 10 8 15",
    [ICON_GRAINS] = "O4.6 11.6 2.6 O11.4 11.6 2.6 O8 5.4 2.6",
    [ICON_HEAT] = "A8 10 4.7 -20 200 M3.6 8.4 5.2 5.6 6.6 7.2 7 4 9 1.2 9.8 4.4 12.4 8.4 D8 11 1.3",
    [ICON_COOL] = "M8 1.5 8 14.5 M2.4 4.8 13.6 11.2 M2.4 11.2 13.6 4.8 M6 2.5 8 4.5 10 2.5 M6 13.5 "
                  "8 11.5 10 13.5",
    [ICON_WARM_AIR] =
        "M2.5 14 1.5 11.5 3 8.5 2 6 M6.5 14 5.5 11.5 7 8.5 6 6 M12 13 12 2.5 M9.5 5 12 2.5 14.5 5",
    [ICON_COOL_AIR] =
        "M2.5 10 1.5 7.5 3 4.5 2 2 M6.5 10 5.5 7.5 7 4.5 6 2 M12 3 12 13.5 M9.5 11 12 13.5 14.5 11",
    [ICON_PRESSURE] = "M10 6 14 2 M10.5 2 14 2 14 5.5 M6 6 2 2 M5.5 2 2 2 2 5.5 M10 10 14 14 M10.5 "
                      "14 14 14 14 10.5 M6 10 2 14 M5.5 14 2 14 2 10.5",
    [ICON_VACUUM] = "M10 6 14.5 1.5 M10 2.5 10 6 13.5 6 M6 6 1.5 1.5 M6 2.5 6 6 2.5 6 M10 10 14.5 "
                    "14.5 M10 13.5 10 10 13.5 10 M6 10 1.5 14.5 M6 13.5 6 10 2.5 10",
    [ICON_WIND] = "M1.5 5.5 7.5 5.5 A7.5 3.5 2 -170 90 M1.5 8.5 12.5 8.5 A12.5 6.5 2 -140 90 M1.5 "
                  "11.5 9.5 11.5 A9.5 13.2 1.7 -90 160",
    [ICON_CYCLONE] = "A8 8.5 1.7 0 180 A9.4 8.5 3.1 180 360 A8 8.5 4.5 0 180 A9.6 8.5 6.1 180 310",
    [ICON_MIX] = "M1.5 4.5 4.5 4.5 10 11.5 14 11.5 M1.5 11.5 4.5 11.5 10 4.5 14 4.5 M12.3 2.3 14.5 "
                 "4.5 12.3 6.7 M12.3 9.3 14.5 11.5 12.3 13.7",
    [ICON_ATTRACT] = "D8 8 1.7 M1.5 5 4.5 8 1.5 11 M14.5 5 11.5 8 14.5 11",
    [ICON_REPEL] = "D8 8 1.7 M4 5 1 8 4 11 M12 5 15 8 12 11",
    [ICON_ROUND] = "O8 8 5.2",
    [ICON_SQUARE] = "M3 3 13 3 13 13 3 13 3 3",
    [ICON_FREEHAND] =
        "M2 12 3.2 6.5 A5.6 6.5 2.4 180 360 M8 6.5 8 9.5 A10.4 9.5 2.4 0 180 M12.8 9.5 14 4",
    [ICON_LINE] = "M3 13 13 3 D3 13 1.7 D13 3 1.7",
    [ICON_BOX] = "M2.5 4 13.5 4 13.5 12 2.5 12 2.5 4 D2.5 4 1.7 D13.5 12 1.7",
    [ICON_FILL] = "M5 1.5 12 8.5 7 13.5 1.5 8 6.5 3 M2 8.5 12 8.5 D14 12.5 1.5",
    [ICON_ROTATE] = "A8 8.5 5.2 30 320 M12.8 1.8 12.5 5.7 8.6 5.4",
    [ICON_MIRROR] = "M8 1.5 8 14.5 M5.5 4.5 5.5 12 1 12 5.5 4.5 M10.5 4.5 10.5 12 15 12 10.5 4.5",
    [ICON_SIGN] = "M1.5 2.5 14.5 2.5 14.5 9.5 1.5 9.5 1.5 2.5 M8 9.5 8 14.5 M4.5 6 11.5 6",
    [ICON_BUILD] =
        "M1.5 8 8 2 14.5 8 M3.5 6.5 3.5 14 12.5 14 12.5 6.5 M6.7 14 6.7 9.7 9.3 9.7 9.3 14",
    [ICON_LEFT] = "M10 3.5 5.5 8 10 12.5",
    [ICON_RIGHT] = "M6 3.5 10.5 8 6 12.5",
    [ICON_FOLDER] = "M1.5 3 6 3 7.5 5 14.5 5 14.5 13 1.5 13 1.5 3",
    [ICON_FILE] = "M3.5 1.5 9 1.5 12.5 5 12.5 14.5 3.5 14.5 3.5 1.5 M9 1.5 9 5 12.5 5",
    [ICON_EXPORT] = "M8 2 8 10 M5 7 8 10 11 7 M2.5 11 2.5 13.5 13.5 13.5 13.5 11",
    [ICON_CAMERA] =
        "M1.5 4.5 4.5 4.5 6 2.5 10 2.5 11.5 4.5 14.5 4.5 14.5 13.5 1.5 13.5 1.5 4.5 O8 8.7 2.4",
    [ICON_RECORD] = "O8 8 6 D8 8 3",
    [ICON_GRID] = "M2 2 7 2 7 7 2 7 2 2 M9.5 2 14.5 2 14.5 7 9.5 7 9.5 2 M2 9.5 7 9.5 7 14.5 2 "
                  "14.5 2 9.5 M9.5 9.5 14.5 9.5 14.5 14.5 9.5 14.5 9.5 9.5",
    [ICON_SAVE] =
        "M2 2 11.5 2 14 4.5 14 14 2 14 2 2 M5 2 5 5.5 10 5.5 10 2 M5 14 5 9.5 11 9.5 11 14",
    [ICON_PLAYERS] = "O6 5 2.5 A6 14 4.5 180 360 A10.5 5 2.5 -80 80 A10.5 14 4.5 285 360",
    [ICON_MORE] = "D2.5 8 1.5 D8 8 1.5 D13.5 8 1.5",
    [ICON_CLOCK] = "O8 8 6.2 M8 4.5 8 8 10.5 9.7",
    [ICON_SHOVEL] =
        "M5 11 12.7 3.3 M11 1.6 14.4 5 M4.5 7.5 8.5 11.5 5.5 14.2 1.5 14.5 1.8 10.5 4.5 7.5",
    [ICON_BUCKET] = "M2.5 6.5 13.5 6.5 11.8 14.5 4.2 14.5 2.5 6.5 A8 6.5 4.8 180 360",
    [ICON_AXE] = "M2 14.5 11.5 2.5 M8 3 11 5.2 14.8 6 13.8 8.8 11.2 10.4 9.4 7.2 6.6 4.8 8 3",
    [ICON_GUN] = "M2 4 15 4 15 7.2 6.8 7.2 5.4 13 1.8 13 3.2 7.2 2 6.4 2 4 M6.3 9.8 9 9.8 9.6 7.2",
    [ICON_PHYSGUN] = "M1.5 5.5 8 5.5 8 9.5 5 9.5 4.4 13.5 1.5 13.5 1.5 5.5 M8 5.5 10 3 13 3 M8 9.5 "
                     "10 12 13 12 D13 7.5 2",
    [ICON_SKULL] = "A8 7 5.5 130 410 M4.6 11.2 4.6 14.5 11.4 14.5 11.4 11.2 D5.8 7.6 1.4 D10.2 7.6 "
                   "1.4 M8 12.3 8 14.5",
};

static void show_arc(Ui *ui, Point center, float radius, const float degrees[2], Color color) {
    float sweep = degrees[1] - degrees[0];
    int segments = (int)ceilf(sweep / ARC_SEGMENT_DEGREES);
    Point last = {0};
    for (int index = 0; index <= segments; index++) {
        float angle = (degrees[0] + sweep * (float)index / (float)segments) * RADIANS_PER_DEGREE;
        Point next = {center.x + radius * cosf(angle), center.y + radius * sinf(angle)};
        if (index > 0) {
            ui_round_line(ui, last, next, STROKE_POINTS, color);
        }
        last = next;
    }
}

/* Draws one letter's part of a path, and returns the rest. */
static const char *show_part(Ui *ui, Point corner, float scale, const char *path, Color color) {
    char kind = *path++;
    float numbers[MOST_PATH_NUMBERS] = {0};
    int count = 0;
    for (char *end = NULL; count < MOST_PATH_NUMBERS && *path && *path < 'A'; count++) {
        numbers[count] = strtof(path, &end) * (kind == 'A' && count > 2 ? 1 : scale);
        path = *end == ' ' ? end + 1 : end;
    }
    Point at = {corner.x + numbers[0], corner.y + numbers[1]};
    if (kind == 'O') {
        ui_ring(ui, at, numbers[2], STROKE_POINTS, color);
    } else if (kind == 'D') {
        ui_dot(ui, at, numbers[2], color);
    } else if (kind == 'A') {
        show_arc(ui, at, numbers[2], &numbers[3], color);
    }
    for (int index = 2; kind == 'M' && index + 1 < count; index += 2) {
        Point next = {corner.x + numbers[index], corner.y + numbers[index + 1]};
        ui_round_line(ui, at, next, STROKE_POINTS, color);
        at = next;
    }
    return path;
}

void ui_large_icon(Ui *ui, Rect rect, Icon icon, float scale, Color color) {
    Point center = rect_center(rect);
    Point corner = {roundf(center.x - scale * ICON_SIDE / 2),
                    roundf(center.y - scale * ICON_SIDE / 2)};
    for (const char *path = PATHS[icon]; *path;) {
        path = show_part(ui, corner, scale, path, color);
    }
}

void ui_icon(Ui *ui, Rect rect, Icon icon, Color color) {
    ui_large_icon(ui, rect, icon, 1, color);
}

bool ui_icon_button(Ui *ui, Rect rect, Icon icon, bool chosen) {
    bool clicked = ui_item(ui, rect, chosen);
    ui_icon(ui, rect, icon, chosen ? COLOR_ACCENT : COLOR_TEXT);
    return clicked;
}

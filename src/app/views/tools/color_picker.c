/* The colour picker. The interface has only flat boxes, so its gradients are thin ones side by
 * side. */
#include "app/views/popups/popups.h"
#include "app/views/tools/tools.h"

enum {
    PICKER_WIDTH = 248, /* points */
    SHADES_HEIGHT = 128,
    HUES_HEIGHT = 14,
    HEX_WIDTH = 80,
    COVER_LABEL_WIDTH = 48,
    PICKER_HEIGHT = SHADES_HEIGHT + HUES_HEIGHT + CONTROL_HEIGHT + 4 * SPACE_LARGE - SPACE,
    BAND_WIDTH = 2,
    MARKER_RADIUS = 6,
};

/* They count down from the timeline's, away from the drawers', which count up. */
enum { SHADES_DRAG = INT32_MAX - 1, HUES_DRAG = INT32_MAX - 2, COVER_DRAG = INT32_MAX - 3 };

/* While the area is dragged, gives where the pointer is in it, from 0 to 1 each way. */
static bool drag_in(Ui *ui, Rect area, int32_t id, Point *share) {
    ui->dragged = ui_clicked(ui, area) ? id : ui->dragged;
    share->x = fmaxf(0, fminf((ui->input.pointer.x - area.x) / area.width, 1));
    share->y = fmaxf(0, fminf((ui->input.pointer.y - area.y) / area.height, 1));
    return ui->dragged == id;
}

static void show_marker(Ui *ui, Point center) {
    ui_ring(ui, center, MARKER_RADIUS, 4, COLOR_SHADOW);
    ui_ring(ui, center, MARKER_RADIUS, 2, COLOR_TEXT);
}

static void show_shades(Ui *ui, Rect area, Tint *tint) {
    Point share;
    if (drag_in(ui, area, SHADES_DRAG, &share)) {
        tint->saturation = share.x;
        tint->value = 1 - share.y;
    }
    for (Rect rest = area; rest.width > 0;) {
        Tint pure = {tint->hue, 1 - rest.width / area.width, 1, 1};
        ui_box(ui, rect_cut_left(&rest, BAND_WIDTH), 0, tint_color(pure));
    }
    for (Rect rest = area; rest.height > 0;) {
        Tint black = {.cover = 1 - rest.height / area.height};
        ui_box(ui, rect_cut_top(&rest, BAND_WIDTH), 0, tint_color(black));
    }
    show_marker(ui, (Point){area.x + tint->saturation * area.width,
                            area.y + (1 - tint->value) * area.height});
}

static void show_hues(Ui *ui, Rect area, Tint *tint) {
    Point share;
    if (drag_in(ui, area, HUES_DRAG, &share)) {
        tint->hue = share.x;
    }
    for (Rect rest = area; rest.width > 0;) {
        Tint pure = {1 - rest.width / area.width, 1, 1, 1};
        ui_box(ui, rect_cut_left(&rest, BAND_WIDTH), 0, tint_color(pure));
    }
    show_marker(ui, (Point){area.x + tint->hue * area.width, rect_center(area).y});
}

void color_picker_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Tint *tint = &sandbox->editor.brush.tint;
    TextField *field = &sandbox->color_field;
    bool is_wrong = ui->focus == field && !tint_read(tint, field->text);
    Rect card = dropdown_card(sandbox, PICKER_WIDTH, PICKER_HEIGHT);
    Rect rest = rect_inset(card, SPACE_LARGE, SPACE_LARGE);
    show_shades(ui, rect_cut_top(&rest, SHADES_HEIGHT), tint);
    rect_cut_top(&rest, SPACE + SPACE_SMALL);
    show_hues(ui, rect_cut_top(&rest, HUES_HEIGHT), tint);
    if (ui->focus != field) {
        Color color = tint_color(*tint);
        char hex[FIELD_BYTES];
        snprintf(hex, sizeof hex, "#%02X%02X%02X", color.red, color.green, color.blue);
        field_set(field, hex);
    }
    Rect row = rect_cut_bottom(&rest, CONTROL_HEIGHT);
    ui_field(ui, rect_cut_left(&row, HEX_WIDTH), 0, field, "#RRGGBB", is_wrong);
    ui_text(ui, rect_cut_left(&row, COVER_LABEL_WIDTH), TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET,
            "Cover");
    rect_cut_left(&row, SPACE);
    ui_slider(ui, row, COVER_DRAG, 1, &tint->cover);
    ui_clicked(ui, card); /* a click on the card's margin leaves it open */
}

/* The drawer at the right of the world, which holds one panel at a time. */
#include "app/views/views.h"

enum { HEADER_HEIGHT = 48 }; /* points */

static const struct {
    const char *title;
    void (*show)(Sandbox *sandbox, Rect header, Column *column);
} DRAWERS[DRAWER_COUNT] = {
    [DRAWER_PICTURE] = {"Picture", picture_show},
    [DRAWER_MODS] = {"Mods", mods_show},
    [DRAWER_TUNABLES] = {"Tunables", tunables_show},
    [DRAWER_INSPECTOR] = {"Inspector", inspector_show},
    [DRAWER_STAMPS] = {"Stamps", stamps_show},
};

bool drawer_button(Ui *ui, Rect header, const char *label) {
    Rect column_clip = ui->clip;
    ui->clip = header;
    float width = ui_text_width(ui, TEXT_BODY, label) + 2 * BUTTON_PADDING;
    bool clicked = ui_button(ui, rect_cut_right(&header, width), label, false);
    ui->clip = column_clip;
    return clicked;
}

void drawer_note(Ui *ui, Rect header, const char *text) {
    Rect column_clip = ui->clip;
    ui->clip = header;
    ui_text(ui, header, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, text);
    ui->clip = column_clip;
}

void drawer_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect area = sandbox->layout.drawer;
    sandbox->pointed_tunable = -1;
    sandbox->pointed_setting = NULL;
    if (sandbox->drawer == DRAWER_NONE || area.width == 0) {
        return;
    }
    ui_box(ui, area, 0, COLOR_PANEL);
    ui_box(ui, rect_cut_left(&area, 1), 0, COLOR_RULE);
    Rect bar = rect_cut_top(&area, HEADER_HEIGHT);
    Rect header = rect_inset(bar, SPACE_LARGE, (HEADER_HEIGHT - CONTROL_HEIGHT) / 2.0f);
    ui_box(ui, rect_cut_bottom(&bar, 1), 0, COLOR_RULE);
    ui_text(ui, header, TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT, DRAWERS[sandbox->drawer].title);
    Column column = column_begin(ui, area, &sandbox->drawer_scrolls[sandbox->drawer]);
    DRAWERS[sandbox->drawer].show(sandbox, header, &column);
    column_end(&column);
}

/* A button that names a choice, and the list that drops from it. */
#include "app/views/views.h"

enum { MENU_WIDTH = 336, NAME_WIDTH = 104, KEY_WIDTH = 20, CHEVRON_WIDTH = 8 }; /* points */

static void show_chevron(Ui *ui, Point center, Color color) {
    static const float STROKE = 1.5f;
    float reach = CHEVRON_WIDTH / 2.0f;
    Point tip = {center.x, center.y + reach / 2};
    ui_line(ui, (Point){tip.x - reach, tip.y - reach}, tip, STROKE, color);
    ui_line(ui, (Point){tip.x + reach, tip.y - reach}, tip, STROKE, color);
}

void menu_button(Sandbox *sandbox, Rect button, const char *label, Popup popup) {
    Ui *ui = &sandbox->ui;
    if (ui_button(ui, button, "", sandbox->popup == popup)) {
        sandbox->popup = popup;
    }
    bool is_open = sandbox->popup == popup;
    sandbox->menu_button = is_open ? button : sandbox->menu_button;
    Rect inside = rect_inset(button, BUTTON_PADDING, 0);
    show_chevron(ui, rect_center(rect_cut_right(&inside, CHEVRON_WIDTH)),
                 is_open ? COLOR_ACCENT : COLOR_QUIET);
    ui_text(ui, inside, TEXT_BODY, ALIGN_LEFT, is_open ? COLOR_ACCENT : COLOR_TEXT, label);
}

Rect menu_card(Sandbox *sandbox, float width, float height) {
    Rect button = sandbox->menu_button;
    Rect card = {fminf(button.x, sandbox->layout.window.width - width - SPACE),
                 button.y + button.height + SPACE + SPACE_SMALL, width, height};
    ui_card(&sandbox->ui, card);
    return card;
}

int32_t menu_show(Sandbox *sandbox, const MenuItem *items, int32_t count, int32_t chosen) {
    Ui *ui = &sandbox->ui;
    Rect card = menu_card(sandbox, MENU_WIDTH, (float)(count * CONTROL_HEIGHT + 2 * SPACE));
    Rect rows = rect_inset(card, SPACE, SPACE);
    for (int32_t index = 0; index < count; index++) {
        Rect row = rect_cut_top(&rows, CONTROL_HEIGHT);
        if (ui_item(ui, row, index == chosen)) {
            chosen = index;
            sandbox->popup = POPUP_NONE;
        }
        row = rect_inset(row, SPACE, 0);
        ui_text(ui, rect_cut_left(&row, items[index].meaning[0] ? NAME_WIDTH : row.width),
                TEXT_BODY, ALIGN_LEFT, index == chosen ? COLOR_ACCENT : COLOR_TEXT,
                items[index].name);
        if (items[index].key) {
            Rect key = rect_inset(rect_cut_right(&row, KEY_WIDTH), 0, SPACE_SMALL);
            ui_outline(ui, key, SPACE_SMALL, COLOR_TRACK);
            ui_text(ui, key, TEXT_CAPTION, ALIGN_CENTER, COLOR_QUIET, items[index].key);
        }
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, items[index].meaning);
    }
    ui_clicked(ui, card); /* a click on the card's margin leaves it open */
    return chosen;
}

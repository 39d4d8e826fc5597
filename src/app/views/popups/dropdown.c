/* A button that names a choice, and the list that drops from it. */
#include "app/views/popups/popups.h"

enum { MENU_WIDTH = 336, NAME_WIDTH = 104, KEY_WIDTH = 20, CHEVRON_WIDTH = 8 }; /* points */

static void show_chevron(Ui *ui, Point center, Color color) {
    static const float STROKE = 1.5f;
    float reach = CHEVRON_WIDTH / 2.0f;
    Point tip = {center.x, center.y + reach / 2};
    ui_line(ui, (Point){tip.x - reach, tip.y - reach}, tip, STROKE, color);
    ui_line(ui, (Point){tip.x + reach, tip.y - reach}, tip, STROKE, color);
}

void dropdown_button(Sandbox *sandbox, Rect button, const char *label, Popup popup) {
    Ui *ui = &sandbox->ui;
    if (ui_button(ui, button, "", sandbox->popup == popup)) {
        sandbox->popup = popup;
    }
    bool is_open = sandbox->popup == popup;
    sandbox->dropdown_button = is_open ? button : sandbox->dropdown_button;
    Rect inside = rect_inset(button, BUTTON_PADDING, 0);
    show_chevron(ui, rect_center(rect_cut_right(&inside, CHEVRON_WIDTH)),
                 is_open ? COLOR_ACCENT : COLOR_QUIET);
    ui_text(ui, inside, TEXT_BODY, ALIGN_LEFT, is_open ? COLOR_ACCENT : COLOR_TEXT, label);
}

Rect dropdown_card(Sandbox *sandbox, float width, float height) {
    Rect button = sandbox->dropdown_button;
    const Rect room = rect_inset(sandbox->layout.window, SPACE, SPACE);
    const float gap = SPACE + SPACE_SMALL;
    const bool rises = button.y > rect_center(room).y && sandbox->layout.is_compact;
    Rect card = {button.x, rises ? button.y - gap - height : button.y + button.height + gap, width,
                 height};
    card = rect_common(rect_kept_in(card, room), room);
    ui_card(&sandbox->ui, card);
    return card;
}

static bool show_item(Ui *ui, Rect row, const DropdownItem *item, bool is_chosen) {
    const bool clicked = ui_item(ui, row, is_chosen);
    row = rect_inset(row, SPACE, 0);
    ui_text(ui, rect_cut_left(&row, item->meaning[0] ? NAME_WIDTH : row.width), TEXT_BODY,
            ALIGN_LEFT, is_chosen ? COLOR_ACCENT : COLOR_TEXT, item->name);
    if (item->key && !ui->is_compact) {
        Rect key = rect_inset(rect_cut_right(&row, KEY_WIDTH), 0, SPACE_SMALL);
        ui_outline(ui, key, SPACE_SMALL, COLOR_TRACK);
        ui_text(ui, key, TEXT_CAPTION, ALIGN_CENTER, COLOR_QUIET, item->key);
    }
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, item->meaning);
    return clicked;
}

int32_t dropdown_show(Sandbox *sandbox, const DropdownItem *items, int32_t count, int32_t chosen) {
    Ui *ui = &sandbox->ui;
    const float height = (float)count * ui_control_height(ui);
    const Rect card = dropdown_card(sandbox, MENU_WIDTH, height + 2 * SPACE);
    const Rect outer_clip = ui_narrow(ui, rect_inset(card, 0, SPACE));
    float *offset = &sandbox->popup_scrolls[sandbox->popup].offset;
    ui_scroll(ui, ui->clip, height, offset);
    Rect rows = rect_inset(card, SPACE, SPACE);
    rows.y -= *offset;
    for (int32_t index = 0; index < count; index++) {
        if (show_item(ui, rect_cut_top(&rows, ui_control_height(ui)), &items[index],
                      index == chosen)) {
            chosen = index;
            sandbox->popup = POPUP_NONE;
        }
    }
    ui->clip = outer_clip;
    ui_clicked(ui, card); /* a click on the card's margin leaves it open */
    return chosen;
}

/* The toolbar's button that names the view, and the list that drops from it. */
#include "app/views/views.h"

enum { MENU_WIDTH = 300, NAME_WIDTH = 76, KEY_WIDTH = 20, CHEVRON_WIDTH = 8 }; /* points */

static const char *const MEANINGS[VIEW_COUNT] = {
    [VIEW_REALISTIC] = "Light, glow and texture",
    [VIEW_HEAT] = "How hot it is",
    [VIEW_PRESSURE] = "How hard it is pressed",
    [VIEW_FLOW] = "Which way it moves",
    [VIEW_XRAY] = "What is inside",
    [VIEW_PLAIN] = "Bare cells",
};

static SettingText view_name(int32_t view) {
    return picture_label(setting_named("view")->words[view]);
}

static void show_chevron(Ui *ui, Point center, Color color) {
    static const float STROKE = 1.5f;
    float reach = CHEVRON_WIDTH / 2.0f;
    Point tip = {center.x, center.y + reach / 2};
    ui_line(ui, (Point){tip.x - reach, tip.y - reach}, tip, STROKE, color);
    ui_line(ui, (Point){tip.x + reach, tip.y - reach}, tip, STROKE, color);
}

void view_button_show(Sandbox *sandbox, Rect button) {
    Ui *ui = &sandbox->ui;
    bool is_open = sandbox->popup == POPUP_VIEWS;
    sandbox->view_button = button;
    action_hint(ui, button, ACTION_VIEWS);
    if (ui_button(ui, button, "", is_open)) {
        sandbox_act(sandbox, ACTION_VIEWS);
    }
    Rect inside = rect_inset(button, BUTTON_PADDING, 0);
    show_chevron(ui, rect_center(rect_cut_right(&inside, CHEVRON_WIDTH)),
                 is_open ? COLOR_ACCENT : COLOR_QUIET);
    ui_text(ui, inside, TEXT_BODY, ALIGN_LEFT, is_open ? COLOR_ACCENT : COLOR_TEXT,
            view_name(sandbox->settings.view).text);
}

void view_menu_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect card = {fminf(sandbox->view_button.x, sandbox->layout.window.width - MENU_WIDTH - SPACE),
                 sandbox->layout.options.y + SPACE_SMALL, MENU_WIDTH,
                 VIEW_COUNT * CONTROL_HEIGHT + 2 * SPACE};
    ui_card(ui, card);
    Rect rows = rect_inset(card, SPACE, SPACE);
    for (int32_t view = 0; view < VIEW_COUNT; view++) {
        Rect row = rect_cut_top(&rows, CONTROL_HEIGHT);
        bool is_shown = view == sandbox->settings.view;
        if (ui_item(ui, row, is_shown)) {
            picture_set_view(sandbox, view);
            sandbox->popup = POPUP_NONE;
        }
        row = rect_inset(row, SPACE, 0);
        ui_text(ui, rect_cut_left(&row, NAME_WIDTH), TEXT_BODY, ALIGN_LEFT,
                is_shown ? COLOR_ACCENT : COLOR_TEXT, view_name(view).text);
        Rect key = rect_inset(rect_cut_right(&row, KEY_WIDTH), 0, SPACE_SMALL);
        ui_outline(ui, key, SPACE_SMALL, COLOR_TRACK);
        ui_text(ui, key, TEXT_CAPTION, ALIGN_CENTER, COLOR_QUIET, (char[]){(char)('1' + view), 0});
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, MEANINGS[view]);
    }
    ui_clicked(ui, card); /* a click on the card's margin leaves it open */
}

/* The toolbar's button that names the view, and the list that drops from it. */
#include "app/views/popups/popups.h"

static const char *const MEANINGS[VIEW_COUNT] = {
    [VIEW_REALISTIC] = "Light, glow and texture",
    [VIEW_HEAT] = "How hot it is",
    [VIEW_PRESSURE] = "How hard it is pressed",
    [VIEW_FLOW] = "Which way it moves",
    [VIEW_XRAY] = "What is inside",
    [VIEW_PLAIN] = "Bare cells",
};

static SettingText view_name(int32_t view) {
    return word_label(setting_named("view")->words[view]);
}

void view_button_show(Sandbox *sandbox, Rect button) {
    action_hint(sandbox, button, ACTION_VIEWS);
    dropdown_button(sandbox, button, view_name(sandbox->settings.view).text, POPUP_VIEWS);
}

void view_menu_show(Sandbox *sandbox) {
    static const char *const KEYS[VIEW_COUNT] = {"1", "2", "3", "4", "5", "6"};
    SettingText names[VIEW_COUNT];
    DropdownItem items[VIEW_COUNT];
    for (int32_t view = 0; view < VIEW_COUNT; view++) {
        names[view] = view_name(view);
        items[view] = (DropdownItem){names[view].text, MEANINGS[view], KEYS[view]};
    }
    int32_t chosen = dropdown_show(sandbox, items, VIEW_COUNT, sandbox->settings.view);
    if (chosen != sandbox->settings.view) {
        picture_set_view(sandbox, chosen);
    }
}

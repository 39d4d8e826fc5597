/* The strip of tools at the left of the world. */
#include "app/views/bars/bars.h"

enum { TOOL_SIDE = 32, GROUP_GAP = 2 * SPACE_SMALL + 1, GROUP_GAPS = 4 }; /* points */

static const struct {
    Icon icon;
    bool begins_group;
    Action action; /* whose keys it shows */
} FACES[TOOL_COUNT] = {
    [TOOL_DRAW] = {.icon = ICON_DRAW},
    [TOOL_ERASE] = {.icon = ICON_ERASE},
    [TOOL_EYEDROPPER] = {.icon = ICON_EYEDROPPER, .action = ACTION_EYEDROPPER},
    [TOOL_PROPERTY] = {.icon = ICON_PROPERTY, .action = ACTION_PROPERTY},
    [TOOL_SELECT] = {.icon = ICON_SELECT},
    [TOOL_DECORATE] = {.icon = ICON_DECORATE},
    [TOOL_SIGN] = {.icon = ICON_SIGN},
    [TOOL_BUILD] = {.icon = ICON_BUILD, .action = ACTION_CONSTRUCTIONS},
    [TOOL_GRAB] = {.icon = ICON_GRAB, .begins_group = true},
    [TOOL_HINGE] = {.icon = ICON_HINGE},
    [TOOL_PIN] = {.icon = ICON_PIN},
    [TOOL_GRAINS] = {.icon = ICON_GRAINS},
    [TOOL_HEAT] = {.icon = ICON_HEAT, .begins_group = true},
    [TOOL_COOL] = {.icon = ICON_COOL},
    [TOOL_WARM_AIR] = {.icon = ICON_WARM_AIR},
    [TOOL_COOL_AIR] = {.icon = ICON_COOL_AIR},
    [TOOL_PRESSURE] = {.icon = ICON_PRESSURE, .begins_group = true},
    [TOOL_VACUUM] = {.icon = ICON_VACUUM},
    [TOOL_WIND] = {.icon = ICON_WIND},
    [TOOL_CYCLONE] = {.icon = ICON_CYCLONE},
    [TOOL_MIX] = {.icon = ICON_MIX, .begins_group = true},
    [TOOL_ATTRACT] = {.icon = ICON_ATTRACT},
    [TOOL_REPEL] = {.icon = ICON_REPEL},
};

Icon tool_icon(Tool tool) {
    return FACES[tool].icon;
}

bool tool_button(Ui *ui, Rect button, Tool tool, bool chosen) {
    const Color color = chosen ? COLOR_ACCENT : COLOR_TEXT;
    const bool clicked = ui_button(ui, button, "", chosen);
    ui_icon(ui, rect_cut_left(&button, CONTROL_HEIGHT + 2), FACES[tool].icon, color);
    ui_text(ui, button, TEXT_BODY, ALIGN_LEFT, color, TOOLS[tool].name);
    return clicked;
}

void tool_take_up(Sandbox *sandbox, Tool tool) {
    handling_choose_tool(sandbox, tool);
    if (tool == TOOL_BUILD) {
        sandbox_show_drawer(sandbox, DRAWER_CONSTRUCTIONS);
    }
}

void tool_strip_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect strip = sandbox->layout.tools;
    Rect rest = rect_inset(strip, (strip.width - TOOL_SIDE) / 2, SPACE_SMALL);
    float height = fminf(TOOL_SIDE, floorf((rest.height - GROUP_GAPS * GROUP_GAP) / TOOL_COUNT));
    for (int index = 0; index < TOOL_COUNT; index++) {
        Tool tool = (Tool)index;
        if (FACES[tool].begins_group) {
            ui_box(ui, rect_inset(rect_cut_top(&rest, GROUP_GAP), SPACE_SMALL, SPACE_SMALL), 0,
                   COLOR_HOVER);
        }
        Rect button = rect_cut_top(&rest, height);
        ui_hint(ui, button, TOOLS[tool].name, sandbox_key_text(sandbox, FACES[tool].action).text,
                TOOLS[tool].help);
        hint_float(ui, button);
        if (ui_icon_button(ui, button, FACES[tool].icon, tool == sandbox->editor.brush.tool)) {
            tool_take_up(sandbox, tool);
        }
    }
}

/* The drawer of sliders. */
#include "app/views/drawers/drawers.h"

#include <string.h>

enum { VALUE_BYTES = 32, RESET_WIDTH = 52 };

static bool describe(const Sandbox *sandbox, int32_t tunable, talus_tunable_info *info) {
    *info = (talus_tunable_info){.struct_size = sizeof *info};
    return talus_tunable_describe(sandbox_materials(sandbox), tunable, info, NULL) == TALUS_OK;
}

static void show_tunable(Sandbox *sandbox, Column *column, int32_t tunable,
                         const talus_tunable_info *info) {
    Ui *ui = column->ui;
    Rect slider = column_row(column, LINE_HEIGHT + SLIDER_HEIGHT + SPACE);
    if (ui->dragged ? ui->dragged == tunable + 1 : ui_hovered(ui, slider)) {
        sandbox->pointed_tunable = tunable;
    }
    Rect label = rect_cut_top(&slider, LINE_HEIGHT);
    float share = slider_share(info, info->value);
    if (ui_slider(ui, rect_cut_top(&slider, SLIDER_HEIGHT), tunable + 1,
                  slider_share(info, info->initial), &share)) {
        tuner_set(&sandbox->tuner, tunable, slider_value(info, share));
    }
    bool changed = info->value != info->initial;
    char value[VALUE_BYTES];
    snprintf(value, sizeof value, "%g", info->value);
    Rect value_rect = rect_cut_right(&label, ui_text_width(ui, TEXT_BODY, value) + SPACE_SMALL);
    ui_text(ui, value_rect, TEXT_BODY, ALIGN_RIGHT, changed ? COLOR_ACCENT : COLOR_QUIET, value);
    float name_width = fminf(ui_text_width(ui, TEXT_BODY, info->name) + SPACE_SMALL,
                             changed ? label.width - RESET_WIDTH : label.width);
    ui_text(ui, rect_cut_left(&label, name_width), TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, info->name);
    if (changed) {
        Rect reset = rect_cut_left(&label, RESET_WIDTH);
        if (ui_item(ui, reset, false)) {
            tuner_set(&sandbox->tuner, tunable, info->initial);
        }
        ui_text(ui, reset, TEXT_CAPTION, ALIGN_CENTER, COLOR_QUIET, "RESET");
    }
}

static bool starts_group(const Sandbox *sandbox, int32_t tunable, const char *group) {
    talus_tunable_info earlier;
    while (describe(sandbox, --tunable, &earlier)) {
        if (strcmp(earlier.group, group) == 0) {
            return false;
        }
    }
    return true;
}

static void show_group(Sandbox *sandbox, Column *column, int32_t first, const char *group) {
    column_heading(column, group[0] ? group : "General");
    talus_tunable_info info;
    for (int32_t tunable = first; describe(sandbox, tunable, &info); tunable++) {
        if (strcmp(info.group, group) == 0) {
            show_tunable(sandbox, column, tunable, &info);
        }
    }
}

void tunables_show(Sandbox *sandbox, Rect header, Column *column) {
    Ui *ui = column->ui;
    talus_tunable_info info;
    bool any_changed = false;
    for (int32_t tunable = 0; describe(sandbox, tunable, &info); tunable++) {
        any_changed |= info.value != info.initial;
        if (starts_group(sandbox, tunable, info.group)) {
            show_group(sandbox, column, tunable, info.group);
        }
    }
    if (!describe(sandbox, 0, &info)) {
        column_row(column, SPACE_LARGE);
        column_text(column, 0, COLOR_QUIET,
                    "This world's packs have no tunables. Each that a pack lists under "
                    "\u201ctunables\u201d gets a slider here.");
    }
    if (any_changed && drawer_button(ui, header, "Reset all")) {
        tuner_reset_all(&sandbox->tuner);
    }
}

/* Buttons that do an action, and take their hints from its binding. */
#include "app/views/views.h"

static bool is_in_effect(const Sandbox *sandbox, Action action) {
    Overwrite overwrite = sandbox->editor.brush.overwrite;
    return action == sandbox->awaits_selection || (action == ACTION_PAUSE && sandbox->paused) ||
           (action == ACTION_SETTINGS && drawer_is_settings(sandbox->drawer)) ||
           (action == ACTION_SLICE && sandbox->camera.slice.side) ||
           (action == ACTION_CONSOLE && sandbox->console.is_open) ||
           (action == ACTION_GIF && sandbox->capturing.is_recording) ||
           (action == ACTION_RECORD && sandbox->recorder) ||
           (action == ACTION_PROFILER && sandbox->shows_profiler) ||
           (action == ACTION_AWAKE && sandbox->shows_awake) ||
           (action == ACTION_REPLACE && overwrite == OVERWRITE_REPLACE) ||
           (action == ACTION_SPECIFIC_DELETE && overwrite == OVERWRITE_DELETE) ||
           (sandbox->popup != POPUP_NONE && action_popup(action) == sandbox->popup) ||
           (sandbox->drawer != DRAWER_NONE && action_drawer(action) == sandbox->drawer);
}

Rect bar_row(Rect bar) {
    return rect_inset(bar, SPACE_LARGE, (bar.height - CONTROL_HEIGHT) / 2);
}

Rect bar_controls(const Ui *ui, Rect bar) {
    return ui->is_compact ? rect_inset(bar, SPACE_SMALL, (bar.height - FINGER_HEIGHT) / 2)
                          : bar_row(bar);
}

void bar_gap(Rect *row, Cut *cut) {
    cut(row, SPACE_LARGE - SPACE_SMALL);
}

void bar_rule(Ui *ui, Rect *row) {
    const float margin = ui->is_compact ? SPACE_SMALL - 1 : BUTTON_PADDING;
    ui_box(ui, rect_inset(rect_cut_left(row, 2 * margin + 1), margin, SPACE_SMALL), 0, COLOR_HOVER);
}

void action_hint(Sandbox *sandbox, Rect rect, Action action) {
    Ui *ui = &sandbox->ui;
    if (ui_hovered(ui, rect)) {
        const char *reason = together_forbids(sandbox, action);
        ui_hint(ui, rect, BINDINGS[action].name,
                binding_keys(sandbox_keys(sandbox), action, MOST_CHORDS).text,
                reason ? reason : BINDINGS[action].help);
    }
}

void hint_float(Ui *ui, Rect rect) {
    ui->hint.floats |= ui_hovered(ui, rect);
}

static void explain_click(Sandbox *sandbox, Rect button, Action action) {
    if (ui_clicked(&sandbox->ui, button)) {
        together_refuses(sandbox, action);
    }
}

bool action_button(Sandbox *sandbox, Rect button, const char *label, Action action) {
    action_hint(sandbox, button, action);
    if (together_forbids(sandbox, action)) {
        ui_text(&sandbox->ui, button, TEXT_BODY, ALIGN_CENTER, COLOR_TRACK, label);
        explain_click(sandbox, button, action);
        return false;
    }
    return ui_button(&sandbox->ui, button, label, is_in_effect(sandbox, action));
}

/* It is left out if there is no room. */
void bar_button(Sandbox *sandbox, Rect *row, Cut *cut, const char *label, Action action) {
    Ui *ui = &sandbox->ui;
    float width = ui_text_width(ui, TEXT_BODY, label) + 2 * BUTTON_PADDING;
    if (width > row->width) {
        return;
    }
    Rect button = cut(row, width);
    cut(row, SPACE_SMALL);
    if (action_button(sandbox, button, label, action)) {
        sandbox_act(sandbox, action);
    }
}

void bar_icon(Sandbox *sandbox, Rect *row, Cut *cut, Icon icon, Action action) {
    Ui *ui = &sandbox->ui;
    if (row->width < row->height) {
        return;
    }
    Rect button = cut(row, row->height);
    action_hint(sandbox, button, action);
    hint_float(ui, button);
    if (together_forbids(sandbox, action)) {
        ui_icon(ui, button, icon, COLOR_TRACK);
        explain_click(sandbox, button, action);
    } else if (ui_icon_button(ui, button, icon, is_in_effect(sandbox, action))) {
        sandbox_act(sandbox, action);
    }
}

/* On the side of its control that is towards the world, so that it hides no other. */
void hint_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const Hint *hint = &ui->hint;
    if (!hint->floats || ui->input.held || sandbox->touch.count > 0 || sandbox->touch.has_lifted) {
        return;
    }
    float name_width = ui_text_width(ui, TEXT_BODY, hint->name);
    float keys_width = hint->keys[0] ? ui_text_width(ui, TEXT_BODY, hint->keys) + SPACE : 0;
    Rect room = rect_inset(sandbox->layout.viewport, SPACE, SPACE);
    Rect card =
        rect_kept_in(rect_around(rect_center(hint->rect),
                                 name_width + keys_width + 2 * BUTTON_PADDING, CONTROL_HEIGHT),
                     room);
    ui_card(ui, card);
    Rect text = rect_inset(card, BUTTON_PADDING, 0);
    ui_text(ui, text, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, hint->name);
    ui_text(ui, text, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, hint->keys);
}

/* The top bar: the world as a whole at the left, and ways of looking at it at the right. */
#include "app/views/bars/bars.h"
#include "app/views/popups/popups.h"

enum { VIEW_BUTTON_WIDTH = 92 }; /* points */

/* `step` is the name of what it would undo or redo, or empty. */
static void show_undo(Sandbox *sandbox, Rect button, Icon icon, Action action, const char *step) {
    Ui *ui = &sandbox->ui;
    if (together_forbids(sandbox, action)) {
        bar_icon(sandbox, &button, rect_cut_left, icon, action);
        return;
    }
    ui_hint(ui, button, BINDINGS[action].name, sandbox_key_text(sandbox, action).text,
            step[0] ? step : BINDINGS[action].help);
    hint_float(ui, button);
    if (!step[0]) {
        ui_icon(ui, button, icon, COLOR_TRACK);
    } else if (ui_icon_button(ui, button, icon, false)) {
        sandbox_act(sandbox, action);
    }
}

static void show_together(Sandbox *sandbox, Rect *row) {
    const Game *game = &sandbox->together.game;
    const int32_t count = roster_count(&game->seen.roster);
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "%d player%s", count, count == 1 ? "" : "s");
    bar_button(sandbox, row, rect_cut_left,
               !game_is_on(game)          ? "Host"
               : game->host && count == 1 ? "Hosting"
                                          : label,
               ACTION_TOGETHER);
}

static void show_undo_and_redo(Sandbox *sandbox, Rect *row) {
    show_undo(sandbox, rect_cut_left(row, row->height), ICON_UNDO, ACTION_UNDO,
              sandbox->glance.undo_name);
    show_undo(sandbox, rect_cut_left(row, row->height), ICON_REDO, ACTION_REDO,
              sandbox->glance.redo_name);
}

static void show_more(Sandbox *sandbox, Rect button) {
    Ui *ui = &sandbox->ui;
    ui_hint(ui, button, "More", "", "All that this bar has no room for");
    if (ui_icon_button(ui, button, ICON_MORE, sandbox->popup == POPUP_MORE)) {
        sandbox->popup = POPUP_MORE;
        sandbox->dropdown_button = button; /* for the views, which that sheet may drop */
    }
}

static void show_compact(Sandbox *sandbox, Rect row) {
    Ui *ui = &sandbox->ui;
    bar_icon(sandbox, &row, rect_cut_left, ICON_GRID, ACTION_MENU);
    show_undo_and_redo(sandbox, &row);
    show_more(sandbox, rect_cut_right(&row, row.height));
    bar_icon(sandbox, &row, rect_cut_right, sandbox->paused ? ICON_PLAY : ICON_PAUSE, ACTION_PAUSE);
    sandbox->shows_time ^=
        ui_icon_button(ui, rect_cut_right(&row, row.height), ICON_CLOCK, sandbox->shows_time);
    ui_text(ui, row, TEXT_BODY, ALIGN_CENTER, COLOR_QUIET, sandbox->name);
}

static void show_roomy(Sandbox *sandbox, Rect row) {
    bar_button(sandbox, &row, rect_cut_left, "Menu", ACTION_MENU);
    bar_button(sandbox, &row, rect_cut_left, "Save", ACTION_SAVE);
    bar_gap(&row, rect_cut_left);
    bar_button(sandbox, &row, rect_cut_left, "Restart", ACTION_RESTART);
    bar_button(sandbox, &row, rect_cut_left, "Clear", ACTION_CLEAR);
    rect_cut_left(&row, SPACE_SMALL);
    show_undo_and_redo(sandbox, &row);
    bar_button(sandbox, &row, rect_cut_right, "Settings", ACTION_SETTINGS);
    rect_cut_left(&row, SPACE_SMALL);
    bar_button(sandbox, &row, rect_cut_left, "Walk", ACTION_WALK);
    show_together(sandbox, &row);
    const Rect more = rect_cut_left(&row, CONTROL_HEIGHT);
    bar_button(sandbox, &row, rect_cut_right, "Mods", ACTION_MODS);
    bar_button(sandbox, &row, rect_cut_right, "Inspect", ACTION_INSPECTOR);
    bar_gap(&row, rect_cut_right);
    if (row.width >= VIEW_BUTTON_WIDTH) {
        view_button_show(sandbox, rect_cut_right(&row, VIEW_BUTTON_WIDTH));
        rect_cut_right(&row, SPACE_SMALL);
    }
    if (sandbox->camera.is_3d) {
        bar_button(sandbox, &row, rect_cut_right, "Slice", ACTION_SLICE);
    }
    bar_button(sandbox, &row, rect_cut_right, "Keys", ACTION_HELP);
    if (sandbox->camera.moved) {
        bar_button(sandbox, &row, rect_cut_right, "Reset view", ACTION_RESET_VIEW);
    }
    if (sandbox->hides_palette) {
        bar_button(sandbox, &row, rect_cut_right, "Palette", ACTION_PALETTE);
    }
    if (row.width < VIEW_BUTTON_WIDTH) {
        show_more(sandbox, more);
        rect_cut_left(&row, SPACE_SMALL);
        bar_button(sandbox, &row, rect_cut_left, "Share", ACTION_SHARE);
    } else {
        rect_cut_left(&row, -more.width);
        bar_gap(&row, rect_cut_left);
        bar_button(sandbox, &row, rect_cut_left, "Share", ACTION_SHARE);
        bar_button(sandbox, &row, rect_cut_left, "Lua", ACTION_CONSOLE);
    }
}

void toolbar_show(Sandbox *sandbox) {
    const Rect row = bar_controls(&sandbox->ui, sandbox->layout.toolbar);
    (sandbox->layout.is_compact ? show_compact : show_roomy)(sandbox, row);
}

/* The top bar: the world as a whole at the left, and ways of looking at it at the right. */
#include "app/views/views.h"

void toolbar_show(Sandbox *sandbox) {
    Rect row = bar_row(sandbox->layout.toolbar);
    bar_button(sandbox, &row, rect_cut_left, "Scenes", ACTION_SCENES);
    bar_button(sandbox, &row, rect_cut_left, "Save", ACTION_SAVE);
    bar_gap(&row, rect_cut_left);
    bar_button(sandbox, &row, rect_cut_left, "Restart", ACTION_RESTART);
    bar_button(sandbox, &row, rect_cut_left, "Clear", ACTION_CLEAR);
    bar_gap(&row, rect_cut_left);
    bar_button(sandbox, &row, rect_cut_right, "Inspect", ACTION_INSPECTOR);
    bar_button(sandbox, &row, rect_cut_right, "Tune", ACTION_TUNABLES);
    bar_button(sandbox, &row, rect_cut_right, "Mods", ACTION_MODS);
    bar_button(sandbox, &row, rect_cut_right, "Picture", ACTION_PICTURE);
    bar_gap(&row, rect_cut_right);
    if (row.width >= VIEW_BUTTON_WIDTH) {
        view_button_show(sandbox, rect_cut_right(&row, VIEW_BUTTON_WIDTH));
        rect_cut_right(&row, SPACE_SMALL);
    }
    bar_button(sandbox, &row, rect_cut_right, "Keys", ACTION_HELP);
    if (sandbox->camera.moved) {
        bar_button(sandbox, &row, rect_cut_right, "Reset view", ACTION_RESET_VIEW);
    }
}

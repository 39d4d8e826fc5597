#include "app/ui/form.h"

enum { SWITCH_ROW_HEIGHT = 26 }; /* points */

static void show_name(Ui *ui, Rect row, FormLabel label) {
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, label.is_dimmed ? COLOR_QUIET : COLOR_TEXT, label.name);
}

/* `before` is what was left of the column before the row. */
static void offer_help(Column *column, Rect before, FormLabel label) {
    before.height = column->rest.y - before.y;
    ui_hint(column->ui, before, label.name, "", label.help);
}

/* As many as the widest leaves room for, in rows of equal length. */
static int32_t choices_in_a_row(Column *column, const char *const *choices, int32_t count) {
    float widest = 0;
    for (int32_t index = 0; index < count; index++) {
        widest = fmaxf(widest, ui_text_width(column->ui, TEXT_BODY, choices[index]));
    }
    int32_t most = tl_max(1, (int32_t)(column->rest.width / (widest + 2 * BUTTON_PADDING)));
    int32_t rows = tl_max(1, (count + most - 1) / most);
    return tl_max(1, (count + rows - 1) / rows);
}

bool form_choice(Column *column, FormLabel label, const char *const *choices, int32_t count,
                 int32_t *chosen) {
    const Rect before = column->rest;
    int32_t across = choices_in_a_row(column, choices, count);
    float width = (column->rest.width + SPACE_SMALL) / (float)across - SPACE_SMALL;
    show_name(column->ui, column_row(column, LINE_HEIGHT + SPACE_SMALL), label);
    bool changed = false;
    Rect row = {0};
    for (int32_t index = 0; index < count; index++) {
        if (index % across == 0) {
            row = column_row(column, ui_control_height(column->ui));
            column_row(column, SPACE_SMALL);
        }
        if (ui_button(column->ui, rect_cut_left(&row, width), choices[index], index == *chosen)) {
            *chosen = index;
            changed = true;
        }
        rect_cut_left(&row, SPACE_SMALL);
    }
    column_row(column, SPACE_SMALL);
    offer_help(column, before, label);
    return changed;
}

bool form_slider(Column *column, FormLabel label, const char *reading, int32_t id, float mark,
                 float *share) {
    const Rect before = column->rest;
    Rect title = column_row(column, LINE_HEIGHT);
    show_name(column->ui, title, label);
    ui_text(column->ui, title, TEXT_BODY, ALIGN_RIGHT, *share == mark ? COLOR_QUIET : COLOR_ACCENT,
            reading);
    const Rect track = column_row(column, column->ui->is_compact ? CONTROL_HEIGHT : SLIDER_HEIGHT);
    bool is_held = ui_slider(column->ui, track, id, mark, share);
    column_row(column, SPACE_SMALL);
    offer_help(column, before, label);
    return is_held;
}

bool form_switch(Column *column, FormLabel label, bool on) {
    const Rect before = column->rest;
    Rect row = column_row(column, column->ui->is_compact ? FINGER_HEIGHT : SWITCH_ROW_HEIGHT);
    bool clicked = ui_item(column->ui, rect_inset(row, -SPACE, 0), false);
    ui_switch(column->ui, rect_cut_right(&row, SWITCH_WIDTH), on,
              label.is_dimmed ? COLOR_QUIET : COLOR_ACCENT);
    show_name(column->ui, row, label);
    offer_help(column, before, label);
    return clicked;
}

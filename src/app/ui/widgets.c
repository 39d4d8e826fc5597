#include "app/ui/widgets.h"

#include <math.h>
#include <stdio.h>

enum {
    SWITCH_HEIGHT = 16, /* points */
    TRACK_HEIGHT = 4,
    KNOB_RADIUS = 6,
    MARK_HEIGHT = 10,
    HEADING_TEXT_BYTES = 160,
};

void ui_swatch(Ui *ui, Rect rect, const uint8_t rgba[4]) {
    static const Color RIM = {255, 255, 255, 36}; /* so that a dark swatch shows */
    float radius = fminf(rect.width, rect.height) / 4;
    ui_box(ui, rect, radius, color_opaque(rgba));
    ui_outline(ui, rect, radius, RIM);
}

void ui_dot(Ui *ui, Point center, float radius, Color color) {
    ui_box(ui, (Rect){center.x - radius, center.y - radius, 2 * radius, 2 * radius}, radius, color);
}

void ui_switch(Ui *ui, Rect rect, bool on, Color color) {
    float radius = SWITCH_HEIGHT / 2.0f;
    Rect track = rect_inset(rect, 0, rect.height / 2 - radius);
    ui_box(ui, track, radius, on ? color : COLOR_TRACK);
    Point knob = {on ? track.x + track.width - radius : track.x + radius, track.y + radius};
    ui_dot(ui, knob, KNOB_RADIUS, on ? COLOR_PANEL : COLOR_QUIET);
}

bool ui_slider(Ui *ui, Rect rect, int32_t id, float mark, float *share) {
    Rect travel = rect_inset(rect, KNOB_RADIUS, 0);
    if (ui_clicked(ui, rect)) {
        ui->dragged = id;
    }
    bool dragged = ui->dragged == id;
    if (dragged) {
        *share = fmaxf(0, fminf((ui->input.pointer.x - travel.x) / travel.width, 1));
    }
    Point knob = {travel.x + *share * travel.width, rect_center(rect).y};
    Color color = *share == mark ? COLOR_QUIET : COLOR_ACCENT;
    Rect track = rect_inset(rect, 0, (rect.height - TRACK_HEIGHT) / 2);
    ui_box(ui, track, TRACK_HEIGHT / 2.0f, COLOR_TRACK);
    ui_box(ui, rect_cut_left(&track, knob.x - rect.x), TRACK_HEIGHT / 2.0f, color);
    Rect tick = {travel.x + mark * travel.width - 1, knob.y - MARK_HEIGHT / 2.0f, 2, MARK_HEIGHT};
    ui_box(ui, tick, 1, COLOR_QUIET);
    bool lit = dragged || (!ui->dragged && ui_hovered(ui, rect));
    ui_dot(ui, knob, lit ? KNOB_RADIUS + 1.0f : KNOB_RADIUS, *share == mark ? COLOR_TEXT : color);
    return dragged;
}

bool ui_row_button(Ui *ui, Rect *row, Cut *cut, const char *label, const char *help) {
    Rect button = cut(row, ui_text_width(ui, TEXT_BODY, label) + 2 * BUTTON_PADDING);
    cut(row, SPACE_SMALL);
    ui_hint(ui, button, label, "", help);
    return ui_button(ui, button, label, false);
}

Column column_begin(Ui *ui, Rect area, Scroll *scroll) {
    Column column = {ui, rect_inset(area, SPACE_LARGE, 0), scroll, ui->clip};
    ui->clip = area;
    ui_scroll(ui, area, scroll->height, &scroll->offset);
    column.rest.y -= scroll->offset;
    return column;
}

void column_end(Column *column) {
    Ui *ui = column->ui;
    column->scroll->height = column->rest.y + column->scroll->offset - ui->clip.y + SPACE_LARGE;
    ui->clip = column->outer_clip;
}

Rect column_row(Column *column, float height) {
    return rect_cut_top(&column->rest, height);
}

Rect column_tile(Column *column, Rect *row, int32_t index, int32_t across, float height) {
    if (index % across == 0) {
        *row = column_row(column, height);
        column_row(column, SPACE);
    }
    Rect tile = rect_cut_left(row, (column->rest.width + SPACE) / (float)across - SPACE);
    rect_cut_left(row, SPACE);
    return tile;
}

void column_reveal(Column *column, Rect rect) {
    column->scroll->offset += rect.y - rect_kept_in(rect, column->ui->clip).y;
}

void column_heading(Column *column, const char *text) {
    char heading[HEADING_TEXT_BYTES];
    snprintf(heading, sizeof heading, "%s", text);
    ui_capitalise(heading);
    column_row(column, SPACE);
    ui_text(column->ui, column_row(column, CONTROL_HEIGHT), TEXT_CAPTION, ALIGN_LEFT, COLOR_QUIET,
            heading);
}

void column_text(Column *column, float indent, Color color, const char *text) {
    float height = ui_paragraph_height(column->ui, column->rest.width - indent, text);
    Rect rect = column_row(column, height);
    rect_cut_left(&rect, indent);
    if (ui_in_view(column->ui, rect)) {
        ui_paragraph(column->ui, rect, color, text);
    }
}

void column_bullet(Column *column, Color color) {
    Point center = {column->rest.x + SPACE_SMALL, column->rest.y + LINE_HEIGHT / 2.0f};
    ui_dot(column->ui, center, SPACE_SMALL, color);
}

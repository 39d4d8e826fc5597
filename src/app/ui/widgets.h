/* Controls made of the pieces in ui.h, and a column that scrolls. */
#ifndef TALUS_APP_UI_WIDGETS_H
#define TALUS_APP_UI_WIDGETS_H

#include "app/ui/ui.h"

enum { SWATCH_SIDE = 14, SWITCH_WIDTH = 30, SLIDER_HEIGHT = 18, BULLET_INDENT = 16 }; /* points */

void ui_swatch(Ui *ui, Rect rect, const uint8_t rgba[4]);
void ui_dot(Ui *ui, Point center, float radius, Color color);

/* Only draws it, so that its whole row can take the click. */
void ui_switch(Ui *ui, Rect rect, bool on, Color color);

/* `share` runs from 0 to 1, and `mark` is a place on that scale. While the player drags it, even
 * outside `rect`, it sets `share` and returns true. Each slider needs its own `id`, above 0. */
bool ui_slider(Ui *ui, Rect rect, int32_t id, float mark, float *share);

/* rect_cut_left, or one like it. */
typedef Rect Cut(Rect *row, float width);

/* A button as wide as its label, from one end of a row. */
bool ui_row_button(Ui *ui, Rect *row, Cut *cut, const char *label, const char *help);

/* What a column keeps from frame to frame. */
typedef struct Scroll {
    float offset, height;
} Scroll;

/* Rows are cut from the top of `rest`. */
typedef struct Column {
    Ui *ui;
    Rect rest;
    Scroll *scroll;
    Rect outer_clip;
} Column;

Column column_begin(Ui *ui, Rect area, Scroll *scroll);
void column_end(Column *column);

Rect column_row(Column *column, float height);

/* The place of each tile of a grid, in order. `row` is kept between the calls. */
Rect column_tile(Column *column, Rect *row, int32_t index, int32_t across, float height);

/* Scrolls, from the next frame, as little as will show a part of it. */
void column_reveal(Column *column, Rect rect);

void column_heading(Column *column, const char *text);
void column_text(Column *column, float indent, Color color, const char *text);

/* A dot before the next line, which should be indented by BULLET_INDENT. */
void column_bullet(Column *column, Color color);

#endif

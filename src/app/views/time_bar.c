/* The bar under the world, which runs it. */
#include "app/views/views.h"

enum { SPEED_WIDTH = 44 }; /* points */

static void show_speed(Sandbox *sandbox, Rect *row) {
    double speed = pacer_speed(&sandbox->pacer);
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "%s%g\u00d7", speed < 1 ? "1/" : "", fmax(speed, 1 / speed));
    bar_icon(sandbox, row, ICON_MINUS, ACTION_SLOWER);
    ui_text(&sandbox->ui, rect_cut_left(row, SPEED_WIDTH), TEXT_BODY, ALIGN_CENTER,
            sandbox->pacer.doublings == 0 ? COLOR_TEXT : COLOR_ACCENT, label);
    bar_icon(sandbox, row, ICON_PLUS, ACTION_FASTER);
}

void time_bar_show(Sandbox *sandbox) {
    Rect row = bar_row(sandbox->layout.time);
    bar_icon(sandbox, &row, sandbox->paused ? ICON_PLAY : ICON_PAUSE, ACTION_PAUSE);
    bar_icon(sandbox, &row, ICON_STEP, ACTION_STEP);
    bar_rule(&sandbox->ui, &row);
    show_speed(sandbox, &row);
}

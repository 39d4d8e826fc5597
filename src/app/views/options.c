/* The bar above the world, with the settings of the brush. */
#include "app/views/views.h"

enum { SIZE_WIDTH = 56, ERASE_WIDTH = 64 }; /* points */

void options_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect row = bar_row(sandbox->layout.options);
    if (ui_button(ui, rect_cut_left(&row, ERASE_WIDTH), "Erase",
                  sandbox->brush.material == TALUS_EMPTY)) {
        sandbox->brush.material = TALUS_EMPTY;
    }
    bar_gap(&row, rect_cut_left);
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "Size %d", 2 * sandbox->brush.radius + 1);
    bar_icon(sandbox, &row, ICON_MINUS, ACTION_SMALLER_BRUSH);
    ui_text(ui, rect_cut_left(&row, SIZE_WIDTH), TEXT_BODY, ALIGN_CENTER, COLOR_TEXT, label);
    bar_icon(sandbox, &row, ICON_PLUS, ACTION_LARGER_BRUSH);
}

/* The decorating tool's options: how it paints, and with what. */
#include "app/views/popups/popups.h"
#include "app/views/tools/tools.h"

enum { MODE_WIDTH = 92, COLOR_WIDTH = 56 }; /* points */
enum { PAINT_MODE_COUNT = TALUS_PAINT_SMUDGE + 1 };

static const DropdownItem PAINT_MODES[PAINT_MODE_COUNT] = {
    [TALUS_PAINT_SET] = {"Paint", "Puts the colour on", NULL},
    [TALUS_PAINT_CLEAR] = {"Clear", "Takes paint off", NULL},
    [TALUS_PAINT_ADD] = {"Add", "A little of the colour, while held", NULL},
    [TALUS_PAINT_SUBTRACT] = {"Subtract", "The same, taken away", NULL},
    [TALUS_PAINT_MULTIPLY] = {"Multiply", "Lightens by the colour", NULL},
    [TALUS_PAINT_DIVIDE] = {"Divide", "Darkens by the colour", NULL},
    [TALUS_PAINT_SMUDGE] = {"Smudge", "Blends neighbours together", NULL},
};

void decoration_options_show(Sandbox *sandbox, Rect row) {
    Ui *ui = &sandbox->ui;
    const Brush *brush = &sandbox->editor.brush;
    const DropdownItem *mode = &PAINT_MODES[brush->paint_mode];
    Rect button = rect_cut_left(&row, MODE_WIDTH);
    ui_hint(ui, button, mode->name, "", mode->meaning);
    dropdown_button(sandbox, button, mode->name, POPUP_PAINT_MODES);
    rect_cut_left(&row, SPACE_SMALL);
    if (brush->paint_mode != TALUS_PAINT_CLEAR && brush->paint_mode != TALUS_PAINT_SMUDGE) {
        button = rect_cut_left(&row, COLOR_WIDTH);
        ui_hint(ui, button, "Colour", "", "And how well it covers");
        dropdown_button(sandbox, button, "", POPUP_COLOR);
        Color color = tint_color(brush->tint);
        Rect swatch =
            rect_inset(rect_cut_left(&button, COLOR_WIDTH - LINE_HEIGHT + 2), SPACE - 2, SPACE - 2);
        ui_swatch(ui, swatch, (uint8_t[]){color.red, color.green, color.blue, color.alpha});
        rect_cut_left(&row, SPACE_SMALL);
    }
    bar_button(sandbox, &row, rect_cut_left, picture_shows_decoration(sandbox) ? "Hide" : "Show",
               ACTION_DECORATION);
}

void paint_menu_show(Sandbox *sandbox) {
    Brush *brush = &sandbox->editor.brush;
    brush->paint_mode = (talus_paint_mode)dropdown_show(sandbox, PAINT_MODES, PAINT_MODE_COUNT,
                                                        (int32_t)brush->paint_mode);
}

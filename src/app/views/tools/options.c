/* The bar with the options of the tool in hand. In the compact layout it scrolls sideways, and the
 * material, the tool and the size are in the dock. */
#include "app/views/bars/bars.h"
#include "app/views/tools/tools.h"

enum {
    ROOMY_WIDTH = 760, /* points; a narrower bar leaves out the tool's name */
    NAME_WIDTH = 104,
    SIZE_WIDTH = 52,
    DOCKED_SIZE_WIDTH = 28,
    TARGET_WIDTH = 132,
    SCROLLED_WIDTH = 2000, /* more than any tool needs */
};

static const struct {
    Icon icon;
    const char *name, *keys, *help;
} FIGURES[] = {
    [FIGURE_FREEHAND] = {ICON_FREEHAND, "Freehand", "", "Follows the pointer"},
    [FIGURE_LINE] = {ICON_LINE, "Line", "Shift+drag", "From where you press to where you let go"},
    [FIGURE_BOX] = {ICON_BOX, "Box", "Ctrl+drag",
                    "Between two corners; in 3D, as tall as the brush"},
    [FIGURE_FILL] = {ICON_FILL, "Fill", "Ctrl+Shift+click",
                     "Fills a hollow, or takes all the matter that is joined"},
};

static void show_material(Sandbox *sandbox, Rect rect, talus_material material, TextStyle style) {
    talus_material_info info = {.struct_size = sizeof info};
    if (talus_material_describe(sandbox_materials(sandbox), material, &info, NULL) == TALUS_OK) {
        Rect swatch = rect_cut_left(&rect, SWATCH_SIDE);
        ui_swatch(&sandbox->ui, rect_inset(swatch, 0, (rect.height - SWATCH_SIDE) / 2), info.rgba);
        rect_cut_left(&rect, SPACE - 2);
        ui_text(&sandbox->ui, rect, style, ALIGN_LEFT, COLOR_TEXT, info.name);
    }
}

static void show_name(Sandbox *sandbox, Rect *row) {
    const Brush *brush = &sandbox->editor.brush;
    const Design *design = yard_chosen(&sandbox->building.yard);
    Rect rect = rect_cut_left(row, NAME_WIDTH);
    if (sandbox->clipboard.pasting) {
        ui_text(&sandbox->ui, rect, TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT,
                BINDINGS[ACTION_PASTE].name);
    } else if (brush->tool == TOOL_BUILD && design) {
        ui_text(&sandbox->ui, rect, TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT, design->info.title);
    } else if (brush_draws(brush) || brush->tool == TOOL_GRAINS) {
        show_material(sandbox, rect, brush->material, TEXT_STRONG);
    } else {
        ui_text(&sandbox->ui, rect, TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT,
                TOOLS[brush_erases(brush) ? TOOL_ERASE : brush->tool].name);
    }
}

void brush_size_show(Sandbox *sandbox, Rect *row, int32_t size) {
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "%s%d", sandbox->ui.is_compact ? "" : "Size ", size);
    bar_icon(sandbox, row, rect_cut_left, ICON_MINUS, ACTION_SMALLER_BRUSH);
    ui_text(&sandbox->ui,
            rect_cut_left(row, sandbox->ui.is_compact ? DOCKED_SIZE_WIDTH : SIZE_WIDTH), TEXT_BODY,
            ALIGN_CENTER, COLOR_TEXT, label);
    bar_icon(sandbox, row, rect_cut_left, ICON_PLUS, ACTION_LARGER_BRUSH);
}

void dock_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const Brush *brush = &sandbox->editor.brush;
    Rect row = bar_controls(ui, sandbox->layout.dock);
    Rect size = rect_cut_right(&row, 2 * row.height + DOCKED_SIZE_WIDTH);
    const Rect material = rect_cut_left(&row, roundf(row.width / 2));
    if (ui_button(ui, material, "", sandbox->popup == POPUP_MATERIALS)) {
        sandbox->popup = POPUP_MATERIALS;
    }
    show_material(sandbox, rect_inset(material, SPACE, 0), brush->material, TEXT_STRONG);
    rect_cut_left(&row, SPACE_SMALL);
    if (tool_button(ui, row, brush->tool, sandbox->popup == POPUP_TOOLS)) {
        sandbox->popup = POPUP_TOOLS;
    }
    brush_size_show(sandbox, &size,
                    brush->tool == TOOL_BUILD ? sandbox->building.yard.size
                                              : 2 * brush->radius + 1);
}

static void show_shape(Sandbox *sandbox, Rect *row) {
    const Brush *brush = &sandbox->editor.brush;
    bar_icon(sandbox, row, rect_cut_left, brush->is_square ? ICON_SQUARE : ICON_ROUND,
             ACTION_BRUSH_SHAPE);
    if (!sandbox->layout.is_compact) {
        brush_size_show(sandbox, row, 2 * brush->radius + 1);
    }
}

/* The one that is lit follows the held keys, which is how a player learns them. */
static void show_figures(Sandbox *sandbox, Rect *row) {
    Ui *ui = &sandbox->ui;
    Brush held = handling_brush(sandbox, BUTTON_LEFT);
    int last = tool_is_force(held.tool) ? FIGURE_BOX : FIGURE_FILL;
    int lit = (int)held.figure > last ? FIGURE_FREEHAND : (int)held.figure;
    for (int figure = 0; figure <= last; figure++) {
        Rect button = rect_cut_left(row, row->height);
        ui_hint(ui, button, FIGURES[figure].name, FIGURES[figure].keys, FIGURES[figure].help);
        hint_float(ui, button);
        if (ui_icon_button(ui, button, FIGURES[figure].icon, figure == lit)) {
            sandbox->editor.brush.figure = (Figure)figure;
        }
    }
}

static void show_target(Sandbox *sandbox, Rect button) {
    Ui *ui = &sandbox->ui;
    talus_material *target = &sandbox->editor.brush.target;
    Rect inside = button;
    Rect end = rect_cut_right(&inside, *target == TALUS_EMPTY ? 0 : CONTROL_HEIGHT);
    *target = ui_clicked(ui, end) ? TALUS_EMPTY : *target;
    ui_hint(ui, button, "Target", sandbox_key_text(sandbox, ACTION_TARGET).text,
            "Click here, and then a tile or a cell, to change only that material");
    sandbox->picks_target ^= ui_button(ui, button, "", sandbox->picks_target);
    rect_cut_left(&inside, BUTTON_PADDING);
    if (sandbox->picks_target) {
        ui_text(ui, button, TEXT_BODY, ALIGN_CENTER, COLOR_ACCENT, "Click a material");
    } else if (*target == TALUS_EMPTY) {
        ui_text(ui, button, TEXT_BODY, ALIGN_CENTER, COLOR_TEXT, "Target: any");
    } else {
        show_material(sandbox, inside, *target, TEXT_BODY);
        ui_icon(ui, end, ICON_CLOSE, ui_hovered(ui, end) ? COLOR_TEXT : COLOR_QUIET);
    }
}

static void show_overwrite(Sandbox *sandbox, Rect row) {
    const Brush *brush = &sandbox->editor.brush;
    bool replaces = brush->tool == TOOL_DRAW && brush->overwrite != OVERWRITE_DELETE;
    Action action = replaces ? ACTION_REPLACE : ACTION_SPECIFIC_DELETE;
    bar_button(sandbox, &row, rect_cut_left, BINDINGS[action].name, action);
    if (brush->overwrite == (replaces ? OVERWRITE_REPLACE : OVERWRITE_DELETE)) {
        show_target(sandbox, rect_cut_left(&row, fminf(TARGET_WIDTH, row.width)));
    }
}

static void show_options(Sandbox *sandbox, Rect row) {
    Tool tool = sandbox->editor.brush.tool;
    if (tool == TOOL_SELECT || sandbox->clipboard.pasting) {
        clipboard_options_show(sandbox, row);
        return;
    }
    if (tool == TOOL_BUILD) {
        build_options_show(sandbox, row);
        return;
    }
    if (tool != TOOL_EYEDROPPER && tool != TOOL_SIGN && !tool_takes_body(tool)) {
        show_shape(sandbox, &row);
        bar_rule(&sandbox->ui, &row);
        show_figures(sandbox, &row);
        bar_rule(&sandbox->ui, &row);
    }
    if (tool == TOOL_DRAW || tool == TOOL_ERASE) {
        show_overwrite(sandbox, row);
    } else if (tool == TOOL_DECORATE) {
        decoration_options_show(sandbox, row);
    } else if (tool == TOOL_PROPERTY) {
        property_options_show(sandbox, row);
    } else {
        rect_cut_left(&row, sandbox->ui.is_compact ? SPACE : 0);
        ui_text(&sandbox->ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, TOOLS[tool].help);
    }
}

/* An arrow at each end that has more beyond it. Returns the room between them. */
static Rect show_arrows(Ui *ui, Rect bar, Scroll *scroll) {
    const float hidden = fmaxf(0, scroll->height - bar.width);
    const float page = bar.width / 2;
    scroll->offset -= ui_hovered(ui, bar) ? ui->input.notches * SCROLL_PER_NOTCH : 0;
    scroll->offset = roundf(glm_clamp(scroll->offset, 0, hidden));
    const bool has_more = scroll->offset < floorf(hidden);
    if (scroll->offset > 0 &&
        ui_icon_button(ui, rect_cut_left(&bar, CONTROL_HEIGHT), ICON_LEFT, false)) {
        scroll->offset = fmaxf(0, scroll->offset - page);
    }
    if (has_more && ui_icon_button(ui, rect_cut_right(&bar, CONTROL_HEIGHT), ICON_RIGHT, false)) {
        scroll->offset = fminf(hidden, scroll->offset + page);
    }
    return bar;
}

void options_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Scroll *scroll = &sandbox->options_scroll;
    Rect row = bar_controls(ui, sandbox->layout.options);
    if (!ui->is_compact) {
        if (row.width >= ROOMY_WIDTH) {
            show_name(sandbox, &row);
        }
        show_options(sandbox, row);
        return;
    }
    const Rect outer_clip = ui_narrow(ui, show_arrows(ui, row, scroll));
    row = (Rect){row.x - scroll->offset, row.y, SCROLLED_WIDTH, row.height};
    ui->rightmost = row.x;
    show_options(sandbox, row);
    scroll->height = floorf(ui->rightmost - row.x);
    ui->clip = outer_clip;
}

/* The sidebar: the world's name, the search, and under that its matches or the palette. */
#include "app/views/bars/bars.h"

static void show_masthead(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect row = bar_row(sandbox->layout.masthead);
    Rect mark = rect_cut_left(&row, ui_text_width(ui, TEXT_TITLE, "Talus") + SPACE_LARGE);
    ui_text(ui, mark, TEXT_TITLE, ALIGN_LEFT, COLOR_ACCENT, "Talus");
    ui_text(ui, row, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, sandbox->name);
}

static void show_search_field(Sandbox *sandbox, Rect box) {
    Ui *ui = &sandbox->ui;
    TextField *field = &sandbox->search.field;
    Rect inside = box;
    Rect end = rect_cut_right(&inside, CONTROL_HEIGHT);
    if (field->text[0] && ui_clicked(ui, end)) {
        field_set(field, "");
    }
    action_hint(sandbox, box, ACTION_SEARCH);
    ui_field(ui, box, ICON_SIDE + SPACE_SMALL, field, BINDINGS[ACTION_SEARCH].name, false);
    ui_icon(ui, rect_cut_left(&inside, CONTROL_HEIGHT + 2), ICON_SEARCH, COLOR_QUIET);
    if (field->text[0]) {
        ui_icon(ui, end, ICON_CLOSE, ui_hovered(ui, end) ? COLOR_TEXT : COLOR_QUIET);
    } else if (!ui->is_compact) {
        ui_text(ui, end, TEXT_BODY, ALIGN_CENTER, COLOR_QUIET,
                sandbox_key_text(sandbox, ACTION_SEARCH).text);
    }
}

static TileTouch show_matches(Sandbox *sandbox, Rect area) {
    Ui *ui = &sandbox->ui;
    const Search *search = &sandbox->search;
    TileTouch touch = {TALUS_NO_MATERIAL, TALUS_NO_MATERIAL, TALUS_NO_MATERIAL};
    Rect rows = rect_inset(area, SPACE, SPACE);
    const float height = ui_control_height(ui);
    if (search->count == 0) {
        ui_text(ui, rect_inset(rect_cut_top(&rows, CONTROL_HEIGHT), SPACE, 0), TEXT_BODY,
                ALIGN_LEFT, COLOR_QUIET, "No material matches that.");
    }
    const Rect outer_clip = ui_narrow(ui, area);
    int32_t first = tl_max(0, search->highlighted + 1 - (int32_t)(rows.height / height));
    if (ui->is_compact) {
        float *offset = &sandbox->popup_scrolls[POPUP_MATERIALS].offset;
        ui_scroll(ui, area, (float)search->count * height + 2 * SPACE, offset);
        rows.y -= *offset;
        rows.height += *offset + height;
    }
    for (int32_t index = first; index < search->count && rows.height >= height; index++) {
        const Match *match = &search->matches[index];
        Tile tile = {rect_cut_top(&rows, height), match->material};
        Rect rest = palette_show_tile(&sandbox->palette, sandbox_materials(sandbox), ui, tile,
                                      index == search->highlighted, &touch);
        ui_text(ui, rect_inset(rest, SPACE, 0), TEXT_CAPTION, ALIGN_RIGHT, COLOR_QUIET,
                match->alias ? match->alias : "");
    }
    ui->clip = outer_clip;
    return touch;
}

void materials_show(Sandbox *sandbox, Rect search_box, Rect area) {
    Search *search = &sandbox->search;
    show_search_field(sandbox, search_box);
    search_update(search, &sandbox->palette, sandbox_materials(sandbox));
    TileTouch touch = search->query[0]
                          ? show_matches(sandbox, area)
                          : palette_show(&sandbox->palette, sandbox_materials(sandbox),
                                         &sandbox->ui, area, sandbox->editor.brush.material);
    if (!search->query[0]) {
        sandbox->popup_scrolls[POPUP_MATERIALS].offset = 0;
    }
    sandbox->pointed_tile = touch.pointed;
    sandbox_toggle_favourite(sandbox, touch.starred);
    if (touch.clicked != TALUS_NO_MATERIAL) {
        sandbox_choose(sandbox, touch.clicked);
        field_set(&search->field, "");
    }
}

void sidebar_show(Sandbox *sandbox) {
    Rect search = sandbox->layout.search;
    show_masthead(sandbox);
    materials_show(sandbox, rect_inset(rect_cut_bottom(&search, CONTROL_HEIGHT), SPACE_LARGE, 0),
                   sandbox->layout.palette);
}

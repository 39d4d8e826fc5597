/* The menu's page for finding a file. */
#include "app/views/menu/menu.h"

enum { PLACE_WIDTH = 96, FILE_ROW_HEIGHT = 32 }; /* points */

static void show_places(Sandbox *sandbox, Rect header, Rect bar) {
    Ui *ui = &sandbox->ui;
    if (ui_button(ui, rect_cut_right(&header, PLACE_WIDTH), "Downloads", false)) {
        menu_browse_haunt(sandbox, HAUNT_DOWNLOADS);
    }
    rect_cut_right(&header, SPACE_SMALL);
    if (ui_button(ui, rect_cut_right(&header, PLACE_WIDTH), "Home", false)) {
        menu_browse_haunt(sandbox, HAUNT_HOME);
    }
    if (ui_icon_button(ui, rect_cut_left(&bar, FILE_ROW_HEIGHT), ICON_LEFT, false) ||
        sandbox->menu.key == KEY_LEFT) {
        menu_browse_up(sandbox);
    }
    ui_text(ui, bar, TEXT_BODY, ALIGN_LEFT, COLOR_ACCENT, sandbox->menu.folder);
}

static bool show_entry(Ui *ui, Rect row, const Entry *entry, bool is_highlighted) {
    bool clicked = ui_item(ui, row, is_highlighted);
    ui_icon(ui, rect_cut_left(&row, FILE_ROW_HEIGHT), entry->is_folder ? ICON_FOLDER : ICON_FILE,
            COLOR_QUIET);
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, entry->name);
    return clicked;
}

void files_page_show(Sandbox *sandbox, Rect header, Rect body) {
    Menu *menu = &sandbox->menu;
    show_places(sandbox, header, rect_inset(rect_cut_top(&body, FILE_ROW_HEIGHT), SPACE_LARGE, 0));
    int32_t count = (int32_t)menu->files.count;
    int32_t way = (menu->key == KEY_DOWN) - (menu->key == KEY_UP);
    menu->highlighted =
        tl_max(0, tl_min(menu->highlighted + (menu->shows_highlight ? way : 0), count - 1));
    menu->shows_highlight |= way != 0;
    Column column = column_begin(&sandbox->ui, body, &menu->scrolls[PAGE_FILES]);
    const Entry *chosen = NULL;
    Rect highlighted = body;
    for (int32_t index = 0; index < count; index++) {
        const Entry *entry = &menu->files.items[index];
        Rect row = column_row(&column, fmaxf(FILE_ROW_HEIGHT, ui_control_height(column.ui)));
        bool is_highlighted = index == menu->highlighted && menu->shows_highlight;
        highlighted = is_highlighted ? row : highlighted;
        bool clicked =
            ui_in_view(column.ui, row) && show_entry(column.ui, row, entry, is_highlighted);
        chosen = clicked || (is_highlighted && menu->key == KEY_ENTER) ? entry : chosen;
    }
    if (count == 0) {
        column_row(&column, SPACE);
        column_text(&column, FILE_ROW_HEIGHT, COLOR_QUIET, "This folder is empty.");
    }
    if (count == MOST_ENTRIES) {
        column_text(&column, FILE_ROW_HEIGHT, COLOR_QUIET,
                    "There are more than can be listed. Drop the file on the window.");
    }
    column_end(&column);
    if (way != 0) {
        menu_follow_highlight(sandbox, body, highlighted);
    }
    if (chosen) {
        (chosen->is_folder ? menu_browse : sandbox_bring)(sandbox, chosen->path);
    }
}

/* The menu, which takes the whole window: a rail at the left, or tabs above, and one page. */
#include "app/views/menu/menu.h"

enum {
    RAIL_WIDTH = 224,
    HEADER_HEIGHT = 72,
    RAIL_ROW_HEIGHT = 36,
    TAB_WIDTH = 84,
    ONE_ROW_WIDTH = 620, /* from which the tabs lie beside the name */
    WIDEST_PAGE = 1400
}; /* points */

static const struct {
    const char *title, *tab;
    Icon icon;
    void (*show)(Sandbox *sandbox, Rect header, Rect body);
} PAGES[PAGE_COUNT] = {
    [PAGE_MAPS] = {"Maps", "Maps", ICON_GRID, maps_page_show},
    [PAGE_SAVES] = {"Saves", "Saves", ICON_SAVE, saves_page_show},
    [PAGE_FILES] = {"Open a file", "Files", ICON_FOLDER, files_page_show},
    [PAGE_JOIN] = {"Join a game", "Join", ICON_PLAYERS, join_page_show},
};

void menu_follow_highlight(Sandbox *sandbox, Rect body, Rect highlighted) {
    Menu *menu = &sandbox->menu;
    if (menu->key) {
        Rect room = rect_inset(body, 0, CONTROL_HEIGHT + SPACE_LARGE);
        menu->scrolls[menu->page].offset += highlighted.y - rect_kept_in(highlighted, room).y;
    }
}

static void show_page_row(Sandbox *sandbox, Rect row, MenuPage page) {
    Ui *ui = &sandbox->ui;
    bool is_open = sandbox->menu.page == page;
    Color color = is_open ? COLOR_ACCENT : COLOR_TEXT;
    if (ui_item(ui, row, is_open)) {
        menu_turn_to(sandbox, page);
    }
    ui_icon(ui, rect_cut_left(&row, RAIL_ROW_HEIGHT), PAGES[page].icon, color);
    ui_text(ui, row, TEXT_STRONG, ALIGN_LEFT, color,
            ui->is_compact ? PAGES[page].tab : PAGES[page].title);
}

static void show_action_row(Sandbox *sandbox, Rect row, const char *name, Action action,
                            Action keys_of) {
    Ui *ui = &sandbox->ui;
    if (ui_item(ui, row, false)) {
        sandbox_act(sandbox, action);
    }
    row = rect_inset(row, BUTTON_PADDING, 0);
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, name);
    ui_text(ui, row, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, sandbox_key_text(sandbox, keys_of).text);
}

/* At the start, the newest save is one click away. */
static void show_latest(Sandbox *sandbox, Rect rest) {
    Ui *ui = &sandbox->ui;
    Listing *saves = &sandbox->menu.saves;
    size_t newest = 0;
    while (newest < saves->count && saves->items[newest].is_damaged) {
        newest++;
    }
    float picture_height = rest.width * SLOT_HEIGHT / SLOT_WIDTH;
    if (newest == saves->count || rest.height < picture_height + 2 * CONTROL_HEIGHT) {
        return;
    }
    Entry *save = &saves->items[newest];
    Rect card = rect_cut_top(&rest, picture_height + 2 * CONTROL_HEIGHT);
    rest = card;
    ui_text(ui, rect_cut_top(&rest, CONTROL_HEIGHT), TEXT_CAPTION, ALIGN_LEFT, COLOR_QUIET,
            "CARRY ON WITH");
    Rect picture = rect_cut_top(&rest, picture_height);
    save_picture_show(sandbox, picture, save);
    ui_outline(ui, picture, CORNER_RADIUS, ui_hovered(ui, card) ? COLOR_ACCENT : COLOR_RULE);
    char name[NAME_BYTES];
    world_name(save->name, name);
    ui_text(ui, rest, TEXT_STRONG, ALIGN_LEFT, ui_hovered(ui, card) ? COLOR_ACCENT : COLOR_TEXT,
            name);
    if (ui_clicked(ui, card)) {
        sandbox_open(sandbox, save->path);
    }
}

static void show_rail(Sandbox *sandbox, Rect rail) {
    Ui *ui = &sandbox->ui;
    ui_box(ui, rail, 0, COLOR_PANEL);
    ui_box(ui, rect_cut_right(&rail, 1), 0, COLOR_RULE);
    Rect rest = rect_inset(rail, SPACE_LARGE, 0);
    ui_text(ui, rect_inset(rect_cut_top(&rest, HEADER_HEIGHT), BUTTON_PADDING, 0), TEXT_DISPLAY,
            ALIGN_LEFT, COLOR_ACCENT, "Talus");
    for (MenuPage page = PAGE_MAPS; page < PAGE_COUNT; page++) {
        show_page_row(sandbox, rect_cut_top(&rest, RAIL_ROW_HEIGHT), page);
        rect_cut_top(&rest, SPACE_SMALL);
    }
    rect_cut_bottom(&rest, SPACE_LARGE);
    show_action_row(sandbox, rect_cut_bottom(&rest, CONTROL_HEIGHT), "Quit", ACTION_QUIT,
                    ACTION_QUIT);
    show_action_row(sandbox, rect_cut_bottom(&rest, CONTROL_HEIGHT), "Keys", ACTION_HELP,
                    ACTION_HELP);
    show_action_row(sandbox, rect_cut_bottom(&rest, CONTROL_HEIGHT), "Settings", ACTION_SETTINGS,
                    ACTION_SETTINGS);
    rect_cut_top(&rest, SPACE_LARGE);
    if (sandbox->menu.is_first) {
        show_latest(sandbox, rest);
    } else {
        show_action_row(sandbox, rect_cut_bottom(&rest, CONTROL_HEIGHT), "Back to the world",
                        ACTION_MENU, ACTION_CLOSE);
    }
}

static void show_tabs(Sandbox *sandbox, Rect row) {
    const float width = row.width / (PAGE_COUNT - PAGE_MAPS);
    for (MenuPage page = PAGE_MAPS; page < PAGE_COUNT; page++) {
        show_page_row(sandbox, rect_cut_left(&row, width), page);
    }
}

/* Returns what is left for the page. */
static Rect show_top(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect rest = sandbox->layout.window;
    const bool is_one_row = rest.width >= ONE_ROW_WIDTH;
    Rect top = rect_cut_top(&rest, (is_one_row ? 1.0f : 2.0f) * FINGER_BAR_HEIGHT);
    ui_box(ui, top, 0, COLOR_PANEL);
    ui_box(ui, (Rect){rest.x, rest.y - 1, rest.width, 1}, 0, COLOR_RULE);
    Rect row = bar_controls(ui, rect_cut_top(&top, FINGER_BAR_HEIGHT));
    const Rect mark = rect_cut_left(&row, TAB_WIDTH);
    ui_text(ui, rect_inset(mark, SPACE_LARGE - SPACE_SMALL, 0), TEXT_TITLE, ALIGN_LEFT,
            COLOR_ACCENT, "Talus");
    show_tabs(sandbox, is_one_row ? rect_cut_left(&row, (PAGE_COUNT - PAGE_MAPS) * TAB_WIDTH)
                                  : bar_controls(ui, top));
    if (!sandbox->menu.is_first) {
        bar_button(sandbox, &row, rect_cut_right, "Back", ACTION_MENU);
    }
    bar_button(sandbox, &row, rect_cut_right, "Settings", ACTION_SETTINGS);
    bar_button(sandbox, &row, rect_cut_right, "Help", ACTION_HELP);
    return rest;
}

static void show_page(Sandbox *sandbox, MenuPage page, Rect header, Rect body) {
    ui_text(&sandbox->ui, header, TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT, PAGES[page].title);
    PAGES[page].show(sandbox, header, body);
}

void start_menu_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const MenuPage page = sandbox->menu.page;
    ui->inert = sandbox->popup != POPUP_NONE;
    if (ui->is_compact) {
        Rect body = show_top(sandbox);
        const Rect header =
            rect_inset(rect_cut_top(&body, FINGER_BAR_HEIGHT), SPACE_LARGE, SPACE - 2);
        show_page(sandbox, page, header, body);
    } else {
        Rect body = sandbox->layout.window;
        const Rect rail = rect_cut_left(&body, RAIL_WIDTH);
        body = rect_inset(body, fmaxf(0, body.width - WIDEST_PAGE) / 2, 0);
        rect_cut_left(&body, SPACE);
        const Rect header = bar_row(rect_cut_top(&body, HEADER_HEIGHT));
        show_page(sandbox, page, header, body);
        show_rail(sandbox, rail);
    }
    ui->inert = false;
}

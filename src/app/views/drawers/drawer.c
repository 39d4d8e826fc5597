/* The drawer at the right of the world, which holds one panel at a time. */
#include "app/views/drawers/drawers.h"

enum { HEADER_HEIGHT = 48 }; /* points */

static const struct {
    const char *title;
    void (*show)(Sandbox *sandbox, Rect header, Column *column);
    void (*show_foot)(Sandbox *sandbox, Rect *area); /* or NULL */
} DRAWERS[DRAWER_COUNT] = {
    [DRAWER_WORLD] = {"World", .show = world_settings_show},
    [DRAWER_TUNABLES] = {"Tune", .show = tunables_show},
    [DRAWER_PICTURE] = {"Picture", .show = picture_show},
    [DRAWER_SPEED] = {"Speed", .show = speed_settings_show},
    [DRAWER_CONTROLS] = {"Controls", .show = control_settings_show},
    [DRAWER_ACCESS] = {"Access", .show = access_settings_show},
    [DRAWER_MODS] = {"Mods", .show = mods_show},
    [DRAWER_INSPECTOR] = {"Inspector", .show = inspector_show},
    [DRAWER_STAMPS] = {"Stamps", .show = stamps_show},
    [DRAWER_CONSTRUCTIONS] = {"Constructions", constructions_show, constructions_foot_show},
    [DRAWER_AUTHOR] = {"Describe one", author_show, constructions_foot_show},
    [DRAWER_TOGETHER] = {"Play together", .show = players_show},
};

bool drawer_button(Ui *ui, Rect header, const char *label) {
    Rect column_clip = ui->clip;
    ui->clip = header;
    float width = ui_text_width(ui, TEXT_BODY, label) + 2 * BUTTON_PADDING;
    bool clicked = ui_button(ui, rect_cut_right(&header, width), label, false);
    ui->clip = column_clip;
    return clicked;
}

void drawer_give_way(Sandbox *sandbox) {
    if (sandbox->layout.is_compact) {
        sandbox_show_drawer(sandbox, DRAWER_NONE);
    }
}

void drawer_note(Ui *ui, Rect header, const char *text) {
    Rect column_clip = ui->clip;
    ui->clip = header;
    ui_text(ui, header, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, text);
    ui->clip = column_clip;
}

/* They share out the room that their names leave. */
static void show_tabs(Sandbox *sandbox, Rect row) {
    Ui *ui = &sandbox->ui;
    float spare = row.width;
    for (int tab = DRAWER_WORLD; tab <= DRAWER_ACCESS; tab++) {
        spare -= ui_text_width(ui, TEXT_BODY, DRAWERS[tab].title);
    }
    for (int tab = DRAWER_WORLD; tab <= DRAWER_ACCESS; tab++) {
        const char *title = DRAWERS[tab].title;
        Rect place = rect_cut_left(&row, ui_text_width(ui, TEXT_BODY, title) +
                                             spare / (DRAWER_ACCESS - DRAWER_WORLD + 1));
        if (ui_clicked(ui, place)) {
            sandbox_show_drawer(sandbox, (Drawer)tab);
        }
        bool is_open = sandbox->drawer == (Drawer)tab;
        ui_text(ui, place, TEXT_BODY, ALIGN_CENTER,
                is_open                 ? COLOR_ACCENT
                : ui_hovered(ui, place) ? COLOR_TEXT
                                        : COLOR_QUIET,
                title);
        if (is_open) {
            ui_box(ui, rect_inset(rect_cut_bottom(&place, 2), SPACE_SMALL, 0), 0, COLOR_ACCENT);
        }
    }
}

/* A guest can read the world's rules, and not change them. */
static void show_panel(Sandbox *sandbox, Drawer drawer, Rect header, Rect area) {
    static const Color DIMMING = {23, 26, 33, 120};
    Ui *ui = &sandbox->ui;
    const bool has_rules =
        drawer == DRAWER_WORLD || drawer == DRAWER_TUNABLES || drawer == DRAWER_MODS;
    const char *reason = has_rules ? together_forbids(sandbox, ACTION_TUNABLES) : NULL;
    Column column = column_begin(ui, area, &sandbox->drawer_scrolls[drawer]);
    if (reason) {
        column_row(&column, SPACE);
        column_text(&column, 0, COLOR_ACCENT, reason);
    }
    const float top = fmaxf(area.y, column.rest.y);
    const bool was_inert = ui->inert;
    ui->inert |= reason != NULL;
    DRAWERS[drawer].show(sandbox, reason ? (Rect){0} : header, &column);
    ui->inert = was_inert;
    if (reason) {
        ui_box(ui, (Rect){area.x, top, area.width - SPACE, area.height}, 0, DIMMING);
    }
    column_end(&column);
}

void drawer_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect area = sandbox->layout.drawer;
    sandbox->pointed_tunable = -1;
    if (sandbox->drawer == DRAWER_NONE || area.width == 0) {
        return;
    }
    bool has_tabs = drawer_is_settings(sandbox->drawer);
    ui_box(ui, area, 0, COLOR_PANEL);
    ui_box(ui, (area.x > 0 ? rect_cut_left : rect_cut_top)(&area, 1), 0, COLOR_RULE);
    Rect header = rect_inset(rect_cut_top(&area, HEADER_HEIGHT), SPACE_LARGE,
                             (HEADER_HEIGHT - ui_control_height(ui)) / 2);
    ui_text(ui, header, TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT,
            has_tabs ? "Settings" : DRAWERS[sandbox->drawer].title);
    header.width += SPACE;
    bool shuts = ui_icon_button(ui, rect_cut_right(&header, header.height), ICON_CLOSE, false);
    rect_cut_right(&header, SPACE_SMALL);
    if (has_tabs) {
        show_tabs(sandbox, rect_inset(rect_cut_top(&area, ui_control_height(ui)), SPACE, 0));
    }
    ui_box(ui, rect_cut_top(&area, 1), 0, COLOR_RULE);
    const Drawer drawer = sandbox->drawer;
    if (DRAWERS[drawer].show_foot) {
        DRAWERS[drawer].show_foot(sandbox, &area);
    }
    show_panel(sandbox, drawer, header, area);
    if (shuts) {
        sandbox_show_drawer(sandbox, DRAWER_NONE);
    }
}

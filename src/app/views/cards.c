/* The menu's pages of maps and of saves, each a grid of cards. A frame reads at most one save. */
#include "app/views/views.h"

#include "image/still.h"

#include <stdlib.h>
#include <string.h>

enum {
    NARROWEST_CARD = 230,
    NARROWEST_COMPACT_CARD = 156,
    MOST_ACROSS = 5,
    CAPTION_HEIGHT = 2 * LINE_HEIGHT + SPACE_SMALL,
    FILTER_WIDTH = 52
}; /* points */

static const int32_t SLOT_SIZE[2] = {SLOT_WIDTH, SLOT_HEIGHT};

/* One frame's pass over a page. */
typedef struct Grid {
    Sandbox *sandbox;
    Rect body, row;
    Column column;
    float width;
    int32_t count;

    /* The best card so far for an arrow key to go to. */
    int32_t goal;
    Rect goal_rect;
    float goal_distance;
} Grid;

typedef struct Card {
    Rect rect, picture;
    bool is_lit, is_entered;
} Card;

static Grid grid_begin(Sandbox *sandbox, Rect body) {
    Menu *menu = &sandbox->menu;
    Grid grid = {sandbox, body,
                 .column = column_begin(&sandbox->ui, body, &menu->scrolls[menu->page]),
                 .goal_distance = INFINITY};
    float room = grid.column.rest.width + SPACE_LARGE;
    const float narrowest = sandbox->ui.is_compact ? NARROWEST_COMPACT_CARD : NARROWEST_CARD;
    grid.width =
        floorf(room / glm_clamp(floorf(room / (narrowest + SPACE_LARGE)), 1, MOST_ACROSS)) -
        SPACE_LARGE;
    return grid;
}

static void consider(Grid *grid, Rect rect) {
    const Menu *menu = &grid->sandbox->menu;
    float down = (rect.y + menu->scrolls[menu->page].offset - menu->highlight_place.y) *
                 (menu->key == KEY_UP ? -1.0f : 1.0f);
    float distance = INFINITY;
    if (!menu->shows_highlight) {
        distance = grid->count == menu->highlighted ? 0 : INFINITY;
    } else if (menu->key == KEY_LEFT || menu->key == KEY_RIGHT) {
        distance =
            grid->count == menu->highlighted + (menu->key == KEY_LEFT ? -1 : 1) ? 0 : INFINITY;
    } else if (down > 1) {
        distance = MOST_ACROSS * MOST_ACROSS * down + fabsf(rect.x - menu->highlight_place.x);
    }
    if (menu->key && menu->key != KEY_ENTER && distance < grid->goal_distance) {
        grid->goal = grid->count;
        grid->goal_rect = rect;
        grid->goal_distance = distance;
    }
}

static Card grid_next(Grid *grid) {
    const Menu *menu = &grid->sandbox->menu;
    float picture_height = roundf(grid->width * SLOT_HEIGHT / SLOT_WIDTH);
    if (grid->row.width < grid->width) {
        grid->row = column_row(&grid->column, picture_height + CAPTION_HEIGHT);
        column_row(&grid->column, SPACE_LARGE);
    }
    Card card = {.rect = rect_cut_left(&grid->row, grid->width)};
    rect_cut_left(&grid->row, SPACE_LARGE);
    card.picture = (Rect){card.rect.x, card.rect.y, grid->width, picture_height};
    bool is_highlighted = grid->count == menu->highlighted;
    card.is_lit =
        ui_hovered(grid->column.ui, card.rect) || (is_highlighted && menu->shows_highlight);
    card.is_entered = is_highlighted && menu->key == KEY_ENTER;
    consider(grid, card.rect);
    grid->count++;
    return card;
}

static void grid_end(Grid *grid) {
    Menu *menu = &grid->sandbox->menu;
    column_end(&grid->column);
    if (!isinf(grid->goal_distance)) {
        menu->highlighted = grid->goal;
        menu->shows_highlight = true;
        menu->highlight_place =
            (Point){grid->goal_rect.x, grid->goal_rect.y + menu->scrolls[menu->page].offset};
        menu_follow_highlight(grid->sandbox, grid->body, grid->goal_rect);
    }
}

static void show_badge(Ui *ui, Rect *row, Cut *cut, const char *text, Color color) {
    Rect badge = cut(row, ui_text_width(ui, TEXT_CAPTION, text) + 2 * CORNER_RADIUS);
    ui_box(ui, badge, SPACE_SMALL, COLOR_VEIL);
    ui_text(ui, badge, TEXT_CAPTION, ALIGN_CENTER, color, text);
}

/* `size` may be zeros, and `mark` NULL. True if the card is chosen. */
static bool finish_card(Ui *ui, Card card, const char *title, const char *about,
                        const int32_t size[3], bool is_endless, const char *mark) {
    ui_outline(ui, card.picture, CORNER_RADIUS, card.is_lit ? COLOR_ACCENT : COLOR_RULE);
    if (card.is_lit) {
        ui_outline(ui, rect_inset(card.picture, 1, 1), CORNER_RADIUS - 1, COLOR_ACCENT);
    }
    Rect badges = rect_inset(card.picture, CORNER_RADIUS, CORNER_RADIUS);
    badges.height = LINE_HEIGHT;
    if (size[0] > 0) {
        show_badge(ui, &badges, rect_cut_left, size[2] > 1 ? "3D" : "2D",
                   size[2] > 1 ? COLOR_ACCENT : COLOR_TEXT);
    }
    rect_cut_left(&badges, SPACE_SMALL);
    if (mark) {
        show_badge(ui, &badges, rect_cut_left, mark, COLOR_TEXT);
    }
    Rect caption = card.rect;
    rect_cut_top(&caption, card.picture.height + SPACE_SMALL);
    Rect line = rect_cut_top(&caption, LINE_HEIGHT);
    if (size[0] > 0 && (is_endless || !ui->is_compact)) {
        SizeText cells = is_endless ? (SizeText){"Endless"} : size_text(size);
        ui_text(ui, rect_cut_right(&line, ui_text_width(ui, TEXT_SMALL, cells.text) + SPACE),
                TEXT_SMALL, ALIGN_RIGHT, COLOR_QUIET, cells.text);
    }
    ui_text(ui, line, TEXT_STRONG, ALIGN_LEFT, card.is_lit ? COLOR_ACCENT : COLOR_TEXT, title);
    ui_text(ui, caption, TEXT_SMALL, ALIGN_LEFT, COLOR_QUIET, about);
    return ui_clicked(ui, card.rect) || card.is_entered;
}

/* It takes the pixels over. */
static int32_t hang(Sandbox *sandbox, uint64_t key, uint8_t *rgba) {
    int32_t slot =
        rgba ? gallery_hang(&sandbox->gallery, sandbox->renderer, key, rgba, SLOT_SIZE) : NO_SLOT;
    sandbox->gallery.has_changed = true; /* even with no picture, this frame has had its turn */
    free(rgba);
    return slot;
}

static void show_slot(Ui *ui, Rect rect, int32_t slot) {
    if (slot == NO_SLOT) {
        ui_box(ui, rect, CORNER_RADIUS, COLOR_PANEL);
    } else {
        ui_image(ui, rect, CORNER_RADIUS, slot, (Point){SLOT_WIDTH, SLOT_HEIGHT});
    }
}

void map_picture_show(Sandbox *sandbox, Rect rect, const Map *map) {
    uint64_t key = (uintptr_t)map;
    int32_t slot = gallery_find(&sandbox->gallery, key);
    if (slot == NO_SLOT && map->preview && gallery_has_room(&sandbox->gallery)) {
        slot =
            hang(sandbox, key,
                 decode_own_jpeg(map->preview->bytes, map->preview->size, SLOT_WIDTH, SLOT_HEIGHT));
    }
    show_slot(&sandbox->ui, rect, slot);
}

static uint64_t key_of(const Entry *save) {
    uint64_t key = save->stamp;
    for (const char *letter = save->path; *letter; letter++) {
        key = key * 31 + (unsigned char)*letter;
    }
    return key;
}

void save_picture_show(Sandbox *sandbox, Rect rect, Entry *save) {
    uint64_t key = key_of(save);
    int32_t slot = gallery_find(&sandbox->gallery, key);
    bool wants_reading = !save->is_read || (slot == NO_SLOT && save->has_thumbnail &&
                                            gallery_has_room(&sandbox->gallery));
    if (wants_reading && !sandbox->gallery.has_changed) {
        uint8_t *thumbnail = NULL;
        save->is_read = true;
        save->is_damaged = !parcel_read_label(save->path, &save->info, &thumbnail, NULL);
        save->has_thumbnail = thumbnail != NULL;
        slot = hang(sandbox, key, thumbnail);
    }
    show_slot(&sandbox->ui, rect, slot);
    if (save->is_read && !save->has_thumbnail) {
        ui_text(&sandbox->ui, rect, TEXT_BODY, ALIGN_CENTER,
                save->is_damaged ? COLOR_ERROR : COLOR_QUIET,
                save->is_damaged ? "Cannot be read" : "No picture");
    }
}

static void show_filter(Sandbox *sandbox, Rect header) {
    static const char *const NAMES[] = {[IN_BOTH] = "All", [IN_2D] = "2D", [IN_3D] = "3D"};
    Menu *menu = &sandbox->menu;
    for (int filter = IN_3D; filter >= IN_BOTH; filter--) {
        if (ui_button(&sandbox->ui, rect_cut_right(&header, FILTER_WIDTH), NAMES[filter],
                      menu->filter == (Worlds)filter)) {
            menu->filter = (Worlds)filter;
            menu_turn_to(sandbox, PAGE_MAPS);
        }
        rect_cut_right(&header, SPACE_SMALL);
    }
}

static void offer_rolling(Sandbox *sandbox, Rect picture) {
    Ui *ui = &sandbox->ui;
    const char *label = ui->is_compact ? "Rolling" : "Rolling horizon";
    Rect room = rect_inset(picture, CORNER_RADIUS, CORNER_RADIUS);
    Rect row = rect_cut_bottom(&room, CONTROL_HEIGHT);
    Rect tab = rect_cut_right(&row, ui_text_width(ui, TEXT_BODY, label) + SWITCH_WIDTH + 3 * SPACE);
    sandbox->menu.rolls ^= ui_clicked(ui, tab);
    ui_box(ui, tab, CORNER_RADIUS, COLOR_VEIL);
    tab = rect_inset(tab, SPACE, 0);
    ui_switch(ui, rect_cut_right(&tab, SWITCH_WIDTH), sandbox->menu.rolls, COLOR_ACCENT);
    ui_text(ui, tab, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, label);
}

void maps_page_show(Sandbox *sandbox, Rect header, Rect body) {
    const Menu *menu = &sandbox->menu;
    show_filter(sandbox, header);
    Grid grid = grid_begin(sandbox, body);
    const char *shelf = "";
    const Map *chosen = NULL;
    for (const Map *map = menu->maps.items; map < menu->maps.items + menu->maps.count; map++) {
        if (menu->filter == (map->size[2] > 1 ? IN_2D : IN_3D)) {
            continue;
        }
        if (strcmp(shelf, map->shelf) != 0) {
            shelf = map->shelf;
            grid.column.rest.y -= SPACE;
            column_heading(&grid.column, shelf);
            grid.row.width = 0;
        }
        Card card = grid_next(&grid);
        if (ui_in_view(&sandbox->ui, card.rect)) {
            map_picture_show(sandbox, card.picture, map);
        }
        if (map->may_roll) {
            offer_rolling(sandbox, card.picture);
        }
        chosen = finish_card(&sandbox->ui, card, map->title, map->about, map->size, map->is_endless,
                             NULL)
                     ? map
                     : chosen;
    }
    grid_end(&grid);
    if (chosen) {
        sandbox_open(sandbox, chosen->scene);
    }
}

typedef void SaveDeed(Sandbox *sandbox, const Entry *save);

static void open_save(Sandbox *sandbox, const Entry *save) {
    sandbox_open(sandbox, save->path);
}

static void doom(Sandbox *sandbox, const Entry *save) {
    sandbox->menu.doomed = key_of(save);
}

/* Nothing but its own button says yes, and that is not where the cross was. */
static SaveDeed *ask_to_delete(Sandbox *sandbox, Rect picture) {
    Ui *ui = &sandbox->ui;
    ui_box(ui, picture, CORNER_RADIUS, COLOR_VEIL);
    Rect rows = rect_around(rect_center(picture),
                            fminf(NARROWEST_CARD - 4 * SPACE_LARGE, picture.width - SPACE),
                            2 * CONTROL_HEIGHT);
    ui_text(ui, rect_cut_top(&rows, CONTROL_HEIGHT), TEXT_STRONG, ALIGN_CENTER, COLOR_TEXT,
            "Delete it for good?");
    Rect yes = rect_cut_left(&rows, (rows.width - SPACE) / 2);
    rect_cut_left(&rows, SPACE);
    ui_outline(ui, rect_inset(yes, -1, -1), CORNER_RADIUS + 1, COLOR_ERROR);
    bool deletes = ui_button(ui, yes, "Delete", false);
    if (ui_button(ui, rows, "Keep", false) || ui_clicked(ui, picture)) {
        sandbox->menu.doomed = 0;
    }
    return deletes ? menu_delete : NULL;
}

/* Its buttons are there even when it is not pointed at, for a finger. Returns what was asked, or
 * NULL. */
static SaveDeed *show_save(Sandbox *sandbox, Card card, Entry *save) {
    static const struct {
        Icon icon;
        const char *name;
        SaveDeed *deed;
    } BUTTONS[] = {{ICON_CLOSE, "Delete", doom},
                   {ICON_EXPORT, "Export to your downloads", menu_export}};
    Ui *ui = &sandbox->ui;
    save_picture_show(sandbox, card.picture, save);
    char name[NAME_BYTES];
    char about[LABEL_BYTES] = "";
    struct tm when;
    world_name(save->name, name);
    if (localtime_r(&save->written, &when)) {
        strftime(about, sizeof about, "%Y-%m-%d  %H:%M", &when);
    }
    Rect row = rect_inset(card.picture, CORNER_RADIUS, CORNER_RADIUS);
    row = (ui->is_compact ? rect_cut_bottom : rect_cut_top)(&row, CONTROL_HEIGHT);
    bool is_doomed = sandbox->menu.doomed == key_of(save);
    SaveDeed *asked = is_doomed ? ask_to_delete(sandbox, card.picture) : NULL;
    for (size_t index = 0; !is_doomed && index < TL_COUNT(BUTTONS); index++) {
        Rect button = rect_cut_right(&row, CONTROL_HEIGHT);
        rect_cut_right(&row, SPACE_SMALL);
        ui_box(ui, button, CORNER_RADIUS, COLOR_VEIL);
        if (ui_hovered(ui, button)) {
            snprintf(about, sizeof about, "%s", BUTTONS[index].name);
        }
        asked =
            ui_icon_button(ui, button, BUTTONS[index].icon, false) ? BUTTONS[index].deed : asked;
    }
    return finish_card(ui, card, name, about, save->info.size, false,
                       save->is_autosave ? "AUTOSAVE" : NULL)
               ? open_save
               : asked;
}

void saves_page_show(Sandbox *sandbox, Rect header, Rect body) {
    Listing *saves = &sandbox->menu.saves;
    ui_text(&sandbox->ui, header, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET,
            sandbox->ui.is_compact ? "" : "A file that you drop on the window opens too");
    Grid grid = grid_begin(sandbox, body);
    if (saves->count == 0) {
        column_text(&grid.column, 0, COLOR_QUIET,
                    "Nothing is saved yet. What you build is kept here every so often, and "
                    "whenever you press Save.");
    }
    SaveDeed *deed = NULL;
    const Entry *subject = NULL;
    for (size_t index = 0; index < saves->count; index++) {
        Entry *save = &saves->items[index];
        Card card = grid_next(&grid);
        SaveDeed *asked = ui_in_view(&sandbox->ui, card.rect) || card.is_entered
                              ? show_save(sandbox, card, save)
                              : NULL;
        deed = asked ? asked : deed;
        subject = asked ? save : subject;
    }
    grid_end(&grid);
    if (deed) {
        deed(sandbox, subject);
    }
}

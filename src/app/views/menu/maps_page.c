/* The menu's page of maps. */
#include "app/views/menu/cards.h"
#include "app/views/menu/menu.h"

#include "image/still.h"

#include <string.h>

enum { FILTER_WIDTH = 52 }; /* points */

void map_picture_show(Sandbox *sandbox, Rect rect, const Map *map) {
    uint64_t key = (uintptr_t)map;
    int32_t slot = gallery_find(&sandbox->gallery, key);
    if (slot == NO_SLOT && map->preview && gallery_has_room(&sandbox->gallery)) {
        slot = card_hang(
            sandbox, key,
            decode_own_jpeg(map->preview->bytes, map->preview->size, SLOT_WIDTH, SLOT_HEIGHT));
    }
    card_show_picture(&sandbox->ui, rect, slot);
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
        chosen = card_finish(&sandbox->ui, card, map->title, map->about, map->size, map->is_endless,
                             NULL)
                     ? map
                     : chosen;
    }
    grid_end(&grid);
    if (chosen) {
        sandbox_open(sandbox, chosen->scene);
    }
}

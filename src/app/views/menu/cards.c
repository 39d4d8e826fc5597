#include "app/views/menu/cards.h"
#include "app/views/menu/menu.h"
#include "app/views/tools/tools.h"

#include <stdlib.h>

enum {
    NARROWEST_COMPACT_CARD = 156,
    MOST_ACROSS = 5,
    CAPTION_HEIGHT = 2 * LINE_HEIGHT + SPACE_SMALL,
}; /* points */

static const int32_t SLOT_SIZE[2] = {SLOT_WIDTH, SLOT_HEIGHT};

Grid grid_begin(Sandbox *sandbox, Rect body) {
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

Card grid_next(Grid *grid) {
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

void grid_end(Grid *grid) {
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

bool card_finish(Ui *ui, Card card, const char *title, const char *about, const int32_t size[3],
                 bool is_endless, const char *mark) {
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

int32_t card_hang(Sandbox *sandbox, uint64_t key, uint8_t *rgba) {
    int32_t slot =
        rgba ? gallery_hang(&sandbox->gallery, sandbox->renderer, key, rgba, SLOT_SIZE) : NO_SLOT;
    sandbox->gallery.has_changed = true; /* even with no picture, this frame has had its turn */
    free(rgba);
    return slot;
}

void card_show_picture(Ui *ui, Rect rect, int32_t slot) {
    if (slot == NO_SLOT) {
        ui_box(ui, rect, CORNER_RADIUS, COLOR_PANEL);
    } else {
        ui_image(ui, rect, CORNER_RADIUS, slot, (Point){SLOT_WIDTH, SLOT_HEIGHT});
    }
}

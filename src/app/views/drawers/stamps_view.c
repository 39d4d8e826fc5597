/* The drawer of stamps. A frame reads at most one file, and only of those in view. */
#include "app/views/drawers/drawers.h"
#include "app/views/tools/tools.h"

enum { STAMP_COLUMNS = 2, CARD_HEIGHT = 156, LARGEST_CELL = 6 }; /* points */

static void show_thumbnail(Ui *ui, Rect room, const Ghost *ghost) {
    float width = (float)(ghost->size[0] + ghost->side - 1);
    float height = (float)(ghost->size[1] + ghost->side - 1);
    float cell = fminf(LARGEST_CELL, fminf(room.width / width, room.height / height));
    float side = cell * (float)ghost->side;
    Point center = rect_center(room);
    Point corner = {center.x - cell * width / 2, center.y + cell * height / 2};
    for (const Block *block = ghost->blocks; block < ghost->blocks + ghost->count; block++) {
        Color color = {block->color.red, block->color.green, block->color.blue, UINT8_MAX};
        ui_box(ui,
               (Rect){corner.x + cell * (float)block->at[0],
                      corner.y - cell * (float)block->at[1] - side, side, side},
               0, color);
    }
}

static void show_stamp(Sandbox *sandbox, Rect card, Stamp *stamp) {
    Ui *ui = &sandbox->ui;
    bool hovered = ui_hovered(ui, card);
    ui_box(ui, card, CORNER_RADIUS, COLOR_BACKDROP);
    ui_outline(ui, card, CORNER_RADIUS, hovered ? COLOR_ACCENT : COLOR_RULE);
    ui_hint(ui, card, stamp->name, "", "Click to paste it");
    Rect picture = rect_inset(card, SPACE, SPACE);
    Rect caption = rect_cut_bottom(&picture, LINE_HEIGHT);
    if (stamp->is_read && stamp->is_damaged) {
        ui_text(ui, caption, TEXT_SMALL, ALIGN_LEFT, COLOR_ERROR, "Cannot be read");
    } else if (stamp->is_read) {
        show_thumbnail(ui, picture, &stamp->thumbnail);
        ui_text(ui, caption, TEXT_SMALL, ALIGN_LEFT, COLOR_QUIET,
                size_text(stamp->thumbnail.size).text);
    }
    Rect cross = rect_cut_right(&caption, LINE_HEIGHT);
    ui_hint(ui, cross, stamp->name, "", "Takes it off the list; its file is renamed, not deleted");
    talus_error error;
    if ((hovered || ui->is_compact) && ui_icon_button(ui, cross, ICON_CLOSE, false) &&
        !stamp_remove(&sandbox->stamps, stamp, &error)) {
        sandbox_complain(sandbox, &error);
    }
    if (ui_clicked(ui, card)) {
        copying_take_stamp(sandbox, stamp);
        drawer_give_way(sandbox);
    }
}

void stamps_show(Sandbox *sandbox, Rect header, Column *column) {
    Stamps *stamps = &sandbox->stamps;
    if (drawer_button(column->ui, header, "New")) {
        sandbox_act(sandbox, ACTION_STAMP);
        drawer_give_way(sandbox);
    }
    column_row(column, SPACE_LARGE);
    if (stamps->count == 0) {
        column_text(column, 0, COLOR_QUIET,
                    "A stamp is a piece of a world, kept to paste into any other. Press New, and "
                    "drag round something.");
    }
    bool has_read = false;
    Rect row = {0};
    for (int32_t index = 0; index < stamps->count; index++) {
        Rect card = column_tile(column, &row, index, STAMP_COLUMNS, CARD_HEIGHT);
        if (!ui_in_view(column->ui, card)) {
            continue;
        }
        if (!stamps->items[index].is_read && !has_read) {
            talus_clip_destroy(stamp_open(stamps, &stamps->items[index], NULL));
            has_read = true;
        }
        show_stamp(sandbox, card, &stamps->items[index]);
    }
}

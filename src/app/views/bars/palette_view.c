/* Drawing the palette. A frame draws only the tiles in view. */
#include "app/palette/palette.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"

enum { ARROW_REACH = 3, STAR_WIDTH = 24 }; /* points */

/* One frame's pass over the palette. */
typedef struct View {
    Palette *palette;
    const talus_world *world;
    Ui *ui;
    Point origin;
    talus_material chosen;
    TileTouch touch;
} View;

static Rect on_screen(const View *view, Rect rect) {
    return (Rect){view->origin.x + rect.x, view->origin.y + rect.y, rect.width, rect.height};
}

static void show_arrow(Ui *ui, Point center, bool open) {
    Point along = open ? (Point){0, ARROW_REACH} : (Point){ARROW_REACH, 0};
    Point tip = {center.x + along.x / 2, center.y + along.y / 2};
    for (int side = -1; side <= 1; side += 2) {
        Point end = {tip.x - along.x + (float)side * along.y,
                     tip.y - along.y + (float)side * along.x};
        ui_line(ui, end, tip, 1.25f, COLOR_QUIET);
    }
}

Rect palette_show_tile(const Palette *palette, const talus_world *world, Ui *ui, Tile tile,
                       bool chosen, TileTouch *touch) {
    talus_material_info info = {.struct_size = sizeof info};
    talus_material_describe(world, tile.material, &info, NULL);
    Rect rest = tile.rect;
    /* A finger cannot point first, and would hit a star that it had not seen. */
    const bool has_star = ui->is_compact ? chosen : ui_hovered(ui, tile.rect);
    Rect star = rect_cut_right(&rest, has_star ? STAR_WIDTH : 0);
    touch->starred = ui_clicked(ui, star) ? tile.material : touch->starred;
    touch->clicked = ui_item(ui, tile.rect, chosen) ? tile.material : touch->clicked;
    if (star.width > 0) {
        bool is_favourite = favourites_hold(palette->favourites, info.slug);
        touch->pointed = ui->is_compact ? touch->pointed : tile.material;
        ui_icon(ui, star, ICON_STAR, is_favourite ? COLOR_ACCENT : COLOR_QUIET);
        ui_hint(ui, tile.rect, info.name, "", info.description);
        ui_hint(ui, star, info.name, "",
                is_favourite ? "Take it off the favourites" : "Add it to the favourites");
    }
    rect_cut_left(&rest, SPACE);
    Rect swatch = rect_cut_left(&rest, SWATCH_SIDE);
    ui_swatch(ui, rect_inset(swatch, 0, (rest.height - SWATCH_SIDE) / 2), info.rgba);
    rect_cut_left(&rest, SPACE - 2);
    ui_text(ui, rest, TEXT_BODY, ALIGN_LEFT, chosen ? COLOR_ACCENT : COLOR_TEXT, info.name);
    return rest;
}

static void show_tile(View *view, const Tile *tile, bool open) {
    Ui *ui = view->ui;
    Rect rect = on_screen(view, tile->rect);
    talus_material_info info = {.struct_size = sizeof info};
    if (!ui_in_view(ui, rect) ||
        talus_material_describe(view->world, tile->material, &info, NULL) != TALUS_OK) {
        return;
    }
    if (!open) {
        ui_swatch(ui, rect_inset(rect, 1, (rect.height - SWATCH_SIDE) / 2), info.rgba);
        ui_hint(ui, rect, info.name, "", info.description);
        view->touch.pointed = ui_hovered(ui, rect) ? tile->material : view->touch.pointed;
        view->touch.clicked = ui_clicked(ui, rect) ? tile->material : view->touch.clicked;
        return;
    }
    palette_show_tile(view->palette, view->world, ui, (Tile){rect, tile->material},
                      tile->material == view->chosen, &view->touch);
}

/* Groups that were folded for want of room stay so, or closing one would open another. */
static void toggle(Palette *palette, Group *toggled) {
    for (Group *group = palette->groups; group < palette->groups + palette->group_count; group++) {
        group->opened = group->open ? group->opened : 0;
    }
    toggled->opened = toggled->open ? 0 : ++palette->clock;
}

static void show_group(View *view, Group *group) {
    Ui *ui = view->ui;
    const Tile *tiles = &view->palette->tiles[group->first];
    Rect row = on_screen(view, group->rect);
    if (ui_hovered(ui, row)) {
        ui_box(ui, row, CORNER_RADIUS, COLOR_HOVER);
    }
    bool hides_chosen = false;
    for (int32_t index = 0; index < group->count; index++) {
        hides_chosen |= !group->open && tiles[index].material == view->chosen;
        show_tile(view, &tiles[index], group->open);
    }
    if (ui_clicked(ui, row)) {
        toggle(view->palette, group);
    }
    rect_cut_left(&row, SPACE);
    show_arrow(ui, rect_center(rect_cut_left(&row, SWATCH_SIDE)), group->open);
    rect_cut_left(&row, SPACE - 2);
    if (!group->open && !ui->is_compact) {
        row.width = on_screen(view, tiles[0].rect).x - row.x;
    }
    ui_text(ui, row, TEXT_CAPTION, ALIGN_LEFT, hides_chosen ? COLOR_ACCENT : COLOR_QUIET,
            group->heading);
}

TileTouch palette_show(Palette *palette, const talus_world *world, Ui *ui, Rect area,
                       talus_material chosen) {
    Rect outer_clip = ui->clip;
    ui->clip = area;
    if (ui->is_compact) {
        palette_spread(palette, area.width);
    } else {
        palette_arrange(palette, area.height);
    }
    ui_scroll(ui, area, palette->height, &palette->scroll);
    View view = {palette, world,
                 ui,      {area.x, area.y - palette->scroll},
                 chosen,  {TALUS_NO_MATERIAL, TALUS_NO_MATERIAL, TALUS_NO_MATERIAL}};
    for (int32_t index = 0; index < palette->group_count; index++) {
        show_group(&view, &palette->groups[index]);
    }
    ui->clip = outer_clip;
    return view.touch;
}

/* Tiles are placed once for each world; a frame draws only those in view. */
#include "app/palette.h"

#include "app/layout.h"

enum {
    COLUMNS = 2,
    TILE_WIDTH = (SIDEBAR_WIDTH - 2 * SPACE) / COLUMNS,
    SWATCH_SIDE = 14,
};

static const struct {
    talus_movement movement;
    const char *heading;
} GROUPS[PALETTE_GROUPS] = {
    {TALUS_POWDER, "POWDERS"},
    {TALUS_LIQUID, "LIQUIDS"},
    {TALUS_GAS, "GASES"},
    {TALUS_STATIC, "SOLIDS"},
};

static void add_heading(Palette *palette, const char *heading) {
    palette->height += SPACE;
    palette->tiles[palette->count++] = (Tile){
        .rect = {SPACE_LARGE, palette->height, SIDEBAR_WIDTH - 2 * SPACE_LARGE, CONTROL_HEIGHT},
        .material = TALUS_NO_MATERIAL,
        .label = heading,
    };
    palette->height += CONTROL_HEIGHT;
}

static void add_group(Palette *palette, const talus_world *world, int group) {
    talus_world_info world_info = {.struct_size = sizeof world_info};
    talus_world_describe(world, &world_info);
    int32_t last = tl_min(world_info.material_count - 1, TALUS_MAX_MATERIALS);
    int32_t placed = 0;
    for (talus_material material = TALUS_EMPTY + 1; material <= last; material++) {
        talus_material_info info = {.struct_size = sizeof info};
        if (talus_material_describe(world, material, &info, NULL) != TALUS_OK ||
            info.movement != GROUPS[group].movement) {
            continue;
        }
        if (placed == 0) {
            add_heading(palette, GROUPS[group].heading);
        }
        int32_t column = placed++ % COLUMNS;
        if (column == 0) {
            palette->height += CONTROL_HEIGHT;
        }
        palette->tiles[palette->count++] = (Tile){
            .rect = {(float)(SPACE + column * TILE_WIDTH), palette->height - CONTROL_HEIGHT,
                     TILE_WIDTH, CONTROL_HEIGHT},
            .material = material,
            .label = info.name,
            .color = {info.rgba[0], info.rgba[1], info.rgba[2], UINT8_MAX},
        };
    }
}

void palette_build(Palette *palette, const talus_world *world) {
    palette->count = 0;
    palette->height = 0;
    for (int group = 0; group < PALETTE_GROUPS; group++) {
        add_group(palette, world, group);
    }
    palette->height += SPACE;
}

talus_material palette_first(const Palette *palette) {
    return palette->count > 0 ? palette->tiles[1].material : TALUS_EMPTY;
}

static bool show_tile(Ui *ui, const Tile *tile, Rect rect, bool chosen) {
    static const Color RIM = {255, 255, 255, 36}; /* so that a dark swatch shows */
    bool clicked = ui_item(ui, rect, chosen);
    rect_cut_left(&rect, SPACE);
    Rect swatch = rect_inset(rect_cut_left(&rect, SWATCH_SIDE), 0, (rect.height - SWATCH_SIDE) / 2);
    ui_box(ui, swatch, SPACE_SMALL, tile->color);
    ui_outline(ui, swatch, SPACE_SMALL, RIM);
    rect_cut_left(&rect, SPACE);
    ui_text(ui, rect, TEXT_BODY, ALIGN_LEFT, chosen ? COLOR_ACCENT : COLOR_TEXT, tile->label);
    return clicked;
}

talus_material palette_show(Palette *palette, Ui *ui, Rect area, talus_material *chosen) {
    Rect outer_clip = ui->clip;
    ui->clip = area;
    ui_scroll(ui, area, palette->height, &palette->scroll);
    talus_material hovered = TALUS_NO_MATERIAL;
    for (const Tile *tile = palette->tiles; tile < palette->tiles + palette->count; tile++) {
        Rect rect = tile->rect;
        rect.x += area.x;
        rect.y += area.y - palette->scroll;
        if (rect.y + rect.height <= area.y || rect.y >= area.y + area.height) {
            continue;
        }
        if (tile->material == TALUS_NO_MATERIAL) {
            ui_text(ui, rect, TEXT_CAPTION, ALIGN_LEFT, COLOR_QUIET, tile->label);
            continue;
        }
        if (show_tile(ui, tile, rect, tile->material == *chosen)) {
            *chosen = tile->material;
        }
        if (ui_hovered(ui, rect)) {
            hovered = tile->material;
        }
    }
    ui->clip = outer_clip;
    return hovered;
}

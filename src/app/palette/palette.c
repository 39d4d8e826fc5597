/* Which tile goes where. It keeps no string of the world's, since any tunable may move those. */
#include "app/palette/palette.h"

#include "app/views/layout.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum {
    COLUMNS = 2,
    TILE_WIDTH = (SIDEBAR_WIDTH - 2 * SPACE) / COLUMNS, /* points */
    TILE_HEIGHT = 24,
    FOLDED_TILE_WIDTH = 11,
    MOST_FOLDED_TILES = 9,
    NARROWEST_SPREAD_TILE = 110,
};

/* For materials that name no group, in the order shown. */
static const struct {
    talus_movement movement;
    const char *heading;
} MOVEMENTS[] = {
    {TALUS_POWDER, "POWDERS"}, {TALUS_LIQUID, "LIQUIDS"}, {TALUS_GAS, "GASES"},
    {TALUS_STATIC, "SOLIDS"},  {TALUS_RAY, "RAYS"},
};

static int32_t group_named(Palette *palette, const char *name) {
    char heading[HEADING_BYTES];
    snprintf(heading, sizeof heading, "%s", name);
    ui_capitalise(heading);
    int32_t index = 0;
    while (index < palette->group_count && strcmp(palette->groups[index].heading, heading) != 0) {
        index++;
    }
    if (index == palette->group_count) {
        palette->groups[palette->group_count++] = (Group){0};
        memcpy(palette->groups[index].heading, heading, sizeof heading);
    }
    return index;
}

static bool is_offered(const talus_world *world, talus_material material,
                       talus_material_info *info) {
    return talus_material_describe(world, material, info, NULL) == TALUS_OK && !info->hidden;
}

/* Named groups come first, in the pack's order. `group_of` gets -1 for a material with no tile. */
static void find_groups(Palette *palette, const talus_world *world, int32_t *group_of) {
    talus_material_info info = {.struct_size = sizeof info};
    palette->group_count = 0;
    if (palette->favourite_tiles > 0) {
        group_named(palette, "Favourites");
    }
    for (talus_material material = TALUS_EMPTY + 1; material <= TALUS_MAX_MATERIALS; material++) {
        bool named = is_offered(world, material, &info) && info.group[0];
        group_of[material] = named ? group_named(palette, info.group) : -1;
    }
    for (size_t index = 0; index < TL_COUNT(MOVEMENTS); index++) {
        for (talus_material material = TALUS_EMPTY + 1; material <= TALUS_MAX_MATERIALS;
             material++) {
            if (group_of[material] < 0 && is_offered(world, material, &info) &&
                info.movement == MOVEMENTS[index].movement) {
                group_of[material] = group_named(palette, MOVEMENTS[index].heading);
            }
        }
    }
}

static int32_t opened_before(const Group *before, int32_t count, const Group *group,
                             int32_t otherwise) {
    for (int32_t index = 0; index < count; index++) {
        if (strcmp(before[index].heading, group->heading) == 0) {
            return before[index].opened;
        }
    }
    return otherwise;
}

static void add_favourites(Palette *palette, const talus_world *world) {
    const Favourites *favourites = palette->favourites;
    talus_material_info info = {.struct_size = sizeof info};
    palette->tile_count = 0;
    for (int32_t index = 0; favourites && index < favourites->count; index++) {
        talus_material material = talus_material_find(world, favourites->slugs[index]);
        if (material != TALUS_EMPTY && is_offered(world, material, &info)) {
            palette->tiles[palette->tile_count++] = (Tile){.material = material};
        }
    }
    palette->favourite_tiles = palette->tile_count;
}

void palette_build(Palette *palette, const talus_world *world) {
    enum { MOST_REMEMBERED = 64 };
    Group before[MOST_REMEMBERED];
    int32_t remembered = tl_min(palette->group_count, MOST_REMEMBERED);
    memcpy(before, palette->groups, (size_t)remembered * sizeof *before);

    int32_t group_of[TALUS_MAX_MATERIALS + 1];
    add_favourites(palette, world);
    find_groups(palette, world, group_of);
    palette->clock += palette->group_count;
    for (int32_t index = 0; index < palette->group_count; index++) {
        Group *group = &palette->groups[index];
        group->opened = opened_before(before, remembered, group, palette->clock - index);
        group->first = index == 0 ? 0 : palette->tile_count;
        for (talus_material material = TALUS_EMPTY + 1; material <= TALUS_MAX_MATERIALS;
             material++) {
            if (group_of[material] == index) {
                palette->tiles[palette->tile_count++] = (Tile){.material = material};
            }
        }
        group->count = palette->tile_count - group->first;
    }
}

static float height_of_tiles(const Group *group) {
    int32_t rows = (group->count + COLUMNS - 1) / COLUMNS;
    return (float)(rows * TILE_HEIGHT + SPACE_SMALL);
}

static Group *latest_folded(Palette *palette) {
    Group *latest = NULL;
    for (Group *group = palette->groups; group < palette->groups + palette->group_count; group++) {
        if (!group->open && group->opened > (latest ? latest->opened : 0)) {
            latest = group;
        }
    }
    return latest;
}

/* The favourites and the latest are open even if the palette must then scroll. */
static void open_what_fits(Palette *palette, float room) {
    for (int32_t index = 0; index < palette->group_count; index++) {
        palette->groups[index].open = false;
    }
    room -= (float)(palette->group_count * CONTROL_HEIGHT + 2 * SPACE_SMALL);
    if (palette->favourite_tiles > 0 && palette->groups[0].opened > 0) {
        palette->groups[0].open = true;
        room -= height_of_tiles(&palette->groups[0]);
    }
    Group *group = latest_folded(palette);
    for (bool first = true; group && (first || height_of_tiles(group) <= room); first = false) {
        group->open = true;
        room -= height_of_tiles(group);
        group = latest_folded(palette);
    }
}

static Rect place_tile(const Group *group, int32_t index) {
    if (group->open) {
        int32_t row = index / COLUMNS;
        return (Rect){(float)(SPACE + index % COLUMNS * TILE_WIDTH),
                      group->rect.y + (float)(CONTROL_HEIGHT + row * TILE_HEIGHT), TILE_WIDTH,
                      TILE_HEIGHT};
    }
    int32_t from_end = tl_min(group->count, MOST_FOLDED_TILES) - index;
    return from_end <= 0
               ? (Rect){0}
               : (Rect){(float)(SIDEBAR_WIDTH - SPACE_LARGE - from_end * FOLDED_TILE_WIDTH),
                        group->rect.y, FOLDED_TILE_WIDTH, CONTROL_HEIGHT};
}

void palette_arrange(Palette *palette, float room) {
    open_what_fits(palette, room);
    palette->height = SPACE_SMALL;
    for (Group *group = palette->groups; group < palette->groups + palette->group_count; group++) {
        group->rect = (Rect){SPACE, palette->height, COLUMNS * TILE_WIDTH, CONTROL_HEIGHT};
        for (int32_t index = 0; index < group->count; index++) {
            palette->tiles[group->first + index].rect = place_tile(group, index);
        }
        palette->height += CONTROL_HEIGHT + (group->open ? height_of_tiles(group) : 0);
    }
    palette->height += SPACE_SMALL;
}

void palette_spread(Palette *palette, float width) {
    Rect rest = {SPACE, 0, width - 2 * SPACE, 0};
    const int32_t across = tl_max(1, (int32_t)(rest.width / NARROWEST_SPREAD_TILE));
    for (Group *group = palette->groups; group < palette->groups + palette->group_count; group++) {
        group->open = group->opened > 0;
        group->rect = rect_cut_top(&rest, FINGER_HEIGHT);
        Rect row = {0};
        for (int32_t index = 0; index < group->count; index++) {
            row = group->open && index % across == 0 ? rect_cut_top(&rest, FINGER_HEIGHT) : row;
            palette->tiles[group->first + index].rect =
                rect_cut_left(&row, rest.width / (float)across);
        }
    }
    palette->height = rest.y + SPACE_SMALL;
}

bool palette_reveal(Palette *palette, talus_material material) {
    for (Group *group = palette->groups; group < palette->groups + palette->group_count; group++) {
        for (int32_t index = group->first; index < group->first + group->count; index++) {
            if (palette->tiles[index].material == material) {
                group->opened = ++palette->clock;
                return true;
            }
        }
    }
    return false;
}

talus_material palette_first(const Palette *palette) {
    return palette->tile_count > 0 ? palette->tiles[0].material : TALUS_EMPTY;
}

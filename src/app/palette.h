/* The palette: a tile for each material of a world, grouped by how it moves. */
#ifndef TALUS_APP_PALETTE_H
#define TALUS_APP_PALETTE_H

#include "app/ui.h"

enum { PALETTE_GROUPS = 4 };

typedef struct Tile {
    Rect rect;               /* from the palette's top left, before scrolling */
    talus_material material; /* TALUS_NO_MATERIAL for a group's heading */
    const char *label;
    Color color;
} Tile;

typedef struct Palette {
    Tile tiles[TALUS_MAX_MATERIALS + PALETTE_GROUPS];
    int32_t count;
    float height, scroll;
} Palette;

/* The labels belong to the world. */
void palette_build(Palette *palette, const talus_world *world);

/* The material of the first tile, or TALUS_EMPTY if there is none. */
talus_material palette_first(const Palette *palette);

/* Lets the player change `chosen`. Returns the material pointed at, or TALUS_NO_MATERIAL. */
talus_material palette_show(Palette *palette, Ui *ui, Rect area, talus_material *chosen);

#endif

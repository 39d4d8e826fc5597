/* The palette: a tile for each material of a world that is not hidden, by group. Where there is no
 * room for them all, the groups used longest ago fold into a row of swatches. */
#ifndef TALUS_APP_PALETTE_H
#define TALUS_APP_PALETTE_H

#include "app/ui/ui.h"

enum { HEADING_BYTES = 64 };

typedef struct Tile {
    Rect rect; /* from the palette's top left, before scrolling; empty if there is no room for it */
    talus_material material;
} Tile;

typedef struct Group {
    char heading[HEADING_BYTES];
    Rect rect;            /* of the heading */
    int32_t first, count; /* its tiles */
    int32_t opened;       /* higher is more lately; 0 if the player wants it folded */
    bool open;
} Group;

/* All zeros to begin with. */
typedef struct Palette {
    Tile tiles[TALUS_MAX_MATERIALS];
    Group groups[TALUS_MAX_MATERIALS];
    int32_t tile_count, group_count;
    int32_t clock; /* for `opened` */
    float height, scroll;
} Palette;

/* Call whenever the world's materials change. Groups that were there before stay as they were. */
void palette_build(Palette *palette, const talus_world *world);

/* Decides which groups are open in an area this tall, and places every tile. */
void palette_arrange(Palette *palette, float room);

/* Opens the group of a material. False if the material has no tile. */
bool palette_reveal(Palette *palette, talus_material material);

/* The material of the first tile, or TALUS_EMPTY if there is none. */
talus_material palette_first(const Palette *palette);

/* palette_view.c. Lets the player change `chosen`. Returns the material pointed at, or
 * TALUS_NO_MATERIAL. */
talus_material palette_show(Palette *palette, const talus_world *world, Ui *ui, Rect area,
                            talus_material *chosen);

#endif

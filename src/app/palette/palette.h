/* The palette: a tile for each material of a world that is not hidden, by group. Where there is no
 * room for them all, the groups used longest ago fold into a row of swatches. */
#ifndef TALUS_APP_PALETTE_PALETTE_H
#define TALUS_APP_PALETTE_PALETTE_H

#include "app/palette/favourites.h"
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
    Tile tiles[MOST_FAVOURITES + TALUS_MAX_MATERIALS];
    Group groups[1 + TALUS_MAX_MATERIALS];
    const Favourites *favourites; /* may be NULL */
    int32_t favourite_tiles; /* these come first, in a group of their own, and again in their usual
                                ones */
    int32_t tile_count, group_count;
    int32_t clock; /* for `opened` */
    float height, scroll;
} Palette;

/* Call whenever the world's materials change. Groups that were there before stay as they were. */
void palette_build(Palette *palette, const talus_world *world);

/* Decides which groups are open in an area this tall, and places every tile. */
void palette_arrange(Palette *palette, float room);

/* The same for a finger, in an area this wide that scrolls: only the player folds a group. */
void palette_spread(Palette *palette, float width);

/* Opens the group of a material. False if the material has no tile. */
bool palette_reveal(Palette *palette, talus_material material);

/* The material of the first tile, or TALUS_EMPTY if there is none. */
talus_material palette_first(const Palette *palette);

/* What the player is doing with the tiles. Each is TALUS_NO_MATERIAL if nothing. */
typedef struct TileTouch {
    talus_material pointed, clicked, starred;
} TileTouch;

/* views/bars/palette_view.c */
TileTouch palette_show(Palette *palette, const talus_world *world, Ui *ui, Rect area,
                       talus_material chosen);

/* A swatch and a name, and a star while it is pointed at. Returns the room that is left for more.
 */
Rect palette_show_tile(const Palette *palette, const talus_world *world, Ui *ui, Tile tile,
                       bool chosen, TileTouch *touch);

#endif

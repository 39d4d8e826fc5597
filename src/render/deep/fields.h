/* What rays march through: the fields of every tile, as textures. Only the tiles near a cell that
 * has been reshaped are worked out again. */
#ifndef TALUS_RENDER_DEEP_FIELDS_H
#define TALUS_RENDER_DEEP_FIELDS_H

#include "render/deep/clearance.h"
#include "render/shot.h"

/* One of a tile's arrays, for the whole mirror. */
typedef struct Volume {
    uint8_t *bytes;
    Texture texture;
} Volume;

/* A row of tiles along x, which is one job: boxes round what was last made of it. */
typedef struct TileRow {
    int32_t y, z;
    talus_region made, gassy;
} TileRow;

typedef struct Fields {
    int32_t size[3], tiles[3];
    uint8_t *kinds; /* for each cell: see tile.h */
    uint8_t *marks; /* for each tile */
    TileRow *rows;  /* those that the last update changed */
    int32_t row_count;
    Volume shape, crowd, vapour;
    Clearance clearance;
    Texture clearance_texture;
} Fields;

/* Destroy them even if this fails. */
void fields_create(Fields *fields, Gl *gl, const int32_t size[3]);
void fields_destroy(Fields *fields);

void fields_update(Fields *fields, const Shot *shot);

/* Sets what shaders/deep/walk.glsl declares. */
void fields_bind(const Fields *fields, Gl *gl);

#endif

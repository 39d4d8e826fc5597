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

typedef struct Fields {
    int32_t size[3], tiles[3];
    uint8_t *marks; /* for each tile */
    Volume shape, crowd, vapour;
    Clearance clearance;
    Texture clearance_texture;
} Fields;

/* Destroy them even if this fails. */
void fields_create(Fields *fields, Gl *gl, const int32_t size[3]);
void fields_destroy(Fields *fields);

/* Returns a box round all that has changed, of size 0 if nothing has. */
talus_region fields_update(Fields *fields, Shot *shot);

/* Sets what shaders/deep/walk.glsl declares. */
void fields_bind(const Fields *fields, Gl *gl);

#endif

/* The mirror's copy of a world's paint. The 3D tracer has no sampler to spare, so once there is any
 * paint the mirror's texture is widened from 16 bits a channel to 32, and the high halves hold it:
 * linear, and multiplied by its alpha. The same shaders read either texture. */
#ifndef TALUS_RENDER_MIRROR_DECORATION_H
#define TALUS_RENDER_MIRROR_DECORATION_H

#include "render/mirror/mirror.h"

/* Makes the copy, with no paint in it yet, and widens the texture. */
void decoration_begin(Mirror *mirror, Gl *gl);

/* Reads a tile's paint into the copy. False if it was the same. */
bool decoration_take(Mirror *mirror, const talus_region *tile);

/* Uploads a region's texels along with their paint. */
void decoration_upload(const Mirror *mirror, const Gl *gl, const talus_region *region);

#endif

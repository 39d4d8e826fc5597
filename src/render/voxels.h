/* Draws a 3D world. Rays are marched into a picture of its own, which may be smaller than the
 * viewport and is kept, so that a frame in which only the interface changed marches nothing. */
#ifndef TALUS_RENDER_VOXELS_H
#define TALUS_RENDER_VOXELS_H

#include "render/mirror.h"

typedef struct VoxelPass {
    GLuint program;
    GLuint framebuffer, picture;
    int32_t picture_size[2];
    PixelRect marched; /* the part of the picture in use */
} VoxelPass;

/* Destroy it even if this fails. */
bool voxels_create(VoxelPass *pass, talus_error *error);
void voxels_destroy(VoxelPass *pass);

/* Makes a new picture for `area`, with `resolution` (at most 1) times its pixels each way. */
bool voxels_march(VoxelPass *pass, const Mirror *mirror, const Camera *camera, PixelRect area,
                  float resolution, vec4s backdrop, talus_error *error);

/* Stretches the last picture over `area` of the window. */
void voxels_draw(const VoxelPass *pass, PixelRect area);

#endif

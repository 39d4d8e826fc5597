/* An orthographic view of lit voxels, from above the corner at the highest x and z. */
#ifndef TALUS_PICTURE_VOXELS_H
#define TALUS_PICTURE_VOXELS_H

#include "picture/easel.h"

/* Sets the picture's width and height to fit the volume; the longer is `side`. */
void frame_voxels(const Volume *volume, int32_t side, Picture *picture);

/* Casts `samples` squared rays a pixel. False for want of memory. */
bool draw_voxels(const Volume *volume, int32_t samples, Picture *picture);

#endif

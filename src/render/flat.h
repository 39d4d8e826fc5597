/* Draws a 2D world: one pass over the viewport. */
#ifndef TALUS_RENDER_FLAT_H
#define TALUS_RENDER_FLAT_H

#include "render/mirror.h"

typedef struct FlatPass {
    GLuint magnify, minify;
} FlatPass;

/* Destroy it even if this fails. */
bool flat_create(FlatPass *pass, talus_error *error);
void flat_destroy(FlatPass *pass);
void flat_draw(const FlatPass *pass, const Mirror *mirror, const Camera *camera, PixelRect area);

#endif

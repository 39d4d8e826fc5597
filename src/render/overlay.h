/* Draws a DrawList over the window, in one call. */
#ifndef TALUS_RENDER_OVERLAY_H
#define TALUS_RENDER_OVERLAY_H

#include "render/draw_list.h"
#include "render/gl.h"

typedef struct OverlayPass {
    GLuint program, vertex_array, buffer, atlas;
    uint32_t atlas_revision;
} OverlayPass;

/* Destroy it even if this fails. */
bool overlay_create(OverlayPass *pass, talus_error *error);
void overlay_destroy(OverlayPass *pass);
void overlay_draw(OverlayPass *pass, const DrawList *list, const Atlas *atlas, PixelRect window);

#endif

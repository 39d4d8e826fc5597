/* Draws a DrawList over the window, in one call. */
#ifndef TALUS_RENDER_SCREEN_OVERLAY_H
#define TALUS_RENDER_SCREEN_OVERLAY_H

#include "render/draw_list.h"
#include "render/gl/gl.h"

typedef struct OverlayPass {
    GLuint vertex_array, buffer;
    Texture atlas, images;
    uint32_t atlas_revision;
} OverlayPass;

void overlay_create(OverlayPass *pass);
void overlay_destroy(OverlayPass *pass);

/* `rgba` has its top row first, and fits a slot. */
void overlay_set_image(OverlayPass *pass, Gl *gl, int32_t slot, const uint8_t *rgba,
                       const int32_t size[2]);

void overlay_draw(OverlayPass *pass, Gl *gl, const DrawList *list, const Atlas *atlas,
                  PixelRect window);

#endif

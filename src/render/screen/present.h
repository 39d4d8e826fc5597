/* Puts a developed picture in the viewport, at the camera's scale and through the chosen filter. */
#ifndef TALUS_RENDER_SCREEN_PRESENT_H
#define TALUS_RENDER_SCREEN_PRESENT_H

#include "render/shot.h"

/* In 2D, the pixel at which a place in the mirror is seen. */
float present_pixel(const Shot *shot, PixelRect area, int axis, float place);

/* Draws into the bound framebuffer. `cells` is as in Picture. */
void present(Shot *shot, const Target *developed, Rect cells, PixelRect area);

/* Makes current a program that draws over a presented picture, with all that
 * shaders/grains/lens.glsl declares. */
void present_use(Shot *shot, ProgramSource source, const Picture *picture, PixelRect area);

#endif

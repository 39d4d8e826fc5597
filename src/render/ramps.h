/* Colours by value: the glow of hot matter, and the maps of the data views. The shaders' texture
 * and the legends are both made from these functions. */
#ifndef TALUS_RENDER_RAMPS_H
#define TALUS_RENDER_RAMPS_H

#include "render/codes.h"
#include "render/draw_list.h"
#include "render/gl/gl.h"

enum { MOST_STOPS = 9 };

static const float FREEZING_KELVIN = 273.15f;

/* A legend spaces its stops evenly, whatever their values. */
typedef struct ColorMap {
    const char *title;
    int count;
    struct {
        float value;
        const char *label;
        Color color;
    } stops[MOST_STOPS];
} ColorMap;

/* NULL for a view that has none. */
const ColorMap *color_map_of(int32_t view);

/* `share` runs from 0 to 1 along the legend. */
Color color_map_at(const ColorMap *map, float share);
float color_map_share(const ColorMap *map, float value);

/* The light that black matter gives off, where a white surface in the sun gives about 1. */
vec3s blackbody(float kelvin);

/* Alpha is only scaled. */
vec4s linear_color(const uint8_t rgba[4]);

/* The rows are the RAMP_ codes and the views; shaders/common.glsl reads them. */
typedef struct Ramps {
    vec4s rows[RAMP_ROWS][RAMP_WIDTH];
    Texture texture;
} Ramps;

void ramps_upload(Ramps *ramps, Gl *gl);

#endif

// What every 2D pass is given. A "spot" is in texels from the corner of the window that they work
// on, and a texel is a cell unless the camera is far away.
#include "common.glsl"

#define MEASURES (VIEW != VIEW_REALISTIC && VIEW != VIEW_PLAIN)

uniform vec2 window_origin; // in the mirror's cells
uniform vec2 window_texels;
uniform int stride; // cells along a texel
uniform float world_height;

// As cells.frag and lighting.frag write them.
uniform sampler2D cell_colors, cell_glows, cell_states, cell_vapour;
uniform sampler2D lights, shades;

// Only in the passes that draw the picture.
uniform vec2 picture_origin; // a spot
uniform float texels_per_pixel;

vec2 picture_spot(vec2 pixel) {
    return picture_origin + pixel * texels_per_pixel;
}

// In the mirror's cells.
vec2 place_of(vec2 spot) {
    return window_origin + spot * float(stride);
}

int look_at(ivec2 at) {
    return cell_at(ivec3(at, 0)).look;
}

// Of any texture that covers the window.
vec4 read(sampler2D field, vec2 spot) {
    return textureLod(field, spot / window_texels, 0.0);
}

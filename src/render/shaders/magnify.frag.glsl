#version 300 es
// A 2D world whose cells are at least a pixel wide. A pixel inside a cell takes its colour; one
// across a border is blended by how much of it lies on each side, using the bilinear filter.
precision highp float;

uniform sampler2D cells; // premultiplied
uniform vec2 corner;     // the pixel at which the texture begins
uniform vec2 texel;      // one cell, in texture coordinates
uniform float cells_per_pixel;
uniform vec3 air;

out vec4 result;

void main() {
    vec2 place = (gl_FragCoord.xy - corner) * cells_per_pixel;
    vec2 border = floor(place + 0.5);
    place = border + clamp((place - border) / cells_per_pixel, -0.5, 0.5);
    vec4 color = texture(cells, place * texel);
    result = vec4(color.rgb + air * (1.0 - color.a), 1.0);
}

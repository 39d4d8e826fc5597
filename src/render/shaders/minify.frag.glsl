#version 300 es
// A 2D world with several cells in a pixel. They are averaged here, two by two, because mipmaps
// would have to be made again at every change.
precision highp float;

uniform sampler2D cells; // premultiplied
uniform vec2 corner;     // the pixel at which the texture begins
uniform vec2 texel;      // one cell, in texture coordinates
uniform float cells_per_pixel;
uniform vec3 air;

out vec4 result;

const float MOST_TAPS = 6.0; // along each axis

void main() {
    float taps = min(floor(cells_per_pixel / 2.0) + 1.0, MOST_TAPS);
    vec2 start = gl_FragCoord.xy - 0.5 - corner;
    vec4 color = vec4(0.0);
    for (float y = 0.5; y < taps; y++) {
        for (float x = 0.5; x < taps; x++) {
            color += textureLod(cells, (start + vec2(x, y) / taps) * cells_per_pixel * texel, 0.0);
        }
    }
    color /= taps * taps;
    result = vec4(color.rgb + air * (1.0 - color.a), 1.0);
}

// A grain is a disc inside one triangle, which faces the eye.
#include "lens.glsl"

uniform sampler2D places, tints;

out vec2 offset;     // of length 1 at its rim
flat out vec3 tint;  // sRGB
flat out vec3 reach; // its distance from the eye and its radius, in cells; and that in pixels

void main() {
    int number = gl_VertexID / 3;
    int corner = gl_VertexID % 3;
    int row_length = textureSize(places, 0).x;
    ivec2 texel = ivec2(number % row_length, number / row_length);
    vec4 grain = texelFetch(places, texel, 0);
    vec4 middle = project(grain.xyz);
    bool is_seen = middle.w > (DIMENSIONS == 3 ? 2.0 * grain.w : 0.0);
    float pixels = max(grain.w * middle.z / middle.w, 0.7);
    tint = texelFetch(tints, texel, 0).rgb;
    reach = vec3(distance(as_seen(grain.xyz), eye), grain.w, pixels);
    offset = corner == 0 ? vec2(-2.0, 0.0) : vec2(1.0, corner == 1 ? -sqrt(3.0) : sqrt(3.0));
    offset *= 1.0 + 0.5 / pixels;
    vec2 place = middle.xy / middle.w + 2.0 * offset * pixels / area_size;
    gl_Position = vec4(is_seen ? place : vec2(2.0), 0.0, 1.0);
}

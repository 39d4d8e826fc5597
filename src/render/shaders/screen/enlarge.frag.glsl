// A developed 2D picture at the camera's scale: through FILTER, or averaged if it SHRINKS.
#include "numbers.glsl"

uniform sampler2D source;
uniform vec2 corner; // the pixel at which the source begins
uniform float texels_per_pixel;
out vec4 result;

vec3 texel_at(vec2 texel) {
    return texelFetch(source, clamp(ivec2(texel), ivec2(0), textureSize(source, 0) - 1), 0).rgb;
}

vec3 blended_at(vec2 place) {
    return textureLod(source, place / vec2(textureSize(source, 0)), 0.0).rgb;
}

#if SHRINKS
// Each texel counts by how much of the pixel it covers. Squares stand in for linear light, so that
// a thin bright line does not fade.
vec3 filtered(vec2 place) {
    vec2 low = place - texels_per_pixel / 2.0;
    vec2 high = low + texels_per_pixel;
    vec3 sum = vec3(0.0);
    for (float y = floor(low.y); y < high.y; y++) {
        for (float x = floor(low.x); x < high.x; x++) {
            vec2 cover = min(vec2(x, y) + 1.0, high) - max(vec2(x, y), low);
            vec3 color = texel_at(vec2(x, y));
            sum += color * color * cover.x * cover.y;
        }
    }
    return sqrt(sum) / texels_per_pixel;
}
#elif FILTER == FILTER_SHARP
// A pixel inside a texel takes its colour; one across a border is blended by how much of it lies on
// each side.
vec3 filtered(vec2 place) {
    vec2 border = floor(place + 0.5);
    return blended_at(border + clamp((place - border) / texels_per_pixel, -0.5, 0.5));
}
#elif FILTER == FILTER_NEAREST
// The nudge settles a pixel whose centre is on a border, which rounding would send either way.
vec3 filtered(vec2 place) {
    return texel_at(place + 1.0 / 256.0);
}
#elif FILTER == FILTER_LINEAR
vec3 filtered(vec2 place) {
    return blended_at(place);
}
#else
#if FILTER == FILTER_LANCZOS
const int RADIUS = 3; // texels

vec2 weights(vec2 away) {
    vec2 angle = PI * max(away, 1e-3);
    return sin(angle) * sin(angle / float(RADIUS)) / (angle * angle);
}
#else
const int RADIUS = 2;

// Mitchell and Netravali's family of cubics. With a B of 0 it is Catmull and Rom's.
vec2 weights(vec2 away) {
    const float B = FILTER == FILTER_MITCHELL ? 1.0 / 3.0 : 0.0;
    const float C = (1.0 - B) / 2.0;
    vec2 inner = ((12.0 - 9.0 * B - 6.0 * C) * away + 12.0 * B + 6.0 * C - 18.0) * away * away +
                 6.0 - 2.0 * B;
    vec2 outer =
        (((-B - 6.0 * C) * away + 6.0 * B + 30.0 * C) * away - 12.0 * B - 48.0 * C) * away +
        8.0 * B + 24.0 * C;
    return mix(outer, inner, lessThan(away, vec2(1.0)));
}
#endif

vec3 filtered(vec2 place) {
    vec2 first = floor(place + 0.5) - float(RADIUS);
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 4 * RADIUS * RADIUS; tap++) {
        vec2 texel = first + vec2(tap % (2 * RADIUS), tap / (2 * RADIUS));
        vec2 weight = weights(abs(texel + 0.5 - place));
        sum += vec4(texel_at(texel), 1.0) * weight.x * weight.y;
    }
    return sum.rgb / sum.a;
}
#endif

void main() {
    result = vec4(filtered((gl_FragCoord.xy - corner) * texels_per_pixel), 1.0);
}

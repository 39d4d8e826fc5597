// A particle's light, multiplied by its opacity.
#include "hiding.glsl"
#include "particle.glsl"
#include "surroundings.glsl"

uniform vec2 picture_size, covered_origin, covered_size;
in vec2 offset;
flat in vec4 tint;
flat in vec2 reach, center;
out vec4 result;

#if DIMENSIONS == 3
float visibility(vec2 screen) {
    return share_in_front(screen, reach);
}
#else
// A puff is wider than a wall is thick, and must not show on the far side.
float visibility(vec2 screen) {
    vec2 stride = (covered_origin + screen * covered_size - center) / float(WIDEST_MOTE);
    bool is_hidden = false;
    for (int strides = 1; strides < WIDEST_MOTE; strides++) {
        vec2 place = clamp(center + stride * float(strides), obstacle_origin,
                           obstacle_origin + obstacle_size - 1.0);
        is_hidden = holds_obstacle(ivec3(place, 0)) || is_hidden;
    }
    return is_hidden ? 0.0 : 1.0;
}
#endif

void main() {
    float inside = max(1.0 - dot(offset, offset), 0.0);
    result = tint * inside * inside * visibility(gl_FragCoord.xy / picture_size);
}

// A particle's light, multiplied by its opacity.
#include "particle.glsl"
#include "surroundings.glsl"

uniform sampler2D distances;
uniform vec2 picture_size, covered_origin, covered_size;
in vec2 offset;
flat in vec4 tint;
flat in vec2 reach, center;
out vec4 result;

#if DIMENSIONS == 3
// It fades as it sinks into a surface, so that a puff shows no edge against the ground.
float visibility(vec2 screen) {
    const float SLACK = 0.25; // cells by which a smooth skin may stand proud
    float surface = textureLod(distances, screen, 0.0).r;
    return saturate((surface - reach.x + SLACK) / (reach.y + SLACK));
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

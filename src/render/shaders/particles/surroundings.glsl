// The world as a particle meets it: obstacles and gravity.
#include "common.glsl"

#if DIMENSIONS == 3
uniform sampler3D obstacles;
const vec3 AXES = vec3(1.0);
#else
uniform sampler2D obstacles;
uniform vec2 obstacle_origin, obstacle_size; // the cells that they cover
const vec3 AXES = vec3(1.0, 1.0, 0.0);
#endif
uniform bool has_gravity, is_radial, has_floor;
uniform vec3 world_center;

bool is_held(ivec3 at) {
    return at == clamp(at, ivec3(0), ivec3(held_size) - 1);
}

// Static matter, powder or liquid. `at` must be held.
bool holds_obstacle(ivec3 at) {
#if DIMENSIONS == 3
    return texelFetch(obstacles, at, 0).a * 255.0 > float(KIND_VOLUME) + 0.5;
#else
    vec4 classes = textureLod(obstacles, (vec2(at.xy) + 0.5 - obstacle_origin) / obstacle_size, 0.0);
    return classes.r + classes.g > 0.5;
#endif
}

// Only the floor is an obstacle among the edges, since the others are not seen.
bool is_blocked(ivec3 at) {
    return is_held(at) ? holds_obstacle(at) : has_floor && at.y < 0;
}

vec3 unit_or_zero(vec3 vector) {
    return vector / max(length(vector), 1e-6);
}

// Of length 1, or 0 with no gravity.
vec3 upward(vec3 place) {
    vec3 up = is_radial ? unit_or_zero((place - world_center) * AXES) : vec3(0.0, 1.0, 0.0);
    return has_gravity ? up : vec3(0.0);
}

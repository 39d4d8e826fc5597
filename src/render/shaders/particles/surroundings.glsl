// The world as a particle meets it: obstacles and gravity.
#include "common.glsl"

#if DIMENSIONS == 3
uniform sampler3D obstacles;
const vec3 AXES = vec3(1.0);
#else
uniform sampler2D obstacles;
uniform vec2 obstacle_origin, obstacle_size; // the cells that it covers
const vec3 AXES = vec3(1.0, 1.0, 0.0);
#endif
uniform bool has_gravity, is_radial, has_floor;
uniform vec3 world_center;

// Whether the obstacles reach a cell.
bool is_known(ivec3 at) {
#if DIMENSIONS == 2
    if (vec2(at.xy) != clamp(vec2(at.xy), obstacle_origin, obstacle_origin + obstacle_size - 1.0)) {
        return false;
    }
#endif
    return at == clamp(at, ivec3(0), ivec3(held_size) - 1);
}

// Static matter, powder or liquid. `at` must be known.
bool holds_obstacle(ivec3 at) {
#if DIMENSIONS == 3
    return texelFetch(obstacles, at, 0).a * 255.0 > float(KIND_VOLUME) + 0.5;
#else
    // Where a texel is the mean of many cells, one is enough: it may be part of a thin wall.
    vec2 texels_a_cell = vec2(textureSize(obstacles, 0)) / obstacle_size;
    vec4 shares =
        texelFetch(obstacles, ivec2((vec2(at.xy) + 0.5 - obstacle_origin) * texels_a_cell), 0);
    return shares.r + shares.g > 0.0;
#endif
}

// Only the floor is an obstacle among the edges, since the others are not seen.
bool is_blocked(ivec3 at) {
    return is_known(at) ? holds_obstacle(at) : has_floor && at.y < 0;
}

vec3 unit_or_zero(vec3 vector) {
    return vector / max(length(vector), 1e-6);
}

// Of length 1, or 0 with no gravity.
vec3 upward(vec3 place) {
    vec3 up = is_radial ? unit_or_zero((place - world_center) * AXES) : vec3(0.0, 1.0, 0.0);
    return has_gravity ? up : vec3(0.0);
}

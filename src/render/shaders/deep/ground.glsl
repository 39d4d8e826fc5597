// The plain that a world stands on, which fades into the haze of the horizon.
#include "lighting.glsl"

Surface ground_surface(vec3 place, float pixel) {
    vec2 margins = min(place, held_size - place).xz;
    float within = saturate(min(margins.x, margins.y) / pixel + 0.5);
    vec3 color = GROUND_COLOR * (1.0 + within * (0.35 + 0.4 * grid_line(place, pixel)));
    return Surface(vec3(place.x, -held_origin.y, place.z), vec3(0, 1, 0), vec3(0, 1, 0), color,
                   vec3(0.0), 0.25, 0.0);
}

// The share of the ground's light that the haze replaces.
float ground_haze(vec3 place) {
    float share = saturate(1.5 * length((place - eye).xz) / horizon_distance() - 0.5);
    return share * share * (1.6 - 0.6 * share);
}

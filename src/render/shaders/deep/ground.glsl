// The plain that a world stands on, which fades into the haze of the horizon.
#include "lighting.glsl"

const float GRID_SPACING = 16.0; // cells

// FAR if the ray does not come down.
float ground_distance(vec3 origin, vec3 direction) {
    return direction.y < -1e-4 ? min(max(origin.y, 0.0) / -direction.y, FAR) : FAR;
}

// Faint lines mark the world's own floor, so that an empty one has a size and a place.
Surface ground_surface(vec3 place, float pixel) {
    vec2 to_line = abs(fract((place + held_origin).xz / GRID_SPACING + 0.5) - 0.5) * GRID_SPACING;
    float line = saturate(1.0 - min(to_line.x, to_line.y) / (1.3 * pixel)) * min(1.0, 0.5 / pixel);
    vec2 margins = min(place, held_size - place).xz;
    float within = saturate(min(margins.x, margins.y) / pixel + 0.5);
    vec3 color = GROUND_COLOR * (1.0 + within * (0.35 + 0.4 * line));
    return Surface(vec3(place.x, 0.0, place.z), vec3(0, 1, 0), vec3(0, 1, 0), color, vec3(0.0), 0.25, 0.0);
}

// The share of the ground's light that the haze replaces.
float ground_haze(vec3 place) {
    float share = saturate(1.5 * length((place - eye).xz) / horizon_distance() - 0.5);
    return share * share * (1.6 - 0.6 * share);
}

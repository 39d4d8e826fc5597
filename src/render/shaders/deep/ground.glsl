// The plain that a world stands on, which fades into the haze of the horizon.
#include "lighting.glsl"

Surface ground_surface(vec3 place, float pixel) {
    float within = HAS_LAND ? 0.0 : saturate(inset_of(place) / pixel + 0.5);
    vec3 color = GROUND_COLOR * (1.0 + within * (0.35 + 0.4 * grid_line(place, pixel)));
    return Surface(vec3(place.x, -held_origin.y, place.z), vec3(0, 1, 0), vec3(0, 1, 0), color,
                   vec3(0.0), 0.25, 0.0);
}

// The share of the ground's light that the haze replaces.
float ground_haze(vec3 place) {
    float share = saturate(1.5 * length((place - eye).xz) / horizon_distance() - 0.5);
    return share * share * (1.6 - 0.6 * share);
}

// The same for endless land, which pales with distance, and is lost before its last level ends.
float land_haze(vec3 place) {
    const float VISIBILITY = 9000.0; // cells; the way to what is looked at counts for little
    float rim = smoothstep(0.55 * LAND_REACH, LAND_REACH, distance(place.xz, land_middle.xz));
    float away = max(distance(place, eye) - 0.7 * distance(land_middle, eye), 0.0);
    return 1.0 - (1.0 - rim) * exp(-away / VISIBILITY);
}

// The world's floor, which lies below the mirror's when a tall world is shown in part.
#include "common.glsl"

const float GRID_SPACING = 16.0; // cells
const float FAR = 1e5;

float altitude(vec3 place) {
    return place.y + held_origin.y;
}

// FAR if the ray does not come down.
float ground_distance(vec3 origin, vec3 direction) {
    float away = direction.y < -1e-4 ? min(max(altitude(origin), 0.0) / -direction.y, FAR) : FAR;
#if ROLLS == 1
    // The eye's own rays curve up, along a parabola near enough.
    float onwards = dot(direction.xz, roll.xy);
    if (origin == eye && away < FAR && away * onwards > roll.z) {
        float level = roll.z / onwards;
        float drop = (level - away) * direction.y;
        float square = direction.y * direction.y - 2.0 * drop * pow(roll.w * onwards, 2.0);
        away = square > 0.0 ? level + 2.0 * drop / (sqrt(square) - direction.y) : FAR;
    }
#endif
    return away;
}

// How much of a pixel of this width is a line. The lines give an empty world a size and a place.
float grid_line(vec3 place, float pixel) {
    vec2 to_line = abs(fract((place + held_origin).xz / GRID_SPACING + 0.5) - 0.5) * GRID_SPACING;
    return saturate(1.0 - min(to_line.x, to_line.y) / (1.3 * pixel)) * min(1.0, 0.5 / pixel);
}

// Arrows on a lattice fixed to the world, for the flow view.
#include "window.glsl"

const float ARROW_SPACING = 12.0;  // texels
const float SLOWEST_SHOWN = 0.012; // cells a step

float distance_to_stroke(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    return length(point - from - along * saturate(dot(point - from, along) / dot(along, along)));
}

// How much of a pixel an arrow covers.
float arrow_at(vec2 spot) {
    float spacing = ARROW_SPACING * float(stride);
    vec2 world = place_of(spot) + held_origin.xy;
    vec2 centre = (floor(world / spacing) + 0.5) * spacing + 0.5;
    vec2 velocity = vec2(0.0);
    for (int tap = 0; tap < 9; tap++) {
        vec2 place = centre - held_origin.xy + vec2(tap % 3 - 1, tap / 3 - 1) * spacing / 4.0;
        velocity += cell_at(ivec3(place, 0)).velocity.xy / 9.0;
    }
    float speed = max(length(velocity), 1e-5);
    vec2 way = velocity / speed;
    vec2 point = (world - centre) / float(stride);
    point = vec2(dot(point, way), abs(dot(point, vec2(-way.y, way.x))));
    vec2 tip = vec2(mix(2.0, 4.6, saturate(sqrt(4.0 * speed))), 0.0);
    float away = min(distance_to_stroke(point, -tip, tip),
                     distance_to_stroke(point, tip, tip + vec2(-2.2, 1.8)));
    return saturate(0.5 + (0.3 - away) / texels_per_pixel) *
           smoothstep(SLOWEST_SHOWN, 3.0 * SLOWEST_SHOWN, speed);
}

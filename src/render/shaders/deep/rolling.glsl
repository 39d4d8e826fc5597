// The eye's own rays under a rolling horizon: see roll.h. Distances along one are those that it
// seems to have. Once it has been bent or mirrored, or if it begins under water, a ray is straight.
#include "march.glsl"

const int MOST_CHORDS = 96;
const float CHORD_OVERLAP = 1.0; // cells, so that a skin at a joint lies between two samples

bool is_rolled(vec3 origin, int medium) {
    return ROLLS == 1 && origin == eye && medium == KIND_AIR;
}

// The place that a ray in the air reaches.
vec3 along_ray(vec3 origin, vec3 direction, float at) {
    vec3 place = origin + direction * at;
    return is_rolled(origin, KIND_AIR) ? as_placed(place) : place;
}

// The way that one of the eye's rays heads at a distance.
vec3 heading_at(vec3 direction, float at) {
    const float APART = 0.25; // cells
    float rise = sinking(direction * at, roll) - sinking(direction * (at - APART), roll);
    return normalize(direction + vec3(0.0, rise / APART, 0.0));
}

Hit march_chords(vec3 direction) {
    float onwards = max(dot(direction.xz, roll.xy), 1e-4);
    float top = HAS_LAND ? max(land_high.y, held_size.y) : filled_high.y;
    float end = ground_distance(eye, direction);
    Hit hit = Hit(0.0, BEYOND, vec3(0.0, 1.0, 0.0), true, vec2(FAR, 0.0));
    float from = 0.0;
    for (int chord = 0; chord < MOST_CHORDS && from < end && hit.kind == BEYOND; chord++) {
        float to = min((roll.z + float(chord) / roll.w) / onwards, FAR);
        vec3 way = direction + vec3(0.0, max(float(chord) - 0.5, 0.0) * roll.w * onwards, 0.0);
        float pace = length(way);
        float overlap = min(from, CHORD_OVERLAP);
        vec3 start = as_placed(eye + direction * from) - way * overlap;
        from -= overlap;
        vec2 gas = hit.gas;
        hit = march_within(start, way / pace, KIND_AIR, (to - from) * pace);
        hit.at = from + hit.at / pace;
        hit.gas = hit.gas.x < hit.gas.y
                      ? vec2(min(gas.x, from + hit.gas.x / pace), from + hit.gas.y / pace)
                      : gas;
        from = start.y > top && way.y >= 0.0 ? FAR : to;
    }
    hit.at = hit.kind == BEYOND ? FAR : hit.at;
    return hit;
}

// The first thing that one of the eye's rays meets.
Hit march_from_eye(vec3 direction, int medium) {
#if ROLLS == 1
    if (medium == KIND_AIR) {
        return march_chords(direction);
    }
#endif
    return march(eye, direction, medium);
}

// The light of deep/lamps.h. Every lamp is summed, so the light itself has no noise; one of them,
// chosen by its share, is asked for its shadow.
#include "walk.glsl"

uniform int lamp_count;
uniform vec4 lamp_places[MOST_LAMPS], lamp_lights[MOST_LAMPS];

struct Lamplight {
    vec3 light;
    vec4 chosen; // a lamp's place and radius
};

// A normal of 0 takes light from all sides.
Lamplight sum_lamps(vec3 place, vec3 normal, float luck) {
    Lamplight sum = Lamplight(vec3(0.0), vec4(place, 1.0));
    float total = 0.0;
    for (int index = 0; index < lamp_count; index++) {
        vec4 lamp = lamp_places[index];
        vec3 way = lamp.xyz - place;
        float square = dot(way, way) + 1.5 * lamp.w * lamp.w;
        // A wide lamp that is near reaches round a surface.
        float facing = normal == vec3(0.0)
                           ? 0.5
                           : saturate((dot(way, normal) + 0.5 * lamp.w) * inversesqrt(square));
        vec3 light = lamp_lights[index].rgb * facing / square;
        sum.light += light;
        // One number serves for every choice, by stretching the part of its range that it fell in.
        float weight = most(light) + 1e-12;
        total += weight;
        float share = weight / total;
        sum.chosen = luck < share ? lamp : sum.chosen;
        luck = luck < share ? luck / share : (luck - share) / max(1.0 - share, 1e-6);
    }
    return sum;
}

// The glowing matter itself lies about a radius from the lamp's centre, and must not count.
bool sees_lamp(vec3 place, vec4 lamp, vec3 luck) {
    vec3 way = lamp.xyz + (luck - 0.5) * lamp.w + vec3(0.0, 0.7, 0.0) - place;
    float span = length(way) + 1e-3;
    Walk walk = start_walk(place, way / span);
    if (!find_opaque(walk, span - 1.2 * lamp.w - 1.0)) {
        return true;
    }
    Cell cell = cell_at(ivec3(walk.cell));
    return look_of(cell.look).emissive > 0.0 || cell.kelvin > float(FIRST_GLOW_KELVIN) + 200.0;
}

// What the nearest characters do to the world's light: each has a small lamp, and in 3D a shadow.
#include "common.glsl"

uniform int walker_count;
uniform vec4 walkers[MOST_WALKERS]; // the feet, and the height

// Faint beside the sun, but enough for an eye that has opened to the dark.
const vec3 LANTERN_LIGHT = vec3(1.0, 0.8, 0.55) * (DIMENSIONS == 3 ? 0.16 : 1.1);
const float LANTERN_REACH = DIMENSIONS == 3 ? 6.0 : 4.5; // heights

// A normal of 0 takes light from all sides.
vec3 lantern_light(vec3 place, vec3 normal) {
    float sum = 0.0;
    for (int index = 0; index < walker_count && HAS(EFFECT_LIGHTS); index++) {
        vec3 way = (walkers[index].xyz - place) / walkers[index].w + vec3(0.0, 0.9, 0.0);
        float away = length(way) + 1e-3;
        float left = saturate(1.0 - away / LANTERN_REACH);
        float facing = normal == vec3(0.0) ? 1.0 : saturate(0.25 + dot(way, normal) / away);
        sum += facing * left * left;
    }
    return LANTERN_LIGHT * min(sum, 1.0);
}

// The shares that are left of the light from one way, and of the light from all round. A character
// counts as an upright capsule.
vec2 walker_shade(vec3 place, vec3 to_light) {
    vec2 open = vec2(1.0);
    for (int index = 0; index < walker_count && HAS(EFFECT_SHADOWS); index++) {
        vec3 at = (place - walkers[index].xyz) / walkers[index].w;
        float passing = -dot(at.xz, to_light.xz) / max(dot(to_light.xz, to_light.xz), 1e-3);
        vec3 core = vec3(0.0, clamp(at.y + to_light.y * passing, 0.1, 0.84), 0.0) - at;
        float miss = length(core - to_light * max(dot(core, to_light), 0.0));
        float beneath = (1.0 - smoothstep(0.1, 0.4, length(at.xz))) * saturate(1.0 + at.y / 3.0) *
                        saturate(1.5 - 5.0 * at.y);
        open *= vec2(smoothstep(0.12, 0.23, miss), 1.0 - 0.45 * beneath);
    }
    return open;
}

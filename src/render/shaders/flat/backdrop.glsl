// What is behind the air: dusk over distant hills. It is dim, blue and smooth, as no matter is, and
// lightest low down, where dark matter lies.
#include "window.glsl"

const vec3 ZENITH = vec3(0.0045, 0.0075, 0.021);
const vec3 MID_SKY = vec3(0.012, 0.028, 0.07);
const vec3 HORIZON = vec3(0.115, 0.068, 0.108);
const vec3 NEAREST_HILLS = vec3(0.009, 0.016, 0.038);
const vec3 BARE_BACKDROP = vec3(0.0085, 0.0115, 0.022);
const float TALLEST_SKY = 4096.0; // cells; above that it is night
const int RANGES = 3;

// A jagged line for each range, from 0 to 1, with about one peak to a unit.
vec3 skylines(float along) {
    vec3 heights = vec3(0.0);
    float weight = 0.56;
    for (int octave = 0; octave < 4; octave++) {
        int peak = int(floor(along));
        heights += weight * mix(dice(ivec3(peak, 0, octave)).xyz,
                                dice(ivec3(peak + 1, 0, octave)).xyz, fract(along));
        along = along * 2.3 + 0.7;
        weight *= 0.46;
    }
    return heights;
}

// An endless world is underground. Its backdrop is far walls of rock, one behind another, each
// with openings to a paler mist.
vec3 cave_backdrop(vec2 world) {
    const vec3 DEEP_MIST = vec3(0.022, 0.044, 0.082);
    const vec3 FAR_CLIFF = vec3(0.015, 0.029, 0.058);
    const vec3 NEAR_CLIFF = vec3(0.011, 0.02, 0.041);
    float slant = dot(world, vec2(0.00043, 0.00071));
    vec4 rough = billows(vec3(world / vec2(9.0, 26.0), 13.0 * slant));
    float far = billows(vec3(world / vec2(70.0, 130.0), 3.0 + slant)).w + 0.1 * rough.w;
    float near = billows(vec3(world / vec2(150.0, 110.0), slant)).w + 0.09 * rough.w;
    vec3 color =
        mix(DEEP_MIST, FAR_CLIFF, 0.6 * smoothstep(0.3, 0.53, far) + 0.4 * step(0.53, far));
    return mix(color, NEAR_CLIFF * (1.0 + 0.25 * rough.x), step(0.56, near));
}

vec3 backdrop(vec2 world) {
    if (ENDLESS == 1) {
        return HAS(EFFECT_TEXTURES) ? cave_backdrop(world) : BARE_BACKDROP;
    }
    vec2 place = world / min(world_height, TALLEST_SKY);
    vec3 sky = mix(MID_SKY, ZENITH, smoothstep(0.45, 1.1, place.y));
    float dusk = saturate((0.86 - place.y) / 0.6);
    sky = mix(sky, HORIZON, dusk * dusk * dusk * 0.8 + dusk * dusk * 0.2);

    vec4 star = dice(ivec3(world, 7));
    bool is_star = star.x < 1.0 / 256.0 && star.y < 0.4;
    vec3 color = sky + (is_star ? star.z * star.z * smoothstep(0.45, 0.9, place.y) : 0.0) *
                           vec3(0.06, 0.07, 0.1);

    vec3 heights = skylines(place.x * 3.1 + 9.0);
    for (int range = 0; range < RANGES; range++) {
        float nearness = float(range + 1) / float(RANGES);
        float top = mix(0.3, 0.06, nearness) + mix(0.36, 0.2, nearness) * heights[range];
        float below = (top - place.y) * min(world_height, TALLEST_SKY);
        float mist = saturate((top - place.y) / 0.22);
        vec3 hill = mix(vec3(0.028, 0.033, 0.076), NEAREST_HILLS, nearness);
        color = mix(color, hill + mist * vec3(0.006, 0.01, 0.018), saturate(below));
    }
    return HAS(EFFECT_TEXTURES) ? color : BARE_BACKDROP;
}

// How much of the key light reaches a place, from the map of deep/shadows.h.
#include "sky.glsl"

uniform vec4 shadow_axes[3];
uniform sampler2D shadow_depths, shadow_tints;
uniform sampler2DShadow shadow_map;

const float PENUMBRA = 0.035;      // its radius for each cell from the caster
const float WIDEST_PENUMBRA = 3.0; // cells

// The map knows nothing of distant liquid. So a ray that enters any leaves here the height of its
// surface, and its optical depth for each cell.
float liquid_level = 0.0;
vec3 liquid_loss = vec3(0.0);

// The share of a place's light that comes through distant liquid, and the length of that way.
vec2 way_through_liquid(vec3 place) {
    float way = max(liquid_level - place.y, 0.0) / max(key.y, 0.1);
    return vec2(HAS_LAND ? saturate(1.0 - min(inset_of(place), inset_of(place + key * way)) / 8.0)
                         : 0.0,
                way);
}

vec3 in_shadow_map(vec3 place) {
    vec4 point = vec4(place, 1.0);
    return vec3(dot(shadow_axes[0], point), dot(shadow_axes[1], point), dot(shadow_axes[2], point));
}

float shadow_texel() {
    return 1.0 / (float(textureSize(shadow_tints, 0).x) * length(shadow_axes[0].xyz));
}

float unblocked(vec3 place) {
    vec3 mapped = in_shadow_map(place);
    return textureLod(shadow_map, vec3(mapped.xy, min(mapped.z, 0.9999)), 0.0);
}

// The optical depth on the way to a place: of clear matter, and then of gas.
vec4 shadow_tint(vec3 place) {
    vec3 mapped = in_shadow_map(place);
    vec4 depths = textureLod(shadow_depths, mapped.xy, 0.0);
    vec4 tints = textureLod(shadow_tints, mapped.xy, 0.0);
    vec2 starts = depths.yz;
    vec2 shares = clamp((mapped.z - starts) / max(depths.xw - starts, 1e-4), 0.0, 1.0);
    tints *= shares.xxxy;
#if HAS_LAND
    vec2 way = way_through_liquid(place);
    tints.rgb = mix(tints.rgb, liquid_loss * way.y + 0.15 * min(way.y, 1.0), way.x);
#endif
    return HAS(EFFECT_SHADOWS) && HAS(EFFECT_TINTED_SHADOWS) ? tints : vec4(0.0);
}

// In the open, as for a mote of gas. Light that gas scatters mostly goes on, so a thick plume is
// never black.
vec3 sunlight_in_air(vec3 place) {
    vec4 tint = shadow_tint(place);
    float through_gas = 0.7 * exp(-tint.a) + 0.3 * exp(-0.15 * tint.a);
    return key_light * exp(-tint.rgb) * through_gas *
           (HAS(EFFECT_SHADOWS) ? unblocked(place) : 1.0);
}

// The mean distance to what stands between the light and any of four places round this one.
float caster_distance(vec3 place, vec3 across, vec3 along) {
    vec2 sum = vec2(0.0, 1e-4);
    for (int tap = 0; tap < 4; tap++) {
        vec3 offset =
            (tap < 2 ? across : along) * (float(tap & 1) * 2.0 - 1.0) * (0.1 + 0.3 * float(tap));
        vec3 mapped = in_shadow_map(place + offset * WIDEST_PENUMBRA);
        float ahead = mapped.z - textureLod(shadow_depths, mapped.xy, 0.0).x;
        sum += ahead > 0.0 ? vec2(ahead, 1.0) : vec2(0.0);
    }
    return sum.x / sum.y / length(shadow_axes[2].xyz);
}

// On a surface. The taps lie in its plane, so that it cannot shadow itself however wide they go.
vec3 sunlight_on(vec3 place, vec3 normal, vec2 luck) {
    if (!HAS(EFFECT_SHADOWS)) {
        return key_light;
    }
    float texel = shadow_texel();
    place += normal * (0.25 + 1.1 * texel) + key * 0.25;
    vec3 first = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 second = cross(normal, first);
    float angle = 2.0 * PI * luck.x;
    vec3 across = first * cos(angle) + second * sin(angle);
    vec3 along = cross(normal, across);
    float radius = 0.7 * texel;
    if (HAS(EFFECT_SOFT_SHADOWS)) {
        radius = clamp(PENUMBRA * caster_distance(place, across, along), radius, WIDEST_PENUMBRA);
    }
    vec2 reach = radius * sqrt(vec2(0.5 * luck.y, 0.5 + 0.5 * luck.y));
    float open = unblocked(place + across * reach.x) + unblocked(place - across * reach.x) +
                 unblocked(place + along * reach.y) + unblocked(place - along * reach.y);
    vec4 tint = shadow_tint(place);
    return key_light * 0.25 * open * exp(-tint.rgb - 0.6 * tint.a);
}

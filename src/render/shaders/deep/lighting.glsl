// Lighting an opaque surface.
#include "lamps.glsl"
#include "land.glsl"
#include "probes.glsl"
#include "sunlight.glsl"
#include "walkers.glsl"

struct Surface {
    vec3 place;
    vec3 normal; // of its shape
    vec3 bumped; // with its texture
    vec3 color, glow;
    float gloss, metallic;
};

struct Lit {
    vec3 light;       // all but what it mirrors
    vec3 mirror;      // the share of light that it mirrors
    vec3 surrounding; // a blurred guess at that light
};

// The highlight of the key light, by the GGX distribution. The sun's width keeps it finite.
float highlight(vec3 normal, vec3 direction, float gloss) {
    float roughness = (1.0 - gloss) * (1.0 - gloss) + 0.025;
    float square = roughness * roughness;
    vec3 halfway = normalize(key - direction);
    float aligned = saturate(dot(normal, halfway));
    float spread = aligned * aligned * (square - 1.0) + 1.0;
    float slant = max(dot(halfway, key), 0.35);
    return square / (4.0 * spread * spread * slant * slant) * saturate(dot(normal, key));
}

// Schlick's rise towards a glancing view.
float glancing(vec3 normal, vec3 direction) {
    float slant = 1.0 - saturate(-dot(normal, direction));
    return HAS(EFFECT_FRESNEL) ? slant * slant * slant * slant * slant : 0.0;
}

float crowd_at(vec3 place) {
    vec2 within = clamp(min(place, held_size - place).xz * 0.3 + 0.85, 0.0, 1.0);
    float floor_share = saturate(0.5 - 0.2 * altitude(place));
    return mix(floor_share, textureLod(crowd_field, place / held_size, 0.0).r,
               within.x * within.y * step(-4.0, place.y));
}

// How much more crowded it is above a surface than above a plane.
float unoccluded(vec3 place, vec3 normal) {
#if HAS_LAND
    // Afar, all that is known is whether a crown is overhead, or the place is low in one.
    vec4 heights = heights_at(spot_of(place), vec2(0.0));
    float cover =
        saturate(0.5 + 0.25 * heights.w) * saturate((heights.z + heights.w - place.y) / 8.0);
    if (inset_of(place) < 1.5) {
        return exp2(-occlusion_strength * (0.05 + 1.2 * cover));
    }
#endif
    float near = crowd_at(place + normal * 1.5) - 0.19;
    float far = crowd_at(place + normal * 3.5);
    return exp2(-occlusion_strength * (3.0 * max(near, -0.03) + 1.3 * far));
}

// Waves gather sunlight into a net, which is sharpest a few cells down.
float caustics(vec3 place) {
    vec3 mapped = in_shadow_map(place);
    float depth = max(mapped.z - textureLod(shadow_depths, mapped.xy, 0.0).y, 0.0) /
                  length(shadow_axes[2].xyz);
#if HAS_LAND
    vec2 way = way_through_liquid(place);
    depth = mix(depth, way.y, way.x);
#endif
    vec2 entry = (place + held_origin + key * depth).xz;
    entry += 1.6 * billows(vec3(entry / 5.0, 0.5 * time)).xy;
    float first = 1.0 - plates(vec3(entry / 4.5, 0.35 * time)).x;
    float second = 1.0 - plates(vec3(entry.yx / 3.1, 4.0 - 0.45 * time)).x;
    float net = 3.2 * pow(first, 12.0) + 1.6 * pow(second, 12.0);
    return mix(1.0, 0.45 + 0.62 * net, saturate(depth / 2.5) * exp2(-depth / 45.0));
}

Lit light_surface(Surface surface, vec3 direction, bool is_submerged, vec4 luck) {
    vec3 place = surface.place;
    vec3 direct = sunlight_on(place, surface.normal, luck.xy) *
                  saturate(0.15 + 5.0 * dot(surface.normal, key));
#if HAS_LAND
    direct *= HAS(EFFECT_SHADOWS) ? land_shadow(place + surface.normal, key, luck.y) : 1.0;
#endif
    if (HAS(EFFECT_CAUSTICS) && HAS(EFFECT_SHADOWS) && is_submerged) {
        direct *= caustics(place);
    }
    vec2 past_walkers = walker_shade(place, key);
    direct *= past_walkers.x;
    float occlusion = unoccluded(place, surface.normal) * past_walkers.y;
    float openness;
    vec3 indirect = ambient(place, surface.normal, openness) *
                    (1.0 + 0.45 * (surface.bumped.y - surface.normal.y));
    if (is_submerged) {
        indirect *= exp(-0.6 * shadow_tint(place).rgb);
    }
    vec3 lamplight = vec3(0.0);
    if (HAS(EFFECT_LIGHTS)) {
        Lamplight lamps = sum_lamps(place, surface.bumped, luck.z);
        bool is_seen = !HAS(EFFECT_LIGHT_SHADOWS) ||
                       sees_lamp(place + 0.9 * surface.normal, lamps.chosen, fract(luck.wxy * 7.0));
        lamplight = is_seen ? lamps.light * flicker(place) : vec3(0.0);
    }
    lamplight += lantern_light(place, surface.bumped);
    vec3 head_on = mix(vec3(0.04), surface.color, surface.metallic);
    float shine = surface.gloss * surface.gloss;
    Lit lit;
    lit.mirror = mix(head_on, vec3(1.0), glancing(surface.bumped, direction) * shine) *
                 mix(HAS(EFFECT_FRESNEL) ? shine : 0.0, 0.75, surface.metallic) * occlusion;
    vec3 diffuse = direct * saturate(dot(surface.bumped, key)) * mix(1.0, occlusion, 0.4) +
                   (indirect + lamplight) * occlusion;
    lit.light = surface.color * (1.0 - 0.75 * surface.metallic) * diffuse + surface.glow +
                head_on * direct * highlight(surface.bumped, direction, surface.gloss);
    vec3 mirrored = reflect(direction, surface.bumped);
    vec3 outside = mix(ground_light(), sky_glow(mirrored),
                       smoothstep(-0.1 - 0.6 * (1.0 - shine), 0.1, mirrored.y));
    lit.surrounding = mix(indirect, outside, openness * openness) + lamplight;
    return lit;
}

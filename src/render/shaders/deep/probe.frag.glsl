// One probe casts a round of rays. Where one lands it reads the probes again, so bounces add up
// from one picture to the next.
#include "lamps.glsl"
#include "probes.glsl"
#include "sunlight.glsl"

uniform float new_share;
layout(location = 0) out vec4 light;
layout(location = 1) out vec4 leaning;
layout(location = 2) out vec4 skies;

// Of a lamp's light, the share that stands for its first bounce. It also lights gas.
const float GLOW_SHARE = 0.45;
const int TRIES = 4; // to find an open place near a probe's own

vec3 ray_direction(int ray, vec2 luck) {
    float y = 1.0 - 2.0 * (float(ray) + luck.x) / float(PROBE_RAYS);
    float angle = 2.0 * PI * (float(ray) * 0.618034 + luck.y);
    return vec3(sqrt(1.0 - y * y) * vec2(cos(angle), sin(angle)), y).xzy;
}

// The light that comes back along a ray, and 1 if it reached the sky instead.
vec4 cast_ray(vec3 origin, vec3 direction) {
    Walk walk = start_walk(origin, direction);
    bool is_matter = find_opaque(walk, FAR);
    vec3 normal = is_matter ? -walk.face * sign(walk.direction) : vec3(0, 1, 0);
    vec3 place =
        origin + direction * (is_matter ? walk.at : min(abs(origin.y * walk.inverse.y), 500.0));
    Cell cell = cell_at(ivec3(walk.cell));
    vec3 color = is_matter ? painted_look(cell.look, cell.paint).color.rgb : GROUND_COLOR;
    float openness;
    vec3 lighting = sunlight_in_air(place + normal + key) * saturate(dot(normal, key)) +
                    ambient(place, normal, openness);
    return is_matter || direction.y < 0.0 ? vec4(color * lighting, 0.0) : vec4(0, 0, 0, 1);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 counts = ivec2(probe_counts.xz);
    ivec2 tile = texel / counts;
    vec3 center = (vec3(texel % counts, tile.y * probe_columns + tile.x).xzy + 0.5) * probe_spacing;
    center = min(center, held_size - 0.5);
    vec3 place = center;
    for (int attempt = 0; attempt < TRIES && is_opaque(kind_at(floor(place))); attempt++) {
        vec3 offset = (dice(ivec3(texel, attempt)).xyz - 0.5) * probe_spacing;
        place = clamp(center + offset, vec3(0.5), held_size - 0.5);
    }
    float trust = is_opaque(kind_at(floor(place))) ? 0.0 : 1.0;
    vec4 luck = fract(dice(ivec3(texel, -1)) +
                      float(picture_number) * vec4(0.7548777, 0.5698403, 0.618034, 0.41421));
    light = vec4(0, 0, 0, 1);
    leaning = skies = vec4(0.0);
    for (int ray = 0; ray < PROBE_RAYS && trust > 0.0; ray++) {
        vec3 direction = ray_direction(ray, luck.xy);
        vec4 found = cast_ray(place, direction) / float(PROBE_RAYS);
        light.rgb += found.rgb;
        leaning.xyz += direction * luminance(found.rgb);
        skies += vec4(direction, 1.0) * found.a;
    }
    Lamplight lamps = sum_lamps(place, vec3(0.0), luck.z);
    if (HAS(EFFECT_LIGHTS) &&
        sees_lamp(place, lamps.chosen, dice(ivec3(texel, picture_number)).xyz)) {
        light.rgb += GLOW_SHARE * lamps.light;
    }
    light = mix(texelFetch(probe_lights, texel, 0), light * trust, new_share);
    leaning = mix(texelFetch(probe_leanings, texel, 0), leaning * trust, new_share);
    skies = mix(texelFetch(probe_skies, texel, 0), skies * trust, new_share);
}

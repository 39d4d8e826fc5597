// The light that comes from no one direction, from deep/probes.h. A probe's values are multiplied
// by how far it is to be trusted, which is not at all when it is buried.
#include "sky.glsl"

uniform sampler2D probe_lights;   // the mean of the bounced light and glow; the trust
uniform sampler2D probe_leanings; // the mean of its direction times its luminance
uniform sampler2D probe_skies;    // the mean of the direction of open sky; its share
uniform vec3 probe_counts;
uniform int probe_columns;
uniform float probe_spacing;

vec2 probe_level_corner(int level) {
    return vec2(level % probe_columns, level / probe_columns) * probe_counts.xz;
}

vec3 open_ambient(vec3 normal) {
    return mix(ground_light(), sky_light(), 0.5 + 0.5 * normal.y);
}

// What a white surface gives off. A normal of 0 takes light from all sides. `openness` receives how
// much it sees of the sky and the far ground.
vec3 ambient(vec3 place, vec3 normal, out float openness) {
    openness = 1.0;
    if (!HAS(EFFECT_PROBES)) {
        return open_ambient(normal);
    }
    vec3 wanted = place / probe_spacing + 0.55 * normal - 0.5;
    vec3 at = clamp(wanted, vec3(0.0), probe_counts - 1.0);
    int level = int(at.y);
    vec2 scale = 1.0 / vec2(textureSize(probe_lights, 0));
    vec2 low = (probe_level_corner(level) + at.xz + 0.5) * scale;
    vec2 high = (probe_level_corner(min(level + 1, int(probe_counts.y) - 1)) + at.xz + 0.5) * scale;
    float between = fract(at.y);
    vec4 light =
        mix(textureLod(probe_lights, low, 0.0), textureLod(probe_lights, high, 0.0), between);
    vec4 leaning =
        mix(textureLod(probe_leanings, low, 0.0), textureLod(probe_leanings, high, 0.0), between);
    vec4 skies =
        mix(textureLod(probe_skies, low, 0.0), textureLod(probe_skies, high, 0.0), between);
    float trust = max(light.a, 1e-3);
    float seen = saturate((skies.w + 2.0 * dot(skies.xyz, normal)) / trust);
    float lean = max(1.0 + 2.0 * dot(leaning.xyz, normal) / max(luminance(light.rgb), 1e-6), 0.15);
    // Outside the lattice, and where all its probes are buried, they know nothing.
    float outside = saturate(0.45 * length((wanted - at).xz) - 0.2);
    float known = (1.0 - outside) * saturate(trust * 30.0);
    openness = mix(1.0, saturate(seen / (0.55 + 0.45 * normal.y)), 1.0 - outside);
    return mix(open_ambient(normal) * (0.35 + 0.65 * outside),
               seen * sky_light() + lean * light.rgb / trust, known);
}

// The painted cells in their light and shade.
#include "walkers.glsl"
#include "window.glsl"
#if VIEW == VIEW_FLOW
#include "arrows.glsl"
#endif

out vec4 result;

const vec3 OPEN_LIGHT = vec3(1.16, 1.07, 0.95);
const vec3 BURIED_LIGHT = vec3(0.17, 0.19, 0.29);
const float HAZE = 0.034; // the share of light that the air scatters

vec3 daylight_on_solid(vec4 shade) {
    vec3 light = mix(BURIED_LIGHT, OPEN_LIGHT, shade.x) * (0.5 + shade.w);
    return max(mix(vec3(1.0), light, occlusion_strength), 0.3 * light);
}

// A liquid keeps its own hue longest.
vec3 daylight_in_liquid(vec3 color, vec4 shade) {
    vec3 hue = color / max(most(color), 1e-4);
    vec3 left = 1.0 / (1.0 + shade.y * (10.0 - 3.5 * hue) * (0.45 + shade.y));
    // Near the surface, scattered light makes it paler.
    left *= 1.0 + 1.7 * hue * (1.0 - hue) * shade.x;
    return (HAS(EFFECT_ABSORPTION) ? left : vec3(1.0)) *
           (1.0 - 0.22 * occlusion_strength * shade.z);
}

// The backdrop darkens round matter, and most in caves.
float daylight_behind(vec4 shade) {
    return exp2(-3.5 * occlusion_strength * shade.z * shade.z - 0.3 * occlusion_strength * shade.z);
}

// What glows is not lit by itself, and pale matter is kept from burning out. Haze has the light's
// colour, but deeper, and is faint for white light, in which it would be a grey fog.
vec3 light_caught(vec4 color, vec3 glow, vec3 light) {
    vec3 by_matter = (1.45 * color.rgb + 0.02) / (1.0 + 6.0 * most(glow) + 2.5 * most(color.rgb));
    vec3 hue = light / (most(light) + 1e-4);
    vec3 by_air = HAZE * (0.4 + 0.6 * hue) / (0.6 + 1.4 * hue.g);
    return light * mix(by_air, by_matter, color.a);
}

void main() {
    vec2 spot = picture_spot(gl_FragCoord.xy);
    vec4 color = texelFetch(cell_colors, ivec2(spot), 0);
#if VIEW == VIEW_FLOW
    color.rgb = mix(color.rgb, 0.35 + 0.65 * sqrt(color.rgb), 0.8 * arrow_at(spot));
#elif !MEASURES
    vec3 glow = texelFetch(cell_glows, ivec2(spot), 0).rgb;
    vec4 state = texelFetch(cell_states, ivec2(spot), 0);
    vec4 light = read(lights, spot);
    vec4 shade = read(shades, spot);
    // A lamp tells most where matter is all round, and does not reach deep into that.
    light.rgb += lantern_light(vec3(place_of(spot), 0.5), vec3(0.0)) *
                 mix(ENDLESS == 1 ? 1.0 : 0.15, 1.0, saturate(1.5 * shade.z)) *
                 (1.0 - 0.7 * smoothstep(0.75, 1.0, shade.z));
    vec3 daylight = state.r * daylight_on_solid(shade) +
                    state.g * daylight_in_liquid(color.rgb, shade) +
                    (1.0 - state.r - state.g) * daylight_behind(shade);
    vec3 caught = light_caught(color, glow, light.rgb);
    glow *= mix(1.0, light.a, 0.5) * (HAS(EFFECT_SOFT_GAS) ? 1.0 - 0.92 * state.b : 1.0);
    // Strong light drives out the blue of dusk, as it does for the eye.
    color.rgb = color.rgb * daylight / (1.0 + 0.45 * state.r * most(light.rgb)) + caught + glow;
#endif
    result = vec4(color.rgb, 1.0);
}

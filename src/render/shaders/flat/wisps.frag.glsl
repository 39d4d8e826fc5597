// Vapour and flame, from their blurs, bent and torn by noise that rises. It is blended over the
// picture, near gas only.
#include "window.glsl"

uniform sampler2D vapour_2, vapour_4, vapour_8, flame_2, flame_4, bulk_8;
out vec4 result;

const float VAPOUR_RISE = 14.0; // texels a second
const float FLAME_RISE = 56.0;

vec4 vapour_at(vec2 spot, vec2 world, vec3 light) {
    vec4 swirl = billows(vec3((world - vec2(0.0, VAPOUR_RISE * time)) / vec2(14.0, 24.0),
                              0.25 * time + world.x / 97.0));
    vec2 curl = vec2(swirl.y, -swirl.x);
    vec2 along = vec2(0.0, 3.0) + 2.0 * curl;
    vec4 wide = (read(vapour_8, spot + along) + read(vapour_8, spot - along)) / 2.0;
    // Only thick vapour has a shape of its own. A few cells, seen sharply, would be blots.
    float thick = smoothstep(0.015, 0.2, wide.a);
    vec4 vapour = mix(wide, read(vapour_4, spot + 2.0 * curl), mix(0.15, 0.8, thick));
    // By a wall it is sharper still, or it would seem to leak out of a vessel.
    float walled = smoothstep(0.0, 0.07, read(bulk_8, spot).x) * smoothstep(0.03, 0.15, wide.a);
    vapour = mix(vapour, 0.4 * read(vapour_2, spot) + 0.6 * read(vapour_4, spot), walled);
    float strand = 1.0 / (1.0 + 45.0 * (swirl.w - 0.62) * (swirl.w - 0.62));
    float tearing = mix(0.4 + 0.95 * strand, 0.4 + 1.2 * swirl.w, smoothstep(0.0, 0.15, vapour.a));
    float thickness = 1.8 * vapour.a * inversesqrt(vapour.a + 0.025) * tearing;
    float lit = 0.85 + 0.25 * dot(swirl.xy, vec2(0.45, -0.89)) - 0.25 * wide.a;
    vec3 color = vapour.rgb / max(vapour.a, 1e-4);
    return vec4(color * (lit + 0.6 * light), 1.0) * 0.92 *
           (1.0 - exp(-thickness * thickness / (thickness + 0.2)));
}

vec4 flame_at(vec2 spot, vec2 world) {
    float clock = flicker_strength > 0.0 ? time : 0.0;
    vec4 lick = billows(
        vec3((world - vec2(0.0, FLAME_RISE * clock)) / vec2(7.0, 14.0), clock + world.x / 61.0));
    // Reading from below draws a flame up into tongues.
    vec2 bent = spot + vec2(1.5 * lick.x, -4.0 * (lick.w - 0.35));
    vec4 flame = 0.3 * read(flame_2, bent) + 0.25 * read(flame_2, bent - vec2(0.0, 2.0)) +
                 0.45 * read(flame_4, bent - vec2(0.0, 1.5));
    float heat = sqrt(flame.a) * (0.35 + 1.3 * lick.w);
    float body = smoothstep(0.15, 0.29, heat);
    // Its edge is a deeper shade of its colour, and its core a paler one.
    vec3 hue = pow(flame.rgb / max(most(flame.rgb), 1e-4) + 1e-4,
                   vec3(mix(1.45, 0.58, saturate(1.35 * heat))));
    float strength = min(most(flame.rgb) / max(flame.a, 1e-3), 3.0);
    return vec4(hue * strength * (0.15 + 3.4 * heat * heat), 0.7) * body;
}

void main() {
    vec2 spot = picture_spot(gl_FragCoord.xy);
    vec2 world = (place_of(spot) + held_origin.xy) / float(stride);
    vec4 state = texelFetch(cell_states, ivec2(spot), 0);
    vec4 light = read(lights, spot);
    vec4 vapour = vapour_at(spot, world, light.rgb) * (1.0 - 0.92 * state.r - 0.6 * state.g);
    vec4 flame = flame_at(spot, world) * (1.0 - 0.7 * state.r - 0.5 * state.g);
    flame.rgb *= mix(1.0, light.a, 0.5);
    result = flame + vapour * (1.0 - flame.a);
}

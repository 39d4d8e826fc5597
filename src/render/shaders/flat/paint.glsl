// A cell as the eye sees it, before light and shade fall on it.
#include "backdrop.glsl"
#include "paint_liquid.glsl"
#include "paint_solid.glsl"

struct Paint {
    vec4 color, glow, smoke; // as cells.frag's outputs, but smoke is linear
    float vigour;
};

const vec3 CHARCOAL = vec3(0.014, 0.012, 0.012);
const vec3 CRUST = vec3(0.045, 0.016, 0.012);
const float CRUST_DRIFT = 0.05; // billows a second

// `color` has the cell's grain.
vec3 glow_of(vec3 color, Cell cell, Look look, float youth) {
    float emissive = look.movement == MOVES_RAY ? 2.0 * max(look.emissive, 0.5) : look.emissive;
    vec3 heat = blackbody(cell.kelvin) * grain_gain(look, 0.7 * cell.shade);
    return max(1.5 * emissive * color * mix(0.3, 1.0, youth), 0.8 * heat);
}

Paint gas_paint(vec4 color, vec3 glow, vec3 behind, float youth, Openings open) {
    float flame = saturate(3.0 * most(glow));
    float density = color.a * mix(0.25, 1.0, sqrt(youth)) * (1.0 - flame);
    // A trace of each cell shows through its wisp, and all of a bubble.
    float trace = HAS(EFFECT_SOFT_GAS) && exposure(open) > 0.3 ? 0.035 : 1.0;
    glow *= mix(0.45, 1.0, youth);
    return Paint(vec4(mix(behind, color.rgb, trace * density), trace * density),
                 vec4(glow, 0.04 * density), vec4(color.rgb, 1.0) * density,
                 flame * mix(0.3, 1.0, youth));
}

Paint paint_cell(ivec2 at, Cell cell, Look look) {
    vec2 world = vec2(at) + held_origin.xy + 0.5;
    vec3 behind = backdrop(max(world, 0.0));
    bool is_melt = look.texture == TEXTURE_CRUSTED;
    Weave weave = weave_at(world, look.texture, is_melt && flicker_strength > 0.0 ? CRUST_DRIFT * time : 0.0);
    Openings open = openings_at(at, cell.look);
    float youth = HAS(EFFECT_AGEING) ? cell.life : 1.0;
    vec4 color = vec4(look.color.rgb * grain_gain(look, cell.shade), look.color.a);
    vec3 glow = glow_of(color.rgb, cell, look, youth);
    if (cell.look == 0) {
        vec4 trail = HAS(EFFECT_TEXTURES) ? trail_at(at) : vec4(0.0);
        return Paint(vec4(mix(behind, trail.rgb, trail.a), trail.a), vec4(0.0), vec4(0.0), 0.0);
    }
    if (look.movement == MOVES_GAS) {
        return gas_paint(color, glow, behind, youth, open);
    }
    // What gives light shows little of the light that falls on it.
    color.rgb /= 1.0 + 3.0 * most(glow);
    color.rgb = mix(color.rgb, CHARCOAL, smoothstep(0.0, 0.7, 1.0 - youth) * (0.85 - 0.15 * cell.shade));
    if (look.movement == MOVES_LIQUID) {
        color = is_melt ? color : liquid_color(color, cell, look, open, weave);
    } else if (look.movement != MOVES_RAY) {
        vec3 bare = color.rgb;
        color.rgb = solid_color(color.rgb, cell, look, open, weave, world);
        glow *= clamp(sqrt(luminance(color.rgb) / max(luminance(bare), 1e-4)), 0.6, 1.25);
        // Clear matter is seen mostly by its edges.
        float edge = max(max(open.above.x, open.below), max(open.left, open.right));
        color.a = mix(color.a * color.a, sqrt(color.a), max(edge, open.seam) * min(occlusion_strength, 1.0));
    }
    if (HAS(EFFECT_CRUSTS) && is_melt) {
        float through = through_crust(cell, open, weave);
        glow *= vec3(0.85, 1.25, 0.5) * pow(vec3(max(through, 0.01)), vec3(1.2, 1.9, 2.2));
        color.rgb = mix(CRUST, color.rgb, saturate(through));
    }
    if (HAS(EFFECT_CAPS)) {
        float lying = max(open.above.x, max(open.above.y * step(-0.5, cell.shade), 0.6 * open.above.z * step(0.3, cell.shade)));
        color = mix(color, vec4(look.cap.rgb, 1.0), lying * look.cap.a);
    }
    vec4 mist = look.movement == MOVES_LIQUID ? mist_of(cell, look, open) : vec4(0.0);
    float stops_light = look.movement == MOVES_RAY ? 0.0 : look.color.a < 1.0 ? 0.05 + 0.3 * look.haze : 1.0;
    return Paint(vec4(mix(behind, color.rgb, color.a), color.a), vec4(glow, stops_light), mist, 0.0);
}

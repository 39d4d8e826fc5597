// A cell as the eye sees it, before light and shade fall on it.
#include "backdrop.glsl"
#include "paint_liquid.glsl"
#include "paint_solid.glsl"

struct Paint {
    vec4 color, glow, vapour; // as cells.frag's outputs, but vapour is linear
    float vigour;
};

const vec3 CHARCOAL = vec3(0.014, 0.012, 0.012);
const vec3 CRUST = vec3(0.045, 0.016, 0.012);
const float CRUST_DRIFT = 0.05; // billows a second

// `color` has the cell's grain, and not its paint.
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

vec4 capped(vec4 color, Cell cell, Look look, Openings open) {
    vec3 layers = open.above * vec3(1.0, step(-0.5, cell.shade), 0.6 * step(0.3, cell.shade));
    return mix(color, vec4(look.cap.rgb, 1.0), most(layers) * look.cap.a);
}

// A clear solid is seen mostly by its edges.
float solid_alpha(float alpha, Openings open) {
    float edge = max(ceil(exposure(open)), open.seam) * min(occlusion_strength, 1.0);
    return mix(alpha * alpha, sqrt(alpha), edge);
}

float light_stopped_by(Look look) {
    float if_matter = look.color.a < 1.0 ? 0.05 + 0.3 * look.haze : 1.0;
    return look.movement == MOVES_RAY ? 0.0 : if_matter;
}

// What gives light shows little of the light that falls on it, and what burns turns black.
vec3 scorched(vec3 color, Cell cell, vec3 glow, float youth) {
    color /= 1.0 + 3.0 * most(glow) + 14.0 * blackbody(cell.kelvin).r;
    return mix(color, CHARCOAL, smoothstep(0.0, 0.7, 1.0 - youth) * (0.85 - 0.15 * cell.shade));
}

Paint paint_cell(ivec2 at, Cell cell, Look look) {
    vec2 world = vec2(at) + held_origin.xy + 0.5;
    vec3 behind = backdrop(world);
    if (cell.look == 0) {
        vec4 trail = HAS(EFFECT_TEXTURES) ? trail_at(at) : vec4(0.0);
        return Paint(vec4(mix(behind, trail.rgb, trail.a), trail.a), vec4(0.0), vec4(0.0), 0.0);
    }
    Openings open = openings_at(at, cell.look);
    float youth = HAS(EFFECT_AGEING) ? cell.life : 1.0;
    vec4 color = vec4(look.color.rgb * grain_gain(look, cell.shade), look.color.a);
    vec3 glow =
        glow_of(look_of(cell.look).color.rgb * grain_gain(look, cell.shade), cell, look, youth);
    if (look.movement == MOVES_GAS) {
        return gas_paint(color, glow, behind, youth, open);
    }
    bool is_melt = look.texture == TEXTURE_CRUSTED;
    bool drifts = is_melt && HAS(EFFECT_CRUSTS) && flicker_strength > 0.0;
    Weave weave = weave_at(world, look.texture, drifts ? CRUST_DRIFT * time : 0.0);
    vec4 mist = vec4(0.0);
    color.rgb = scorched(color.rgb, cell, glow, look.lifetime > 0.0 ? 1.0 : youth);
    if (look.movement == MOVES_LIQUID) {
        color = is_melt ? color : liquid_color(color, cell, look, open, weave);
        mist = mist_of(cell, look, open);
    } else if (look.movement != MOVES_RAY) {
        float bare = max(luminance(color.rgb), 1e-4);
        color = vec4(solid_color(color.rgb, cell, look, open, weave, world),
                     solid_alpha(color.a, open));
        // The texture shows in the glow too.
        glow *= clamp(sqrt(luminance(color.rgb) / bare), 0.6, 1.25);
    }
    if (HAS(EFFECT_CRUSTS) && is_melt) {
        float through = through_crust(cell, weave);
        // Its seams are yellower than its plates.
        glow *= vec3(0.85, 1.25, 0.5) * pow(vec3(max(through, 0.01)), vec3(1.2, 1.9, 2.2));
        color.rgb = mix(CRUST, color.rgb, saturate(through));
    }
    color = HAS(EFFECT_CAPS) ? capped(color, cell, look, open) : color;
    color.rgb = mix(behind, color.rgb, color.a);
    return Paint(color, vec4(glow, light_stopped_by(look)), mist, 0.0);
}

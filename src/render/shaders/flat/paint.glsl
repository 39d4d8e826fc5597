// A cell as the eye sees it, before light and shade fall on it.
#include "backdrop.glsl"
#include "patterns.glsl"

struct Paint {
    vec4 color, glow, smoke; // as cells.frag's outputs, but smoke is linear
    float vigour;
};

// Which neighbours are air or gas: 1 if so.
struct Openings {
    vec3 above; // by one, two and three cells
    float left, right, below;
    float seam; // other matter lies on it
};

const vec3 CHARCOAL = vec3(0.014, 0.012, 0.012);
const vec3 CRUST = vec3(0.045, 0.016, 0.012);
const vec3 SKY_GLINT = vec3(0.75, 0.86, 1.0);
const float CRUST_FREE_KELVIN = 2000.0;
const float CRUST_SOLID_KELVIN = 1150.0;
const float CRUST_DRIFT = 0.05; // billows a second
const int LONGEST_TRAIL = 4;    // cells; no more than PAINT_REACH in flat.c
const float TRAIL_STEPS = 14.0;

float is_open(ivec2 at) {
    int look = cell_at(ivec3(at, 0)).look;
    return float(look == 0 || look_of(look).movement >= MOVES_GAS);
}

Openings openings_at(ivec2 at, int look) {
    vec3 above = vec3(is_open(at + ivec2(0, 1)), is_open(at + ivec2(0, 2)), is_open(at + ivec2(0, 3)));
    bool differs = cell_at(ivec3(at + ivec2(0, 1), 0)).look != look;
    return Openings(above, is_open(at - ivec2(1, 0)), is_open(at + ivec2(1, 0)),
                    is_open(at - ivec2(0, 1)), float(differs) * (1.0 - above.x));
}

float exposure(Openings open) {
    return (open.above.x + open.below + open.left + open.right) / 4.0;
}

// Lighter is also warmer, and darker cooler, as a painter would have it.
vec3 lightened(vec3 color, float stops) {
    return color * exp2(stops * vec3(1.08, 1.0, 0.86));
}

vec3 solid_color(vec3 color, Cell cell, Look look, Openings open, Weave weave, vec2 world) {
    bool is_static = look.movement == MOVES_STATIC;
    float stops = 0.0;
    float glint = 0.0;
    if (HAS(EFFECT_TEXTURES)) {
        // A pattern fixed to the world would slide over powder, whose grains carry their own.
        float fleck = sign(cell.shade) * step(0.9, abs(cell.shade)) * min(grain_strength, 1.0);
        stops = is_static ? relief(weave, world, look.texture)
                          : look.texture == TEXTURE_PLAIN ? 0.0 : 0.6 * look.grain * fleck;
        float sheen = sin((world.x + world.y) / 6.0 + 5.0 * weave.broad.w);
        stops += is_static ? 0.45 * look.metallic * sheen : 0.0;
        glint = look.gloss * look.gloss * (is_static ? 0.2 * sqrt(most(color)) * smoothstep(0.75, 0.9, sheen) : 0.25 * max(fleck, 0.0));
    }
    float top = max(open.above.x, max(0.5 * open.above.y, 0.2 * open.above.z));
    float bevel = 0.6 * top + 0.25 * open.left - 0.25 * open.right - 0.45 * open.below * (1.0 - open.above.x);
    bevel -= is_static ? 0.35 * open.seam : 0.0;
    stops += occlusion_strength * bevel * (is_static ? 1.0 + 0.5 * look.metallic : 0.5);
    // The rim is what shows black matter against the backdrop.
    float rim = max(open.above.x, 0.5 * max(open.left, open.right));
    glint += min(occlusion_strength, 1.0) * rim * (0.025 + 0.16 * look.gloss * look.gloss);
    return lightened(color, stops) + glint * mix(SKY_GLINT, color / max(most(color), 0.01), look.metallic);
}

vec3 froth_of(vec3 color) {
    return mix(sqrt(color), SKY_GLINT * sqrt(most(color)), 0.3);
}

// A falling drop leaves a short streak in the air above it, which joins drops into a stream.
vec4 trail_at(ivec2 at) {
    int drop = 0;
    float strength = 0.0;
    for (int down = LONGEST_TRAIL; down > 0; down--) {
        Cell cell = cell_at(ivec3(at.x, at.y - down, 0));
        float reach = min(-TRAIL_STEPS * cell.velocity.y, float(LONGEST_TRAIL + 1));
        if (cell.look != 0) {
            drop = cell.look;
            strength = saturate(1.0 - float(down) / max(reach, 1.0));
        }
    }
    Look look = look_of(drop);
    float share = look.movement == MOVES_LIQUID ? 0.7 : look.movement == MOVES_POWDER ? 0.25 : 0.0;
    return vec4(look.color.rgb, share * strength * sqrt(strength));
}

// Rushing liquid that the air gets at is drawn as a gas too.
vec4 mist_of(Cell cell, Look look, Openings open) {
    float density = 0.55 * exposure(open) * look.gloss * look.gloss * smoothstep(0.1, 0.4, abs(cell.velocity.y));
    return vec4(mix(look.color.rgb, froth_of(look.color.rgb), 0.6), 1.0) * density;
}

vec4 liquid_color(vec4 color, Cell cell, Look look, Openings open, Weave weave) {
    vec3 pale = froth_of(color.rgb);
    if (HAS(EFFECT_TEXTURES)) {
        // Shafts of light if it is clear, and froth where it rushes.
        color.rgb *= exp2((weave.fine.w - 0.5) * (look.color.a < 1.0 ? 0.8 : 0.2));
        float rush = smoothstep(0.05, 0.45, length(cell.velocity));
        color.rgb = mix(color.rgb, pale, rush * (0.35 + 0.3 * cell.shade) * look.gloss);
    }
    if (HAS(EFFECT_SURFACE_LINE)) {
        float line = max(open.above.x * (1.0 - 0.45 * open.below),
                         max(0.22 * open.above.y, 0.25 * max(open.left, open.right)));
        color = mix(color, vec4(pale, 1.0), line * (0.3 + 0.6 * look.gloss));
    }
    return color;
}

// How much of a melt's glow gets through its skin, or more than 1 in the seams.
float through_crust(Cell cell, Openings open, Weave weave) {
    // A melt that is given no heat of its own is drawn as a fairly fresh one.
    float cooled = cell.kelvin < 700.0 ? 0.25 : 1.0 - smoothstep(CRUST_SOLID_KELVIN, CRUST_FREE_KELVIN, cell.kelvin);
    cooled *= 1.0 - 0.7 * smoothstep(0.05, 0.4, length(cell.velocity));
    float plate = smoothstep(0.04, mix(0.75, 0.22, cooled), weave.shard.inset);
    float skin = saturate(0.42 + 0.75 * cooled + 0.45 * (weave.shard.luck.z - 0.5) + 0.9 * (weave.broad.w - 0.5));
    return (1.0 - 0.97 * plate * skin) * (1.0 + 1.3 * (0.5 - weave.fine.w));
}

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

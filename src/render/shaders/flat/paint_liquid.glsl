// The colour of liquid: its surface, its froth, the streaks of drops, and the crust of a melt.
#include "openings.glsl"
#include "weave.glsl"

const float CRUST_FREE_KELVIN = 2000.0;
const float CRUST_SOLID_KELVIN = 1150.0;
const int LONGEST_TRAIL = 4;    // cells; no more than PAINT_REACH in flat.c
const float TRAIL_STEPS = 14.0; // a streak is as long as the fall of this many

vec3 froth_of(vec3 color) {
    return mix(sqrt(color), SKY_GLINT * sqrt(most(color)), 0.3);
}

// A falling drop leaves a short streak in the air above it, which joins drops into a stream.
vec4 trail_at(ivec2 at) {
    int drop = 0;
    vec4 paint = vec4(0.0);
    float strength = 0.0;
    float speed = 0.0;
    for (int down = LONGEST_TRAIL; down > 0; down--) {
        Cell cell = cell_at(ivec3(at.x, at.y - down, 0));
        float reach = min(-TRAIL_STEPS * cell.velocity.y, float(LONGEST_TRAIL + 1));
        if (cell.look != 0) {
            drop = cell.look;
            paint = cell.paint;
            speed = -cell.velocity.y;
            strength = saturate(1.0 - float(down) / max(reach, 1.0));
        }
    }
    Look look = painted_look(drop, paint);
    // A grain that only hops down a slope leaves none.
    float if_powder = 0.3 * smoothstep(0.25, 0.5, speed) * float(look.movement == MOVES_POWDER);
    float share = look.movement == MOVES_LIQUID ? 0.7 : if_powder;
    return vec4(look.color.rgb, share * strength * sqrt(strength));
}

// Rushing liquid that the air gets at is drawn as a gas too.
vec4 mist_of(Cell cell, Look look, Openings open) {
    float rush = smoothstep(0.1, 0.4, abs(cell.velocity.y));
    float density = 0.55 * rush * exposure(open) * look.gloss * look.gloss;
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
float through_crust(Cell cell, Weave weave) {
    // A melt that is given no heat of its own is drawn as a fairly fresh one.
    float cooled = 1.0 - smoothstep(CRUST_SOLID_KELVIN, CRUST_FREE_KELVIN, cell.kelvin);
    cooled = cell.kelvin < float(FIRST_GLOW_KELVIN) ? 0.25 : cooled;
    cooled *= 1.0 - 0.7 * smoothstep(0.05, 0.4, length(cell.velocity));
    float plate = smoothstep(0.04, mix(0.75, 0.22, cooled), weave.shard.inset);
    float patchiness = 0.45 * (weave.shard.luck.z - 0.5) + 0.9 * (weave.broad.w - 0.5);
    float skin = saturate(0.42 + 0.75 * cooled + patchiness);
    return (1.0 - 0.97 * plate * skin) * (1.0 + 1.3 * (0.5 - weave.fine.w));
}

// The colour of static matter and powder: its texture, its shine and the bevel of its edges.
#include "openings.glsl"
#include "weave.glsl"

// Lighter is also warmer, and darker cooler, as a painter would have it.
vec3 lightened(vec3 color, float stops) {
    return color * exp2(stops * vec3(1.08, 1.0, 0.86));
}

vec3 solid_color(vec3 color, Cell cell, Look look, Openings open, Weave weave, vec2 world) {
    bool is_static = look.movement == MOVES_STATIC;
    float stops = 0.0;
    float glint = 0.0;
    if (HAS(EFFECT_TEXTURES)) {
        // A pattern fixed to the world would slide over a body or a powder, whose cells carry their
        // own.
        bool is_fixed = is_static && !cell.in_body;
        float fleck = sign(cell.shade) * step(0.9, abs(cell.shade)) * min(grain_strength, 1.0);
        stops = is_fixed                        ? relief(weave, world, look.texture)
                : look.texture == TEXTURE_PLAIN ? 0.0
                                                : 0.6 * look.grain * fleck;
        float sheen = sin((world.x + world.y) / 6.0 + 5.0 * weave.broad.w);
        stops += is_fixed ? 0.45 * look.metallic * sheen : 0.0;
        float streak = 0.2 * sqrt(most(color)) * smoothstep(0.75, 0.9, sheen);
        glint = look.gloss * look.gloss * (is_fixed ? streak : 0.25 * max(fleck, 0.0));
    }
    float top = max(open.above.x, max(0.5 * open.above.y, 0.2 * open.above.z));
    float bevel =
        0.6 * top + 0.25 * open.left - 0.25 * open.right - 0.45 * open.below * (1.0 - open.above.x);
    bevel -= is_static ? 0.35 * open.seam : 0.0;
    stops += occlusion_strength * bevel * (is_static ? 1.0 + 0.5 * look.metallic : 0.5);
    // The rim is what shows black matter against the backdrop.
    float rim = max(open.above.x, 0.5 * max(open.left, open.right));
    glint += min(occlusion_strength, 1.0) * rim * (0.025 + 0.16 * look.gloss * look.gloss);
    vec3 tint = mix(SKY_GLINT, color / max(most(color), 0.01), look.metallic);
    return lightened(color, stops) + glint * tint;
}

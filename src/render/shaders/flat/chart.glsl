// A cell in a data view. Matter has exactly its legend's colour, except along a border with other
// matter. Air is dimmer, and darkest next to matter, which outlines it.
#include "measure.glsl"
#include "window.glsl"

const vec3 CALM_AIR = 1.7 * DATA_BACKDROP; // light enough to show where the world ends
const float AIR_STRENGTH = VIEW == VIEW_FLOW ? 0.28 : 0.5;
const float BORDER_GAIN = 0.55;
const vec3 STRUCTURE_COLOR = vec3(0.15, 0.155, 0.18); // of static matter, which measures nothing

vec3 chart(ivec2 at, Cell cell, Look look) {
    ivec4 around = ivec4(look_at(at + ivec2(0, 1)), look_at(at + ivec2(1, 0)),
                         look_at(at - ivec2(0, 1)), look_at(at - ivec2(1, 0)));
    bool is_edge = around != ivec4(cell.look);
    vec4 measured = measure(cell);
#if VIEW == VIEW_XRAY
    // The legend blends in sRGB, for which square roots stand in.
    float opacity = is_edge ? sqrt(measured.a) : measured.a;
    vec3 blend = mix(sqrt(CALM_AIR), sqrt(measured.rgb), opacity);
    return blend * blend;
#else
    if (cell.look == 0) {
        return mix(CALM_AIR, measured.rgb, AIR_STRENGTH * measured.a) * (is_edge ? 0.6 : 1.0);
    }
    if (VIEW != VIEW_HEAT && look.movement == MOVES_STATIC) {
        bool is_hatched = ((at.x + at.y + int(held_origin.x + held_origin.y)) & 3) == 0;
        return STRUCTURE_COLOR * (is_edge ? 1.0 : is_hatched ? 0.22 : 0.12);
    }
    bool is_border =
        (around.x != 0 && around.x != cell.look) || (around.y != 0 && around.y != cell.look);
    return measured.rgb * (is_border && look.movement != MOVES_GAS ? BORDER_GAIN : 1.0);
#endif
}

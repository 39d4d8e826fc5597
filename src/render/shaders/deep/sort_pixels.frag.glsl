// Finds the first thing that each pixel's ray meets, and sorts the pixels by what they need. The
// sort goes in the depth, so that the depth test keeps each later shader to its own pixels. That
// matters most to a software driver, which runs every branch of a shader for every pixel.
#include "march.glsl"
#include "view.glsl"

layout(location = 0) out vec4 hit_distances; // to the hit; to its gas, near and far
layout(location = 1) out vec4 hit_surface;   // its normal; its kind, plus a half if it is a face

void main() {
    int medium = medium_round_eye();
    vec3 direction = view_direction();
    Hit hit = march(eye, direction, medium);
    hit_distances = vec4(hit.at, hit.gas, 0.0);
    hit_surface = vec4(hit.normal, float(hit.kind) + 0.5 * float(hit.is_face));
    Cell cell = cell_at(ivec3(eye + direction * hit.at - hit.normal * (hit.is_face ? 0.5 : 0.9)));
    bool mirrors = HAS(EFFECT_REFLECTIONS) && hit.kind != BEYOND && look_of(cell.look).gloss > MIRRORING_GLOSS;
    int sort = medium != KIND_AIR || is_clear(hit.kind) || mirrors ? SORT_BENT
               : hit.gas.x < hit.gas.y                             ? SORT_VEILED
               : hit.kind == BEYOND                                ? SORT_BACKDROP
                                                                   : SORT_BARE;
    gl_FragDepth = SORT_DEPTH(float(sort));
}

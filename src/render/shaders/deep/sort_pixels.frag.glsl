// Finds the first thing that each pixel's ray meets, and sorts the pixels by what they need. The
// sort goes in the depth, so that the depth test keeps each later shader to its own pixels. That
// matters most to a software driver, which runs every branch of a shader for every pixel.
#include "hit_record.glsl"
#include "rolling.glsl"
#include "view.glsl"

out uvec4 first_hit;

void main() {
    int medium = medium_round_eye();
    vec3 direction = view_direction();
    Hit hit = march_from_eye(direction, medium);
    first_hit = pack_hit(hit);
    vec3 place = along_ray(eye, direction, hit.at);
    Cell cell = cell_at(ivec3(place - hit.normal * (hit.is_face ? 0.5 : 0.9)));
    bool mirrors =
        HAS(EFFECT_REFLECTIONS) && hit.kind != BEYOND && look_of(cell.look).gloss > MIRRORING_GLOSS;
    int sort = medium != KIND_AIR || is_clear(hit.kind) || mirrors ? SORT_BENT
               : hit.gas.x < hit.gas.y                             ? SORT_VEILED
               : hit.kind == BEYOND                                ? SORT_BACKDROP
                                                                   : SORT_BARE;
    gl_FragDepth = SORT_DEPTH(float(sort));
}

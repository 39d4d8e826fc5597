// The edges of a box for grains: twelve lines, of which those that bound no closed face are left
// out.
#include "lens.glsl"

uniform vec3 box_origin, box_size;
uniform int open_faces;
out vec3 place;

void main() {
    int along = gl_VertexID / 8;
    vec3 corner = vec3(0.0);
    bool is_drawn = false;
    for (int i = 0; i < 3; i++) {
        int axis = (along + i) % 3;
        int side = gl_VertexID >> i & 1;
        corner[axis] = float(side);
        is_drawn =
            is_drawn || (i > 0 && axis < DIMENSIONS && (open_faces >> (2 * axis + side) & 1) == 0);
    }
    place = box_origin + corner * box_size;
    vec4 seen = project(place);
    gl_Position = is_drawn ? vec4(seen.xy, seen.w - 1.0, seen.w) : vec4(2.0, 2.0, 0.0, 1.0);
}

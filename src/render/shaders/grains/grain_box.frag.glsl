// An edge of a box for grains, where nothing hides it.
#include "lens.glsl"

in vec3 place;
out vec4 result;

void main() {
    result = vec4(0.92, 0.94, 1.0, 1.0) * 0.7 *
             visibility(gl_FragCoord.xy, distance(as_seen(place), eye) - 2.0);
}

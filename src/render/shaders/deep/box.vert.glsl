// The box round all matter, a little larger, as one strip of triangles. Only its far faces are
// drawn, so the eye may be inside it.
#include "walk.glsl"

void main() {
    int bit = 1 << gl_VertexID;
    vec3 corner = vec3((0x287a & bit) != 0, (0x02af & bit) != 0, (0x31e3 & bit) != 0);
    float margin = 1.0 + 0.01 * distance(eye, 0.5 * held_size);
    vec3 offset = mix(filled_low - margin, filled_high + margin, corner) - eye;
    float ahead = dot(offset, eye_forward);
    gl_Position = vec4(dot(offset, eye_right) / dot(eye_right, eye_right),
                       dot(offset, eye_up) / dot(eye_up, eye_up), 0.0, ahead);
}

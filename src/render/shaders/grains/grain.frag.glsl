// A grain, shaded as a ball and multiplied by how much of the pixel it covers.
#include "lens.glsl"

uniform vec3 to_light, lighting;
in vec2 offset;
flat in vec3 tint, reach;
out vec4 result;

void main() {
    float rise = sqrt(max(1.0 - dot(offset, offset), 0.0));
#if DIMENSIONS == 3
    vec3 normal =
        offset.x * normalize(eye_right) + offset.y * normalize(eye_up) - rise * eye_forward;
    vec3 light = to_light;
    // The picture's exposure follows the light only part of the way, and so does this.
    vec3 glow = pow(lighting / max(most(lighting), 1e-4), vec3(0.2)) *
                clamp(pow(most(lighting), 0.2), 0.45, 1.0);
#else
    vec3 normal = vec3(offset, rise);
    vec3 light = normalize(vec3(-0.4, 0.75, 0.55));
    vec3 glow = vec3(1.0);
#endif
    // Its neighbours shade its rim.
    float shade =
        (0.62 + 0.12 * normal.y + 0.48 * saturate(dot(normal, light))) * mix(0.7, 1.0, rise);
    float cover = saturate((1.0 - length(offset)) * reach.z + 0.5) *
                  visibility(gl_FragCoord.xy, reach.x - rise * reach.y);
    result = vec4(tint * shade * glow, 1.0) * cover;
}

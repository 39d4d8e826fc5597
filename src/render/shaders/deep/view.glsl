// A pixel of the traced picture: its ray and its dice.
#include "common.glsl"

uniform vec2 jitter, traced_size;

vec3 view_direction() {
    vec2 picture = 2.0 * (gl_FragCoord.xy + jitter) / traced_size - 1.0;
    return normalize(eye_forward + picture.x * eye_right + picture.y * eye_up);
}

// The width of a pixel, in cells.
float footprint(float away) {
    return 2.0 * away * length(eye_up) / traced_size.y;
}

// Even over neighbouring pixels and over successive pictures. With no history to average it, it
// holds still.
vec4 pixel_luck() {
    if (!HAS(EFFECT_ANTIALIASING)) {
        return vec4(0.125, 0.5, dither(gl_FragCoord.xy), dither(gl_FragCoord.yx));
    }
    vec4 start =
        vec4(dither(gl_FragCoord.yx), dice(ivec3(gl_FragCoord.xy, 0)).xy, dither(gl_FragCoord.xy));
    return fract(start +
                 float(picture_number % 1024) * vec4(0.7548777, 0.5698403, 0.4142136, 0.618034));
}

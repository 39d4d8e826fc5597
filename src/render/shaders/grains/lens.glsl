// Where places are on the screen, and what hides them, for drawing over a presented picture.
#include "common.glsl"

uniform vec2 area_origin, area_size; // pixels
uniform vec3 flat_lens; // in 2D: the pixel of the mirror's origin, and pixels in a cell
uniform sampler2D distances;

// In clip coordinates, but for z, which is the pixels in a cell there times w.
vec4 project(vec3 place) {
#if DIMENSIONS == 3
    vec3 from_eye = as_seen(place) - eye;
    return vec4(dot(from_eye, eye_right) / dot(eye_right, eye_right),
                dot(from_eye, eye_up) / dot(eye_up, eye_up), 0.5 * area_size.y / length(eye_up),
                dot(from_eye, eye_forward));
#else
    return vec4(2.0 * (flat_lens.xy + place.xy * flat_lens.z) / area_size - 1.0, flat_lens.z, 1.0);
#endif
}

// How much of something so far from the eye shows at a pixel.
float visibility(vec2 pixel, float away) {
#if DIMENSIONS == 3
    const float SLACK = 0.75; // cells by which a smooth skin may stand proud
    return saturate(textureLod(distances, (pixel - area_origin) / area_size, 0.0).r + SLACK - away);
#else
    return 1.0;
#endif
}

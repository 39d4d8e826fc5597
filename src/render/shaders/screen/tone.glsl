// From exposed light to a screen's colours.
#include "common.glsl"
#if DIMENSIONS == 3
#include "agx.glsl"
#else
#include "shoulder.glsl"
#endif

vec3 to_srgb(vec3 linear) {
    vec3 curve = 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

vec3 developed(vec3 light) {
    return to_srgb(clamp(HAS(EFFECT_TONE_MAPPING) ? tone_curve(light) : light, 0.0, 1.0));
}

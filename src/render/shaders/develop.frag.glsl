// Light, with its bloom and exposure, through a tone curve to sRGB.
#include "common.glsl"
#if DIMENSIONS == 3
#include "agx.glsl"
#else
#include "shoulder.glsl"
#endif

uniform sampler2D source, bloom, meter;
uniform float bloom_share;
uniform bool is_metered;
in vec2 screen;
out vec4 result;

vec3 to_srgb(vec3 linear) {
    vec3 curve = 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

void main() {
    vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
    if (bloom_share > 0.0) {
        light = mix(light, textureLod(bloom, screen, 0.0).rgb, bloom_share);
    }
    light = max(light, 0.0) * (is_metered ? texelFetch(meter, ivec2(0), 0).x : 1.0);
    vec3 color = to_srgb(clamp(HAS(EFFECT_TONE_MAPPING) ? tone_curve(light) : light, 0.0, 1.0));
    // Less than a level of noise breaks up the bands in dark gradients.
    result = vec4(color + (dither(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}

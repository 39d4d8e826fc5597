// Light, with its bloom and exposure, through a tone curve to sRGB.
#include "tone.glsl"

uniform sampler2D source, bloom, meter;
uniform float bloom_share;
uniform bool is_metered;
in vec2 screen;
out vec4 result;

void main() {
    vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
    if (bloom_share > 0.0) {
        light = mix(light, textureLod(bloom, screen, 0.0).rgb, bloom_share);
    }
    light = max(light, 0.0) * (is_metered ? texelFetch(meter, ivec2(0), 0).x : 1.0);
    vec3 color = developed(light);
    // Less than a level of noise breaks up the bands in dark gradients.
    result = vec4(color + (dither(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}

// The light that reaches a place from what glows, and how far matter keeps the sky from it. Both
// change slowly from cell to cell, so they are found for a few cells at once.
#include "window.glsl"

uniform sampler2D sources_2, sources_4, sources_8, sources_16, sources_32;
uniform sampler2D bulk_2, bulk_4, bulk_8, bulk_16;
uniform bool anything_glows;
in vec2 screen;

layout(location = 0) out vec4 light; // alpha is the flicker
// How much of the sky it sees; its depth under the surface, as a share of DEEPEST; how much solid
// matter is round about; and how squarely the land there faces the sun, from 0 to 1.
layout(location = 1) out vec4 shade;

const int CONES = QUALITY == QUALITY_ULTRA ? 40 : QUALITY == QUALITY_HIGH ? 28 : 20;
const float STOPPING = 0.3; // of light, for each texel of opaque matter
const float FADING = 0.018; // for each texel of anything
const float LIGHT_GAIN = 10.0;
const float BRIGHTEST = 3.2;
const float PALING = 0.85;
const float DEEPEST = 72.0; // texels

struct Cone {
    vec2 tip, way;
    vec3 light;
    float clearness;
};

// A cone is wider further out, so it reads coarser blurs in longer steps.
void follow(inout Cone cone, sampler2D sources, float stride_texels, int steps) {
    for (int left = steps; left > 0; left--) {
        vec4 source = read(sources, cone.tip + cone.way * stride_texels / 2.0);
        float thickness = (STOPPING * source.a + FADING) * stride_texels;
        float passed = exp(-thickness);
        cone.light +=
            cone.clearness * source.rgb * STOPPING * stride_texels * (1.0 - passed) / thickness;
        cone.clearness *= passed;
        cone.tip += cone.way * stride_texels;
    }
}

vec3 traced_light(vec2 spot) {
    vec3 sum = vec3(0.0);
    int cones = anything_glows && HAS(EFFECT_LIGHTS) && HAS(EFFECT_LIGHT_SHADOWS) ? CONES : 0;
    for (int index = 0; index < cones; index++) {
        float angle = 2.0 * PI * (float(index) + 0.5) / float(CONES);
        Cone cone = Cone(spot, vec2(cos(angle), sin(angle)), vec3(0.0), 1.0);
        follow(cone, sources_2, 2.0, 5);
        follow(cone, sources_4, 4.0, 5);
        follow(cone, sources_8, 8.0, 4);
        cone.clearness *= 0.6; // so that light has no visible end
        follow(cone, sources_16, 14.0, 1);
        cone.clearness *= 0.5;
        follow(cone, sources_16, 14.0, 1);
        sum += cone.light / float(CONES);
    }
    return sum;
}

vec3 blurred_light(vec2 spot) {
    const vec4 REACH = vec4(12.0, 12.0, -12.0, -12.0);
    vec4 wide = read(sources_32, spot + REACH.xy) + read(sources_32, spot + REACH.zy) +
                read(sources_32, spot + REACH.xw) + read(sources_32, spot + REACH.zw);
    return (0.2 * read(sources_4, spot) + 0.35 * read(sources_8, spot) +
            0.5 * read(sources_16, spot) + 0.22 * wide)
        .rgb;
}

// How far it is to the air in one direction. Whatever floats counts as the liquid does, and the
// coarse blurs spread its shadow.
float depth_towards(vec2 spot, vec2 way) {
    float buried = read(bulk_2, spot + 2.0 * way).y;
    float depth = 4.0 * buried;
    buried = min(buried, read(bulk_4, spot + 7.0 * way).y);
    depth += 6.0 * buried;
    buried = min(buried, read(bulk_8, spot + 15.0 * way).y);
    depth += 10.0 * buried;
    buried = min(buried, read(bulk_8, spot + 26.0 * way).y);
    depth += 12.0 * buried;
    buried = min(buried, read(bulk_16, spot + 41.0 * way).y);
    depth += 18.0 * buried;
    return depth + 22.0 * min(buried, read(bulk_16, spot + 61.0 * way).y);
}

void main() {
    vec2 spot = screen * window_texels;
    vec3 depths = vec3(depth_towards(spot, vec2(-0.62, 0.85)), depth_towards(spot, vec2(-0.1, 1.0)),
                       depth_towards(spot, vec2(0.55, 0.88)));
    float near = read(bulk_4, spot).x;
    float around = read(bulk_8, spot).x;
    float sunward = near + around - read(bulk_4, spot + vec2(-2.5, 3.5)).x -
                    read(bulk_8, spot + vec2(-5.0, 6.0)).x;
    shade = vec4(dot(exp(-depths / 26.0), vec3(0.42, 0.36, 0.22)),
                 dot(depths, vec3(0.3, 0.4, 0.3)) / DEEPEST,
                 (near + around) / 4.0 + read(bulk_16, spot).x / 2.0, 0.5 + 0.5 * sunward);

    // Without shadows, being deep in solid matter is all that keeps light out.
    vec3 glow = blurred_light(spot) * (1.0 - 0.92 * smoothstep(0.5, 1.0, around));
#if COMPILED & EFFECT_LIGHT_SHADOWS
    vec3 traced = traced_light(spot);
    glow = HAS(EFFECT_LIGHT_SHADOWS) ? traced : glow;
#endif
    // A little seeps into the faces round a source.
    glow += around * around * (0.3 * read(sources_8, spot) + 0.22 * read(sources_16, spot)).rgb;
    glow *= HAS(EFFECT_LIGHTS) ? LIGHT_GAIN : 0.0;
    float unsteady = flicker(vec3(place_of(spot), 0.0));
    // Light is made paler than its source, or all that it fell on would turn one colour.
    float strength = max(most(glow), 1e-5);
    vec3 hue = glow / strength;
    hue += PALING * hue * (1.0 - hue);
    light = vec4(hue * strength / (1.0 + strength / BRIGHTEST) * unsteady, unsteady);
}

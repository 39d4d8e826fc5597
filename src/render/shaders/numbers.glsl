// Small sums that need no uniforms.

const float PI = 3.14159265;

float least(vec3 v) {
    return min(v.x, min(v.y, v.z));
}

float most(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float luminance(vec3 light) {
    return dot(light, vec3(0.2126, 0.7152, 0.0722));
}

// Four numbers from 0 to 1 that look random.
vec4 dice(ivec3 seed) {
    uint mixed =
        uint(seed.x) * 0x9e3779b1u + uint(seed.y) * 0x85ebca77u + uint(seed.z) * 0xc2b2ae3du;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
    mixed = (mixed ^ mixed >> 13) * 0x297a2d39u;
    mixed ^= mixed >> 16;
    return (vec4(uvec4(mixed, mixed >> 8, mixed >> 16, mixed >> 24) & 255u) + 0.5) / 256.0;
}

// From 0 to 1, and spread evenly over any few neighbouring pixels.
float dither(vec2 pixel) {
    return fract(dot(pixel, vec2(0.7548777, 0.5698403)));
}

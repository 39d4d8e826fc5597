// The textures that a look may name. Each is a different reading of the same few samples of noise,
// so a pixel pays for one texture however many there are.
#include "common.glsl"

struct Pattern {
    vec3 tint;   // multiplies the colour
    vec3 bump;   // tilts the normal
    float gloss; // is added
    float seam;  // 1 in a crack, where heat shows most
};

// The size of the broad billows, and that of the plates, in cells.
vec4 pattern_scales(int style, vec3 normal) {
    vec3 fibres = abs(normal.y) > 0.8 ? vec3(14.0, 0.8, 0.8) : vec3(0.8, 14.0, 0.8);
    return style == TEXTURE_LAYERED   ? vec4(50.0, 2.2, 50.0, 7.0)
           : style == TEXTURE_FIBROUS ? vec4(fibres, 3.0)
           : style == TEXTURE_BRUSHED ? vec4(24.0, 0.5, 24.0, 9.0)
           : style == TEXTURE_LEAFY   ? vec4(9.0, 9.0, 9.0, 1.25)
           : style == TEXTURE_FACETED ? vec4(6.0, 6.0, 6.0, 2.2)
           : style == TEXTURE_CRUSTED ? vec4(9.0, 9.0, 9.0, 3.2)
                                      : vec4(17.0, 9.0, 17.0, 6.5);
}

// Courses of blocks, 4 cells by 2, on the face that the normal is nearest.
Pattern masonry(vec3 place, vec3 normal, float pixel, vec4 fine) {
    vec3 facing = abs(normal);
    vec2 wall = facing.y == most(facing) ? place.xz : facing.x > facing.z ? place.zy : place.xy;
    float course = floor(wall.y / 2.0);
    vec2 block = vec2(wall.x / 4.0 + 0.5 * course, wall.y / 2.0);
    vec2 to_joint = (0.5 - abs(fract(block) - 0.5)) * vec2(4.0, 2.0);
    float joint = saturate((0.16 - min(to_joint.x, to_joint.y)) / max(pixel, 0.06) + 0.5);
    float own = 0.72 + 0.5 * dice(ivec3(floor(block), 0)).x;
    return Pattern(mix(vec3(own), vec3(1.0, 2.6, 3.4), 0.8 * joint), 0.15 * fine.xyz, 0.0, joint);
}

// `speckle` is where the finest noise is read, which lets a grain carry its own. What is smaller
// than `pixel` fades out.
Pattern pattern_at(int style, vec3 place, vec3 speckle, vec3 normal, float pixel) {
    vec4 scales = pattern_scales(style, normal);
    vec4 middle = billows(place / 3.3 + 1.7) - vec4(0, 0, 0, 0.5);
    vec4 broad =
        billows((place + 0.5 * middle.xyz * float(style == TEXTURE_LAYERED)) / scales.xyz) -
        vec4(0, 0, 0, 0.5);
    vec4 fine = (billows(speckle / 0.7) - vec4(0, 0, 0, 0.5)) * saturate(1.4 - 1.6 * pixel);
    vec3 squashed =
        place * vec3(1.0, style == TEXTURE_CRAGGY || style == TEXTURE_LAYERED ? 1.7 : 1.0, 1.0);
    vec4 plate = plates(squashed / scales.w + 0.22 * middle.xyz * float(style != TEXTURE_FACETED));
    vec3 tilt = vec3(plate.z, plate.w, 1.0 - 0.5 * (plate.z + plate.w)) - 0.5;
    float seam = 1.0 - smoothstep(0.03, 0.2, plate.x);
    if (style == TEXTURE_GRAINY) {
        return Pattern(vec3(1.0 + 0.6 * fine.w + 0.45 * broad.w + 0.25 * middle.w),
                       0.45 * fine.xyz + 0.15 * middle.xyz, 0.0, seam);
    }
    if (style == TEXTURE_CRAGGY) {
        float crack = seam * saturate(0.5 + 4.0 * broad.w);
        float shade = 0.85 + 0.22 * plate.z + 0.3 * middle.w + 0.35 * fine.w;
        return Pattern(shade * (1.0 - 0.4 * crack) * (1.0 + broad.w * vec3(0.7, 0.5, 0.25)),
                       0.7 * tilt + 0.25 * middle.xyz + 0.2 * fine.xyz + 0.15 * broad.xyz, 0.0,
                       seam);
    }
    if (style == TEXTURE_LAYERED) {
        return Pattern((1.0 + broad.w * vec3(0.8, 1.0, 1.2)) * (1.0 + 0.3 * fine.w - 0.15 * seam),
                       vec3(0.0, 0.8 * broad.y, 0.0) + 0.3 * tilt + 0.3 * middle.xyz +
                           0.2 * fine.xyz,
                       0.0, seam);
    }
    if (style == TEXTURE_FIBROUS) {
        return Pattern(vec3(1.0 + 1.3 * broad.w + 0.4 * middle.w), 0.4 * broad.xyz / scales.xyz,
                       0.0, saturate(-5.0 * broad.w));
    }
    if (style == TEXTURE_LEAFY) {
        float shade = (0.6 + 0.8 * plate.z) * (1.25 - 0.85 * plate.y * plate.y - 0.2 * seam);
        return Pattern(shade * (1.0 + (broad.w + 0.5 * middle.w) * vec3(2.2, 0.6, -0.4) +
                                vec3(0.1, -0.25, -0.25)),
                       1.1 * tilt + 0.6 * middle.xyz, 0.0, seam);
    }
    if (style == TEXTURE_MASONRY) {
        return masonry(place, normal, pixel, fine);
    }
    if (style == TEXTURE_BRUSHED) {
        return Pattern(vec3(1.0 + 0.3 * broad.w + 0.12 * middle.w), 0.03 * middle.xyz,
                       0.25 * broad.w, 0.5 + middle.w);
    }
    if (style == TEXTURE_FACETED) {
        return Pattern(vec3(0.6 + 0.8 * plate.w + 0.7 * seam), 1.3 * tilt, 0.0, seam);
    }
    if (style == TEXTURE_CRUSTED) {
        float molten =
            saturate(1.0 - 2.1 * plate.x + 1.5 * broad.w + 0.7 * middle.w + 0.5 * (plate.z - 0.5));
        return Pattern(vec3(1.0 + 0.5 * fine.w), 0.5 * tilt + 0.5 * middle.xyz + 0.3 * fine.xyz,
                       0.0, molten);
    }
    return Pattern(vec3(1.0 + 0.08 * broad.w), vec3(0.0), 0.0, 0.5);
}

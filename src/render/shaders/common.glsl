// What shot_use gives every shader: the cells, their looks, the ramps, noise and the settings.
// Places are in cells from the mirror's origin, and colours are linear.
#include "numbers.glsl"

#if DIMENSIONS == 3
uniform usampler3D cells;
#else
uniform usampler2D cells;
#endif
uniform sampler2D looks, ramps;
uniform sampler3D billow_cube, plate_cube;
uniform vec3 held_origin, held_size;              // the mirror's part of the world
uniform vec3 eye, eye_forward, eye_right, eye_up; // see shot_lens
uniform vec4 roll;                                // see shot_roll
uniform int effects, picture_number;
uniform float time; // the world's, in seconds
uniform float flicker_strength, grain_strength, occlusion_strength;

// An effect that is not compiled costs nothing, even on a driver that runs both sides of a branch.
#define HAS(effect) ((COMPILED & (effect)) != 0 && (effects & (effect)) != 0)

struct Cell {
    int look;       // 0 is air
    float shade;    // -1 to 1; it moves with the cell
    float kelvin;   // 0 in air, except in the views that show air
    float life;     // above 0, and 1 when new
    vec3 velocity;  // cells a step
    float pressure; // -1 to 1, on the scale of talus_texel
    vec4 paint;     // multiplied by its alpha
    bool in_body;
};

// The land of an endless 3D world goes on beyond the mirror: see deep/land.glsl.
#define HAS_LAND (ENDLESS == 1 && DIMENSIONS == 3)

// How far a rolling horizon sinks what lies at an offset from the eye, as roll.h has it.
float sinking(vec3 offset, vec4 curve) {
    float chords = max(dot(offset.xz, curve.xy) - curve.z, 0.0) * curve.w;
    float whole = floor(chords);
    return ROLLS == 1 ? 0.5 * whole * whole + (whole + 0.5) * (chords - whole) : 0.0;
}

// Where a place seems to be, and where a seeming place is.
vec3 as_seen(vec3 place) {
    return place - vec3(0.0, sinking(place - eye, roll), 0.0);
}

vec3 as_placed(vec3 seen) {
    return seen + vec3(0.0, sinking(seen - eye, roll), 0.0);
}

// How far a place is inside the mirror's sides.
float inset_of(vec3 place) {
    vec2 insets = min(place, held_size - place).xz;
    return min(insets.x, insets.y);
}

bool is_afar(vec3 place) {
    return HAS_LAND && inset_of(place) < 0.0;
}

// Beyond an edge is the nearest cell, or air if there is land there.
Cell cell_at(ivec3 at) {
    bool is_air = is_afar(vec3(at) + 0.5);
    at = clamp(at, ivec3(0), ivec3(held_size) - 1);
#if DIMENSIONS == 3
    uvec4 texel = texelFetch(cells, at, 0);
#else
    uvec4 texel = texelFetch(cells, at.xy, 0);
#endif
    texel = is_air ? uvec4(16u << 11, 15u, 0u, 0u) : texel;
    // decoration.h says what the high halves are.
    ivec4 words = ivec4(texel & 65535u);
    ivec4 bytes = ((ivec4(words.z, words.z >> 8, words.w, words.w >> 8) & 255) ^ 128) - 128;
    bool in_body = bytes.w == -128;
    return Cell(words.x & 2047, float((words.x >> 11) - 16) / 15.0, float(words.y >> 4),
                float((words.y & 15) + 1) / 16.0, vec3(bytes.xyz) / 128.0,
                in_body ? 0.0 : float(bytes.w) / 127.0, vec4(ivec4(texel >> 16)) / 65535.0,
                in_body);
}

struct Look {
    vec4 color, cap;
    float emissive, grain, gloss, metallic, haze, refraction, lifetime, kelvin, heaviness;
    int kind, texture, movement;
};

// The compiler drops the reads of what is not used.
Look look_of(int look) {
    vec4 finish = texelFetch(looks, ivec2(look, LOOK_FINISH), 0);
    vec4 classes = texelFetch(looks, ivec2(look, LOOK_CLASSES), 0);
    vec4 depths = texelFetch(looks, ivec2(look, LOOK_DEPTHS), 0);
    return Look(texelFetch(looks, ivec2(look, LOOK_COLOR), 0),
                texelFetch(looks, ivec2(look, LOOK_CAP), 0), finish.x, finish.y, finish.z, finish.w,
                depths.x, depths.y, depths.z, depths.w, classes.w, int(classes.x), int(classes.y),
                int(classes.z));
}

// A look under a cell's paint. Clear matter stays clear, but no clearer than will show a colour.
Look painted_look(int number, vec4 paint) {
    const float LEAST_ALPHA = 0.7;
    Look look = look_of(number);
    paint *= float(HAS(EFFECT_DECORATION));
    look.color.rgb = look.color.rgb * (1.0 - paint.a) + paint.rgb;
    look.color.a += paint.a * max(LEAST_ALPHA - look.color.a, 0.0);
    look.cap.a *= 1.0 - paint.a;
    return look;
}

// What a cell's shade multiplies its colour by.
float grain_gain(Look look, float shade) {
    return exp2(1.25 * look.grain * grain_strength * shade);
}

// `place` runs from 0 to 1. ramps.c lays the rows out.
vec4 ramp(int row, float place) {
    vec2 texel = vec2(saturate(place) * float(RAMP_WIDTH - 1), row) + 0.5;
    return textureLod(ramps, texel / vec2(RAMP_WIDTH, RAMP_ROWS), 0.0);
}

vec3 blackbody(float kelvin) {
#if HAS_LAND
    int column = int(saturate(kelvin / KELVIN_RANGE) * float(RAMP_WIDTH - 1) + 0.5);
    vec3 light = texelFetch(looks, ivec2(column, LOOK_BLACKBODY), 0).rgb;
#else
    vec3 light = ramp(RAMP_BLACKBODY, kelvin / KELVIN_RANGE).rgb;
#endif
    return HAS(EFFECT_BLACKBODY) ? light : vec3(0.0);
}

// A sampler has fewer digits than a float, too few for a place that is far from the origin.
vec3 in_noise(vec3 place) {
    return ENDLESS == 1 ? fract(place / 8.0) : place / 8.0;
}

// Smooth noise with about one billow to a unit, which repeats every 8: its gradient, from -1 to 1,
// and then its value, from 0 to 1.
vec4 billows(vec3 place) {
    vec4 texel = textureLod(billow_cube, in_noise(place), 0.0);
    return vec4(2.0 * texel.xyz - 1.0, texel.w);
}

// Plates about a unit wide, which repeat every 8: the distance to a plate's border, that to its
// centre, and two dice for each plate.
vec4 plates(vec3 place) {
    return textureLod(plate_cube, in_noise(place), 0.0);
}

// About 1, and unsteady as firelight is.
float flicker(vec3 place) {
    float noise = billows((place + held_origin) / 24.0 + vec3(0.37, -1.0, 0.61) * time * 4.0).w;
    return max(1.0 + flicker_strength * (noise - 0.5), 0.0);
}

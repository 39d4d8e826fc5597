// Blends the newest samples into a pixel's history. While anything moves, the history is fetched
// from where the surface was, and held to the range of the new samples round it.
#include "common.glsl"

uniform sampler2D traced, distances, last;
uniform vec2 jitter;
uniform int refinement; // -1 if there is no history
uniform vec3 last_eye, last_forward, last_right, last_up;
uniform vec4 last_roll;
in vec2 screen;
out vec4 result;

const float MOVING_WEIGHT = 7.0;   // the most that a history may have, while anything moves
const float SETTLING_WEIGHT = 1.5; // and as that stops, so that its ghosts soon fade
const float DEVIATIONS = 1.25;
const float NEAREST_SKY = 1e4; // cells; the sky does not roll

// Blending is done on compressed light, or one bright sample would outweigh many.
vec3 compress(vec3 light) {
    return light / (1.0 + 0.2 * most(light));
}

vec3 expand(vec3 light) {
    return light / max(1.0 - 0.2 * most(light), 0.01);
}

// Where on the last picture this pixel's surface was.
vec2 last_place(ivec2 texel) {
    vec2 picture = 2.0 * screen - 1.0;
    vec3 direction = normalize(eye_forward + picture.x * eye_right + picture.y * eye_up);
    float away = texelFetch(distances, texel, 0).r;
    vec3 offset = eye - last_eye + direction * away;
    offset.y +=
        away < NEAREST_SKY ? sinking(direction * away, roll) - sinking(offset, last_roll) : 0.0;
    vec2 along = vec2(dot(offset, last_right) / dot(last_right, last_right),
                      dot(offset, last_up) / dot(last_up, last_up));
    return 0.5 + 0.5 * along / max(dot(offset, last_forward), 1e-3);
}

// A Catmull-Rom filter in five taps, since a linear one would blur a little more each time.
vec4 read_history(vec2 place) {
    vec2 size = vec2(textureSize(last, 0));
    vec2 center = floor(place * size - 0.5) + 0.5;
    vec2 part = place * size - center;
    vec2 before = part * (part * (1.0 - 0.5 * part) - 0.5);
    vec2 after = part * part * (0.5 * part - 0.5);
    vec2 inner = 1.0 - before - after;
    vec2 middle = center + part * (0.5 + part * (2.0 - 1.5 * part)) / inner;
    vec4 weights =
        vec4(before.x * inner.y, after.x * inner.y, before.y * inner.x, after.y * inner.x);
    vec4 sum = inner.x * inner.y * textureLod(last, middle / size, 0.0) +
               weights.x * textureLod(last, vec2(center.x - 1.0, middle.y) / size, 0.0) +
               weights.y * textureLod(last, vec2(center.x + 2.0, middle.y) / size, 0.0) +
               weights.z * textureLod(last, vec2(middle.x, center.y - 1.0) / size, 0.0) +
               weights.w * textureLod(last, vec2(middle.x, center.y + 2.0) / size, 0.0);
    return max(sum / (inner.x * inner.y + dot(weights, vec4(1.0))), 0.0);
}

void main() {
    ivec2 size = textureSize(traced, 0);
    vec2 place = screen * vec2(size) - jitter;
    ivec2 nearest = clamp(ivec2(place), ivec2(0), size - 1);
    float enlargement = float(textureSize(last, 0).y) / float(size.y);
    vec4 fresh = vec4(0.0);
    vec3 mean = vec3(0.0);
    vec3 squares = vec3(0.0);
    for (int tap = 0; tap < 9; tap++) {
        ivec2 texel = nearest + ivec2(tap % 3, tap / 3) - 1;
        vec3 light = compress(texelFetch(traced, clamp(texel, ivec2(0), size - 1), 0).rgb);
        vec2 offset = vec2(texel) + 0.5 - place;
        // A little of a wider filter fills the pixels that no sample is near.
        float square = dot(offset, offset);
        fresh += vec4(light, 1.0) * (exp(-3.2 * square * enlargement * enlargement) +
                                     0.04 * exp(-2.3 * square) / float(max(refinement, 1)));
        mean += light / 9.0;
        squares += light * light / 9.0;
    }
    vec4 history = texelFetch(last, ivec2(gl_FragCoord.xy), 0);
    if (refinement <= 0) {
        vec2 was = last_place(nearest);
        history = refinement == 0 && was == clamp(was, 0.0, 1.0) ? read_history(was) : vec4(0.0);
        vec3 spread = DEVIATIONS * sqrt(max(squares - mean * mean, 0.0));
        vec3 held = clamp(compress(history.rgb), mean - spread, mean + spread);
        // A history that was far out is of something that has gone.
        float error = most(abs(held - compress(history.rgb))) / (most(mean) + 0.02);
        history = vec4(expand(held), min(history.a, MOVING_WEIGHT) / (1.0 + 12.0 * error));
    }
    history.a = refinement == 1 ? min(history.a, SETTLING_WEIGHT) : history.a;
    float weight = history.a + fresh.a;
    result = vec4(expand((compress(history.rgb) * history.a + fresh.rgb) / weight), weight);
}

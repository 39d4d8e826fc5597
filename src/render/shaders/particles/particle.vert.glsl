// A particle is a soft ellipse, stretched back along its path, inside one triangle. That takes no
// vertex data and no instancing, which a software driver does one instance at a time.
#include "appearance.glsl"
#include "hiding.glsl"

uniform vec2 picture_size;                 // pixels
uniform vec2 covered_origin, covered_size; // in 2D, the picture's cells

out vec2 offset;      // of length 1 at the ellipse's rim
flat out vec4 tint;   // light and opacity at its centre
flat out vec2 reach;  // its distance from the eye, and its radius, in cells
flat out vec2 center; // in 2D, its place

const float SHUTTER_SECONDS = 1.0 / 45.0;
const float LEAST_RADIUS = 0.9; // pixels; anything smaller would twinkle as it crossed them
const float NEAREST = 2.0;      // cells in front of the eye

// Pixels from the picture's centre, and then the pixels in a cell there: 0 if it is not seen.
vec3 project(vec3 place) {
#if DIMENSIONS == 3
    vec3 from_eye = as_seen(place) - eye;
    float depth = dot(from_eye, eye_forward);
    vec2 across = vec2(dot(from_eye, normalize(eye_right)), dot(from_eye, normalize(eye_up)));
    float scale = depth > NEAREST ? 0.5 / depth : 0.0;
    vec2 scales = scale * picture_size / vec2(length(eye_right), length(eye_up));
    return vec3(across * scales, scales.y);
#else
    vec2 scales = picture_size / covered_size;
    return vec3((place.xy - covered_origin) * scales - 0.5 * picture_size, scales.y);
#endif
}

// A puff is wider than a wall is thick, and would show round the edges of a box that it is shut in.
// So it is hidden when its heart is: two points, which one grain in front cannot both cover.
float share_of_heart(vec3 seen) {
    const float APART = 0.5; // cells, each way from the centre
    vec2 heart = vec2(reach.x, 0.5);
    return 0.5 * (share_in_front(0.5 + (seen.xy + APART * seen.z) / picture_size, heart) +
                  share_in_front(0.5 + (seen.xy - APART * seen.z) / picture_size, heart));
}

void main() {
    int number = gl_VertexID / 3;
    int corner = gl_VertexID % 3;
    int row_length = textureSize(pool_places, 0).x;
    Particle particle = particle_at(ivec2(number % row_length, number / row_length));

    // The streak stops at the last bounce, or it would reach through the wall.
    vec3 head = project(particle.place);
    vec3 tail =
        project(particle.place - particle.velocity * min(SHUTTER_SECONDS, particle.straight));
    vec2 streak = head.xy - tail.xy;
    float streak_length = length(streak);
    vec2 along = streak_length > 0.01 ? streak / streak_length : vec2(1.0, 0.0);

    // What is drawn larger than it is, is drawn fainter. Streaks are spared a part of that, as an
    // eye that followed them would see them.
    reach = vec2(distance(as_seen(particle.place), eye), radius_of(particle));
    center = particle.place.xy;
    float radius = reach.y * head.z;
    float half_width = max(radius, LEAST_RADIUS);
    float half_length = half_width + 0.5 * streak_length;
    float coverage = radius * radius / (half_width * half_width) * sqrt(half_width / half_length);
#if DIMENSIONS == 3
    coverage *= smoothstep(NEAREST, 4.0 * NEAREST, reach.x);
    coverage *= particle.sort == MOTE ? share_of_heart(head) : 1.0;
#endif
    tint = tint_of(particle) * coverage;

    offset = corner == 0 ? vec2(-2.0, 0.0) : vec2(1.0, corner == 1 ? -sqrt(3.0) : sqrt(3.0));
    vec2 pixel = 0.5 * (head.xy + tail.xy) + along * offset.x * half_length +
                 vec2(-along.y, along.x) * offset.y * half_width;
    bool is_seen = particle.life > 0.0 && head.z > 0.0 && tail.z > 0.0;
    gl_Position = vec4(is_seen ? 2.0 * pixel / picture_size : vec2(2.0), 0.0, 1.0);
}

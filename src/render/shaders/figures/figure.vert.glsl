// The boxes of figures/model.h. Each face is lit once, and so is flat.
#include "lens.glsl"
#if DIMENSIONS == 3
#include "lighting.glsl"
#else
#include "window.glsl"
#endif

uniform sampler2D boxes, meter;
uniform bool is_metered;

out vec3 place;
flat out vec4 face_light; // exposed already; alpha is 1 if it is held before the eye

const int CORNERS[6] = int[6](0, 1, 3, 0, 3, 2);
const float GLOW = DIMENSIONS == 3 ? 2.4 : 1.25;
const float NEAREST = 0.15; // cells from the eye

vec4 box_texel(int box, int index) {
    int texel = 5 * box + index;
    int row_length = textureSize(boxes, 0).x;
    return texelFetch(boxes, ivec2(texel % row_length, texel / row_length), 0);
}

// From the upper left, as the eye sees it.
float studio_light(vec3 normal) {
    vec3 way =
        normalize(0.75 * normalize(eye_up) - 0.35 * normalize(eye_right) - 0.6 * eye_forward);
    return 0.42 + 0.72 * saturate(dot(normal, way));
}

// A character's own lamp keeps it from ever being lost in the dark.
vec3 light_on(vec3 middle, vec3 normal) {
#if VIEW != VIEW_REALISTIC && VIEW != VIEW_PLAIN
    return vec3(studio_light(normal));
#elif DIMENSIONS == 3
    float openness;
    vec3 light = sunlight_in_air(middle + key) * saturate(dot(normal, key)) +
                 ambient(middle, normal, openness) + LANTERN_LIGHT * 0.5 * studio_light(normal);
    return light + (HAS(EFFECT_LIGHTS) ? sum_lamps(middle, normal, 0.5).light : vec3(0.0));
#else
    vec2 spot = (middle.xy - window_origin) / float(stride);
    float enclosure = saturate(occlusion_strength * read(shades, spot).z);
    return studio_light(normal) * mix(vec3(1.05), vec3(0.62, 0.56, 0.5), enclosure) +
           0.35 * read(lights, spot).rgb;
#endif
}

void main() {
    int box = gl_VertexID / 36;
    int axis = gl_VertexID / 12 % 3;
    float side = gl_VertexID / 6 % 2 == 0 ? 1.0 : -1.0;
    int corner = CORNERS[gl_VertexID % 6];
    vec3 outwards = side * box_texel(box, axis).xyz;
    vec4 middle = box_texel(box, 3);
    vec4 color = box_texel(box, 4);
    bool is_held = middle.w > 0.0;
    place = middle.xyz + outwards +
            side * float(2 * (corner & 1) - 1) * box_texel(box, (axis + 1) % 3).xyz +
            float((corner & 2) - 1) * box_texel(box, (axis + 2) % 3).xyz;

    vec3 light = light_on(is_held ? eye : middle.xyz, normalize(outwards)) *
                 (is_metered ? texelFetch(meter, ivec2(0), 0).x : 1.0);
    face_light = vec4(color.rgb * mix(light, vec3(GLOW), color.a), middle.w);

    vec4 seen = project(place);
#if DIMENSIONS == 3
    // What is held has the nearer half of the depths to itself.
    float depth = is_held ? -NEAREST : seen.w - 2.0 * NEAREST;
#else
    float depth = -place.z / 64.0;
#endif
    gl_Position = vec4(seen.xy, depth, seen.w);
}

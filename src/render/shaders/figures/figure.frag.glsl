// A figure's face in sRGB, multiplied by how much of it shows through what is in front.
#include "lens.glsl"
#include "tone.glsl"
#if DIMENSIONS == 3
#include "optics.glsl"
#include "walk.glsl"
#else
#include "window.glsl"
#endif

uniform vec2 layer_size;
in vec3 place;
flat in vec4 face_light;
out vec4 result;

#if DIMENSIONS == 3
// The picture knows only its first surface. Behind that, or from an eye under water, the cells are
// walked, so that a swimmer shows through the water. Returns the share of each colour that is seen.
vec3 seen_through() {
    const float SLACK = 0.3; // cells by which a smooth skin may stand proud
    vec3 way = as_seen(place) - eye;
    float away = length(way);
    float surface = textureLod(distances, gl_FragCoord.xy / layer_size, 0.0).r;
    bool is_behind = surface + SLACK < away;
    bool is_diving = is_inside(eye) && is_clear(kind_at(floor(eye)));
    vec3 met = as_placed(eye + way * min(surface / away, 1.0));
    bool is_hidden = is_behind && (is_afar(met) || shape_at(met).x > 0.8 * SKIN);
    vec3 start = is_diving ? eye : met;
    float span = is_hidden || !(is_behind || is_diving) ? 0.0 : distance(start, place);
    Walk walk = start_walk(start, (place - start) / max(span, 1e-3));
    walk.end = min(walk.end, span - SLACK);
    vec3 depth = vec3(0.0);
    for (int count = 0; count < MOST_STEPS && walk.at < walk.end && !is_hidden; count++) {
        Look look = look_of(cell_at(ivec3(walk.cell)).look);
        Optics optics = optics_of(look);
        float from = walk.at;
        advance(walk);
        is_hidden = is_opaque(look.kind);
        depth += is_clear(look.kind) ? (optics.absorption + optics.scattering) * (walk.at - from)
                                     : vec3(0.0);
    }
    return is_hidden ? vec3(0.0) : exp(-depth) * (is_behind ? 0.8 : 1.0);
}
#else
// Liquid lends it its hue, and powder that has buried it dims it.
vec3 seen_through() {
    ivec2 spot = ivec2((place.xy - window_origin) / float(stride));
    vec4 state = texelFetch(cell_states, spot, 0);
    vec3 color = texelFetch(cell_colors, spot, 0).rgb;
    vec3 hue = color / max(most(color), 1e-4);
    return mix(vec3(1.0), 0.2 + 0.55 * hue, state.g) * (1.0 - 0.35 * state.r);
}
#endif

void main() {
    vec3 through = face_light.a > 0.0 ? vec3(1.0) : seen_through();
    float cover = most(through);
    if (cover < 0.01) {
        discard;
    }
    result = vec4(developed(face_light.rgb * through / cover), 1.0) * cover;
}

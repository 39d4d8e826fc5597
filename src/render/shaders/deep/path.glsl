// A ray's way through the surfaces of see-through matter, and the reflections that it sheds.
#include "media.glsl"
#include "view.glsl"

const float WEAKEST_REFLECTION = 0.03; // that is worth a ray

struct Path {
    vec3 origin, direction;
    int medium;
    Cell entered;    // the matter that it is in
    float travelled; // from the eye
};

// The reflection that waits to be followed, if its share is above 0.
Path reflection;
vec3 reflection_share;

// Adds `fallback` at once, unless the reflection can be followed.
void reflect_off(inout Sight sight, Path path, vec3 normal, vec3 bumped, vec3 share, vec3 fallback,
                 bool may_wait) {
    share *= sight.through;
    if (HAS(EFFECT_REFLECTIONS) && may_wait && path.medium == KIND_AIR &&
        most(reflection_share) == 0.0 && most(share) > WEAKEST_REFLECTION) {
        vec3 direction = reflect(path.direction, bumped);
        reflection = path;
        reflection.origin += 0.3 * normal;
        reflection.direction =
            normalize(direction + normal * max(0.03 - dot(direction, normal), 0.0));
        reflection_share = share;
    } else {
        sight.light += share * fallback;
    }
}

vec3 rippled(vec3 place, vec3 normal, float pixel) {
    vec3 at = place + held_origin;
    vec3 waves =
        billows(vec3(at.x / 7.0 + 0.2 * time, 0.45 * time, at.z / 4.5)).xyz +
        0.7 * saturate(1.5 - pixel) *
            billows(vec3(at.x / 1.9, 0.9 * time + at.y / 3.0, at.z / 2.6 - 0.3 * time)).xyz;
    // Far off they are smaller than a pixel, and would only show where the noise repeats.
    waves *= HAS_LAND ? (0.3 + 1.4 * billows(at / 83.0).w) / (1.0 + pixel * pixel) : 1.0;
    return normalize(normal + 0.16 * vec3(waves.x, 0.0, waves.z));
}

// Frost and foam lie on a see-through surface: their colour, and how much they hide.
vec4 froth(Cell cell, Look look, vec3 place, vec3 normal) {
    float noise = billows((place + held_origin) / vec3(5.0, 7.0, 3.5) + 0.6 * time).w;
    vec3 velocity = QUALITY > QUALITY_LOW ? blend_cells(place - 0.5 * normal, look.kind).velocity
                                          : 0.6 * cell.velocity;
    float churn = saturate(length(velocity * vec3(0.8, 1.2, 0.8)));
    float spray = look.movement == MOVES_LIQUID
                      ? 0.5 * smoothstep(0.4, 0.75, noise + 0.2 * churn) * sqrt(churn)
                      : 0.0;
    float frost =
        HAS(EFFECT_CAPS) ? look.cap.a * smoothstep(0.55, 0.9, normal.y) * (0.4 + noise) : 0.0;
    // A trace of its own colour keeps a thin pane or film from vanishing.
    float trace = 0.02 + 0.03 * look.color.a;
    vec3 color =
        frost > 0.0 ? look.cap.rgb : mix(look.color.rgb, vec3(1.0), saturate(5.0 * spray) * 0.8);
    return vec4(color * 0.9, saturate(trace + spray + frost));
}

// The path passes from one see-through medium, or air, into another.
void cross_surface(inout Sight sight, inout Path path, Hit hit, Cell cell, bool may_wait) {
    bool is_leaving = hit.kind == KIND_AIR;
    Look from = look_of(path.entered.look);
    Look look = painted_look(is_leaving ? path.entered.look : cell.look, cell.paint);
    float pixel = footprint(path.travelled);
    vec3 normal = hit.normal;
    if (HAS(EFFECT_RIPPLES) && look.movement == MOVES_LIQUID && !hit.is_face) {
        normal = rippled(path.origin, normal, pixel);
    } else if (HAS(EFFECT_ROUNDING) && hit.kind == KIND_CRISP_CLEAR) {
        normal = rounded(path.origin, normal, pixel);
    }
    float ratio =
        (path.medium == KIND_AIR ? 1.0 : from.refraction) / (is_leaving ? 1.0 : look.refraction);
    // Staircases of cubes would scatter the view, so the faces of cubes and of the world bend it
    // less.
    float bend = !HAS(EFFECT_REFRACTION) ? 1.0 : hit.is_face ? mix(1.0, ratio, 0.3) : ratio;
    vec3 bent = refract(path.direction, normal, bend);
    bool is_trapped = bent == vec3(0.0);

    vec3 sunlight = sunlight_in_air(path.origin + 0.5 * hit.normal + key);
    if (path.medium == KIND_AIR) {
        vec4 cover = froth(cell, look, path.origin, normal);
        sight.light +=
            sight.through * cover.a * cover.rgb *
            (sunlight * (0.25 + 0.6 * saturate(dot(normal, key))) + open_ambient(normal));
        sight.through *= 1.0 - cover.a;
    }
    float head_on = (ratio - 1.0) * (ratio - 1.0) / ((ratio + 1.0) * (ratio + 1.0));
    float mirrored = HAS(EFFECT_FRESNEL) && !is_trapped
                         ? mix(1.5 * head_on, 1.0, glancing(normal, path.direction) * look.gloss)
                         : 0.0;
    mirrored = max(mirrored, is_leaving ? 0.0 : 0.85 * look.metallic);
    vec3 away = reflect(path.direction, normal);
    sight.light +=
        sight.through * sunlight * mirrored * highlight(normal, path.direction, look.gloss);
    reflect_off(sight, path, hit.normal, normal, vec3(mirrored),
                away.y > 0.0 ? sky_glow(away) : ground_light(), may_wait);
    sight.through *= 1.0 - mirrored;

    path.direction = is_trapped ? away : bent;
    path.origin += hit.normal * (is_trapped ? 1.0 : -1.0) * (hit.is_face ? 0.02 : 0.12);
    if (!is_trapped) {
        path.medium = hit.kind;
        path.entered = cell;
        Optics optics = optics_of(look);
        liquid_level = is_leaving ? 0.0 : path.origin.y;
        liquid_loss = optics.absorption + 0.2 * optics.scattering;
    }
}

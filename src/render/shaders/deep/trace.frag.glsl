// The world, for the pixels of one SORT. A ray bends through see-through matter until it meets
// something opaque, the ground or the sky. The first strong reflection on its way is then followed
// likewise. The simpler sorts compile only the parts of this that they need.
#include "ground.glsl"
#include "hit_record.glsl"
#include "path.glsl"
#include "pixel.glsl"

uniform usampler2D first_hits; // from sort_pixels.frag.glsl

Hit first_hit() {
#if SORT == SORT_BACKDROP
    return Hit(0.0, BEYOND, vec3(0.0, 1.0, 0.0), true, vec2(FAR, 0.0));
#else
    return unpack_hit(texelFetch(first_hits, ivec2(gl_FragCoord.xy), 0));
#endif
}

// Takes a path as far as a hit, or as far as the ground if that is past all matter.
void go_to(inout Sight sight, inout Path path, Hit hit, float luck) {
    bool is_in_air = path.medium == KIND_AIR;
    if (SORT >= SORT_VEILED) {
        cross_gas(sight, path.origin, path.direction,
                  is_in_air ? vec2(hit.gas.x, min(hit.gas.y, hit.at)) : vec2(0.0), luck);
    }
    if (SORT == SORT_BENT) {
        cross_clear(sight, path.origin, path.direction, is_in_air ? 0.0 : hit.at, path.entered,
                    HAS(EFFECT_ANTIALIASING) ? luck : 0.5);
    }
    float stretch = hit.kind == BEYOND ? ground_distance(path.origin, path.direction) : hit.at;
    if (is_rolled(path.origin, path.medium) && stretch < FAR) {
        path.origin = as_placed(eye + path.direction * stretch);
        path.direction = heading_at(path.direction, stretch);
    } else {
        path.origin += path.direction * stretch;
    }
    path.travelled += stretch;
}

// Adds what a path sees where it ends. One that has run out of crossings sees the sky.
void end_path(inout Sight sight, Path path, Hit hit, bool may_wait, vec4 luck) {
    bool is_matter = SORT == SORT_BARE || (SORT != SORT_BACKDROP && is_opaque(hit.kind));
    float pixel = footprint(path.travelled);
    Surface surface = ground_surface(path.origin, pixel);
    if (is_matter) {
        surface =
            matter_surface(path.origin, hit, cell_behind(path.origin, hit.normal, hit.kind), pixel);
    }
    float haze = is_matter                                    ? 0.0
                 : hit.kind == BEYOND && path.travelled < FAR ? ground_haze(path.origin)
                                                              : 1.0;
    if (SORT != SORT_BARE) {
        sight.light += sight.through * haze * sky(path.direction);
    }
    if (haze < 1.0) {
        bool is_submerged = SORT == SORT_BENT && path.medium != KIND_AIR &&
                            look_of(path.entered.look).movement == MOVES_LIQUID;
        Lit lit = light_surface(surface, path.direction, is_submerged, luck);
        sight.through *= 1.0 - haze;
        sight.light += sight.through * lit.light;
        vec3 blur =
            (fract(luck.xyz * 13.0) - 0.5) * (1.0 - surface.gloss) * (1.0 - surface.gloss) * 1.2;
        reflect_off(sight, path, surface.normal, normalize(surface.bumped + blur), lit.mirror,
                    lit.surrounding, may_wait && surface.gloss > MIRRORING_GLOSS);
    }
}

// The first hit of the eye's own path is known already.
void follow(inout Sight sight, Path path, Hit hit, bool is_first, vec4 luck) {
    bool goes_on = true;
    for (int crossing = 0; crossing < MOST_CROSSINGS && goes_on; crossing++) {
        if (crossing > 0 || !is_first) {
            hit = march(path.origin, path.direction, path.medium);
        }
        go_to(sight, path, hit, luck.w);
        goes_on = hit.kind != BEYOND && !is_opaque(hit.kind);
        if (goes_on) {
            cross_surface(sight, path, hit, clear_cell_behind(path.origin, hit.normal), is_first);
        }
    }
    end_path(sight, path, hit, is_first, luck);
}

void main() {
    Path path = Path(eye, view_direction(), SORT == SORT_BENT ? medium_round_eye() : KIND_AIR,
                     cell_at(ivec3(eye)), 0.0);
#if HAS_LAND && SORT == SORT_BENT
    if (is_afar(eye)) {
        path.entered = land_cell(eye, vec3(0.0, 1.0, 0.0), true);
    }
#endif
    Sight sight = Sight(vec3(0.0), vec3(1.0));
    Hit hit = first_hit();
    float away = hit.kind == BEYOND ? ground_distance(eye, path.direction) : hit.at;
    vec4 luck = pixel_luck();
    reflection = path;
    reflection_share = vec3(0.0);
#if SORT == SORT_BENT
    // The bound is a uniform, so that the compiler makes one copy of the loop's body and not two.
    for (int pass = 0; pass < (HAS(EFFECT_REFLECTIONS) ? 2 : 1) && most(sight.through) > 0.0;
         pass++) {
        follow(sight, path, hit, pass == 0, luck);
        path = reflection;
        sight.through = reflection_share;
    }
#else
    go_to(sight, path, hit, luck.w);
    end_path(sight, path, hit, false, luck);
#endif
#if HAS_LAND
    vec3 direction = view_direction();
    float haze = away < FAR ? land_haze(eye + direction * away) : 0.0;
    sight.light = mix(sight.light, haze_light(direction), haze);
#endif
    put_pixel(sight.light, away);
}

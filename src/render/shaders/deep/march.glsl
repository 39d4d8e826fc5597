// Following a ray until what it passes through changes. Cubes are met at their faces. A skin is met
// between two samples, one in the middle of each cell crossed, and is then searched for.
#include "land.glsl"

const int BEYOND = -1;              // the kind of what lies past all matter
const float MIRRORING_GLOSS = 0.55; // a duller surface's reflection is too blurred to trace

struct Hit {
    float at;
    int kind;     // of what the ray enters; gas counts as air
    vec3 normal;  // against the ray
    bool is_face; // of a cube or of the world, and not a skin
    vec2 gas;     // the distances between which there is any
};

int liquid_kind() {
    return HAS(EFFECT_SMOOTHING) ? KIND_SMOOTH_CLEAR : KIND_CRISP_CLEAR;
}

// The eye may be under water.
int medium_round_eye() {
    int kind = kind_at(floor(eye));
#if HAS_LAND
    vec3 gaps = clearances_at(eye);
    if (is_afar(eye) && gaps.x > 0.0 && gaps.y < 0.0) {
        return liquid_kind();
    }
#endif
    return is_inside(eye) && is_clear(kind) ? kind : KIND_AIR;
}

// Points out of the matter. It spans two cells, which hides the steps of a slope.
vec3 skin_normal(vec3 place, vec3 channel) {
    const vec2 CORNER = vec2(0.6, -0.6);
    vec3 slope = CORNER.xyy * dot(shape_at(place + CORNER.xyy), channel) +
                 CORNER.yyx * dot(shape_at(place + CORNER.yyx), channel) +
                 CORNER.yxy * dot(shape_at(place + CORNER.yxy), channel) +
                 CORNER.xxx * dot(shape_at(place + CORNER.xxx), channel);
    return -slope * inversesqrt(dot(slope, slope) + 1e-12);
}

// Each end is a distance, and how far the field is above the skin's value there.
float find_skin(Walk walk, vec3 channel, vec2 near, vec2 far) {
    float at = mix(near.x, far.x, saturate(near.y / (near.y - far.y + 1e-9)));
    for (int count = 0; count < ROOT_STEPS; count++) {
        vec2 middle = vec2(at, dot(shape_at(walk.origin + walk.direction * at), channel) - SKIN);
        bool is_past = middle.y * far.y > 0.0;
        near = is_past ? near : middle;
        far = is_past ? middle : far;
        at = mix(near.x, far.x, saturate(near.y / (near.y - far.y + 1e-9)));
    }
    return at;
}

Hit march_cells(vec3 origin, vec3 direction, int medium, float reach) {
    Walk walk = start_walk(origin, direction);
    walk.end = min(walk.end, reach);
    Hit hit = Hit(walk.at, medium, vec3(0.0), true, vec2(FAR, 0.0));
    vec4 before = vec4(0.0, 0.0, 0.0, -1.0); // a sample, and its distance
    vec4 now = before;
    vec3 face = walk.face;
    bool is_from_outside = walk.at > 0.0;
    for (int count = 0; count < MOST_STEPS && walk.at < walk.end && hit.kind == medium; count++) {
        int kind = kind_at(walk.cell);
        hit.at = walk.at;
        face = walk.face;
        bool leapt = advance(walk);
        before = now;
        now.w = leapt ? walk.at : 0.5 * (hit.at + walk.at);
        now.xyz = leapt ? vec3(0.0) : shape_at(origin + direction * now.w);
        now.w = leapt && medium != KIND_AIR ? hit.at : now.w;
        hit.kind = kind >= KIND_CRISP_CLEAR ? kind
                   : now.x > SKIN           ? KIND_SMOOTH
                   : now.y > SKIN           ? KIND_SMOOTH_CLEAR
                                            : KIND_AIR;
        hit.gas = now.z > 0.0 ? vec2(min(hit.gas.x, hit.at), walk.at) : hit.gas;
    }
    if (hit.kind == medium) {
        // See-through matter ends at the edge of the world.
        hit.kind =
            medium == KIND_AIR || (walk.face.y > 0.0 && direction.y < 0.0) ? BEYOND : KIND_AIR;
        hit.at = max(walk.end, 0.0);
        hit.normal = -walk.face * sign(walk.direction);
        return hit;
    }
    bool is_first = before.w < 0.0;
    hit.is_face = max(hit.kind, medium) >= KIND_CRISP_CLEAR || (is_first && is_from_outside);
    vec3 channel = hit.kind == KIND_SMOOTH ? vec3(1, 0, 0) : vec3(0, 1, 0);
    float at = find_skin(walk, channel, vec2(max(before.w, 0.0), dot(before.xyz, channel) - SKIN),
                         vec2(now.w, dot(now.xyz, channel) - SKIN));
    vec3 normal =
        skin_normal(origin + direction * at, channel) * (hit.kind == KIND_AIR ? -1.0 : 1.0);
    // Smoothing can turn a normal away from the ray, or leave none.
    normal = normalize(normal - direction * max(dot(normal, direction) + 0.05, 0.0));
    hit.at = hit.is_face ? hit.at : at;
    hit.normal = hit.is_face ? -face * sign(walk.direction) : normal;
    return hit;
}

#if HAS_LAND
// The mirror's sides are no surfaces: the land goes on from them.
Hit march_within(vec3 origin, vec3 direction, int medium, float reach) {
    Hit hit = march_cells(origin, direction, medium, reach);
    Walk fine = walk_within(origin, direction, vec3(0.0), held_size);
    bool is_wet = medium != KIND_AIR;
    bool is_through = hit.kind == BEYOND || fine.at >= fine.end ||
                      (hit.kind == KIND_AIR && hit.at > fine.end - 0.01);
    float at = find_land(origin, direction, is_wet, is_through ? reach : hit.at);
    bool is_on_side = !is_through && hit.is_face && fine.at > 0.0 && hit.at < fine.at + 0.01;
    if (at == FAR && !is_on_side) {
        hit.kind = is_through && (hit.kind == BEYOND || direction.y < 0.0) ? BEYOND
                   : is_through                                            ? KIND_AIR
                                                                           : hit.kind;
        return hit;
    }
    if (at < FAR) {
        vec3 gaps = clearances_at(origin + direction * at);
        bool is_surface = is_wet ? -gaps.y < gaps.x : gaps.y < min(gaps.x, gaps.z);
        hit.kind = !is_surface ? KIND_SMOOTH : is_wet ? KIND_AIR : liquid_kind();
        hit.at = at;
        hit.gas.y = min(hit.gas.y, at);
    }
    Walk whole = walk_within(origin, direction, land_low, land_high);
    vec3 normal = is_opaque(hit.kind) ? land_normal(origin + direction * hit.at)
                                      : vec3(0.0, hit.kind == KIND_AIR ? -1.0 : 1.0, 0.0);
    hit.is_face = whole.at > 0.0 && hit.at < whole.at + 0.01; // of a slice
    hit.normal = hit.is_face
                     ? -whole.face * sign(whole.direction)
                     : normalize(normal - direction * max(dot(normal, direction) + 0.02, 0.0));
    return hit;
}
#else
Hit march_within(vec3 origin, vec3 direction, int medium, float reach) {
    return march_cells(origin, direction, medium, reach);
}
#endif

// Only a ray in the air may be given less reach, past which all is BEYOND.
Hit march(vec3 origin, vec3 direction, int medium) {
    return march_within(origin, direction, medium, FAR);
}

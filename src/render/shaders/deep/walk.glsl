// Walking a ray through the fields of deep/fields.h, from cell to cell, and in one leap over the
// empty cube round a brick.
#include "grid.glsl"
#include "quality.glsl"

uniform sampler3D shape_field, crowd_field, vapour_field, clearance;
uniform vec3 filled_low, filled_high; // a box round all matter

const float SKIN = 0.5;

struct Walk {
    vec3 origin, direction, inverse;
    float at, end; // distances along the ray
    vec3 cell;
    vec3 face; // 1 on the axis along which the cell was entered
};

// Opaque, clear, and the density of gas.
vec3 shape_at(vec3 place) {
    return textureLod(shape_field, place / held_size, 0.0).rgb;
}

// Beyond an edge is the nearest cell.
int kind_at(vec3 cell) {
    return int(
        texelFetch(shape_field, ivec3(clamp(cell, vec3(0.0), held_size - 1.0)), 0).a * 255.0 + 0.5);
}

bool is_opaque(int kind) {
    return kind == KIND_SMOOTH || kind == KIND_CRISP;
}

bool is_clear(int kind) {
    return kind == KIND_SMOOTH_CLEAR || kind == KIND_CRISP_CLEAR;
}

bool is_inside(vec3 place) {
    return least(min(place, held_size - place)) > 0.0;
}

// Marks the axis on which `v` is least: exactly one, even in a tie.
vec3 least_axis(vec3 v) {
    return v.x <= min(v.y, v.z) ? vec3(1, 0, 0) : v.y <= v.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
}

// The part of a ray that is in a box.
Walk walk_within(vec3 origin, vec3 direction, vec3 low, vec3 high) {
    Walk walk;
    walk.origin = origin;
    walk.direction = mix(direction, vec3(1e-6), lessThan(abs(direction), vec3(1e-6)));
    walk.inverse = 1.0 / walk.direction;
    vec3 to_low = (low - origin) * walk.inverse;
    vec3 to_high = (high - origin) * walk.inverse;
    vec3 entries = min(to_low, to_high);
    walk.at = max(most(entries), 0.0);
    walk.end = least(max(to_low, to_high)) - 1e-3;
    walk.cell = clamp(floor(origin + walk.direction * walk.at), low, high - 1.0);
    walk.face = least_axis(-entries);
    return walk;
}

Walk start_walk(vec3 origin, vec3 direction) {
    return walk_within(origin, direction, filled_low, filled_high);
}

// Leaves the cell, or the whole empty cube around it, in which case it returns true.
bool advance(inout Walk walk) {
    vec3 brick = floor(clamp(walk.cell, vec3(0.0), held_size - 1.0) / float(BRICK_SIDE));
    float room = floor(texelFetch(clearance, ivec3(brick), 0).r * 255.0 + 0.5);
    vec3 low = room > 0.0 ? (brick - room + 1.0) * float(BRICK_SIDE) : walk.cell;
    vec3 high = room > 0.0 ? (brick + room) * float(BRICK_SIDE) : walk.cell + 1.0;
    vec3 ahead = step(0.0, walk.direction);
    vec3 exits = (mix(low, high, ahead) - walk.origin) * walk.inverse;
    walk.at = max(least(exits), walk.at);
    walk.face = least_axis(exits);
    vec3 within = clamp(floor(walk.origin + walk.direction * walk.at), low, high - 1.0);
    walk.cell = mix(within, mix(low - 1.0, high, ahead), walk.face);
    return room > 0.0;
}

// Walks to the first opaque cell within `reach`, taking all matter as cubes. False if there is
// none.
bool find_opaque(inout Walk walk, float reach) {
    walk.end = min(walk.end, reach);
    for (int count = 0; count < MOST_STEPS && walk.at < walk.end && !is_opaque(kind_at(walk.cell));
         count++) {
        advance(walk);
    }
    return walk.at < walk.end;
}

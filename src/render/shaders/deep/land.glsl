// The land beyond the mirror, from deep/distance.h. Only an endless world has any.
#include "walk.glsl"

uniform sampler2D land;
uniform vec4 land_levels[LAND_LEVELS]; // its corner, its columns in a cell, and its first texel
uniform vec3 land_low, land_high;      // a box round all of it, less what a slice hides

const int MOST_LAND_STEPS = 320;
const float TOP_LAYER = 2.5; // cells

// Where a place is in the finest level that has it.
struct Spot {
    vec2 column;
    float stride, first;
};

Spot spot_of(vec3 place) {
    const float HALF = float(LAND_SIDE) / 2.0;
    vec4 level = land_levels[LAND_LEVELS - 1];
    for (int index = LAND_LEVELS - 2; index >= 0; index--) {
        vec2 away = abs((place.xz - land_levels[index].xy) * land_levels[index].z - HALF);
        level = max(away.x, away.y) < HALF - 0.5 ? land_levels[index] : level;
    }
    return Spot((place.xz - level.xy) * level.z, 1.0 / level.z, level.w);
}

vec2 in_level(vec2 column) {
    return clamp(column, 0.5, float(LAND_SIDE) - 0.5);
}

// The heights of the ground, of the liquid and of the crown's middle, and the crown's reach.
vec4 heights_at(Spot spot, vec2 offset) {
    vec2 texel = in_level(spot.column + offset) + vec2(spot.first, 0.0);
    return textureLod(land, texel / vec2(textureSize(land, 0)), 0.0);
}

// The looks of the ground, its flank, the liquid and the crown.
ivec4 coats_at(Spot spot, vec2 offset) {
    vec2 texel = in_level(spot.column + offset) + vec2(spot.first, LAND_LOOKS_ROW);
    return ivec4(texelFetch(land, ivec2(texel), 0));
}

// How far a height is over the ground, over the liquid, and outside the crown.
vec3 clearances(vec4 heights, float y) {
    return vec3(y - heights.xy, abs(y - heights.z) - heights.w);
}

vec3 clearances_at(vec3 place) {
    return clearances(heights_at(spot_of(place), vec2(0.0)), place.y);
}

// Below 0 where a ray has left its medium.
float room_in(vec3 gaps, bool is_wet) {
    return is_wet ? min(gaps.x, -gaps.y) : least(gaps);
}

// How far a ray can go without meeting land, by the ceilings of the blocks that it is in.
float leap_from(Spot spot, float y, Walk walk) {
    vec2 block = in_level(spot.column) / float(LAND_BLOCK) + vec2(spot.first, LAND_CEILINGS_ROW);
    vec2 over = y - texelFetch(land, ivec2(block), 0).xy;
    bool is_high = over.y > spot.stride;
    float side = float(is_high ? LAND_WIDE_BLOCK : LAND_BLOCK);
    vec2 exits = ((floor(spot.column / side) + step(0.0, walk.direction.xz)) * side - spot.column) *
                 spot.stride * walk.inverse.xz;
    float height = is_high ? over.y : over.x;
    float descent = walk.direction.y < 0.0 || height < 0.0 ? height * abs(walk.inverse.y) : FAR;
    return min(min(exits.x, exits.y), descent) + 0.05;
}

// Where a ray first leaves its medium before `end`, or FAR. It passes over the part that is in the
// mirror, and if it begins underground, over that.
float find_land(vec3 origin, vec3 direction, bool is_wet, float end) {
    Walk walk = walk_within(origin, direction, land_low, land_high);
    Walk fine =
        walk_within(origin, direction, vec3(0.0, -1.0, 0.0), vec3(held_size.x, FAR, held_size.z));
    vec2 gap = fine.at < fine.end ? vec2(fine.at - 0.02, fine.end + 0.02) : vec2(FAR);
    end = min(end, walk.end);
    float at = walk.at >= gap.x ? max(walk.at, gap.y) : walk.at;
    vec2 near = vec2(at, 0.0); // a distance, and the room there
    vec2 far = vec2(FAR, 0.0);
    bool is_buried = at == 0.0 && origin == eye;
    for (int count = 0; count < MOST_LAND_STEPS && at <= end && far.x == FAR; count++) {
        vec3 place = origin + direction * at;
        Spot spot = spot_of(place);
        float room = room_in(clearances(heights_at(spot, vec2(0.0)), place.y), is_wet);
        is_buried = is_buried && room < 0.0;
        bool is_met = (room < 0.0 && !is_buried) || count == MOST_LAND_STEPS - 1;
        far = is_met ? vec2(at, room) : far;
        near = is_met ? near : vec2(at, room);
        float stride = max(LAND_STEP * spot.stride, 0.004 * at);
        float limit = at <= gap.x ? min(gap.x, end) : end;
        float next = at + max(stride, is_wet ? 0.0 : leap_from(spot, place.y, walk));
        bool is_through = at == limit && !is_met;
        at = is_through ? (limit == end ? 2.0 * FAR : gap.y) : min(next, limit);
        near.x = is_through ? at : near.x;
    }
    for (int count = 0; count < ROOT_STEPS + 2 && far.x < FAR; count++) {
        float middle = mix(near.x, far.x, clamp(near.y / (near.y - far.y + 1e-9), 0.2, 0.8));
        float room = room_in(clearances_at(origin + direction * middle), is_wet);
        far = room < 0.0 ? vec2(middle, room) : far;
        near = room >= 0.0 ? vec2(middle, room) : near;
    }
    return far.x < FAR ? mix(near.x, far.x, saturate(near.y / (near.y - far.y + 1e-9))) : FAR;
}

bool is_crown(vec3 gaps) {
    return gaps.z < min(gaps.x, 0.3) && gaps.y > -0.3;
}

// Of the ground or of a crown, whichever the place is on.
vec3 land_normal(vec3 place) {
    Spot spot = spot_of(place);
    vec4 heights = heights_at(spot, vec2(0.0));
    vec4 along_x = heights_at(spot, vec2(0.7, 0.0)) - heights_at(spot, vec2(-0.7, 0.0));
    vec4 along_z = heights_at(spot, vec2(0.0, 0.7)) - heights_at(spot, vec2(0.0, -0.7));
    float rise = 1.4 * spot.stride;
    float side = clamp((place.y - heights.z) / max(heights.w, 1.0) + 0.5, -1.0, 1.0);
    return normalize(is_crown(clearances(heights, place.y))
                         ? vec3(-along_x.w,
                                side * max(rise, 0.7 * length(vec2(along_x.w, along_z.w))) + 1e-3,
                                -along_z.w)
                         : vec3(-along_x.x, rise, -along_z.x));
}

// A new cell of the land's matter, or of its liquid.
Cell land_cell(vec3 place, vec3 normal, bool is_liquid) {
    Spot spot = spot_of(place);
    vec4 noise = billows((place + held_origin) / 1.3);
    vec3 gaps = clearances(heights_at(spot, vec2(0.0)), place.y);
    ivec4 coats = coats_at(spot, 0.3 * noise.xz - 0.3 * normal.xz);
    bool is_flank = gaps.x < -TOP_LAYER || normal.y < 0.5 + 0.1 * noise.y;
    int look = is_liquid                        ? coats.z
               : is_crown(gaps) && coats.w != 0 ? coats.w
               : is_flank                       ? coats.y
                                                : coats.x;
    return Cell(look, 1.4 * noise.w - 0.7, look_of(look).kelvin, 1.0, vec3(0.0), 0.0, vec4(0.0),
                false);
}

// The share of the light from one way that the land lets through to a place.
float land_shadow(vec3 place, vec3 way, float luck) {
    float open = 1.0;
    float at = (1.5 + 0.6 * luck) * (is_afar(place) ? spot_of(place).stride : 2.0);
    float end = (land_high.y - place.y) / max(way.y, 0.02);
    for (int count = 0; count < LAND_SHADOW_STEPS && at < end && open > 0.0; count++) {
        vec3 reached = place + way * at;
        vec3 gaps = clearances_at(reached);
        bool is_land =
            is_afar(reached) && least(min(reached - land_low, land_high - reached)) > 0.0;
        open = is_land ? min(open, 0.6 + min(gaps.x, gaps.z) / (0.6 + 0.06 * at)) : open;
        at *= LAND_SHADOW_GROWTH;
    }
    return saturate(open);
}

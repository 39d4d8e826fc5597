// The textures of looks, anchored to the world. All are made from one mosaic and two readings of
// noise, at sizes that depend on the texture, because a software driver pays for every branch.
#include "window.glsl"

const vec2 TO_SUN = vec2(-0.45, 0.89);

struct Shard {
    vec2 offset; // from its centre, in shards
    float inset; // from its border
    vec4 luck;
};

struct Weave {
    Shard shard;
    vec4 broad, fine; // billows
};

// In cells, by TEXTURE_ code: the width and height of a shard, and of a fine billow.
vec4 weave_sizes(int pattern) {
    return pattern == TEXTURE_GRAINY    ? vec4(4.0, 3.2, 5.0, 4.0)
           : pattern == TEXTURE_CRAGGY  ? vec4(17.0, 10.0, 9.0, 5.0)
           : pattern == TEXTURE_LAYERED ? vec4(34.0, 7.0, 90.0, 4.0)
           : pattern == TEXTURE_FIBROUS ? vec4(3.0, 18.0, 2.6, 26.0)
           : pattern == TEXTURE_LEAFY   ? vec4(6.0, 4.5, 4.0, 3.0)
           : pattern == TEXTURE_BRUSHED ? vec4(9.0, 9.0, 36.0, 1.3)
           : pattern == TEXTURE_FACETED ? vec4(8.0, 13.0, 9.0, 9.0)
           : pattern == TEXTURE_CRUSTED ? vec4(9.0, 6.0, 13.0, 9.0)
                                        : vec4(9.0, 9.0, 13.0, 150.0);
}

Shard shard_at(vec2 place) {
    ivec2 home = ivec2(floor(place));
    Shard shard = Shard(vec2(0.0), 0.0, vec4(0.0));
    float nearest = 9.0;
    float next = 9.0;
    for (int index = 0; index < 9; index++) {
        ivec2 square = home + ivec2(index % 3 - 1, index / 3 - 1);
        vec4 luck = dice(ivec3(square, 1));
        vec2 offset = place - vec2(square) - luck.xy;
        float away = dot(offset, offset);
        next = min(next, max(away, nearest));
        if (away < nearest) {
            nearest = away;
            shard = Shard(offset, 0.0, luck);
        }
    }
    shard.inset = sqrt(next) - sqrt(nearest);
    return shard;
}

// The noise is cut at a slant, so that it does not repeat. `drift` stirs it.
Weave weave_at(vec2 world, int pattern, float drift) {
    vec4 sizes = weave_sizes(pattern);
    vec4 broad = billows(vec3(world / vec2(52.0, 34.0), dot(world, vec2(0.0031, 0.0047)) + drift));
    bool is_straight =
        pattern == TEXTURE_PLAIN || pattern == TEXTURE_BRUSHED || pattern == TEXTURE_FACETED;
    vec2 bent = world + broad.xy * (is_straight ? 0.0 : 2.0);
    bent.y += pattern == TEXTURE_LAYERED || pattern == TEXTURE_CRAGGY ? 12.0 * broad.w : 0.0;
    bent.x += pattern == TEXTURE_PLAIN || pattern == TEXTURE_FACETED ? 0.4 * world.y : 0.0;
    vec2 fine = bent / sizes.zw;
    return Weave(shard_at(bent / sizes.xy), broad,
                 billows(vec3(fine, dot(fine, vec2(0.137, 0.089)) + drift)));
}

float masonry(vec2 world) {
    const ivec2 BLOCK = ivec2(8, 4);           // cells, with its mortar
    ivec2 at = ivec2(floor(world)) & 0xffffff; // division is for numbers that are not negative
    at.x += (at.y / BLOCK.y & 1) * BLOCK.x / 2;
    ivec2 within = at % BLOCK;
    float face =
        0.6 * (dice(ivec3(at / BLOCK, 2)).x - 0.5) + (within.y == BLOCK.y - 1 ? 0.35 : 0.1);
    return within.x == 0 || within.y == 0 ? -1.0 : face;
}

// How many stops lighter a texture makes static matter.
float relief(Weave weave, vec2 world, int pattern) {
    Shard shard = weave.shard;
    float dome = dot(shard.offset, TO_SUN);
    float tone = shard.luck.z - 0.5;
    float broad = weave.broad.w - 0.5;
    float fine = weave.fine.w - 0.5;
    // A stone has a lit face and a dark one, which meet at a ragged ridge.
    float ridge = dome + 0.5 * fine + 0.6 * shard.offset.x * (shard.luck.w - 0.5);
    float facet = clamp(5.0 * ridge, -0.5, 0.5) + 0.4 * dome;
    float crack = 1.0 - smoothstep(0.03, 0.13, shard.inset);
    float lip =
        (1.0 - smoothstep(0.1, 0.3, shard.inset)) * (1.0 - crack) * clamp(3.0 * dome, -1.0, 1.0);
    float worn = smoothstep(-0.15, 0.15, fine + broad);
    switch (pattern) {
    case TEXTURE_GRAINY:
        return 0.5 * tone + 0.45 * dome + 0.5 * broad;
    case TEXTURE_CRAGGY:
        return 0.55 * tone + 0.5 * facet + (0.45 * lip - 0.95 * crack) * mix(0.15, 1.0, worn) +
               0.9 * broad + 0.2 * floor(4.0 * fine + 0.5);
    case TEXTURE_LAYERED:
        return 0.3 * floor(7.0 * fine + 0.5) + 0.25 * tone - 0.5 * crack * worn + 0.4 * broad;
    case TEXTURE_FIBROUS:
        return 1.3 * fine + 0.25 * tone - 0.25 * crack;
    case TEXTURE_LEAFY:
        return 1.5 * dome + 0.7 * tone + 0.8 * fine + 0.9 * broad - 0.4 * crack - 0.15;
    case TEXTURE_MASONRY:
        return masonry(world) + 0.5 * broad;
    case TEXTURE_BRUSHED:
        return 0.55 * fine;
    case TEXTURE_FACETED:
        return 1.4 * tone + 0.8 * dot(shard.offset, 2.0 * shard.luck.xw - 1.0) + 0.3 * crack - 0.15;
    default:
        return 0.3 * broad;
    }
}

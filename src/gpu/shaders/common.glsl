/* What every compute shader begins with: C's types, the order, and the way to a cell. */
#define int32_t int
#define uint32_t uint
#define int64_t uvec2
#define uint64_t uvec2
#define tl_count_bits bitCount
#define tl_lowest_bit findLSB

precision highp int;

#include "gpu/wire.h"

layout(local_size_x = GROUP_SIZE) in;
layout(std140, binding = 0) uniform Orders {
    Order order;
};
layout(std430, binding = BUFFER_CELLS) buffer Cells {
    ivec4 cells[];
};
layout(std430, binding = BUFFER_MARKS) buffer Marks {
    int marks[];
};
layout(std430, binding = BUFFER_LISTS) buffer Strips {
    Lists lists;
    Row strips[];
};

/* log2 of a chunk's sides. */
const ivec3 CHUNK = DIMENSIONS == 3 ? ivec3(6, 3, 3) : ivec3(6, 6, 0);
const int LAST_X = GROUP_SIZE - 1;

int group_index() {
    return int(gl_WorkGroupID.y) * GROUP_COLUMNS + int(gl_WorkGroupID.x);
}

int own_index() {
    return int(gl_LocalInvocationID.x);
}

ivec3 world_size() {
    return ivec3(order.terms.width, order.terms.height, order.terms.depth);
}

ivec3 chunk_counts() {
    return ((world_size() - 1) >> CHUNK) + 1;
}

ivec3 axes_of(int set) {
    return ivec3(set, set >> 1, set >> 2) & 1;
}

bool is_inside(ivec3 place) {
    return all(lessThan(uvec3(place), uvec3(world_size())));
}

/* For a place that is at most one cell outside. */
ivec3 looped_round(ivec3 place) {
    ivec3 turns = ivec3(lessThan(place, ivec3(0))) - ivec3(greaterThanEqual(place, world_size()));
    return order.terms.looped ? place + turns * world_size() : place;
}

int brick_at(ivec3 place) {
    ivec3 chunk = place >> CHUNK;
    ivec3 offset = place - (chunk << CHUNK);
    int slot = (chunk.z * chunk_counts().y + chunk.y) * chunk_counts().x + chunk.x;
    return slot * GROUP_SIZE + (offset.y | offset.z << CHUNK.y);
}

int cell_at(ivec3 place) {
    return brick_at(place) * GROUP_SIZE + (place.x & LAST_X);
}

ivec3 brick_origin(int brick) {
    int slot = brick >> 6;
    ivec3 counts = chunk_counts();
    ivec3 chunk = ivec3(slot % counts.x, slot / counts.x % counts.y, slot / counts.x / counts.y);
    return (chunk << CHUNK) + ivec3(0, brick & ((1 << CHUNK.y) - 1), (brick & 63) >> CHUNK.y);
}

int word_of(ivec4 cell, int plane) {
    return bitfieldExtract(cell[plane >> 1], (plane & 1) * 16, 16);
}

/* Most marks are already there, and a read is far cheaper than an atomic write. */
void mark(int brick, int bits) {
    if ((marks[brick] & bits) != bits) {
        atomicOr(marks[brick], bits);
    }
}

int watch_within(int frames) {
    return 1 << (FIRST_WATCH + min(findMSB(frames), LONGEST_WATCH));
}

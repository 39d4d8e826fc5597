/* Before each pass, finds the bricks that are awake to it and lists their strips. It does for the
 * stirs made on the GPU what world/sleep.c does on the processor. */
#include "gpu/shaders/common.glsl"

layout(std430, binding = BUFFER_WORK) readonly buffer Works {
    Work work[];
};

int marks_at(ivec3 place) {
    place = looped_round(place);
    if (is_inside(place)) {
        return marks[brick_at(place)];
    }
    return 0;
}

/* The marks of a brick and of those that touch it along y and z. */
int marks_around(ivec3 place) {
    int found = 0;
    for (int z = 2 - DIMENSIONS; z <= DIMENSIONS - 2; z++) {
        for (int y = -1; y <= 1; y++) {
            found |= marks_at(place + ivec3(0, y, z));
        }
    }
    return found;
}

/* The lowest bit of each stir says whether one reaches this brick. */
int stirs_reaching(ivec3 origin) {
    int end = min(origin.x + GROUP_SIZE, order.terms.width);
    return marks_around(origin) | marks_around(ivec3(end, origin.yz)) >> 1 |
           marks_around(origin - ivec3(1, 0, 0)) >> 2;
}

bool is_awake(int brick, ivec3 origin) {
    int own = marks[brick];
    if (order.wake == WAKE_SURVEY) {
        return (own & MARK_DUE) != 0 || (marks_around(origin) & MARK_MOVED) != 0 ||
               (stirs_reaching(origin) & 1 << STIR_HEAT) != 0;
    }
    if (order.wake == WAKE_PRESSURE) {
        return (own & MARK_PRESSURE) != 0 || (stirs_reaching(origin) & 1 << STIR_PRESSURE) != 0;
    }
    if ((own & MARK_MOVED) == 0 && (stirs_reaching(origin) & 1 << STIR_MATTER) != 0) {
        own |= MARK_MOVED;
        mark(brick, MARK_MOVED);
    }
    return (own & (MARK_MOTION | MARK_MOVED | (order.wake == WAKE_HEAT ? MARK_HEAT : 0))) != 0;
}

/* Whether a strip begins at this brick, or with `margins` just before it. */
bool begins_strip(ivec3 origin, int margins) {
    int odd = (origin.y & 1) << Y | (origin.z & 1) << Z;
    int at_edge = int(origin.x == 0) << X | int(origin.y == 0) << Y | int(origin.z == 0) << Z;
    int may_begin_outside = order.terms.looped ? 0 : at_edge & order.terms.shifted;
    return (margins & ~may_begin_outside) == 0 &&
           ((odd ^ order.terms.shifted) & order.terms.shape & ~margins & ~ALONG_X) == 0;
}

void list_strip(Row strip) {
    int index = atomicAdd(lists.passes[order.list].count, 1);
    strips[index] = strip;
    int strips_in_row = GROUP_COLUMNS << (order.terms.shape & ALONG_X);
    if (index % strips_in_row == 0) {
        atomicMax(lists.passes[order.list].rows, index / strips_in_row + 1);
    }
}

void main() {
    if (group_index() >= order.count) {
        return;
    }
    int brick = work[group_index()].slot * GROUP_SIZE + own_index();
    ivec3 origin = brick_origin(brick);
    if (!is_inside(origin) || !is_awake(brick, origin)) {
        return;
    }
    int wind = work[group_index()].wind;
    ivec3 node = (origin & ((ivec3(1) << CHUNK) - 1)) >> 2;
    wind += wind < 0 ? 0 : node.y + (node.z << (CHUNK.y - 2));
    for (int margins = 0; margins < CORNERS; margins++) {
        if (begins_strip(origin, margins)) {
            list_strip(Row(brick, margins, wind));
        }
    }
}

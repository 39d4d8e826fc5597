/* Ends a batch: hands the marks back, and copies out the bricks that the processor will want. Each
 * goes out as its number and then its cells. */
#include "gpu/shaders/common.glsl"

layout(std430, binding = BUFFER_WORK) buffer Works {
    Work work[];
};
layout(std430, binding = BUFFER_BRICKS) writeonly buffer Bricks {
    ivec4 bricks[];
};

void main() {
    if (group_index() >= order.count) {
        return;
    }
    int brick = work[group_index()].slot * GROUP_SIZE + own_index();
    int own = marks[brick];
    marks[brick] = 0;
    work[group_index()].marks[own_index()] = own;
    if ((own & MARK_WANTED) == 0 || (own & (MARK_STALE | MARK_WRITTEN)) == 0) {
        return;
    }
    int index = atomicAdd(lists.bricks, 1);
    if (index < order.room) {
        int first = index * (1 + GROUP_SIZE);
        bricks[first] = ivec4(brick);
        for (int x = 0; x < GROUP_SIZE; x++) {
            bricks[first + 1 + x] = cells[brick * GROUP_SIZE + x];
        }
    }
}

/* Writes patches: the bricks that the processor has changed, and drawings made within a frame. */
#include "gpu/shaders/common.glsl"

layout(std430, binding = BUFFER_PATCHES) readonly buffer Patches {
    Patch patches[];
};
layout(std430, binding = BUFFER_PARCEL) readonly buffer Parcel {
    ivec4 parcel[];
};

void main() {
    if (group_index() >= order.count) {
        return;
    }
    Patch own = patches[order.first + group_index()];
    int x = own_index();
    int cell = own.brick * GROUP_SIZE + x;
    bool spared = own.only_air && (cells[cell].x & MATTER_MATERIAL) != MATERIAL_AIR;
    if (((x < 32 ? own.cells[0] : own.cells[1]) >> (x & 31) & 1U) != 0U && !spared) {
        cells[cell] = parcel[own.source + x * own.stride];
        mark(own.brick, MARK_WRITTEN);
    }
}

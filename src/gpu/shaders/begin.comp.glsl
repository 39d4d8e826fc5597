/* Begins a batch: puts the marks that came from the processor where neighbours can find them. */
#include "gpu/shaders/common.glsl"

layout(std430, binding = BUFFER_WORK) readonly buffer Works {
    Work work[];
};

void main() {
    int index = group_index();
    if (index < order.count) {
        marks[work[index].slot * GROUP_SIZE + own_index()] = work[index].marks[own_index()];
    }
}

#include "grains/support.h"

const char GRAIN_PACK[] = "materials:\n"
                          "  wall: {movement: static, color: '#888888'}\n"
                          "  water: {movement: liquid, color: '#0000ff'}\n"
                          "  slick: {movement: powder, color: '#ffff00', friction: 0.02}\n"
                          "  plain: {movement: powder, color: '#ffff00', friction: 0.2}\n"
                          "  rough: {movement: powder, color: '#ffff00', friction: 0.7}\n"
                          "  wet: {like: plain, cohesion: 1}\n"
                          "  rubber: {like: plain, bounce: 0.8}\n"
                          "  dead: {like: plain, bounce: 0}\n"
                          "  cork: {like: plain, density: 300}\n"
                          "  shot: {like: rubber, density: 16000}\n";

talus_world *grain_world(void **state, int width, int height, int depth) {
    return world_of(GRAIN_PACK, width, height, depth_for(state, depth));
}

talus_command grains_of(const talus_world *world, const char *slug, int count,
                        talus_command shape) {
    shape.kind = TALUS_GRAINS_POUR;
    shape.material = material(world, slug);
    shape.count = (uint32_t)count;
    shape.grain_radius[0] = 1;
    shape.grain_radius[1] = 1.5f;
    return shape;
}

void box_grains(talus_world *world, talus_command shape, int open_faces) {
    shape.kind = TALUS_GRAINS_BOX;
    shape.value = open_faces;
    submit(world, shape);
}

Heap heap_of(const talus_world *world) {
    Heap heap = {.count = (int)talus_world_grains(world, NULL, 0), .low = {1e9, 1e9, 1e9}};
    heap.items = calloc((size_t)heap.count + 1, sizeof *heap.items);
    talus_world_grains(world, heap.items, (size_t)heap.count);
    for (const talus_grain *grain = heap.items; grain < heap.items + heap.count; grain++) {
        heap.awake += !grain->is_asleep;
        for (int axis = 0; axis < AXES; axis++) {
            heap.low[axis] = fmin(heap.low[axis], grain->position[axis]);
            heap.high[axis] = fmax(heap.high[axis], grain->position[axis]);
            heap.centre[axis] += (double)grain->position[axis] / heap.count;
        }
    }
    return heap;
}

Heap extent_of(const talus_world *world) {
    Heap heap = heap_of(world);
    free(heap.items);
    heap.items = NULL;
    return heap;
}

void step_until_still(talus_world *world, int most_steps) {
    for (int steps = 0; extent_of(world).awake > 0; steps += SECOND / 4) {
        if (steps >= most_steps) {
            fail_msg("%d grains are awake after %d steps", extent_of(world).awake, steps);
        }
        step(world, SECOND / 4);
    }
}

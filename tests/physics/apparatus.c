#include "physics/apparatus.h"

talus_world *slice_of(void **state, const char *pack_text, int width, int height) {
    return world_of(pack_text, width, height, depth_for(state, SLICE));
}

talus_world *insulated_slice_of(void **state, const char *pack_text, int width, int height) {
    talus_world *world = slice_of(state, pack_text, width, height);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    return world;
}

void enclose(talus_world *world, const char *slug, talus_command inside) {
    int left = inside.from[X] - 1;
    int right = inside.to[X] + 1;
    int bottom = inside.from[Y] - 1;
    int top = inside.to[Y] + 1;
    draw(world, slug, box(left, bottom, right, bottom));
    draw(world, slug, box(left, top, right, top));
    draw(world, slug, box(left, bottom, left, top));
    draw(world, slug, box(right, bottom, right, top));
}

talus_command kept_up(talus_command shape) {
    shape.every = FRAME;
    return shape;
}

talus_command with_origin(const talus_world *world, talus_command shape, const char *slug) {
    shape.origin = material(world, slug);
    return shape;
}

void detonate(talus_world *world, talus_command shape) {
    draw(world, "bomb", heated(shape, 400));
}

void cancel_waiting(talus_world *world) {
    submit(world, (talus_command){.kind = TALUS_CANCEL});
}

int count_in(const talus_world *world, const char *slug, talus_command box) {
    return census_in(world, slug, box).count;
}

double peak_in(const talus_world *world, talus_field field, talus_command box) {
    talus_world_info info = info_of(world);
    float *values = read_all(world, field);
    float peak = -INFINITY;
    for (int z = box.from[Z]; z <= box.to[Z] && z < info.size[Z]; z++) {
        for (int y = box.from[Y]; y <= box.to[Y] && y < info.size[Y]; y++) {
            for (int x = box.from[X]; x <= box.to[X] && x < info.size[X]; x++) {
                peak = fmaxf(peak, values[(z * info.size[Y] + y) * info.size[X] + x]);
            }
        }
    }
    free(values);
    return peak;
}

int step_until_count(talus_world *world, const char *slug, int least, int most, int most_steps) {
    for (int steps = 0;; steps += FRAME) {
        int now = count(world, slug);
        if (now >= least && now <= most) {
            return steps;
        }
        if (steps >= most_steps) {
            fail_msg("there are still %d cells of %s after %d steps", now, slug, steps);
        }
        step(world, FRAME);
    }
}

/* The shapes that free grains heap into. */
#include "grains/support.h"

enum { SIDE = 240, RINGS = 5 };

static double distance_from_axis(const Heap *heap, const talus_grain *grain) {
    return hypot(grain->position[X] - heap->centre[X], grain->position[Z] - heap->centre[Z]);
}

/* The tangent of the cone that has the same mean height and mean distance from its axis. */
static double slope_of(const Heap *heap, bool is_deep) {
    double distance = 0;
    for (int i = 0; i < heap->count; i++) {
        distance += distance_from_axis(heap, &heap->items[i]) / heap->count;
    }
    return (is_deep ? 2 : 1) * heap->centre[Y] / distance;
}

static double poured_slope(void **state, const char *slug) {
    talus_world *world = grain_world(state, SIDE, 72, SIDE);
    int middle = is_3d(state) ? SIDE / 2 : 3;
    talus_command funnel =
        grains_of(world, slug, is_3d(state) ? 2 : 1,
                  box_3d(SIDE / 2 - 3, 60, middle - 3, SIDE / 2 + 3, 63, middle + 3));
    funnel.every = is_3d(state) ? 4 : 12;
    funnel.until = 12 * SECOND;
    funnel.velocity[Y] = -30;
    submit(world, funnel);
    step(world, 12 * SECOND);
    step_until_still(world, 20 * SECOND);
    Heap heap = heap_of(world);
    double slope = slope_of(&heap, is_3d(state));
    print_message("%d grains of %s stand at %.0f degrees\n", heap.count, slug,
                  atan(slope) * 180 / acos(-1));
    free(heap.items);
    talus_world_destroy(world);
    return slope;
}

static void friction_and_cohesion_steepen_a_pile(void **state) {
    double slick = poured_slope(state, "slick");
    double plain = poured_slope(state, "plain");
    assert_between(plain, fmax(0.3, 1.3 * slick), 1);
    assert_between(poured_slope(state, "rough"), 1.15 * plain, 9);
    assert_between(poured_slope(state, "wet"), 1.5 * plain, 99);
}

static double deepest_overlap(const Heap *heap) {
    double deepest = 0;
    for (const talus_grain *a = heap->items; a < heap->items + heap->count; a++) {
        for (const talus_grain *b = heap->items; b < a; b++) {
            double square = 0;
            for (int axis = 0; axis < AXES; axis++) {
                square += (a->position[axis] - b->position[axis]) *
                          (a->position[axis] - b->position[axis]);
            }
            deepest =
                square < 16 ? fmax(deepest, 1 - sqrt(square) / (a->radius + b->radius)) : deepest;
        }
    }
    return deepest;
}

static void the_grain_box_makes_a_cone_that_rests(void **state) {
    (void)state;
    talus_world *world = talus_world_open("grain-box", OPTIONS(), NULL);
    assert_non_null(world);
    step(world, 20 * SECOND);
    step_until_still(world, 10 * SECOND);
    Heap heap = heap_of(world);
    assert_true(heap.count > 2000);
    double tops[RINGS] = {0};
    double spread[AXES] = {0};
    for (const talus_grain *grain = heap.items; grain < heap.items + heap.count; grain++) {
        int ring = (int)(distance_from_axis(&heap, grain) / 8);
        if (ring < RINGS) {
            tops[ring] = fmax(tops[ring], grain->position[Y]);
        }
        spread[X] += fabs(grain->position[X] - heap.centre[X]);
        spread[Z] += fabs(grain->position[Z] - heap.centre[Z]);
    }
    for (int ring = 1; ring < RINGS; ring++) {
        assert_between(tops[ring - 1] - tops[ring], 2, 11);
    }
    assert_near(heap.centre[X], 56, 2);
    assert_near(heap.centre[Z], 56, 2);
    assert_near(spread[X] / spread[Z], 1, 0.1);
    assert_between(deepest_overlap(&heap), 0, 0.3);
    step(world, SECOND);
    Heap later = heap_of(world);
    assert_memory_equal(later.items, heap.items, (size_t)heap.count * sizeof *heap.items);
    free(later.items);
    free(heap.items);
    talus_world_destroy(world);
}

static void a_deep_bin_is_not_crushed(void **state) {
    talus_world *world = grain_world(state, 24, 600, 12);
    submit(world, grains_of(world, "plain", is_3d(state) ? 4000 : 1000, box(0, 0, 23, 599)));
    step_until_still(world, 20 * SECOND);
    Heap heap = heap_of(world);
    double volume = 0;
    for (const talus_grain *grain = heap.items; grain < heap.items + heap.count; grain++) {
        volume +=
            acos(-1) * grain->radius * grain->radius * (is_3d(state) ? grain->radius * 4 / 3 : 1);
    }
    double packing = volume / (2 * heap.centre[Y] * 24 * depth_for(state, 12));
    print_message("they fill %.2f of the bin, and overlap by up to %.2f\n", packing,
                  deepest_overlap(&heap));
    assert_between(packing, is_3d(state) ? 0.4 : 0.65, is_3d(state) ? 0.68 : 0.9);
    assert_between(deepest_overlap(&heap), 0, 0.4);
    free(heap.items);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(friction_and_cohesion_steepen_a_pile),
        cmocka_unit_test(the_grain_box_makes_a_cone_that_rests),
        IN_2D_AND_3D(a_deep_bin_is_not_crushed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

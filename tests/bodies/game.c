/* The calls of talus/game.h. */
#include "bodies/support.h"

#include <talus/game.h>

static talus_hit cast(const talus_world *world, talus_ray ray) {
    talus_hit hit = {.struct_size = sizeof hit};
    ray.struct_size = sizeof ray;
    ray.from[Z] = ray.to[Z] = 5.5;
    assert_int_equal(talus_world_cast(world, &ray, &hit, NULL), TALUS_OK);
    return hit;
}

static void a_ray_stops_at_the_sorts_that_it_is_given(void **state) {
    talus_world *world = body_world(state, 100, 50);
    draw(world, "water", box(20, 0, 29, 49));
    uint32_t crate = add_body(world, "brick", slab(world, 40, 10, 49, 29));
    draw(world, "wall", box(70, 0, 70, 49));
    talus_ray ray = {.from = {-100, 20.5}, .to = {100, 20.5}};
    talus_hit hit = cast(world, ray);
    assert_int_equal(hit.sort, TALUS_SORT_BODY);
    assert_int_equal(hit.body, crate);
    assert_int_equal(hit.material, material(world, "brick"));
    assert_int_equal(hit.normal[X], -1);
    assert_near(hit.position[X], 40, 1e-9);
    assert_near(hit.share, 0.7, 1e-9);
    ray.spared_body = crate;
    assert_int_equal(cast(world, ray).cell[X], 70);
    ray.sorts = TALUS_SORT_LIQUID;
    assert_int_equal(cast(world, ray).cell[X], 20);
    assert_int_equal(cast(world, (talus_ray){.from = {45, 45}, .to = {45, 30.1}}).sort, 0);
    assert_int_equal(cast(world, (talus_ray){.from = {45, 45}, .to = {45, 0}}).normal[Y], 1);
    assert_int_equal(cast(world, (talus_ray){.from = {0, 60}, .to = {99, 51}}).sort, 0);
    hit = cast(world, (talus_ray){.from = {45, 20}, .to = {45, 20}});
    assert_true(hit.body == crate && hit.share == 0 && !hit.normal[X] && !hit.normal[Y]);
    talus_error error;
    assert_int_equal(talus_world_cast(world, &(talus_ray){sizeof ray, .to = {NAN}}, &hit, &error),
                     TALUS_ERROR_ARGUMENT);
    assert_mentions(error.message, "along x");
    talus_world_destroy(world);
}

static void no_ray_slips_through_a_thin_slant(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 64, 64, 1);
    draw(world, "wall", (talus_command){.shape = TALUS_LINE, .from = {0, 63}, .to = {63, 0}});
    Dice dice = {1};
    for (int i = 0; i < 500; i++) {
        talus_ray ray = {.from = {roll(&dice, 0, 30), roll(&dice, 0, 30)},
                         .to = {roll(&dice, 34, 63), roll(&dice, 34, 63)}};
        talus_hit hit = cast(world, ray);
        assert_int_equal(hit.cell[X] + hit.cell[Y], 63);
    }
    talus_world_destroy(world);
}

static void an_overlap_counts_by_sort_and_names_bodies(void **state) {
    talus_world *world = body_world(state, 60, 40);
    draw(world, "wall", box(0, 0, 59, 1));
    draw(world, "sand", box(0, 2, 59, 4));
    draw(world, "water", box(0, 5, 59, 9));
    uint32_t first = add_body(world, "brick", slab(world, 5, 12, 12, 15));
    uint32_t second = add_body(world, "brick", slab(world, 18, 12, 30, 15));
    add_body(world, "brick", slab(world, 40, 12, 50, 15));
    talus_command shape = as_kind(slab(world, 10, -5, 19, 30), TALUS_DRAW);
    talus_overlap found = {.struct_size = sizeof found};
    assert_int_equal(talus_world_overlap(world, &shape, &found, NULL), TALUS_OK);
    int depth = depth_for(state, 6);
    assert_int_equal(found.sorts,
                     TALUS_SORT_TERRAIN | TALUS_SORT_BODY | TALUS_SORT_POWDER | TALUS_SORT_LIQUID);
    assert_int_equal(found.terrain, 20 * depth);
    assert_int_equal(found.powder, 30 * depth);
    assert_int_equal(found.liquid, 50 * depth);
    assert_int_equal(found.body, 20 * depth);
    assert_near(found.liquid_density, 1000, 0);
    assert_true(found.body_count == 2 && found.bodies[0] == first && found.bodies[1] == second);
    talus_world_destroy(world);
}

typedef struct Loops {
    int count, corners;
    double area;
} Loops;

static void add_loop(void *context, const int32_t *corners, int32_t count) {
    Loops *loops = context;
    loops->count++;
    loops->corners += count;
    for (int i = 0; i < 2 * count; i += 2) {
        const int32_t *next = &corners[(i + 2) % (2 * count)];
        loops->area += (corners[i] * next[1] - corners[i + 1] * next[0]) / 2.0;
    }
}

static void outlines_have_holes_and_few_corners(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 300, 100, 1);
    draw(world, "wall", box(110, 0, 299, 69));
    draw(world, "empty", (talus_command){.shape = TALUS_BALL, .from = {200, 35}, .radius = 25});
    add_body(world, "brick", box(120, 80, 129, 89));
    talus_region region = {{100, 0, 0}, {200, 100, 1}};
    Loops loops = {0};
    assert_int_equal(
        talus_world_outline(world, &region, TALUS_SORT_TERRAIN, add_loop, &loops, NULL), TALUS_OK);
    assert_int_equal(loops.count, 2);
    assert_between(loops.corners, 14, 44);
    assert_near(loops.area, count(world, "wall"), 60);
    assert_int_equal(talus_world_outline(world, &region, 0, add_loop, &loops, NULL), TALUS_OK);
    assert_int_equal(loops.count, 2 + 3);
    region.size[X] = 201;
    assert_int_equal(talus_world_outline(world, &region, 0, add_loop, &loops, NULL),
                     TALUS_ERROR_ARGUMENT);
    talus_world_destroy(world);
}

static void digging_and_exploding_say_what_they_removed(void **state) {
    static const char *const layers[] = {"wall", "lead", "brick", "sand", "water"};
    for (int explodes = 0; explodes < 2; explodes++) {
        talus_world *world = body_world(state, 40, 40);
        for (int i = 0; i < COUNT(layers); i++) {
            draw(world, layers[i], box(0, 4 * i, 39, 4 * i + 3));
        }
        uint64_t before[16];
        uint64_t removed[16];
        talus_world_count(world, before, 16);
        talus_command command =
            as_kind(slab(world, 10, 0, 19, 25), explodes ? TALUS_EXPLODE : TALUS_DIG);
        command.amount = explodes ? 80 : 20;
        command.material = material(world, "fire");
        assert_int_equal(talus_world_dig(world, &command, removed, 16, NULL), TALUS_OK);
        for (int i = 0; i < COUNT(layers); i++) {
            talus_material layer = material(world, layers[i]);
            bool goes = i == 2 || i == 3 || (i == 4 && !explodes);
            assert_int_equal(removed[layer], goes ? 40 * depth_for(state, 6) : 0);
            assert_int_equal(count(world, layers[i]), before[layer] - removed[layer]);
        }
        assert_int_equal(count(world, "fire") > 0, explodes);
        assert_near(cell_at(world, 15, 10, depth_for(state, 12) / 2).pressure, 80 * explodes, 0.1);
        command.at = 100;
        assert_int_equal(talus_world_dig(world, &command, removed, 16, NULL), TALUS_ERROR_ARGUMENT);
        talus_world_destroy(world);
    }
}

static void a_commanded_explosion_is_reported_by_the_next_step(void **state) {
    talus_world *world = body_world(state, 60, 60);
    talus_command blast = as_kind(slab(world, 10, 20, 18, 24), TALUS_EXPLODE);
    blast.amount = 50;
    talus_event event = {0};
    for (int round = 0; round < 2; round++) {
        submit(world, blast);
        assert_int_equal(find_event(world, TALUS_EVENT_EXPLOSION, &event), round);
        step(world, 1);
        assert_int_equal(find_event(world, TALUS_EVENT_EXPLOSION, &event), 1);
        assert_int_equal(event.step, round);
    }
    assert_true(event.cell[X] == 14 && event.cell[Y] == 22);
    assert_int_equal(event.amount, 9 * 5 * depth_for(state, 6));

    blast.at = 10;
    submit(world, blast);
    submit(world, (talus_command){.kind = TALUS_EXPLODE, .from = {-9}, .to = {-1}, .amount = 50});
    step(world, 20);
    assert_int_equal(find_event(world, TALUS_EVENT_EXPLOSION, &event), 1);
    assert_int_equal(event.step, 10);
    step(world, 1);
    assert_int_equal(find_event(world, TALUS_EVENT_EXPLOSION, &event), 0);
    talus_world_destroy(world);
}

static void reactions_and_contacts_are_reported(void **state) {
    talus_world *world = body_world(state, 60, 60);
    draw(world, "brick", box(0, 0, 9, 3));
    draw(world, "acid", dot(5, 4, 0));
    draw(world, "frost", heated(dot(20, 0, 0), 400));
    uint32_t crate = add_body(world, "timber", slab(world, 40, 40, 49, 49));
    step(world, SECOND);
    talus_event event = {0};
    assert_int_equal(find_event(world, TALUS_EVENT_REACTION, &event), 1);
    assert_true(event.was[0] == material(world, "acid") &&
                event.was[1] == material(world, "brick"));
    assert_true(event.became[0] == TALUS_EMPTY && event.became[1] == TALUS_EMPTY &&
                event.cell[Y] == 4);
    assert_int_equal(find_event(world, TALUS_EVENT_PHASE, &event), 1);
    assert_true(event.became[0] == material(world, "water") && event.was[1] == TALUS_NO_MATERIAL);
    assert_in_range(find_event(world, TALUS_EVENT_CONTACT, &event), 1, 4);
    assert_true(event.bodies[0] == crate && event.bodies[1] == 0 &&
                event.was[0] == material(world, "timber"));
    assert_near(event.speed, sqrt(2 * 500 * 40), 20);
    assert_near(event.step, sqrt(2 * 40 / 500.0) * SECOND, 10);
    step(world, SECOND);
    assert_int_equal(talus_world_event(world, 0, &event, NULL), TALUS_ERROR_ARGUMENT);
    talus_world_destroy(world);
}

static void a_crate_that_lands_on_sand_is_heard_once(void **state) {
    talus_world *world = body_world(state, 60, 80);
    draw(world, "sand", box(0, 0, 59, 19));
    uint32_t crate = add_body(world, "brick", slab(world, 20, 60, 39, 69));
    step(world, SECOND);
    talus_event event = {0};
    assert_int_equal(find_event(world, TALUS_EVENT_CONTACT, &event), 1);
    assert_true(event.bodies[0] == crate && event.bodies[1] == 0);
    assert_near(event.speed, sqrt(2 * 500 * 40), 20);
    assert_between(event.cell[Y], 15, 21);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_ray_stops_at_the_sorts_that_it_is_given),
        cmocka_unit_test(no_ray_slips_through_a_thin_slant),
        IN_2D_AND_3D(an_overlap_counts_by_sort_and_names_bodies),
        cmocka_unit_test(outlines_have_holes_and_few_corners),
        IN_2D_AND_3D(digging_and_exploding_say_what_they_removed),
        IN_2D_AND_3D(a_commanded_explosion_is_reported_by_the_next_step),
        IN_2D_AND_3D(reactions_and_contacts_are_reported),
        IN_2D_AND_3D(a_crate_that_lands_on_sand_is_heard_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

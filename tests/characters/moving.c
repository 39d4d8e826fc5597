/* Getting about. */
#include "characters/support.h"

#include <math.h>

static double highest_in(Yard *yard, double seconds) {
    double highest = 0;
    for (int frame = 0; frame < seconds * 60; frame++) {
        pass(yard, 1.0 / 60);
        highest = fmax(highest, look_at(yard, 0).position[1]);
    }
    return highest;
}

static void it_walks_sprints_jumps_and_flies(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 10, 0);
        assert_float_equal(look_at(&yard, 0).position[1], FLOOR, 0.01);
        steer(&yard, 0, 5, 0);
        pass(&yard, 1);
        assert_float_equal(look_at(&yard, 0).velocity[0], 3 * HEIGHT, 0.5);
        steer(&yard, 0, 1, TALUS_BUTTON_SPRINT);
        pass(&yard, 2);
        assert_float_equal(look_at(&yard, 0).position[0], 126, 0.2);
        assert_true(look_at(&yard, 0).health == 1 && yard.counts[TALUS_EVENT_STEP] > 5);
        steer(&yard, 0, 0, TALUS_BUTTON_JUMP);
        steer(&yard, 0, 0, 0);
        assert_float_equal(highest_in(&yard, 1) - FLOOR, 0.9 * HEIGHT, 1);
        assert_true(yard.counts[TALUS_EVENT_JUMP] == 1 &&
                    look_at(&yard, 0).flags & TALUS_CHARACTER_STANDING);
        steer(&yard, 0, 0, TALUS_BUTTON_JUMP);
        assert_true(highest_in(&yard, 3) > 50 && look_at(&yard, 0).fuel == 0);
        pass(&yard, 2.5);
        assert_true(look_at(&yard, 0).fuel > 0.9 && look_at(&yard, 0).health == 1);
    }
}

/* Bumps, pits, specks, a rough ceiling, stairs and falling sand: it never slows. */
static void no_single_cell_snags_it(void **state) {
    (void)state;
    IN_BOTH(yard) {
        for (int32_t x = 16; x < 40; x += 5) {
            draw(&yard, x, FLOOR, x, FLOOR + x % 3, "rock");
            draw(&yard, x + 2, FLOOR - 1, x + 2, FLOOR - 1, "empty");
        }
        submit(&yard, (talus_command){.from = {46, FLOOR + 7, yard.depth / 2},
                                      .to = {46, FLOOR + 7, yard.depth / 2},
                                      .material = talus_material_find(yard.world, "rock")});
        draw(&yard, 52, FLOOR + HEIGHT, 62, FLOOR + HEIGHT + 2, "rock");
        draw(&yard, 57, FLOOR + HEIGHT - 1, 57, FLOOR + HEIGHT - 1, "rock");
        for (int32_t step = 0; step < 8; step++) {
            draw(&yard, 70 + step * 2, FLOOR, 100 - step * 2, FLOOR + step * 2 + 1, "rock");
        }
        talus_command stream = box_of(&yard, 106, 60, 107, 60, "sand");
        stream.every = 16;
        stream.at = 480;
        submit(&yard, stream);
        enter(&yard, 0, 6, FLOOR);
        steer(&yard, 0, 1, 0);
        pass(&yard, 0.2);
        while (look_at(&yard, 0).position[0] < 112) {
            const double before = look_at(&yard, 0).position[0];
            pass(&yard, 1.0 / 60);
            if (look_at(&yard, 0).position[0] - before < 0.55) {
                fail_msg("it snagged at x = %.1f, with depth %d", before, yard.depth);
            }
        }
    }
}

static void it_slips_round_a_post_but_not_through_a_thin_wall(void **state) {
    (void)state;
    IN_BOTH(yard) {
        talus_command post = box_of(&yard, 20, FLOOR, 20, 40, "rock");
        post.from[2] = post.to[2] = DEPTH / 2 + 1;
        submit(&yard, post);
        submit(&yard, (talus_command){.shape = TALUS_BOX,
                                      .from = {50, FLOOR},
                                      .to = {50, 40, DEPTH},
                                      .material = post.material});
        enter(&yard, 0, 10, FLOOR);
        steer(&yard, 0, 1, TALUS_BUTTON_SPRINT);
        pass(&yard, 1.5);
        assert_float_equal(look_at(&yard, 0).position[0], 48, 0.2);
    }
}

static void it_floats_by_density_and_swims(void **state) {
    (void)state;
    static const struct {
        const char *slug;
        double least, most; /* of its feet below the surface */
    } POOLS[] = {{"water", 9.5, 11.2}, {"mercury", 0, 2.5}, {"alcohol", 23, 25}};
    IN_BOTH(yard) {
        draw(&yard, 16, FLOOR, 127, FLOOR + 23, "wall");
        for (size_t i = 0; i < sizeof POOLS / sizeof *POOLS; i++) {
            draw(&yard, 0, FLOOR, 15, FLOOR + 23, POOLS[i].slug);
            enter(&yard, 0, 8, FLOOR + 30);
            pass(&yard, 5);
            const double depth = FLOOR + 24 - look_at(&yard, 0).position[1];
            if (depth < POOLS[i].least || depth > POOLS[i].most) {
                fail_msg("it is %.1f deep in %s", depth, POOLS[i].slug);
            }
            assert_int_equal(!!(look_at(&yard, 0).flags & TALUS_CHARACTER_UNDER), i == 2);
        }
        assert_true(yard.counts[TALUS_EVENT_SPLASH] >= 2);
        steer(&yard, 0, 1, TALUS_BUTTON_JUMP);
        pass(&yard, 2);
        assert_true(look_at(&yard, 0).position[0] > 20);
    }
}

static void a_blast_throws_it(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 50, FLOOR);
        talus_command charge = box_of(&yard, 36, FLOOR, 39, FLOOR + 2, "gunpowder");
        charge.flags = TALUS_DRAW_TEMPERATURE;
        charge.temperature = 900;
        submit(&yard, charge);
        pass(&yard, 0.2);
        assert_true(look_at(&yard, 0).position[0] > 50 + HEIGHT &&
                    look_at(&yard, 0).position[1] > FLOOR + 2);
    }
}

static void it_follows_the_modes(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 120, 30);
        submit(&yard, (talus_command){.kind = TALUS_SET_MODE,
                                      .mode = TALUS_MODE_GRAVITY,
                                      .value = TALUS_GRAVITY_OFF});
        submit(&yard, (talus_command){.kind = TALUS_SET_MODE,
                                      .mode = TALUS_MODE_EDGES,
                                      .value = TALUS_EDGES_LOOP});
        steer(&yard, 0, 1, 0);
        pass(&yard, 1);
        assert_true(look_at(&yard, 0).position[0] < 30 && look_at(&yard, 0).position[1] == 30);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_walks_sprints_jumps_and_flies),
        cmocka_unit_test(no_single_cell_snags_it),
        cmocka_unit_test(it_slips_round_a_post_but_not_through_a_thin_wall),
        cmocka_unit_test(it_floats_by_density_and_swims),
        cmocka_unit_test(a_blast_throws_it),
        cmocka_unit_test(it_follows_the_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Matter faster than a cell a step is traced along a line. */
#include "physics/apparatus.h"

static talus_world *weightless(void **state, int width, int height, int depth) {
    talus_world *world = world_of(INERT_PACK, width, height, depth_for(state, depth));
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    return world;
}

static void it_flies_straight_at_its_speed_at_any_angle(void **state) {
    for (int degrees = 0; degrees < 360; degrees += 25) {
        double angle = degrees * M_PI / 180;
        double velocity[AXES] = {1200 * cos(angle), 1200 * sin(angle), is_3d(state) ? 300 : 0};
        int start[AXES] = {80, 80, 0};
        talus_world *world = weightless(state, 160, 160, 24);
        draw(world, "sand",
             thrown(dot(80, 80, 0), (float)velocity[X], (float)velocity[Y], (float)velocity[Z]));
        step(world, 3 * FRAME);
        uint16_t *materials = read_all(world, TALUS_FIELD_MATERIAL);
        int index = 0;
        while (index < (int)volume_of(world) && materials[index] == TALUS_EMPTY) {
            index++;
        }
        int at[AXES] = {index % 160, index / 160 % 160, index / 160 / 160};
        for (int axis = 0; axis < AXES; axis++) {
            double wanted = velocity[axis] * 3 * FRAME / SECOND;
            assert_near(at[axis] - start[axis], wanted, 3 + 0.1 * fabs(wanted));
        }
        free(materials);
        talus_world_destroy(world);
    }
}

/* A diamond, or an octahedron, whose cells touch only at their corners. */
static void draw_cage(talus_world *world, int centre, int middle_z, int radius) {
    for (int z = -middle_z; z <= middle_z; z++) {
        for (int y = -radius; y <= radius; y++) {
            int x = radius - abs(y) - abs(z);
            if (x >= 0) {
                draw(world, "wall", dot(centre - x, centre + y, middle_z + z));
                draw(world, "wall", dot(centre + x, centre + y, middle_z + z));
            }
        }
    }
}

static void nothing_tunnels_out_of_a_thin_cage(void **state) {
    enum { CENTRE = 12, RADIUS = 10, SHOTS = 120 };
    static const char *const slugs[] = {"gravel", "water", "sand"};
    int middle_z = is_3d(state) ? CENTRE : 0;
    talus_world *world = weightless(state, 25, 25, 25);
    draw_cage(world, CENTRE, middle_z, RADIUS);
    Dice dice = {1};
    for (int shot = 0; shot < SHOTS; shot++) {
        talus_command slug = dot(CENTRE, CENTRE, middle_z);
        for (int axis = 0; axis < AXES; axis++) {
            /* Exact diagonals come first, since they aim at the gaps. */
            int speed =
                shot < 27 ? 3600 * (shot / (int)pow(3, axis) % 3 - 1) : roll(&dice, -3600, 3600);
            slug.velocity[axis] = (float)speed;
        }
        draw(world, slugs[shot % COUNT(slugs)], slug);
        step(world, 2 * FRAME);
    }
    uint16_t *materials = read_all(world, TALUS_FIELD_MATERIAL);
    int inside = 0;
    for (int i = 0; i < (int)volume_of(world); i++) {
        if (materials[i] != TALUS_EMPTY && materials[i] != material(world, "wall")) {
            assert_true(abs(i % 25 - CENTRE) + abs(i / 25 % 25 - CENTRE) + abs(i / 625 - middle_z) <
                        RADIUS);
            inside++;
        }
    }
    assert_between(inside, SHOTS / 2.0, SHOTS);
    free(materials);
    talus_world_destroy(world);
}

static void it_hits_the_first_thing_in_its_way(void **state) {
    talus_world *world = weightless(state, 256, 5, 5);
    int z = is_3d(state) ? 2 : 0;
    draw(world, "gravel", dot(30, 2, z));
    draw(world, "tar", dot(250, 2, z));
    draw(world, "sand", thrown(dot(0, 2, z), 3000, 0, 0));
    step(world, FRAME);
    assert_between(census(world, "sand").centre[X], 15, 29);
    assert_between(census(world, "gravel").velocity[X], 500, 3000);
    assert_near(census(world, "tar").velocity[X], 0, 0);
    talus_world_destroy(world);
}

/* Its speed falls smoothly through a cell a step, and it covers the ground that its speed says. */
static void slowing_flight_hands_over_to_the_cell_rules(void **state) {
    talus_world *world = world_of(INERT_PACK, 4, 256, depth_for(state, 2));
    draw(world, "sand", thrown(dot(1, 0, 0), 0, 600, 0));
    double speed = 600;
    double height = 0;
    for (int frame = 0; speed > 0; frame++) {
        step(world, FRAME);
        double now = census(world, "sand").velocity[Y];
        assert_between(speed - now, 5, 70);
        height += (speed + now) / 2 * FRAME / SECOND;
        speed = now;
    }
    assert_between(height, 80, 140);
    assert_near(census(world, "sand").centre[Y], height, 12);
    step_until_asleep(world, 5 * SECOND);
    assert_int_equal(census(world, "sand").high[Y], 0);
    talus_world_destroy(world);
}

static void a_glancing_hit_keeps_the_rest_of_its_move(void **state) {
    talus_world *world = weightless(state, 128, 8, 2);
    draw(world, "water", thrown(dot(0, 1, 0), 3000, -600, 0));
    step(world, FRAME);
    assert_between(census(world, "water").centre[X], 30, 51);
    assert_between(census(world, "water").velocity[Y], 0, 300);
    talus_world_destroy(world);
}

static void an_ordinary_fall_never_flies(void **state) {
    talus_world *world = world_of(INERT_PACK, 2, 600, depth_for(state, 2));
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    draw(world, "gravel", dot(0, 599, 0));
    for (int frame = 0; frame < 200; frame++) {
        step(world, FRAME);
        assert_between(census(world, "gravel").velocity[Y], -SECOND, SECOND);
    }
    assert_near(census(world, "gravel").temperature, 20, 0.2);
    talus_world_destroy(world);
}

static double speed_after(void **state, const char *slug, int width, int frames) {
    talus_world *world = weightless(state, width, 2, 2);
    draw(world, slug, thrown(dot(0, 0, 0), 1800, 0, 0));
    step(world, (uint64_t)frames * FRAME);
    double speed = census(world, slug).velocity[X];
    talus_world_destroy(world);
    return speed;
}

static void each_material_has_its_own_bounce(void **state) {
    assert_near(speed_after(state, "gravel", 20, 1) / -1800, 0.6, 0.15);
    assert_near(speed_after(state, "sand", 20, 1) / -1800, 0.1, 0.1);
}

static void each_material_has_its_own_drag(void **state) {
    assert_between(speed_after(state, "sand", 256, 5), 1400, 1800);
    assert_between(speed_after(state, "chaff", 256, 5), 0, 900);
}

static void flight_obeys_the_edges(void **state) {
    for (talus_edges edges = TALUS_EDGES_SOLID; edges <= TALUS_EDGES_LOOP; edges++) {
        talus_world *world = weightless(state, 40, 4, 4);
        set_mode(world, TALUS_MODE_EDGES, edges);
        draw(world, "sand", thrown(dot(30, 1, 0), 1200, 0, 0));
        step(world, FRAME);
        Census sand = census(world, "sand");
        assert_int_equal(sand.count, edges != TALUS_EDGES_VOID);
        if (sand.count) {
            assert_near(sand.centre[X], edges == TALUS_EDGES_LOOP ? 10 : 38, 2);
        }
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(it_flies_straight_at_its_speed_at_any_angle),
        IN_2D_AND_3D(nothing_tunnels_out_of_a_thin_cage),
        IN_2D_AND_3D(it_hits_the_first_thing_in_its_way),
        IN_2D_AND_3D(slowing_flight_hands_over_to_the_cell_rules),
        IN_2D_AND_3D(a_glancing_hit_keeps_the_rest_of_its_move),
        IN_2D_AND_3D(an_ordinary_fall_never_flies),
        IN_2D_AND_3D(each_material_has_its_own_bounce),
        IN_2D_AND_3D(each_material_has_its_own_drag),
        IN_2D_AND_3D(flight_obeys_the_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

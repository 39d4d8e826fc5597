/* What NXSand's explosives do to the cells round them, and how far fire and growth can go. */
#include "packs/nxsand.h"
#include "packs/rig.h"

enum { RADIUS = 6, SIDE = 2 * RADIUS + 5, MIDDLE = SIDE / 2 };

static talus_world *still_world(int width, int height, int depth) {
    talus_world *world = world_of(NXSAND_STILL, width, height, depth);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    return world;
}

/* The cells above `inner` and up to `outer` from the middle, over some blasts. */
typedef struct Ring {
    int inner, outer;
    int cells, unharmed, flames, smoke, air;
} Ring;

static void survey(const talus_world *world, const char *filling, Ring *ring) {
    int depth = info_of(world).size[Z];
    talus_material unharmed = material(world, filling);
    talus_material fire = material(world, "fire");
    talus_material ember = material(world, "ember");
    talus_material smoke = material(world, "smoke");
    uint16_t *cells = read_all(world, TALUS_FIELD_MATERIAL);
    for (int i = 0; i < SIDE * SIDE * depth; i++) {
        int x = i % SIDE - MIDDLE;
        int y = i / SIDE % SIDE - MIDDLE;
        int z = i / (SIDE * SIDE) - depth / 2;
        int square = x * x + y * y + z * z;
        if (square > ring->inner * ring->inner && square <= ring->outer * ring->outer) {
            ring->cells++;
            ring->unharmed += cells[i] == unharmed;
            ring->flames += cells[i] == fire || cells[i] == ember;
            ring->smoke += cells[i] == smoke;
            ring->air += cells[i] == TALUS_EMPTY;
        }
    }
    free(cells);
}

/* Sets off one cell of TNT, with a touch of brick, in a world full of `filling`. */
static void blast(talus_world *world, const char *filling, Ring *rings, int ring_count) {
    int z = info_of(world).size[Z] / 2;
    draw(world, filling, everywhere());
    /* Acid might eat the charge, so nothing else may touch it. */
    draw(world, "empty", box_3d(MIDDLE - 1, MIDDLE - 1, z - 1, MIDDLE + 1, MIDDLE + 1, z + 1));
    draw(world, "tnt", dot(MIDDLE, MIDDLE, z));
    draw(world, "brick", dot(MIDDLE + 1, MIDDLE, z));
    step(world, FRAME);
    for (int i = 0; i < ring_count; i++) {
        survey(world, filling, &rings[i]);
    }
}

static void a_blast_scorches_then_clears_then_spares(void **state) {
    static const struct {
        const char *slug;
        bool scorched, cleared;
    } fillings[] = {
        {"sand", true, true},    {"salt", true, true},      {"coal", true, true},
        {"water", true, true},   {"gunpowder", true, true}, {"acid", true, true},
        {"lava", true, true},    {"oil", true, true},       {"wood", true, false},
        {"glass", true, false},  {"wall", false, false},    {"stone", false, false},
        {"brick", false, false}, {"metal", false, false},
    };
    talus_world *world = still_world(SIDE, SIDE, depth_for(state, SIDE));
    for (int i = 0; i < COUNT(fillings); i++) {
        Ring rings[] = {{.inner = 3, .outer = 4},
                        {.inner = 4, .outer = RADIUS},
                        {.inner = RADIUS, .outer = SIDE}};
        blast(world, fillings[i].slug, rings, COUNT(rings));
        if ((fillings[i].scorched ? rings[0].flames : rings[0].unharmed) != rings[0].cells ||
            (fillings[i].cleared ? rings[1].air : rings[1].unharmed) != rings[1].cells ||
            rings[2].unharmed != rings[2].cells) {
            fail_msg("the crater in %s is wrong", fillings[i].slug);
        }
    }
    talus_world_destroy(world);
}

static void a_puff_in_air_thins_with_distance(void **state) {
    talus_world *world = still_world(SIDE, SIDE, depth_for(state, SIDE));
    Ring rings[] = {{.inner = 1, .outer = 2},
                    {.inner = 2, .outer = 4},
                    {.inner = 4, .outer = RADIUS},
                    {.inner = RADIUS, .outer = SIDE}};
    static const double filled[] = {1 - 0.1 * 0.5 * 0.7, 1 - 0.5 * 0.7, 0.3, 0};
    for (int i = 0; i < 100; i++) {
        blast(world, "empty", rings, COUNT(rings));
    }
    for (int i = 0; i < COUNT(rings); i++) {
        assert_true(is_plausible(rings[i].flames + rings[i].smoke, rings[i].cells, filled[i]));
    }
    assert_true(rings[0].flames > rings[0].smoke);
    assert_true(rings[2].flames < rings[2].smoke);
    talus_world_destroy(world);
}

static void acid_eats_some_tnt_and_sets_off_the_rest(void **state) {
    enum { SPACING = 2 * RADIUS + 4, CHARGES = 40, WIDTH = SPACING * CHARGES };
    talus_world *world = still_world(WIDTH, WIDTH, depth_for(state, 2));
    for (int i = 0; i < CHARGES * CHARGES; i++) {
        draw(world, "tnt", dot(i % CHARGES * SPACING, i / CHARGES * SPACING, 0));
        draw(world, "acid", dot(i % CHARGES * SPACING + 1, i / CHARGES * SPACING, 0));
    }
    step(world, FRAME);
    assert_int_equal(count(world, "tnt"), 0);
    /* A blast takes the acid with it. */
    assert_true(is_plausible(count(world, "acid"), CHARGES * CHARGES, 0.08));
    talus_world_destroy(world);
}

static void the_edge_of_the_world_is_not_wall_or_a_touch(void **state) {
    talus_world *world = world_of(NXSAND, 32, 32, depth_for(state, 4));
    draw(world, "tnt", box(0, 0, 3, 3));
    draw(world, "plant", box(31, 0, 31, 0));
    int tnt = count(world, "tnt");
    int plant = count(world, "plant");
    step_until_asleep(world, SECOND);
    assert_int_equal(count(world, "tnt"), tnt);
    assert_int_equal(count(world, "plant"), plant);
    talus_world_destroy(world);
}

static void explosives_burn_through_a_pile_but_not_at_once(void **state) {
    static const char *const explosives[] = {"gunpowder", "tnt"};
    for (int i = 0; i < COUNT(explosives); i++) {
        talus_world *world = world_of(NXSAND, 64, 8, depth_for(state, 4));
        draw(world, explosives[i], everywhere());
        draw(world, "fire", box(0, 0, 0, 7));
        int whole = count(world, explosives[i]);
        step(world, FRAME);
        assert_between(count(world, explosives[i]), 0.95 * whole, whole - 1);
        /* Without the chain, fire would need a frame for each cell. */
        step(world, 44 * (uint64_t)FRAME);
        assert_between(count(world, explosives[i]), 0, 0.1 * whole);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_blast_scorches_then_clears_then_spares),
        IN_2D_AND_3D(a_puff_in_air_thins_with_distance),
        IN_2D_AND_3D(acid_eats_some_tnt_and_sets_off_the_rest),
        IN_2D_AND_3D(the_edge_of_the_world_is_not_wall_or_a_touch),
        IN_2D_AND_3D(explosives_burn_through_a_pile_but_not_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

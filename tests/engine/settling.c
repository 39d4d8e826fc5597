/* Where loose matter ends up: piles, layers, and the right side of a wall. */
#include "engine/packs.h"
#include "engine/support.h"

static const char PACK[] = INERT_PACK "  beads: {movement: powder, color: '#fff', friction: 0}\n"
                                      "  grit:  {movement: powder, color: '#fff', friction: 0.4}\n"
                                      "  burrs: {movement: powder, color: '#fff', friction: 0.9}\n";

/* Pours from a tap in the middle for so many steps. The middle lies between two cells. */
static talus_world *poured(void **state, const char *slug, int steps) {
    int width = is_3d(state) ? 56 : 160;
    int height = is_3d(state) ? 24 : 48;
    talus_world *world = world_of(PACK, width, height, depth_for(state, width));
    int low = width / 2 - 1;
    talus_command tap =
        box_3d(low, height - 1, is_3d(state) ? low : 0, low + 1, height - 1, low + 1);
    tap.flags = TALUS_DRAW_ONLY_EMPTY;
    tap.every = 2;
    tap.until = (uint64_t)steps;
    draw(world, slug, tap);
    step(world, (uint64_t)steps);
    return world;
}

/* Of the wedge or cone that has the pile's volume and centre of mass, in degrees. */
static double slope_of_pile(void **state, const char *slug) {
    talus_world *world = poured(state, slug, 6 * SECOND);
    step_until_asleep(world, 10 * SECOND);
    Census pile = census(world, slug);
    talus_world_destroy(world);
    double height = (pile.centre[Y] + 0.5) * (is_3d(state) ? 4 : 3);
    double radius = is_3d(state) ? sqrt(3 * pile.count / (M_PI * height)) : pile.count / height;
    return atan2(height, radius) * 180 / M_PI;
}

static void slopes_follow_friction(void **state) {
    double smooth = slope_of_pile(state, "beads");
    double middling = slope_of_pile(state, "grit");
    double rough = slope_of_pile(state, "burrs");
    assert_between(smooth, 5, 32);
    assert_between(middling, smooth + 3, 48);
    assert_between(rough, middling + 2, 70);
}

static void poured_matter_does_not_drift(void **state) {
    static const char *const slugs[] = {"sand", "water", "tar"};
    for (int i = 0; i < COUNT(slugs); i++) {
        talus_world *world = poured(state, slugs[i], 5 * SECOND);
        Census pile = census(world, slugs[i]);
        for (int axis = X; axis <= (is_3d(state) ? Z : X); axis += 2) {
            double middle = (info_of(world).size[axis] - 1) / 2.0;
            double spread = pile.high[axis] - pile.low[axis];
            assert_between((pile.centre[axis] - middle) / spread, -0.04, 0.04);
        }
        talus_world_destroy(world);
    }
}

static void check_layers(void **state, const char *const heaviest_first[3]) {
    enum { LAYER = 8 };
    talus_world *world = world_of(PACK, 24, 5 * LAYER, depth_for(state, 4));
    for (int i = 0; i < 3; i++) {
        draw(world, heaviest_first[2 - i], box(0, i * LAYER, 23, (i + 1) * LAYER - 1));
    }
    step_until_asleep(world, 20 * SECOND);
    for (int i = 0; i < 3; i++) {
        assert_near(census(world, heaviest_first[i]).centre[Y], (i + 0.5) * LAYER - 0.5, 1);
    }
    talus_world_destroy(world);
}

static void density_turns_layers_over(void **state) {
    check_layers(state, (const char *[]){"sand", "water", "oil"});
    check_layers(state, (const char *[]){"tar", "water", "chaff"});
}

/* The wall's cells touch only at their corners. It leans along x, or along z. */
static void check_diagonal_wall(const char *slug, int axis, int depth, int lean) {
    enum { SIDE = 24 };
    talus_world *world = world_of(PACK, axis == X ? SIDE : depth, SIDE, axis == X ? depth : SIDE);
    bool rises = strcmp(slug, "helium") == 0;
    for (int along = 0; along < SIDE; along++) {
        int y = lean > 0 ? along : SIDE - 1 - along;
        talus_command column = everywhere();
        column.from[axis] = column.to[axis] = along;
        column.from[Y] = y;
        column.to[Y] = rises ? 0 : SIDE;
        float speed = (float)(along % 3 - 1) * TALUS_MAX_SPEED;
        draw(world, slug, sprinkled(thrown(column, speed, -TALUS_MAX_SPEED / 2, speed), 0.6F));
        column.to[Y] = y;
        draw(world, "wall", column);
    }
    step(world, 2 * SECOND);
    assert_true(count(world, slug) > 100);
    for (int along = 0; along < SIDE; along++) {
        int y = lean > 0 ? along : SIDE - 1 - along;
        talus_command beyond = everywhere();
        beyond.from[axis] = beyond.to[axis] = along;
        *(rises ? &beyond.from[Y] : &beyond.to[Y]) = y;
        assert_int_equal(census_in(world, slug, beyond).count, 0);
    }
    talus_world_destroy(world);
}

static void nothing_leaks_through_a_diagonal_wall(void **state) {
    static const char *const slugs[] = {"sand", "water", "helium"};
    for (int i = 0; i < COUNT(slugs); i++) {
        for (int lean = -1; lean <= 1; lean += 2) {
            check_diagonal_wall(slugs[i], X, depth_for(state, 4), lean);
            if (is_3d(state)) {
                check_diagonal_wall(slugs[i], Z, 4, lean);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(slopes_follow_friction),
        IN_2D_AND_3D(poured_matter_does_not_drift),
        IN_2D_AND_3D(density_turns_layers_over),
        IN_2D_AND_3D(nothing_leaks_through_a_diagonal_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

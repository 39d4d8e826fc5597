/* A scene behaves alike in each of the four corners that it can be mirrored into, and dies down.
 * Dice are not mirrored, so the comparison is of means. */
#include "physics/apparatus.h"

enum { SIDE = 96, CORNERS = 4, SEEDS = 3 };

/* Bit 0 of a corner mirrors x. Bit 1 mirrors y, or where gravity is down, z. */
typedef struct Mirror {
    bool flips[AXES];
    int size[AXES];
} Mirror;

static talus_command mirrored(const Mirror *mirror, talus_command shape) {
    for (int axis = 0; axis < AXES; axis++) {
        int last = mirror->size[axis] - 1;
        int to = shape.to[axis] < last ? shape.to[axis] : last;
        if (mirror->flips[axis]) {
            shape.to[axis] = last - shape.from[axis];
            shape.from[axis] = last - to;
            shape.velocity[axis] = -shape.velocity[axis];
        }
    }
    return shape;
}

/* Sets a scene going in the low corner, and returns the material to follow. */
typedef const char *Scene(talus_world *world, const Mirror *mirror);

static const char *blast(talus_world *world, const Mirror *mirror) {
    detonate(world, mirrored(mirror, box_3d(2, 2, 0, 5, 5, 3)));
    draw(world, "sand", mirrored(mirror, box_3d(8, 8, 0, 19, 19, 3)));
    return "sand";
}

static const char *gust(talus_world *world, const Mirror *mirror) {
    talus_command fan = kept_up(thrown(box_3d(4, 4, 0, 15, 15, 3), 150, 150, 0));
    fan.until = SECOND / 4;
    draw(world, "empty", mirrored(mirror, fan));
    draw(world, "chaff", mirrored(mirror, sprinkled(box_3d(16, 16, 0, 31, 31, 3), 0.4F)));
    return "chaff";
}

static const char *splash(talus_world *world, const Mirror *mirror) {
    draw(world, "water", mirrored(mirror, thrown(box_3d(4, 4, 0, 19, 19, 3), 400, 200, 0)));
    return "water";
}

/* The mean place of the scene's matter after a moment, mirrored back. */
static void follow(Scene *scene, talus_gravity gravity, const Mirror *mirror, double mean[AXES]) {
    for (int seed = 0; seed < SEEDS; seed++) {
        talus_world *world =
            world_with(FIERY_PACK, mirror->size[X], mirror->size[Y], mirror->size[Z],
                       OPTIONS(.flags = TALUS_OPTION_SEED, .seed = (uint64_t)seed));
        set_mode(world, TALUS_MODE_GRAVITY, gravity);
        const char *slug = scene(world, mirror);
        step(world, SECOND / 4);
        Census matter = census(world, slug);
        for (int axis = 0; axis < AXES; axis++) {
            double at = matter.centre[axis];
            mean[axis] += (mirror->flips[axis] ? mirror->size[axis] - 1 - at : at) / SEEDS;
        }
        if (seed == 0 && mirror->flips[X] && (mirror->flips[Y] || mirror->flips[Z])) {
            step_until_asleep(world, 240 * SECOND);
            assert_int_equal(count(world, slug), matter.count);
        }
        talus_world_destroy(world);
    }
}

static void check_corners(void **state, Scene *scene) {
    for (talus_gravity gravity = TALUS_GRAVITY_DOWN; gravity <= TALUS_GRAVITY_RADIAL; gravity++) {
        double means[CORNERS][AXES] = {{0}};
        for (int corner = 0; corner < CORNERS; corner++) {
            Mirror mirror = {{corner & 1}, {SIDE, 64, depth_for(state, 8)}};
            mirror.flips[gravity == TALUS_GRAVITY_DOWN ? Z : Y] = corner & 2;
            follow(scene, gravity, &mirror, means[corner]);
            for (int axis = 0; axis < AXES; axis++) {
                assert_near(means[corner][axis], means[0][axis], 0.5 + 0.1 * means[0][axis]);
            }
        }
    }
}

static void a_blast_is_alike_in_every_corner(void **state) {
    check_corners(state, blast);
}

static void a_gust_is_alike_in_every_corner(void **state) {
    check_corners(state, gust);
}

static void a_splash_is_alike_in_every_corner(void **state) {
    check_corners(state, splash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_blast_is_alike_in_every_corner),
        IN_2D_AND_3D(a_gust_is_alike_in_every_corner),
        IN_2D_AND_3D(a_splash_is_alike_in_every_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

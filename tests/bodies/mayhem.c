#include "bodies/support.h"

#include <talus/grains.h>

static talus_command random_shape(const talus_world *world, Dice *dice, int reach) {
    talus_command shape = {.shape = (talus_shape)roll(dice, TALUS_BOX, TALUS_LINE)};
    for (int axis = 0; axis < AXES; axis++) {
        shape.from[axis] = roll(dice, 0, info_of(world).size[axis] - 1);
        shape.to[axis] =
            shape.from[axis] + (info_of(world).size[axis] > 1 ? roll(dice, -reach, reach) : 0);
        shape.velocity[axis] = (float)roll(dice, -200, 200);
    }
    shape.radius = (float)roll(dice, 0, reach / (shape.shape == TALUS_BALL ? 2 : 6));
    shape.spin = (float)roll(dice, -6, 6);
    return shape;
}

static void furnish(talus_world *world, Dice *dice) {
    static const char *const solids[] = {"timber", "timber", "brick", "lead"};
    int width = info_of(world).size[X];
    draw(world, "brick", box(0, 0, width, 3));
    draw(world, "water", box(0, 4, width / 2, 14));
    draw(world, "sand", box(width / 2 + 9, 4, width, 9));
    draw(world, "timber", box(width / 2 + 1, 4, width / 2 + 4, 40));
    draw(world, "timber", box(width / 2 - 20, 30, width / 2 + 20, 32));
    for (int i = 0; i < 14; i++) {
        talus_command shape = random_shape(world, dice, 12);
        add_body(world, PICK(dice, solids), shape);
        shape.to[X] += one_in(dice, 2) ? 0 : 1;
        if (one_in(dice, 3) && talus_body_at(world, shape.from[X], shape.from[Y], shape.from[Z])) {
            submit(world, as_kind(shape, one_in(dice, 3) ? TALUS_BODY_PIN : TALUS_BODY_HINGE));
        }
    }
    talus_command crate = as_kind(random_shape(world, dice, 40), TALUS_GRAINS_BOX);
    crate.value = roll(dice, 0, 63);
    submit(world, crate);
}

static talus_command gentle_deed(const talus_world *world, Dice *dice) {
    static const talus_command_kind kinds[] = {
        TALUS_BODY_MAKE, TALUS_BODY_PUSH,   TALUS_BODY_PUSH,  TALUS_BODY_DRIVE,
        TALUS_BODY_FREE, TALUS_BODY_UNMAKE, TALUS_BODY_GRAB,  TALUS_BODY_GRAB,
        TALUS_BODY_DRAG, TALUS_BODY_DROP,   TALUS_BODY_HINGE, TALUS_GRAINS_POUR};
    talus_command_kind kind = PICK(dice, kinds); /* apart, since arguments have no set order */
    talus_command deed = as_kind(random_shape(world, dice, 24), kind);
    bool by_id = deed.kind >= TALUS_BODY_UNMAKE && deed.kind <= TALUS_BODY_DRIVE;
    deed.body = by_id || deed.kind == TALUS_BODY_FREE ? (uint32_t)roll(dice, 1, 20) : 0;
    deed.material = material(world, one_in(dice, 2) ? "sand" : "dust");
    deed.count = (uint32_t)roll(dice, 1, 300);
    deed.grain_radius[0] = 0.5f;
    deed.grain_radius[1] = (float)roll(dice, 1, 3);
    return deed;
}

static talus_command rough_deed(const talus_world *world, Dice *dice) {
    static const char *const slugs[] = {"empty", "empty", "acid", "fire",
                                        "stain", "wall",  "sand", "frost"};
    static const talus_command_kind kinds[] = {TALUS_DRAW,        TALUS_DRAW,    TALUS_DRAW,
                                               TALUS_DIG,         TALUS_EXPLODE, TALUS_SET,
                                               TALUS_GRAINS_POUR, TALUS_SET_MODE};
    talus_command_kind kind = PICK(dice, kinds);
    talus_command deed = as_kind(random_shape(world, dice, 16), kind);
    bool pours = deed.kind == TALUS_GRAINS_POUR;
    deed.material = material(world, pours ? "sand" : PICK(dice, slugs));
    deed.flags = pours ? TALUS_DRAW_SETTLING : 0;
    deed.count = 40;
    deed.amount = roll(dice, 5, 60);
    deed.property = one_in(dice, 2) ? TALUS_PROPERTY_TEMPERATURE : TALUS_PROPERTY_MATERIAL;
    deed.temperature = 800;
    deed.mode = one_in(dice, 2) ? TALUS_MODE_GRAVITY : TALUS_MODE_EDGES;
    deed.value = deed.kind == TALUS_SET_MODE && one_in(dice, 2) ? roll(dice, 1, 2) : 0;
    return deed;
}

talus_world *mayhem(int seed, bool is_deep, bool destroys, const talus_options *options) {
    Dice dice = {(uint64_t)seed};
    talus_world *world =
        world_with(BODY_PACK, is_deep ? 70 : 150, is_deep ? 44 : 100, is_deep ? 14 : 1, options);
    furnish(world, &dice);
    for (int i = 0; i < 70; i++) {
        talus_command deed =
            destroys && one_in(&dice, 2) ? rough_deed(world, &dice) : gentle_deed(world, &dice);
        deed.at = (uint64_t)roll(&dice, 1, MAYHEM_STEPS * 2 / 3);
        submit(world, deed);
    }
    return world;
}

#include "engine/random_scene.h"

#include <talus/edit.h>

enum { GENTLE_SPEED = 235 /* cells/s, just short of flight */ };

static int from_environment(const char *name, int usual) {
    const char *text = getenv(name);
    if (!text) {
        return usual;
    }
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (*end != '\0' || value < 1 || value > INT32_MAX / 2) {
        fail_msg("%s is `%s`; it must be a whole number above 0", name, text);
    }
    return (int)value;
}

/* Half of all sides end on a chunk's edge or next to it, which is where mistakes hide. */
static int random_side(Dice *dice, int least, int most, int chunk) {
    int side = roll(dice, least, most);
    int near_edge = side / chunk * chunk + roll(dice, -1, 2);
    return one_in(dice, 2) && near_edge >= least ? near_edge : side;
}

static RandomScene random_scene(Recipe recipe, int seed) {
    Dice dice = {(uint64_t)seed};
    RandomScene scene = {recipe, (uint64_t)seed, .size = {1, 1, 1}};
    if (recipe.small) {
        scene.size[X] = roll(&dice, 8, recipe.is_3d ? 16 : 40);
        scene.size[Y] = roll(&dice, 8, recipe.is_3d ? 10 : 20);
        scene.size[Z] = recipe.is_3d ? roll(&dice, 3, 6) : 1;
    } else if (recipe.is_3d) {
        scene.size[X] = random_side(&dice, recipe.large ? 65 : 1, 80, 64);
        scene.size[Y] = random_side(&dice, recipe.large ? 14 : 1, 26, 8);
        scene.size[Z] = random_side(&dice, recipe.large ? 9 : 2, 18, 8);
    } else {
        scene.size[X] = random_side(&dice, recipe.large ? 129 : 1, 200, 64);
        scene.size[Y] = random_side(&dice, recipe.large ? 90 : 1, 140, 64);
    }
    /* Only a world whose sides are all even can loop. */
    for (int axis = 0; seed % 2 == 0 && axis < (recipe.is_3d ? 3 : 2); axis++) {
        scene.size[axis] += scene.size[axis] % 2;
    }
    scene.steps = roll(&dice, 40, recipe.large ? 100 : 300);
    scene.pause = roll(&dice, 0, scene.steps);
    return scene;
}

void for_each_scene(Recipe recipe, int usual_seeds, void (*check)(const RandomScene *scene)) {
    int first = from_environment("TALUS_TEST_FIRST_SEED", 1);
    int seeds = from_environment("TALUS_TEST_SEEDS", usual_seeds);
    for (int seed = first; seed < first + seeds; seed++) {
        RandomScene scene = random_scene(recipe, seed);
        print_message("seed %d: %dx%dx%d, %d steps\n", seed, scene.size[X], scene.size[Y],
                      scene.size[Z], scene.steps);
        char *invented = recipe.invention ? random_pack(recipe.invention, scene.seed) : NULL;
        scene.recipe.pack_text = invented ? invented : recipe.pack_text;
        check(&scene);
        free(invented);
    }
}

static talus_command random_mode(const RandomScene *scene, Dice *dice, talus_mode mode) {
    static const int last_values[] = {TALUS_GRAVITY_RADIAL, TALUS_AIR_FROZEN,
                                      TALUS_AMBIENT_HEAT_OFF, TALUS_EDGES_LOOP};
    int value = roll(dice, 0, last_values[mode]);
    if (mode == TALUS_MODE_GRAVITY && one_in(dice, 3)) {
        value = TALUS_GRAVITY_DOWN;
    }
    if (mode == TALUS_MODE_AMBIENT_HEAT && scene->recipe.insulated) {
        value = TALUS_AMBIENT_HEAT_OFF;
    }
    if (mode == TALUS_MODE_EDGES && value == TALUS_EDGES_VOID && scene->recipe.closed) {
        value = TALUS_EDGES_LOOP;
    }
    bool can_loop = scene->size[X] % 2 == 0 && scene->size[Y] % 2 == 0 &&
                    (scene->size[Z] == 1 || scene->size[Z] % 2 == 0);
    if (mode == TALUS_MODE_EDGES && value == TALUS_EDGES_LOOP && !can_loop) {
        value = TALUS_EDGES_SOLID;
    }
    return (talus_command){.kind = TALUS_SET_MODE, .mode = mode, .value = value};
}

static talus_command random_shape(const RandomScene *scene, Dice *dice) {
    static const talus_shape shapes[] = {TALUS_BOX, TALUS_BOX, TALUS_BALL, TALUS_LINE};
    static const int speeds[] = {0, 0, 30, 240, (int)TALUS_MAX_SPEED};
    talus_command command = {.shape = PICK(dice, shapes)};
    command.radius = (float)roll(dice, 0, scene->recipe.is_3d ? 8 : 20) / 2;
    int speed = PICK(dice, speeds);
    speed = scene->recipe.gentle && speed > GENTLE_SPEED ? GENTLE_SPEED : speed;
    for (int axis = 0; axis < AXES; axis++) {
        int margin = scene->size[axis] / 8;
        command.from[axis] = roll(dice, -margin, scene->size[axis] - 1 + margin);
        command.to[axis] = roll(dice, -margin, scene->size[axis] - 1 + margin);
        command.velocity[axis] = (float)roll(dice, -speed, speed);
    }
    if (one_in(dice, 3)) {
        command.share = (float)roll(dice, 1, 9) / 10;
    }
    if (one_in(dice, 5)) {
        command.flags = TALUS_DRAW_ONLY_EMPTY;
    }
    return command;
}

static float random_temperature(const RandomScene *scene, Dice *dice) {
    static const float ends[] = {TALUS_MIN_TEMPERATURE, TALUS_MAX_TEMPERATURE};
    if (scene->recipe.invention == INVENT_PHASES) {
        return (float)roll(dice, MILD_COLDEST, MILD_HOTTEST);
    }
    if (one_in(dice, 6)) {
        return PICK(dice, ends);
    }
    return (float)roll(dice, -273, one_in(dice, 2) ? 300 : (int)TALUS_MAX_TEMPERATURE);
}

static talus_command random_drawing(const RandomScene *scene, Dice *dice, talus_material material) {
    talus_command command = random_shape(scene, dice);
    command.material = material;
    if (one_in(dice, 2) && !(scene->recipe.insulated && material == TALUS_EMPTY)) {
        command = heated(command, random_temperature(scene, dice));
    }
    if (!scene->recipe.closed && one_in(dice, 3)) {
        command.at = (uint64_t)roll(dice, 0, scene->steps);
        if (command.shape != TALUS_BOX && one_in(dice, 2)) {
            command.every = (uint64_t)roll(dice, 1, 30);
            command.until = one_in(dice, 2) ? 0 : (uint64_t)roll(dice, 1, scene->steps);
        }
    }
    return command;
}

/* Gives the drawing an origin, if its material can have any. */
static void submit_with_origin(Dice *dice, talus_world *world, talus_command command) {
    int materials = info_of(world).material_count;
    int first = roll(dice, 0, materials - 1);
    command.struct_size = sizeof command;
    for (int i = 0; i < materials; i++) {
        command.origin = (first + i) % materials;
        if (command.origin && talus_world_submit(world, &command, NULL) == TALUS_OK) {
            return;
        }
    }
    command.origin = TALUS_EMPTY;
    submit(world, command);
}

/* Draws the pack's materials in a random order, since later shapes cover earlier ones. */
static void draw_materials(const RandomScene *scene, Dice *dice, talus_world *world) {
    int materials = info_of(world).material_count;
    int32_t order[TALUS_MAX_MATERIALS + 1];
    shuffle(dice, order, materials);
    /* Some scenes begin solid, which is held in no memory, and some stay sparse and can sleep. */
    if (one_in(dice, 6)) {
        talus_command fill = everywhere();
        fill.material = order[materials - 1];
        submit(world, fill);
    }
    bool sparse = !scene->recipe.large && one_in(dice, 3);
    for (int i = 0; i < materials; i++) {
        talus_command command = random_drawing(scene, dice, order[i]);
        if (sparse) {
            command.shape = TALUS_BALL;
            command.radius /= 2;
        }
        if (one_in(dice, 2)) {
            submit_with_origin(dice, world, command);
        } else {
            submit(world, command);
        }
    }
}

static talus_material random_material(Dice *dice, const talus_world *world,
                                      talus_movement movement) {
    int materials = info_of(world).material_count;
    int32_t order[TALUS_MAX_MATERIALS + 1];
    shuffle(dice, order, materials);
    for (int i = 0; i < materials; i++) {
        talus_material_info info = {.struct_size = sizeof info};
        assert_int_equal(talus_material_describe(world, order[i], &info, NULL), TALUS_OK);
        if (order[i] != TALUS_EMPTY && info.movement == movement) {
            return order[i];
        }
    }
    return TALUS_EMPTY;
}

/* A sealed shell with gas and something hot inside: by turns a boiler, a bomb or a buried source.
 */
static void draw_vessel(const RandomScene *scene, Dice *dice, talus_world *world) {
    talus_command shell = {.material = random_material(dice, world, TALUS_STATIC)};
    talus_command inside = {.material = random_material(dice, world, TALUS_GAS)};
    for (int axis = 0; axis < (scene->recipe.is_3d ? 3 : 2); axis++) {
        inside.from[axis] = roll(dice, 0, scene->size[axis] - 1);
        inside.to[axis] = inside.from[axis] + roll(dice, 0, scene->size[axis] / 3);
        shell.from[axis] = inside.from[axis] - 1;
        shell.to[axis] = inside.to[axis] + 1;
    }
    submit(world, shell);
    submit(world, inside);
    inside.material = roll(dice, 1, info_of(world).material_count - 1);
    inside.to[Y] = (inside.from[Y] + inside.to[Y]) / 2;
    submit_with_origin(dice, world, heated(inside, random_temperature(scene, dice)));
}

/* Empty space that is thrown is wind. */
static void draw_gust(const RandomScene *scene, Dice *dice, talus_world *world) {
    talus_command gust = random_drawing(scene, dice, TALUS_EMPTY);
    gust.flags |= TALUS_DRAW_ONLY_EMPTY;
    for (int axis = 0; axis < AXES; axis++) {
        gust.velocity[axis] = (float)roll(dice, -(int)TALUS_MAX_WIND, (int)TALUS_MAX_WIND);
    }
    submit(world, gust);
}

/* A corner of the world as it began, turned about. */
static void paste_corner(const RandomScene *scene, Dice *dice, talus_world *world,
                         talus_command command) {
    talus_region corner = {0};
    for (int axis = 0; axis < AXES; axis++) {
        corner.size[axis] = roll(dice, 1, (scene->size[axis] + 1) / 2);
    }
    talus_clip *clip = talus_clip_copy(world, &corner, NULL);
    talus_clip_turn(clip, roll(dice, scene->recipe.is_3d ? X : Z, Z), roll(dice, 0, 3), NULL);
    command.struct_size = sizeof command;
    command.flags |= one_in(dice, 2) ? TALUS_DRAW_WITH_AIR : 0;
    command.every = 0;
    assert_int_equal(talus_world_paste(world, &command, clip, NULL), TALUS_OK);
    talus_clip_destroy(clip);
}

/* A closed world gets only the tools that move matter about. */
static void use_tool(const RandomScene *scene, Dice *dice, talus_world *world) {
    static const talus_command_kind kinds[] = {TALUS_MIX,  TALUS_ATTRACT, TALUS_SWIRL,
                                               TALUS_BLOW, TALUS_ADD,     TALUS_SET,
                                               TALUS_SET,  TALUS_DRAW,    TALUS_PASTE};
    static const talus_property sums[] = {TALUS_PROPERTY_TEMPERATURE, TALUS_PROPERTY_VELOCITY,
                                          TALUS_PROPERTY_PRESSURE};
    talus_command command = random_shape(scene, dice);
    bool only_moves = scene->recipe.tools_only_move || scene->recipe.closed ||
                      scene->recipe.gentle || scene->recipe.insulated;
    command.kind = kinds[roll(dice, 0, only_moves ? 3 : COUNT(kinds) - 1)];
    if (one_in(dice, 3)) {
        command.shape = one_in(dice, 2) ? TALUS_SQUARE : TALUS_FLOOD;
    }
    command.property = command.kind == TALUS_ADD
                           ? PICK(dice, sums)
                           : (talus_property)roll(dice, 0, TALUS_PROPERTY_PRESSURE);
    bool sets_origin = command.kind == TALUS_SET && command.property == TALUS_PROPERTY_ORIGIN;
    command.material = roll(dice, 0, info_of(world).material_count - 1);
    command.origin = sets_origin ? command.material : TALUS_EMPTY;
    command.temperature = random_temperature(scene, dice);
    command.amount = command.property == TALUS_PROPERTY_LIFE ? 0.1 : roll(dice, -60, 60);
    command.at = (uint64_t)roll(dice, 1, scene->steps);
    if (command.kind == TALUS_PASTE) {
        paste_corner(scene, dice, world, command);
        return;
    }
    command.every = (uint64_t)roll(dice, 1, 8);
    command.until = command.at + (uint64_t)roll(dice, 1, 12);
    submit(world, command);
}

talus_world *start_scene(const RandomScene *scene, const talus_options *options) {
    talus_options seeded = *options;
    seeded.flags |= TALUS_OPTION_SEED;
    seeded.seed = scene->seed;
    talus_world *world = world_with(scene->recipe.pack_text, scene->size[X], scene->size[Y],
                                    scene->size[Z], &seeded);
    Dice dice = {~scene->seed};
    for (talus_mode mode = TALUS_MODE_GRAVITY; mode <= TALUS_MODE_EDGES; mode++) {
        submit(world, random_mode(scene, &dice, mode));
    }
    draw_materials(scene, &dice, world);
    if (!scene->recipe.closed && one_in(&dice, 4)) {
        submit(world,
               (talus_command){.kind = TALUS_CANCEL, .at = (uint64_t)roll(&dice, 0, scene->steps)});
    }
    if (scene->recipe.large) {
        talus_command rain = sprinkled(everywhere(), 0.1F);
        rain.material = random_material(&dice, world, TALUS_LIQUID);
        submit(world, rain);
    }
    for (int vessels = roll(&dice, -1, 3); vessels > 0; vessels--) {
        draw_vessel(scene, &dice, world);
    }
    for (int gusts = roll(&dice, -1, 2); gusts > 0; gusts--) {
        draw_gust(scene, &dice, world);
    }
    for (int changes = roll(&dice, 0, 4); changes > 0; changes--) {
        talus_mode mode = (talus_mode)roll(&dice, TALUS_MODE_GRAVITY, TALUS_MODE_EDGES);
        talus_command command = random_mode(scene, &dice, mode);
        command.at = (uint64_t)roll(&dice, 1, scene->steps);
        submit(world, command);
    }
    for (int tools = roll(&dice, 0, 4); tools > 0; tools--) {
        use_tool(scene, &dice, world);
    }
    return world;
}

Outcome run_scene(const RandomScene *scene, const talus_options *options) {
    talus_world *world = start_scene(scene, options);
    Outcome outcome;
    step(world, (uint64_t)scene->pause);
    outcome.at_pause = talus_world_hash(world);
    step(world, (uint64_t)(scene->steps - scene->pause));
    outcome.at_end = talus_world_hash(world);
    talus_world_destroy(world);
    return outcome;
}

void check_path(const RandomScene *scene, Outcome wanted, const char *path,
                const talus_options *options) {
    Outcome outcome = run_scene(scene, options);
    if (outcome.at_pause != wanted.at_pause || outcome.at_end != wanted.at_end) {
        fail_msg("seed %d: with %s, the hash differs by step %d", (int)scene->seed, path,
                 outcome.at_pause != wanted.at_pause ? scene->pause : scene->steps);
    }
}

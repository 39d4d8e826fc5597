/* Paint follows its matter, and changes nothing else. */
#include "engine/packs.h"
#include "engine/random_scene.h"
#include "support/ledger.h"

/* Colours are written 0xAABBGGRR, as TALUS_FIELD_PAINT lays them out. */
static const uint32_t RED = 0xff0000ff, GREEN = 0xff00ff00, WHITE = 0xffffffff;

static talus_command brush(talus_paint_mode mode, uint32_t colour, talus_command shape) {
    shape.kind = TALUS_PAINT;
    shape.paint_mode = mode;
    memcpy(shape.color, &colour, sizeof colour);
    return shape;
}

static void paint(talus_world *world, uint32_t colour, talus_command shape) {
    submit(world, brush(TALUS_PAINT_SET, colour, shape));
}

static uint32_t paint_at(const talus_world *world, int x, int y) {
    uint32_t colour;
    talus_cell cell = cell_at(world, x, y, 0);
    memcpy(&colour, cell.paint, sizeof colour);
    return colour;
}

static int count_painted(const talus_world *world, const char *slug, uint32_t colour) {
    uint32_t *paints = read_all(world, TALUS_FIELD_PAINT);
    uint16_t *materials = read_all(world, TALUS_FIELD_MATERIAL);
    const talus_material wanted = material(world, slug);
    int found = 0;
    for (size_t i = 0, volume = volume_of(world); i < volume; i++) {
        found += materials[i] == wanted && paints[i] == colour;
    }
    free(paints);
    free(materials);
    return found;
}

/* A cell's look and shade move with it, so a colour made from them shows where any has strayed.
 * Some are left bare. */
static uint32_t badge_of(talus_texel texel) {
    bool is_bare = texel.look_and_shade % TALUS_TEXEL_LOOKS == 0 || texel.look_and_shade % 5 == 0;
    return is_bare ? 0 : 0xff000000 | texel.look_and_shade;
}

static void pin_badges(talus_world *world) {
    talus_world_info info = info_of(world);
    talus_texel *texels = read_all(world, TALUS_FIELD_TEXEL);
    for (int i = 0, volume = (int)volume_of(world); i < volume; i++) {
        int row = i / info.size[X];
        if (badge_of(texels[i])) {
            paint(world, badge_of(texels[i]),
                  dot(i % info.size[X], row % info.size[Y], row / info.size[Y]));
        }
    }
    free(texels);
}

/* Unless all `must_wear` theirs, a cell may be bare, as one that is made later is. */
static void check_badges(const talus_world *world, bool must_wear) {
    talus_texel *texels = read_all(world, TALUS_FIELD_TEXEL);
    uint32_t *paints = read_all(world, TALUS_FIELD_PAINT);
    for (size_t i = 0, volume = volume_of(world); i < volume; i++) {
        if (paints[i] != badge_of(texels[i]) && (paints[i] || must_wear)) {
            fail_msg("cell %zu has the paint %x, not %x", i, paints[i], badge_of(texels[i]));
        }
    }
    free(texels);
    free(paints);
}

static void check_carrying(const RandomScene *scene) {
    talus_backend backends[MOST_BACKENDS];
    int backend_count = list_backends(backends);
    uint64_t wanted = 0;
    for (int i = 0; i <= backend_count; i++) {
        talus_world *world =
            start_scene(scene, i < backend_count ? OPTIONS(.backend = backends[i])
                                                 : OPTIONS(.flags = TALUS_OPTION_NO_SLEEP));
        pin_badges(world);
        step(world, (uint64_t)scene->steps);
        check_badges(world, scene->recipe.closed);
        wanted = i == 0 ? talus_world_hash(world) : wanted;
        assert_int_equal(talus_world_hash(world), wanted);
        talus_world_destroy(world);
    }
}

static void each_grain_keeps_its_colour_on_every_back_end(void **state) {
    for_each_scene((Recipe){INERT_PACK, is_3d(state), .closed = true}, 3, check_carrying);
    for_each_scene((Recipe){INERT_PACK, is_3d(state), .tools_only_move = true}, 3, check_carrying);
}

static void threads_carry_paint_alike(void **state) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        talus_options options = {sizeof options, .threads = 1 + 2 * i};
        talus_world *world =
            world_with(INERT_PACK, 198, is_3d(state) ? 16 : 130, depth_for(state, 10), &options);
        set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_LOOP);
        draw(world, "sand", sprinkled(thrown(everywhere(), 100, 0, 0), 0.2f));
        pin_badges(world);
        step(world, 6 * FRAME);
        check_badges(world, true);
        hashes[i] = talus_world_hash(world);
        talus_world_destroy(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static talus_world *daubed_scene(const RandomScene *scene, const talus_options *options) {
    talus_world *world = start_scene(scene, options);
    talus_command daub = brush(TALUS_PAINT_ADD, WHITE, sprinkled(box(0, 0, 40, 40), 0.3f));
    daub.every = 37;
    daub.amount = 0.1;
    submit(world, daub);
    return world;
}

static void check_harmless(const RandomScene *scene) {
    talus_world *restless = daubed_scene(scene, OPTIONS(.flags = TALUS_OPTION_NO_SLEEP));
    step(restless, (uint64_t)scene->steps);
    talus_world *paused = daubed_scene(scene, OPTIONS());
    step(paused, (uint64_t)scene->pause);
    talus_world *world = copy_of(paused);
    assert_same_hash(world, paused);
    step(world, (uint64_t)(scene->steps - scene->pause));
    assert_same_hash(world, restless);
    assert_int_equal(count_painted(world, "empty", 0), count(world, "empty"));
    submit(world, brush(TALUS_PAINT_CLEAR, 0, everywhere()));
    assert_false(info_of(world).painted);
    assert_int_equal(talus_world_hash(world), run_scene(scene, OPTIONS()).at_end);
    talus_world_destroy(restless);
    talus_world_destroy(paused);
    talus_world_destroy(world);
}

static void paint_is_saved_and_leaves_the_physics_alone(void **state) {
    for_each_scene((Recipe){FIERY_PACK, .is_3d = is_3d(state)}, 2, check_harmless);
    for_each_scene((Recipe){.is_3d = is_3d(state), .invention = INVENT_ANYTHING}, 3,
                   check_harmless);
}

static void paint_outlasts_melting_and_burning(void **state) {
    talus_world *world = world_of(NULL, 40, 16, depth_for(state, 3));
    draw(world, "ice", heated(box(0, 0, 3, 0), 60));
    draw(world, "wall", box(10, 0, 10, 15));
    draw(world, "wood", heated(box(20, 0, 39, 0), 700));
    paint(world, GREEN, box(0, 0, 3, 0));
    paint(world, RED, box(20, 0, 39, 0));
    for (int seconds = 0; seconds < 60 && count(world, "ash") == 0; seconds++) {
        step(world, SECOND);
    }
    assert_true(count(world, "water") > 0 && count(world, "ash") > 0);
    assert_int_equal(count_painted(world, "water", GREEN), count(world, "water"));
    assert_int_equal(count_painted(world, "ash", RED), count(world, "ash"));
    draw(world, "sand", box(0, 0, 9, 15));
    assert_int_equal(count_painted(world, "sand", 0), count(world, "sand"));
    talus_world_destroy(world);
}

static void each_mode_does_as_it_says(void **state) {
    (void)state;
    static const struct {
        talus_paint_mode mode;
        uint32_t before, colour;
        double amount;
        uint32_t after;
    } cases[] = {
        {TALUS_PAINT_SET, RED, 0x80102030, 0, 0x80102030},
        {TALUS_PAINT_SET, RED, 0x00102030, 0, 0},
        {TALUS_PAINT_CLEAR, RED, GREEN, 0, 0},
        {TALUS_PAINT_ADD, 0x80fe4040, 0xffff00ff, 0, 0x80ff4043},
        {TALUS_PAINT_ADD, 0, RED, 0.2, 0xff666699}, /* from the wall's own #666 */
        {TALUS_PAINT_SUBTRACT, 0xff404010, 0xff00ffff, 0.2, 0xff400d00},
        {TALUS_PAINT_MULTIPLY, 0xff404001, 0xff00ffff, 0.5, 0xff406002},
        {TALUS_PAINT_DIVIDE, 0xff404040, GREEN, 1, 0xff402040},
    };
    talus_world *world = world_of(INERT_PACK, 128, 64, 1);
    draw(world, "wall", everywhere());
    for (int i = 0; i < COUNT(cases); i++) {
        paint(world, cases[i].before, dot(i, 0, 0));
        talus_command command = brush(cases[i].mode, cases[i].colour, dot(i, 0, 0));
        command.amount = cases[i].amount;
        submit(world, command);
        assert_int_equal(paint_at(world, i, 0), cases[i].after);
    }
    talus_world_destroy(world);
}

static void a_smudge_averages_the_light_from_before_it(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 128, 3, 1);
    draw(world, "wall", box(60, 1, 70, 1));
    paint(world, RED, box(0, 0, 63, 2));
    paint(world, GREEN, box(64, 0, 66, 2));
    submit(world, brush(TALUS_PAINT_SMUDGE, 0, everywhere()));
    /* In sRGB, two thirds of full light is 0xd5 and a third is 0x9c. */
    const uint32_t wanted[] = {RED, 0xff009cd5, 0xff00d59c, GREEN, 0xaa00ff00, 0x5500ff00, 0};
    for (int i = 0; i < COUNT(wanted); i++) {
        assert_int_equal(paint_at(world, 62 + i, 1), wanted[i]);
    }
    assert_int_equal(paint_at(world, 63, 0), 0);
    talus_world_destroy(world);
}

static void paint_is_seen_and_takes_memory_only_where_it_is(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 256, 64, 1);
    draw(world, "wall", everywhere());
    step(world, SECOND);
    talus_world_info before = info_of(world);
    uint64_t hash = talus_world_hash(world);
    paint(world, RED, dot(70, 0, 0));
    assert_int_not_equal(talus_world_hash(world), hash);
    talus_region changed;
    assert_int_equal(talus_world_changes(world, before.revision, &changed, 1), 1);
    assert_int_equal(changed.origin[X], 64);
    step(world, SECOND);
    assert_true(info_of(world).painted && !before.painted);
    assert_between((double)info_of(world).cell_bytes, 1, 100000);
    uint32_t *colours = read_all(world, TALUS_FIELD_RGBA);
    assert_int_equal(colours[70] & ~0xffU, 0xff000000);
    free(colours);
    draw(world, "wall", dot(70, 0, 0));
    step(world, SECOND);
    assert_false(info_of(world).painted);
    assert_int_equal(info_of(world).cell_bytes, before.cell_bytes);
    talus_world_destroy(world);
}

static void bad_commands_are_refused(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 8, 8, 1);
    const talus_command bad[] = {
        {sizeof *bad, TALUS_PAINT, .paint_mode = TALUS_PAINT_SMUDGE + 1},
        {sizeof *bad, TALUS_PAINT, .amount = 1.5},
        {sizeof *bad, TALUS_PAINT, .amount = NAN},
        {sizeof *bad, TALUS_PAINT, .radius = -1},
        {sizeof *bad, TALUS_PAINT, .over = 999},
        {sizeof *bad, TALUS_PAINT, .flags = TALUS_DRAW_ONLY_EMPTY},
    };
    for (int i = 0; i < COUNT(bad); i++) {
        assert_int_equal(talus_world_submit(world, &bad[i], NULL), TALUS_ERROR_ARGUMENT);
    }
    talus_world_destroy(world);
}

/* Each sends paint into a bare chunk: by falling, flight, levelling, a rule and an eruption. */
static talus_world *spreading_world(int way, const talus_options *options) {
    talus_world *world = world_with(FIERY_PACK "  mole: {movement: static, color: '#333',\n"
                                               "    reactions: [{do: rise, with: empty}]}\n",
                                    way < 3 ? 200 : 4, way == 1 || way == 2 ? 24 : 80, 1, options);
    if (way == 0) {
        draw(world, "sand", box(60, 64, 63, 67));
    } else if (way == 1) {
        draw(world, "gravel", thrown(box(2, 20, 3, 21), TALUS_MAX_SPEED, 0, 0));
    } else if (way == 2) {
        draw(world, "water", box(0, 0, 199, 1));
        draw(world, "oil", box(0, 2, 9, 23));
    } else if (way == 3) {
        draw(world, "mole", dot(1, 60, 0));
    } else {
        draw(world, "water", box(0, 41, 3, 62));
    }
    pin_badges(world);
    if (way == 4) {
        talus_command source = box(0, 40, 3, 40);
        source.origin = material(world, "tar");
        draw(world, "spring", source);
    }
    return world;
}

static void a_painted_step_that_runs_out_resumes_exactly(void **state) {
    (void)state;
    enum { PLENTY = 1 << 30, STEPS = 10 * FRAME };
    Ledger ledger = {0};
    talus_options options = ledger_options(&ledger);
    for (int way = 0; way < 5; way++) {
        talus_world *wanted = spreading_world(way, NULL);
        step(wanted, STEPS);
        if (way == 3) {
            assert_int_equal(count_painted(wanted, "mole", 0), 0);
            assert_true(census(wanted, "mole").low[Y] > 63);
        } else {
            check_badges(wanted, way != 4);
        }
        ledger.allowed = PLENTY;
        talus_world *world = spreading_world(way, &options);
        /* Each step is given one more allocation at a time, until it has enough. */
        for (int allowed = 0; info_of(world).step < STEPS; allowed++) {
            ledger.allowed = allowed;
            allowed = talus_world_step(world, 1, NULL) == TALUS_OK ? -1 : allowed;
        }
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
        talus_world_destroy(wanted);
        assert_int_equal(ledger.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(each_grain_keeps_its_colour_on_every_back_end),
        IN_2D_AND_3D(threads_carry_paint_alike),
        IN_2D_AND_3D(paint_is_saved_and_leaves_the_physics_alone),
        IN_2D_AND_3D(paint_outlasts_melting_and_burning),
        cmocka_unit_test(each_mode_does_as_it_says),
        cmocka_unit_test(a_smudge_averages_the_light_from_before_it),
        cmocka_unit_test(paint_is_seen_and_takes_memory_only_where_it_is),
        cmocka_unit_test(bad_commands_are_refused),
        cmocka_unit_test(a_painted_step_that_runs_out_resumes_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

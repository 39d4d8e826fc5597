/* Real worlds, heard through the mixer. */
#include "base/describe.h"
#include "sound/measure.h"

enum { SIDE = 64, MIDDLE = SIDE / 2 };

static talus_world *world;
static Soundscape scape;

static void hear(void *context, const talus_event *event) {
    (void)context;
    soundscape_hear(&scape, world, event, 1);
}

static void submit(talus_command command) {
    command.struct_size = sizeof command;
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
}

static talus_command box(const char *slug, int32_t x0, int32_t y0, int32_t x1, int32_t y1) {
    return (talus_command){
        .from = {x0, y0}, .to = {x1, y1}, .material = talus_material_find(world, slug)};
}

/* Empties the world but for a floor, and listens from so far to the right of its middle. */
static void begin(double aside) {
    submit(box("empty", 0, 0, SIDE, SIDE));
    submit(box("wall", 0, 0, SIDE, 3));
    scape = (Soundscape){.mixer = fresh_mixer(),
                         .ear = ear_before(world, (double[3]){MIDDLE + aside, 10}, 0)};
}

static Measure listen_for(int frames) {
    Measure measure = {0};
    for (int frame = 0; frame < frames; frame++) {
        assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
        ear_lend(&scape.ear, world, 0);
        soundscape_advance(&scape, world, 1.0f / FRAMES_A_SECOND);
        measure_frames(&measure, scape.mixer, 1);
    }
    return measure;
}

static Measure blast(double aside, int32_t side) {
    begin(aside);
    talus_command charge = box("gunpowder", MIDDLE, 4, MIDDLE + side - 1, 3 + side);
    charge.flags = TALUS_DRAW_TEMPERATURE;
    charge.temperature = 900;
    submit(charge);
    return listen_for(30);
}

static void a_blast_is_louder_near_than_far_and_large_than_small(void **state) {
    (void)state;
    const Measure near = blast(10, 8), far = blast(1000, 8), small = blast(10, 1);
    assert_true(near.peak > 0.5f && far.peak > 0.01f && small.peak > 0.01f);
    assert_true(energy_of(near) > 10 * energy_of(far));
    assert_true(energy_of(near) > 3 * energy_of(small));
}

static Measure commanded_blast(float radius) {
    begin(10);
    submit((talus_command){.kind = TALUS_EXPLODE,
                           .shape = TALUS_BALL,
                           .from = {MIDDLE, 30},
                           .radius = radius,
                           .amount = 50});
    return listen_for(30);
}

static void a_commanded_blast_in_bare_air_is_heard_by_its_size(void **state) {
    (void)state;
    const Measure small = commanded_blast(1), large = commanded_blast(12);
    assert_true(small.peak > 0.01f && energy_of(large) > 3 * energy_of(small));
}

static void left_is_left(void **state) {
    (void)state;
    const Measure on_left = blast(100, 4), on_right = blast(-100, 4);
    assert_true(on_left.energy[0] > 5 * on_left.energy[1]);
    assert_true(on_right.energy[1] > 5 * on_right.energy[0]);
}

static Measure pour(const char *slug, double aside) {
    begin(aside);
    submit(box(slug, 8, 40, 56, 60));
    return listen_for(40);
}

static void sand_hisses_water_burbles_and_distance_dulls(void **state) {
    (void)state;
    const Measure sand = pour("sand", 0), water = pour("water", 0), far = pour("sand", 3000);
    assert_true(sand.peak > 0.05f && water.peak > 0.05f);
    assert_true(hertz_of(sand) > 1.5 * hertz_of(water));
    assert_true(hertz_of(far) < 0.9 * hertz_of(sand));
}

static void a_quiet_world_is_silent(void **state) {
    (void)state;
    begin(0);
    submit(box("water", 0, 4, SIDE, 12));
    submit(box("metal", 0, 40, SIDE, 44));
    assert_true(listen_for(30).peak == 0);
}

static Measure shoot_in(const char *slug) {
    begin(0);
    submit(box(slug, 0, 4, SIDE, 40));
    submit((talus_command){.kind = TALUS_CHARACTER_ENTER, .from = {MIDDLE, 4}});
    listen_for(60);
    hear(NULL, &(talus_event){.kind = TALUS_EVENT_TOOL, .tool = TALUS_TOOL_GUN, .amount = 1});
    const Measure measure = listen_for(20);
    submit((talus_command){.kind = TALUS_CHARACTER_LEAVE});
    return measure;
}

static void under_water_has_less_treble(void **state) {
    (void)state;
    const Measure dry = shoot_in("empty"), wet = shoot_in("water");
    assert_true(wet.peak > 0.1f);
    assert_true(hertz_of(wet) < hertz_of(dry) / 4);
}

static void a_shot_is_heard_from_the_gun_and_a_jetpack_while_it_burns(void **state) {
    (void)state;
    begin(0);
    submit((talus_command){.kind = TALUS_CHARACTER_ENTER, .from = {5, 4}});
    listen_for(90);
    talus_command steer = {.kind = TALUS_CHARACTER_STEER,
                           .aim = {1, 0},
                           .tool = TALUS_TOOL_GUN,
                           .buttons = TALUS_BUTTON_USE};
    submit(steer);
    const Measure shot = listen_for(2);
    assert_true(shot.peak > 0.3f && shot.energy[1] < 1.2 * shot.energy[0]);
    steer.buttons = 0;
    submit(steer);
    listen_for(90);
    assert_true(listen_for(5).peak < 0.01f);
    steer.buttons = TALUS_BUTTON_JUMP;
    submit(steer);
    listen_for(30);
    assert_true(listen_for(5).peak > 0.1f);
    submit((talus_command){.kind = TALUS_CHARACTER_LEAVE});
}

static double hertz_when_struck(talus_world *of, const char *slug) {
    Measure measure = {0};
    Soundscape own = {.mixer = fresh_mixer(), .ear = ear_before(of, (double[3]){0}, 0)};
    const talus_event event = {
        .kind = TALUS_EVENT_CONTACT, .was = {talus_material_find(of, slug)}, .speed = 200};
    soundscape_hear(&own, of, &event, 1);
    soundscape_advance(&own, of, 1.0f / FRAMES_A_SECOND);
    measure_frames(&measure, own.mixer, 20);
    return hertz_of(measure);
}

static void a_new_material_is_higher_if_harder_and_lower_if_thicker(void **state) {
    (void)state;
    const char pack[] =
        "materials:\n"
        "  dust: {movement: powder, color: '#888888', density: 900}\n"
        "  soft: {movement: static, color: '#888888', density: 900, debris: dust, hardness: 4}\n"
        "  hard: {movement: static, color: '#888888', density: 900, debris: dust, hardness: 80}\n"
        "  thin: {movement: liquid, color: '#888888', density: 900}\n"
        "  thick: {movement: liquid, color: '#888888', density: 900, viscosity: 0.8}\n";
    const talus_world_desc desc = {sizeof desc, .size = {16, 16, 1}, .pack_text = pack};
    talus_error error;
    talus_world *own = talus_world_create(&desc, NULL, &error);
    if (!own) {
        fail_msg("%s", error.message);
    }
    assert_true(hertz_when_struck(own, "hard") > 1.5 * hertz_when_struck(own, "soft"));
    assert_true(hertz_when_struck(own, "thin") > 1.5 * hertz_when_struck(own, "thick"));
    talus_world_destroy(own);
}

static void thousands_of_events_of_every_kind_stay_in_range(void **state) {
    (void)state;
    Measure measure = {0};
    begin(0);
    const int32_t materials = describe_world(world).material_count;
    for (int index = 0; index < 20000; index++) {
        const talus_event event = {.kind = index % (TALUS_EVENT_SPAWN + 1),
                                   .cell = {index % SIDE, 10},
                                   .was = {index % materials, index / 7 % materials - 1},
                                   .became = {index / 3 % materials, TALUS_NO_MATERIAL},
                                   .speed = (float)(index % 900),
                                   .amount = (float)(index % 5),
                                   .tool = index % TALUS_TOOLS};
        hear(NULL, &event);
        if (index % 1000 == 0) {
            soundscape_advance(&scape, world, 1.0f / FRAMES_A_SECOND);
            measure_frames(&measure, scape.mixer, 1);
        }
    }
    assert_true(measure.peak > 0.8f);
}

int main(void) {
    const talus_world_desc desc = {sizeof desc, .size = {SIDE, SIDE, 1}};
    world = talus_world_create(&desc, &(talus_options){sizeof(talus_options), .threads = 1}, NULL);
    talus_world_listen(world, hear, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quiet_world_is_silent),
        cmocka_unit_test(sand_hisses_water_burbles_and_distance_dulls),
        cmocka_unit_test(under_water_has_less_treble),
        cmocka_unit_test(a_shot_is_heard_from_the_gun_and_a_jetpack_while_it_burns),
        cmocka_unit_test(a_blast_is_louder_near_than_far_and_large_than_small),
        cmocka_unit_test(a_commanded_blast_in_bare_air_is_heard_by_its_size),
        cmocka_unit_test(left_is_left),
        cmocka_unit_test(a_new_material_is_higher_if_harder_and_lower_if_thicker),
        cmocka_unit_test(thousands_of_events_of_every_kind_stay_in_range),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    talus_world_destroy(world);
    return failures;
}

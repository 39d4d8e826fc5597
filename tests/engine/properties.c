/* TALUS_SET and TALUS_ADD: what each property changes, and what it leaves. */
#include "engine/editing.h"
#include "support/ledger.h"

static void set(talus_world *world, talus_property property, double value) {
    submit(world, changing(TALUS_SET, property, everywhere(), value));
}

static talus_world *small_world(void **state) {
    return world_of(FIERY_PACK, 16, 16, depth_for(state, 4));
}

static void a_new_material_keeps_the_rest_of_the_state(void **state) {
    talus_world *world = small_world(state);
    draw(world, "sand", thrown(heated(dot(3, 3, 0), 70), 60, 30, 0));
    set(world, TALUS_PROPERTY_PRESSURE, 2);
    set(world, TALUS_PROPERTY_MATERIAL, material(world, "vapour"));
    talus_cell cell = cell_at(world, 3, 3, 0);
    assert_int_equal(count(world, "vapour"), 1);
    assert_near(cell.temperature, 70, 0.2);
    assert_true(cell.velocity[X] == 60 && cell.velocity[Y] == 30 && cell.pressure == 2);
    set(world, TALUS_PROPERTY_MATERIAL, material(world, "wall"));
    cell = cell_at(world, 3, 3, 0);
    assert_true(cell.velocity[X] == 0 && cell.pressure == 0);
    set(world, TALUS_PROPERTY_MATERIAL, TALUS_EMPTY);
    assert_int_equal(count(world, "empty"), volume_of(world));
    assert_near(cell_at(world, 3, 3, 0).temperature, 20, 0.2);
    talus_world_destroy(world);
}

static void an_origin_goes_only_to_cells_that_can_have_it(void **state) {
    talus_world *world = small_world(state);
    draw(world, "magma", dot(0, 0, 0));
    draw(world, "spring", dot(1, 0, 0));
    draw(world, "sand", dot(2, 0, 0));
    set(world, TALUS_PROPERTY_ORIGIN, material(world, "metal"));
    set(world, TALUS_PROPERTY_ORIGIN, material(world, "water"));
    assert_int_equal(cell_at(world, 0, 0, 0).origin, material(world, "metal"));
    assert_near(cell_at(world, 0, 0, 0).temperature, 1200, 0.2);
    assert_int_equal(cell_at(world, 1, 0, 0).origin, material(world, "water"));
    assert_int_equal(cell_at(world, 2, 0, 0).origin, TALUS_EMPTY);
    set(world, TALUS_PROPERTY_ORIGIN, TALUS_EMPTY);
    assert_int_equal(cell_at(world, 0, 0, 0).origin, TALUS_EMPTY);
    talus_world_destroy(world);
}

static void heat_goes_to_matter_or_to_air_and_never_both(void **state) {
    talus_world *world = small_world(state);
    draw(world, "metal", box(0, 0, 7, 15));
    talus_command heat = changing(TALUS_ADD, TALUS_PROPERTY_TEMPERATURE, box(0, 0, 15, 7), 30);
    submit(world, heat);
    heat.temperature = -50;
    submit(world, flagged(heat, TALUS_DRAW_ONLY_EMPTY));
    assert_near(cell_at(world, 7, 7, 0).temperature, 50, 0.2);
    assert_near(cell_at(world, 8, 7, 0).temperature, -30, 0.3);
    assert_near(cell_at(world, 7, 8, 0).temperature, 20, 0.2);
    heat.temperature = -4000;
    submit(world, heat);
    assert_near(cell_at(world, 7, 7, 0).temperature, TALUS_MIN_TEMPERATURE, 0.2);
    set(world, TALUS_PROPERTY_TEMPERATURE, 900);
    assert_near(census(world, "metal").temperature, 900, 0.2);
    assert_near(cell_at(world, 8, 8, 0).temperature, 20, 0.2);
    talus_world_destroy(world);
}

static void held_heat_boils_a_liquid(void **state) {
    talus_world *world = small_world(state);
    draw(world, "broth", box(0, 0, 15, 0));
    talus_command heat = changing(TALUS_ADD, TALUS_PROPERTY_TEMPERATURE, everywhere(), 20);
    heat.every = FRAME;
    submit(world, heat);
    step(world, 8 * (uint64_t)FRAME);
    assert_near(census(world, "broth").temperature, 100, 1);
    step(world, 12 * (uint64_t)FRAME);
    assert_int_equal(count(world, "broth"), 0);
    talus_world_destroy(world);
}

static int life_at_origin(const talus_world *world) {
    talus_texel texel;
    talus_region corner = {.size = {1, 1, 1}};
    talus_world_read(world, &corner, TALUS_FIELD_TEXEL, &texel, 0, NULL);
    return texel.heat_and_life % TALUS_TEXEL_LIVES;
}

static void life_is_seconds_of_a_lifetime_or_of_fuel(void **state) {
    talus_world *world = small_world(state);
    draw(world, "soot", box(4, 4, 8, 8));
    draw(world, "log", dot(0, 0, 0));
    int drawn = count(world, "soot");
    set(world, TALUS_PROPERTY_LIFE, 0.25);
    assert_near(life_at_origin(world), 4, 1);
    step(world, SECOND / 4 - FRAME);
    assert_int_equal(count(world, "soot"), drawn);
    step(world, 2 * (uint64_t)FRAME);
    assert_int_equal(count(world, "soot"), 0);
    set(world, TALUS_PROPERTY_LIFE, 100);
    assert_int_equal(life_at_origin(world), TALUS_TEXEL_LIVES - 1);
    talus_world_destroy(world);
}

static void velocity_goes_to_loose_matter_or_to_the_wind(void **state) {
    talus_world *world = small_world(state);
    draw(world, "sand", dot(0, 0, 0));
    draw(world, "wall", dot(1, 0, 0));
    talus_command all = thrown(everywhere(), 60, 15, 30);
    submit(world, changing(TALUS_SET, TALUS_PROPERTY_VELOCITY, all, 0));
    submit(world, changing(TALUS_ADD, TALUS_PROPERTY_VELOCITY, all, 0));
    assert_true(cell_at(world, 0, 0, 0).velocity[X] == 120);
    assert_true(cell_at(world, 0, 0, 0).velocity[Z] == (is_3d(state) ? 60 : 0));
    assert_true(cell_at(world, 1, 0, 0).velocity[X] == 0);
    assert_true(cell_at(world, 9, 9, 0).velocity[X] == 0);
    all.flags = TALUS_DRAW_ONLY_EMPTY;
    submit(world, changing(TALUS_SET, TALUS_PROPERTY_VELOCITY, all, 0));
    submit(world, changing(TALUS_ADD, TALUS_PROPERTY_VELOCITY, all, 0));
    assert_true(cell_at(world, 9, 9, 0).velocity[Y] == 30);
    assert_true(cell_at(world, 0, 0, 0).velocity[X] == 120);
    talus_world_destroy(world);
}

static void pressure_goes_to_all_but_static_matter_and_spreads(void **state) {
    talus_world *world = small_world(state);
    draw(world, "water", dot(0, 0, 0));
    draw(world, "wall", dot(1, 0, 0));
    talus_command vacuum = changing(TALUS_ADD, TALUS_PROPERTY_PRESSURE, box(0, 0, 7, 15), -3);
    submit(world, vacuum);
    submit(world, vacuum);
    assert_true(cell_at(world, 0, 0, 0).pressure == -6 && cell_at(world, 7, 9, 0).pressure == -6);
    assert_true(cell_at(world, 1, 0, 0).pressure == 0 && cell_at(world, 8, 9, 0).pressure == 0);
    step(world, FRAME);
    assert_true(cell_at(world, 8, 9, 0).pressure < 0);
    set_mode(world, TALUS_MODE_AIR, TALUS_AIR_PRESSURE_OFF);
    submit(world, vacuum);
    assert_true(cell_at(world, 7, 9, 0).pressure == 0);
    talus_world_destroy(world);
}

static void a_tool_takes_memory_only_for_what_it_changes(void **state) {
    Ledger ledger = {INT32_MAX, 0};
    talus_options options = ledger_options(&ledger);
    talus_world *world = world_with(INERT_PACK, 192, 8, depth_for(state, 8), &options);
    talus_command heat = changing(TALUS_ADD, TALUS_PROPERTY_TEMPERATURE, everywhere(), 30);
    submit(world, heat);
    assert_int_equal(info_of(world).cell_bytes, 0);
    ledger.allowed = 2;
    assert_refused(world, flagged(heat, TALUS_DRAW_ONLY_EMPTY), TALUS_ERROR_MEMORY, "memory");
    ledger.allowed = INT32_MAX;
    submit(world, flagged(heat, TALUS_DRAW_ONLY_EMPTY));
    assert_near(census(world, "empty").temperature, 50, 0.3);
    talus_world_destroy(world);
    assert_int_equal(ledger.live, 0);
}

static void nonsense_is_refused(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 8, 8, 1);
    const struct {
        talus_command command;
        const char *words;
    } cases[] = {
        {changing(TALUS_ADD, TALUS_PROPERTY_LIFE, everywhere(), 1), "use TALUS_SET"},
        {changing(TALUS_SET, TALUS_PROPERTY_LIFE, everywhere(), -1), "life is -1"},
        {changing(TALUS_SET, TALUS_PROPERTY_TEMPERATURE, everywhere(), -300), "temperature"},
        {changing(TALUS_ADD, TALUS_PROPERTY_TEMPERATURE, everywhere(), NAN), "temperature"},
        {changing(TALUS_SET, TALUS_PROPERTY_PRESSURE, everywhere(), 1001), "pressure is 1001"},
        {changing(TALUS_SET, TALUS_PROPERTY_MATERIAL, everywhere(), 500), "material is 500"},
        {changing(TALUS_SET, (talus_property)99, everywhere(), 0), "property number 99"},
        {tool(TALUS_SWIRL, everywhere(), INFINITY), "amount"},
        {tool(TALUS_PASTE, everywhere(), 0), "needs a stamp"},
        {flagged(everywhere(), TALUS_DRAW_ONLY_EMPTY | TALUS_DRAW_ONLY_MATTER), "both"},
        {{.shape = TALUS_FLOOD, .rough = 2}, "cannot be rough"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_refused(world, cases[i].command, TALUS_ERROR_ARGUMENT, cases[i].words);
    }
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_new_material_keeps_the_rest_of_the_state),
        IN_2D_AND_3D(an_origin_goes_only_to_cells_that_can_have_it),
        IN_2D_AND_3D(heat_goes_to_matter_or_to_air_and_never_both),
        IN_2D_AND_3D(held_heat_boils_a_liquid),
        IN_2D_AND_3D(life_is_seconds_of_a_lifetime_or_of_fuel),
        IN_2D_AND_3D(velocity_goes_to_loose_matter_or_to_the_wind),
        IN_2D_AND_3D(pressure_goes_to_all_but_static_matter_and_spreads),
        IN_2D_AND_3D(a_tool_takes_memory_only_for_what_it_changes),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

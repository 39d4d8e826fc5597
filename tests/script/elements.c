/* Elements that scripts make and change. */
#include "script/support.h"

#include "store/pile.h"

static talus_material_info described(const Stage *stage, const char *slug) {
    return describe_material(stage->world, talus_material_find(stage->world, slug));
}

static void an_element_is_a_row_of_a_pack(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, "size: [32, 32]", (ScriptDesc){0});
    run(&stage,
        "goo = elem.allocate('My', 'goo')\n"
        "assert(goo == elem.MY_PT_GOO and elem.exists(goo) and not elem.exists(2000))\n"
        "elem.element(goo, elem.element(elem.DEFAULT_PT_WATR))\n"
        "elem.property(goo, 'Name', 'a \"b\": \\255')\n"
        "elem.property(goo, 'Color', 0xFF123456)\n"
        "elem.property(goo, 'Weight', 50)\n"
        "elem.property(goo, 'HighTemperature', 323.15)\n"
        "elem.property(goo, 'HighTemperatureTransition', elem.DEFAULT_PT_SAND)\n"
        "assert(elem.property(goo, 'Falldown') == 2 and elem.property(goo, 'Identifier') == "
        "'MY_PT_GOO')\n"
        "local tinder = elem.allocate('my', 'tinder')\n"
        "elem.element(tinder, {Name = 'TNDR', Falldown = 1, Flammable = 600, Temperature = 900})\n"
        "elem.property(elem.allocate('my', 'own'), 'Pack', {movement = 'gas', tags = {'fuel'}})\n"
        "elem.property(elem.DEFAULT_PT_SALT, 'Colour', 0x010203)\n"
        "tpt.el.salt.falldown = 2\n"
        "sim.partProperty(sim.partCreate(-1, 5, 20, goo), 'temp', 700)\n"
        "tpt.create(25, 0, 'tndr')");
    const talus_material_info goo = described(&stage, "my_goo");
    assert_int_equal(goo.movement, TALUS_LIQUID);
    assert_string_equal(goo.name, "a \"b\": ?");
    assert_int_equal(goo.rgba[1], 0x34);
    assert_float_equal(goo.density, 1200, 1);
    assert_int_equal(described(&stage, "my_tinder").movement, TALUS_POWDER);
    assert_int_equal(described(&stage, "my_own").movement, TALUS_GAS);
    assert_int_equal(described(&stage, "salt").rgba[2], 3);
    assert_int_equal(described(&stage, "salt").movement, TALUS_LIQUID);
    assert_string_equal(described(&stage, "salt").group, "Powders");
    step(&stage, 120);
    run(&stage, "assert(sim.elementCount('sand') == 1 and sim.elementCount(goo) + "
                "sim.elementCount('tndr') == 0)\n"
                "elem.loadDefault()");
    assert_int_equal(described(&stage, "salt").movement, TALUS_POWDER);
    assert_fails(&stage, "\nelem.property(goo, 'Wieght', 1)",
                 "test.lua:2: an element has no property `Wieght`");
    assert_fails(&stage, "elem.property(goo, 'Weight', {})", "Weight must be a number");
    assert_fails(&stage, "elem.property(goo, 'Pack', {densty = 1})", "did you mean `density`");
    stage_close(&stage);
}

static void any_element_can_be_copied(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage, "for id = 1, 400 do\n"
                "if elem.exists(id) and not elem.property(id, 'Identifier'):find('^COPY') then\n"
                "local properties = elem.element(id)\n"
                "elem.element(elem.allocate('copy', 'n' .. id), properties)\n"
                "properties.Identifier = nil\n"
                "elem.element(elem.allocate('copy', 'plain' .. id), properties)\n"
                "end\n"
                "end\n"
                "tpt.create(5, 5, 'n9')\n"
                "tpt.create(6, 5, 'sand')");
    assert_int_equal(described(&stage, "copy_plain2").movement, TALUS_LIQUID);
    assert_int_equal(described(&stage, "copy_n10").movement, TALUS_GAS);
    step(&stage, 40);
    run(&stage, "assert(sim.partCount() == 2, 'a copy of a clone must not clone')");
    stage_close(&stage);
}

static void callbacks_follow_their_particles(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, "size: [32, 64]", (ScriptDesc){0});
    run(&stage, "born, calls = 0, 0\n"
                "seed = elem.allocate('my', 'seed')\n"
                "elem.element(seed, {Falldown = 1, DefaultProperties = {tmp = 100}})\n"
                "elem.property(seed, 'Create', function(id) born = born + 1 end)\n"
                "elem.property(seed, 'Update', function(id, x, y, space, others)\n"
                "assert(id == sim.partID(x, y) and space >= 3 and others == space)\n"
                "calls = calls + 1\n"
                "sim.partProperty(id, 'tmp', sim.partProperty(id, 'tmp') + 1)\n"
                "end)\n"
                "sim.partCreate(-1, 5, 60, seed)\n"
                "ember = elem.allocate('my', 'brief')\n"
                "elem.property(ember, 'Properties', elem.TYPE_SOLID + elem.PROP_LIFE_DEC + "
                "elem.PROP_LIFE_KILL_DEC)\n"
                "sim.partProperty(sim.partCreate(-1, 30, 30, ember), 'life', 40)");
    step(&stage, 30 * TALUS_STEPS_PER_FRAME);
    const talus_command brush = {sizeof brush, .from = {20, 60}, .to = {20, 60},
                                 .material = talus_material_find(stage.world, "my_seed")};
    talus_world_submit(stage.world, &brush, NULL);
    run(&stage, "assert(born == 1 and calls == 30 and sim.elementCount(ember) == 1)");
    step(&stage, 30 * TALUS_STEPS_PER_FRAME);
    run(&stage, "assert(born == 2 and calls == 90 and sim.elementCount(ember) == 0)\n"
                "for id, x, y in sim.parts(seed) do\n"
                "assert(y == 0 and sim.partProperty(id, 'tmp') == (x < 12 and 160 or 130))\n"
                "end");
    stage_close(&stage);
}

static void elements_outlast_a_save_and_a_world(void **state) {
    (void)state;
    Stage stage, later;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage, "one = elem.allocate('a', 'one') elem.element(one, elem.element('wood')) "
                "tpt.create(1, 1, one)");
    Pile save = {.allocator = &(Allocator){0}};
    assert_int_equal(talus_world_write(stage.world, tl_pile_put, &save, NULL), TALUS_OK);
    stage_open(&later, FLAT, (ScriptDesc){0});
    talus_world_destroy(later.world);
    later.world = talus_world_load(save.bytes, save.size, "save", NULL, NULL);
    tl_release(save.allocator, save.bytes);
    script_set_world(later.script, later.world);
    run(&later, "tpt.create(2, 1, elem.allocate('b', 'two')) "
                "assert(sim.elementCount(elem.TALUS_PT_A_ONE) == 1)");
    assert_string_equal(slug_at(&later, 1, 1, 0), "a_one");
    assert_string_equal(slug_at(&later, 2, 1, 0), "b_two");
    stage_close(&later);

    talus_world_destroy(stage.world);
    stage.world = load_world("size: [8, 8]\npack: sandlab");
    script_set_world(stage.script, stage.world);
    run(&stage, "tpt.create(1, 1, one) tpt.create(2, 1, elem.DEFAULT_PT_WATR)");
    assert_string_equal(slug_at(&stage, 1, 1, 0), "a_one");
    assert_string_equal(slug_at(&stage, 2, 1, 0), "water");
    assert_fails(&stage, "tpt.create(3, 1, 'plut')", "packs have no `plutonium`");
    stage_close(&stage);
}

static void a_script_may_take_any_name_for_a_global(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage, "type, next, select, table, elem = 1, 2, 3, 4, elements.allocate('my', 'goo')\n"
                "elements.element(elem, elements.element('wood'))\n"
                "tpt.create(1, 1, elem)\n");
    assert_string_equal(slug_at(&stage, 1, 1, 0), "my_goo");
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_element_is_a_row_of_a_pack),
        cmocka_unit_test(any_element_can_be_copied),
        cmocka_unit_test(callbacks_follow_their_particles),
        cmocka_unit_test(elements_outlast_a_save_and_a_world),
        cmocka_unit_test(a_script_may_take_any_name_for_a_global),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

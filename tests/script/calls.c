/* The functions of `sim` and `tpt`. */
#include "script/support.h"

static void particles_are_made_read_and_changed(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage,
        "id = sim.partCreate(-1, 3.9, 4, elem.DEFAULT_PT_WATR)\n"
        "assert(id == sim.partID(3, 4) and id == sim.pmap(3, 4) and not sim.partID(4, 4))\n"
        "assert(sim.partProperty(id, 'type') == 2 and sim.partProperty(id, 'temp') == 293.15)\n"
        "assert(sim.partCreate(-1, 3, 4, 'sand') == -1 and sim.partCreate(-1, 99, 4, 2) == -1)\n"
        "sim.partProperty(id, sim.FIELD_TEMP, 353.15)\n"
        "sim.partProperty(id, 'vx', 2)\n"
        "sim.partProperty(id, 'dcolour', 0xFF102030)\n"
        "sim.partProperty(id, 'tmp2', 77)\n"
        "sim.partChangeType(id, elem.DEFAULT_PT_OIL)\n"
        "sim.partProperty(id, 'x', 10)\n"
        "sim.partProperty(id, 'y', 11)\n"
        "id = sim.partID(10, 11)\n"
        "assert(sim.partProperty(id, 'tmp2') == 77 and sim.partProperty(id, 'dcolor') == "
        "0xFF102030)\n"
        "assert(sim.partCount() == 1 and select(2, sim.partPosition(id)) == 11)");
    const talus_cell cell = cell_at(&stage, 10, 11, 0);
    assert_string_equal(slug_at(&stage, 10, 11, 0), "oil");
    assert_float_equal(cell.temperature, 80, 0.5);
    assert_float_equal(cell.velocity[0], 120, 1);
    assert_int_equal(cell.paint[2], 0x30);
    run(&stage,
        "assert(sim.partCreate(-3, 10, 11, 'FIRE') == id and sim.partProperty(id, 'tmp2') == 0)\n"
        "sim.partProperty(id, 'life', 5)\n"
        "assert(sim.partProperty(id, 'life') == 5)\n"
        "local clone = sim.partCreate(-1, 20, 20, 'clne')\n"
        "sim.partProperty(clone, 'ctype', 'sand')\n"
        "assert(sim.partProperty(clone, 'ctype') == elem.DEFAULT_PT_SAND)\n"
        "sim.partKill(id)\n"
        "assert(not sim.partExists(id) and sim.partProperty(id, 'type') == nil)\n"
        "sim.partCreate(-1, 1, 1, 'metl')\n"
        "assert(sim.partCreate(-1, 1, 1, 'sprk') >= 0)\n"
        "sim.resetSpark()");
    assert_string_equal(material_slug(stage.world, cell_at(&stage, 20, 20, 0).origin), "sand");
    assert_string_equal(slug_at(&stage, 1, 1, 0), "metal");
    assert_fails(&stage, "\nsim.partCreate(-1, 1, 1, 'watter')",
                 "test.lua:2: there is no element `watter`; did you mean `water`");
    assert_fails(&stage, "sim.partProperty(0, 'tmep')", "did you mean `temp`");
    assert_fails(&stage, "sim.partID(0/0, 1)", "not a number");
    stage_close(&stage);
}

static void z_follows_y(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, DEEP, (ScriptDesc){0});
    run(&stage, "sim.createBox(1, 2, 3, 3, 4, 5, 'wood')\n"
                "assert(sim.elementCount('wood') == 27 and sim.ZRES == 8)\n"
                "assert(#sim.partNeighbors(2, 3, 4, 1) == 26)\n"
                "for id, x, y, z in sim.neighbors(2, 3, 4, 0, 0, 1) do assert(id == sim.partID(2, "
                "3, z)) end\n"
                "tpt.create(9, 10, 7, 'sand')\n"
                "assert(tpt.get_property('z', 9, 10, 7) == 7)\n"
                "sim.pressure(3, 3, 1, 20)");
    assert_string_equal(slug_at(&stage, 9, 10, 7), "sand");
    assert_float_equal(cell_at(&stage, 13, 13, 5).pressure, 20, 0.1);
    assert_float_equal(cell_at(&stage, 13, 13, 3).pressure, 0, 0.1);
    assert_fails(&stage, "sim.partCreate(-1, 1, 1, 2)", "a z follows each y");
    stage_close(&stage);
}

static void y_can_point_down(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){.flips_y = true});
    run(&stage, "local id = sim.partCreate(-1, 5, 1, 'sand')\n"
                "sim.partProperty(id, 'vy', 1)\n"
                "assert(sim.partProperty(id, 'y') == 1 and sim.partProperty(id, 'vy') == 1)\n"
                "sim.pressure(4, 0, 9)\n"
                "sim.createBox(20, 10, 21, 10, 'wood')\n"
                "sim.loadStamp(sim.saveStamp(20, 10, 2, 3), 25, 20)");
    assert_float_equal(cell_at(&stage, 5, 30, 0).velocity[1], -60, 1);
    assert_float_equal(cell_at(&stage, 17, 29, 0).pressure, 9, 0.1);
    assert_string_equal(slug_at(&stage, 26, 11, 0), "wood");
    stage_close(&stage);
}

static void shapes_and_searches(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage, "local function count(...) local n = 0 for _ in ... do n = n + 1 end return n end\n"
                "sim.createLine(0, 8, 31, 8, 0, 0, 'metl')\n"
                "sim.floodParts(0, 0, 'watr')\n"
                "assert(sim.elementCount('watr') == 8 * 32 and count(sim.parts()) == 9 * 32)\n"
                "sim.createBox(0, 0, 3, 20, 'oil')\n"
                "assert(sim.elementCount('oil') == 4 * 12)\n"
                "sim.createBox(0, 0, 3, 31, 'salt', 1)\n"
                "assert(sim.elementCount('salt') == 4 * 21)\n"
                "assert(count(sim.neighbors(10, 8)) == 14 and count(sim.neighbours(10, 8, 1, 1, "
                "'metl')) == 2)\n"
                "for id in sim.parts('metl') do sim.partKill(id + 1) end\n"
                "assert(sim.elementCount('metl') == 14)\n"
                "sim.clearSim()\n"
                "sim.createParts(15, 15, 6, 2, 'wood')\n"
                "assert(sim.partCount() == count(sim.brush(15, 15, 6, 2)) and sim.partID(21, 15) "
                "and not sim.partID(15, 18))\n"
                "sim.decoBox(0, 0, 15, 31, 1, 2, 3, 255)\n"
                "sim.toolBox(0, 0, 31, 31, sim.TOOL_HEAT, 10)\n"
                "sim.clearRect(21, 0, 5, 32)\n"
                "assert(not sim.partID(21, 15) and sim.partID(20, 15))\n"
                "sim.createWallBox(0, 0, 1, 1)\n"
                "sim.createWalls(28, 28, 0, 0, sim.walls.DEFAULT_WL_LIQD)");
    assert_int_equal(cell_at(&stage, 15, 15, 0).paint[1], 2);
    assert_int_equal(cell_at(&stage, 16, 15, 0).paint[3], 0);
    assert_float_equal(cell_at(&stage, 16, 15, 0).temperature, 40, 0.5);
    assert_string_equal(slug_at(&stage, 1, 1, 0), "wall");
    assert_string_equal(slug_at(&stage, 27, 29, 0), "liquid_filter");
    run(&stage, "sim.resetTemp()");
    assert_float_equal(cell_at(&stage, 16, 15, 0).temperature, 20, 0.5);
    stage_close(&stage);
}

static void air_modes_and_signs(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage,
        "local function near(a, b) return math.abs(a - b) < 0.6 end\n"
        "sim.pressure(1, 1, 2, 2, -30)\n"
        "assert(near(sim.pressure(2, 2), -30) and sim.pressure(3, 3) == 0 and sim.pressure(99, 0) "
        "== 0)\n"
        "sim.resetPressure()\n"
        "sim.ambientHeat(1, 1, 400)\n"
        "sim.velocityX(5, 5, 2)\n"
        "sim.velocityY(5, 5, -1)\n"
        "assert(near(sim.ambientHeat(1, 1), 400) and sim.pressure(2, 2) == 0)\n"
        "assert(near(sim.velocityX(5, 5), 2) and near(sim.velocityY(5, 5), -1))\n"
        "assert(sim.gravityMode() == sim.GRAV_OFF and sim.edgeMode() == sim.EDGE_SOLID and "
        "sim.ambientHeatSim())\n"
        "sim.edgeMode(sim.EDGE_VOID)\n"
        "tpt.ambient_heat(0)\n"
        "local number = sim.signs.new('one', 3, 4)\n"
        "sim.signs[number].text = 'two'\n"
        "sim.signs[number].x = 9\n"
        "assert(sim.signs[1].x == 9 and sim.signs[1].text == 'two' and sim.signs[2].text == nil)\n"
        "sim.signs.delete(1)\n"
        "assert(not sim.signs[1].text)\n"
        "assert(talus.tunable('growth', 3) == 1 and talus.tunable('growth') == 3)\n"
        "sim.createBox(10, 10, 20, 20, 'wood')\n"
        "talus.explode(10, 10, 2, 900)\n"
        "talus.makeBody(0, 0, 31, 31)\n"
        "assert(talus.material(10, 10) == 'empty' and talus.material(20, 20) == 'wood')");
    assert_int_equal(talus_world_mode(stage.world, TALUS_MODE_EDGES), TALUS_EDGES_VOID);
    assert_int_equal(talus_world_mode(stage.world, TALUS_MODE_AMBIENT_HEAT),
                     TALUS_AMBIENT_HEAT_OFF);
    assert_int_equal(count_bodies(stage.world), 1);
    stage_close(&stage);
}

static void the_older_names(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage,
        "assert(tpt.element('dstw') == 2 and tpt.element(2) == 'WATR' and tpt.el.ln2.id == 37)\n"
        "for x = 0, 9 do tpt.create(x, 0, x < 5 and 'dust' or 'sand') end\n"
        "tpt.set_property('type', 'metl', 'dust')\n"
        "tpt.set_property('temp', 500, 4, 0, 2, 1)\n"
        "tpt.parts[tpt.get_property('id', 9, 0)].type = 0\n"
        "assert(sim.elementCount('metl') == 5 and tpt.get_property('type', 9, 0) == 0)\n"
        "assert(tpt.get_property('temp', 5, 0) > 499 and tpt.get_property('temp', 6, 0) < 300)\n"
        "assert(bit.band(-1, 0xFF, 0x1F) == 31 and bit.lshift(1, 31) == -2^31 and bit.rshift(-1, "
        "28) == 15)\n"
        "assert(math.random(1.5) == 1 and unpack({4}) == 4)\n"
        "assert(table.maxn({1, [9] = 1, a = 1}) == 9 and ('a b'):gfind('%a')() == 'a')\n"
        "frames = 0\n"
        "local function count() frames = frames + 1 if frames == 3 then tpt.unregister_step(count) "
        "end end\n"
        "tpt.register_step(count)\n"
        "tpt.log('a', 1)");
    step(&stage, 40);
    run(&stage, "assert(frames == 3 and os.clock() == 40 / 240)");
    assert_string_equal(stage.said, "a 1\n");
    stage_close(&stage);
}

static void what_is_lacking_is_named(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    assert_fails(&stage, "\n\nsim.gravityField(1, 1)",
                 "test.lua:3: Talus has no `sim.gravityField`");
    assert_fails(&stage, "gfx.drawText(1, 1, '')", "`gfx.drawText`");
    assert_fails(&stage, "sim.nonsense()", "nonsense");
    run(&stage, "talus.tolerate()\nsim.canMove(1, 2, 0) sim.canMove(1, 2, 0)");
    assert_string_equal(
        stage.said,
        "!test.lua:2: warning: Talus has no `sim.canMove`: density decides what displaces what\n");
    stage_close(&stage);
}

static void ids_reach_across_endless_land(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, "terrain: caves\nsize: [64, 64]\n", (ScriptDesc){0});
    const talus_command far = {sizeof far, TALUS_FOCUS, .value = 1, .from = {-400000000, 50},
                               .to = {-400000000, 50}};
    const talus_command overlapping = {sizeof far, TALUS_FOCUS, .value = 2, .to = {10, 10}};
    assert_int_equal(talus_world_submit(stage.world, &far, NULL), TALUS_OK);
    assert_int_equal(talus_world_submit(stage.world, &overlapping, NULL), TALUS_OK);
    run(&stage, "local id = sim.partCreate(-3, -400000000, 50, 'virs')\n"
                "assert(sim.partPosition(id) == -400000000)\n"
                "sim.partCreate(-3, 5, 5, 'virs')\n"
                "local count = 0\n"
                "for _ in sim.parts('virs') do count = count + 1 end\n"
                "assert(count == 2, count)");
    stage_close(&stage);
}

static void every_run_has_one_order(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage,
        "local seen, list = '', {}\n"
        "local mixed = {'x', f = 1, e = 1, d = 1, c = 1, b = 1, a = 1, [{}] = 2, [{}] = 2}\n"
        "for key, value in pairs(mixed) do seen = seen .. (value == 2 and '?' or key) end\n"
        "for key, value in pairs({7, 8}) do seen = seen .. key .. value end\n"
        "for i = 1, 200 do list[i] = i end\n"
        "table.sort(list, function(a, b) return a % 2 < b % 2 end)\n"
        "for i = 1, 100 do assert(list[i] == 2 * i) end\n"
        "print(seen)\n");
    assert_string_equal(stage.said, "1abcdef??1728\n");
    stage_close(&stage);
}

static void a_brush_makes_no_commands_outside_the_world(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, (ScriptDesc){0});
    run(&stage, "sim.createParts(5, 5, 1, 4000, 'wood', sim.BRUSH_SQUARE)\n"
                "sim.createLine(-90, 5, -50, 9, 1, 2, 'wood')\n"
                "assert(sim.elementCount('wood') == 3 * 32)\n");
    assert_int_equal(stage.changes, 32);
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(particles_are_made_read_and_changed),
        cmocka_unit_test(z_follows_y),
        cmocka_unit_test(y_can_point_down),
        cmocka_unit_test(shapes_and_searches),
        cmocka_unit_test(air_modes_and_signs),
        cmocka_unit_test(the_older_names),
        cmocka_unit_test(what_is_lacking_is_named),
        cmocka_unit_test(ids_reach_across_endless_land),
        cmocka_unit_test(every_run_has_one_order),
        cmocka_unit_test(a_brush_makes_no_commands_outside_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

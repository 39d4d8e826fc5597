/* What the sandbox asks of a live script. */
#include "script/support.h"

#include "base/clock.h"
#include "lua/machine.h"

static const ScriptDesc LIVE = {.is_live = true};

static void offer(void *context, const char *word, size_t replaced, const char *help) {
    char *list = context;
    snprintf(list + strlen(list), 100, "%s/%zu/%.8s ", word, replaced, help);
}

static int answer(lua_State *lua) {
    lua_pushinteger(lua, 42);
    return 1;
}

static void a_console_shows_values_and_waits_for_more(void **state) {
    (void)state;
    Stage stage;
    talus_error error;
    stage_open(&stage, FLAT, LIVE);
    assert_int_equal(script_evaluate(stage.script, "1 + 1, {3, a = 'b'}, nil", &error),
                     SCRIPT_DONE);
    assert_int_equal(script_evaluate(stage.script, "for i = 1, 2 do", &error), SCRIPT_UNFINISHED);
    assert_int_equal(script_evaluate(stage.script, "do\nprint('a\\27\\255\\nb') end", &error),
                     SCRIPT_DONE);
    assert_string_equal(stage.said, "2, {3, a = \"b\"}, nil\na??\nb\n");
    assert_int_equal(stage.changes, 0);
    assert_int_equal(script_evaluate(stage.script, "tpt.create(1, 1, 2) + nil", &error),
                     SCRIPT_FAILED);
    assert_says(error.message, "console:1:");
    assert_int_equal(stage.changes, 1);

    static const ScriptFunction MORE[] = {{"mine.answer", "x", "Knows.", answer}, {0}};
    assert_true(script_register(stage.script, "Mine", MORE, &error));
    run(&stage, "assert(mine.answer() == 42)");
    char list[512] = "";
    script_complete(stage.script, "x = simulation.partC", offer, list);
    script_complete(stage.script, "mine.", offer, list);
    script_complete(stage.script, "sim.gravityF", offer, list);
    assert_string_equal(
        list,
        "partChangeType/5/(id, ele partCount/5/()  How  partCreate/5/(how, x, answer/0/(x)  Kno ");
    stage_close(&stage);
}

static void a_failing_handler_goes_and_the_world_goes_on(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, LIVE);
    run(&stage, "frames, steps = 0, 0\n"
                "event.register(event.beforesim, function() error('oh') end)\n"
                "event.register(event.beforesim, function() while true do end end)\n"
                "event.register(event.aftersim, function() frames = frames + 1 end)\n"
                "event.register(event.beforestep, function() steps = steps + 1 end)\n"
                "elem.property('wood', 'Update', function() return nil + 1 end)\n"
                "tpt.create(1, 1, 'wood')");
    step(&stage, 13);
    run(&stage, "assert(frames == 3 and steps == 13)");
    assert_says(stage.said, "!test.lua:2: oh (that function has been removed)\n!test.lua:3: ran "
                            "for longer than its 250 ms");
    assert_says(stage.said, "!test.lua:6: attempt");
    assert_null(strstr(strstr(stage.said, "test.lua:6") + 1, "test.lua"));
    assert_false(script_wants(stage.script, SCRIPT_BEFORE_FRAME));
    stage_close(&stage);
}

static void input_reaches_handlers_which_may_swallow_it(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, LIVE);
    assert_false(script_wants(stage.script, SCRIPT_KEY_PRESS));
    run(&stage, "event.register(event.keypress, function(key, scan, again, shift)\n"
                "print(key, scan, again, shift)\n"
                "return key ~= 119\n"
                "end)\n"
                "tpt.register_mouseclick(function(...) print(...) sim.paused(true) "
                "sim.historyRestore() end)\n"
                "event.register(event.mousemove, print)");
    ScriptDesk *desk = script_desk(stage.script);
    *desk = (ScriptDesk){.pointer = {7, 9}, .has_shift = true};
    assert_false(script_hear(stage.script, &(ScriptEvent){SCRIPT_KEY_PRESS, .key = 'w'}));
    assert_true(
        script_hear(stage.script, &(ScriptEvent){SCRIPT_KEY_PRESS, .key = SCRIPT_KEY_LEFT}));
    assert_true(script_hear(stage.script, &(ScriptEvent){SCRIPT_MOUSE_UP, .button = 3}));
    script_hear(stage.script, &(ScriptEvent){.kind = SCRIPT_MOUSE_MOVE});
    desk->pointer[0] = 5;
    script_hear(stage.script, &(ScriptEvent){.kind = SCRIPT_MOUSE_MOVE});
    assert_string_equal(
        stage.said, "119 26 false true\n1073741904 80 false true\n7 9 3 2 0\n7 9 7 9\n5 9 -2 0\n");
    assert_true(desk->is_paused);
    assert_int_equal(desk->wishes, SCRIPT_WISH_UNDO);
    stage_close(&stage);
}

static void a_live_step_leaves_the_packs_alone(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, LIVE);
    run(&stage, "event.register(event.beforesim, function()\n"
                "late = late or elem.allocate('a', 'late')\n"
                "tpt.create(1, 1, late)\n"
                "end)");
    const uint64_t revision = describe_world(stage.world).pack_revision;
    step(&stage, 8);
    assert_int_equal(describe_world(stage.world).pack_revision, revision);
    assert_true(script_settle(stage.script, NULL));
    step(&stage, 4);
    assert_string_equal(slug_at(&stage, 1, 1, 0), "a_late");
    stage_close(&stage);
}

static int linger(lua_State *lua) {
    (void)lua;
    const double end = tl_seconds_now() + 0.03;
    while (tl_seconds_now() < end) {
    }
    return 0;
}

static void a_slow_tick_sits_out_frames(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, LIVE);
    static const ScriptFunction MORE[] = {{"linger", "", "", linger}, {0}};
    assert_true(script_register(stage.script, "Mine", MORE, NULL));
    run(&stage, "tpt.register_step(function() print('x') linger() end)");
    const ScriptEvent tick = {.kind = SCRIPT_TICK};
    for (int frame = 0; frame < 3; frame++) {
        script_hear(stage.script, &tick);
    }
    assert_string_equal(stage.said, "x\n");
    for (int frame = 0; frame < 1000 && strlen(stage.said) == 2; frame++) {
        script_hear(stage.script, &tick);
    }
    assert_string_equal(stage.said, "x\nx\n");
    stage_close(&stage);
}

static void a_handler_may_come_and_go_between_its_events(void **state) {
    (void)state;
    Stage stage;
    stage_open(&stage, FLAT, LIVE);
    run(&stage, "for i = 1, 1000 do\n"
                "  event.unregister(event.mousedown, event.register(event.mousedown, print))\n"
                "end");
    assert_false(script_wants(stage.script, SCRIPT_MOUSE_DOWN));
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_console_shows_values_and_waits_for_more),
        cmocka_unit_test(a_failing_handler_goes_and_the_world_goes_on),
        cmocka_unit_test(input_reaches_handlers_which_may_swallow_it),
        cmocka_unit_test(a_handler_may_come_and_go_between_its_events),
        cmocka_unit_test(a_live_step_leaves_the_packs_alone),
        cmocka_unit_test(a_slow_tick_sits_out_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

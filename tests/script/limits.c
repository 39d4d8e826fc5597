/* What Lua may not do. */
#include "lua/machine.h"
#include "script/support.h"

static const double SECONDS = 0.05;

static talus_error outcome(const char *text, size_t size, double seconds) {
    talus_error error = {0};
    Machine *machine = machine_create(&(MachineDesc){.most_bytes = 4 << 20}, NULL);
    assert_non_null(machine);
    if (machine_load(machine, text, size, "a.lua", &error)) {
        machine_call(machine, 0, 0, seconds, &error);
    }
    talus_error later;
    const char NEXT[] = "collectgarbage() assert(#('x'):rep(1000) == 1000)";
    assert_true(machine_load(machine, NEXT, strlen(NEXT), "b.lua", &later) &&
                machine_call(machine, 0, 0, 60, &later));
    machine_destroy(machine);
    return error;
}

static void assert_stopped(const char *text, double seconds, const char *mention) {
    const talus_error error = outcome(text, strlen(text), seconds);
    assert_says(error.message, "a.lua:1:");
    assert_says(error.message, mention);
}

static void nothing_outlasts_its_time(void **state) {
    (void)state;
    static const char *const LOOPS[] = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "return pcall(function() while true do end end)",
        "local function spin() while true do end end xpcall(spin, spin)",
        "local function spin() while true do end end xpcall(error, spin)",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        ("local function spin() while true do end end coroutine.wrap(function() local x <close> = "
         "setmetatable({}, {__close = spin}) spin() end)()"),
        "local text = ('x'):rep(1e6) while true do text:upper() end",
        "local t = {} for i = 1, 1e4 do t[i] = -i end while true do table.sort(t) end",
        "local function again() return again() end again()",
    };
    for (size_t i = 0; i < sizeof LOOPS / sizeof *LOOPS; i++) {
        assert_stopped(LOOPS[i], SECONDS, "longer than its 50 ms");
    }
}

static void what_cannot_be_stopped_is_not_begun(void **state) {
    (void)state;
    assert_stopped("('a'):rep(99):find(('a*'):rep(20) .. 'b')", 60, "could take too long");
    assert_stopped("('a'):rep(99):gsub(('[a]?'):rep(60) .. ('a'):rep(60) .. 'b', '')", 60,
                   "could take too long");
    assert_stopped("('a'):rep(1e6):find(('a'):rep(5e5) .. 'b', 1, true)", 60,
                   "could take too long");
    assert_stopped("table.move({}, 1, 1e15, 2)", 60, "at most");
    assert_stopped("table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 1)", 60,
                   "__len");
    assert_stopped("setmetatable({}, {__gc = print})", 60, "__gc");
    static const char FINE[] =
        "assert((''):rep(1e18) == '')\n"
        "local text, count = ('key = value, '):rep(2000), 0\n"
        "for key, value in text:gmatch('(%w+)%s*=%s*(%w+)') do count = count + 1 end\n"
        "assert(count == 2000 and (' a b '):match('^%s*(.-)%s*$') == 'a b')\n"
        "local next = coroutine.wrap(function(a) return coroutine.yield(a + 1) end)\n"
        "assert(next(1) == 2 and next(5) == 5 and load('return 3')() == 3)";
    assert_string_equal(outcome(FINE, strlen(FINE), 60).message, "");
}

static void memory_and_depth_are_bounded(void **state) {
    (void)state;
    assert_stopped("local t = {} for i = 1, 1e12 do t[i] = {} end", 60, "4 MiB");
    assert_stopped("return ('x'):rep(1e9)", 60, "4 MiB");
    assert_stopped(
        "local function f() return 1 + tostring(setmetatable({}, {__tostring = f})) end f()", 60,
        "overflow");
    assert_stopped("error({})", 60, "a table, not a message");
}

static void there_is_no_way_out(void **state) {
    (void)state;
    assert_stopped("io.open('x', 'w')", 60, "`io.open` is not there");
    assert_stopped("os.execute('true')", 60, "`os.execute` is not there");
    assert_stopped("require('socket')", 60, "`require` is not there");
    assert_stopped("debug.sethook()", 60, "`debug.sethook` is not there");
    assert_stopped("string.dump(print)", 60, "`string.dump` is not there");
    assert_stopped("assert(load('\\27Lua', 'x', 'b'))", 60, "binary chunk");
    assert_stopped("\033LuaT", 60, "compiled Lua");
}

static void text_reads_however_it_was_saved(void **state) {
    (void)state;
    static const char WINDOWS[] = "\xef\xbb\xbf#!/bin/lua\r\n\r\nerror('here')\r\n";
    assert_string_equal(outcome(WINDOWS, strlen(WINDOWS), 60).message, "a.lua:3: here");
    static const char WIDE[] = "\xff\xfe\n\0x\0(\0)\0";
    assert_says(outcome(WIDE, sizeof WIDE - 1, 60).message, "a.lua:2:");
    assert_int_equal(outcome("", 0, 60).status, TALUS_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_outlasts_its_time),
        cmocka_unit_test(what_cannot_be_stopped_is_not_begun),
        cmocka_unit_test(memory_and_depth_are_bounded),
        cmocka_unit_test(there_is_no_way_out),
        cmocka_unit_test(text_reads_however_it_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

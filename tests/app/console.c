/* The console's parts, and scripts in the runner, with no window. */
#include "app/console/completion.h"
#include "app/console/interpreter.h"
#include "app/console/recall.h"
#include "app/time/runner.h"
#include "app/time/timeline.h"
#include "hand.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

static talus_world *world;
static talus_history *history;
static Interpreter interpreter;
static TextField field = {.kind = FIELD_LINES};

static int begin(void **state) {
    (void)state;
    world = make_world(32, 32, 1);
    history = talus_history_create(world, NULL, NULL);
    interpreter.has_changed = false;
    return !interpreter_begin(&interpreter, world, false, NULL);
}

static int end(void **state) {
    (void)state;
    interpreter_end(&interpreter);
    talus_history_destroy(history);
    talus_world_destroy(world);
    return 0;
}

static ScriptReply type(const char *text) {
    return interpreter_evaluate(&interpreter, history, text);
}

static const ConsoleLine *last_said(void) {
    return scrollback_line(&interpreter.said, interpreter.said.count - 1);
}

static void a_command_is_one_step_only_if_it_changes_the_world(void **state) {
    (void)state;
    const uint64_t before = talus_world_hash(world);
    assert_int_equal(type("for x = 1, 9 do"), SCRIPT_UNFINISHED);
    assert_int_equal(type("for x = 1, 9 do\ntpt.create(x, 0, 'brick') end"), SCRIPT_DONE);
    assert_int_equal(count_in(world, "brick", whole(world)), 9);
    assert_true(interpreter.has_changed);
    assert_one_step(history, before);

    talus_history_undo(history, NULL, NULL);
    assert_int_equal(type("6 * 7"), SCRIPT_DONE);
    assert_string_equal(last_said()->text, "42");
    assert_int_equal(type("error('no')"), SCRIPT_FAILED);
    assert_int_equal(last_said()->kind, LINE_ERROR);
    assert_int_equal(describe_history(history).redo_count, 1);

    assert_int_equal(type("tpt.create(1, 0, 'brick') error('half way')"), SCRIPT_FAILED);
    assert_one_step(history, before);
}

static void a_handler_that_fails_in_the_runner_leaves_the_world_going(void **state) {
    (void)state;
    static const char PROGRAM[] = "local x = 0\n"
                                  "event.register(event.beforesim, function()\n"
                                  "  x = x + 1\n"
                                  "  tpt.create(x, 0, x < 4 and 'brick' or error('enough'))\n"
                                  "end)\n";
    static Runner runner;
    static Edits edits;
    assert_true(script_run(interpreter.script, PROGRAM, strlen(PROGRAM), "wall.lua", NULL));
    runner = (Runner){.ledger.history = history, .script = interpreter.script};
    runner_start(&runner, &edits, &(Batch){.steps = 40, .seconds = INFINITY});
    assert_true(tl_worker_collect(&runner.worker, INFINITY));
    assert_int_equal(step_of(world), 40);
    assert_int_equal(count_in(world, "brick", whole(world)), 3);
    assert_int_equal(interpreter.said.count, 1);
    assert_non_null(strstr(last_said()->text, "wall.lua:4:"));
    assert_int_equal(describe_history(history).undo_count, 0);
    tl_worker_end(&runner.worker);
}

static void tab_adds_what_is_shared_and_then_takes_each(void **state) {
    (void)state;
    Completion completion = {0};
    type("own = {lantern = 1, landing = 2, moss = 3}");
    field_set(&field, "f(own.l, 1)");
    field_select(&field, strlen("f(own.l"), strlen("f(own.l"));
    completion_begin(&completion, interpreter.script, &field);
    assert_true(completion.is_open);
    assert_string_equal(field.text, "f(own.lan, 1)");
    completion_take(&completion, &field, 1);
    assert_string_equal(field.text, "f(own.lantern, 1)");
    completion_take(&completion, &field, 2);
    assert_string_equal(field.text, "f(own.landing, 1)");

    field_set(&field, "sim.partKi");
    completion_begin(&completion, interpreter.script, &field);
    assert_true(!completion.is_open && strstr(field.text, "sim.partKill"));
    assert_true(completion.candidates[completion.taken].help[0]);
    completion_release(&completion);
}

static void commands_are_recalled_in_the_next_visit_and_from_other_windows(void **state) {
    (void)state;
    static Recall one = {.path = "history.txt"};
    static Recall other = {.path = "history.txt"};
    static const char LINES[] = "if a then\n\n> b\n  end";
    assert_true(recall_add(&one, "first", NULL) && recall_add(&other, LINES, NULL) &&
                recall_add(&one, "first", NULL) && recall_read(&other, NULL));
    field_set(&field, "half typed");
    for (int count = 0; count < 3; count++) {
        recall_browse(&other, &field, 1);
        assert_string_equal(field.text, count == 0 ? "first" : LINES);
    }
    recall_browse(&other, &field, -1);
    recall_browse(&other, &field, -1);
    assert_string_equal(field.text, "half typed");

    write_text("history.txt", "# Talus console history, version 9\n");
    assert_false(recall_add(&one, "kept for now", NULL));
    assert_int_equal(one.count, 3);
    assert_false(recall_read(&other, NULL)); /* so it was left alone */
    recall_release(&one);
    recall_release(&other);
}

static void the_scrollback_keeps_the_newest_and_cuts_between_characters(void **state) {
    (void)state;
    static Scrollback scrollback;
    char text[2 * LINE_BYTES] = "x";
    while (strlen(text) <= LINE_BYTES) {
        memcpy(strchr(text, '\0'), "\u00e9", sizeof "\u00e9");
    }
    for (int count = 0; count < MOST_LINES; count++) {
        scrollback_add(&scrollback, LINE_OUTPUT, "old");
    }
    scrollback_add(&scrollback, LINE_ERROR, text);
    scrollback_add(&scrollback, LINE_COMMAND, "do\nend");
    assert_int_equal(scrollback.count, MOST_LINES);
    char *all = scrollback_text(&scrollback);
    assert_non_null(strstr(all, "\u00e9\u00e9\u2026\n> do\n  end\n"));
    free(all);
    scrollback_clear(&scrollback);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_command_is_one_step_only_if_it_changes_the_world, begin,
                                        end),
        cmocka_unit_test_setup_teardown(a_handler_that_fails_in_the_runner_leaves_the_world_going,
                                        begin, end),
        cmocka_unit_test_setup_teardown(tab_adds_what_is_shared_and_then_takes_each, begin, end),
        scratch_test(commands_are_recalled_in_the_next_visit_and_from_other_windows),
        cmocka_unit_test(the_scrollback_keeps_the_newest_and_cuts_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

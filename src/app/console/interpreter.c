#include "app/console/interpreter.h"

#include "base/file.h"
#include "text/words.h"

static void say(void *context, const char *text, bool is_error) {
    Interpreter *interpreter = context;
    scrollback_add(&interpreter->said, is_error ? LINE_ERROR : LINE_OUTPUT, text);
}

static void before_change(void *context) {
    Interpreter *interpreter = context;
    talus_error error;
    if (interpreter->history &&
        talus_history_mark(interpreter->history, interpreter->step, &error) != TALUS_OK) {
        say(interpreter, error.message, true);
    }
    interpreter->history = NULL;
    interpreter->has_changed = true;
}

bool interpreter_begin(Interpreter *interpreter, talus_world *world, bool flips_y,
                       talus_error *error) {
    const ScriptDesc desc = {.flips_y = flips_y,
                             .is_live = true,
                             .say = say,
                             .before_change = before_change,
                             .context = interpreter};
    interpreter->script = script_create(world, &desc, error);
    return interpreter->script != NULL;
}

void interpreter_end(Interpreter *interpreter) {
    script_destroy(interpreter->script);
    interpreter->script = NULL;
    scrollback_clear(&interpreter->said);
}

static void owe_step(Interpreter *interpreter, talus_history *history, const char *step) {
    interpreter->history = history;
    interpreter->step = step;
}

/* A script that asks for a step of its own before it draws has had that. */
static void settle_step(Interpreter *interpreter, const talus_history *history) {
    if (history && !interpreter->history) {
        script_desk(interpreter->script)->wishes &= ~(unsigned)SCRIPT_WISH_MARK;
    }
    owe_step(interpreter, NULL, NULL);
}

ScriptReply interpreter_evaluate(Interpreter *interpreter, talus_history *history,
                                 const char *text) {
    const Phrase step = tl_excerpt(text);
    talus_error error;
    owe_step(interpreter, history, step.text);
    const ScriptReply reply = script_evaluate(interpreter->script, text, &error);
    settle_step(interpreter, history);
    if (reply == SCRIPT_FAILED) {
        say(interpreter, error.message, true);
    }
    return reply;
}

bool interpreter_run_file(Interpreter *interpreter, talus_history *history, const char *path) {
    talus_error error;
    owe_step(interpreter, history, tl_path_name(path));
    const bool has_run = script_run_file(interpreter->script, path, &error);
    settle_step(interpreter, history);
    if (!has_run) {
        say(interpreter, error.message, true);
    }
    return has_run;
}

bool interpreter_hear(Interpreter *interpreter, talus_history *history, const ScriptEvent *event) {
    owe_step(interpreter, history, "A script's change");
    const bool goes_on = script_hear(interpreter->script, event);
    settle_step(interpreter, history);
    return goes_on;
}

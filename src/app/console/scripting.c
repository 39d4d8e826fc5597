#include "app/sandbox.h"

#include <string.h>

Script *scripting_script(Sandbox *sandbox) {
    Interpreter *interpreter = &sandbox->scripting.interpreter;
    talus_world *world = sandbox_world(sandbox);
    talus_error error;
    if (together_refuses(sandbox, ACTION_CONSOLE)) {
        return NULL;
    }
    if (!interpreter->script &&
        !interpreter_begin(interpreter, world, sandbox->host->flips_y, &error)) {
        sandbox_complain(sandbox, &error);
    }
    sandbox->runner.script = interpreter->script;
    return interpreter->script;
}

void scripting_give(Sandbox *sandbox) {
    Scripting *scripting = &sandbox->scripting;
    if (!scripting->interpreter.script) {
        return;
    }
    ScriptDesk *desk = script_desk(scripting->interpreter.script);
    const Aim aim = sandbox_aim(sandbox);
    Pick pick;
    if (sandbox->points_at_world && (pick_surface(&aim, &pick) || !sandbox->camera.is_3d)) {
        memcpy(desk->pointer, pick.cell, sizeof desk->pointer);
    }
    desk->has_shift = sandbox->modifiers & MODIFIER_SHIFT;
    desk->has_control = sandbox->modifiers & MODIFIER_CONTROL;
    desk->has_alt = sandbox->modifiers & MODIFIER_ALT;
    desk->is_paused = sandbox->paused;
    desk->chosen = sandbox->editor.brush.material;
    desk->brush_radius = sandbox->editor.brush.radius;
    scripting->given = *desk;
}

/* The player may have changed the same things while the runner was out. */
static void take_desk(Sandbox *sandbox, ScriptDesk *desk) {
    Scripting *scripting = &sandbox->scripting;
    Brush *brush = &sandbox->editor.brush;
    if (desk->is_paused != scripting->given.is_paused) {
        sandbox->paused = desk->is_paused;
    }
    if (desk->brush_radius != scripting->given.brush_radius) {
        brush->radius = tl_clamp(desk->brush_radius, 0, LARGEST_BRUSH_RADIUS);
    }
    if (desk->chosen != scripting->given.chosen &&
        palette_reveal(&sandbox->palette, desk->chosen)) {
        brush->material = desk->chosen;
    }
    scripting->wishes |= desk->wishes;
    desk->wishes = 0;
    scripting->given = *desk;
}

void scripting_take(Sandbox *sandbox) {
    Interpreter *interpreter = &sandbox->scripting.interpreter;
    if (!interpreter->script) {
        return;
    }
    if (interpreter->has_changed) {
        interpreter->has_changed = false;
        running_touch(sandbox);
    }
    sandbox_check_packs(sandbox);
    take_desk(sandbox, script_desk(interpreter->script));
    for (int32_t index = 0; index < interpreter->said.count; index++) {
        console_say(sandbox, scrollback_line(&interpreter->said, index));
    }
    scrollback_clear(&interpreter->said);
}

/* Unlike sandbox_change it leaves a replay playing, since the script may only read. */
static bool get_ready(Sandbox *sandbox) {
    if (!scripting_script(sandbox)) {
        return false;
    }
    scripting_give(sandbox);
    return true;
}

ScriptReply scripting_evaluate(Sandbox *sandbox, const char *text) {
    return get_ready(sandbox) ? interpreter_evaluate(&sandbox->scripting.interpreter,
                                                     sandbox->runner.ledger.history, text)
                              : SCRIPT_FAILED;
}

void scripting_run_file(Sandbox *sandbox, const char *path) {
    if (get_ready(sandbox)) {
        interpreter_run_file(&sandbox->scripting.interpreter, sandbox->runner.ledger.history, path);
        scripting_take(sandbox);
    }
}

void scripting_settle(Sandbox *sandbox) {
    Interpreter *interpreter = &sandbox->scripting.interpreter;
    talus_error error;
    if (!interpreter->script || *sandbox->replay) {
        return;
    }
    if (!script_settle(interpreter->script, &error)) {
        scrollback_add(&interpreter->said, LINE_ERROR, error.message);
    }
    interpreter->has_changed = false; /* elements alone are not worth an autosave */
    scripting_take(sandbox);
}

uint64_t scripting_steps_due(Sandbox *sandbox) {
    Script *script = sandbox->scripting.interpreter.script;
    if (!script || script_desk(script)->frames <= 0 || sandbox_is_covered(sandbox)) {
        return 0;
    }
    script_desk(script)->frames--;
    return sandbox->paused ? TALUS_STEPS_PER_FRAME : 0;
}

void scripting_grant(Sandbox *sandbox) {
    const unsigned wishes = sandbox->scripting.wishes;
    talus_error error;
    sandbox->scripting.wishes = 0;
    if (wishes & SCRIPT_WISH_MARK &&
        talus_history_mark(sandbox_history(sandbox), "A script's snapshot", &error) != TALUS_OK) {
        sandbox_complain(sandbox, &error);
    }
    if (wishes & (SCRIPT_WISH_UNDO | SCRIPT_WISH_REDO)) {
        travel_undo(sandbox, !(wishes & SCRIPT_WISH_UNDO));
    }
    if (wishes & SCRIPT_WISH_RESTART) {
        TextField *focus = sandbox->ui.focus; /* or what is typed next would act as keys */
        sandbox_restart(sandbox);
        sandbox->ui.focus = focus == &sandbox->console.input ? focus : NULL;
    }
}

ScriptNames scripting_names(const Sandbox *sandbox) {
    ScriptNames names = sandbox->scripting.inherited;
    script_names_add(sandbox->scripting.interpreter.script, &names);
    return names;
}

void scripting_warn(Sandbox *sandbox) {
    const Scripting *scripting = &sandbox->scripting;
    talus_error warning;
    if (script_names_missing(scripting->interpreter.script, &scripting->inherited, &warning)) {
        sandbox_tell(sandbox, true, "", warning.message);
    }
}

void scripting_end(Sandbox *sandbox) {
    Interpreter *interpreter = &sandbox->scripting.interpreter;
    if (hearing_wants(sandbox, SCRIPT_CLOSE)) {
        interpreter_hear(interpreter, NULL, &(ScriptEvent){.kind = SCRIPT_CLOSE});
    }
    for (int32_t index = 0; index < interpreter->said.count; index++) {
        fprintf(stderr, "%s\n", scrollback_line(&interpreter->said, index)->text);
    }
    interpreter_end(interpreter);
}

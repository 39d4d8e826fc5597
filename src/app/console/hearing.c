/* The player's input, as scripts hear it. They hear only what is meant for the world, and never
 * what is typed in a field. They cannot swallow a release, which would leave something held, nor
 * the keys that open the console and quit. */
#include "app/sandbox.h"

enum { ASCII_ESCAPE = 27, ASCII_DELETE = 127 };

bool hearing_wants(const Sandbox *sandbox, ScriptEventKind kind) {
    const Script *script = sandbox->scripting.interpreter.script;
    return script && script_wants(script, kind);
}

static int32_t script_key(int key) {
    static const int32_t NAMED[] = {ASCII_ESCAPE,
                                    SCRIPT_KEY_LEFT,
                                    SCRIPT_KEY_RIGHT,
                                    SCRIPT_KEY_UP,
                                    SCRIPT_KEY_DOWN,
                                    '\r',
                                    '\t',
                                    '\b',
                                    ASCII_DELETE,
                                    SCRIPT_KEY_INSERT,
                                    SCRIPT_KEY_HOME,
                                    SCRIPT_KEY_END,
                                    SCRIPT_KEY_PAGE_UP,
                                    SCRIPT_KEY_PAGE_DOWN};
    _Static_assert(TL_COUNT(NAMED) == KEY_F1 - KEY_ESCAPE, "one for each named key, in order");
    return key >= KEY_F1       ? SCRIPT_KEY_F1 + key - KEY_F1
           : key >= KEY_ESCAPE ? NAMED[key - KEY_ESCAPE]
                               : key;
}

/* With `history` NULL it is no step to undo. */
static bool tell(Sandbox *sandbox, talus_history *history, const ScriptEvent *event) {
    scripting_give(sandbox);
    const bool goes_on = interpreter_hear(&sandbox->scripting.interpreter, history, event);
    scripting_take(sandbox);
    return goes_on;
}

static bool offer(Sandbox *sandbox, const ScriptEvent *event) {
    return !hearing_wants(sandbox, event->kind) || tell(sandbox, sandbox_history(sandbox), event);
}

static bool has_keyboard(const Sandbox *sandbox) {
    return !sandbox->ui.focus && !sandbox->rebinding && sandbox->popup == POPUP_NONE &&
           !sandbox_is_covered(sandbox);
}

static bool is_reserved(const Sandbox *sandbox, int key, unsigned modifiers) {
    const Action action =
        binding_find(sandbox_keys(sandbox), (Chord){.key = key, .modifiers = modifiers}, false);
    return action == ACTION_CONSOLE || action == ACTION_QUIT;
}

static bool pass_key(Sandbox *sandbox, const Event *event) {
    const int key = event->key ? event->key : event->symbol;
    const bool is_release = event->kind == EVENT_KEY_UP;
    const ScriptEvent told = {.kind = is_release ? SCRIPT_KEY_RELEASE : SCRIPT_KEY_PRESS,
                              .key = script_key(key),
                              .is_repeat = event->repeated};
    const bool passes = !key || !has_keyboard(sandbox) ||
                        is_reserved(sandbox, key, event->modifiers) || offer(sandbox, &told) ||
                        is_release;
    sandbox->scripting.swallows_text = !passes;
    return passes;
}

static bool pass_text(Sandbox *sandbox, const Event *event) {
    return !has_keyboard(sandbox) || is_reserved(sandbox, event->text[0], 0) ||
           (offer(sandbox, &(ScriptEvent){.kind = SCRIPT_TEXT, .text = event->text}) &&
            !sandbox->scripting.swallows_text);
}

static bool pass_mouse(Sandbox *sandbox, const Event *event) {
    Scripting *scripting = &sandbox->scripting;
    sandbox->points_at_world = controls_is_on_world(sandbox, event->pointer);
    if (event->kind == EVENT_RELEASE && sandbox->drag != DRAG_INTERFACE) {
        offer(sandbox, &(ScriptEvent){.kind = SCRIPT_MOUSE_UP, .button = (int32_t)event->button});
    }
    if (event->kind == EVENT_RELEASE || !sandbox->points_at_world) {
        return true;
    }
    if (event->kind == EVENT_PRESS) {
        const bool passes = offer(
            sandbox, &(ScriptEvent){.kind = SCRIPT_MOUSE_DOWN, .button = (int32_t)event->button});
        sandbox->ui.focus = passes ? sandbox->ui.focus : NULL;
        return passes;
    }
    scripting->notches += event->notches;
    const int32_t notches = (int32_t)scripting->notches;
    scripting->notches -= (float)notches;
    return notches == 0 ||
           offer(sandbox, &(ScriptEvent){.kind = SCRIPT_MOUSE_WHEEL, .notches = notches});
}

bool hearing_pass(Sandbox *sandbox, const Event *event) {
    if (!sandbox->scripting.interpreter.script) {
        return true;
    }
    switch (event->kind) {
    case EVENT_KEY:
    case EVENT_KEY_UP:
    case EVENT_MODIFIERS:
        return pass_key(sandbox, event);
    case EVENT_TEXT:
        return pass_text(sandbox, event);
    case EVENT_PRESS:
    case EVENT_RELEASE:
    case EVENT_SCROLL:
        return pass_mouse(sandbox, event);
    case EVENT_MOVE:
        sandbox->scripting.has_moved = true; /* told once a frame, so that it never waits */
        return true;
    default:
        return true;
    }
}

static void tell_if(Sandbox *sandbox, bool has_happened, ScriptEventKind kind) {
    if (has_happened && hearing_wants(sandbox, kind)) {
        tell(sandbox, NULL, &(ScriptEvent){.kind = kind});
    }
}

/* A handler's change would branch from a moment that the player is only looking at. */
void hearing_tick(Sandbox *sandbox) {
    Scripting *scripting = &sandbox->scripting;
    const TimeSpan span = timeline_span(sandbox->runner.ledger.history);
    if (!scripting->interpreter.script || *sandbox->replay || span.now < span.last) {
        return;
    }
    const bool is_heard = has_keyboard(sandbox) && platform_has_focus(sandbox->platform);
    tell_if(sandbox, scripting->is_heard && !is_heard, SCRIPT_BLUR);
    tell_if(sandbox, scripting->has_moved && sandbox->points_at_world, SCRIPT_MOUSE_MOVE);
    tell_if(sandbox, !sandbox_is_covered(sandbox), SCRIPT_TICK);
    scripting->is_heard = is_heard;
    scripting->has_moved = false;
}

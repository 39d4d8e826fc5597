#include "app/sandbox.h"
#include "text/words.h"

#include <stdlib.h>
#include <string.h>

static const char INDENT[] = "    ";

static void add(Console *console, LineKind kind, const char *text) {
    scrollback_add(&console->scrollback, kind, text);
    console->unseen = tl_min(console->unseen + 1, MOST_LINES);
}

/* What is printed must not push an error off the screen. */
void console_say(Sandbox *sandbox, const ConsoleLine *line) {
    const Notice *notice = &sandbox->notice;
    add(&sandbox->console, line->kind, line->text);
    if (sandbox->console.is_open) {
        return;
    }
    if (line->kind == LINE_ERROR) {
        sandbox_tell(sandbox, true, "", line->text);
    } else if (line->text[0] && (!notice->is_error || sandbox->frame_time >= notice->until)) {
        sandbox_notify(sandbox, false, "%s", line->text);
    }
}

void console_open(Sandbox *sandbox) {
    Console *console = &sandbox->console;
    if (console->input.kind != FIELD_LINES) {
        talus_error error;
        const char *folder = platform_folder(sandbox->platform, "console", &error);
        console->input.kind = FIELD_LINES;
        if (!folder || (tl_path_beside(folder, "history.txt", console->recall.path) &&
                        !recall_read(&console->recall, &error))) {
            add(console, LINE_ERROR, error.message);
        }
    }
    controls_let_go(sandbox);
    console->is_open = true;
    sandbox_lay_out(sandbox);
    sandbox->popup = POPUP_NONE;
    sandbox->notice.until = 0;
    ui_focus(&sandbox->ui, &console->input);
}

void console_close(Sandbox *sandbox) {
    Console *console = &sandbox->console;
    console->is_open = false;
    sandbox_lay_out(sandbox);
    completion_release(&console->completion);
    sandbox->ui.focus = sandbox->ui.focus == &console->input ? NULL : sandbox->ui.focus;
}

void console_release(Console *console) {
    completion_release(&console->completion);
    recall_release(&console->recall);
    scrollback_clear(&console->scrollback);
}

void console_copy(Sandbox *sandbox) {
    char *text = scrollback_text(&sandbox->console.scrollback);
    talus_error error;
    tl_fail_memory(&error);
    if (text && platform_copy_text(text, &error)) {
        sandbox_notify(sandbox, false, "Copied all that the console shows.");
    } else {
        sandbox_complain(sandbox, &error);
    }
    free(text);
}

/* As far in as the line before. */
static void break_line(TextField *input) {
    const Span line = field_line_so_far(input);
    const size_t depth = strspn(line.start, " \t");
    char text[FIELD_BYTES];
    snprintf(text, sizeof text, "\n%.*s", (int)(depth < line.size ? depth : line.size), line.start);
    field_type(input, text);
}

static void enter(Sandbox *sandbox) {
    Console *console = &sandbox->console;
    TextField *input = &console->input;
    talus_error error;
    if (field_words(input).size == 0) {
        return;
    }
    if (scripting_evaluate(sandbox, input->text) == SCRIPT_UNFINISHED) {
        break_line(input);
    } else {
        add(console, LINE_COMMAND, input->text);
        if (!recall_add(&console->recall, input->text, &error)) {
            add(console, LINE_ERROR, error.message);
        }
        field_set(input, "");
        completion_release(&console->completion);
        console->scroll = 0;
    }
    scripting_take(sandbox);
}

static void press_tab(Sandbox *sandbox) {
    Console *console = &sandbox->console;
    if (strchr(console->input.text, '\n') &&
        tl_trim(field_line_so_far(&console->input)).size == 0) {
        field_type(&console->input, INDENT);
    } else if (scripting_script(sandbox)) {
        completion_begin(&console->completion, sandbox->scripting.interpreter.script,
                         &console->input);
    }
}

/* False if the key shuts the list and has more to do. */
static bool press_in_list(Console *console, int key, bool has_shift) {
    Completion *completion = &console->completion;
    if (key == KEY_TAB || key == KEY_DOWN || key == KEY_UP) {
        const bool goes_back = key == KEY_UP || (key == KEY_TAB && has_shift);
        completion_take(completion, &console->input, completion->taken + (goes_back ? -1 : 1));
        return true;
    }
    completion->is_open = false;
    return key == KEY_ESCAPE || (key == KEY_ENTER && completion->taken >= 0);
}

static bool opens_console(const Sandbox *sandbox, Chord chord) {
    return binding_find(sandbox_keys(sandbox), chord, false) == ACTION_CONSOLE;
}

static bool press_chord(Console *console, int key) {
    if (key == 'l') {
        scrollback_clear(&console->scrollback);
    } else if (key == 'c' && console->input.caret == console->input.anchor) {
        field_set(&console->input, "");
        console->recall.back = 0;
    } else {
        return false;
    }
    return true;
}

bool console_press(Sandbox *sandbox, const Event *event) {
    Console *console = &sandbox->console;
    const bool has_shift = event->modifiers & MODIFIER_SHIFT;
    const int key = event->key;
    if (sandbox->ui.focus != &console->input) {
        return false;
    }
    if (console->completion.is_open && press_in_list(console, key, has_shift)) {
        return true;
    }
    if (key == KEY_ESCAPE ||
        (key >= KEY_F1 && !event->repeated &&
         opens_console(sandbox, (Chord){.key = key, .modifiers = event->modifiers}))) {
        console_close(sandbox);
    } else if (key == KEY_ENTER && has_shift) {
        break_line(&console->input);
    } else if (key == KEY_ENTER) {
        enter(sandbox);
    } else if (key == KEY_TAB) {
        press_tab(sandbox);
    } else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        console->scroll += (key == KEY_PAGE_UP ? 1.0f : -1.0f) * (console->page - LINE_HEIGHT);
    } else if (key != KEY_UP && key != KEY_DOWN) {
        return event->modifiers == MODIFIER_CONTROL && press_chord(console, key);
    } else if (!field_press(&console->input, key, event->modifiers)) {
        completion_release(&console->completion);
        recall_browse(&console->recall, &console->input, key == KEY_UP ? 1 : -1);
    }
    return true;
}

/* Lua has no use for the backquote, so that key can shut the console as well as open it. */
bool console_type(Sandbox *sandbox, const Event *event) {
    Console *console = &sandbox->console;
    if (sandbox->ui.focus != &console->input) {
        return false;
    }
    console->completion.is_open = false;
    const bool shuts = strcmp(event->text, "`") == 0 && opens_console(sandbox, (Chord){.key = '`'});
    if (shuts && !event->repeated) {
        console_close(sandbox);
    }
    return shuts;
}

/* Keys go to the text field that has the focus, or else to the table of bindings. */
#include "app/sandbox.h"

#include "text/words.h"

#include <stdlib.h>

static const float ARROW_KEY_POINTS = 32;

Keys sandbox_keys(const Sandbox *sandbox) {
    const bool on_foot = sandbox->walking.is_on && !sandbox_is_covered(sandbox);
    return (Keys){&sandbox->habits.keymap, sandbox->camera.is_3d,
                  !on_foot && (sandbox->clipboard.pasting || building_is_in_hand(sandbox)),
                  on_foot};
}

ChordText sandbox_key_text(const Sandbox *sandbox, Action action) {
    return binding_keys(sandbox_keys(sandbox), action, 1);
}

static bool is_arrow(int key) {
    return key >= KEY_LEFT && key <= KEY_DOWN;
}

static void press_arrow(Sandbox *sandbox, const Event *event) {
    Point drag = {
        ARROW_KEY_POINTS * (float)((event->key == KEY_LEFT) - (event->key == KEY_RIGHT)),
        ARROW_KEY_POINTS * (float)((event->key == KEY_UP) - (event->key == KEY_DOWN)),
    };
    bool orbits = sandbox->camera.is_3d && !(event->modifiers & MODIFIER_SHIFT);
    sandbox->steering.pivot = sandbox->camera.target;
    steering_drag(sandbox, orbits ? DRAG_ORBIT : DRAG_PAN, drag);
}

/* Esc leaves the action as it was, and Backspace gives it its usual keys. */
static void rebind(Sandbox *sandbox, Chord chord) {
    Action action = sandbox->rebinding;
    Action robbed = binding_find(sandbox_keys(sandbox), chord, false);
    sandbox->rebinding = ACTION_NONE;
    if (chord.key == KEY_ESCAPE) {
        return;
    }
    keymap_choose(&sandbox->habits.keymap, action, chord.key == KEY_BACKSPACE ? (Chord){0} : chord);
    habit_changed(sandbox, HABIT_KEYS);
    if (robbed && robbed != action && binding_find(sandbox_keys(sandbox), chord, false) != robbed) {
        sandbox_notify(sandbox, false, "%s was the key for \u201c%s\u201d.", chord_text(chord).text,
                       BINDINGS[robbed].name);
    }
}

/* False if it is bound to nothing. */
static bool press_chord(Sandbox *sandbox, Chord chord, bool repeated) {
    Action action = binding_find(sandbox_keys(sandbox), chord, repeated);
    if (sandbox->rebinding) {
        rebind(sandbox, chord);
        return true;
    }
    /* Once a frame, or an action that is slower than the key would pile up. */
    if (repeated && sandbox->repeat_time == sandbox->frame_time) {
        return action != ACTION_NONE;
    }
    sandbox->repeat_time = repeated ? sandbox->frame_time : sandbox->repeat_time;
    if (action_is_flight(action) && !sandbox_is_covered(sandbox)) {
        sandbox->steering.flight_keys[action - ACTION_FLY_AHEAD] = chord.key;
    } else if (action_is_stride(action)) {
        striding_hold(sandbox, action, chord.key);
    } else {
        sandbox_act(sandbox, action);
    }
    return action != ACTION_NONE;
}

static void paste_in_field(Sandbox *sandbox, TextField *field) {
    char *text = platform_pasted_text();
    if (text && !field_type(field, text)) {
        sandbox_notify(sandbox, true, "That is too long to paste here, where %d bytes fit.",
                       (field->kind == FIELD_SHORT ? FIELD_BYTES : LONG_FIELD_BYTES) - 1);
    }
    free(text);
}

static void copy_from_field(Sandbox *sandbox, TextField *field, bool cuts) {
    char *text = field_selected_text(field);
    talus_error error;
    if (text && !platform_copy_text(text, &error)) {
        sandbox_complain(sandbox, &error);
    } else if (text && cuts) {
        field_type(field, "");
    }
    free(text);
}

/* False if the field has no use for the key. */
static bool edit_field(Sandbox *sandbox, TextField *field, const Event *event) {
    const bool is_chord = event->modifiers == MODIFIER_CONTROL;
    if (is_chord && event->key == 'v') {
        paste_in_field(sandbox, field);
    } else if (is_chord && (event->key == 'c' || event->key == 'x')) {
        copy_from_field(sandbox, field, event->key == 'x');
    } else {
        return field_press(field, event->key, event->modifiers);
    }
    return true;
}

/* What a key means to the field's owner, apart from editing. */
static void press_in_field(Sandbox *sandbox, int key) {
    Ui *ui = &sandbox->ui;
    Search *search = &sandbox->search;
    bool searching = ui->focus == &search->field;
    if (searching) {
        search_update(search, &sandbox->palette, sandbox_materials(sandbox));
        search_move(search, (key == KEY_DOWN) - (key == KEY_UP));
    }
    if (searching && key == KEY_ENTER && search->count > 0) {
        sandbox_choose(sandbox, search->matches[search->highlighted].material);
    }
    if (key == KEY_ENTER || key == KEY_ESCAPE) {
        sandbox->sign.is_open &= key == KEY_ENTER;
        signing_finish(sandbox);
        field_set(&search->field, "");
        ui->focus = NULL;
    }
}

void keyboard_press(Sandbox *sandbox, const Event *event) {
    Ui *ui = &sandbox->ui;
    bool is_in_menu = sandbox->menu.page != PAGE_NONE && sandbox->popup == POPUP_NONE;
    sandbox->spent_key = 0;
    if (console_press(sandbox, event) || authoring_press(sandbox, event) ||
        together_press(sandbox, event)) {
        return;
    }
    if (ui->focus &&
        (edit_field(sandbox, ui->focus, event) || !(event->modifiers & MODIFIER_CONTROL))) {
        press_in_field(sandbox, event->key);
    } else if (is_in_menu && (is_arrow(event->key) || event->key == KEY_ENTER)) {
        sandbox->menu.key = event->key;
    } else {
        Chord chord = {.key = event->key, .modifiers = event->modifiers};
        sandbox->spent_key = event->modifiers & MODIFIER_CONTROL ? 0 : event->key;
        bool is_bound = sandbox->rebinding || binding_find(sandbox_keys(sandbox), chord, false);
        if (is_bound) {
            press_chord(sandbox, chord, event->repeated);
        } else if (is_arrow(event->key)) {
            press_arrow(sandbox, event);
        }
    }
}

void keyboard_type(Sandbox *sandbox, const Event *event) {
    const char *text = event->text;
    char typed = tl_lower(text[0]);
    if (typed == sandbox->spent_key) {
        sandbox->spent_key = 0;
    } else if (sandbox->ui.focus) {
        if (!console_type(sandbox, event)) {
            field_type(sandbox->ui.focus, text);
        }
    } else if (typed > ' ' && typed <= '~' && (typed < 'a' || typed > 'z') &&
               !press_chord(sandbox, (Chord){.key = typed}, event->repeated) &&
               !sandbox_is_covered(sandbox) && typed >= '0' && typed < '1' + VIEW_COUNT) {
        picture_set_view(sandbox, typed == '0' ? VIEW_PLAIN : typed - '1');
    }
}

/* Finding the action of a chord, and writing and reading chords as text. */
#include "app/input/bindings.h"

#include "base/memory.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* From KEY_ESCAPE on. */
static const char *const KEY_NAMES[] = {
    "Esc",    "Left", "Right", "Up",      "Down",      "Enter", "Tab", "Backspace", "Delete",
    "Insert", "Home", "End",   "Page Up", "Page Down", "F1",    "F2",  "F3",        "F4",
    "F5",     "F6",   "F7",    "F8",      "F9",        "F10",   "F11", "F12",       NULL};

static const struct {
    unsigned bit;
    const char *name;
} MODIFIERS[] = {{MODIFIER_CONTROL, "Ctrl"}, {MODIFIER_ALT, "Alt"}, {MODIFIER_SHIFT, "Shift"}};

/* These would be hard to see, or to type in a file. */
static const struct {
    int key;
    const char *name;
} MARK_NAMES[] = {{' ', "Space"}, {',', "Comma"}, {'.', "Period"}, {'`', "Backquote"}};

static bool is_same(Chord one, Chord other) {
    return one.key == other.key && one.modifiers == other.modifiers;
}

static bool is_taken(Keys keys, Chord chord, bool on_foot) {
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const Binding *binding = &BINDINGS[action];
        if (is_same(keys.map->chosen[action], chord) && (keys.is_3d || !binding->only_3d) &&
            !binding->while_pasting && binding->on_foot == on_foot) {
            return true;
        }
    }
    return false;
}

/* Returns how many there are. */
static int list_chords(Keys keys, Action action, Chord chords[MOST_CHORDS]) {
    const Binding *binding = &BINDINGS[action];
    int count = 0;
    chords[0] = keys.map->chosen[action];
    if (chords[0].key) {
        return 1;
    }
    for (const Chord *usual = binding->chords; usual < binding->chords + MOST_CHORDS; usual++) {
        if (usual->key && usual->worlds != (keys.is_3d ? IN_2D : IN_3D) &&
            (binding->while_pasting || !is_taken(keys, *usual, binding->on_foot))) {
            chords[count++] = *usual;
        }
    }
    return count;
}

static bool is_letter(int key) {
    return key >= 'a' && key <= 'z';
}

/* Nothing that edits does; nor any bare letter, which a finger may hit on its way to another. */
static bool works_on_foot(Action action, Chord chord) {
    const Topic topic = BINDINGS[action].topic;
    const bool is_bare = is_letter(chord.key) && !(chord.modifiers & MODIFIER_CONTROL);
    return topic == TOPIC_WALKING || action == ACTION_CONSOLE ||
           (!is_bare && (action == ACTION_PROFILER || topic == TOPIC_TIME || topic == TOPIC_WORLD ||
                         topic == TOPIC_PROGRAM));
}

static Action find(Keys keys, Chord chord) {
    Action found = ACTION_NONE;
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const Binding *binding = &BINDINGS[action];
        const bool is_in_turn = binding->while_pasting ? keys.pasting
                                : binding->on_foot     ? keys.on_foot
                                                       : !found;
        bool applies = (keys.is_3d || !binding->only_3d) && is_in_turn &&
                       (!keys.on_foot || works_on_foot((Action)action, chord));
        Chord chords[MOST_CHORDS];
        for (int index = applies ? list_chords(keys, (Action)action, chords) : 0; index > 0;
             index--) {
            found = is_same(chords[index - 1], chord) ? (Action)action : found;
        }
    }
    return found;
}

Action binding_find(Keys keys, Chord chord, bool repeated) {
    Action action = find(keys, chord);
    /* Shift only makes flying and walking faster. */
    if (!action && chord.modifiers == MODIFIER_SHIFT) {
        action = find(keys, (Chord){.key = chord.key});
        action =
            action_is_flight(action) || (keys.on_foot && BINDINGS[action].topic == TOPIC_WALKING)
                ? action
                : ACTION_NONE;
    }
    return BINDINGS[action].repeats || !repeated ? action : ACTION_NONE;
}

void keymap_choose(Keymap *map, Action action, Chord chord) {
    for (int other = 0; other < ACTION_COUNT; other++) {
        const bool clashes = is_same(map->chosen[other], chord) &&
                             BINDINGS[other].on_foot == BINDINGS[action].on_foot;
        map->chosen[other] = clashes ? (Chord){0} : map->chosen[other];
    }
    map->chosen[action] = chord;
}

static void append(ChordText *made, const char *text) {
    strncat(made->text, text, sizeof made->text - strlen(made->text) - 1);
}

ChordText chord_text(Chord chord) {
    ChordText made = {""};
    for (size_t index = 0; index < TL_COUNT(MODIFIERS); index++) {
        if (chord.modifiers & MODIFIERS[index].bit) {
            append(&made, MODIFIERS[index].name);
            append(&made, "+");
        }
    }
    char character[] = {(char)(is_letter(chord.key) ? chord.key - 'a' + 'A' : chord.key), '\0'};
    const char *name = character;
    for (size_t index = 0; index < TL_COUNT(MARK_NAMES); index++) {
        name = MARK_NAMES[index].key == chord.key ? MARK_NAMES[index].name : name;
    }
    append(&made, chord.key >= KEY_ESCAPE ? KEY_NAMES[chord.key - KEY_ESCAPE] : name);
    return made;
}

ChordText binding_keys(Keys keys, Action action, int most) {
    ChordText made = {""};
    Chord chords[MOST_CHORDS];
    int count = tl_min(most, list_chords(keys, action, chords));
    for (int index = 0; index < count; index++) {
        append(&made, index > 0 ? " or " : "");
        append(&made, chord_text(chords[index]).text);
    }
    return made;
}

/* Returns the text after a modifier and its plus sign, or all of it if it begins with none. */
static const char *read_modifier(const char *text, unsigned *modifiers) {
    for (size_t index = 0; index < TL_COUNT(MODIFIERS); index++) {
        size_t length = strlen(MODIFIERS[index].name);
        if (strncasecmp(text, MODIFIERS[index].name, length) != 0) {
            continue;
        }
        const char *rest = text + length + strspn(text + length, " ");
        if (*rest == '+') {
            *modifiers |= MODIFIERS[index].bit;
            return rest + 1 + strspn(rest + 1, " ");
        }
    }
    return text;
}

bool chord_read(const char *text, Chord *chord) {
    *chord = (Chord){0};
    for (size_t count = 0; count < TL_COUNT(MODIFIERS); count++) {
        text = read_modifier(text, &chord->modifiers);
    }
    int named = tl_name_find(KEY_NAMES, text);
    chord->key = named >= 0 ? KEY_ESCAPE + named : 0;
    for (size_t index = 0; index < TL_COUNT(MARK_NAMES); index++) {
        chord->key =
            strcasecmp(text, MARK_NAMES[index].name) == 0 ? MARK_NAMES[index].key : chord->key;
    }
    if (chord->key) {
        return true;
    }
    chord->key = (unsigned char)tl_lower(text[0]);
    bool can_be_sent =
        is_letter(chord->key) || !chord->modifiers || chord->modifiers & MODIFIER_CONTROL;
    return chord->key > ' ' && chord->key <= '~' && !text[1] && can_be_sent;
}

/* The keys are The Powder Toy's, where it has one. */
#include "app/input/bindings.h"

#include <stdio.h>
#include <string.h>

enum { SHIFT = MODIFIER_SHIFT, CONTROL = MODIFIER_CONTROL, ALT = MODIFIER_ALT };

const Binding BINDINGS[ACTION_COUNT] = {
    [ACTION_SEARCH] = {TOPIC_DRAWING, "Find a material",
                       "By name, or by The Powder Toy's abbreviation",
                       .chords = {{'/', 0}, {'e', 0}}},
    [ACTION_SMALLER_BRUSH] =
        {TOPIC_DRAWING, "Smaller brush", "Or Shift + scroll", {{'[', 0}}, .repeats = true},
    [ACTION_LARGER_BRUSH] =
        {TOPIC_DRAWING, "Larger brush", "Or Shift + scroll", {{']', 0}}, .repeats = true},
    [ACTION_BRUSH_SHAPE] = {TOPIC_DRAWING, "Round or square", "The shape of the brush",
                            .chords = {{KEY_TAB, 0}, {'b', 0}}},
    [ACTION_EYEDROPPER] = {TOPIC_TOOLS, "Eyedropper", "", .chords = {{'i', 0}}},
    [ACTION_PROPERTY] = {TOPIC_TOOLS, "Property", "", .chords = {{'p', CONTROL}}},
    [ACTION_REPLACE] = {TOPIC_TOOLS, "Replace", "Draws over matter: any, or only the target",
                        .chords = {{'x', 0}, {KEY_INSERT, 0}, {';', 0}}},
    [ACTION_SPECIFIC_DELETE] = {TOPIC_TOOLS, "Specific delete", "Erases only the target",
                                .chords = {{KEY_DELETE, 0}, {';', CONTROL}}},
    [ACTION_TARGET] = {TOPIC_TOOLS, "Target what is pointed at", "", .chords = {{'i', ALT}}},
    [ACTION_DECORATION] = {TOPIC_LOOKING, "Show or hide decoration", "The paint stays either way",
                           .chords = {{'b', CONTROL}}},
    [ACTION_COPY] = {TOPIC_CLIPS, "Copy", "The selection, or what you select next",
                     .chords = {{'c', CONTROL}}},
    [ACTION_CUT] = {TOPIC_CLIPS, "Cut", "Copies, and then erases", .chords = {{'x', CONTROL}}},
    [ACTION_PASTE] = {TOPIC_CLIPS, "Paste", "Then click where it goes", .chords = {{'v', CONTROL}}},
    [ACTION_ROTATE] =
        {TOPIC_CLIPS, "Rotate the paste", "By a quarter turn", {{'r', 0}}, .while_pasting = true},
    [ACTION_MIRROR] =
        {TOPIC_CLIPS, "Mirror it", "From side to side", {{'r', SHIFT}}, .while_pasting = true},
    [ACTION_FLIP] = {TOPIC_CLIPS,
                     "Flip it",
                     "From top to bottom",
                     {{'r', CONTROL | SHIFT}},
                     .while_pasting = true},
    [ACTION_STAMP] = {TOPIC_CLIPS, "Keep as a stamp", "For any world, in any run",
                      .chords = {{'s', 0}}},
    [ACTION_STAMPS] = {TOPIC_CLIPS, "Stamps", "The ones that you have kept", .chords = {{'k', 0}}},
    [ACTION_UNDO] =
        {TOPIC_TIME, "Undo", "There is nothing to undo", {{'z', CONTROL}}, .repeats = true},
    [ACTION_REDO] = {TOPIC_TIME,
                     "Redo",
                     "There is nothing to redo",
                     {{'y', CONTROL}, {'z', CONTROL | SHIFT}},
                     .repeats = true},
    [ACTION_PAUSE] = {TOPIC_TIME, "Pause or play", "You can draw while it is paused",
                      .chords = {{' ', 0}}},
    [ACTION_STEP] =
        {TOPIC_TIME, "Step", "Pauses, and runs one frame", {{'f', 0}, {'.', 0}}, .repeats = true},
    [ACTION_EARLIER] = {TOPIC_TIME, "Half a second back", "", {{'<', 0}}, .repeats = true},
    [ACTION_LATER] = {TOPIC_TIME, "Half a second on", "", {{'>', 0}}, .repeats = true},
    [ACTION_SLOWER] = {TOPIC_TIME, "Slower", "Halves the world's speed", .chords = {{'-', 0}}},
    [ACTION_FASTER] = {TOPIC_TIME, "Faster", "Doubles the world's speed",
                       .chords = {{'+', 0}, {'=', 0}}},
    [ACTION_RESTART] = {TOPIC_TIME, "Restart", "Opens the scene or file again",
                        .chords = {{KEY_F5, 0}, {'r', CONTROL}}},
    [ACTION_CLEAR] = {TOPIC_TIME, "Clear",
                      .help = "Empties the world, and stops its timed sources"},
    [ACTION_RESET_VIEW] = {TOPIC_LOOKING, "Reset the view", "Shows the whole world",
                           .chords = {{'r', 0}}},
    [ACTION_VIEWS] = {TOPIC_LOOKING, "View",
                      .help = "Shows heat, pressure, flow or what is inside"},
    [ACTION_TEMPERATURE_UNIT] = {TOPIC_LOOKING, "Temperature unit",
                                 .help = "Celsius, kelvin or Fahrenheit"},
    [ACTION_PICTURE] = {TOPIC_LOOKING, "Picture", "Quality, light and effects",
                        .chords = {{'p', 0}}},
    [ACTION_SCENES] = {TOPIC_PROGRAM, "Scenes", "Opens a built-in world",
                       .chords = {{'o', CONTROL}}},
    [ACTION_SAVE] = {TOPIC_PROGRAM, "Save", "Writes the world to a new file",
                     .chords = {{'s', CONTROL}}},
    [ACTION_MODS] = {TOPIC_PROGRAM, "Mods", "Switches packs of materials on and off",
                     .chords = {{'m', 0}}},
    [ACTION_TUNABLES] = {TOPIC_PROGRAM, "Tunables", "Sliders for the numbers in the rules",
                         .chords = {{'t', 0}}},
    [ACTION_INSPECTOR] = {TOPIC_PROGRAM, "Inspector", "What a cell can do, and what stops it",
                          .chords = {{'i', SHIFT}}},
    [ACTION_HELP] = {TOPIC_PROGRAM, "Keys", "Lists every key and gesture",
                     .chords = {{'?', 0}, {KEY_F1, 0}}},
    [ACTION_CLOSE] = {TOPIC_PROGRAM, "Close or cancel", "", .chords = {{KEY_ESCAPE, 0}}},
    [ACTION_QUIT] = {TOPIC_PROGRAM, "Quit", "", .chords = {{'q', CONTROL}}},
};

static const char *const KEY_NAMES[] = {"Esc",    "Left",   "Right", "Up",  "Down",
                                        "F1",     "F5",     "Enter", "Tab", "Backspace",
                                        "Delete", "Insert", "Home",  "End"};

Action binding_find(Chord chord, bool repeated, bool pasting) {
    for (int action = 0; chord.key && action < ACTION_COUNT; action++) {
        const Binding *binding = &BINDINGS[action];
        for (const Chord *bound = binding->chords; bound < binding->chords + MOST_CHORDS; bound++) {
            if (bound->key == chord.key && bound->modifiers == chord.modifiers &&
                (pasting || !binding->while_pasting)) {
                return binding->repeats || !repeated ? (Action)action : ACTION_NONE;
            }
        }
    }
    return ACTION_NONE;
}

ChordText binding_keys(Action action, int most) {
    ChordText made = {""};
    for (int index = 0; index < most && BINDINGS[action].chords[index].key; index++) {
        Chord chord = BINDINGS[action].chords[index];
        bool is_letter = chord.key >= 'a' && chord.key <= 'z';
        char character[] = {(char)(is_letter ? chord.key - 'a' + 'A' : chord.key), '\0'};
        const char *name = chord.key == ' ' ? "Space" : character;
        size_t used = strlen(made.text);
        snprintf(made.text + used, sizeof made.text - used, "%s%s%s%s%s", index > 0 ? " or " : "",
                 chord.modifiers & CONTROL ? "Ctrl+" : "", chord.modifiers & ALT ? "Alt+" : "",
                 chord.modifiers & SHIFT ? "Shift+" : "",
                 chord.key >= KEY_ESCAPE ? KEY_NAMES[chord.key - KEY_ESCAPE] : name);
    }
    return made;
}

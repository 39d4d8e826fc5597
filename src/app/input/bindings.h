/* Everything that the player can ask for, with its name and its keys. Buttons, their hints and the
 * list of keys are all made from this one table. */
#ifndef TALUS_APP_INPUT_BINDINGS_H
#define TALUS_APP_INPUT_BINDINGS_H

#include "app/platform/platform.h"

/* In the order of the list of keys. */
typedef enum Action {
    ACTION_NONE,
    ACTION_SEARCH,
    ACTION_SMALLER_BRUSH,
    ACTION_LARGER_BRUSH,
    ACTION_BRUSH_SHAPE,
    ACTION_EYEDROPPER,
    ACTION_PROPERTY,
    ACTION_REPLACE,
    ACTION_SPECIFIC_DELETE,
    ACTION_TARGET,
    ACTION_DECORATION,
    ACTION_COPY,
    ACTION_CUT,
    ACTION_PASTE,
    ACTION_ROTATE,
    ACTION_MIRROR,
    ACTION_FLIP,
    ACTION_STAMP,
    ACTION_STAMPS,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_EARLIER,
    ACTION_LATER,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_RESTART,
    ACTION_CLEAR,
    ACTION_RESET_VIEW,
    ACTION_VIEWS,
    ACTION_TEMPERATURE_UNIT,
    ACTION_PICTURE,
    ACTION_SCENES,
    ACTION_SAVE,
    ACTION_MODS,
    ACTION_TUNABLES,
    ACTION_INSPECTOR,
    ACTION_HELP,
    ACTION_CLOSE,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

typedef enum Topic {
    TOPIC_DRAWING,
    TOPIC_TOOLS,
    TOPIC_CLIPS,
    TOPIC_TIME,
    TOPIC_LOOKING,
    TOPIC_PROGRAM,
    TOPIC_COUNT
} Topic;

enum { MOST_CHORDS = 3, CHORD_TEXT_BYTES = 64 };

typedef struct Chord {
    int key;
    unsigned modifiers;
} Chord;

typedef struct Binding {
    Topic topic;
    const char *name, *help;   /* undo and redo show theirs only with no step to name */
    Chord chords[MOST_CHORDS]; /* the unused ones are zeros */
    bool repeats;              /* while its key is held */
    bool while_pasting;        /* only then; and then it comes before any other with its chord */
} Binding;

extern const Binding BINDINGS[ACTION_COUNT];

/* ACTION_NONE if the chord does nothing. */
Action binding_find(Chord chord, bool repeated, bool pasting);

/* "Ctrl+Y or Ctrl+Shift+Z", from the first `most` of an action's chords. */
typedef struct ChordText {
    char text[CHORD_TEXT_BYTES];
} ChordText;
ChordText binding_keys(Action action, int most);

#endif

/* Everything that the player can ask for, with its name and its keys. Buttons, their hints and the
 * list of keys are all made from this one table. */
#ifndef TALUS_APP_INPUT_BINDINGS_H
#define TALUS_APP_INPUT_BINDINGS_H

#include "app/platform/platform.h"

/* In the order of the list of keys. */
typedef enum Action {
    ACTION_NONE,
    ACTION_SEARCH,
    ACTION_RING,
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
    ACTION_MAKE_BODY,
    ACTION_STAMP,
    ACTION_STAMPS,
    ACTION_CONSTRUCTIONS,
    ACTION_NEW_SEED,
    ACTION_NEXT_VARIANT,
    ACTION_DESCRIBE,
    ACTION_CONSOLE,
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
    ACTION_GRAVITY,
    ACTION_AIR,
    ACTION_AMBIENT_HEAT,
    ACTION_FLY_AHEAD, /* these six last while their keys are held */
    ACTION_FLY_BACK,
    ACTION_FLY_LEFT,
    ACTION_FLY_RIGHT,
    ACTION_FLY_UP,
    ACTION_FLY_DOWN,
    ACTION_FOCUS,
    ACTION_SLICE,
    ACTION_SLICE_DEEPER,
    ACTION_SLICE_SHALLOWER,
    ACTION_RESET_VIEW,
    ACTION_WALK,
    ACTION_WALK_AHEAD, /* these seven last while their keys are held */
    ACTION_WALK_BACK,
    ACTION_WALK_LEFT,
    ACTION_WALK_RIGHT,
    ACTION_JUMP,
    ACTION_DIVE,
    ACTION_SCORES,
    ACTION_THIRD_PERSON,
    ACTION_WALK_PAUSE,
    ACTION_VIEWS,
    ACTION_TEMPERATURE_UNIT,
    ACTION_PALETTE,
    ACTION_PROFILER,
    ACTION_AWAKE,
    ACTION_TOGETHER,
    ACTION_CHAT,
    ACTION_MENU,
    ACTION_SAVES,
    ACTION_SAVE,
    ACTION_SCREENSHOT,
    ACTION_GIF,
    ACTION_RECORD,
    ACTION_SHARE,
    ACTION_OPEN_CODE,
    ACTION_SETTINGS,
    ACTION_PICTURE,
    ACTION_MUTE,
    ACTION_FULL_SCREEN,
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
    TOPIC_BUILDING,
    TOPIC_TIME,
    TOPIC_CAMERA,
    TOPIC_WALKING,
    TOPIC_LOOKING,
    TOPIC_WORLD,
    TOPIC_PROGRAM,
    TOPIC_COUNT
} Topic;

enum { MOST_CHORDS = 3, CHORD_TEXT_BYTES = 64 };

typedef enum Worlds { IN_BOTH, IN_2D, IN_3D } Worlds;

typedef struct Chord {
    int key;
    unsigned modifiers;
    Worlds worlds; /* where a usual chord applies */
} Chord;

typedef struct Binding {
    const char *id; /* in the file of settings */
    Topic topic;
    const char *name, *help;   /* undo and redo show theirs only with no step to name */
    Chord chords[MOST_CHORDS]; /* the unused ones are zeros */
    bool only_3d;
    bool repeats;       /* while its key is held */
    bool while_pasting; /* only then; and then it comes before any other with its chord */
    bool on_foot;       /* likewise */
} Binding;

extern const Binding BINDINGS[ACTION_COUNT];

static inline bool action_is_flight(Action action) {
    return action >= ACTION_FLY_AHEAD && action <= ACTION_FLY_DOWN;
}

static inline bool action_is_stride(Action action) {
    return action >= ACTION_WALK_AHEAD && action <= ACTION_SCORES;
}

/* The player's own keys. One that is not zeros takes the place of all its action's usual chords,
 * and of any other action's that is the same. */
typedef struct Keymap {
    Chord chosen[ACTION_COUNT];
} Keymap;

/* All that decides what a chord does. */
typedef struct Keys {
    const Keymap *map;
    bool is_3d;
    bool pasting; /* or placing a construction */
    bool on_foot;
} Keys;

/* ACTION_NONE if the chord does nothing. */
Action binding_find(Keys keys, Chord chord, bool repeated);

/* Gives an action a chord, which is taken from any that had chosen it. Zeros brings back the usual.
 */
void keymap_choose(Keymap *map, Action action, Chord chord);

/* "Ctrl+Y or Ctrl+Shift+Z", from the first `most` of an action's chords. */
typedef struct ChordText {
    char text[CHORD_TEXT_BYTES];
} ChordText;
ChordText binding_keys(Keys keys, Action action, int most);

ChordText chord_text(Chord chord);

/* The reverse, in any letter case. False if no key could send it. */
bool chord_read(const char *text, Chord *chord);

#endif

/* Lua with The Powder Toy's names, attached to one world at a time. docs/lua.md is its manual.
 *
 * Whatever a script writes is a command, so a recording, the timeline and a guest need no script.
 * For threads, a Script counts as part of its world, except where a call says otherwise. */
#ifndef TALUS_SCRIPT_SCRIPT_H
#define TALUS_SCRIPT_SCRIPT_H

#include "base/error.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct Script Script;

typedef struct ScriptDesc {
    bool flips_y; /* so that it points down, as in The Powder Toy */

    /* For a player: the limits on time are short, a handler that fails is removed and reported to
     * `say`, and script_step never changes the world's packs. Otherwise a failure fails the call.
     */
    bool is_live;

    /* Hears each line that is printed, and each warning or failure, on the thread that called the
     * script. The text is one line of valid UTF-8, and lasts for the call. */
    void (*say)(void *context, const char *text, bool is_error);

    /* Called just before each command or change of packs, so that a host can mark what to undo to.
     * Either may be NULL. */
    void (*before_change)(void *context);
    void *context;
} ScriptDesc;

Script *script_create(talus_world *world, const ScriptDesc *desc, talus_error *error);

/* Accepts NULL. It does not touch the world, which may be gone. */
void script_destroy(Script *script);

/* Moves to another world, to which script_settle then gives the scripts' elements. Handlers and
 * variables stay. It does not touch the old world. */
void script_set_world(Script *script, talus_world *world);

/* ---- Running. All but script_step may change the world's packs. ------------------------------ */

bool script_run_file(Script *script, const char *path, talus_error *error);
bool script_run(Script *script, const void *text, size_t size, const char *name,
                talus_error *error);

typedef enum ScriptReply {
    SCRIPT_DONE,       /* its values, if it had any, went to `say` */
    SCRIPT_UNFINISHED, /* nothing ran: give it again with another line after it */
    SCRIPT_FAILED,
} ScriptReply;

/* What was typed at a console: an expression or statements. */
ScriptReply script_evaluate(Script *script, const char *text, talus_error *error);

/* As talus_world_step, with the handlers and `Update` functions in between. */
talus_status script_step(Script *script, uint64_t steps, talus_error *error);

/* Brings the world's packs up to date with the scripts' elements, if they differ, which is rare. A
 * live host calls it between batches of steps, and after an undo or a seek that it goes on from. */
bool script_settle(Script *script, talus_error *error);

/* ---- A player -------------------------------------------------------------------------------- */

typedef enum ScriptEventKind {
    SCRIPT_BEFORE_FRAME, /* script_step sends these three */
    SCRIPT_AFTER_FRAME,
    SCRIPT_BEFORE_STEP,
    SCRIPT_TICK, /* each frame of the display, paused or not; unless it is live, script_step does */
    SCRIPT_KEY_PRESS,
    SCRIPT_KEY_RELEASE,
    SCRIPT_TEXT,
    SCRIPT_MOUSE_DOWN,
    SCRIPT_MOUSE_UP,
    SCRIPT_MOUSE_MOVE,
    SCRIPT_MOUSE_WHEEL,
    SCRIPT_BLUR, /* the world no longer gets the input */
    SCRIPT_CLOSE,
    SCRIPT_EVENT_KINDS,
} ScriptEventKind;

/* A key is its character in lower case, '\r', '\t', '\b', 27 for Escape, 127 for Delete, or one of
 * these. They are SDL's numbers, which scripts expect. */
enum {
    SCRIPT_KEY_F1 = 0x4000003a, /* and so on to F12 */
    SCRIPT_KEY_INSERT = 0x40000049,
    SCRIPT_KEY_HOME,
    SCRIPT_KEY_PAGE_UP,
    SCRIPT_KEY_END = 0x4000004d,
    SCRIPT_KEY_PAGE_DOWN,
    SCRIPT_KEY_RIGHT,
    SCRIPT_KEY_LEFT,
    SCRIPT_KEY_DOWN,
    SCRIPT_KEY_UP,
};

typedef struct ScriptEvent {
    ScriptEventKind kind;
    int32_t key;
    bool is_repeat;
    int32_t button;  /* 1, 2 and 3 are left, middle and right */
    int32_t notches; /* of the wheel, away from the player */
    const char *text;
} ScriptEvent;

/* Whether any handler wants that kind. Any thread may ask at any time. */
bool script_wants(const Script *script, ScriptEventKind kind);

/* For a live script. False if a handler has swallowed it. Bring the desk up to date first. */
bool script_hear(Script *script, const ScriptEvent *event);

enum {
    SCRIPT_WISH_MARK = 1 << 0, /* something to undo to */
    SCRIPT_WISH_UNDO = 1 << 1,
    SCRIPT_WISH_REDO = 1 << 2,
    SCRIPT_WISH_RESTART = 1 << 3,
};

/* What scripts see of the sandbox. The host fills it before it runs them, and afterwards takes up
 * the last five fields, which they may have changed. */
typedef struct ScriptDesk {
    int32_t pointer[3]; /* the cell that is pointed at */
    bool has_shift, has_control, has_alt;

    bool is_paused;
    talus_material chosen;
    int32_t brush_radius;
    int32_t frames;  /* to step although it is paused; the host counts them off */
    unsigned wishes; /* SCRIPT_WISH_ bits; the host clears them */
} ScriptDesk;

ScriptDesk *script_desk(Script *script);

/* ---- The registry ---------------------------------------------------------------------------- */

struct lua_State;

/* A list of these ends with a NULL name, and must outlast the script. */
typedef struct ScriptFunction {
    const char *name;                       /* "sim.partKill"; the table is made if need be */
    const char *arguments;                  /* as the reference shows them, for 2D */
    const char *help;                       /* a sentence or two of Markdown */
    int (*function)(struct lua_State *lua); /* script/inside.h has what it may use */
} ScriptFunction;

/* Adds functions, under a heading of the reference. */
bool script_register(Script *script, const char *heading, const ScriptFunction *functions,
                     talus_error *error);

/* Writes the reference of all that is registered, as Markdown. */
bool script_write_reference(Script *script, FILE *stream, talus_error *error);

/* `word` would replace the last `replaced` bytes of the text. `help` may be empty. */
typedef void ScriptCompleter(void *context, const char *word, size_t replaced, const char *help);

/* Offers, in order, the names that the end of `text` could be the beginning of. It runs no script.
 */
void script_complete(Script *script, const char *text, ScriptCompleter *offer, void *context);

/* ---- Saves ----------------------------------------------------------------------------------- */

#define SCRIPT_NOTE_NAME "scripts"

/* What a save's note of that name holds: the names of the files that it relied on, a line each. */
typedef struct ScriptNames {
    char text[2048];
} ScriptNames;

/* From a note's bytes, whatever they are. */
ScriptNames script_names_read(const void *bytes, size_t size);

/* Adds those that now act on the world as it steps, to those that it was opened with. The script
 * may be NULL, as in the next. */
void script_names_add(const Script *script, ScriptNames *names);

/* True, with a sentence for the player, if any of them has not been run. */
bool script_names_missing(const Script *script, const ScriptNames *names, talus_error *warning);

#endif

/* The sandbox's scripts: running them between batches, telling them of the player's input, and
 * doing what they ask. */
#ifndef TALUS_APP_CONSOLE_SCRIPTING_H
#define TALUS_APP_CONSOLE_SCRIPTING_H

#include "app/console/interpreter.h"
#include "app/platform/platform.h"

typedef struct Sandbox Sandbox;

typedef struct Scripting {
    Interpreter interpreter;
    ScriptDesk given;      /* what it differs from afterwards is the scripts' doing */
    unsigned wishes;       /* that are yet to be granted */
    ScriptNames inherited; /* that the world's save relied on */
    bool has_moved;        /* the pointer, since scripts last heard */
    bool is_heard;         /* the input is the world's */
    bool swallows_text;    /* that follows a swallowed key */
    float notches;         /* of a smooth wheel, too few yet to tell of */
} Scripting;

/* The script, which it begins if need be, with the runner in. NULL, with a notice, on failure. */
Script *scripting_script(Sandbox *sandbox);

ScriptReply scripting_evaluate(Sandbox *sandbox, const char *text); /* then scripting_take */
void scripting_run_file(Sandbox *sandbox, const char *path);
void scripting_grant(Sandbox *sandbox); /* their wishes, at the start of a frame */

/* The rest of that file's need the runner to be in. The first two go round whatever runs scripts.
 */
void scripting_give(Sandbox *sandbox);
void scripting_take(Sandbox *sandbox);
void scripting_settle(Sandbox *sandbox);             /* before steps */
uint64_t scripting_steps_due(Sandbox *sandbox);      /* although it is paused */
ScriptNames scripting_names(const Sandbox *sandbox); /* for a save */
void scripting_warn(Sandbox *sandbox); /* of any that the world relied on, and that has not run */
void scripting_end(Sandbox *sandbox);

/* hearing.c. Only an event that some handler wants waits for the runner. */
bool hearing_pass(Sandbox *sandbox, const Event *event); /* false if it is swallowed */
void hearing_tick(Sandbox *sandbox);                     /* the runner must be in */
bool hearing_wants(const Sandbox *sandbox, ScriptEventKind kind);

#endif

/* A live Script, with what it has said, and with undo. It knows nothing of windows. Like the script
 * itself, it is the runner's while that is out. */
#ifndef TALUS_APP_CONSOLE_INTERPRETER_H
#define TALUS_APP_CONSOLE_INTERPRETER_H

#include "app/console/scrollback.h"
#include "script/script.h"

#include <talus/history.h>

/* All zeros to begin with. It must not move once it has begun. */
typedef struct Interpreter {
    Script *script;   /* NULL until it has begun */
    Scrollback said;  /* since the caller last emptied it */
    bool has_changed; /* the world, since the caller last cleared this */

    talus_history *history; /* that is owed a step, or NULL */
    const char *step;
} Interpreter;

bool interpreter_begin(Interpreter *interpreter, talus_world *world, bool flips_y,
                       talus_error *error);
void interpreter_end(Interpreter *interpreter);

/* Each of these is one step of `history`, which may be NULL, if it changes the world, and none if
 * not. A failure goes to `said`. */
ScriptReply interpreter_evaluate(Interpreter *interpreter, talus_history *history,
                                 const char *text);
bool interpreter_run_file(Interpreter *interpreter, talus_history *history, const char *path);
bool interpreter_hear(Interpreter *interpreter, talus_history *history,
                      const ScriptEvent *event); /* as script_hear */

#endif

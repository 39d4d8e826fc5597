/* Scripts on the command line. */
#ifndef TALUS_CLI_OPENING_SCRIPTS_H
#define TALUS_CLI_OPENING_SCRIPTS_H

#include "cli/line/values.h"
#include "script/script.h"

enum { MOST_SCRIPTS = 32 };

typedef struct ScriptPaths {
    const char *paths[MOST_SCRIPTS];
    int32_t count;
    bool flips_y;
} ScriptPaths;

OptionReader read_script; /* ScriptPaths */

/* The rows of every command that runs scripts, for the ScriptPaths at `offset`. */
/* clang-format off */
#define SCRIPT_OPTIONS(offset) \
    {"--script", "FILE", "run this Lua script; may be repeated", read_script, (offset), NULL}, \
    {"--tpt-axes", NULL, "for scripts, y points down, as in The Powder Toy", read_switch, \
     (offset) + offsetof(ScriptPaths, flips_y), NULL}
/* clang-format on */

/* Runs them in order, with what they print going to standard error. `is_live` is as in ScriptDesc.
 * NULL on failure. */
Script *start_scripts(talus_world *world, const ScriptPaths *scripts, bool is_live,
                      talus_error *error);

/* Those that a save or a store relied on. Warns of any that `script`, which may be NULL, lacks. */
ScriptNames recall_scripts(const char *source, talus_world *world, const Script *script);

#endif

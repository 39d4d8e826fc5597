/* talus lua: prints the reference of the functions that scripts have. */
#include "cli/output/messages.h"
#include "script/script.h"

static const Option lua_options[] = {{0}};

static ExitStatus lua_main(char **words) {
    ExitStatus status = STATUS_DONE;
    const char *operand = NULL;
    if (!read_command_line(&lua_command, words, NULL, &operand, &status)) {
        return status;
    }
    talus_error error;
    const talus_world_desc desc = {.struct_size = sizeof desc, .size = {1, 1, 1}};
    talus_world *world = talus_world_create(&desc, NULL, &error);
    Script *script = world ? script_create(world, &(ScriptDesc){0}, &error) : NULL;
    status =
        script && script_write_reference(script, stdout, &error) ? STATUS_DONE : fail_with(&error);
    script_destroy(script);
    talus_world_destroy(world);
    return status;
}

const Command lua_command = {
    .name = "lua",
    .synopsis = "",
    .summary = "List the functions that Lua scripts have",
    .options = lua_options,
    .notes = "The reference is Markdown. To run a script, give --script to 'talus run' or 'talus "
             "play'.",
    .main = lua_main,
};

#include "cli/opening/scripts.h"

#include "cli/opening/source.h"

#include <string.h>
#include <talus/land.h>

bool read_script(const char *text, void *field, talus_error *problem) {
    ScriptPaths *scripts = field;
    if (scripts->count == MOST_SCRIPTS) {
        tl_fail(problem, TALUS_ERROR_LIMIT, "may be given at most %d times", MOST_SCRIPTS);
        return false;
    }
    scripts->paths[scripts->count++] = text;
    return true;
}

static void say(void *context, const char *text, bool is_error) {
    (void)context;
    (void)is_error;
    fprintf(stderr, "%s\n", text);
}

Script *start_scripts(talus_world *world, const ScriptPaths *scripts, bool is_live,
                      talus_error *error) {
    Script *script = script_create(
        world, &(ScriptDesc){.flips_y = scripts->flips_y, .is_live = is_live, .say = say}, error);
    for (int32_t i = 0; script && i < scripts->count; i++) {
        if (!script_run_file(script, scripts->paths[i], error)) {
            script_destroy(script);
            return NULL;
        }
    }
    return script;
}

static void read_note(void *context, const talus_note *note) {
    if (strcmp(note->name, SCRIPT_NOTE_NAME) == 0) {
        *(ScriptNames *)context = script_names_read(note->bytes, note->size);
    }
}

ScriptNames recall_scripts(const char *source, talus_world *world, const Script *script) {
    ScriptNames names = {0};
    if (talus_store_notes(world, read_note, &names, NULL) != TALUS_OK && source_file(source) &&
        tl_path_is_file(source)) {
        talus_save_peek(source, NULL, read_note, &names, NULL);
    }
    talus_error warning;
    if (script_names_missing(script, &names, &warning)) {
        fprintf(stderr, "%s: warning: %s\n", source, warning.message);
    }
    return names;
}

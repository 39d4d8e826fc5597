/* Making a Script, and running text in it. */
#include "script/inside.h"

#include "base/describe.h"
#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    SCRIPT_BYTES = 256 << 20,
    DEEP_REACH = 1 << 24, /* along x and z of an endless 3D world, so that an id fits 63 bits */
};

static const double PATIENT_SECONDS = 5, LIVE_SECONDS = 2, OPENING_SECONDS = 30;
static const char CONSOLE_NAME[] = "console";

double script_patience(const Script *script) {
    return script->desc.is_live ? LIVE_SECONDS : PATIENT_SECONDS;
}

void script_push_inner(lua_State *lua, const char *name) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script_of(lua)->inner);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

static void follow_world(Script *script) {
    const uint64_t pack_revision = script->info.pack_revision;
    const bool is_new = script->info.struct_size == 0;
    script->info = describe_world(script->world);
    script->dimensions = script->info.size[Z] > 1 ? 3 : 2;
    script->reach = tl_box_of_region(script->info.bounds);
    if (script->info.is_streamed && script->dimensions == 3) {
        script->reach = tl_box_within(script->reach, tl_box_grown((Box){0}, DEEP_REACH - 1));
    }
    if (is_new || script->info.pack_revision != pack_revision) {
        script->is_unsettled = true;
        elements_follow(script);
    }
}

bool script_enter(Script *script, lua_CFunction function, void *data, double seconds,
                  talus_error *error) {
    follow_world(script);
    talus_error cause;
    if (machine_run(script->machine, function, data, seconds, &cause)) {
        return true;
    }
    script_mend_text(cause.message);
    tl_fail(error, cause.status, "%s", cause.message);
    return false;
}

static void hear_print(void *owner, const char *text, size_t size) {
    script_say(owner, text, size, false);
}

Script *script_create(talus_world *world, const ScriptDesc *desc, talus_error *error) {
    Script *script = calloc(1, sizeof *script);
    if (!script) {
        tl_fail_memory(error);
        return NULL;
    }
    script->desc = *desc;
    script->next_element = FIRST_FREE_ELEMENT;
    script->running_file = NO_FILE;
    script_set_world(script, world);
    const MachineDesc machine = {SCRIPT_BYTES, describe_world(world).seed, script, hear_print};
    script->machine = machine_create(&machine, error);
    if (!script->machine || !script_enter(script, registry_open, NULL, OPENING_SECONDS, error)) {
        script_destroy(script);
        return NULL;
    }
    return script;
}

void script_destroy(Script *script) {
    if (!script) {
        return;
    }
    machine_destroy(script->machine);
    for (int i = 0; i < MOST_SCRIPT_STAMPS; i++) {
        talus_clip_destroy(script->stamps[i]);
    }
    tl_release(&(Allocator){0}, script->roll.items);
    tl_release(&(Allocator){0}, script->strays.items);
    free(script);
}

void script_set_world(Script *script, talus_world *world) {
    script->world = world;
    script->info = (talus_world_info){0};
    script->has_notes = false; /* the next is made in a fresh table */
    script->moved[0] = script->moved[1] = -1;
}

static int settle(lua_State *lua) {
    elements_settle(lua);
    return 0;
}

bool script_settle(Script *script, talus_error *error) {
    follow_world(script);
    return !script->is_unsettled || script_enter(script, settle, NULL, OPENING_SECONDS, error);
}

ScriptDesk *script_desk(Script *script) {
    return &script->desk;
}

/* Runs the function that machine_load has left. Even a script that fails may have made elements. */
static bool run_loaded(Script *script, bool shows_values, talus_error *error) {
    lua_State *lua = machine_lua(script->machine);
    follow_world(script);
    if (shows_values) {
        script_push_inner(lua, "show");
        lua_insert(lua, -2);
    }
    talus_error cause;
    bool is_done = machine_call(script->machine, shows_values, 0, script_patience(script), &cause);
    const int32_t file = script->running_file;
    script->running_file = NO_FILE;
    if (!is_done) {
        script_mend_text(cause.message);
        tl_fail(error, cause.status, "%s", cause.message);
    }
    if (!script_settle(script, &cause) && is_done) {
        tl_fail(error, cause.status, "%s: %s", file == NO_FILE ? CONSOLE_NAME : script->files[file],
                cause.message);
        return false;
    }
    return is_done;
}

/* A file that is run again is the same file. */
static int32_t file_number(Script *script, const char *path) {
    char name[FILE_NAME_BYTES];
    snprintf(name, sizeof name, "%s", tl_path_name(path));
    script_mend_text(name);
    int32_t file = 0;
    while (file < script->file_count && strcmp(script->files[file], name) != 0) {
        file++;
    }
    if (file == MOST_FILES) {
        return NO_FILE;
    }
    script->file_count += file == script->file_count;
    memcpy(script->files[file], name, sizeof name);
    return file;
}

bool script_run(Script *script, const void *text, size_t size, const char *name,
                talus_error *error) {
    if (!machine_load(script->machine, text, size, name, error)) {
        return false;
    }
    script->running_file = file_number(script, name);
    return run_loaded(script, false, error);
}

bool script_run_file(Script *script, const char *path, talus_error *error) {
    const Allocator allocator = {0};
    FileBytes file;
    bool is_done = tl_file_read(&allocator, path, MACHINE_SOURCE_BYTES, &file, error) == TALUS_OK &&
                   script_run(script, file.bytes, file.size, path, error);
    tl_release(&allocator, file.bytes);
    return is_done;
}

static bool load_as_expression(Script *script, const char *text) {
    static const char START[] = "return ";
    const size_t size = strlen(START) + strlen(text);
    char *whole = malloc(size + 1);
    if (whole) {
        snprintf(whole, size + 1, "%s%s", START, text);
    }
    bool is_loaded = whole && machine_load(script->machine, whole, size, CONSOLE_NAME, NULL);
    free(whole);
    return is_loaded;
}

ScriptReply script_evaluate(Script *script, const char *text, talus_error *error) {
    static const char CUT_SHORT[] = "<eof>";
    talus_error cause;
    if (load_as_expression(script, text) ||
        machine_load(script->machine, text, strlen(text), CONSOLE_NAME, &cause)) {
        return run_loaded(script, true, error) ? SCRIPT_DONE : SCRIPT_FAILED;
    }
    tl_fail(error, cause.status, "%s", cause.message);
    const size_t length = strlen(cause.message);
    bool is_cut_short = length > strlen(CUT_SHORT) &&
                        strcmp(cause.message + length - strlen(CUT_SHORT), CUT_SHORT) == 0;
    return is_cut_short ? SCRIPT_UNFINISHED : SCRIPT_FAILED;
}

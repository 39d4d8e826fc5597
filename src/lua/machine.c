#include "lua/confine.h"

#include "base/clock.h"
#include "text/encoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WATCH_INSTRUCTIONS = 200, /* between looks at the clock */
    LARGE_BYTES = 16 << 10,   /* an instruction that allocates this much may well be slow */
};

static const double OPENING_SECONDS = 10;

static void watch(lua_State *lua, lua_Debug *activation);

static bool is_own(const char *name) {
    return strncmp(name, MACHINE_OWN, strlen(MACHINE_OWN)) == 0;
}

/* The innermost line of a user's Lua. It allocates nothing. */
static void note_place(Machine *machine, lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && frame.currentline > 0 && !is_own(frame.short_src)) {
            snprintf(machine->place, sizeof machine->place, "%s:%d:", frame.short_src,
                     frame.currentline);
            return;
        }
    }
}

static void *allocate(void *context, void *memory, size_t old_size, size_t size) {
    Machine *machine = context;
    old_size = memory ? old_size : 0;
    if (size == 0) {
        machine->bytes -= old_size;
        free(memory);
        return NULL;
    }
    if (size > old_size && size - old_size > machine->desc.most_bytes - machine->bytes) {
        machine->was_refused = true;
        return NULL;
    }
    void *moved = realloc(memory, size);
    if (moved) {
        machine->bytes += size - old_size;
    }
    if (size >= LARGE_BYTES && machine->lua) {
        lua_sethook(machine->lua, watch, LUA_MASKCOUNT, 1);
    }
    return moved;
}

void machine_mind_time(lua_State *lua) {
    Machine *machine = machine_of(lua);
    if (!machine->is_overrun && tl_seconds_now() > machine->deadline) {
        machine->is_overrun = true;
        note_place(machine, lua);
    }
    if (machine->is_overrun) {
        /* From here on every instruction fails, so nothing that catches the error can go on. */
        lua_sethook(lua, watch, LUA_MASKCOUNT, 1);
        lua_sethook(machine->lua, watch, LUA_MASKCOUNT, 1);
        lua_pushliteral(lua, "out of time");
        lua_error(lua);
    }
}

const char *machine_place(lua_State *lua) {
    note_place(machine_of(lua), lua);
    return machine_of(lua)->place;
}

void machine_renew(lua_State *lua) {
    Machine *machine = machine_of(lua);
    machine->deadline = tl_seconds_now() + machine->seconds;
}

/* Lua runs no message handler for want of memory, so the place is noted beforehand. */
static void watch(lua_State *lua, lua_Debug *activation) {
    (void)activation;
    Machine *machine = machine_of(lua);
    machine_mind_time(lua);
    if (lua_gethookcount(lua) != WATCH_INSTRUCTIONS ||
        machine->bytes > machine->desc.most_bytes / 2) {
        note_place(machine, lua);
        lua_sethook(lua, watch, LUA_MASKCOUNT, WATCH_INSTRUCTIONS);
    }
}

static int on_error(lua_State *lua) {
    Machine *machine = machine_of(lua);
    if (!machine->is_overrun) {
        note_place(machine, lua);
    }
    return 1;
}

static bool begins_with_place(const char *message) {
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits > 0 && colon[1 + digits] == ':') {
            return colon - message < LUA_IDSIZE;
        }
    }
    return false;
}

/* Takes the error's value off the stack. */
static bool fail(Machine *machine, int status, talus_error *error) {
    lua_State *lua = machine->lua;
    const char *place = machine->place;
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
    if (message && place[0] && is_own(message) && strstr(message, ": ")) {
        message = strstr(message, ": ") + 2;
    }
    if (machine->is_overrun) {
        tl_fail(error, TALUS_ERROR_LIMIT,
                "%s ran for longer than its %g ms; look for a loop that never ends", place,
                machine->seconds * 1000);
    } else if (status == LUA_ERRMEM ||
               (machine->was_refused && message && strstr(message, "not enough memory"))) {
        tl_fail(error, TALUS_ERROR_LIMIT, "%s needs more than its %zu MiB of memory", place,
                machine->desc.most_bytes >> 20);
    } else if (!message) {
        tl_fail(error, TALUS_ERROR_CONTENT, "%s stopped with an error that is a %s, not a message",
                place, luaL_typename(lua, -1));
    } else if (begins_with_place(message) || place[0] == '\0') {
        tl_fail(error, TALUS_ERROR_CONTENT, "%s", message);
    } else {
        tl_fail(error, TALUS_ERROR_CONTENT, "%s %s", place, message);
    }
    lua_pop(lua, 1);
    return false;
}

static void note_definition(Machine *machine, int function) {
    lua_Debug frame;
    machine->place[0] = '\0';
    if (lua_isfunction(machine->lua, function) && !lua_iscfunction(machine->lua, function)) {
        lua_pushvalue(machine->lua, function);
        lua_getinfo(machine->lua, ">S", &frame);
        snprintf(machine->place, sizeof machine->place, "%s:%d:", frame.short_src,
                 frame.linedefined > 0 ? frame.linedefined : 1);
    }
}

bool machine_call(Machine *machine, int arguments, int results, double seconds,
                  talus_error *error) {
    lua_State *lua = machine->lua;
    const int function = lua_gettop(lua) - arguments;
    note_definition(machine, function);
    machine->seconds = seconds;
    machine_renew(lua);
    machine->is_overrun = machine->was_refused = false;
    lua_sethook(lua, watch, LUA_MASKCOUNT, WATCH_INSTRUCTIONS);
    lua_pushcfunction(lua, on_error);
    lua_insert(lua, function);
    const int status = lua_pcall(lua, arguments, results, function);
    lua_remove(lua, function);
    if (status == LUA_OK && machine->is_overrun) {
        /* A tail call to `pcall` caught it. */
        lua_settop(lua, function - 1);
        lua_pushnil(lua);
    }
    return (status == LUA_OK && !machine->is_overrun) || fail(machine, status, error);
}

bool machine_run(Machine *machine, lua_CFunction function, void *data, double seconds,
                 talus_error *error) {
    lua_pushcfunction(machine->lua, function);
    lua_pushlightuserdata(machine->lua, data);
    return machine_call(machine, 1, 0, seconds, error);
}

/* Lua would keep only the first LUA_IDSIZE bytes of a name, or after an @ the last. */
static bool compile(Machine *machine, const char *text, const char *name, talus_error *error) {
    char label[1024];
    const size_t length = strlen(name), most = sizeof label - 2;
    snprintf(label, sizeof label, "@%s", name + (length > most ? length - most : 0));
    if (text[0] == '#') {
        text += strcspn(text, "\n"); /* a #! line */
    }
    snprintf(machine->place, sizeof machine->place, "%.*s:1:", LUA_IDSIZE, name);
    machine->is_overrun = machine->was_refused = false;
    const int status = luaL_loadbufferx(machine->lua, text, strlen(text), label, "t");
    return status == LUA_OK || fail(machine, status, error);
}

bool machine_load(Machine *machine, const void *bytes, size_t size, const char *name,
                  talus_error *error) {
    const Place start = {name, 1, 1};
    if (size > MACHINE_SOURCE_BYTES) {
        tl_fail_at(error, TALUS_ERROR_LIMIT, start, "it is too long; the limit is %d MiB",
                   MACHINE_SOURCE_BYTES >> 20);
        return false;
    }
    if (size >= strlen(LUA_SIGNATURE) && memcmp(bytes, LUA_SIGNATURE, strlen(LUA_SIGNATURE)) == 0) {
        tl_fail_at(error, TALUS_ERROR_UNSUPPORTED, start,
                   "this is compiled Lua, which is not safe to run; give its source");
        return false;
    }
    Arena arena = {0};
    const char *text = tl_text_decode(&arena, size ? bytes : "", size, name, error);
    const bool is_loaded = text && compile(machine, text, name, error);
    tl_arena_release(&arena);
    return is_loaded;
}

Machine *machine_create(const MachineDesc *desc, talus_error *error) {
    Machine *machine = calloc(1, sizeof *machine);
    if (machine) {
        machine->desc = *desc;
        machine->lua = lua_newstate(allocate, machine);
    }
    if (!machine || !machine->lua) {
        free(machine);
        tl_fail_memory(error);
        return NULL;
    }
    *(Machine **)lua_getextraspace(machine->lua) = machine;
    if (!machine_run(machine, confine_libraries, NULL, OPENING_SECONDS, error)) {
        machine_destroy(machine);
        return NULL;
    }
    return machine;
}

void machine_destroy(Machine *machine) {
    if (machine) {
        lua_State *lua = machine->lua;
        machine->lua = NULL;
        lua_close(lua);
        free(machine);
    }
}

lua_State *machine_lua(const Machine *machine) {
    return machine->lua;
}

void *machine_owner(lua_State *lua) {
    return machine_of(lua)->desc.owner;
}

/* Lua's own libraries, made safe. Lua looks at the clock only between instructions, and not at all
 * in a finaliser or while an overrun is being raised. So whatever could loop without end in C, or
 * run code at those times, is guarded here. */
#include "lua/confine.h"

#include "base/memory.h"

#include <lualib.h>
#include <string.h>

enum { MOST_TABLE_ITEMS = 1 << 22 }; /* that one call of `table` may visit */

/* Replaces a function of the table on top. */
static void wrap(lua_State *lua, const char *name, lua_CFunction guard) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, guard, 1);
    lua_setfield(lua, -2, name);
}

/* Called directly, so that an error names the function and the line as it would have. None of the
 * guarded functions has upvalues. */
int confine_pass_on(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int print(lua_State *lua) {
    const Machine *machine = machine_of(lua);
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    if (machine->desc.print) {
        machine->desc.print(machine->desc.owner, luaL_buffaddr(&line), luaL_bufflen(&line));
    }
    return 0;
}

static int guard_load(lua_State *lua) {
    size_t size = 0;
    luaL_checklstring(lua, 1, &size);
    luaL_argcheck(lua, size <= MACHINE_SOURCE_BYTES, 1, "too long");
    machine_mind_time(lua);
    if (lua_gettop(lua) < 3) {
        lua_settop(lua, 3);
    }
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    return confine_pass_on(lua);
}

static int guard_setmetatable(lua_State *lua) {
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        luaL_argcheck(lua, lua_rawget(lua, 2) == LUA_TNIL, 2, "__gc is not allowed in a script");
        lua_pop(lua, 1);
    }
    return confine_pass_on(lua);
}

static int handle_in_time(lua_State *lua) {
    if (!machine_of(lua)->is_overrun) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, 1);
    }
    return 1;
}

static int guard_xpcall(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handle_in_time, 1);
    lua_replace(lua, 2);
    return confine_pass_on(lua);
}

/* A coroutine that an overrun has killed is left unwatched, and closing it would run its `__close`
 * methods. So the body runs under a `pcall`, which closes them first, watched. */
static int end_body(lua_State *lua, int status, lua_KContext context) {
    (void)context;
    return status == LUA_OK || status == LUA_YIELD ? lua_gettop(lua) : lua_error(lua);
}

static int run_body(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    return end_body(lua, lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, 0, end_body), 0);
}

static int guard_coroutine(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    machine_mind_time(lua);
    lua_settop(lua, 1);
    lua_pushcclosure(lua, run_body, 1);
    return confine_pass_on(lua);
}

static int guard_slow(lua_State *lua) {
    machine_mind_time(lua);
    return confine_pass_on(lua);
}

static int guard_repeat(lua_State *lua) {
    size_t size = 0, gap = 0;
    luaL_checklstring(lua, 1, &size);
    luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &gap);
    if (size + gap == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    return guard_slow(lua);
}

static void check_span(lua_State *lua, lua_Integer first, lua_Integer last) {
    if ((double)last - (double)first >= MOST_TABLE_ITEMS) {
        luaL_error(lua, "a function of `table` takes at most %d items", MOST_TABLE_ITEMS);
    }
    if (last > first && last - first >= LUAL_BUFFERSIZE) {
        machine_mind_time(lua);
    }
}

/* A `__len` could give one length here and another there. */
static int guard_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1,
                  "a table with __len is not allowed here");
    check_span(lua, 1, (lua_Integer)lua_rawlen(lua, 1));
    return confine_pass_on(lua);
}

static int guard_concat(lua_State *lua) {
    check_span(lua, luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, 1));
    return guard_length(lua);
}

static int guard_move(lua_State *lua) {
    check_span(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return confine_pass_on(lua);
}

static int refuse(lua_State *lua) {
    return luaL_error(lua,
                      "`%s` is not there: a script has no files, processes, network or bytecode",
                      lua_tostring(lua, lua_upvalueindex(1)));
}

static void set_refusal(lua_State *lua, const char *field, const char *name) {
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, refuse, 1);
    lua_setfield(lua, -2, field);
}

static int refuse_field(lua_State *lua) {
    lua_pushfstring(lua, "%s.%s", lua_tostring(lua, lua_upvalueindex(1)),
                    luaL_tolstring(lua, 2, NULL));
    lua_pushcclosure(lua, refuse, 1);
    return 1;
}

/* Using one of these says why it is missing, where `nil` would not. */
static void refuse_the_outside(lua_State *lua) {
    static const char *const functions[] = {"dofile", "loadfile", "require"};
    static const char *const libraries[] = {"io", "os", "debug", "package"};
    for (size_t i = 0; i < TL_COUNT(functions); i++) {
        set_refusal(lua, functions[i], functions[i]);
    }
    for (size_t i = 0; i < TL_COUNT(libraries); i++) {
        lua_newtable(lua);
        lua_newtable(lua);
        lua_pushstring(lua, libraries[i]);
        lua_pushcclosure(lua, refuse_field, 1);
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, -2);
        lua_setfield(lua, -2, libraries[i]);
    }
}

static void open_base(lua_State *lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    refuse_the_outside(lua);
    lua_pushcfunction(lua, print);
    lua_setfield(lua, -2, "print");
    wrap(lua, "load", guard_load);
    wrap(lua, "setmetatable", guard_setmetatable);
    wrap(lua, "xpcall", guard_xpcall);
    wrap(lua, "collectgarbage", guard_slow);
}

int confine_libraries(lua_State *lua) {
    open_base(lua);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
    set_refusal(lua, "dump", "string.dump");
    wrap(lua, "rep", guard_repeat);
    confine_patterns(lua);

    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
    wrap(lua, "concat", guard_concat);
    wrap(lua, "insert", guard_length);
    wrap(lua, "remove", guard_length);
    wrap(lua, "sort", guard_length);
    wrap(lua, "move", guard_move);

    luaL_requiref(lua, LUA_COLIBNAME, luaopen_coroutine, 1);
    wrap(lua, "create", guard_coroutine);
    wrap(lua, "wrap", guard_coroutine);

    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 1);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, (lua_Integer)machine_of(lua)->desc.seed);
    lua_call(lua, 1, 0);
    return 0;
}

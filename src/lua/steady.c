/* Left to itself, Lua orders a table's keys by addresses, and picks the pivots of a sort by the
 * clock. Neither can be seeded from outside, so the functions that show them are replaced. */
#include "lua/steady.h"

#include <string.h>

enum { SHORT_RANGE = 16 }; /* is merged sooner than the clock is read */

/* Whether the value at one index of the stack goes before that at another. */
typedef bool Precedes(lua_State *lua, int left, int right);

static bool string_precedes(lua_State *lua, int left, int right) {
    size_t size = 0, other_size = 0;
    const char *text = lua_tolstring(lua, left, &size);
    const char *other = lua_tolstring(lua, right, &other_size);
    const int order = memcmp(text, other, size < other_size ? size : other_size);
    return order < 0 || (order == 0 && size < other_size);
}

/* Booleans, then numbers, then strings, then those that have no order. */
static bool key_precedes(lua_State *lua, int left, int right) {
    const int kind = lua_type(lua, left), other = lua_type(lua, right);
    if (kind != other) {
        return kind < other;
    }
    if (kind >= LUA_TSTRING) {
        return kind == LUA_TSTRING && string_precedes(lua, left, right);
    }
    return kind == LUA_TBOOLEAN ? lua_toboolean(lua, left) < lua_toboolean(lua, right)
                                : lua_compare(lua, left, right, LUA_OPLT);
}

/* By the second argument of table.sort. */
static bool item_precedes(lua_State *lua, int left, int right) {
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, left, right, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, left);
    lua_pushvalue(lua, right);
    lua_call(lua, 2, 1);
    const bool precedes = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return precedes;
}

/* A merge sort, which keeps the order of equals. The table after `list` on the stack is spare. */
static void sort_range(lua_State *lua, int list, lua_Integer first, lua_Integer last,
                       Precedes *precedes) {
    if (first >= last) {
        return;
    }
    const lua_Integer middle = first + (last - first) / 2;
    sort_range(lua, list, first, middle, precedes);
    sort_range(lua, list, middle + 1, last, precedes);
    if (last - first >= SHORT_RANGE) {
        machine_mind_time(lua);
    }
    for (lua_Integer i = first; i <= middle; i++) {
        lua_rawgeti(lua, list, i);
        lua_rawseti(lua, list + 1, i - first + 1);
    }
    const int top = lua_gettop(lua);
    for (lua_Integer left = first, right = middle + 1, out = first; left <= middle; out++) {
        lua_rawgeti(lua, list + 1, left - first + 1);
        lua_rawgeti(lua, list, right);
        const bool takes_right = right <= last && precedes(lua, top + 2, top + 1);
        lua_remove(lua, takes_right ? top + 1 : top + 2);
        lua_rawseti(lua, list, out);
        right += takes_right;
        left += !takes_right;
    }
}

/* Sorts the list on top of the stack. */
static void sort_list(lua_State *lua, Precedes *precedes) {
    const int list = lua_gettop(lua);
    lua_newtable(lua);
    sort_range(lua, list, 1, (lua_Integer)lua_rawlen(lua, list), precedes);
    lua_pop(lua, 1);
}

static int sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1,
                  "a table with __len is not allowed here");
    if (!lua_isnoneornil(lua, 2)) {
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    }
    lua_settop(lua, 2);
    lua_pushvalue(lua, 1);
    sort_list(lua, item_precedes);
    return 0;
}

static void check_key(lua_State *lua, int index) {
    if (lua_type(lua, index) > LUA_TSTRING) {
        luaL_error(lua, "keys that are each a %s have no fixed order; keep them in a list",
                   luaL_typename(lua, index));
    }
}

/* The upvalues are the table's keys, and how many of them are done. */
static int next_pair(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(2));
    while (lua_rawgeti(lua, lua_upvalueindex(1), ++done) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, 1) != LUA_TNIL) {
            lua_pushinteger(lua, done);
            lua_replace(lua, lua_upvalueindex(2));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

/* Whether Lua's own order for the table at index 1 is 1, 2, 3 and so on. */
static bool is_list(lua_State *lua) {
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        if (!lua_isinteger(lua, -2) || lua_tointeger(lua, -2) != ++count) {
            lua_pop(lua, 2);
            return false;
        }
    }
    if (count >= SHORT_RANGE) {
        machine_mind_time(lua);
    }
    return true;
}

/* The upvalues are Lua's own `next`, and whether to refuse keys that have no order. */
static int pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    const bool is_strict = lua_toboolean(lua, lua_upvalueindex(2));
    if (!is_strict && is_list(lua)) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        return 2;
    }
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        if (is_strict) {
            check_key(lua, -2);
        }
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, 2, ++count);
    }
    sort_list(lua, key_precedes);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 2);
    lua_insert(lua, 1);
    return 2;
}

/* The least key after the given one. */
static int next(lua_State *lua) {
    enum { TABLE = 1, AFTER, LEAST, KEY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        check_key(lua, KEY);
        if (key_precedes(lua, AFTER, KEY) &&
            (lua_isnil(lua, LEAST) || key_precedes(lua, KEY, LEAST))) {
            lua_copy(lua, KEY, LEAST);
        }
    }
    machine_mind_time(lua);
    lua_pushvalue(lua, LEAST);
    return lua_rawget(lua, TABLE) == LUA_TNIL ? 1 : 2;
}

static int keep_seed(lua_State *lua) {
    (void)lua;
    return 0;
}

static void replace(lua_State *lua, const char *library, const char *name, lua_CFunction function) {
    lua_getglobal(lua, library);
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void open_steady(lua_State *lua, Steadiness steadiness) {
    lua_getglobal(lua, "next");
    lua_pushboolean(lua, steadiness == STEADY_ALWAYS);
    lua_pushcclosure(lua, pairs, 2);
    lua_setglobal(lua, "pairs");
    replace(lua, "table", "sort", sort);
    if (steadiness == STEADY_ALWAYS) {
        lua_register(lua, "next", next);
        replace(lua, "math", "randomseed", keep_seed);
    }
}

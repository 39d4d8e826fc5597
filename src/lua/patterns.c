/* Lua's matcher backtracks in C, where nothing can stop it: ("a"):rep(99):find(("a*"):rep(20) ..
 * "b") would run for centuries. So the work of a match is bounded before it starts.
 *
 * A repeated item can end in as many places as the longest run of its class in the subject, plus
 * one. The product of those bounds the tries from each start, and so does the number of ways to cut
 * the subject into that many parts. */
#include "lua/confine.h"

#include <math.h>
#include <string.h>

static const double MOST_WORK = 4e8;   /* characters compared: about a second at the very worst */
static const double SLIGHT_WORK = 1e5; /* is not worth a closer look */

typedef struct Search {
    const char *subject, *pattern;
    size_t subject_size, pattern_size;
} Search;

/* Where the single-character class that begins at `at` ends. */
static const char *class_end(const char *at, const char *end) {
    if (*at == '%') {
        return at + 2 < end ? at + 2 : end;
    }
    if (*at++ != '[') {
        return at;
    }
    at += at < end && *at == '^';
    do {
        at += at < end && *at == '%' ? 2 : 1;
    } while (at < end && *at != ']');
    return at < end ? at + 1 : end;
}

/* It has Lua's own `find` as the second upvalue. */
static double longest_run(lua_State *lua, const Search *search, const char *class, size_t size) {
    if (size == 1 && *class == '.') {
        return (double)search->subject_size;
    }
    lua_Integer longest = 0;
    lua_pushlstring(lua, class, size);
    lua_pushliteral(lua, "+");
    lua_concat(lua, 2);
    for (lua_Integer next = 1; next > 0; lua_pop(lua, 2)) {
        lua_pushvalue(lua, lua_upvalueindex(2));
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, -3);
        lua_pushinteger(lua, next);
        lua_call(lua, 3, 2);
        const lua_Integer run = lua_tointeger(lua, -1) - lua_tointeger(lua, -2) + 1;
        next = lua_isnil(lua, -1) ? 0 : lua_tointeger(lua, -1) + 1;
        longest = next > 0 && run > longest ? run : longest;
    }
    lua_pop(lua, 1);
    machine_mind_time(lua);
    return (double)longest;
}

static double bound_work(lua_State *lua, const Search *search, bool may_anchor, bool measures) {
    const char *at = search->pattern, *end = at + search->pattern_size;
    const double length = (double)search->subject_size;
    const bool is_anchored = may_anchor && at < end && *at == '^';
    double product = is_anchored ? 1 : length + 1;
    double cuts = product, parts = !is_anchored, each_try = 1;
    for (at += is_anchored; at < end;) {
        if (*at == '(' || *at == ')') {
            at++;
            continue;
        }
        const char *class = at;
        const bool is_escape = *at == '%' && at + 1 < end;
        const bool is_balance = is_escape && at[1] == 'b';
        const bool is_frontier = is_escape && at[1] == 'f' && at + 2 < end;
        at = is_balance ? (at + 4 < end ? at + 4 : end) : class_end(at + 2 * is_frontier, end);
        if (is_balance || is_frontier || (is_escape && class[1] >= '0' && class[1] <= '9')) {
            each_try += is_frontier ? (double)(at - class) : length;
            continue;
        }
        const size_t size = (size_t)(at - class);
        each_try += (double)size / 4;
        if (at == end || *at == '\0' || !strchr("*+-?", *at)) {
            continue;
        }
        const char repeat = *at++;
        if (at + strspn(at, ")") >= end) {
            break; /* nothing after it can fail */
        }
        parts++;
        cuts *= (length + parts) / parts;
        product *=
            repeat == '?' ? 2 : 1 + (measures ? longest_run(lua, search, class, size) : length);
    }
    return fmin(product, cuts) * each_try;
}

static int guard(lua_State *lua, bool is_plain, bool may_anchor) {
    Search search;
    search.subject = luaL_checklstring(lua, 1, &search.subject_size);
    search.pattern = luaL_checklstring(lua, 2, &search.pattern_size);
    double work = is_plain ? (double)search.subject_size * (1 + (double)search.pattern_size / 16)
                           : bound_work(lua, &search, may_anchor, false);
    if (work > SLIGHT_WORK) {
        machine_mind_time(lua);
    }
    if (work > MOST_WORK && (is_plain || bound_work(lua, &search, may_anchor, true) > MOST_WORK)) {
        return luaL_error(lua,
                          "this pattern could take too long on a text of %I bytes; split the "
                          "text, or repeat narrower classes than `.`",
                          (lua_Integer)search.subject_size);
    }
    return confine_pass_on(lua);
}

static int guard_find(lua_State *lua) {
    return guard(lua, lua_toboolean(lua, 4), true);
}

static int guard_match(lua_State *lua) {
    return guard(lua, false, true);
}

static int guard_gmatch(lua_State *lua) {
    return guard(lua, false, false);
}

void confine_patterns(lua_State *lua) {
    static const luaL_Reg guards[] = {{"match", guard_match},
                                      {"gsub", guard_match},
                                      {"gmatch", guard_gmatch},
                                      {"find", guard_find},
                                      {NULL, NULL}};
    for (const luaL_Reg *each = guards; each->name; each++) {
        lua_getfield(lua, -1, each->name);
        lua_getfield(lua, -2, "find");
        lua_pushcclosure(lua, each->func, 2);
        lua_setfield(lua, -2, each->name);
    }
}

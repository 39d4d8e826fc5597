/* What the machine's files share. */
#ifndef TALUS_LUA_CONFINE_H
#define TALUS_LUA_CONFINE_H

#include "lua/machine.h"

struct Machine {
    lua_State *lua;
    MachineDesc desc;
    size_t bytes;
    double seconds, deadline; /* of the call under way */
    bool is_overrun;
    bool was_refused;            /* memory, during that call */
    char place[LUA_IDSIZE + 16]; /* "NAME:LINE:", where it was last seen */
};

static inline Machine *machine_of(lua_State *lua) {
    return *(Machine **)lua_getextraspace(lua);
}

/* Opens the libraries, without what reaches outside or escapes the limits. */
int confine_libraries(lua_State *lua);

/* Makes the functions of `string` that take a pattern refuse one that could run too long. */
void confine_patterns(lua_State *lua);

/* A guard has the function that it replaces as its first upvalue, and ends with this. */
int confine_pass_on(lua_State *lua);

#endif

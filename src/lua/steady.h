/* Makes a machine do the same in every run: `pairs` goes in the order of the keys, and `table.sort`
 * keeps the order of equals. */
#ifndef TALUS_LUA_STEADY_H
#define TALUS_LUA_STEADY_H

#include "lua/machine.h"

typedef enum Steadiness {
    /* For code that was written for plain Lua. `next` keeps its speed and so its own order, as do
     * keys that are tables or functions. */
    STEADY_WHERE_CHEAP,
    /* Such keys are an error, `next` searches the whole table, and `math.randomseed` does nothing.
     */
    STEADY_ALWAYS,
} Steadiness;

/* It may raise a Lua error. */
void open_steady(lua_State *lua, Steadiness steadiness);

#endif

/* A Lua state for other people's code. It has no files, processes, network, bytecode or finalisers,
 * a limit on its memory, and a limit on the time of each call that `pcall` cannot get round.
 *
 * It has the base library and `string`, `table`, `math`, `utf8` and `coroutine`. Any thread may use
 * a machine, one at a time. Whatever can raise a Lua error, which is nearly all of Lua's interface,
 * must run under machine_call or machine_run. */
#ifndef TALUS_LUA_MACHINE_H
#define TALUS_LUA_MACHINE_H

#include "base/error.h"

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>

enum { MACHINE_SOURCE_BYTES = 4 << 20 };

/* Code whose name begins so is the program's own. An error in it is blamed on its caller. */
#define MACHINE_OWN "[talus]"

typedef struct Machine Machine;

typedef struct MachineDesc {
    size_t most_bytes;
    uint64_t seed; /* of `math.random` */
    void *owner;   /* for machine_owner */

    /* Hears `print`, without the line's end. NULL drops it. */
    void (*print)(void *owner, const char *text, size_t size);
} MachineDesc;

Machine *machine_create(const MachineDesc *desc, talus_error *error);

/* Accepts NULL. */
void machine_destroy(Machine *machine);

lua_State *machine_lua(const Machine *machine);

/* From any of the machine's coroutines. */
void *machine_owner(lua_State *lua);

/* Compiles text, as any editor saved it, and pushes it as a function. `name` stands for it in
 * errors. */
bool machine_load(Machine *machine, const void *bytes, size_t size, const char *name,
                  talus_error *error);

/* As lua_pcall, for at most so many seconds. A failure leaves neither the function nor results, and
 * its message begins "NAME:LINE:". It is TALUS_ERROR_LIMIT for time or memory. */
bool machine_call(Machine *machine, int arguments, int results, double seconds, talus_error *error);

/* The same for a C function, whose one argument is `data` as light userdata. */
bool machine_run(Machine *machine, lua_CFunction function, void *data, double seconds,
                 talus_error *error);

/* Raises the error for an overrun, if there is one. Lua code is watched anyway: this is for a C
 * function that may take long, to call as it works. */
void machine_mind_time(lua_State *lua);

/* "NAME:LINE:" of the user's code that is running. It lasts until Lua next runs. */
const char *machine_place(lua_State *lua);

/* Gives the call under way its whole time again. */
void machine_renew(lua_State *lua);

#endif

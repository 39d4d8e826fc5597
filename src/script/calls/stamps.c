/* A script's stamps are clips in memory, named by their slots. */
#include "script/inside.h"

#include <stdlib.h>
#include <string.h>

static const char NAME_START[] = "stamp";

static void push_name(lua_State *lua, int slot) {
    lua_pushfstring(lua, "%s%d", NAME_START, slot + 1);
}

/* NULL if there is none of that name. */
static talus_clip **take_stamp(Call *call) {
    const char *name = luaL_checkstring(call->lua, call->next++);
    const long number = strncmp(name, NAME_START, strlen(NAME_START)) == 0
                            ? strtol(name + strlen(NAME_START), NULL, 10)
                            : 0;
    talus_clip **stamps = call->script->stamps;
    return number >= 1 && number <= MOST_SCRIPT_STAMPS && stamps[number - 1] ? &stamps[number - 1]
                                                                             : NULL;
}

static int save_stamp(lua_State *lua) {
    Call call = call_begin(lua);
    Script *script = call.script;
    const Point corner =
        call_has_more(&call) ? script_flip(script, take_place(&call)) : (Point){{0}};
    const Point size =
        call_has_more(&call) ? take_extent(&call, 0) : tl_point_of(script->info.size);
    const Box box = script_box(script, corner, size);
    int slot = 0;
    while (slot < MOST_SCRIPT_STAMPS && script->stamps[slot]) {
        slot++;
    }
    if (slot == MOST_SCRIPT_STAMPS) {
        return luaL_error(lua, "scripts may keep %d stamps; delete one", MOST_SCRIPT_STAMPS);
    }
    luaL_argcheck(lua, script_box_is_real(box), 1, "the box has no cells in the world");
    talus_error error;
    const talus_region region = tl_region_of_box(box);
    script->stamps[slot] = talus_clip_copy(script->world, &region, &error);
    if (!script->stamps[slot]) {
        return luaL_error(lua, "%s", error.message);
    }
    machine_mind_time(lua);
    push_name(lua, slot);
    return 1;
}

/* Doing it with `sign` -1 undoes it. */
static bool turn(talus_clip *clip, int32_t axis, bool mirrors, int32_t turns, int32_t sign,
                 talus_error *error) {
    return (!mirrors || sign < 0 || talus_clip_mirror(clip, X, error) == TALUS_OK) &&
           talus_clip_turn(clip, axis, sign * turns, error) == TALUS_OK &&
           (!mirrors || sign > 0 || talus_clip_mirror(clip, X, error) == TALUS_OK);
}

static int load_stamp(lua_State *lua) {
    Call call = call_begin(lua);
    Script *script = call.script;
    talus_clip **stamp = take_stamp(&call);
    Point corner = take_place(&call);
    const bool mirrors = lua_toboolean(lua, call.next++);
    const int32_t turns = take_whole_or(&call, 0) & 3;
    const int32_t axis = script->dimensions == 2 ? Z : Y;
    talus_error error = {.message = "there is no such stamp"};
    bool is_pasted = stamp && turn(*stamp, axis, mirrors, turns, 1, &error);
    if (is_pasted) {
        talus_clip_info info = {.struct_size = sizeof info};
        talus_clip_describe(*stamp, &info);
        corner.at[Y] -= script->desc.flips_y ? info.size[Y] - 1 : 0;
        const talus_command paste = script_command(TALUS_PASTE, (Box){corner, corner});
        script_will_change(script);
        is_pasted = talus_world_paste(script->world, &paste, *stamp, &error) == TALUS_OK;
        turn(*stamp, axis, mirrors, turns, -1, NULL);
    }
    machine_mind_time(lua);
    if (is_pasted) {
        lua_pushinteger(lua, 1);
        return 1;
    }
    lua_pushnil(lua);
    lua_pushstring(lua, error.message);
    return 2;
}

static int delete_stamp(lua_State *lua) {
    Call call = call_begin(lua);
    talus_clip **stamp = take_stamp(&call);
    if (stamp) {
        talus_clip_destroy(*stamp);
        *stamp = NULL;
    }
    return 0;
}

static int list_stamps(lua_State *lua) {
    lua_newtable(lua);
    for (int slot = 0, count = 0; slot < MOST_SCRIPT_STAMPS; slot++) {
        if (script_of(lua)->stamps[slot]) {
            push_name(lua, slot);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

const ScriptFunction STAMP_FUNCTIONS[] = {
    {"sim.saveStamp", "[x, y, width, height]",
     "Copies a box, and returns a name for it. It is kept in memory, not in a file.", save_stamp},
    {"sim.loadStamp", "name, x, y [, mirrored, turns]",
     "Pastes it. Returns 1, or nil and the reason.", load_stamp},
    {"sim.deleteStamp", "name", "Forgets it. There is room for 16.", delete_stamp},
    {"sim.listStamps", "", "Their names.", list_stamps},
    {0},
};

/* What content/scripts needs of the desk, the world's size and its signs. */
#include "script/inside.h"

#include <string.h>

/* size(): width, height, depth and seed */
static int size(lua_State *lua) {
    const talus_world_info *info = &script_of(lua)->info;
    for (int axis = 0; axis < AXES; axis++) {
        lua_pushinteger(lua, info->size[axis]);
    }
    lua_pushinteger(lua, (lua_Integer)info->seed);
    return AXES + 1;
}

static int pointer(lua_State *lua) {
    const Call call = call_begin(lua);
    return push_place(&call, tl_point_of(call.script->desk.pointer));
}

/* modifiers(): shift, control and alt */
static int modifiers(lua_State *lua) {
    const ScriptDesk *desk = &script_of(lua)->desk;
    lua_pushboolean(lua, desk->has_shift);
    lua_pushboolean(lua, desk->has_control);
    lua_pushboolean(lua, desk->has_alt);
    return 3;
}

/* Each of the next four sets its value if it is given one, and returns it. */
static int paused(lua_State *lua) {
    ScriptDesk *desk = &script_of(lua)->desk;
    desk->is_paused = lua_isnoneornil(lua, 1) ? desk->is_paused : lua_toboolean(lua, 1);
    lua_pushboolean(lua, desk->is_paused);
    return 1;
}

static int access_count(lua_State *lua, int32_t *count) {
    Call call = call_begin(lua);
    *count = tl_max(take_whole_or(&call, *count), 0);
    lua_pushinteger(lua, *count);
    return 1;
}

static int frames(lua_State *lua) {
    return access_count(lua, &script_of(lua)->desk.frames);
}

static int radius(lua_State *lua) {
    return access_count(lua, &script_of(lua)->desk.brush_radius);
}

static int chosen(lua_State *lua) {
    Call call = call_begin(lua);
    ScriptDesk *desk = &call.script->desk;
    const talus_material material = call_has_more(&call) ? take_material(&call) : TALUS_NO_MATERIAL;
    desk->chosen = material == TALUS_NO_MATERIAL ? desk->chosen : material;
    lua_pushinteger(lua, call.script->element_of[tl_clamp(desk->chosen, 0, TALUS_MAX_MATERIALS)]);
    return 1;
}

/* wish(name): whether there is a player to grant it */
static int wish(lua_State *lua) {
    static const char *const WISHES[] = {"mark", "undo", "redo", "restart", NULL};
    script_of(lua)->desk.wishes |= 1U << luaL_checkoption(lua, 1, NULL, WISHES);
    lua_pushboolean(lua, script_of(lua)->desc.is_live);
    return 1;
}

/* sign(index from 1): its text and place, or nothing */
static int sign(lua_State *lua) {
    Call call = call_begin(lua);
    talus_sign found = {.struct_size = sizeof found};
    if (talus_world_sign(call.script->world, take_whole(&call) - 1, &found, NULL) != TALUS_OK) {
        return 0;
    }
    lua_pushstring(lua, found.text);
    return 1 + push_place(&call, tl_point_of(found.at));
}

/* pin(text, place): "" takes one down */
static int pin(lua_State *lua) {
    Call call = call_begin(lua);
    size_t length = 0;
    const char *text = luaL_checklstring(lua, call.next++, &length);
    const Point place = take_place(&call);
    const talus_command command = script_command(TALUS_SIGN, (Box){place, place});
    talus_error error;
    script_will_change(call.script);
    if (talus_world_submit_with(call.script->world, &command, text, length, &error) != TALUS_OK) {
        return luaL_error(lua, "%s", error.message);
    }
    return 0;
}

/* complain(text), after the place of the script that is the cause */
static int complain(lua_State *lua) {
    const char *text =
        lua_pushfstring(lua, "%s warning: %s", machine_place(lua), luaL_checkstring(lua, 1));
    script_say(script_of(lua), text, strlen(text), true);
    return 0;
}

const luaL_Reg DESK_PRIMITIVES[] = {
    {"size", size},     {"pointer", pointer}, {"modifiers", modifiers}, {"paused", paused},
    {"frames", frames}, {"radius", radius},   {"chosen", chosen},       {"wish", wish},
    {"sign", sign},     {"pin", pin},         {"complain", complain},   {NULL, NULL}};

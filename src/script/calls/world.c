/* The world as a whole: clearing it, its modes, and what only Talus has. */
#include "script/inside.h"

#include "base/describe.h"

#include <string.h>
#include <talus/land.h>

static void submit_everywhere(const Call *call, talus_command command) {
    Box boxes[TALUS_MAX_FOCI];
    command.struct_size = sizeof command;
    for (int32_t i = script_active_boxes(call->script, boxes) - 1; i >= 0; i--) {
        memcpy(command.from, boxes[i].low.at, sizeof command.from);
        memcpy(command.to, boxes[i].high.at, sizeof command.to);
        script_submit(call, &command);
    }
}

static int clear_sim(lua_State *lua) {
    const Call call = call_begin(lua);
    submit_everywhere(&call, (talus_command){.kind = TALUS_CANCEL});
    submit_everywhere(&call, (talus_command){.kind = TALUS_DRAW});
    submit_everywhere(&call, (talus_command){.kind = TALUS_SIGN});
    call.script->has_notes = false;
    return 0;
}

static int clear_rect(lua_State *lua) {
    Call call = call_begin(lua);
    const Point corner = script_flip(call.script, take_place(&call));
    const Box box = script_box(call.script, corner, take_extent(&call, 0));
    if (script_box_is_real(box)) {
        const talus_command erase = script_command(TALUS_DRAW, box);
        script_submit(&call, &erase);
    }
    return 0;
}

static int reset_temperature(lua_State *lua) {
    const Call call = call_begin(lua);
    uint64_t counts[TALUS_MAX_MATERIALS + 1] = {0};
    talus_world_count(call.script->world, counts, TL_COUNT(counts));
    for (talus_material material = 1; material < call.script->info.material_count; material++) {
        if (counts[material] > 0) {
            submit_everywhere(
                &call,
                (talus_command){.kind = TALUS_SET,
                                .property = TALUS_PROPERTY_TEMPERATURE,
                                .flags = TALUS_DRAW_ONLY_OVER,
                                .over = material,
                                .temperature =
                                    describe_material(call.script->world, material).temperature});
        }
    }
    return 0;
}

/* `values` has the engine's value for each of the script's. */
static int access_mode(lua_State *lua, talus_mode mode, const int32_t *values, int32_t count) {
    Call call = call_begin(lua);
    if (lua_isnone(lua, 1)) {
        int32_t value = 0;
        while (value < count - 1 && values[value] != talus_world_mode(call.script->world, mode)) {
            value++;
        }
        lua_pushinteger(lua, value);
        return 1;
    }
    const int32_t value = lua_isboolean(lua, 1) ? lua_toboolean(lua, 1) : take_whole(&call);
    luaL_argcheck(lua, value >= 0 && value < count, 1, "Talus has no such mode");
    script_submit(&call, &(talus_command){sizeof(talus_command), TALUS_SET_MODE, .mode = mode,
                                          .value = values[value]});
    return 0;
}

static int gravity_mode(lua_State *lua) {
    static const int32_t VALUES[] = {TALUS_GRAVITY_DOWN, TALUS_GRAVITY_OFF, TALUS_GRAVITY_RADIAL};
    return access_mode(lua, TALUS_MODE_GRAVITY, VALUES, TL_COUNT(VALUES));
}

static int air_mode(lua_State *lua) {
    static const int32_t VALUES[] = {TALUS_AIR_ON, TALUS_AIR_PRESSURE_OFF, TALUS_AIR_VELOCITY_OFF,
                                     TALUS_AIR_OFF, TALUS_AIR_FROZEN};
    return access_mode(lua, TALUS_MODE_AIR, VALUES, TL_COUNT(VALUES));
}

static int edge_mode(lua_State *lua) {
    static const int32_t VALUES[] = {TALUS_EDGES_VOID, TALUS_EDGES_SOLID, TALUS_EDGES_LOOP};
    return access_mode(lua, TALUS_MODE_EDGES, VALUES, TL_COUNT(VALUES));
}

static int ambient_heat_mode(lua_State *lua) {
    static const int32_t VALUES[] = {TALUS_AMBIENT_HEAT_OFF, TALUS_AMBIENT_HEAT_ON};
    const int count = access_mode(lua, TALUS_MODE_AMBIENT_HEAT, VALUES, TL_COUNT(VALUES));
    lua_pushboolean(lua, count > 0 && lua_tointeger(lua, -1));
    return count;
}

static int hash(lua_State *lua) {
    lua_pushinteger(lua, (lua_Integer)talus_world_hash(script_of(lua)->world));
    machine_mind_time(lua);
    return 1;
}

const ScriptFunction WORLD_FUNCTIONS[] = {
    {"sim.clearSim", "", "Erases everything, with the signs and the scene's timed entries.",
     clear_sim},
    {"sim.clearRect", "x, y, width, height", "Erases a box.", clear_rect},
    {"sim.resetTemp", "", "Gives all matter the temperature that it has when new.",
     reset_temperature},
    {"sim.gravityMode", "[mode]", "Reads or sets it: `sim.GRAV_VERTICAL`, `OFF` or `RADIAL`.",
     gravity_mode},
    {"sim.airMode", "[mode]",
     "Likewise: `sim.AIR_ON`, `PRESSUREOFF`, `VELOCITYOFF`, `OFF` or `NOUPDATE`.", air_mode},
    {"sim.edgeMode", "[mode]", "Likewise: `sim.EDGE_VOID`, `SOLID` or `LOOP`.", edge_mode},
    {"sim.ambientHeatSim", "[on]", "Likewise: whether the air carries heat.", ambient_heat_mode},
    {"sim.hash", "", "The hash of the world's state.", hash},
    {0},
};

static int step(lua_State *lua) {
    lua_pushinteger(lua, (lua_Integer)script_of(lua)->info.step);
    return 1;
}

static int material(lua_State *lua) {
    Call call = call_begin(lua);
    lua_pushstring(lua, material_slug(call.script->world,
                                      script_cell(call.script, take_place(&call)).material));
    return 1;
}

static int tunable(lua_State *lua) {
    Call call = call_begin(lua);
    talus_tunable_info info = {.struct_size = sizeof info};
    const int32_t number =
        talus_tunable_find(call.script->world, luaL_checkstring(lua, call.next++));
    luaL_argcheck(lua, talus_tunable_describe(call.script->world, number, &info, NULL) == TALUS_OK,
                  1, "the world has no such tunable");
    lua_pushnumber(lua, info.value);
    if (lua_gettop(lua) > call.next) {
        if (call.script->is_stepping && call.script->desc.is_live) {
            return luaL_error(
                lua, "in the sandbox, set a tunable from `event.tick`, not as the world steps");
        }
        script_submit(&call, &(talus_command){sizeof(talus_command), TALUS_TUNE, .value = number,
                                              .amount = take_number(&call)});
    }
    return 1;
}

static int explode(lua_State *lua) {
    Call call = call_begin(lua);
    const Point centre = take_place(&call);
    talus_command command = script_command(TALUS_EXPLODE, (Box){centre, centre});
    command.shape = TALUS_BALL;
    command.radius = (float)take_whole(&call);
    command.amount = take_number(&call);
    command.material =
        call_has_more(&call) ? tl_max(take_material(&call), TALUS_EMPTY) : TALUS_EMPTY;
    script_submit(&call, &command);
    return 0;
}

static int make_body(lua_State *lua) {
    Call call = call_begin(lua);
    const Point from = take_place(&call);
    talus_command command =
        script_command(TALUS_BODY_MAKE, tl_box_between(from.at, take_place(&call).at));
    for (int axis = 0; axis < call.script->dimensions; axis++) {
        command.velocity[axis] = script_speed(call.script, axis, take_number_or(&call, 0));
    }
    script_submit(&call, &command);
    return 0;
}

const ScriptFunction OWN_FUNCTIONS[] = {
    {"talus.step", "", "The steps since the world began; 240 are a second.", step},
    {"talus.material", "x, y", "The slug of the material there.", material},
    {"talus.tunable", "name [, value]", "Reads a tunable of the world's packs, and may set it.",
     tunable},
    {"talus.explode", "x, y, radius, bar [, element]",
     "Blasts a hole, and fills it with that element.", explode},
    {"talus.makeBody", "x1, y1, x2, y2 [, vx, vy]",
     "Frees the static matter in a box as rigid bodies.", make_body},
    {0},
};

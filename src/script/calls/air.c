/* The air, which scripts address in blocks of sim.CELL cells. */
#include "script/inside.h"

#include <math.h>
#include <string.h>
#include <talus/land.h>

enum { BLOCK_SIDE = 4, BLOCK_REACH = TALUS_MAX_REACH / BLOCK_SIDE, USUAL_CELSIUS = 20 };

/* The first three are the axes. */
typedef enum Measure { WIND_X, WIND_Y, WIND_Z, HEAT, PRESSURE } Measure;

static Point take_blocks(Call *call) {
    Point cells = {{0}};
    for (int axis = 0; axis < call->script->dimensions; axis++) {
        cells.at[axis] = tl_clamp(take_whole(call), -BLOCK_REACH, BLOCK_REACH) * BLOCK_SIDE;
    }
    return cells;
}

/* The mean of a block's air, with the strongest pressure of any of its cells. */
static talus_cell sample(const Script *script, Box block) {
    talus_cell air = {.temperature = USUAL_CELSIUS};
    float count = 0;
    FOR_EACH_POINT(place, block) {
        const talus_cell cell = script_cell(script, place);
        air.pressure = fabsf(cell.pressure) > fabsf(air.pressure) ? cell.pressure : air.pressure;
        if (cell.material == TALUS_EMPTY) {
            air.temperature += (cell.temperature - air.temperature) / ++count;
            memcpy(air.velocity, cell.velocity, sizeof air.velocity);
        }
    }
    return air;
}

static talus_command setting(Box box, talus_property property) {
    talus_command command = script_command(TALUS_SET, box);
    command.property = property;
    command.flags = property == TALUS_PROPERTY_PRESSURE ? 0 : TALUS_DRAW_ONLY_EMPTY;
    return command;
}

/* A command sets all the axes, so each block is given its own others. */
static void set_wind(const Call *call, Box box, int axis, double value) {
    const int shift[AXES] = {2, 2, 2};
    const Box blocks = tl_box_shrunk(box, shift);
    FOR_EACH_POINT(block, blocks) {
        const Box cells = tl_box_within(tl_box_swollen((Box){block, block}, shift), box);
        talus_command command = setting(cells, TALUS_PROPERTY_VELOCITY);
        memcpy(command.velocity, sample(call->script, cells).velocity, sizeof command.velocity);
        command.velocity[axis] = script_speed(call->script, axis, value);
        script_submit(call, &command);
    }
}

static void set(const Call *call, Box box, Measure measure, double value) {
    talus_command command =
        setting(box, measure == HEAT ? TALUS_PROPERTY_TEMPERATURE : TALUS_PROPERTY_PRESSURE);
    command.temperature = script_celsius(value);
    command.amount = script_bar(value);
    if (measure < HEAT) {
        set_wind(call, box, (int)measure, value);
    } else {
        script_submit(call, &command);
    }
}

static int access(lua_State *lua, Measure measure) {
    Call call = call_begin(lua);
    const Script *script = call.script;
    const Point corner = take_blocks(&call);
    const bool has_size = lua_gettop(lua) > call.next;
    const Box box =
        script_box(script, corner,
                   has_size ? take_blocks(&call) : (Point){{BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE}});
    const bool is_inside = script_box_is_real(box);
    if (has_size || call_has_more(&call)) {
        const double value = take_number(&call);
        if (is_inside) {
            set(&call, box, measure, value);
        }
        return 0;
    }
    const talus_cell air =
        is_inside ? sample(script, box) : (talus_cell){.temperature = USUAL_CELSIUS};
    lua_pushnumber(lua, measure == PRESSURE ? air.pressure
                        : measure == HEAT
                            ? air.temperature + ZERO_CELSIUS
                            : script_cells_a_frame(script, (int)measure, air.velocity[measure]));
    return 1;
}

static int pressure(lua_State *lua) {
    return access(lua, PRESSURE);
}

static int ambient_heat(lua_State *lua) {
    return access(lua, HEAT);
}

static int velocity_x(lua_State *lua) {
    return access(lua, WIND_X);
}

static int velocity_y(lua_State *lua) {
    return access(lua, WIND_Y);
}

static int velocity_z(lua_State *lua) {
    return access(lua, WIND_Z);
}

static int reset(lua_State *lua, talus_property property) {
    Call call = call_begin(lua);
    Box wanted = call.script->reach;
    if (call_has_more(&call)) {
        const Point corner = take_blocks(&call);
        wanted = script_box(call.script, corner, take_blocks(&call));
    }
    Box boxes[TALUS_MAX_FOCI];
    for (int32_t i = script_active_boxes(call.script, boxes) - 1; i >= 0; i--) {
        if (script_box_is_real(tl_box_within(boxes[i], wanted))) {
            const talus_command command = setting(tl_box_within(boxes[i], wanted), property);
            script_submit(&call, &command);
        }
    }
    return 0;
}

static int reset_pressure(lua_State *lua) {
    return reset(lua, TALUS_PROPERTY_PRESSURE);
}

static int reset_velocity(lua_State *lua) {
    return reset(lua, TALUS_PROPERTY_VELOCITY);
}

const ScriptFunction AIR_FUNCTIONS[] = {
    {"sim.pressure", "x, y [[, width, height], bar]",
     "Reads or sets the pressure. Here a place or a size is in blocks of `sim.CELL`, 4 cells.",
     pressure},
    {"sim.ambientHeat", "x, y [[, width, height], kelvin]", "The same for the air's temperature.",
     ambient_heat},
    {"sim.velocityX", "x, y [[, width, height], speed]",
     "The same for the wind along x, in cells a frame.", velocity_x},
    {"sim.velocityY", "x, y [[, width, height], speed]", "And along y.", velocity_y},
    {"sim.velocityZ", "x, y [[, width, height], speed]", "And along z.", velocity_z},
    {"sim.resetPressure", "[x, y, width, height]", "Sets the pressure to 0, there or everywhere.",
     reset_pressure},
    {"sim.resetVelocity", "[x, y, width, height]", "The same for the wind.", reset_velocity},
    {0},
};

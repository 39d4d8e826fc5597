/* Between a script's arguments, coordinates and units, and the engine's. */
#include "script/inside.h"

#include <math.h>
#include <string.h>
#include <talus/land.h>

double take_number(Call *call) {
    const double value = luaL_checknumber(call->lua, call->next);
    luaL_argcheck(call->lua, !isnan(value), call->next, "it is not a number");
    call->next++;
    return value;
}

double take_number_or(Call *call, double fallback) {
    if (call_has_more(call)) {
        return take_number(call);
    }
    call->next++;
    return fallback;
}

int32_t take_whole(Call *call) {
    return (int32_t)held(take_number(call), -TALUS_MAX_REACH, TALUS_MAX_REACH);
}

int32_t take_whole_or(Call *call, int32_t fallback) {
    return (int32_t)held(take_number_or(call, fallback), -TALUS_MAX_REACH, TALUS_MAX_REACH);
}

Point script_flip(const Script *script, Point point) {
    if (script->desc.flips_y) {
        point.at[Y] = script->info.size[Y] - 1 - point.at[Y];
    }
    return point;
}

Point take_place(Call *call) {
    Point place = {{0}};
    for (int axis = 0; axis < call->script->dimensions; axis++) {
        luaL_argcheck(call->lua, axis < Z || lua_isnumber(call->lua, call->next), call->next,
                      "this world is 3D, so a z follows each y");
        place.at[axis] = take_whole(call);
    }
    return script_flip(call->script, place);
}

Point take_extent(Call *call, int32_t fallback) {
    Point extent = {{0}};
    for (int axis = 0; axis < call->script->dimensions; axis++) {
        extent.at[axis] = take_whole_or(call, fallback);
    }
    return extent;
}

int push_place(const Call *call, Point place) {
    place = script_flip(call->script, place);
    for (int axis = 0; axis < call->script->dimensions; axis++) {
        lua_pushinteger(call->lua, place.at[axis]);
    }
    return call->script->dimensions;
}

Box script_box(const Script *script, Point corner, Point size) {
    Point far = corner;
    for (int axis = 0; axis < script->dimensions; axis++) {
        if (size.at[axis] < 1) {
            return NO_BOX;
        }
        far.at[axis] += size.at[axis] - 1;
    }
    return tl_box_within(
        tl_box_between(script_flip(script, corner).at, script_flip(script, far).at), script->reach);
}

lua_Integer script_id_of(const Script *script, Point place) {
    if (!tl_box_holds(script->reach, place)) {
        return -1;
    }
    lua_Integer id = 0;
    for (int axis = Z; axis >= X; axis--) {
        id = id * tl_box_side(script->reach, axis) + place.at[axis] - script->reach.low.at[axis];
    }
    return id;
}

bool script_place_of(const Script *script, lua_Integer id, Point *place) {
    const bool is_id = id >= 0;
    for (int axis = X; axis <= Z && is_id; axis++) {
        const int32_t side = tl_box_side(script->reach, axis);
        place->at[axis] = script->reach.low.at[axis] + (int32_t)(id % side);
        id /= side;
    }
    return is_id && id == 0;
}

talus_cell script_cell(const Script *script, Point place) {
    talus_cell cell = {.struct_size = sizeof cell};
    talus_world_cell(script->world, place.at[X], place.at[Y], place.at[Z], &cell, NULL);
    return cell;
}

int32_t script_active_boxes(const Script *script, Box boxes[]) {
    if (!script->info.is_streamed) {
        boxes[0] = script->reach;
        return 1;
    }
    int32_t count = 0;
    for (int32_t focus = 0; focus < TALUS_MAX_FOCI; focus++) {
        talus_region region;
        if (talus_land_focus(script->world, focus, &region, NULL) == TALUS_OK &&
            tl_boxes_meet(tl_box_of_region(region), script->reach)) {
            boxes[count++] = tl_box_within(tl_box_of_region(region), script->reach);
        }
    }
    return count;
}

talus_command script_command(talus_command_kind kind, Box box) {
    talus_command command = {.struct_size = sizeof command, .kind = kind};
    memcpy(command.from, box.low.at, sizeof command.from);
    memcpy(command.to, box.high.at, sizeof command.to);
    return command;
}

void script_will_change(Script *script) {
    if (script->desc.before_change) {
        script->desc.before_change(script->desc.context);
    }
}

void script_submit(const Call *call, const talus_command *command) {
    script_will_change(call->script);
    talus_error error;
    if (talus_world_submit(call->script->world, command, &error) != TALUS_OK) {
        luaL_error(call->lua, "%s", error.message);
    }
    machine_mind_time(call->lua);
}

float script_celsius(double kelvin) {
    return (float)held(kelvin - ZERO_CELSIUS, TALUS_MIN_TEMPERATURE, TALUS_MAX_TEMPERATURE);
}

static double sense(const Script *script, int axis) {
    return axis == Y && script->desc.flips_y ? -1 : 1;
}

float script_speed(const Script *script, int axis, double cells_a_frame) {
    return (float)held(cells_a_frame * sense(script, axis) * SCRIPT_FRAME_RATE, -TALUS_MAX_SPEED,
                       TALUS_MAX_SPEED);
}

double script_cells_a_frame(const Script *script, int axis, float speed) {
    return speed == 0 ? 0 : speed * sense(script, axis) / SCRIPT_FRAME_RATE;
}

float script_bar(double pressure) {
    return (float)held(pressure, -TALUS_MAX_PRESSURE, TALUS_MAX_PRESSURE);
}

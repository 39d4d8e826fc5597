/* Brushes, lines, boxes and floods of elements, walls, tools and paint. */
#include "script/inside.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_RADIUS = 5, LARGEST_RADIUS = 4096, USUAL_WALL = 8, FLAG_REPLACE = 1 };

/* The values are those of sim.BRUSH_ and sim.TOOL_. */
typedef enum Tip { TIP_CIRCLE, TIP_SQUARE, TIP_TRIANGLE } Tip;
enum { TOOL_WIND = 8 };

/* What each does at strength 1. The last is given its direction. */
static const talus_command TOOLS[] = {
    {.kind = TALUS_ADD, .property = TALUS_PROPERTY_TEMPERATURE, .temperature = 2},
    {.kind = TALUS_ADD, .property = TALUS_PROPERTY_TEMPERATURE, .temperature = -2},
    {.kind = TALUS_ADD, .property = TALUS_PROPERTY_PRESSURE, .amount = 0.8},
    {.kind = TALUS_ADD, .property = TALUS_PROPERTY_PRESSURE, .amount = -0.8},
    {.kind = TALUS_ATTRACT, .amount = 60},
    {.kind = TALUS_ATTRACT, .amount = -60},
    {.kind = TALUS_MIX},
    {.kind = TALUS_SWIRL, .amount = 60},
    {.kind = TALUS_BLOW},
};

typedef enum Form { FORM_DAB, FORM_LINE, FORM_BOX, FORM_FLOOD } Form;

typedef struct Stroke {
    Form form;
    Point from, to, radius;
    Tip tip;
} Stroke;

static Stroke take_stroke(Call *call, Form form, int32_t usual_radius) {
    Stroke stroke = {.form = form, .from = take_place(call)};
    stroke.to = form == FORM_LINE || form == FORM_BOX ? take_place(call) : stroke.from;
    if (form == FORM_DAB || form == FORM_LINE) {
        stroke.radius = take_extent(call, usual_radius);
    }
    for (int axis = 0; axis < AXES; axis++) {
        stroke.radius.at[axis] = tl_clamp(stroke.radius.at[axis], 0, LARGEST_RADIUS);
    }
    return stroke;
}

static void take_tip(Call *call, Stroke *stroke) {
    if (stroke->form == FORM_DAB || stroke->form == FORM_LINE) {
        const int32_t tip = take_whole_or(call, TIP_CIRCLE);
        luaL_argcheck(call->lua, tip >= TIP_CIRCLE && tip <= TIP_TRIANGLE, call->next - 1,
                      "there is no such brush");
        stroke->tip = (Tip)tip;
    }
}

/* How far the brush reaches either way along x, in the row at `offset`; or -1. */
static int32_t half_row(const Stroke *stroke, Point offset) {
    const int32_t *radius = stroke->radius.at;
    const double up = radius[Y] ? (double)offset.at[Y] / radius[Y] : 0;
    const double out = radius[Z] ? (double)offset.at[Z] / radius[Z] : 0;
    const double left = 1 - up * up - out * out;
    if (stroke->tip == TIP_TRIANGLE) {
        return fabs(out) > (1 - up) / 2 ? -1 : (int32_t)(radius[X] * (1 - up) / 2);
    }
    return stroke->tip == TIP_SQUARE ? radius[X]
           : left < 0                ? -1
                                     : (int32_t)(radius[X] * sqrt(left));
}

/* The part of the world that the brush can reach from `centre`. */
static Box reach_from(const Script *script, const Stroke *stroke, Point centre) {
    const Box all = {tl_point_add(centre, stroke->radius, -1),
                     tl_point_add(centre, stroke->radius, 1)};
    return tl_boxes_meet(all, script->reach) ? tl_box_within(all, script->reach) : NO_BOX;
}

static void submit_between(const Call *call, talus_command command, Point from, Point to) {
    memcpy(command.from, from.at, sizeof command.from);
    memcpy(command.to, to.at, sizeof command.to);
    script_submit(call, &command);
}

/* The engine's brushes are as wide as they are high, so any other goes row by row. */
static void sweep_rows(const Call *call, const Stroke *stroke, talus_command command) {
    const Point way = tl_point_add(stroke->to, stroke->from, -1);
    const int32_t length = tl_max(abs(way.at[X]), tl_max(abs(way.at[Y]), abs(way.at[Z])));
    for (int32_t along = 0; along <= length; along++) {
        Point centre = stroke->from;
        for (int axis = 0; axis < AXES && along > 0; axis++) {
            centre.at[axis] += (int32_t)lround((double)way.at[axis] * along / length);
        }
        machine_mind_time(call->lua);
        Box rows = reach_from(call->script, stroke, centre);
        if (tl_box_volume(rows) == 0) {
            continue;
        }
        rows.low.at[X] = rows.high.at[X] = centre.at[X];
        FOR_EACH_POINT(middle, rows) {
            const Point half = {{half_row(stroke, tl_point_add(middle, centre, -1))}};
            if (half.at[X] >= 0) {
                submit_between(call, command, tl_point_add(middle, half, -1),
                               tl_point_add(middle, half, 1));
            }
        }
    }
}

static int apply(const Call *call, const Stroke *stroke, talus_command command) {
    const int32_t *radius = stroke->radius.at;
    const bool is_even =
        radius[X] == radius[Y] && (call->script->dimensions == 2 || radius[Z] == radius[X]);
    command.struct_size = sizeof command;
    if (command.material == TALUS_NO_MATERIAL) {
        return 0;
    }
    if (!is_even || (stroke->tip == TIP_TRIANGLE && radius[X] > 0)) {
        sweep_rows(call, stroke, command);
        return 0;
    }
    command.radius = (float)radius[X];
    command.shape = stroke->form == FORM_BOX     ? TALUS_BOX
                    : stroke->form == FORM_FLOOD ? TALUS_FLOOD
                    : stroke->tip == TIP_SQUARE  ? TALUS_SQUARE
                    : stroke->form == FORM_DAB   ? TALUS_BALL
                                                 : TALUS_LINE;
    Point to = stroke->to;
    if (stroke->form == FORM_FLOOD) {
        to.at[Y] = call->script->reach.high.at[Y]; /* so that air fills to the top */
    }
    submit_between(call, command, stroke->from, to);
    return 0;
}

static int draw_element(lua_State *lua, Form form) {
    Call call = call_begin(lua);
    Stroke stroke = take_stroke(&call, form, USUAL_RADIUS);
    talus_command command = {.kind = TALUS_DRAW, .material = take_material(&call)};
    take_tip(&call, &stroke);
    call.next += form == FORM_FLOOD;
    const bool replaces = take_whole_or(&call, 0) & FLAG_REPLACE;
    command.flags = replaces                          ? TALUS_DRAW_ONLY_MATTER
                    : command.material == TALUS_EMPTY ? 0
                                                      : TALUS_DRAW_ONLY_EMPTY;
    return apply(&call, &stroke, command);
}

static int draw_wall(lua_State *lua, Form form) {
    Call call = call_begin(lua);
    Stroke stroke = take_stroke(&call, form, 0);
    script_push_inner(lua, "wall");
    lua_pushinteger(lua,
                    call.next < lua_gettop(lua) ? take_whole_or(&call, USUAL_WALL) : USUAL_WALL);
    lua_call(lua, 1, 1);
    call.next = lua_gettop(lua);
    const talus_command command = {.kind = TALUS_DRAW, .material = take_material(&call)};
    /* A wall there is 4 cells thick at the least. */
    for (int axis = 0; axis < call.script->dimensions && form <= FORM_LINE; axis++) {
        stroke.radius.at[axis] = tl_max(stroke.radius.at[axis], 2);
    }
    stroke.tip = TIP_SQUARE;
    return apply(&call, &stroke, command);
}

static int use_tool(lua_State *lua, Form form) {
    Call call = call_begin(lua);
    Stroke stroke = take_stroke(&call, form, USUAL_RADIUS);
    const int32_t tool = take_whole_or(&call, 0);
    luaL_argcheck(lua, tool >= 0 && tool <= TOOL_WIND, call.next - 1, "there is no such tool");
    take_tip(&call, &stroke);
    const double strength = take_number_or(&call, 1);
    talus_command command = TOOLS[tool];
    command.temperature =
        (float)held(command.temperature * strength, -TALUS_MAX_TEMPERATURE, TALUS_MAX_TEMPERATURE);
    command.amount = command.amount != 0 ? script_bar(command.amount * strength) : 0;
    for (int axis = 0; axis < AXES && tool == TOOL_WIND; axis++) {
        const double speed = (stroke.to.at[axis] - stroke.from.at[axis]) * strength;
        command.velocity[axis] = (float)held(speed, -TALUS_MAX_WIND, TALUS_MAX_WIND);
    }
    return apply(&call, &stroke, command);
}

static int decorate(lua_State *lua, Form form) {
    Call call = call_begin(lua);
    Stroke stroke = take_stroke(&call, form, USUAL_RADIUS);
    talus_command command = {.kind = TALUS_PAINT};
    for (size_t i = 0; i < sizeof command.color; i++) {
        command.color[i] = (uint8_t)tl_clamp(take_whole_or(&call, UINT8_MAX), 0, UINT8_MAX);
    }
    command.paint_mode = (talus_paint_mode)take_whole_or(&call, TALUS_PAINT_SET);
    take_tip(&call, &stroke);
    return apply(&call, &stroke, command);
}

#define IN_FORM(name, draw, form)                                                                  \
    static int name(lua_State *lua) {                                                              \
        return draw(lua, form);                                                                    \
    }

IN_FORM(create_parts, draw_element, FORM_DAB)
IN_FORM(create_line, draw_element, FORM_LINE)
IN_FORM(create_box, draw_element, FORM_BOX)
IN_FORM(flood_parts, draw_element, FORM_FLOOD)
IN_FORM(create_walls, draw_wall, FORM_DAB)
IN_FORM(create_wall_line, draw_wall, FORM_LINE)
IN_FORM(create_wall_box, draw_wall, FORM_BOX)
IN_FORM(flood_walls, draw_wall, FORM_FLOOD)
IN_FORM(tool_brush, use_tool, FORM_DAB)
IN_FORM(tool_line, use_tool, FORM_LINE)
IN_FORM(tool_box, use_tool, FORM_BOX)
IN_FORM(deco_brush, decorate, FORM_DAB)
IN_FORM(deco_line, decorate, FORM_LINE)
IN_FORM(deco_box, decorate, FORM_BOX)
IN_FORM(flood_deco, decorate, FORM_FLOOD)

typedef struct Bristles {
    Stroke stroke;
    Point next; /* an offset */
} Bristles;

static int next_bristle(lua_State *lua) {
    const Call call = call_begin(lua);
    Bristles *bristles = lua_touserdata(lua, lua_upvalueindex(1));
    const Stroke *stroke = &bristles->stroke;
    const Box box = {tl_point_add((Point){{0}}, stroke->radius, -1), stroke->radius};
    while (bristles->next.at[Z] <= box.high.at[Z]) {
        const Point offset = bristles->next;
        const Point place = tl_point_add(stroke->from, offset, 1);
        bristles->next = tl_box_next(box, offset);
        if (abs(offset.at[X]) <= half_row(stroke, offset) &&
            tl_box_holds(call.script->reach, place)) {
            return push_place(&call, place);
        }
        machine_mind_time(lua);
    }
    return 0;
}

static int brush(lua_State *lua) {
    Call call = call_begin(lua);
    Stroke stroke = take_stroke(&call, FORM_DAB, call.script->desk.brush_radius);
    take_tip(&call, &stroke);
    Bristles *bristles = lua_newuserdatauv(lua, sizeof *bristles, 0);
    *bristles = (Bristles){stroke, tl_point_add((Point){{0}}, stroke.radius, -1)};
    lua_pushcclosure(lua, next_bristle, 1);
    return 1;
}

const ScriptFunction SHAPE_FUNCTIONS[] = {
    {"sim.createParts", "x, y, rx, ry, element [, brush, flags]",
     "Fills the air under a brush, which is a `sim.BRUSH_`. Element 0 erases, and flag 1 replaces "
     "matter.",
     create_parts},
    {"sim.createLine", "x1, y1, x2, y2, rx, ry, element [, brush, flags]", "The same along a line.",
     create_line},
    {"sim.createBox", "x1, y1, x2, y2, element [, flags]", "The same in a box.", create_box},
    {"sim.floodParts", "x, y, element [, _, flags]",
     "The same in the joined cells that are like that one.", flood_parts},
    {"sim.createWalls", "x, y [, rx, ry, wall]",
     "Draws the material that stands for a wall of `sim.walls`.", create_walls},
    {"sim.createWallLine", "x1, y1, x2, y2 [, rx, ry, wall]", "The same along a line.",
     create_wall_line},
    {"sim.createWallBox", "x1, y1, x2, y2 [, wall]", "The same in a box.", create_wall_box},
    {"sim.floodWalls", "x, y [, wall]", "The same in joined cells.", flood_walls},
    {"sim.toolBrush", "x, y [, rx, ry, tool, brush, strength]", "Uses a `sim.TOOL_` once.",
     tool_brush},
    {"sim.toolLine", "x1, y1, x2, y2 [, rx, ry, tool, brush, strength]",
     "The same along a line, which is the way that wind blows.", tool_line},
    {"sim.toolBox", "x1, y1, x2, y2 [, tool, strength]", "The same in a box.", tool_box},
    {"sim.decoBrush", "x, y [, rx, ry, r, g, b, a, mode, brush]",
     "Paints matter, in a `sim.DECO_` mode.", deco_brush},
    {"sim.decoLine", "x1, y1, x2, y2 [, rx, ry, r, g, b, a, mode, brush]", "The same along a line.",
     deco_line},
    {"sim.decoBox", "x1, y1, x2, y2 [, r, g, b, a, mode]", "The same in a box.", deco_box},
    {"sim.floodDeco", "x, y, r, g, b, a", "The same in the joined cells of one material.",
     flood_deco},
    {"sim.brush", "x, y [, rx, ry, brush]", "For a loop: the x and y of each cell under a brush.",
     brush},
    {0},
};

/* The functions with which a program draws. */
#include "construct/brush.h"
#include "construct/figure.h"

#include <math.h>
#include <string.h>

/* A thinner rod could pass between the centres of cells. */
static const double SURE_RADIUS = 0.4;

enum {
    BUMPS_PER_ROUGHNESS = 2, /* how much broader a bump is than it is tall */
    CELLS_A_GLANCE = 1024,   /* at the clock */
};

static void check_reach(lua_State *lua, Box box) {
    Workshop *workshop = workshop_of(lua);
    const Box reach = workshop->canvas.reach;
    for (int axis = 0; axis < AXES; axis++) {
        const bool is_low = box.low.at[axis] < reach.low.at[axis];
        if (is_low || box.high.at[axis] > reach.high.at[axis]) {
            workshop->refusal = TALUS_ERROR_LIMIT;
            luaL_error(lua, "this reaches %c = %d, but %c may only be from %d to %d", "xyz"[axis],
                       is_low ? box.low.at[axis] : box.high.at[axis], "xyz"[axis],
                       reach.low.at[axis], reach.high.at[axis]);
        }
    }
}

/* The part of a box that the brush may touch. */
static Box trim(lua_State *lua, const Brush *brush, Box box) {
    const Workshop *workshop = workshop_of(lua);
    Box allowed = brush_heights(brush, brush_only_alters(brush) ? workshop->canvas.drawn : box);
    if (!workshop->construction->is_3d) {
        allowed.low.at[Z] = allowed.high.at[Z] = 0;
    }
    box = tl_box_within(box, allowed);
    if (!tl_boxes_meet(box, box)) {
        return NO_BOX;
    }
    check_reach(lua, box);
    return box;
}

static void draw_spine(lua_State *lua, const Brush *brush, const Figure *figure, Box box) {
    const Point from = nearest_cell(figure->from), to = nearest_cell(figure->to);
    for (Point point = from;; point = step_towards(point, from, to)) {
        if (tl_box_holds(box, point) && figure_depth(figure, point, false) <= 0) {
            brush_dab(lua, brush, point, false);
        }
        if (tl_same_point(point, to)) {
            return;
        }
    }
}

/* With its bumps, where they could take it across the surface or a hollow's wall. */
static double rough_depth(lua_State *lua, const Brush *brush, double depth, Point point) {
    if (brush->rough == 0 || depth <= -brush->rough || depth > brush->rough + brush->hollow) {
        return depth;
    }
    const int32_t breadth = (int32_t)(brush->rough * BUMPS_PER_ROUGHNESS);
    return depth + brush->rough * noise_at(workshop_of(lua)->salt, breadth, point);
}

/* Bumps may be steeper than a shell is thick, so a rough one is checked face by face. */
static bool is_enclosed(lua_State *lua, const Brush *brush, const Figure *figure, Point point) {
    bool is_inside =
        brush->hollow > 0 &&
        rough_depth(lua, brush, figure_depth(figure, point, brush->is_open), point) > brush->hollow;
    for (int face = 0; is_inside && brush->rough > 0 && face < FACES; face++) {
        const Point next = across_face(point, face);
        is_inside = rough_depth(lua, brush, figure_depth(figure, next, brush->is_open), next) > 0;
    }
    return is_inside;
}

static int draw(lua_State *lua, const Brush *brush, const Figure *figure) {
    const Box box = trim(lua, brush, figure_bounds(figure, brush->rough));
    size_t done = 0;
    FOR_EACH_POINT(point, box) {
        if (done++ % CELLS_A_GLANCE == 0) {
            machine_mind_time(lua);
        }
        if (rough_depth(lua, brush, figure_depth(figure, point, false), point) > 0) {
            brush_dab(lua, brush, point, is_enclosed(lua, brush, figure, point));
        }
    }
    if (figure->kind == FIGURE_ROD && fmin(figure->radius, figure->end_radius) < SURE_RADIUS) {
        draw_spine(lua, brush, figure, box);
    }
    return 0;
}

static double check_radius(lua_State *lua, int index) {
    const double radius = check_real(lua, index);
    luaL_argcheck(lua, radius >= 0, index, "a radius cannot be below 0");
    return radius;
}

/* Its first arguments are one place or two. */
static Figure begin_figure(lua_State *lua, FigureKind kind, int places) {
    Figure figure = {.kind = kind, .is_flat = !workshop_of(lua)->construction->is_3d};
    check_place(lua, 1, figure.from);
    check_place(lua, places == 1 ? 1 : 1 + AXES, figure.to);
    return figure;
}

static int put(lua_State *lua) {
    const Point point = nearest_cell(begin_figure(lua, FIGURE_BOX, 1).from);
    const Brush brush = brush_read(lua, 4, 0);
    if (tl_box_holds(trim(lua, &brush, (Box){point, point}), point)) {
        brush_dab(lua, &brush, point, false);
    }
    return 0;
}

static int box(lua_State *lua) {
    Figure figure = begin_figure(lua, FIGURE_BOX, 2);
    const Box cells = tl_box_between(nearest_cell(figure.from).at, nearest_cell(figure.to).at);
    for (int axis = 0; axis < AXES; axis++) {
        figure.from[axis] = cells.low.at[axis];
        figure.to[axis] = cells.high.at[axis];
    }
    const Brush brush = brush_read(lua, 7, TAKES_BODY | TAKES_OPEN);
    return draw(lua, &brush, &figure);
}

static int ball(lua_State *lua) {
    Figure figure = begin_figure(lua, FIGURE_BALL, 1);
    figure.radius = check_radius(lua, 4);
    const Brush brush = brush_read(lua, 5, TAKES_BODY | TAKES_STRETCH);
    memcpy(figure.stretch, brush.stretch, sizeof figure.stretch);
    return draw(lua, &brush, &figure);
}

static int disc(lua_State *lua) {
    Figure figure = begin_figure(lua, FIGURE_CONE, 1);
    figure.radius = figure.end_radius = check_radius(lua, 4);
    const Brush brush = brush_read(lua, 5, TAKES_BODY | TAKES_OPEN | TAKES_HEIGHT);
    figure.from[Y] = nearest_cell(figure.from).at[Y];
    figure.to[Y] = figure.from[Y] + fmax(1, round(brush.height)) - 1;
    return draw(lua, &brush, &figure);
}

static int rod(lua_State *lua) {
    Figure figure = begin_figure(lua, FIGURE_ROD, 2);
    figure.radius = check_radius(lua, 7);
    const Brush brush = brush_read(lua, 8, TAKES_BODY | TAKES_END_RADIUS);
    figure.end_radius = isnan(brush.end_radius) ? figure.radius : brush.end_radius;
    return draw(lua, &brush, &figure);
}

static int cone(lua_State *lua) {
    Figure figure = begin_figure(lua, FIGURE_CONE, 2);
    figure.radius = check_radius(lua, 7);
    figure.end_radius = check_radius(lua, 8);
    const Brush brush = brush_read(lua, 9, TAKES_BODY | TAKES_OPEN);
    return draw(lua, &brush, &figure);
}

static int get(lua_State *lua) {
    const Workshop *workshop = workshop_of(lua);
    const Point point = nearest_cell(begin_figure(lua, FIGURE_BOX, 1).from);
    const Piece piece = canvas_get(&workshop->canvas, point);
    const Material *material = &workshop->construction->pack->materials[piece.material];
    lua_pushstring(lua, piece.is_drawn ? material->slug : NULL);
    return 1;
}

static int footing(lua_State *lua) {
    const Brush brush = brush_read(lua, 1, 0);
    Construction *construction = workshop_of(lua)->construction;
    const talus_material material = brush.mixture[0].material;
    const bool is_solid = brush.mixture_count == 1 && material > TALUS_EMPTY &&
                          construction->pack->materials[material].movement == TALUS_STATIC;
    luaL_argcheck(lua, is_solid || material == TAKE_BACK, 1, "give one static material, or false");
    construction->footing =
        (Footing){is_solid ? FOOTING_GIVEN : FOOTING_NONE, brush_piece(lua, &brush, material)};
    return 0;
}

static int flatten(lua_State *lua) {
    Workshop *workshop = workshop_of(lua);
    workshop->flattens =
        !workshop->construction->is_3d && (lua_isnone(lua, 1) || lua_toboolean(lua, 1));
    return 0;
}

void open_drawing(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"put", put},   {"box", box}, {"ball", ball},       {"disc", disc},       {"rod", rod},
        {"cone", cone}, {"get", get}, {"footing", footing}, {"flatten", flatten}, {NULL, NULL},
    };
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, functions, 0);
    lua_pop(lua, 1);
}

/* The functions of a program that spread from cell to cell across faces. */
#include "construct/brush.h"
#include "construct/figure.h"

#include <string.h>

/* Over what is drawn so far. Its memory is Lua's, so an error frees it. */
typedef struct Flood {
    const Canvas *canvas;
    Box box;
    int faces;
    Point *queue;
    bool *is_reached;
    size_t count;
} Flood;

static Flood begin_flood(lua_State *lua) {
    machine_mind_time(lua);
    const Workshop *workshop = workshop_of(lua);
    Flood flood = {.canvas = &workshop->canvas,
                   .box = workshop->canvas.drawn,
                   .faces = count_faces(workshop->construction)};
    const size_t volume = tl_box_volume(flood.box);
    flood.queue = lua_newuserdatauv(lua, volume * (sizeof(Point) + sizeof(bool)), 0);
    flood.is_reached = memset(flood.queue + volume, 0, volume);
    return flood;
}

static void reach(Flood *flood, Point point) {
    bool *is_reached = &flood->is_reached[box_index(flood->box, point)];
    if (!*is_reached) {
        *is_reached = true;
        flood->queue[flood->count++] = point;
    }
}

static bool has_matter(const Flood *flood, Point point) {
    return canvas_get(flood->canvas, point).material != TALUS_EMPTY;
}

static void spread_liquid(lua_State *lua, Flood *flood, int32_t surface) {
    for (size_t next = 0; next < flood->count; next++) {
        for (int face = 0; face < flood->faces; face++) {
            const Point point = across_face(flood->queue[next], face);
            const bool is_ground = point.at[Y] < 0 && !canvas_get(flood->canvas, point).is_drawn;
            if (point.at[Y] > surface || is_ground || has_matter(flood, point)) {
                continue;
            }
            if (!tl_box_holds(flood->box, point)) {
                luaL_error(
                    lua, "this runs out at (%d, %d, %d); close the vessel, or pour from lower down",
                    point.at[X], point.at[Y], point.at[Z]);
            }
            reach(flood, point);
        }
    }
}

static int pour(lua_State *lua) {
    double at[AXES];
    check_place(lua, 1, at);
    const Point start = nearest_cell(at);
    const Brush brush = brush_read(lua, 4, 0);
    if (!workshop_of(lua)->construction->is_3d && start.at[Z] != 0) {
        return 0;
    }
    Flood flood = begin_flood(lua);
    if (!tl_box_holds(flood.box, start) || has_matter(&flood, start)) {
        return luaL_error(lua, "(%d, %d, %d) is not air within a vessel; draw that first",
                          start.at[X], start.at[Y], start.at[Z]);
    }
    reach(&flood, start);
    spread_liquid(lua, &flood, start.at[Y]);
    const Box allowed = brush_heights(&brush, flood.box);
    for (size_t i = 0; i < flood.count; i++) {
        if (tl_box_holds(allowed, flood.queue[i])) {
            brush_dab(lua, &brush, flood.queue[i], false);
        }
    }
    return 0;
}

static int prune(lua_State *lua) {
    Flood flood = begin_flood(lua);
    FOR_EACH_POINT(point, flood.box) {
        if (point.at[Y] <= 0 && has_matter(&flood, point)) {
            reach(&flood, point);
        }
    }
    for (size_t next = 0; next < flood.count; next++) {
        for (int face = 0; face < flood.faces; face++) {
            const Point point = across_face(flood.queue[next], face);
            if (has_matter(&flood, point)) {
                reach(&flood, point);
            }
        }
    }
    FOR_EACH_POINT(point, flood.box) {
        if (!flood.is_reached[box_index(flood.box, point)] && has_matter(&flood, point)) {
            canvas_set(&workshop_of(lua)->canvas, point, (Piece){0});
        }
    }
    return 0;
}

void open_floods(lua_State *lua) {
    lua_register(lua, "pour", pour);
    lua_register(lua, "prune", prune);
}

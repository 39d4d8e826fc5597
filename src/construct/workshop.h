/* A program as it runs, and the functions that it may call. docs/construction-programs.md is their
 * manual. All of these but the first two may raise a Lua error. */
#ifndef TALUS_CONSTRUCT_WORKSHOP_H
#define TALUS_CONSTRUCT_WORKSHOP_H

#include "construct/canvas.h"
#include "lua/machine.h"

typedef struct Workshop {
    Construction *construction;
    Canvas canvas;
    int32_t size;
    uint32_t salt;             /* from the seed */
    uint32_t strokes;          /* so far, which keeps one stroke's dice from the next's */
    bool flattens;             /* in 2D, every z is taken for 0 */
    talus_material last_named; /* which saves a search for most cells */
    talus_status refusal;      /* of an error that is no mistake in the program's text */
} Workshop;

static inline Workshop *workshop_of(lua_State *lua) {
    return machine_owner(lua);
}

static inline const Pack *pack_of(lua_State *lua) {
    return workshop_of(lua)->construction->pack;
}

/* Each sets some globals. */
void open_drawing(lua_State *lua);
void open_floods(lua_State *lua);
void open_helpers(lua_State *lua);

/* A finite number. */
double check_real(lua_State *lua, int index);

/* From three arguments. */
void check_place(lua_State *lua, int first, double at[AXES]);

/* By its slug, or as "air". */
talus_material check_material(lua_State *lua, int index);

/* As #rgb, #rrggbb or #rrggbbaa. */
void check_color(lua_State *lua, int index, uint8_t rgba[4]);

/* From -1 to 1. */
double noise_at(uint32_t salt, int32_t breadth, Point point);

#endif

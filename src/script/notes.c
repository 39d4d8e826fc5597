/* The slow path: what scripts keep for particles, and the callbacks of elements.
 *
 * Notes are a Lua table, by id. Each frame the chunks that changed are searched for the elements
 * that have callbacks. A note whose cell has gone is a *stray*, and passes to a cell of its element
 * that has none, both in order of place. So a lone particle keeps its note as it moves, and in a
 * crowd the notes are kept but may be exchanged. A cell for which no stray is left is new. */
#include "script/inside.h"

#include "base/clock.h"

#include <stdlib.h>
#include <string.h>
#include <talus/land.h>

enum { STRIP_CELLS = 4096 };

static const double LIVE_PASS_SECONDS = 0.008; /* the rest wait for the next frame */
static const Allocator C_ALLOCATOR = {0};

typedef struct Pass {
    talus_region *changes; /* so that it is freed after an error too */
    Handler *calling;
} Pass;

static void push_notes(lua_State *lua) {
    Script *script = script_of(lua);
    if (!script->has_notes) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, script->notes);
        script->has_notes = true;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->notes);
}

Note *note_of(lua_State *lua, lua_Integer id, int32_t element, bool makes) {
    const Script *script = script_of(lua);
    if (!script->has_notes && !makes) {
        return NULL;
    }
    push_notes(lua);
    lua_rawgeti(lua, -1, id);
    Note *note = lua_touserdata(lua, -1);
    note = note && note->element == element ? note : NULL;
    if (!note && makes) {
        note = lua_newuserdatauv(lua, sizeof *note, 0);
        note->element = element;
        memcpy(note->memos, script->elements[element].first_memos, sizeof note->memos);
        lua_rawseti(lua, -3, id);
    }
    lua_pop(lua, 2);
    return note;
}

void note_drop(lua_State *lua, lua_Integer id) {
    if (script_of(lua)->has_notes) {
        push_notes(lua);
        lua_pushnil(lua);
        lua_rawseti(lua, -2, id);
        lua_pop(lua, 1);
    }
}

void note_move(lua_State *lua, lua_Integer from, lua_Integer to) {
    if (script_of(lua)->has_notes) {
        push_notes(lua);
        lua_rawgeti(lua, -1, from);
        lua_rawseti(lua, -2, to);
        lua_pop(lua, 1);
        note_drop(lua, from);
    }
}

/* Pushes a callback with the arguments that all have, and returns their count. */
static int push_callback(lua_State *lua, Handler handler, lua_Integer id) {
    const Call call = call_begin(lua);
    Point place = {{0}};
    script_place_of(call.script, id, &place);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, handler.function);
    lua_pushinteger(lua, id);
    return 1 + push_place(&call, place);
}

void note_birth(lua_State *lua, lua_Integer id, int32_t element, lua_Integer variety) {
    const Element *kind = &script_of(lua)->elements[element];
    note_drop(lua, id);
    if (is_tracked(kind)) {
        note_of(lua, id, element, true);
    }
    if (kind->create.function) {
        const int count = push_callback(lua, kind->create, id);
        lua_pushinteger(lua, element);
        lua_pushinteger(lua, variety);
        lua_call(lua, count + 2, 0);
    }
}

static int32_t element_at(const Script *script, lua_Integer id) {
    Point place;
    return script_place_of(script, id, &place)
               ? script->element_of[script_cell(script, place).material]
               : 0;
}

static void list(lua_State *lua, KeyedList *items, lua_Integer id, int32_t element) {
    if (!tl_keyed_add(&C_ALLOCATOR, items, (uint64_t)id, (uint64_t)element)) {
        luaL_error(lua, "not enough memory");
    }
}

/* Adds to the roll the cells of a box that need a note and have none. */
static void search(lua_State *lua, Box box) {
    Script *script = script_of(lua);
    uint16_t materials[STRIP_CELLS];
    const int32_t width = tl_min(tl_box_side(box, X), STRIP_CELLS);
    const int32_t height = tl_min(tl_box_side(box, Y), STRIP_CELLS / width);
    const Point step = {{width, height, 1}};
    for (Point at = box.low; at.at[Z] <= box.high.at[Z];) {
        const Box strip =
            tl_box_within((Box){at, tl_point_add(at, (Point){{width - 1, height - 1}}, 1)}, box);
        const talus_region region = tl_region_of_box(strip);
        const bool is_read = talus_world_read(script->world, &region, TALUS_FIELD_MATERIAL,
                                              materials, 0, NULL) == TALUS_OK;
        const uint16_t *material = materials;
        FOR_EACH_POINT(point, strip) {
            const int32_t element = is_read ? script->element_of[*material++] : 0;
            if (element && is_tracked(&script->elements[element]) &&
                !note_of(lua, script_id_of(script, point), element, false)) {
                list(lua, &script->roll, script_id_of(script, point), element);
            }
        }
        for (int axis = X; (at.at[axis] += step.at[axis]) > box.high.at[axis] && axis < Z; axis++) {
            at.at[axis] = box.low.at[axis];
        }
    }
}

static void find_newcomers(lua_State *lua, Pass *pass) {
    Script *script = script_of(lua);
    const size_t count = talus_world_changes(script->world, script->tracked_revision, NULL, 0);
    pass->changes = calloc(count + 1, sizeof *pass->changes);
    if (!pass->changes) {
        luaL_error(lua, "not enough memory");
        return;
    }
    talus_world_changes(script->world, script->tracked_revision, pass->changes, count);
    script->tracked_revision = script->info.revision;
    Box active[TALUS_MAX_FOCI];
    for (int32_t focus = script_active_boxes(script, active) - 1; focus >= 0; focus--) {
        for (size_t i = 0; i < count; i++) {
            if (tl_boxes_meet(tl_box_of_region(pass->changes[i]), active[focus])) {
                search(lua, tl_box_within(tl_box_of_region(pass->changes[i]), active[focus]));
            }
        }
    }
}

/* Lists the notes by id: all of them, or the strays. */
static void list_notes(lua_State *lua, KeyedList *items, bool only_strays) {
    items->count = 0;
    push_notes(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const Note *note = lua_touserdata(lua, -1);
        const lua_Integer id = lua_tointeger(lua, -2);
        if (!only_strays || element_at(script_of(lua), id) != note->element) {
            list(lua, items, id, note->element);
        }
    }
    lua_pop(lua, 1);
    tl_keyed_sort(items);
}

/* Leaves a table of lists on the stack: each element's strays, the first last. */
static void gather_strays(lua_State *lua) {
    KeyedList *strays = &script_of(lua)->strays;
    list_notes(lua, strays, true);
    lua_newtable(lua);
    push_notes(lua);
    for (size_t i = strays->count; i-- > 0; lua_pop(lua, 1)) {
        const Keyed stray = strays->items[i];
        if (lua_rawgeti(lua, -2, (lua_Integer)stray.value) == LUA_TNIL) {
            lua_newtable(lua);
            lua_copy(lua, -1, -2);
            lua_rawseti(lua, -4, (lua_Integer)stray.value);
        }
        lua_rawgeti(lua, -2, (lua_Integer)stray.key);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
        note_drop(lua, (lua_Integer)stray.key);
    }
    lua_pop(lua, 1);
}

/* From the table that gather_strays left. */
static bool adopt_stray(lua_State *lua, lua_Integer id, int32_t element) {
    const lua_Integer count =
        lua_rawgeti(lua, -1, element) == LUA_TTABLE ? (lua_Integer)lua_rawlen(lua, -1) : 0;
    if (count > 0) {
        push_notes(lua);
        lua_rawgeti(lua, -2, count);
        lua_rawseti(lua, -2, id);
        lua_pushnil(lua);
        lua_rawseti(lua, -3, count);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return count > 0;
}

static void begin_callback(lua_State *lua, Pass *pass, Handler *handler) {
    pass->calling = handler;
    script_of(lua)->running_file = handler->file;
    machine_renew(lua);
}

static void follow_matter(lua_State *lua, Pass *pass) {
    Script *script = script_of(lua);
    script->roll.count = 0;
    if (script->tracks) {
        find_newcomers(lua, pass);
    }
    tl_keyed_sort(&script->roll);
    gather_strays(lua);
    for (size_t i = 0; i < script->roll.count; i++) {
        const lua_Integer id = (lua_Integer)script->roll.items[i].key;
        const int32_t element = (int32_t)script->roll.items[i].value;
        if (!note_of(lua, id, element, false) && !adopt_stray(lua, id, element) &&
            element_at(script, id) == element) {
            begin_callback(lua, pass, &script->elements[element].create);
            note_birth(lua, id, element, -1);
        }
    }
    lua_pop(lua, 1);
}

/* Pushes how many neighbours are air, and how many are not of its own element. */
static void push_surroundings(lua_State *lua, Point place, int32_t element) {
    const Script *script = script_of(lua);
    uint16_t materials[3 * 3 * 3] = {0};
    const Box box = tl_box_within(tl_box_grown((Box){place, place}, 1), script->reach);
    const talus_region region = tl_region_of_box(box);
    talus_world_read(script->world, &region, TALUS_FIELD_MATERIAL, materials, 0, NULL);
    int empty = 0, others = 0;
    for (size_t i = 0; i < tl_box_volume(box); i++) {
        empty += materials[i] == TALUS_EMPTY;
        others += script->element_of[materials[i]] != element;
    }
    lua_pushinteger(lua, empty);
    lua_pushinteger(lua, others);
}

static void update_particle(lua_State *lua, Pass *pass, lua_Integer id, int32_t element) {
    const Call call = call_begin(lua);
    Element *kind = &call.script->elements[element];
    Note *note = is_tracked(kind) ? note_of(lua, id, element, false) : NULL;
    Point place;
    if (!note || !script_place_of(call.script, id, &place) ||
        element_at(call.script, id) != element) {
        return;
    }
    begin_callback(lua, pass, &kind->update);
    const bool counts = kind->decays && note->memos[MEMO_LIFE] > 0;
    note->memos[MEMO_LIFE] -= counts;
    if (kind->dies && note->memos[MEMO_LIFE] <= 0 && (counts || !kind->decays)) {
        const talus_command erase = script_command(TALUS_DRAW, (Box){place, place});
        script_submit(&call, &erase);
        note_drop(lua, id);
    } else if (kind->update.function) {
        const int count = push_callback(lua, kind->update, id);
        push_surroundings(lua, place, element);
        lua_call(lua, count + 2, 0);
    }
}

static int run_pass(lua_State *lua) {
    Pass *pass = lua_touserdata(lua, 1);
    Script *script = script_of(lua);
    follow_matter(lua, pass);
    KeyedList *roll = &script->roll;
    list_notes(lua, roll, false);
    script->has_notes = roll->count > 0;
    size_t first = 0;
    while (first < roll->count && (lua_Integer)roll->items[first].key < script->next_update) {
        first++;
    }
    script->next_update = 0;
    const double end = tl_seconds_now() + LIVE_PASS_SECONDS;
    for (size_t i = 0; i < roll->count && script->tracks; i++) {
        const Keyed item = roll->items[(first + i) % roll->count];
        if (script->desc.is_live && tl_seconds_now() > end) {
            script->next_update = (lua_Integer)item.key;
            break;
        }
        update_particle(lua, pass, (lua_Integer)item.key, (int32_t)item.value);
    }
    return 0;
}

bool notes_update(Script *script, talus_error *error) {
    if (!script->tracks && !script->has_notes) {
        return true;
    }
    Pass pass = {0};
    talus_error cause;
    const bool is_done = script_enter(script, run_pass, &pass, handler_patience(script), &cause);
    free(pass.changes);
    script->running_file = NO_FILE;
    if (!is_done && !(pass.calling && pass.calling->function)) {
        script->tracks = script->has_notes = false; /* it was the notes' own memory */
    }
    script->tracked_revision = is_done ? script->tracked_revision : 0;
    return is_done || handler_forgive(script, pass.calling, &cause, error);
}

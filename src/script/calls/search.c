/* Going through particles. A search reads a strip ahead, and checks each find as it gives it, so
 * the body of the loop may change the world. */
#include "script/inside.h"

#include <talus/land.h>

enum { STRIP_CELLS = 128, USUAL_RADIUS = 2, LARGEST_RADIUS = 1 << 16 };

typedef struct Search {
    int32_t element;      /* or 0 for any */
    lua_Integer left_out; /* an id, or -1 */
    Point next;           /* where the next strip begins */
    Point first;          /* of this one */
    int32_t length, used;
    uint16_t materials[STRIP_CELLS];
    int32_t box, box_count;
    Box boxes[]; /* what they share is searched once */
} Search;

static Search *push_search(lua_State *lua, const Box *boxes, int32_t count) {
    Search *search = lua_newuserdatauv(lua, sizeof *search + (size_t)count * sizeof(Box), 0);
    *search = (Search){.left_out = -1, .box_count = count};
    for (int32_t i = 0; i < count; i++) {
        search->boxes[i] = boxes[i];
    }
    search->next = count > 0 ? boxes[0].low : search->next;
    return search;
}

static bool read_strip(lua_State *lua, Search *search) {
    if (search->box == search->box_count) {
        return false;
    }
    const Box box = search->boxes[search->box];
    Point last = search->first = search->next;
    last.at[X] = tl_min(last.at[X] + STRIP_CELLS - 1, box.high.at[X]);
    const talus_region region = tl_region_of_box((Box){search->first, last});
    const bool is_read = talus_world_read(script_of(lua)->world, &region, TALUS_FIELD_MATERIAL,
                                          search->materials, 0, NULL) == TALUS_OK;
    search->length = is_read ? region.size[X] : 0;
    search->used = 0;
    search->next = tl_box_next(box, last);
    if (search->next.at[Z] > box.high.at[Z] && ++search->box < search->box_count) {
        search->next = search->boxes[search->box].low;
    }
    if (search->length == STRIP_CELLS || search->first.at[Y] % STRIP_CELLS == 0) {
        machine_mind_time(lua);
    }
    return true;
}

/* The last of the boxes that has a cell answers for it. */
static bool comes_later(const Search *search, Point place) {
    const bool is_box_done = search->box == search->box_count ||
                             tl_same_point(search->next, search->boxes[search->box].low);
    for (int32_t later = search->box + !is_box_done; later < search->box_count; later++) {
        if (tl_box_holds(search->boxes[later], place)) {
            return true;
        }
    }
    return false;
}

static bool is_wanted(const Script *script, const Search *search, talus_material material) {
    return material != TALUS_EMPTY &&
           (!search->element || script->element_of[material] == search->element);
}

static bool find_next(lua_State *lua, Search *search, Point *place) {
    const Script *script = script_of(lua);
    while (search->used < search->length || read_strip(lua, search)) {
        *place = search->first;
        place->at[X] += search->used;
        if (search->used < search->length &&
            is_wanted(script, search, search->materials[search->used++]) &&
            script_id_of(script, *place) != search->left_out && !comes_later(search, *place) &&
            is_wanted(script, search, script_cell(script, *place).material)) {
            return true;
        }
    }
    return false;
}

static int iterate(lua_State *lua) {
    const Call call = call_begin(lua);
    Point place;
    if (!find_next(lua, lua_touserdata(lua, lua_upvalueindex(1)), &place)) {
        return 0;
    }
    lua_pushinteger(lua, script_id_of(call.script, place));
    return 1 + push_place(&call, place);
}

static Search *push_search_round(Call *call, Point centre, Point radius) {
    for (int axis = 0; axis < AXES; axis++) {
        radius.at[axis] = tl_clamp(radius.at[axis], 0, LARGEST_RADIUS);
    }
    const Box wanted = {tl_point_add(centre, radius, -1), tl_point_add(centre, radius, 1)};
    const Box box = tl_box_within(wanted, call->script->reach);
    const int32_t element = call_has_more(call) ? take_element(call) : 0;
    Search *search = push_search(call->lua, &box, tl_boxes_meet(wanted, call->script->reach));
    search->element = element;
    search->left_out = script_id_of(call->script, centre);
    return search;
}

static int neighbors(lua_State *lua) {
    Call call = call_begin(lua);
    const Point centre = take_place(&call);
    push_search_round(&call, centre, take_extent(&call, USUAL_RADIUS));
    lua_pushcclosure(lua, iterate, 1);
    return 1;
}

static int part_neighbors(lua_State *lua) {
    Call call = call_begin(lua);
    const Point centre = take_place(&call);
    const int32_t radius = take_whole(&call);
    Search *search = push_search_round(&call, centre, (Point){{radius, radius, radius}});
    lua_newtable(lua);
    Point place;
    for (lua_Integer count = 1; find_next(lua, search, &place); count++) {
        lua_pushinteger(lua, script_id_of(call.script, place));
        lua_rawseti(lua, -2, count);
    }
    return 1;
}

static int parts(lua_State *lua) {
    Call call = call_begin(lua);
    const int32_t element = call_has_more(&call) ? take_element(&call) : 0;
    Box boxes[TALUS_MAX_FOCI];
    push_search(lua, boxes, script_active_boxes(call.script, boxes))->element = element;
    lua_pushcclosure(lua, iterate, 1);
    return 1;
}

static int count(lua_State *lua, int32_t element) {
    const Script *script = script_of(lua);
    uint64_t counts[TALUS_MAX_MATERIALS + 1] = {0}, total = 0;
    talus_world_count(script->world, counts, TL_COUNT(counts));
    for (size_t material = 1; material < TL_COUNT(counts); material++) {
        total += element < 0 || script->element_of[material] == element ? counts[material] : 0;
    }
    machine_mind_time(lua);
    lua_pushinteger(lua, (lua_Integer)total);
    return 1;
}

static int part_count(lua_State *lua) {
    return count(lua, -1);
}

static int element_count(lua_State *lua) {
    Call call = call_begin(lua);
    return count(lua, take_element(&call));
}

const ScriptFunction SEARCH_FUNCTIONS[] = {
    {"sim.neighbors", "x, y [, rx, ry [, element]]",
     "For a loop: the id, x and y of each other particle within those radii, which are 2 unless "
     "given.",
     neighbors},
    {"sim.partNeighbors", "x, y, radius [, element]", "The same ids, as a list.", part_neighbors},
    {"sim.parts", "[element]", "For a loop: the id, x and y of every particle that is simulated.",
     parts},
    {"sim.partCount", "", "How many particles there are.", part_count},
    {"sim.elementCount", "element", "How many are of that element.", element_count},
    {0},
};

/* A Script, and what the functions in its registry work with. They run under the machine, and fail
 * by raising a Lua error.
 *
 * A cell has no identity, so a *particle* is a place, and its id is that place as one number. An
 * *element* is a number for a slug, which holds in every world. */
#ifndef TALUS_SCRIPT_INSIDE_H
#define TALUS_SCRIPT_INSIDE_H

#include "base/sort.h"
#include "lua/machine.h"
#include "script/script.h"
#include "world/box.h"

#include <math.h>
#include <stdatomic.h>
#include <talus/edit.h>

enum {
    ELEMENT_IDS = 2048,
    FIRST_FREE_ELEMENT = 256, /* those below are The Powder Toy's */
    SLUG_BYTES = 65,
    MOST_HANDLERS = 256, /* of each kind */
    MOST_FILES = 64,
    FILE_NAME_BYTES = 128,
    MOST_SCRIPT_STAMPS = 16,
    NO_FILE = -1,
    SCRIPT_FRAME_RATE = TALUS_STEPS_PER_SECOND / TALUS_STEPS_PER_FRAME,
};

#define ZERO_CELSIUS 273.15 /* kelvin */

/* What scripts keep for a particle, which the engine has no word for. */
typedef enum Memo {
    MEMO_LIFE,
    MEMO_CTYPE,
    MEMO_FLAGS,
    MEMO_TMP, /* and three more */
    MEMOS = MEMO_TMP + 4,
} Memo;

typedef struct Note {
    int32_t element;
    lua_Integer memos[MEMOS];
} Note;

/* A Lua function, by its reference in the machine's registry, or 0. */
typedef struct Handler {
    int function;
    int32_t file; /* that gave it */
} Handler;

typedef struct Handlers {
    Handler items[MOST_HANDLERS];
    int32_t count;
    bool are_being_called;
} Handlers;

typedef struct Element {
    char slug[SLUG_BYTES]; /* empty if the id is unused */
    bool is_stand_in;      /* it makes that material, which reads back as another id */
    talus_material material;

    Handler update, create;
    bool decays, dies; /* its life counts down each frame; and ends it at 0 */
    lua_Integer first_memos[MEMOS];
} Element;

/* Whether the slow path must follow its particles. */
static inline bool is_tracked(const Element *element) {
    return element->update.function || element->create.function || element->decays || element->dies;
}

struct Script {
    Machine *machine;
    ScriptDesc desc;
    ScriptDesk desk;

    talus_world *world;
    talus_world_info info; /* as the script was last entered */
    int dimensions;
    Box reach; /* the cells that have ids */

    /* References to tables. The first is shared with content/scripts. */
    int inner, names, notes;

    char files[MOST_FILES][FILE_NAME_BYTES];
    int32_t file_count, running_file;

    Handlers handlers[SCRIPT_EVENT_KINDS];
    atomic_uint wanted; /* a bit for each kind that has any */
    int32_t last_pointer[AXES];
    double tick_debt; /* seconds that `tick` has taken beyond its share */

    Element elements[ELEMENT_IDS];
    int16_t element_of[TALUS_MAX_MATERIALS + 1];
    int32_t next_element;
    bool is_unsettled, is_stepping;

    bool has_notes, tracks;    /* any element with a callback, or a life to count */
    uint64_t tracked_revision; /* of the world; 0 has it all searched again */
    KeyedList roll, strays;
    lua_Integer next_update; /* the id at which a pass that ran out of time goes on */
    lua_Integer moved[2];    /* the last particle that a script moved, before and after */

    talus_clip *stamps[MOST_SCRIPT_STAMPS];
};

/* ---- script.c -------------------------------------------------------------------------------- */

static inline Script *script_of(lua_State *lua) {
    return machine_owner(lua);
}

/* Runs a C function under the machine, with the world as it now is. */
bool script_enter(Script *script, lua_CFunction function, void *data, double seconds,
                  talus_error *error);

double script_patience(const Script *script); /* seconds, for a file or a typed line */
void script_push_inner(lua_State *lua, const char *name);

/* ---- speech.c -------------------------------------------------------------------------------- */

/* Any bytes, as lines of valid text. */
void script_say(const Script *script, const char *text, size_t size, bool is_error);
void script_mend_text(char *text);

/* ---- call.c: a function's arguments, in order, in the script's coordinates ------------------- */

typedef struct Call {
    lua_State *lua;
    Script *script;
    int next;
} Call;

static inline Call call_begin(lua_State *lua) {
    return (Call){lua, script_of(lua), 1};
}

static inline bool call_has_more(const Call *call) {
    return !lua_isnoneornil(call->lua, call->next);
}

static inline double held(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

double take_number(Call *call);
double take_number_or(Call *call, double fallback);

/* A fraction is dropped, as in the Lua that The Powder Toy has. */
int32_t take_whole(Call *call);
int32_t take_whole_or(Call *call, int32_t fallback);

Point take_place(Call *call);                    /* in the world's coordinates */
Point take_extent(Call *call, int32_t fallback); /* a number for each axis, and 0 for z in 2D */
int push_place(const Call *call, Point place);

/* From the script's coordinates to the world's, or back. */
Point script_flip(const Script *script, Point point);

/* The box from a corner, of a size, both in the script's coordinates. It is cut to the world, and
 * so may have no cells. */
Box script_box(const Script *script, Point corner, Point size);

static inline bool script_box_is_real(Box box) {
    return tl_box_holds(box, box.low);
}

/* -1 for a place outside the world. */
lua_Integer script_id_of(const Script *script, Point place);
bool script_place_of(const Script *script, lua_Integer id, Point *place);

/* Outside the world it is air. */
talus_cell script_cell(const Script *script, Point place);

/* The boxes that are simulated. It returns their count. They may overlap. */
int32_t script_active_boxes(const Script *script, Box boxes[]);

/* A command for a box. */
talus_command script_command(talus_command_kind kind, Box box);
void script_submit(const Call *call, const talus_command *command);

/* Whatever changes the world in another way calls this first. */
void script_will_change(Script *script);

/* From the script's units, held to the engine's range. */
float script_celsius(double kelvin);
float script_speed(const Script *script, int axis, double cells_a_frame);
float script_bar(double pressure);

/* And back. */
double script_cells_a_frame(const Script *script, int axis, float speed);

/* ---- elements.c ------------------------------------------------------------------------------ */

extern const luaL_Reg ELEMENT_PRIMITIVES[];

/* Matches ids and materials again, after a change of world or packs. */
void elements_follow(Script *script);
void elements_settle(lua_State *lua);

/* By id or by name. It gives the id that such cells read back as. */
int32_t take_element(Call *call);

/* TALUS_NO_MATERIAL only for a new element that a live script must wait for. */
talus_material take_material(Call *call);

/* ---- notes.c --------------------------------------------------------------------------------- */

/* Of a particle of that element. NULL if it has none, unless it `makes` one. */
Note *note_of(lua_State *lua, lua_Integer id, int32_t element, bool makes);
void note_drop(lua_State *lua, lua_Integer id);
void note_move(lua_State *lua, lua_Integer from, lua_Integer to);

/* For a particle that has just been made. */
void note_birth(lua_State *lua, lua_Integer id, int32_t element, lua_Integer variety);

/* Once a frame: follows matter that has moved, counts lives, and calls `Update`. */
bool notes_update(Script *script, talus_error *error);

/* ---- handlers.c ------------------------------------------------------------------------------ */

/* Keeps the function at that index of the stack, or with anything else none. */
void handler_set(lua_State *lua, Handler *handler, int index);

double handler_patience(const Script *script);

/* After a failure. A live script loses the handler and goes on, which is true. */
bool handler_forgive(Script *script, Handler *handler, const talus_error *cause,
                     talus_error *error);

/* ---- registry.c, and what it begins with ----------------------------------------------------- */

int registry_open(lua_State *lua);

extern const ScriptFunction EVENT_FUNCTIONS[], PARTICLE_FUNCTIONS[], SEARCH_FUNCTIONS[],
    SHAPE_FUNCTIONS[], AIR_FUNCTIONS[], WORLD_FUNCTIONS[], STAMP_FUNCTIONS[], OWN_FUNCTIONS[];
extern const luaL_Reg DESK_PRIMITIVES[];

#endif

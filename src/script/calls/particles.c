/* Making, reading, changing and removing single particles. */
#include "script/inside.h"

#include "text/words.h"

#include <math.h>
#include <string.h>

enum { IN_ANY_CASE = -3, LONGEST_LIFE_SECONDS = 3600 };

/* The values are those of sim.FIELD_. */
typedef enum Field {
    FIELD_TYPE,
    FIELD_LIFE,
    FIELD_CTYPE,
    FIELD_X,
    FIELD_Y,
    FIELD_VX,
    FIELD_VY,
    FIELD_TEMP,
    FIELD_FLAGS,
    FIELD_TMP, /* and three more */
    FIELD_DCOLOUR = FIELD_TMP + 4,
    FIELD_Z,
    FIELD_VZ,
    FIELDS,
} Field;

static const char *const FIELD_NAMES[] = {
    "type", "life", "ctype", "x",       "y", "vx", "vy",    "temp",  "flags",  "tmp",
    "tmp2", "tmp3", "tmp4",  "dcolour", "z", "vz", "pavg0", "pavg1", "dcolor", NULL};

typedef struct Particle {
    lua_Integer id;
    Point place;
    talus_cell cell;
    int32_t element;
} Particle;

static bool find_at(const Script *script, Point place, Particle *particle) {
    *particle = (Particle){script_id_of(script, place), place, script_cell(script, place), 0};
    particle->element = script->element_of[particle->cell.material];
    return particle->id >= 0 && particle->cell.material != TALUS_EMPTY;
}

/* One that a script has just moved still answers to its old id, so that x and y can be set in turn.
 */
static bool take_particle(Call *call, Particle *particle) {
    const Script *script = call->script;
    const lua_Integer id = luaL_checkinteger(call->lua, call->next++);
    Point place;
    if (script_place_of(script, id, &place) && find_at(script, place, particle)) {
        return true;
    }
    return id == script->moved[0] && script_place_of(script, script->moved[1], &place) &&
           find_at(script, place, particle);
}

static talus_command command_for(talus_command_kind kind, const Particle *particle) {
    return script_command(kind, (Box){particle->place, particle->place});
}

static void kill(const Call *call, const Particle *particle) {
    const talus_command erase = command_for(TALUS_DRAW, particle);
    script_submit(call, &erase);
    note_drop(call->lua, particle->id);
}

static void paint(const Call *call, const Particle *particle, const uint8_t rgba[4]) {
    talus_command command = command_for(TALUS_PAINT, particle);
    command.paint_mode = rgba[3] ? TALUS_PAINT_SET : TALUS_PAINT_CLEAR;
    memcpy(command.color, rgba, sizeof command.color);
    script_submit(call, &command);
}

static void move(const Call *call, const Particle *particle, Point place) {
    Particle there;
    if (find_at(call->script, place, &there) || there.id < 0) {
        return;
    }
    const talus_cell *cell = &particle->cell;
    talus_command draw = command_for(TALUS_DRAW, &there);
    draw.flags = TALUS_DRAW_TEMPERATURE;
    draw.material = cell->material;
    draw.origin = cell->origin;
    draw.temperature = script_celsius(cell->temperature + ZERO_CELSIUS);
    memcpy(draw.velocity, cell->velocity, sizeof draw.velocity);
    script_submit(call, &draw);
    if (cell->life > 0) {
        talus_command age = command_for(TALUS_SET, &there);
        age.property = TALUS_PROPERTY_LIFE;
        age.amount = cell->life;
        script_submit(call, &age);
    }
    if (cell->paint[3]) {
        paint(call, &there, cell->paint);
    }
    note_move(call->lua, particle->id, there.id);
    kill(call, particle);
    Script *script = call->script;
    script->moved[0] =
        script->moved[0] >= 0 && script->moved[1] == particle->id ? script->moved[0] : particle->id;
    script->moved[1] = there.id;
}

static void change_type(Call *call, const Particle *particle) {
    talus_command command = command_for(TALUS_SET, particle);
    command.property = TALUS_PROPERTY_MATERIAL;
    command.material = take_material(call);
    if (command.material == TALUS_EMPTY) {
        kill(call, particle);
    } else if (command.material != TALUS_NO_MATERIAL) {
        script_submit(call, &command);
        Note *note = note_of(call->lua, particle->id, particle->element, false);
        if (note) {
            note->element = call->script->element_of[command.material];
        }
    }
}

static bool has_lifetime(const Script *script, const Particle *particle) {
    talus_look_info look = {.struct_size = sizeof look};
    talus_look_describe(script->world, particle->cell.material, &look, NULL);
    return look.lifetime > 0;
}

static Memo memo_of(Field field) {
    return field == FIELD_LIFE    ? MEMO_LIFE
           : field == FIELD_CTYPE ? MEMO_CTYPE
                                  : (Memo)(MEMO_FLAGS + (field - FIELD_FLAGS));
}

static int axis_of(Field field) {
    return field == FIELD_X || field == FIELD_VX   ? X
           : field == FIELD_Y || field == FIELD_VY ? Y
                                                   : Z;
}

static lua_Integer read_memo(const Call *call, const Particle *particle, Field field) {
    const Script *script = call->script;
    if (field == FIELD_LIFE && has_lifetime(script, particle)) {
        return lroundf(particle->cell.life * SCRIPT_FRAME_RATE);
    }
    if (field == FIELD_CTYPE && particle->cell.origin != TALUS_EMPTY) {
        return script->element_of[particle->cell.origin];
    }
    const Note *note = note_of(call->lua, particle->id, particle->element, false);
    return (note ? note->memos : script->elements[particle->element].first_memos)[memo_of(field)];
}

static void push_field(const Call *call, const Particle *particle, Field field) {
    lua_State *lua = call->lua;
    const talus_cell *cell = &particle->cell;
    const int axis = axis_of(field);
    if (field == FIELD_TYPE) {
        lua_pushinteger(lua, particle->element);
    } else if (field == FIELD_X || field == FIELD_Y || field == FIELD_Z) {
        lua_pushinteger(lua, script_flip(call->script, particle->place).at[axis]);
    } else if (field == FIELD_VX || field == FIELD_VY || field == FIELD_VZ) {
        lua_pushnumber(lua, script_cells_a_frame(call->script, axis, cell->velocity[axis]));
    } else if (field == FIELD_TEMP) {
        lua_pushnumber(lua, round((cell->temperature + ZERO_CELSIUS) * 100) / 100);
    } else if (field == FIELD_DCOLOUR) {
        const uint8_t *rgba = cell->paint;
        lua_pushinteger(lua, (lua_Integer)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    } else {
        lua_pushinteger(lua, read_memo(call, particle, field));
    }
}

static lua_Integer take_bits(Call *call) {
    return (lua_Integer)held(take_number(call), INT32_MIN, UINT32_MAX);
}

static void write_memo(Call *call, const Particle *particle, Field field) {
    const Script *script = call->script;
    const bool is_name = field == FIELD_CTYPE && lua_type(call->lua, call->next) == LUA_TSTRING;
    const lua_Integer value = is_name ? take_element(call) : take_bits(call);
    talus_command command = command_for(TALUS_SET, particle);
    if (field == FIELD_LIFE && has_lifetime(script, particle)) {
        command.property = TALUS_PROPERTY_LIFE;
        command.amount = held((double)value / SCRIPT_FRAME_RATE, 0, LONGEST_LIFE_SECONDS);
        script_submit(call, &command);
        return;
    }
    if (field == FIELD_CTYPE && value >= 0 && value < ELEMENT_IDS) {
        command.property = TALUS_PROPERTY_ORIGIN;
        command.origin = tl_max(script->elements[value].material, TALUS_EMPTY);
        if (command.origin != particle->cell.origin) {
            script_submit(call, &command);
        }
    }
    note_of(call->lua, particle->id, particle->element, true)->memos[memo_of(field)] = value;
}

static void write_field(Call *call, const Particle *particle, Field field) {
    const int axis = axis_of(field);
    talus_command command = command_for(TALUS_SET, particle);
    if (field == FIELD_TYPE) {
        change_type(call, particle);
    } else if (field == FIELD_X || field == FIELD_Y || field == FIELD_Z) {
        Point place = script_flip(call->script, particle->place);
        place.at[axis] = take_whole(call);
        move(call, particle, script_flip(call->script, place));
    } else if (field == FIELD_VX || field == FIELD_VY || field == FIELD_VZ) {
        command.property = TALUS_PROPERTY_VELOCITY;
        memcpy(command.velocity, particle->cell.velocity, sizeof command.velocity);
        command.velocity[axis] = script_speed(call->script, axis, take_number(call));
        script_submit(call, &command);
    } else if (field == FIELD_TEMP) {
        command.property = TALUS_PROPERTY_TEMPERATURE;
        command.temperature = script_celsius(take_number(call));
        script_submit(call, &command);
    } else if (field == FIELD_DCOLOUR) {
        const uint32_t argb = (uint32_t)take_bits(call);
        paint(call, particle,
              (uint8_t[]){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                          (uint8_t)(argb >> 24)});
    } else {
        write_memo(call, particle, field);
    }
}

static Field take_field(Call *call) {
    static const Field OLD_NAMES[] = {FIELD_TMP + 2, FIELD_TMP + 3, FIELD_DCOLOUR};
    if (lua_type(call->lua, call->next) != LUA_TSTRING) {
        const int32_t field = take_whole(call);
        luaL_argcheck(call->lua, field >= 0 && field < FIELDS, call->next - 1,
                      "there is no such field");
        return (Field)field;
    }
    Suggestion guess = {.typed = lua_tostring(call->lua, call->next++)};
    const int field = tl_name_find(FIELD_NAMES, guess.typed);
    if (field < 0) {
        for (int i = 0; i < FIELDS; i++) {
            tl_suggestion_add(&guess, FIELD_NAMES[i]);
        }
        luaL_error(call->lua, "a particle has no field `%s`; %s", tl_excerpt(guess.typed).text,
                   tl_suggestion_advice(&guess).text);
    }
    return field < FIELDS ? (Field)field : OLD_NAMES[field - FIELDS];
}

static int part_property(lua_State *lua) {
    Call call = call_begin(lua);
    Particle particle;
    const bool exists = take_particle(&call, &particle);
    const Field field = take_field(&call);
    if (lua_gettop(lua) >= call.next) {
        if (exists) {
            write_field(&call, &particle, field);
        }
        return 0;
    }
    if (exists) {
        push_field(&call, &particle, field);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int part_create(lua_State *lua) {
    Call call = call_begin(lua);
    const lua_Integer how = luaL_checkinteger(lua, 1);
    Particle old, before, after;
    const bool replaces = take_particle(&call, &old);
    const Point place = take_place(&call);
    luaL_argcheck(lua, call_has_more(&call) || call.script->dimensions == 2, call.next,
                  "an element is wanted; this world is 3D, so a z follows each y");
    talus_command draw = script_command(TALUS_DRAW, (Box){place, place});
    draw.material = take_material(&call);
    const int32_t variety = take_whole_or(&call, -1);
    find_at(call.script, place, &before);
    if (before.id >= 0 && draw.material > TALUS_EMPTY) {
        const bool is_in_place = replaces && old.id == before.id;
        if (replaces && !is_in_place) {
            kill(&call, &old);
        }
        draw.flags = how == IN_ANY_CASE || replaces ? 0 : TALUS_DRAW_ONLY_EMPTY;
        script_submit(&call, &draw);
    }
    const bool is_made = find_at(call.script, place, &after) &&
                         after.cell.material == draw.material &&
                         (!draw.flags || before.cell.material != draw.material);
    if (is_made) {
        note_birth(lua, after.id, after.element, variety);
    }
    lua_pushinteger(lua, is_made ? after.id : -1);
    return 1;
}

static int part_kill(lua_State *lua) {
    Call call = call_begin(lua);
    Particle particle;
    if (lua_gettop(lua) > 1 ? find_at(call.script, take_place(&call), &particle)
                            : take_particle(&call, &particle)) {
        kill(&call, &particle);
    }
    return 0;
}

static int part_change_type(lua_State *lua) {
    Call call = call_begin(lua);
    Particle particle;
    if (take_particle(&call, &particle)) {
        change_type(&call, &particle);
    }
    return 0;
}

static int part_id(lua_State *lua) {
    Call call = call_begin(lua);
    Particle particle;
    if (find_at(call.script, take_place(&call), &particle)) {
        lua_pushinteger(lua, particle.id);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int photons(lua_State *lua) {
    Call call = call_begin(lua);
    Particle particle;
    talus_material_info info = {.struct_size = sizeof info};
    find_at(call.script, take_place(&call), &particle);
    talus_material_describe(call.script->world, particle.cell.material, &info, NULL);
    lua_pushinteger(lua, particle.id);
    return info.movement == TALUS_RAY;
}

static int part_exists(lua_State *lua) {
    Call call = call_begin(lua);
    lua_pushboolean(lua, take_particle(&call, &(Particle){0}));
    return 1;
}

static int part_position(lua_State *lua) {
    Call call = call_begin(lua);
    Particle particle;
    if (!take_particle(&call, &particle)) {
        return 0;
    }
    if (!call_has_more(&call)) {
        return push_place(&call, particle.place);
    }
    move(&call, &particle, take_place(&call));
    return 0;
}

const ScriptFunction PARTICLE_FUNCTIONS[] = {
    {"sim.partCreate", "how, x, y, element",
     "Makes a particle and returns its id, or -1. `how` is -1 or -2 for only in air, -3 for in any "
     "case, or the id of one to replace.",
     part_create},
    {"sim.partProperty", "id, field [, value]",
     "Reads or sets a field, by name or `sim.FIELD_`: `type`, `temp`, `vx`, `vy`, `vz`, `x`, `y`, "
     "`z`, `life`, `ctype`, `dcolour`, `flags`, or `tmp` to `tmp4`.",
     part_property},
    {"sim.partKill", "id or x, y", "Removes a particle.", part_kill},
    {"sim.partChangeType", "id, element",
     "Changes its element, and keeps its temperature and speed.", part_change_type},
    {"sim.partID", "x, y", "The id of the particle there, or nil.", part_id},
    {"sim.pmap", "x, y", "The same.", part_id},
    {"sim.photons", "x, y", "The same, if it is a ray.", photons},
    {"sim.partExists", "id", "Whether there is such a particle.", part_exists},
    {"sim.partPosition", "id [, x, y]", "Where it is; or moves it there, if that is air.",
     part_position},
    {0},
};

/* Filling a new script with its functions, and the calls on its registry, which is
 * content/scripts/registry.lua. */
#include "script/inside.h"

#include "base/embedded.h"
#include "import/job.h"
#include "lua/steady.h"

#include <string.h>

extern const EmbeddedFile script_modules[];

typedef struct Section {
    const char *heading;
    const ScriptFunction *functions;
} Section;

static const Section SECTIONS[] = {
    {"Particles", PARTICLE_FUNCTIONS}, {"Finding particles", SEARCH_FUNCTIONS},
    {"Shapes", SHAPE_FUNCTIONS},       {"Air", AIR_FUNCTIONS},
    {"The world", WORLD_FUNCTIONS},    {"Stamps", STAMP_FUNCTIONS},
    {"Events", EVENT_FUNCTIONS},       {"Only in Talus", OWN_FUNCTIONS},
};

/* In the order in which they need one another, after the registry itself. */
static const char *const MODULES[] = {"constants", "properties", "rows",  "elements",
                                      "sandbox",   "old",        "lua51", "lacking"};

static void add_section(lua_State *lua, const Section *section) {
    for (const ScriptFunction *each = section->functions; each->name; each++) {
        script_push_inner(lua, "register");
        lua_pushstring(lua, section->heading);
        lua_pushstring(lua, each->name);
        lua_pushstring(lua, each->arguments);
        lua_pushstring(lua, each->help);
        lua_pushcfunction(lua, each->function);
        lua_call(lua, 5, 0);
    }
}

/* Scripts often take names such as `type` and `elem` for their own globals. So the modules see the
 * globals through a table of their own, which is on top of the stack. */
static void push_module_globals(lua_State *lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
}

/* From here on, nothing that a script assigns to a global reaches the modules. */
static void fix_module_globals(lua_State *lua) {
    const int own = lua_gettop(lua);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, own + 1);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, own);
    }
    lua_pop(lua, 1);
}

static void run_module(lua_State *lua, const char *name) {
    const EmbeddedFile *file = tl_embedded_find(script_modules, name);
    const char *label = lua_pushfstring(lua, "=%s %s", MACHINE_OWN, name);
    if (luaL_loadbufferx(lua, (const char *)file->bytes, file->size, label, "t") != LUA_OK) {
        lua_error(lua);
    }
    lua_pushvalue(lua, -3);
    lua_setupvalue(lua, -2, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script_of(lua)->inner);
    lua_call(lua, 1, 0);
    lua_pop(lua, 1);
}

static int push_node(lua_State *lua) {
    const Node *node = lua_touserdata(lua, 1);
    if (node->kind != NODE_LIST && node->kind != NODE_MAP) {
        lua_pushstring(lua, node->text);
        return 1;
    }
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const Node *entry = node->first; entry; entry = entry->next) {
        if (entry->key) {
            lua_pushstring(lua, entry->key->text);
        } else {
            lua_pushinteger(lua, ++count);
        }
        lua_pushcfunction(lua, push_node);
        lua_pushlightuserdata(lua, (void *)entry);
        lua_call(lua, 1, 1);
        lua_rawset(lua, -3);
    }
    return 1;
}

/* The importer's table of The Powder Toy's elements. */
static void push_mapping(lua_State *lua) {
    Arena arena = {0};
    const Node *table = tl_import_table(&arena, "powder-toy", NULL);
    lua_pushcfunction(lua, push_node);
    lua_pushlightuserdata(lua, (void *)table);
    const bool is_pushed = table && lua_pcall(lua, 1, 1, 0) == LUA_OK;
    tl_arena_release(&arena);
    if (!is_pushed) {
        luaL_error(lua, "not enough memory");
    }
}

static int new_table(lua_State *lua) {
    lua_newtable(lua);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

int registry_open(lua_State *lua) {
    Script *script = script_of(lua);
    open_steady(lua, STEADY_WHERE_CHEAP);
    script->names = new_table(lua);
    script->notes = new_table(lua);
    script->inner = new_table(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->inner);
    luaL_setfuncs(lua, ELEMENT_PRIMITIVES, 0);
    luaL_setfuncs(lua, DESK_PRIMITIVES, 0);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->names);
    lua_setfield(lua, -2, "names");
    push_mapping(lua);
    lua_setfield(lua, -2, "mapping");
    push_module_globals(lua);
    run_module(lua, "registry");
    for (size_t i = 0; i < TL_COUNT(SECTIONS); i++) {
        add_section(lua, &SECTIONS[i]);
    }
    for (size_t i = 0; i < TL_COUNT(MODULES); i++) {
        run_module(lua, MODULES[i]);
    }
    fix_module_globals(lua);
    elements_follow(script);
    return 0;
}

static int register_section(lua_State *lua) {
    add_section(lua, lua_touserdata(lua, 1));
    return 0;
}

bool script_register(Script *script, const char *heading, const ScriptFunction *functions,
                     talus_error *error) {
    return script_enter(script, register_section, &(Section){heading, functions},
                        script_patience(script), error);
}

static int write_reference(lua_State *lua) {
    script_push_inner(lua, "reference");
    lua_call(lua, 0, 1);
    fputs(luaL_checkstring(lua, -1), lua_touserdata(lua, 1));
    return 0;
}

bool script_write_reference(Script *script, FILE *stream, talus_error *error) {
    return script_enter(script, write_reference, stream, script_patience(script), error);
}

typedef struct Completion {
    const char *text;
    ScriptCompleter *offer;
    void *context;
} Completion;

static int complete(lua_State *lua) {
    const Completion *completion = lua_touserdata(lua, 1);
    script_push_inner(lua, "complete");
    lua_pushstring(lua, completion->text);
    lua_call(lua, 1, 3);
    const int words = 2, helps = 3;
    const size_t replaced = (size_t)lua_tointeger(lua, 4);
    for (lua_Integer i = 1; lua_geti(lua, words, i) == LUA_TSTRING; i++, lua_pop(lua, 2)) {
        lua_geti(lua, helps, i);
        completion->offer(completion->context, lua_tostring(lua, -2), replaced,
                          luaL_optstring(lua, -1, ""));
    }
    return 0;
}

void script_complete(Script *script, const char *text, ScriptCompleter *offer, void *context) {
    script_enter(script, complete, &(Completion){text, offer, context}, handler_patience(script),
                 NULL);
}

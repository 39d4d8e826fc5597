/* Elements' ids, and the pack that holds those which scripts have made or changed.
 * content/scripts/elements.lua is the rest of `elem`, and rows.lua writes that pack. */
#include "script/inside.h"

#include "base/describe.h"
#include "base/embedded.h"
#include "text/words.h"
#include "world/repack.h"

#include <string.h>

extern const EmbeddedFile tl_builtin_packs[];

static const char PACK_NAME[] = "script-elements";

static int32_t add_element(Script *script, const char *slug) {
    if (script->next_element == ELEMENT_IDS) {
        return -1;
    }
    Element *element = &script->elements[script->next_element];
    snprintf(element->slug, sizeof element->slug, "%s", slug);
    element->material = talus_material_find(script->world, slug);
    return script->next_element++;
}

void elements_follow(Script *script) {
    memset(script->element_of, 0, sizeof script->element_of);
    for (int32_t id = script->next_element - 1; id > 0; id--) {
        Element *element = &script->elements[id];
        element->material = element->slug[0] ? talus_material_find(script->world, element->slug)
                                             : TALUS_NO_MATERIAL;
        if (element->material > TALUS_EMPTY && !element->is_stand_in) {
            script->element_of[element->material] = (int16_t)id;
        }
    }
    for (talus_material material = 1; script->inner && material < script->info.material_count;
         material++) {
        const char *slug = material_slug(script->world, material);
        if (!script->element_of[material] && talus_material_find(script->world, slug) == material) {
            script->element_of[material] = (int16_t)tl_max(add_element(script, slug), 0);
        }
    }
    script->tracked_revision = 0;
}

/* "" if the world has none. */
static const char *present_text(const Pack *pack) {
    for (size_t i = 0; i < pack->source_count; i++) {
        if (!pack->sources[i].path && strcmp(pack->sources[i].name, PACK_NAME) == 0) {
            return pack->sources[i].text;
        }
    }
    return "";
}

void elements_settle(lua_State *lua) {
    Script *script = script_of(lua);
    talus_world *world = script->world;
    if (!script->is_unsettled || (script->is_stepping && script->desc.is_live)) {
        return;
    }
    script->is_unsettled = false;
    const PackSource *base = &world->pack->sources[0];
    script_push_inner(lua, "write_pack");
    lua_pushstring(lua, present_text(world->pack));
    lua_pushstring(lua, !base->path && tl_embedded_find(tl_builtin_packs, base->name) ? base->name
                                                                                      : NULL);
    lua_call(lua, 2, 1);
    PackRequest request = {.name = PACK_NAME};
    request.bytes = lua_tolstring(lua, -1, &request.size);
    if (request.bytes && strcmp(request.bytes, present_text(world->pack)) != 0) {
        talus_error error;
        script_will_change(script);
        if (tl_add_pack(world, request, &error) != TALUS_OK) {
            luaL_error(lua, "the script's elements do not make a pack (%s)", error.message);
        }
        script->info = describe_world(world);
        elements_follow(script);
    }
    lua_pop(lua, 1);
}

static int32_t find_slug(const Script *script, const char *slug) {
    for (int32_t id = 1; id < script->next_element; id++) {
        const Element *element = &script->elements[id];
        if (element->slug[0] && !element->is_stand_in &&
            tl_name_compare(element->slug, slug) == 0) {
            return id;
        }
    }
    return -1;
}

/* The Powder Toy's names come before slugs. */
static int32_t find_name(lua_State *lua, const char *name) {
    char key[SLUG_BYTES];
    snprintf(key, sizeof key, "%s", name);
    for (char *letter = key; *letter; letter++) {
        *letter = tl_lower(*letter);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script_of(lua)->names);
    int32_t id = lua_getfield(lua, -1, key) == LUA_TNUMBER ? (int32_t)lua_tointeger(lua, -1)
                                                           : find_slug(script_of(lua), name);
    lua_pop(lua, 2);
    return id;
}

static int32_t take_id(Call *call) {
    lua_State *lua = call->lua;
    const Script *script = call->script;
    if (lua_type(lua, call->next) != LUA_TSTRING) {
        const int32_t id = take_whole(call);
        if (id < 0 || id >= ELEMENT_IDS || (id > 0 && !script->elements[id].slug[0])) {
            luaL_argerror(lua, call->next - 1, lua_pushfstring(lua, "there is no element %d", id));
        }
        return id;
    }
    Suggestion guess = {.typed = lua_tostring(lua, call->next++)};
    const int32_t id = find_name(lua, guess.typed);
    if (id < 0) {
        for (talus_material material = 0; material < script->info.material_count; material++) {
            tl_suggestion_add(&guess, material_slug(script->world, material));
        }
        luaL_error(lua, "there is no element `%s`%s%s", tl_excerpt(guess.typed).text,
                   guess.nearest ? "; " : "",
                   guess.nearest ? tl_suggestion_advice(&guess).text : "");
    }
    return id;
}

int32_t take_element(Call *call) {
    const int32_t id = take_id(call);
    const talus_material material = call->script->elements[id].material;
    return material > TALUS_EMPTY ? call->script->element_of[material] : id;
}

talus_material take_material(Call *call) {
    const Element *element = &call->script->elements[take_id(call)];
    elements_settle(call->lua);
    if (element->material == TALUS_NO_MATERIAL && !call->script->is_unsettled) {
        luaL_error(call->lua, "this world's packs have no `%s`", element->slug);
    }
    return element->material;
}

/* ---- For content/scripts --------------------------------------------------------------------- */

/* name(id, slug, is_stand_in) */
static int name_element(lua_State *lua) {
    Element *element = &script_of(lua)->elements[luaL_checkinteger(lua, 1) % FIRST_FREE_ELEMENT];
    snprintf(element->slug, sizeof element->slug, "%s", luaL_checkstring(lua, 2));
    element->is_stand_in = lua_toboolean(lua, 3);
    return 0;
}

/* claim(slug): its id, which is new if need be, or -1 */
static int claim(lua_State *lua) {
    const char *slug = luaL_checkstring(lua, 1);
    const int32_t id = find_slug(script_of(lua), slug);
    lua_pushinteger(lua, id >= 0 ? id : add_element(script_of(lua), slug));
    return 1;
}

/* find(name): an id, or -1 */
static int find(lua_State *lua) {
    lua_pushinteger(lua, find_name(lua, luaL_checkstring(lua, 1)));
    return 1;
}

/* slug(id): nothing if there is no such id; else the slug, and whether the world has it */
static int slug(lua_State *lua) {
    const lua_Integer id = luaL_checkinteger(lua, 1);
    const Element *element = id >= 0 && id < ELEMENT_IDS ? &script_of(lua)->elements[id] : NULL;
    if (!element || (id > 0 && !element->slug[0])) {
        return 0;
    }
    lua_pushstring(lua, id == 0 ? "empty" : element->slug);
    lua_pushboolean(lua, element->material != TALUS_NO_MATERIAL);
    return 2;
}

/* check(element): its id, or an error */
static int check(lua_State *lua) {
    Call call = call_begin(lua);
    lua_pushinteger(lua, take_element(&call));
    return 1;
}

static int unsettle(lua_State *lua) {
    script_of(lua)->is_unsettled = true;
    return 0;
}

/* watch(id, update, create, decays, dies, memo...) */
static int watch(lua_State *lua) {
    Call call = call_begin(lua);
    Script *script = call.script;
    Element *element = &script->elements[take_id(&call)];
    handler_set(lua, &element->update, call.next++);
    handler_set(lua, &element->create, call.next++);
    element->decays = lua_toboolean(lua, call.next++);
    element->dies = lua_toboolean(lua, call.next++);
    for (int memo = 0; memo < MEMOS; memo++) {
        element->first_memos[memo] = take_whole_or(&call, 0);
    }
    script->tracks |= is_tracked(element);
    script->tracked_revision = 0;
    return 0;
}

static void set_number(lua_State *lua, const char *key, double value) {
    lua_pushnumber(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_phase(lua_State *lua, const char *key, const PhaseChange *change) {
    if (change->given) {
        lua_newtable(lua);
        set_number(lua, "at", change->at);
        set_text(lua, "become", material_slug(script_of(lua)->world, change->become));
        lua_setfield(lua, -2, key);
    }
}

static void set_lists(lua_State *lua, const Pack *pack, const Material *material) {
    lua_newtable(lua);
    for (int32_t tag = 0; tag < pack->tag_count; tag++) {
        if (tl_has_tag(material, tag)) {
            set_text(lua, pack->tags[tag], "");
        }
    }
    lua_setfield(lua, -2, "tags");
    lua_newtable(lua);
    for (size_t i = 0; i < material->reactions.count; i++) {
        if (material->reactions.items[i].name) {
            set_text(lua, material->reactions.items[i].name, "");
        }
    }
    lua_setfield(lua, -2, "reactions");
}

/* material(slug): some of its keys, with its tags and rules as sets of names; or nothing */
static int material(lua_State *lua) {
    const talus_world *world = script_of(lua)->world;
    const talus_material found = talus_material_find(world, luaL_checkstring(lua, 1));
    if (found == TALUS_NO_MATERIAL) {
        return 0;
    }
    const Material *row = &world->pack->materials[found];
    lua_newtable(lua);
    set_text(lua, "name", row->name);
    set_text(lua, "description", row->description);
    set_text(lua, "group", row->group);
    set_text(lua, "movement", tl_movement_names[row->movement]);
    set_number(lua, "hidden", row->hidden);
    set_number(lua, "color", row->rgba[0] << 16 | row->rgba[1] << 8 | row->rgba[2]);
    set_number(lua, "density", row->density);
    set_number(lua, "wander", row->wander);
    set_number(lua, "bounce", row->bounce);
    set_number(lua, "temperature", row->temperature);
    set_number(lua, "conductance", row->conductance);
    set_number(lua, "heat_capacity", row->heat_capacity);
    set_number(lua, "lifetime", row->lifetime);
    set_number(lua, "burns", row->burns.given ? row->burns.seconds : -1);
    set_number(lua, "explodes", row->explodes.given);
    set_phase(lua, "when_hot", &row->when_hot);
    set_phase(lua, "when_cold", &row->when_cold);
    set_lists(lua, world->pack, row);
    return 1;
}

const luaL_Reg ELEMENT_PRIMITIVES[] = {
    {"name", name_element}, {"claim", claim},       {"find", find},
    {"slug", slug},         {"check", check},       {"watch", watch},
    {"unsettle", unsettle}, {"material", material}, {NULL, NULL}};

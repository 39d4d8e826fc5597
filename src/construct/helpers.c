/* All that a program has besides its shapes: its order, dice, noise and colours; and the checks
 * of its arguments. */
#include "construct/figure.h"
#include "construct/workshop.h"
#include "text/number.h"
#include "world/commands/noise.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    USUAL_BREADTH = 8,
    MOST_BREADTH = 1024,
    NOISE_MIDDLE = 1 << 15, /* the noise takes no coordinate below 0 */
    FLAT_SCALE = 2,         /* a 2D world is that much wider than a 3D one, and more */
};

double check_real(lua_State *lua, int index) {
    const double value = luaL_checknumber(lua, index);
    luaL_argcheck(lua, isfinite(value), index, "this is no finite number; is it divided by 0?");
    return value;
}

void check_place(lua_State *lua, int first, double at[AXES]) {
    for (int axis = 0; axis < AXES; axis++) {
        at[axis] = check_real(lua, first + axis);
    }
    at[Z] = workshop_of(lua)->flattens ? 0 : at[Z];
}

talus_material check_material(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TSTRING) {
        luaL_error(lua, "a material is a name in quotes, not %s; count the numbers before it",
                   lua_isnoneornil(lua, index) ? "nothing" : luaL_tolstring(lua, index, NULL));
    }
    const Pack *pack = pack_of(lua);
    const char *slug = lua_tostring(lua, index);
    talus_material *last = &workshop_of(lua)->last_named;
    if (strcmp(slug, pack->materials[*last].slug) == 0) {
        return *last;
    }
    const talus_material material = tl_pack_find(pack, slug);
    if (material != TALUS_NO_MATERIAL || tl_name_compare(slug, "air") == 0) {
        return *last = material != TALUS_NO_MATERIAL ? material : TALUS_EMPTY;
    }
    Suggestion guess = {.typed = slug};
    for (talus_material other = 0; other < pack->material_count; other++) {
        if (!pack->materials[other].retired) {
            tl_suggestion_add(&guess, pack->materials[other].slug);
        }
    }
    return luaL_error(
        lua, "this world has no material `%s`; %s add a pack that has it", tl_excerpt(slug).text,
        guess.nearest ? lua_pushfstring(lua, "%s If not,", tl_suggestion_advice(&guess).text)
                      : "use another, or");
}

void check_color(lua_State *lua, int index, uint8_t rgba[4]) {
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    const size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6 && digits != 8) || text[1 + digits] != '\0') {
        luaL_error(lua, "a colour is written \"#rrggbb\" or \"#rrggbbaa\", not `%s`",
                   tl_excerpt(luaL_tolstring(lua, index, NULL)).text);
    }
    const size_t width = digits == 3 ? 1 : 2;
    rgba[3] = UINT8_MAX;
    for (size_t channel = 0; channel < digits / width; channel++) {
        const char *pair = text + 1 + channel * width;
        rgba[channel] = (uint8_t)(tl_hex_digit(pair[0]) * 16 + tl_hex_digit(pair[width - 1]));
    }
}

static int32_t on_lattice(int32_t coordinate) {
    return (coordinate + NOISE_MIDDLE) & (2 * NOISE_MIDDLE - 1);
}

double noise_at(uint32_t salt, int32_t breadth, Point point) {
    Noise noise = tl_noise_make(salt, breadth);
    tl_noise_begin_row(&noise, on_lattice(point.at[Y]), on_lattice(point.at[Z]));
    return (double)tl_noise_at(&noise, on_lattice(point.at[X])) / NOISE_ONE;
}

static int noise(lua_State *lua) {
    double at[AXES];
    check_place(lua, 1, at);
    const double breadth = luaL_opt(lua, check_real, 4, USUAL_BREADTH);
    lua_pushnumber(lua, noise_at(~workshop_of(lua)->salt,
                                 (int32_t)fmax(1, fmin(MOST_BREADTH, breadth)), nearest_cell(at)));
    return 1;
}

/* From Lua's own generator, which is the upvalue. */
static double roll(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, 1);
    const double rolled = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return rolled;
}

static int between(lua_State *lua) {
    const double low = check_real(lua, 1), high = check_real(lua, 2);
    lua_pushnumber(lua, low + (high - low) * roll(lua));
    return 1;
}

static int chance(lua_State *lua) {
    const double odds = check_real(lua, 1);
    lua_pushboolean(lua, roll(lua) < odds);
    return 1;
}

static int pick(lua_State *lua) {
    luaL_argcheck(lua, lua_istable(lua, 1) && lua_rawlen(lua, 1) > 0, 1,
                  "give a list to pick from, as in pick({1, 2, 3})");
    lua_rawgeti(lua, 1, 1 + (lua_Integer)(roll(lua) * (double)lua_rawlen(lua, 1)));
    return 1;
}

static int round_off(lua_State *lua) {
    const double value = floor(check_real(lua, 1) + 0.5);
    lua_Integer whole = 0;
    luaL_argcheck(lua, lua_numbertointeger(value, &whole), 1, "this is too large");
    lua_pushinteger(lua, whole);
    return 1;
}

static int blend(lua_State *lua) {
    uint8_t from[4] = {0}, to[4] = {0};
    check_color(lua, 1, from);
    check_color(lua, 2, to);
    const double share = fmax(0, fmin(1, check_real(lua, 3)));
    uint32_t packed = 0;
    for (int channel = 0; channel < 4; channel++) {
        packed =
            packed << 8 | (uint32_t)lround(from[channel] + (to[channel] - from[channel]) * share);
    }
    char text[sizeof "#rrggbbaa"];
    snprintf(text, sizeof text, "#%08x", packed);
    lua_pushstring(lua, text);
    return 1;
}

static int has(lua_State *lua) {
    lua_pushboolean(lua, tl_pack_find(pack_of(lua), luaL_checkstring(lua, 1)) != TALUS_NO_MATERIAL);
    return 1;
}

/* Lua would give nil for a misspelt name, and fail later, or not at all. */
static int refuse_unknown_name(lua_State *lua) {
    Suggestion guess = {.typed = luaL_tolstring(lua, 2, NULL)};
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            tl_suggestion_add(&guess, lua_tostring(lua, -2));
        }
    }
    return luaL_error(lua, "`%s` is not defined; %s", tl_excerpt(guess.typed).text,
                      guess.nearest ? tl_suggestion_advice(&guess).text
                                    : "give it a value above this line");
}

static void set_order(lua_State *lua) {
    const Workshop *workshop = workshop_of(lua);
    const bool is_3d = workshop->construction->is_3d;
    const double growth =
        (workshop->size + CONSTRUCTION_USUAL_SIZE) / (2.0 * CONSTRUCTION_USUAL_SIZE);
    lua_pushinteger(lua, workshop->size);
    lua_setglobal(lua, "size");
    lua_pushnumber(lua, growth * (is_3d ? 1 : FLAT_SCALE));
    lua_setglobal(lua, "scale");
    lua_pushstring(lua, workshop->construction->variant);
    lua_setglobal(lua, "variant");
    lua_pushboolean(lua, is_3d);
    lua_setglobal(lua, "is_3d");
}

void open_helpers(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"between", between}, {"chance", chance}, {"pick", pick}, {"noise", noise},
        {"round", round_off}, {"blend", blend},   {"has", has},   {NULL, NULL},
    };
    set_order(lua);
    lua_pushglobaltable(lua);
    lua_getfield(lua, -1, "math");
    lua_getfield(lua, -1, "random");
    lua_remove(lua, -2);
    luaL_setfuncs(lua, functions, 1);
    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_unknown_name);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

/* A brush, from the material and the options that a call ends with. */
#include "construct/brush.h"

#include "text/number.h"

#include <math.h>
#include <string.h>

typedef enum OptionKind {
    OPTION_NUMBER,
    OPTION_THICKNESS,
    OPTION_SWITCH,
    OPTION_MATERIAL,
    OPTION_OVER,
    OPTION_COLOR,
    OPTION_FACTORS,
} OptionKind;

typedef struct BrushOption {
    const char *name;
    OptionKind kind;
    unsigned needs; /* a TAKES_ bit, or 0 */
    size_t offset;
    double least, most;
} BrushOption;

static const BrushOption OPTIONS[] = {
    {"paint", OPTION_COLOR, 0, offsetof(Brush, paint), 0, 0},
    {"temperature", OPTION_NUMBER, 0, offsetof(Brush, temperature), -273.15, TALUS_MAX_TEMPERATURE},
    {"origin", OPTION_MATERIAL, 0, offsetof(Brush, origin), 0, 0},
    {"over", OPTION_OVER, 0, offsetof(Brush, over), 0, 0},
    {"share", OPTION_NUMBER, 0, offsetof(Brush, share), 0, 1},
    {"bottom", OPTION_NUMBER, 0, offsetof(Brush, bottom), -1e6, 1e6},
    {"top", OPTION_NUMBER, 0, offsetof(Brush, top), -1e6, 1e6},
    {"intended", OPTION_SWITCH, 0, offsetof(Brush, is_intended), 0, 0},
    {"hollow", OPTION_THICKNESS, TAKES_BODY, offsetof(Brush, hollow), 0, 1024},
    {"inside", OPTION_MATERIAL, TAKES_BODY, offsetof(Brush, inside), 0, 0},
    {"rough", OPTION_NUMBER, TAKES_BODY, offsetof(Brush, rough), 0, 64},
    {"open", OPTION_SWITCH, TAKES_OPEN, offsetof(Brush, is_open), 0, 0},
    {"stretch", OPTION_FACTORS, TAKES_STRETCH, offsetof(Brush, stretch), 0.01, 100},
    {"height", OPTION_NUMBER, TAKES_HEIGHT, offsetof(Brush, height), 0, 1e6},
    {"end_radius", OPTION_NUMBER, TAKES_END_RADIUS, offsetof(Brush, end_radius), 0, 1e6},
};

static double check_in_range(lua_State *lua, const BrushOption *option) {
    const double value = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (!(value >= option->least && value <= option->most)) {
        luaL_error(lua, "`%s` takes %s from %s to %s, not %s", option->name,
                   option->kind == OPTION_FACTORS ? "a list of three numbers" : "a number",
                   tl_number_phrase(option->least).text, tl_number_phrase(option->most).text,
                   luaL_tolstring(lua, -1, NULL));
    }
    return value;
}

/* The value is on top of the stack. */
static void read_option(lua_State *lua, const BrushOption *option, void *field) {
    const bool is_switch = lua_isboolean(lua, -1);
    const bool is_matter =
        lua_type(lua, -1) == LUA_TSTRING && tl_name_compare(lua_tostring(lua, -1), "matter") == 0;
    if (option->kind == OPTION_SWITCH) {
        *(bool *)field = lua_toboolean(lua, -1);
    } else if (option->kind == OPTION_MATERIAL || option->kind == OPTION_OVER) {
        *(talus_material *)field =
            option->kind == OPTION_OVER && is_matter ? ANY_MATTER : check_material(lua, -1);
    } else if (option->kind == OPTION_COLOR) {
        check_color(lua, -1, field);
    } else if (option->kind == OPTION_FACTORS) {
        for (int axis = 0; axis < AXES; axis++) {
            lua_istable(lua, -1) ? (void)lua_rawgeti(lua, -1, axis + 1) : lua_pushnil(lua);
            ((double *)field)[axis] = check_in_range(lua, option);
            lua_pop(lua, 1);
        }
    } else if (option->kind == OPTION_THICKNESS && is_switch) {
        *(double *)field = lua_toboolean(lua, -1);
    } else {
        *(double *)field = check_in_range(lua, option);
    }
}

static const BrushOption *find_option(lua_State *lua, const char *name, unsigned takes) {
    for (const BrushOption *option = OPTIONS; option < OPTIONS + TL_COUNT(OPTIONS); option++) {
        if ((option->needs & ~takes) == 0 && strcmp(option->name, name) == 0) {
            return option;
        }
    }
    Suggestion guess = {.typed = name};
    for (const BrushOption *option = OPTIONS; option < OPTIONS + TL_COUNT(OPTIONS); option++) {
        if ((option->needs & ~takes) == 0) {
            tl_suggestion_add(&guess, option->name);
        }
    }
    luaL_error(lua, "there is no option `%s` here; %s", tl_excerpt(name).text,
               tl_suggestion_advice(&guess).text);
    return OPTIONS;
}

static void read_options(lua_State *lua, int index, unsigned takes, Brush *brush) {
    if (lua_isnoneornil(lua, index)) {
        return;
    }
    luaL_argexpected(lua, lua_istable(lua, index), index, "a table of options");
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        luaL_argcheck(lua, lua_type(lua, -2) == LUA_TSTRING, index,
                      "options have names, as in {hollow = 1}");
        const BrushOption *option = find_option(lua, lua_tostring(lua, -2), takes);
        read_option(lua, option, (char *)brush + option->offset);
    }
}

/* Lua gives a table's keys in any order, so they are sorted. */
static void add_ration(lua_State *lua, Brush *brush, Ration ration) {
    if (brush->mixture_count == MOST_MIXED) {
        luaL_error(lua, "a mixture has at most %d materials", MOST_MIXED);
    }
    const Material *materials = pack_of(lua)->materials;
    int at = brush->mixture_count++;
    for (; at > 0 && strcmp(materials[brush->mixture[at - 1].material].slug,
                            materials[ration.material].slug) > 0;
         at--) {
        brush->mixture[at] = brush->mixture[at - 1];
    }
    brush->mixture[at] = ration;
}

static void read_mixture(lua_State *lua, int index, Brush *brush) {
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        const bool is_list = lua_isinteger(lua, -2);
        const double share = is_list ? 1 : lua_tonumber(lua, -1);
        luaL_argcheck(lua, lua_type(lua, -1) == (is_list ? LUA_TSTRING : LUA_TNUMBER) && share >= 0,
                      index, "a mixture gives each material a share, as in {sand = 3, stone = 1}");
        add_ration(lua, brush, (Ration){check_material(lua, is_list ? -1 : -2), share});
    }
    double total = 0;
    for (int i = 0; i < brush->mixture_count; i++) {
        total += brush->mixture[i].share;
    }
    luaL_argcheck(lua, total > 0 && isfinite(total), index, "this mixture has nothing in it");
    for (int i = 0; i < brush->mixture_count; i++) {
        brush->mixture[i].share /= total;
    }
}

static talus_material read_one(lua_State *lua, int index) {
    return lua_isboolean(lua, index) && !lua_toboolean(lua, index) ? TAKE_BACK
                                                                   : check_material(lua, index);
}

Brush brush_read(lua_State *lua, int index, unsigned takes) {
    Workshop *workshop = workshop_of(lua);
    Brush brush = {.salt = tl_mix(workshop->salt, ++workshop->strokes),
                   .over = NOT_GIVEN,
                   .inside = TALUS_EMPTY,
                   .temperature = NAN,
                   .end_radius = NAN,
                   .height = NAN,
                   .share = 1,
                   .bottom = -INFINITY,
                   .top = INFINITY,
                   .stretch = {1, 1, 1}};
    if (lua_isfunction(lua, index)) {
        brush.chooser = index;
    } else if (lua_istable(lua, index)) {
        read_mixture(lua, index, &brush);
    } else {
        brush.mixture[brush.mixture_count++] = (Ration){read_one(lua, index), 1};
    }
    read_options(lua, index + 1, takes, &brush);
    if (brush.hollow > 0 || brush.is_open || brush.inside != TALUS_EMPTY) {
        brush.hollow = fmax(1, brush.hollow);
    }
    return brush;
}

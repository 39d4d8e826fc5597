#include "construct/brush.h"

#include "materials/thermal.h"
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
    {"temperature", OPTION_NUMBER, 0, offsetof(Brush, temperature), -273.15, 3800},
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

static const Pack *pack_of(lua_State *lua) {
    return workshop_of(lua)->construction->pack;
}

static talus_material check_material(lua_State *lua, int index) {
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

static bool may_have_origin(const Pack *pack, talus_material material, talus_material origin) {
    const Material *own = &pack->materials[material];
    if (tl_find_behaviour(own->reactions, DO_CLONE)) {
        return pack->materials[origin].movement != TALUS_STATIC;
    }
    for (talus_material other = 0; other < pack->material_count; other++) {
        const PhaseChange *melting = &pack->materials[other].when_hot;
        if (melting->given && melting->become == material && melting->sets_as == origin) {
            return true;
        }
    }
    return own->remembers != NO_SELECTOR && tl_selects(pack, own->remembers, origin, TALUS_EMPTY);
}

static Piece plain_piece(const Pack *pack, talus_material material) {
    return (Piece){.material = (uint16_t)material,
                   .temperature = (int16_t)tl_from_celsius(pack->materials[material].temperature),
                   .is_drawn = true};
}

Piece brush_piece(lua_State *lua, const Brush *brush, talus_material material) {
    if (material == TAKE_BACK) {
        return (Piece){0};
    }
    const Pack *pack = pack_of(lua);
    Piece piece = plain_piece(pack, material);
    piece.is_intended = brush->is_intended;
    if (!isnan(brush->temperature)) {
        piece.temperature = (int16_t)tl_from_celsius(brush->temperature);
    }
    if (material == TALUS_EMPTY) {
        return piece;
    }
    if (brush->origin != TALUS_EMPTY && !may_have_origin(pack, material, brush->origin)) {
        luaL_error(lua,
                   "`%s` cannot have the origin `%s`; that is the loose matter that a clone "
                   "copies, or what a melt sets as",
                   pack->materials[material].slug, pack->materials[brush->origin].slug);
    }
    piece.origin = (uint16_t)brush->origin;
    memcpy(piece.paint, brush->paint, sizeof piece.paint);
    return piece;
}

bool brush_only_alters(const Brush *brush) {
    const bool takes_back = !brush->chooser && brush->mixture[0].material == TAKE_BACK;
    return takes_back || (brush->over != NOT_GIVEN && brush->over != TALUS_EMPTY);
}

Box brush_heights(const Brush *brush, Box box) {
    box.low.at[Y] = (int32_t)fmax(box.low.at[Y], floor(brush->bottom + 0.5));
    box.high.at[Y] = (int32_t)fmin(box.high.at[Y], floor(brush->top + 0.5));
    return box;
}

/* From 0 up to 1. */
static double roll(uint32_t salt, Point point) {
    for (int axis = 0; axis < AXES; axis++) {
        salt = tl_mix(salt, (uint32_t)point.at[axis]);
    }
    return salt / (UINT32_MAX + 1.0);
}

static talus_material pick_mixed(const Brush *brush, Point point) {
    double left = brush->mixture_count > 1 ? roll(~brush->salt, point) : 0;
    int picked = 0;
    while (picked < brush->mixture_count - 1 && left >= brush->mixture[picked].share) {
        left -= brush->mixture[picked++].share;
    }
    return brush->mixture[picked].material;
}

/* False if the function passes over this cell. */
static bool ask_chooser(lua_State *lua, const Brush *brush, Point point, Piece *piece) {
    lua_pushvalue(lua, brush->chooser);
    for (int axis = 0; axis < AXES; axis++) {
        lua_pushinteger(lua, point.at[axis]);
    }
    lua_call(lua, AXES, 2);
    const bool is_chosen = lua_toboolean(lua, -2);
    if (is_chosen) {
        *piece = brush_piece(lua, brush, check_material(lua, -2));
        if (lua_toboolean(lua, -1) && piece->material != TALUS_EMPTY) {
            check_color(lua, -1, piece->paint);
        }
    }
    lua_pop(lua, 2);
    return is_chosen;
}

static bool covers(const Brush *brush, const Canvas *canvas, Point point) {
    if (brush->share < 1 && roll(brush->salt, point) >= brush->share) {
        return false;
    }
    if (brush->over == NOT_GIVEN) {
        return true;
    }
    const talus_material there = canvas_get(canvas, point).material;
    return brush->over == ANY_MATTER ? there != TALUS_EMPTY : there == brush->over;
}

void brush_dab(lua_State *lua, const Brush *brush, Point point, bool is_inside) {
    Workshop *workshop = workshop_of(lua);
    if (!covers(brush, &workshop->canvas, point)) {
        return;
    }
    Piece piece;
    if (is_inside) {
        piece = plain_piece(pack_of(lua), brush->inside);
        piece.is_intended = brush->is_intended;
    } else if (!brush->chooser) {
        piece = brush_piece(lua, brush, pick_mixed(brush, point));
    } else if (!ask_chooser(lua, brush, point, &piece)) {
        return;
    }
    const talus_status status = canvas_set(&workshop->canvas, point, piece);
    if (status != TALUS_OK) {
        workshop->refusal = status;
        luaL_error(lua, status == TALUS_ERROR_MEMORY
                            ? "there is not enough memory"
                            : "this is too large: the box round a construction holds at most "
                              "2,097,152 cells, such as 128 by 128 by 128");
    }
}

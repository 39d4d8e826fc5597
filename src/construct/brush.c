/* What a brush leaves in a cell. */
#include "construct/brush.h"

#include "materials/thermal.h"

#include <math.h>
#include <string.h>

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

/* The shovel, the bucket and the axe. Static matter breaks into its debris, as it does under any
 * other blow, so trees fall and bodies split. */
#include "characters/characters.h"

#include "world/changes/product.h"
#include "world/cuts.h"
#include "world/solid.h"

#include <string.h>

enum {
    REACH = 2, /* heights */
    DIG_FRAMES = 12,
    SCOOP_FRAMES = 8,
    SWING_FRAMES = 24,
    HARDNESS_A_STROKE = 8,
    HARDEST_TO_DIG = 100,
    HARDEST_TO_CHOP = 16,
    CHIP_SPEED = SPEED_ONE / 3,
    POUR_SPEED = SPEED_ONE / 3,
    POURING_FRAMES = 40, /* for a whole load */
    AXE_WOUND = ONE * 2 / 5,
    AXE_KNOCK = 45, /* tenths of a height a second */
};

typedef struct Stroke {
    talus_world *world;
    Character *character;
    int load;        /* that takes loose matter of this sort, */
    uint32_t sort;   /* if there is one */
    double hardness; /* that it breaks */
    int32_t count;
    talus_material material; /* the first that it met */
} Stroke;

void tl_note_use(talus_world *world, Character *character, talus_event event,
                 talus_material material, Point place, int32_t frames) {
    Figure *figure = &character->figure;
    figure->busy = figure->busy_for = frames;
    if (event.amount > 0) {
        figure->deed_at = place;
        figure->deed_way = figure->aim;
        figure->deed_tool = figure->tool;
        figure->since_deed = 0;
    }
    event.tool = (talus_tool)figure->tool;
    place = figure->tool == TALUS_TOOL_GUN ? tl_cell_of(tl_figure_eye(world, figure)) : place;
    memcpy(event.cell, place.at, sizeof event.cell);
    tl_tell_of(world, character, event, material);
}

static void shatter(Stroke *stroke, Point point, int debris) {
    talus_world *world = stroke->world;
    const Cell old = tl_lay_hand(world, point);
    Cell cell = tl_product(world, point, &old, debris);
    const uint32_t dice = tl_dice_at(tl_salt(world, DICE_CHARACTERS), point);
    for (int axis = 0; !stroke->sort && axis < world->grid.dimensions; axis++) {
        cell.velocity[axis] =
            (int16_t)(tl_times(stroke->character->figure.aim.at[axis], CHIP_SPEED) +
                      (int32_t)(tl_mix(dice, (uint32_t)axis) % CHIP_SPEED) - CHIP_SPEED / 2);
    }
    tl_note_cut(world, point, cell.material);
    tl_put_cell(&world->grid, point, &cell);
}

static bool strike_cell(void *context, Point place, Point point) {
    (void)place;
    Stroke *stroke = context;
    talus_world *world = stroke->world;
    const Kind *kind = &world->tables->kinds[tl_material_at(&world->grid, point)];
    const bool breaks = tl_is_static(kind->traits) && kind->debris != TALUS_NO_MATERIAL &&
                        world->pack->materials[kind->shown].hardness <= stroke->hardness;
    if (breaks) {
        shatter(stroke, point, kind->debris);
    }
    const bool takes =
        tl_sort_of(world->tables, tl_material_at(&world->grid, point)) & stroke->sort &&
        tl_take_cell(world, stroke->character, stroke->load, point);
    stroke->count += breaks || takes;
    stroke->material =
        stroke->material == TALUS_NO_MATERIAL && (breaks || takes) ? kind->shown : stroke->material;
    return true;
}

/* Returns whether the cell that it was aimed at has gone. */
static bool strike(Stroke *stroke, uint32_t aimed_at, int32_t radius, int32_t frames) {
    talus_world *world = stroke->world;
    const Figure *figure = &stroke->character->figure;
    const Sighting sighting = tl_sight(world, figure, REACH * figure->height, aimed_at);
    const int row = tl_peek(world, sighting.place).material;
    stroke->material = sighting.sort && row != MATERIAL_BORDER ? world->tables->kinds[row].shown
                                                               : TALUS_NO_MATERIAL;
    if (sighting.sort) {
        tl_visit_ball(world, sighting.place, radius, strike_cell, stroke);
    }
    tl_note_use(world, stroke->character,
                (talus_event){.kind = TALUS_EVENT_TOOL, .amount = (float)stroke->count},
                stroke->material, sighting.place, frames);
    return !(sighting.sort & ~(uint32_t)TALUS_SORT_POWDER) ||
           tl_peek(world, sighting.place).material != row;
}

/* From the side, its hole is one that it can walk into. */
static void dig(talus_world *world, Character *character) {
    Figure *figure = &character->figure;
    figure->strain = tl_min(figure->strain + 1, LONG_AGO);
    Stroke stroke = {world, character, LOAD_SHOVEL, TALUS_SORT_POWDER,
                     .hardness = tl_min(figure->strain * HARDNESS_A_STROKE, HARDEST_TO_DIG)};
    const int32_t radius =
        world->grid.dimensions == 3 ? figure->height * 2 / 5 : figure->height * 7 / 12;
    figure->strain = strike(&stroke, FIRM, radius, DIG_FRAMES) ? 0 : figure->strain;
}

static void pour(talus_world *world, Character *character, int load) {
    Figure *figure = &character->figure;
    if (figure->counts[load] == 0) {
        return;
    }
    const int32_t radius = tl_max(1, figure->height / 6);
    const Sighting sighting = tl_sight(world, figure, figure->height, FIRM);
    const int32_t distance = tl_max(sighting.distance - radius - 1, 0);
    const Point lip = tl_cell_of(
        tl_spot_along(tl_figure_eye(world, figure), figure->aim, (int64_t)distance * ONE));
    const talus_material material = character->loads[load][figure->counts[load] - 1].material;
    const int32_t most = 1 + tl_load_capacity(world, figure, load) / POURING_FRAMES;
    const int32_t count = tl_put_cells(world, character, load, lip, radius,
                                       tl_scaled_way(figure->aim, POUR_SPEED), most);
    tl_note_use(world, character, (talus_event){.kind = TALUS_EVENT_DUMP, .amount = (float)count},
                material, lip, 1);
}

/* The first other that the swing passes through, short of any wall. */
static Character *find_victim(const talus_world *world, const Character *character) {
    const Figure *figure = &character->figure;
    const int32_t range = tl_sight(world, figure, figure->height, FIRM).distance;
    for (int32_t distance = 0; distance <= range; distance++) {
        const Point place = tl_cell_of(
            tl_spot_along(tl_figure_eye(world, figure), figure->aim, (int64_t)distance * ONE));
        FOR_EACH_BIT(number, tl_characters_of(world)->living & ~tl_bit(character->number)) {
            Character *other = tl_characters_of(world)->items[number];
            if (tl_figure_meets(world, &other->figure, 1, (Box){place, place})) {
                return other;
            }
        }
    }
    return NULL;
}

static void swing(talus_world *world, Character *character) {
    Figure *figure = &character->figure;
    Character *victim = find_victim(world, character);
    if (!victim) {
        Stroke stroke = {world, character, .hardness = HARDEST_TO_CHOP};
        strike(&stroke, TALUS_SORT_TERRAIN | TALUS_SORT_BODY, tl_max(2, figure->height / 3),
               SWING_FRAMES);
        return;
    }
    Figure *other = &victim->figure;
    tl_note_use(world, character, (talus_event){.kind = TALUS_EVENT_TOOL, .amount = 1},
                TALUS_NO_MATERIAL, tl_cell_of(tl_figure_eye(world, other)), SWING_FRAMES);
    tl_hurt(world, victim, AXE_WOUND, TALUS_CAUSE_BLOW, TALUS_NO_MATERIAL, character);
    for (int axis = 0; axis < AXES; axis++) {
        tl_figure_push(other, axis, tl_times(tl_pace(other, AXE_KNOCK), figure->aim.at[axis]));
    }
}

static void use_first(talus_world *world, Character *character) {
    const Figure *figure = &character->figure;
    Stroke scoop = {world, character, LOAD_BUCKET, .sort = TALUS_SORT_LIQUID};
    if (figure->tool == TALUS_TOOL_SHOVEL) {
        dig(world, character);
    } else if (figure->tool == TALUS_TOOL_BUCKET) {
        strike(&scoop, FIRM | TALUS_SORT_LIQUID, figure->height / 2, SCOOP_FRAMES);
    } else if (figure->tool == TALUS_TOOL_AXE) {
        swing(world, character);
    } else if (figure->tool == TALUS_TOOL_GUN) {
        tl_fire(world, character);
    }
}

static void use_second(talus_world *world, Character *character) {
    const Figure *figure = &character->figure;
    Stroke reload = {world, character, LOAD_GUN, .sort = TALUS_SORT_POWDER};
    if (figure->tool == TALUS_TOOL_SHOVEL || figure->tool == TALUS_TOOL_BUCKET) {
        pour(world, character, figure->tool == TALUS_TOOL_SHOVEL ? LOAD_SHOVEL : LOAD_BUCKET);
    } else if (figure->tool == TALUS_TOOL_GUN) {
        const Sighting sighting = tl_sight(world, figure, REACH * figure->height, FIRM);
        reload.material = TALUS_NO_MATERIAL;
        tl_visit_ball(world, sighting.place, figure->height / 3, strike_cell, &reload);
        tl_note_use(world, character,
                    (talus_event){.kind = TALUS_EVENT_RELOAD, .amount = (float)reload.count},
                    reload.material, sighting.place, DIG_FRAMES);
    }
}

talus_status tl_use_tool(talus_world *world, Character *character, talus_error *error) {
    Figure *figure = &character->figure;
    const bool uses = tl_presses(figure, TALUS_BUTTON_USE);
    if (figure->tool == TALUS_TOOL_PHYSGUN && figure->busy == 0 &&
        tl_presses(figure, TALUS_BUTTON_USE | TALUS_BUTTON_OTHER)) {
        return tl_beam(world, character, error);
    }
    tl_end_beam(world, character);
    figure->strain = uses ? figure->strain : 0;
    if (figure->busy == 0 && uses) {
        use_first(world, character);
    } else if (figure->busy == 0 && tl_presses(figure, TALUS_BUTTON_OTHER)) {
        use_second(world, character);
    }
    return TALUS_OK;
}

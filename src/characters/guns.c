/* The gun, whose round is a cell like any other, and the physgun, which only changes speeds. */
#include "characters/characters.h"

#include "world/commands/command.h"
#include "world/gravity.h"
#include "world/solid.h"

#include <string.h>

enum {
    /* 900 cells/s, at which steel goes through glass and wood, and not through steel. */
    ROUND_SPEED = 900 * SPEED_ONE / FULL_SPEED,
    SHOT_FRAMES = 10,
    SIGHTED_RANGE = 256, /* cells, up to which it allows for the drop */
    RECOIL = 4,          /* tenths of its height a second */

    BEAM_HEIGHTS = 6,
    HELD_HEIGHTS = 2,
    FLING_SPEED = 600 * SPEED_ONE / FULL_SPEED,
    FLING_FRAMES = 30,
    PULL = SPEED_ONE / 10, /* for each cell from the middle */
    FIRST_HAND = 1 << 16,  /* of talus/bodies.h, clear of those that hosts use */
    BODY_FLING = 300,      /* cells/s */
    LOOSE = TALUS_SORT_POWDER | TALUS_SORT_LIQUID,
};

/* To what it is aimed at, whether that is a cell or someone. */
static Sighting range_of(const talus_world *world, const Character *character) {
    const Figure *figure = &character->figure;
    const Spot eye = tl_figure_eye(world, figure);
    Sighting sighting = tl_sight(world, figure, SIGHTED_RANGE, FIRM);
    FOR_EACH_BIT(number, tl_characters_of(world)->living & ~tl_bit(character->number)) {
        const Figure *other = &tl_characters_of(world)->items[number]->figure;
        const Box box = tl_box_grown(tl_figure_box(world, other, other->place), 1);
        for (int32_t distance = 0; distance < sighting.distance; distance++) {
            const Point place =
                tl_cell_of(tl_spot_along(eye, figure->aim, (int64_t)distance * ONE));
            sighting = tl_box_holds(box, place) ? (Sighting){0, place, distance} : sighting;
        }
    }
    return sighting;
}

static Point find_muzzle(const talus_world *world, const Figure *figure) {
    const Box own = tl_figure_box(world, figure, figure->place);
    Spot spot = tl_figure_eye(world, figure);
    for (int32_t step = 0; step < 4 * figure->height && tl_box_holds(own, tl_cell_of(spot));
         step++) {
        spot = tl_spot_along(spot, figure->aim, ONE / 2);
    }
    return tl_cell_of(spot);
}

/* One of those that it was issued becomes a cell only now. */
static void chamber(talus_world *world, Character *character) {
    Figure *figure = &character->figure;
    if (figure->counts[LOAD_GUN] == 0 && figure->rounds > 0) {
        const Cell cell = tl_cell_new(world->tables, figure->round, tl_frame(world),
                                      tl_salt(world, DICE_CHARACTERS));
        character->loads[LOAD_GUN][figure->counts[LOAD_GUN]++] = tl_cell_clipped(world, cell);
        figure->rounds--;
    }
}

void tl_fire(talus_world *world, Character *character) {
    Figure *figure = &character->figure;
    const Sighting target = range_of(world, character);
    const Point muzzle = find_muzzle(world, figure);
    Point point = {{0}}, velocity = tl_scaled_way(figure->aim, ROUND_SPEED);
    tl_locate(world, muzzle, &point);
    const Downward down = tl_downward(world, point, 1);
    for (int axis = 0; axis < AXES; axis++) {
        const int32_t steps = target.distance * SPEED_ONE / ROUND_SPEED + TALUS_STEPS_PER_FRAME;
        velocity.at[axis] -= down.pull[axis] * steps * 9 / 16; /* half, and a little for drag */
    }
    const bool is_clear =
        tl_peek(world, muzzle).material == TALUS_EMPTY || !tl_blocks(world, muzzle);
    if (is_clear) {
        chamber(world, character);
    }
    const int32_t loaded = figure->counts[LOAD_GUN];
    const talus_material material =
        loaded ? character->loads[LOAD_GUN][loaded - 1].material : TALUS_NO_MATERIAL;
    const int32_t count =
        is_clear ? tl_put_cells(world, character, LOAD_GUN, muzzle, 1, velocity, 1) : 0;
    for (int axis = 0; axis < AXES; axis++) {
        figure->velocity.at[axis] -=
            count * tl_times(tl_pace(figure, RECOIL), figure->aim.at[axis]);
    }
    tl_note_use(world, character, (talus_event){.kind = TALUS_EVENT_TOOL, .amount = (float)count},
                material, target.place, SHOT_FRAMES);
}

/* A body may have gone, which is no failure. */
static talus_status handle_body(talus_world *world, const Character *character,
                                talus_command command, talus_error *error) {
    command.struct_size = sizeof command;
    command.value = FIRST_HAND + character->number;
    talus_error cause;
    return tl_command_run(world, &command, &cause) == TALUS_ERROR_MEMORY ? tl_fail_memory(error)
                                                                         : TALUS_OK;
}

static talus_command command_at(talus_command_kind kind, Point place) {
    talus_command command = {.kind = kind};
    memcpy(command.from, place.at, sizeof command.from);
    memcpy(command.to, place.at, sizeof command.to);
    return command;
}

void tl_end_beam(talus_world *world, Character *character) {
    Figure *figure = &character->figure;
    if (figure->body && tl_modules[MODULE_BODIES]) {
        handle_body(world, character, command_at(TALUS_BODY_DROP, tl_cell_of(figure->place)), NULL);
    }
    figure->beam = figure->body = 0;
    figure->flags &= ~TALUS_CHARACTER_HOLDING;
}

typedef struct Pulling {
    talus_world *world;
    Point middle, fling; /* the second is zeros while it holds */
    Point lift;
    int32_t count;
    talus_material material;
} Pulling;

static bool pull_cell(void *context, Point place, Point point) {
    Pulling *pulling = context;
    talus_world *world = pulling->world;
    const int row = tl_material_at(&world->grid, point);
    if (!(tl_sort_of(world->tables, row) & LOOSE)) {
        return true;
    }
    Cell cell = tl_lay_hand(world, point);
    const bool flings = !tl_same_point(pulling->fling, (Point){{0}});
    for (int axis = 0; axis < world->grid.dimensions; axis++) {
        const int32_t pull =
            (pulling->middle.at[axis] - place.at[axis]) * PULL + pulling->lift.at[axis];
        cell.velocity[axis] =
            (int16_t)(flings ? pulling->fling.at[axis] : tl_clamp(pull, -SPEED_LIMIT, SPEED_LIMIT));
    }
    tl_put_cell(&world->grid, point, &cell);
    pulling->material = pulling->count++ ? pulling->material : world->tables->kinds[row].shown;
    return true;
}

static talus_status begin_beam(talus_world *world, Character *character, talus_error *error) {
    Figure *figure = &character->figure;
    const Sighting sighting = tl_sight(world, figure, BEAM_HEIGHTS * figure->height, FIRM | LOOSE);
    if (sighting.sort == TALUS_SORT_BODY && tl_modules[MODULE_BODIES]) {
        if (handle_body(world, character, command_at(TALUS_BODY_GRAB, sighting.place), error) !=
            TALUS_OK) {
            return TALUS_ERROR_MEMORY;
        }
        figure->body = (int32_t)tl_modules[MODULE_BODIES]->owner_at(
            world, sighting.place.at[X], sighting.place.at[Y], sighting.place.at[Z]);
    }
    figure->beam =
        tl_max(sighting.sort ? sighting.distance : HELD_HEIGHTS * figure->height, 1) * ONE;
    return TALUS_OK;
}

static talus_status beam_body(talus_world *world, const Character *character, Point middle,
                              bool flings, talus_error *error) {
    talus_command command = command_at(flings ? TALUS_BODY_PUSH : TALUS_BODY_DRAG,
                                       flings ? tl_cell_of(character->figure.place) : middle);
    command.body = flings ? (uint32_t)character->figure.body : 0;
    for (int axis = 0; axis < AXES && flings; axis++) {
        command.velocity[axis] = (float)tl_times(character->figure.aim.at[axis], BODY_FLING);
    }
    return tl_modules[MODULE_BODIES] ? handle_body(world, character, command, error) : TALUS_OK;
}

/* A ball of loose matter would be left behind by a flick of the aim, so the grip trails after. */
static Point grip_of(const talus_world *world, const Figure *figure) {
    Point grip = tl_cell_of(tl_spot_along(tl_figure_eye(world, figure), figure->aim, figure->beam));
    const bool has_ball =
        !figure->body && figure->flags & TALUS_CHARACTER_HOLDING && figure->since_deed <= 1 &&
        tl_box_holds(tl_box_grown((Box){grip, grip}, BEAM_HEIGHTS * figure->height),
                     figure->deed_at);
    const int32_t most = tl_max(1, figure->height / 12);
    for (int axis = 0; has_ball && axis < world->grid.dimensions; axis++) {
        const int32_t last = figure->deed_at.at[axis];
        grip.at[axis] = tl_clamp(grip.at[axis], last - most, last + most);
    }
    return grip;
}

/* What it has caught is drawn in to arm's length. */
talus_status tl_beam(talus_world *world, Character *character, talus_error *error) {
    Figure *figure = &character->figure;
    if (figure->beam == 0 && begin_beam(world, character, error) != TALUS_OK) {
        return TALUS_ERROR_MEMORY;
    }
    const bool flings = tl_presses(figure, TALUS_BUTTON_OTHER);
    Pulling pulling = {world, grip_of(world, figure), .material = TALUS_NO_MATERIAL};
    if (figure->body && beam_body(world, character, pulling.middle, flings, error) != TALUS_OK) {
        return TALUS_ERROR_MEMORY;
    }
    Point point = {{0}};
    tl_locate(world, pulling.middle, &point);
    const Downward down = tl_downward(world, point, 1);
    for (int axis = 0; axis < AXES; axis++) {
        pulling.lift.at[axis] = -down.pull[axis] * TALUS_STEPS_PER_FRAME;
    }
    pulling.fling = tl_scaled_way(figure->aim, flings ? FLING_SPEED : 0);
    if (!figure->body) {
        tl_visit_ball(world, pulling.middle, figure->height * 2 / 3, pull_cell, &pulling);
        figure->beam +=
            tl_clamp(HELD_HEIGHTS * figure->height * ONE - figure->beam, -ONE / 3, ONE / 3);
    }
    figure->flags |= TALUS_CHARACTER_HOLDING;
    const talus_event event = {.kind = flings ? TALUS_EVENT_DUMP : TALUS_EVENT_TOOL,
                               .amount = (float)(figure->body ? 1 : pulling.count)};
    tl_note_use(world, character, event, pulling.material, pulling.middle,
                flings ? FLING_FRAMES : 0);
    if (flings) {
        tl_end_beam(world, character);
    }
    return TALUS_OK;
}

/* Entering, steering and leaving, and what a game's own rules do to a character. */
#include "characters/characters.h"

#include <math.h>

/* The densest powder that does nothing by itself; or TALUS_EMPTY, for a gun with no rounds. */
static talus_material usual_round(const Pack *pack) {
    talus_material found = TALUS_EMPTY;
    for (talus_material each = 1; each < pack->material_count; each++) {
        const Material *material = &pack->materials[each];
        const bool is_plain = material->movement == TALUS_POWDER && !material->retired &&
                              !material->hidden && material->reactions.count == 0 &&
                              !material->explodes.given && material->lifetime == 0;
        found = is_plain && (!found || material->density > pack->materials[found].density) ? each
                                                                                           : found;
    }
    return found;
}

static Character *make_character(talus_world *world, int32_t number) {
    void **state = &world->states[MODULE_CHARACTERS];
    *state = *state ? *state : tl_allocate(&world->allocator, 1, sizeof(Characters));
    Character **character = *state ? &tl_characters_of(world)->items[number] : NULL;
    if (character && !*character) {
        *character = tl_allocate(&world->allocator, 1, sizeof **character);
    }
    return character ? *character : NULL;
}

static talus_status enter(talus_world *world, Character *old, const talus_command *command,
                          talus_error *error) {
    const Material *round = &world->pack->materials[command->material];
    if (command->material != TALUS_EMPTY &&
        (round->retired || (round->movement != TALUS_POWDER && round->movement != TALUS_LIQUID))) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "a gun cannot fire `%s`; choose a powder or a liquid", round->slug);
    }
    const int32_t usual_height =
        world->grid.dimensions == 3 ? TALUS_CHARACTER_HEIGHT_3D : TALUS_CHARACTER_HEIGHT_2D;
    Figure figure = old ? old->figure
                        : (Figure){.aim = {{ONE}},
                                   .killer = TALUS_NO_CHARACTER,
                                   .cause_material = TALUS_NO_MATERIAL,
                                   .since_deed = LONG_AGO,
                                   .since_kill = LONG_AGO};
    figure.height = command->amount != 0 ? (int32_t)command->amount : usual_height;
    figure.round = command->material ? command->material : usual_round(world->pack);
    figure.home = tl_point_of(command->from);
    figure.home.at[Z] = world->grid.dimensions == 3 ? figure.home.at[Z] : 0;
    Spot place;
    if (!tl_find_room(world, &figure, figure.home, false, &place)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no room to stand near (%d, %d, %d)",
                       command->from[X], command->from[Y], command->from[Z]);
    }
    Character *character = make_character(world, command->value);
    if (!character) {
        return tl_fail_memory(error);
    }
    character->number = command->value;
    character->figure = figure;
    tl_end_beam(world, character);
    tl_spawn(world, character, place);
    return TALUS_OK;
}

/* Only a longer one is cut to a length of ONE, unless it `stretches`. */
static Point way_of(const talus_world *world, const float given[AXES], bool stretches) {
    double square = 0;
    for (int axis = 0; axis < world->grid.dimensions; axis++) {
        square += (double)given[axis] * given[axis];
    }
    const double length = stretches && square > 0 ? sqrt(square) : sqrt(fmax(square, 1));
    Point way = {{0}};
    for (int axis = 0; axis < world->grid.dimensions; axis++) {
        way.at[axis] = (int32_t)(given[axis] / length * ONE);
    }
    return way;
}

static void steer(const talus_world *world, Figure *figure, const talus_command *command) {
    const Point aim = way_of(world, command->aim, true);
    figure->aim = tl_same_point(aim, (Point){{0}}) ? figure->aim : aim;
    figure->move = way_of(world, command->move, false);
    figure->tapped |= (int32_t)command->buttons & ~figure->buttons;
    figure->buttons = (int32_t)command->buttons;
    figure->tool = command->tool;
}

static void affect(const talus_world *world, Figure *figure, const talus_command *command) {
    const int32_t change = (int32_t)(command->amount * ONE);
    if (change < 0) {
        figure->wound = tl_min(figure->wound - change, ONE);
        figure->wound_cause = command->cause ? command->cause : TALUS_CAUSE_BLOW;
    } else if (figure->health > 0) {
        figure->health = tl_min(figure->health + change, ONE);
    }
    for (int axis = 0; axis < world->grid.dimensions; axis++) {
        const int32_t gain = (int32_t)((double)command->velocity[axis] * ONE / FRAMES_PER_SECOND);
        tl_figure_push(figure, axis, gain);
    }
}

static void leave(talus_world *world, Character *character, bool is_forgotten) {
    Figure *figure = &character->figure;
    tl_end_beam(world, character);
    tl_characters_of(world)->living &= ~tl_bit(character->number);
    figure->existence = is_forgotten ? IS_FORGOTTEN : IS_OUT;
    figure->move = (Point){{0}};
    figure->flags = figure->buttons = figure->streak = figure->round = figure->rounds = 0;
    figure->kills = is_forgotten ? 0 : figure->kills;
    figure->deaths = is_forgotten ? 0 : figure->deaths;
}

talus_status tl_characters_run(const Selection *selection, bool has_waited, talus_error *error) {
    (void)has_waited;
    talus_world *world = selection->world;
    const talus_command *command = selection->command;
    Character *character =
        tl_characters_of(world) ? tl_characters_of(world)->items[command->value] : NULL;
    if (command->kind == TALUS_CHARACTER_ENTER) {
        return enter(world, character, command, error);
    }
    if (!character || character->figure.existence == IS_FORGOTTEN) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "there is no character number %d; it must enter first", command->value);
    }
    if (command->kind == TALUS_CHARACTER_STEER) {
        steer(world, &character->figure, command);
    } else if (command->kind == TALUS_CHARACTER_LEAVE) {
        leave(world, character, command->flags & TALUS_DRAW_AFRESH);
    } else if (character->figure.existence == IS_ALIVE) {
        affect(world, &character->figure, command);
    }
    return TALUS_OK;
}

/* A character's turn: its tool, then its move, then what that has done to it. */
#include "characters/characters.h"

#include <string.h>

enum {
    MOST_EVENTS = 12,  /* of one turn */
    SPILL_FRAMES = 4,  /* between tries at putting down a load, */
    RETRY_FRAMES = 30, /* and at finding room to come back in */
};

void tl_tell_of(talus_world *world, const Character *character, talus_event event,
                talus_material material) {
    const Figure *figure = &character->figure;
    if (event.kind < TALUS_EVENT_TOOL || event.kind > TALUS_EVENT_RELOAD) {
        memcpy(event.cell, tl_cell_of(figure->place).at, sizeof event.cell);
    }
    event.characters[0] = character->number;
    event.characters[1] = event.kind == TALUS_EVENT_DEATH ? figure->killer : TALUS_NO_CHARACTER;
    event.was[0] = material;
    event.was[1] = event.became[0] = event.became[1] = TALUS_NO_MATERIAL;
    tl_note_event(world, event);
}

void tl_spawn(talus_world *world, Character *character, Spot place) {
    Figure *figure = &character->figure;
    figure->existence = IS_ALIVE;
    figure->place = place;
    figure->velocity = (Point){{0}};
    figure->health = ONE;
    figure->breath = FULL_BREATH;
    figure->fuel = FULL_FUEL;
    figure->rounds = figure->round ? ROUNDS - figure->counts[LOAD_GUN] : 0;
    figure->flags = figure->busy = figure->untold_hurt = figure->wound = figure->wait = 0;
    figure->since_ground = figure->since_jump = figure->since_asked = figure->since_hurt = LONG_AGO;
    figure->is_new = true;
    tl_characters_of(world)->living |= tl_bit(character->number);
}

static void count_frame(Figure *figure) {
    int32_t *const ages[] = {&figure->since_ground, &figure->since_jump, &figure->since_asked,
                             &figure->since_hurt,   &figure->since_kill, &figure->since_deed};
    for (size_t i = 0; i < TL_COUNT(ages); i++) {
        *ages[i] = tl_min(*ages[i] + 1, LONG_AGO);
    }
    figure->wait = tl_max(figure->wait - 1, 0);
    figure->busy = tl_max(figure->busy - 1, 0);
    figure->held = figure->buttons;
    figure->tapped = 0;
}

static talus_status live(talus_world *world, Character *character, talus_error *error) {
    Figure *figure = &character->figure;
    if (figure->tool && tl_presses(figure, TALUS_BUTTON_USE | TALUS_BUTTON_OTHER)) {
        const talus_status status = tl_reach_reserve(world, figure, error);
        if (status != TALUS_OK) {
            return status;
        }
    }
    if (tl_use_tool(world, character, error) != TALUS_OK) {
        return TALUS_ERROR_MEMORY;
    }
    if (figure->is_new) {
        tl_tell_of(world, character, (talus_event){.kind = TALUS_EVENT_SPAWN}, TALUS_NO_MATERIAL);
        figure->is_new = false;
    }
    const Senses senses = tl_sense(world, figure);
    tl_suffer(world, character, &senses);
    if (figure->health > 0) {
        tl_walk(world, character, &senses);
    }
    tl_die_if_spent(world, character);
    return TALUS_OK;
}

/* What finds no room stays in the tool. One that has died in the void drops it at home. */
static talus_status spill(talus_world *world, Character *character, talus_error *error) {
    const Figure *figure = &character->figure;
    if (!tl_has_load(figure) || tl_frame(world) % SPILL_FRAMES != 0) {
        return TALUS_OK;
    }
    const talus_status status = tl_reach_reserve(world, figure, error);
    Point middle = tl_cell_of(tl_figure_eye(world, figure));
    middle = tl_box_holds(tl_world_bounds(world), middle) ? middle : figure->home;
    for (int load = 0; status == TALUS_OK && load < LOADS; load++) {
        tl_put_cells(world, character, load, middle, figure->height, (Point){{0}}, MOST_LOAD);
    }
    return status;
}

static void come_back(talus_world *world, Character *character) {
    Spot place;
    if (tl_find_return(world, &character->figure, &place)) {
        tl_spawn(world, character, place);
        character->figure.wait = SHIELDED_FRAMES;
    } else {
        character->figure.wait = RETRY_FRAMES;
    }
}

static talus_status take_turn(talus_world *world, Character *character, talus_error *error) {
    Figure *figure = &character->figure;
    talus_status status = tl_events_reserve(world, MOST_EVENTS, error);
    Point point;
    if (status == TALUS_OK && figure->existence != IS_ALIVE) {
        status = spill(world, character, error);
    } else if (status == TALUS_OK &&
               (!world->land || tl_locate(world, tl_cell_of(figure->place), &point))) {
        status = live(world, character, error);
    }
    if (status != TALUS_OK) {
        return status;
    }
    count_frame(figure);
    if (figure->existence == IS_DEAD && figure->wait == 0) {
        come_back(world, character);
    }
    return TALUS_OK;
}

static talus_status advance(talus_world *world, talus_error *error) {
    Characters *all = tl_characters_of(world);
    for (; all && all->next < TALUS_MAX_CHARACTERS; all->next++) {
        Character **character = &all->items[all->next];
        const talus_status status = *character ? take_turn(world, *character, error) : TALUS_OK;
        if (status != TALUS_OK) {
            return status;
        }
        if (*character && (*character)->figure.existence == IS_FORGOTTEN &&
            !tl_has_load(&(*character)->figure)) {
            tl_release(&world->allocator, *character);
            *character = NULL;
        }
    }
    if (all) {
        all->next = 0;
    }
    return TALUS_OK;
}

static void destroy(const Allocator *allocator, void *state) {
    Characters *all = state;
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        tl_release(allocator, all->items[number]);
    }
    tl_release(allocator, all);
}

static void note_used(const void *state, bool *used) {
    const Characters *all = state;
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        const Character *character = all->items[number];
        for (int load = 0; character && load < LOADS; load++) {
            used[character->figure.round] |=
                character->figure.existence == IS_ALIVE || character->figure.existence == IS_DEAD;
            for (int32_t i = 0; i < character->figure.counts[load]; i++) {
                used[character->loads[load][i].material] = used[character->loads[load][i].origin] =
                    true;
            }
        }
    }
}

const Module tl_characters_module = {.write = tl_characters_write,
                                     .read = tl_characters_read,
                                     .destroy = destroy,
                                     .run = tl_characters_run,
                                     .advance = advance,
                                     .note_used = note_used,
                                     .stops = tl_characters_stop};

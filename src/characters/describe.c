/* Reading characters, and the words for what they do. */
#include "base/sized.h"
#include "characters/characters.h"

static const Character *find(const talus_world *world, int32_t number, talus_error *error) {
    const Characters *all = world ? tl_characters_of(world) : NULL;
    const Character *character =
        all && number >= 0 && number < TALUS_MAX_CHARACTERS ? all->items[number] : NULL;
    if (!character || character->figure.existence == IS_FORGOTTEN) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no character number %d", number);
        return NULL;
    }
    return character;
}

talus_status talus_world_character(const talus_world *world, int32_t number,
                                   talus_character_info *info, talus_error *error) {
    const Character *character = find(world, number, error);
    if (!character) {
        return TALUS_ERROR_ARGUMENT;
    }
    const Figure *figure = &character->figure;
    talus_character_info whole = {
        .flags = (uint32_t)figure->flags |
                 (figure->existence != IS_OUT ? TALUS_CHARACTER_PRESENT : 0U) |
                 (figure->existence == IS_ALIVE ? TALUS_CHARACTER_ALIVE : 0U),
        .height = (float)figure->height,
        .width = (float)tl_figure_width(figure),
        .health = (float)figure->health / ONE,
        .breath = (float)figure->breath / FULL_BREATH,
        .fuel = (float)figure->fuel / FULL_FUEL,
        .tool = (talus_tool)figure->tool,
        .swing = figure->busy ? (float)figure->busy / (float)tl_max(figure->busy_for, 1) : 0,
        .kills = (uint32_t)figure->kills,
        .deaths = (uint32_t)figure->deaths,
        .streak = (uint32_t)figure->streak,
        .cause = (talus_cause)figure->cause,
        .cause_material = figure->cause_material,
        .killer = figure->killer,
        .seconds_to_respawn =
            figure->existence == IS_DEAD ? (float)figure->wait / FRAMES_PER_SECOND : 0,
    };
    const Spot eye = tl_figure_eye(world, figure);
    const Spot beam = tl_spot_along(eye, figure->aim, figure->beam);
    for (int axis = 0; axis < AXES; axis++) {
        whole.position[axis] = (double)figure->place.at[axis] / ONE;
        whole.eye[axis] = (double)eye.at[axis] / ONE;
        whole.beam[axis] = (double)beam.at[axis] / ONE;
        whole.velocity[axis] = (float)figure->velocity.at[axis] * FRAMES_PER_SECOND / ONE;
        whole.aim[axis] = (float)figure->aim.at[axis] / ONE;
    }
    return tl_sized_write(&whole, sizeof whole, info, "talus_character_info", error);
}

static void count_cells(const talus_world *world, Cell cell, int32_t count,
                        talus_cargo_info *info) {
    const Kind *kinds = world->tables->kinds;
    if (count > 0) {
        info->cells += (uint32_t)count;
        info->material = kinds[cell.material].shown;
        info->temperature = tl_to_celsius(tl_temperature(world->tables, cell.material, cell.heat));
        info->energy += count * ((int64_t)cell.heat + kinds[cell.material].latent -
                                 kinds[TALUS_EMPTY].heat - kinds[TALUS_EMPTY].latent);
    }
}

talus_status talus_character_cargo(const talus_world *world, int32_t number, talus_tool tool,
                                   talus_cargo_info *info, talus_error *error) {
    const Character *character = find(world, number, error);
    if (!character) {
        return TALUS_ERROR_ARGUMENT;
    }
    const Figure *figure = &character->figure;
    const int load = tool == TALUS_TOOL_SHOVEL   ? LOAD_SHOVEL
                     : tool == TALUS_TOOL_BUCKET ? LOAD_BUCKET
                     : tool == TALUS_TOOL_GUN    ? LOAD_GUN
                                                 : LOADS;
    talus_cargo_info whole = {0};
    if (load != LOADS) {
        whole.capacity =
            load == LOAD_GUN ? ROUNDS : (uint32_t)tl_load_capacity(world, figure, load);
        count_cells(world, tl_cell_new(world->tables, figure->round, 0, 0),
                    load == LOAD_GUN ? figure->rounds : 0, &whole);
        for (const ClipCell *cell = character->loads[load];
             cell < character->loads[load] + figure->counts[load]; cell++) {
            count_cells(world, tl_cell_unclipped(world, cell, cell->material, cell->origin, 0), 1,
                        &whole);
        }
    }
    return tl_sized_write(&whole, sizeof whole, info, "talus_cargo_info", error);
}

const char *talus_tool_name(talus_tool tool) {
    static const char *const NAMES[TALUS_TOOLS] = {"hand", "shovel", "bucket",
                                                   "axe",  "gun",    "physgun"};
    return (unsigned)tool < TL_COUNT(NAMES) ? NAMES[tool] : NULL;
}

const char *talus_cause_name(talus_cause cause) {
    static const char *const NAMES[] = {NULL,      "burnt",    "frozen",     "poisoned",
                                        "drowned", "buried",   "splattered", "blown up",
                                        "shot",    "cut down", "lost"};
    return (unsigned)cause < TL_COUNT(NAMES) ? NAMES[cause] : NULL;
}

const char *talus_medal_name(uint32_t medal) {
    static const char *const NAMES[] = {"Double Kill",  "Triple Kill", "Spree",          "Rampage",
                                        "Spree Ended",  "Own Goal",    "Chain Reaction", "Splatter",
                                        "Buried Alive", "Flooded"};
    for (size_t bit = 0; bit < TL_COUNT(NAMES); bit++) {
        if (medal == 1U << bit) {
            return NAMES[bit];
        }
    }
    return NULL;
}

/* What hurts a character, who is to blame, and what that earns. */
#include "characters/characters.h"

enum {
    BURIED_BREATHS = 3, /* that a frame of burial costs */
    CATCHING_BREATH = 5,
    SMOTHERING = ONE / 4 / FRAMES_PER_SECOND,
    HEALING = ONE / 16 / FRAMES_PER_SECOND,
    HEALING_DELAY = 5 * FRAMES_PER_SECOND,
    SAFE_PRESSURE = 15 * BAR,
    DEADLY_PRESSURE = 350 * BAR, /* beyond that, for one frame */
    NOTABLE_HURT = ONE / 25,

    BLAME_FRAMES = 20 * FRAMES_PER_SECOND, /* long enough to drown */
    BLAME_HEIGHTS = 5,
    SHOT_FRAMES = FRAMES_PER_SECOND,
    RUN_FRAMES = 4 * FRAMES_PER_SECOND,
    SPREE = 5,
    RAMPAGE = 10,
    KNOCK = 70,       /* tenths of its height a second, from a deadly hit */
    ROUND_SHOCK = 40, /* bar, that the blow of a round counts as */
    HOT_SPOT = 600,   /* degrees beyond what sets it off, for it cools before that is tried */
};

/* Mass times speed squared. A round of steel takes a third of a character's health. */
static const int64_t SAFE_ENERGY = 100000000, DEADLY_ENERGY = 4000000000;

/* Whoever last used a tool near there. */
static const Character *suspect(const talus_world *world, const Figure *victim) {
    const Character *found = NULL;
    const Point middle = tl_cell_of(victim->place);
    const Box near = tl_box_grown((Box){middle, middle}, BLAME_HEIGHTS * victim->height);
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        const Character *other = tl_characters_of(world)->items[number];
        if (other && other->figure.since_deed < (found ? found->figure.since_deed : BLAME_FRAMES) &&
            tl_box_holds(near, other->figure.deed_at)) {
            found = other;
        }
    }
    return found;
}

void tl_hurt(talus_world *world, Character *character, int64_t amount, talus_cause cause,
             talus_material material, const Character *by) {
    Figure *figure = &character->figure;
    if (amount <= 0 || figure->health == 0 || (figure->wait > 0 && cause != TALUS_CAUSE_VOID)) {
        return;
    }
    const int32_t lost = amount < figure->health ? (int32_t)amount : figure->health;
    figure->health -= lost;
    figure->since_hurt = 0;
    figure->untold_hurt += lost;
    if (figure->untold_hurt >= NOTABLE_HURT) {
        tl_tell_of(world, character,
                   (talus_event){.kind = TALUS_EVENT_HURT,
                                 .cause = cause,
                                 .amount = (float)figure->untold_hurt / ONE},
                   material);
        figure->untold_hurt = 0;
    }
    if (figure->health == 0) {
        by = by ? by : suspect(world, figure);
        figure->cause = (int32_t)cause;
        figure->cause_material = material;
        figure->killer = by ? by->number : TALUS_NO_CHARACTER;
        figure->killer_tool = by ? by->figure.deed_tool : TALUS_TOOL_NONE;
    }
}

static void breathe(talus_world *world, Character *character, const Senses *senses) {
    Figure *figure = &character->figure;
    const bool is_smothered = senses->smothering != TALUS_EMPTY;
    figure->flags &= ~(TALUS_CHARACTER_UNDER | TALUS_CHARACTER_BURIED);
    figure->flags |= senses->is_under ? TALUS_CHARACTER_UNDER
                     : is_smothered   ? TALUS_CHARACTER_BURIED
                                      : 0;
    const int32_t change = !is_smothered      ? CATCHING_BREATH
                           : senses->is_under ? -1
                                              : -BURIED_BREATHS;
    figure->breath = tl_clamp(figure->breath + change, 0, FULL_BREATH);
    if (figure->breath == 0) {
        tl_hurt(world, character, SMOTHERING,
                senses->is_under ? TALUS_CAUSE_DROWNING : TALUS_CAUSE_BURIAL, senses->smothering,
                NULL);
    }
}

void tl_suffer(talus_world *world, Character *character, const Senses *senses) {
    Figure *figure = &character->figure;
    const Box box = tl_figure_box(world, figure, figure->place);
    const bool is_lost = !world->grid.looped && !tl_boxes_meet(box, tl_world_bounds(world));
    tl_hurt(world, character, is_lost ? ONE : 0, TALUS_CAUSE_VOID, TALUS_NO_MATERIAL, NULL);
    tl_hurt(world, character, (int64_t)(senses->pressure - SAFE_PRESSURE) * ONE / DEADLY_PRESSURE,
            TALUS_CAUSE_BLAST, TALUS_NO_MATERIAL, NULL);
    tl_hurt(world, character, figure->wound, (talus_cause)figure->wound_cause, TALUS_NO_MATERIAL,
            NULL);
    figure->wound = 0;
    /* The worst of these is the cause of them all. */
    const Harm *harms[] = {&senses->heat, &senses->cold, &senses->poison};
    int worst = 0;
    for (int i = 1; i < (int)TL_COUNT(harms); i++) {
        worst = harms[i]->amount > harms[worst]->amount ? i : worst;
    }
    const int64_t all = senses->heat.amount + senses->cold.amount + senses->poison.amount;
    tl_hurt(world, character, all / FRAMES_PER_SECOND, (talus_cause)(TALUS_CAUSE_HEAT + worst),
            harms[worst]->material, NULL);
    breathe(world, character, senses);
    if (figure->since_hurt > HEALING_DELAY) {
        figure->health = tl_min(figure->health + HEALING, ONE);
    }
}

static uint32_t medals_for_chaos(const Figure *victim) {
    const bool struck =
        victim->killer_tool == TALUS_TOOL_GUN || victim->killer_tool == TALUS_TOOL_AXE;
    const bool went_off = victim->cause == TALUS_CAUSE_BLAST || victim->cause == TALUS_CAUSE_HEAT ||
                          victim->cause == TALUS_CAUSE_IMPACT;
    const bool poured =
        victim->killer_tool == TALUS_TOOL_BUCKET && victim->cause <= TALUS_CAUSE_DROWNING;
    return (struck && went_off ? TALUS_MEDAL_CHAIN_REACTION : 0U) |
           (victim->cause == TALUS_CAUSE_IMPACT ? TALUS_MEDAL_SPLATTER : 0U) |
           (victim->cause == TALUS_CAUSE_BURIAL ? TALUS_MEDAL_BURIED_ALIVE : 0U) |
           (poured || victim->cause == TALUS_CAUSE_DROWNING ? TALUS_MEDAL_FLOODED : 0U);
}

static int32_t one_more(int32_t count) {
    return tl_min(count + 1, LONG_AGO);
}

static uint32_t credit(Figure *killer, const Figure *victim) {
    killer->kills = one_more(killer->kills);
    killer->streak = killer->existence == IS_ALIVE ? one_more(killer->streak) : 0;
    killer->run = killer->since_kill < RUN_FRAMES ? one_more(killer->run) : 1;
    killer->since_kill = 0;
    return medals_for_chaos(victim) | (killer->run == 2 ? TALUS_MEDAL_DOUBLE_KILL : 0U) |
           (killer->run >= 3 ? TALUS_MEDAL_TRIPLE_KILL : 0U) |
           (killer->streak == SPREE ? TALUS_MEDAL_SPREE : 0U) |
           (killer->streak == RAMPAGE ? TALUS_MEDAL_RAMPAGE : 0U) |
           (victim->streak >= SPREE ? TALUS_MEDAL_SPREE_ENDED : 0U);
}

void tl_die_if_spent(talus_world *world, Character *character) {
    Figure *figure = &character->figure;
    if (figure->health > 0) {
        return;
    }
    Character *killer = figure->killer >= 0 ? tl_characters_of(world)->items[figure->killer] : NULL;
    talus_event event = {.kind = TALUS_EVENT_DEATH,
                         .cause = (talus_cause)figure->cause,
                         .tool = (talus_tool)figure->killer_tool};
    event.medals = !killer               ? 0
                   : killer == character ? TALUS_MEDAL_OWN_GOAL
                                         : credit(&killer->figure, figure);
    tl_tell_of(world, character, event, figure->cause_material);
    tl_end_beam(world, character);
    tl_characters_of(world)->living &= ~tl_bit(character->number);
    figure->existence = IS_DEAD;
    figure->wait = DEAD_FRAMES;
    figure->deaths = one_more(figure->deaths);
    figure->flags = figure->streak = 0;
}

/* A cell does not know who fired it, so that is whoever has just fired the most nearly that way. */
static const Character *shooter_of(const talus_world *world, const Character *victim,
                                   const Cell *flyer) {
    const Character *found = NULL;
    int64_t best = (int64_t)tl_top_speed(flyer) * ONE * 3 / 4;
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        const Character *other = tl_characters_of(world)->items[number];
        if (!other || other == victim || other->figure.since_deed > SHOT_FRAMES ||
            other->figure.deed_tool < TALUS_TOOL_GUN) {
            continue;
        }
        int64_t likeness = 0;
        for (int axis = 0; axis < AXES; axis++) {
            likeness += (int64_t)other->figure.deed_way.at[axis] * flyer->velocity[axis];
        }
        found = likeness > best ? other : found;
        best = likeness > best ? likeness : best;
    }
    return found;
}

static int64_t harmful_energy(const talus_world *world, const Cell *flyer) {
    int64_t energy = -SAFE_ENERGY;
    for (int axis = 0; axis < AXES; axis++) {
        energy += (int64_t)world->tables->kinds[flyer->material].mass * flyer->velocity[axis] *
                  flyer->velocity[axis];
    }
    return energy;
}

/* The heat of an impact is spread over whole cells, which is too thin to light anything. A round
 * leaves a hot spot in an explosive that feels such a shock. */
static void jar(talus_world *world, Point point, const Cell *flyer) {
    const int shown = tl_shown_at(&world->grid, point);
    if (shown == MATERIAL_BORDER) {
        return; /* frozen land */
    }
    const Explosion *explodes = &world->pack->materials[shown].explodes;
    if (explodes->given && explodes->shock > 0 && explodes->shock <= ROUND_SHOCK &&
        harmful_energy(world, flyer) > 0 && shooter_of(world, NULL, flyer)) {
        Cell cell = tl_lay_hand(world, point);
        const int32_t temperature = tl_from_celsius(explodes->at + HOT_SPOT);
        cell.heat = tl_max(cell.heat, tl_heat_at(world->tables, cell.material, temperature));
        tl_put_cell(&world->grid, point, &cell);
    }
}

static void take_hit(talus_world *world, Character *character, Cell *flyer) {
    Figure *figure = &character->figure;
    const Kind *kind = &world->tables->kinds[flyer->material];
    const int32_t top = tl_max(1, tl_top_speed(flyer));
    const int64_t energy = harmful_energy(world, flyer);
    const int64_t amount = energy < 0               ? 0
                           : energy > DEADLY_ENERGY ? ONE
                                                    : energy * ONE / DEADLY_ENERGY;
    tl_hurt(world, character, amount, TALUS_CAUSE_MISSILE, kind->shown,
            shooter_of(world, character, flyer));
    for (int axis = 0; axis < AXES; axis++) {
        const int32_t knock =
            tl_times(tl_pace(figure, KNOCK), amount) * flyer->velocity[axis] / top;
        tl_figure_push(figure, axis, knock);
        flyer->velocity[axis] = (int16_t)(flyer->velocity[axis] * (SPEED_CALM / 2) / top);
    }
}

bool tl_characters_stop(talus_world *world, const Box *cells, Cell *flyer) {
    const Point middle = {{(cells->low.at[X] + cells->high.at[X]) / 2, 0, 0}};
    const Box places = tl_box_moved(*cells, tl_offset_at(&world->grid, middle), 1);
    FOR_EACH_BIT(number, tl_characters_of(world)->living) {
        Character *character = tl_characters_of(world)->items[number];
        if (tl_figure_meets(world, &character->figure, 0, places)) {
            if (flyer) {
                take_hit(world, character, flyer);
            }
            return true;
        }
    }
    if (flyer) {
        jar(world, cells->low, flyer);
    }
    return false;
}

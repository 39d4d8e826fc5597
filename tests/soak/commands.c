/* Commands of every kind, from the dice. */
#include "soak/soak.h"

#include <float.h>
#include <talus/grains.h>

enum { FOCI = 3, CHARACTERS = 3, HANDS = 2, FAR_AWAY = 1 << 20 /* cells */ };

static float between(Dice *dice, float low, float high) {
    return low + (high - low) * (float)roll(dice, 0, 1000) / 1000;
}

static int axes_of(const Round *round) {
    return round->is_deep ? 3 : 2;
}

static talus_region active_region(Round *round) {
    talus_region region = info_of(round->world).bounds;
    const int first = roll(&round->dice, 0, FOCI - 1);
    for (int i = 0; round->is_streamed && i < TALUS_MAX_FOCI; i++) {
        if (talus_land_focus(round->world, (first + i) % TALUS_MAX_FOCI, &region, NULL) ==
            TALUS_OK) {
            break;
        }
    }
    return region;
}

void random_place(Round *round, int32_t place[AXES]) {
    const talus_region region = active_region(round);
    const int margin = one_in(&round->dice, 8) ? 5 : 0;
    place[Z] = 0;
    for (int axis = 0; axis < axes_of(round); axis++) {
        /* Streamed land is large, so things are put where they will meet one another and its rim.
         */
        const int most = round->is_deep ? 24 : 70;
        const int span = round->is_streamed && region.size[axis] > most ? most : region.size[axis];
        place[axis] = region.origin[axis] + roll(&round->dice, -margin, span - 1 + margin);
    }
}

talus_region random_region(Round *round) {
    const talus_region bounds = info_of(round->world).bounds;
    talus_region region = {.size = {1, 1, 1}};
    random_place(round, region.origin);
    for (int axis = 0; axis < axes_of(round); axis++) {
        const int low = bounds.origin[axis];
        const int high = low + bounds.size[axis] - 1;
        const int start = region.origin[axis] - roll(&round->dice, 0, 8);
        region.origin[axis] = start < low ? low : start > high ? high : start;
        const int room = high - region.origin[axis] + 1;
        const int most = round->is_deep ? 12 : 40;
        region.size[axis] = roll(&round->dice, 1, room < most ? room : most);
    }
    return region;
}

static talus_material random_material(Round *round) {
    return one_in(&round->dice, 8)
               ? TALUS_EMPTY
               : roll(&round->dice, 1, info_of(round->world).material_count - 1);
}

static void choose_shape(Round *round, talus_command *command) {
    Dice *dice = &round->dice;
    const int reach = round->is_deep ? 8 : 24;
    command->shape = (talus_shape)roll(dice, TALUS_BOX, one_in(dice, 3) ? TALUS_FLOOD : TALUS_LINE);
    random_place(round, command->from);
    for (int axis = 0; axis < axes_of(round); axis++) {
        command->to[axis] = command->from[axis] + roll(dice, -reach, reach);
    }
    command->radius = between(dice, 0, (float)reach / 3);
    command->end_radius = between(dice, 0, (float)reach / 3);
    command->rough = one_in(dice, 8) ? between(dice, 0, 4) : 0;
    command->top = one_in(dice, 16) ? roll(dice, 1, 4) : 0;
    command->share = one_in(dice, 5) ? between(dice, 0, 1) : 0;
    command->share_start = one_in(dice, 16) ? between(dice, 0, 1) : 0;
    command->pattern = (uint32_t)roll(dice, 0, 3);
}

static void choose_matter(Round *round, talus_command *command) {
    static const float speeds[] = {0, 0, 30, 240, TALUS_MAX_SPEED};
    Dice *dice = &round->dice;
    const float speed = PICK(dice, speeds);
    for (int axis = 0; axis < AXES; axis++) {
        command->velocity[axis] = between(dice, -speed, speed);
    }
    for (uint32_t flag = 1; flag <= TALUS_DRAW_ONLY_BODIES; flag <<= 1) {
        const bool narrows = flag > TALUS_DRAW_TEMPERATURE && flag < TALUS_DRAW_WITH_AIR;
        command->flags |= one_in(dice, narrows ? 10 : 4) ? flag : 0;
    }
    command->material = random_material(round);
    command->over = random_material(round);
    command->origin = one_in(dice, 12) ? random_material(round) : TALUS_EMPTY;
    command->temperature = between(dice, -273, one_in(dice, 2) ? 300 : TALUS_MAX_TEMPERATURE);
    command->spin = one_in(dice, 2) ? between(dice, -TALUS_MAX_SPIN, TALUS_MAX_SPIN) : 0;
}

static void choose_time(Round *round, talus_command *command) {
    Dice *dice = &round->dice;
    const uint64_t now = info_of(round->world).step;
    command->at = one_in(dice, 5) ? now + (uint64_t)roll(dice, 0, 40) : 0;
    if (one_in(dice, 10)) {
        command->every = (uint64_t)roll(dice, 1, 24);
        command->until = one_in(dice, 8) ? 0 : now + (uint64_t)roll(dice, 1, 80);
    }
}

/* Finds a cell of one of the bodies, if there is any, and returns its id. */
static uint32_t aim_at_a_body(Round *round, int32_t cell[AXES]) {
    const int bodies = body_count(round->world);
    talus_body_info body = {.struct_size = sizeof body};
    talus_world_body(round->world, roll(&round->dice, 0, bodies ? bodies - 1 : 0), &body, NULL);
    for (int tries = 0; body.cells > 0 && tries < 8; tries++) {
        for (int axis = 0; axis < AXES; axis++) {
            cell[axis] =
                body.bounds.origin[axis] + roll(&round->dice, 0, body.bounds.size[axis] - 1);
        }
        if (talus_body_at(round->world, cell[X], cell[Y], cell[Z]) == body.id) {
            break;
        }
    }
    return body.id;
}

static void suit_a_body(Round *round, talus_command *command) {
    const uint32_t id = aim_at_a_body(round, command->from);
    command->body = one_in(&round->dice, 3) ? id : 0;
    command->value = roll(&round->dice, 0, HANDS - 1);
    if (command->kind == TALUS_BODY_PIN || command->kind == TALUS_BODY_HINGE) {
        aim_at_a_body(round, command->to);
    }
}

static void suit_a_focus(Round *round, talus_command *command) {
    static const int far_places[] = {FAR_AWAY, -FAR_AWAY, TALUS_MAX_REACH - 20, -TALUS_MAX_REACH};
    Dice *dice = &round->dice;
    command->value = roll(dice, 0, round->is_deep ? 1 : FOCI - 1);
    for (int axis = 0; axis < axes_of(round); axis++) {
        const bool is_height = round->is_deep && axis == Y;
        const bool leaps = !is_height && !round->is_veteran && one_in(dice, 10);
        command->from[axis] = leaps ? PICK(dice, far_places) : roll(dice, is_height ? 0 : -64, 40);
        command->to[axis] = command->from[axis] + roll(dice, 0, 16);
    }
}

static void suit_a_character(Round *round, talus_command *command) {
    Dice *dice = &round->dice;
    command->value = roll(dice, 0, CHARACTERS - 1);
    for (int axis = 0; axis < AXES; axis++) {
        command->move[axis] = between(dice, -1, 1);
        command->aim[axis] = between(dice, -1, 1);
    }
    if (!one_in(dice, 8)) {
        command->at = command->every = command->until = 0; /* or it is refused */
    }
    command->buttons = (uint32_t)roll(dice, 0, 2 * TALUS_BUTTON_OTHER - 1);
    command->tool = roll(dice, 0, TALUS_TOOLS - 1);
    command->cause = roll(dice, 0, TALUS_CAUSE_VOID);
    command->amount = command->kind == TALUS_CHARACTER_AFFECT ? between(dice, -1, 1)
                      : one_in(dice, 2) ? (float)roll(dice, TALUS_MIN_CHARACTER_HEIGHT,
                                                      TALUS_MAX_CHARACTER_HEIGHT)
                                        : 0;
}

static void suit_a_tunable(Round *round, talus_command *command) {
    talus_tunable_info tunable = {.struct_size = sizeof tunable};
    int count = 0;
    while (talus_tunable_describe(round->world, count, &tunable, NULL) == TALUS_OK) {
        count++;
    }
    command->value = roll(&round->dice, 0, count ? count - 1 : 0);
    talus_tunable_describe(round->world, command->value, &tunable, NULL);
    command->amount = between(&round->dice, (float)tunable.least, (float)tunable.most);
}

static void suit_paint(Dice *dice, talus_command *command) {
    command->flags &= TALUS_DRAW_ONLY_OVER | TALUS_DRAW_ONLY_MATTER;
    command->paint_mode = (talus_paint_mode)roll(dice, 0, TALUS_PAINT_SMUDGE);
    command->amount = between(dice, 0, 1);
    for (int i = 0; i < COUNT(command->color); i++) {
        command->color[i] = (uint8_t)roll(dice, 0, UINT8_MAX);
    }
}

static void suit_grains(Dice *dice, talus_command *command) {
    command->count = (uint32_t)roll(dice, 1, 60);
    command->grain_radius[0] = between(dice, TALUS_MIN_GRAIN_RADIUS, 1);
    command->grain_radius[1] = between(dice, 1, one_in(dice, 4) ? TALUS_MAX_GRAIN_RADIUS : 2);
    command->mass_spread = between(dice, 0, 0.8F);
    command->value = roll(dice, 0, command->kind == TALUS_GRAINS_BOX ? 63 : TALUS_TINT_SPEED);
}

static void suit_its_kind(Round *round, talus_command *command) {
    static const int last_values[] = {TALUS_GRAVITY_RADIAL, TALUS_AIR_FROZEN,
                                      TALUS_AMBIENT_HEAT_OFF, TALUS_EDGES_LOOP};
    Dice *dice = &round->dice;
    const talus_command_kind kind = command->kind;
    if (kind == TALUS_SET_MODE) {
        command->mode = (talus_mode)roll(dice, TALUS_MODE_GRAVITY, TALUS_MODE_EDGES);
        command->value = one_in(dice, 3) ? 0 : roll(dice, 0, last_values[command->mode]);
    } else if (kind == TALUS_TUNE) {
        suit_a_tunable(round, command);
    } else if (kind == TALUS_SET || kind == TALUS_ADD) {
        command->property = (talus_property)roll(dice, 0, TALUS_PROPERTY_PRESSURE);
        command->amount = between(dice, -10, one_in(dice, 4) ? TALUS_MAX_PRESSURE : 30);
    } else if (kind == TALUS_SWIRL || kind == TALUS_ATTRACT) {
        command->amount = between(dice, -600, 600);
    } else if (kind == TALUS_PAINT) {
        suit_paint(dice, command);
    } else if (kind == TALUS_DIG || kind == TALUS_EXPLODE) {
        command->amount = between(dice, 0, 300);
    } else if (kind > TALUS_BODY_MAKE && kind <= TALUS_BODY_DROP) {
        suit_a_body(round, command);
    } else if (kind == TALUS_GRAINS_POUR || kind == TALUS_GRAINS_BOX) {
        suit_grains(dice, command);
    } else if (kind == TALUS_FOCUS || kind == TALUS_UNFOCUS) {
        suit_a_focus(round, command);
    } else if (kind >= TALUS_CHARACTER_ENTER) {
        suit_a_character(round, command);
    }
}

talus_command random_command(Round *round, talus_command_kind kind) {
    talus_command command = {.struct_size = sizeof command, .kind = kind};
    choose_shape(round, &command);
    choose_matter(round, &command);
    choose_time(round, &command);
    suit_its_kind(round, &command);
    /* A body that fills a cave would take the rest of the run to solve. */
    if (kind == TALUS_BODY_MAKE && command.shape == TALUS_FLOOD && round->is_streamed) {
        command.shape = TALUS_BOX;
    }
    return command;
}

/* ---- Spoiling -------------------------------------------------------------------------------- */

static void spoil_a_real(Dice *dice, talus_command *command) {
    static const float values[] = {NAN,
                                   INFINITY,
                                   -INFINITY,
                                   FLT_MAX,
                                   -FLT_MAX,
                                   FLT_TRUE_MIN,
                                   -0.0F,
                                   -1,
                                   1,
                                   1e9F,
                                   -1e9F,
                                   TALUS_MAX_SIDE,
                                   TALUS_MAX_ROUGH,
                                   TALUS_MAX_SPEED,
                                   -TALUS_MAX_SPEED,
                                   TALUS_MAX_PRESSURE,
                                   -TALUS_MAX_PRESSURE,
                                   TALUS_MIN_TEMPERATURE,
                                   TALUS_MAX_TEMPERATURE,
                                   TALUS_MAX_REACH};
    const int axis = roll(dice, X, Z);
    float *const fields[] = {
        &command->radius,         &command->end_radius,  &command->rough,
        &command->share,          &command->share_start, &command->temperature,
        &command->velocity[axis], &command->spin,        &command->grain_radius[axis % 2],
        &command->mass_spread,    &command->move[axis],  &command->aim[axis]};
    const float value = PICK(dice, values);
    if (one_in(dice, 4)) {
        command->amount = value;
    } else {
        *PICK(dice, fields) = value;
    }
}

static void spoil_an_integer(Dice *dice, talus_command *command) {
    static const int32_t values[] = {INT32_MIN, INT32_MAX, -1,  0,    1,      63,
                                     64,        255,       256, 4096, 1 << 30};
    void *const fields[] = {
        &command->shape, &command->flags, &command->material, &command->origin,
        &command->over,  &command->mode,  &command->cause,    &command->value,
        &command->value, &command->top,   &command->property, &command->paint_mode,
        &command->body,  &command->count, &command->buttons,  &command->tool};
    const int32_t value = PICK(dice, values);
    memcpy(PICK(dice, fields), &value, sizeof value);
}

static void spoil_a_place(Round *round, talus_command *command) {
    static const int32_t values[] = {INT32_MIN,        INT32_MAX,           TALUS_MAX_REACH,
                                     -TALUS_MAX_REACH, TALUS_MAX_REACH + 1, FAR_AWAY,
                                     -FAR_AWAY,        TALUS_MAX_SIDE,      -TALUS_MAX_SIDE};
    Dice *dice = &round->dice;
    const int axis = roll(dice, X, Z);
    const int32_t value = PICK(dice, values);
    /* A long focus is sound, but too slow to soak. */
    const int ends = command->kind == TALUS_FOCUS ? 3 : roll(dice, 1, 3);
    command->from[axis] = ends & 1 ? value : command->from[axis];
    command->to[axis] = ends & 2 ? value : command->to[axis];
}

static void spoil_a_time(Dice *dice, talus_command *command) {
    static const uint64_t values[] = {1, UINT32_MAX, INT64_MAX, UINT64_MAX - 1, UINT64_MAX};
    uint64_t *const fields[] = {&command->at, &command->every, &command->until};
    const uint64_t value = PICK(dice, values);
    *PICK(dice, fields) = value;
}

void spoil(Round *round, talus_command *command) {
    static const int32_t no_kinds[] = {-1, COMMAND_KINDS, INT32_MAX};
    Dice *dice = &round->dice;
    const int way = roll(dice, 1, 24);
    if (way <= 10) {
        spoil_a_real(dice, command);
    } else if (way <= 15) {
        spoil_an_integer(dice, command);
    } else if (way <= 20) {
        spoil_a_place(round, command);
    } else if (way <= 22) {
        spoil_a_time(dice, command);
    } else if (way == 23) {
        command->kind = (talus_command_kind)PICK(dice, no_kinds);
    } else {
        command->struct_size = (uint32_t)roll(dice, 0, sizeof *command);
    }
}

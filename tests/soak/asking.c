/* Deeds that only read. The world and the twin are asked the same, and must answer the same. */
#include "soak/soak.h"

#include <talus/grains.h>

/* The questions of one deed. */
typedef struct Questions {
    talus_region region;
    int32_t place[AXES];
    talus_field field;
    talus_command shape;
    talus_ray ray;
} Questions;

/* Answers are compared as bytes, so their structs begin as zeros. */
#define BLANK(answer) (memset(&(answer), 0, sizeof(answer)), (answer).struct_size = sizeof(answer))
#define KEEP(answers, answer) append(answers, &(answer), sizeof(answer))

typedef void Asker(const talus_world *world, const Questions *questions, Bytes *answers);

static Questions random_questions(Round *round) {
    static const double extremes[] = {NAN, INFINITY, -1e300, 1e18, -TALUS_MAX_REACH, 1e-300};
    Dice *dice = &round->dice;
    Questions questions = {.region = random_region(round)};
    random_place(round, questions.place);
    questions.field = (talus_field)roll(dice, 0, TALUS_FIELD_PAINT);
    questions.shape = random_command(round, TALUS_DRAW);
    questions.ray = (talus_ray){sizeof(talus_ray), .sorts = (uint32_t)roll(dice, 0, 31)};
    for (int axis = 0; axis < AXES; axis++) {
        questions.ray.from[axis] = questions.place[axis] + roll(dice, 0, 4) / 4.0;
        questions.ray.to[axis] = questions.shape.to[axis] + roll(dice, 0, 4) / 4.0;
    }
    if (one_in(dice, 4)) {
        const int axis = roll(dice, X, Z);
        double *end = one_in(dice, 2) ? questions.ray.from : questions.ray.to;
        end[axis] = PICK(dice, extremes);
        spoil(round, &questions.shape);
        questions.region.origin[axis] = one_in(dice, 2) ? INT32_MAX : INT32_MIN;
        questions.place[axis] = questions.region.origin[axis];
    }
    return questions;
}

static bool ask_both(Round *round, Asker *ask) {
    const Questions questions = random_questions(round);
    Bytes own = {0};
    Bytes twins = {0};
    ask(round->world, &questions, &own);
    ask(round->twin, &questions, &twins);
    REQUIRE(own.size == twins.size &&
            (own.size == 0 || memcmp(own.data, twins.data, own.size) == 0));
    free(own.data);
    free(twins.data);
    return own.size > 0;
}

static void about_cells(const talus_world *world, const Questions *questions, Bytes *answers) {
    static const size_t cell_bytes[] = {4, 2, 4, 4, sizeof(talus_texel), sizeof(talus_texel), 4};
    const talus_region *region = &questions->region;
    const int32_t *at = questions->place;
    const size_t cells =
        (size_t)region->size[X] * (size_t)region->size[Y] * (size_t)region->size[Z];
    void *field = malloc(cells * cell_bytes[questions->field]);
    if (talus_world_read(world, region, questions->field, field, 0, NULL) == TALUS_OK) {
        append(answers, field, cells * cell_bytes[questions->field]);
    }
    if (talus_land_sample(world, region, (int32_t[]){7, 1, 3}, field, NULL) == TALUS_OK) {
        append(answers, field, cells * sizeof(uint16_t));
    }
    free(field);

    talus_cell cell;
    BLANK(cell);
    if (talus_world_cell(world, at[X], at[Y], at[Z], &cell, NULL) == TALUS_OK) {
        KEEP(answers, cell);
    }
    talus_explanation rule = {.struct_size = sizeof rule};
    for (int i = 0; talus_world_explain(world, at[X], at[Y], at[Z], i, &rule, NULL) == TALUS_OK;
         i++) {
        append(answers, rule.sentence, strlen(rule.sentence));
        append(answers, rule.reason, strlen(rule.reason));
    }
    uint64_t counts[TALUS_MAX_MATERIALS + 1] = {0};
    talus_world_count(world, counts, COUNT(counts));
    KEEP(answers, counts);
    const int64_t energy = talus_world_energy(world);
    KEEP(answers, energy);

    /* These two may differ with sleep. */
    talus_region regions[4];
    talus_world_changes(world, info_of(world).revision / 2, regions, COUNT(regions));
    talus_world_awake(world, regions, COUNT(regions));
}

/* Keeps all that a call lists, where it fails past the last, without the padding after `last`. */
#define KEEP_ALL(answers, Type, last, call, world)                                                 \
    for (int32_t index = 0;; index++) {                                                            \
        Type item;                                                                                 \
        BLANK(item);                                                                               \
        if (call(world, index, &item, NULL) != TALUS_OK) {                                         \
            break;                                                                                 \
        }                                                                                          \
        append(answers, &item, offsetof(Type, last) + sizeof item.last);                           \
    }

static void about_characters(const talus_world *world, Bytes *answers) {
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        talus_character_info character;
        BLANK(character);
        if (talus_world_character(world, number, &character, NULL) != TALUS_OK) {
            continue;
        }
        talus_cargo_info load;
        BLANK(load);
        talus_character_cargo(world, number, character.tool, &load, NULL);
        KEEP(answers, character);
        append(answers, &load, offsetof(talus_cargo_info, temperature) + sizeof load.temperature);
        KEEP(answers, load.energy);
    }
}

static void about_things(const talus_world *world, const Questions *questions, Bytes *answers) {
    (void)questions;
    KEEP_ALL(answers, talus_body_info, bounds, talus_world_body, world)
    KEEP_ALL(answers, talus_joint_info, places, talus_world_joint, world)
    KEEP_ALL(answers, talus_grain_box, region, talus_world_grain_box, world)
    KEEP_ALL(answers, talus_sign, text, talus_world_sign, world)
    about_characters(world, answers);

    talus_grain grains[256];
    uint8_t colors[4 * COUNT(grains)];
    const size_t count = talus_world_grains(world, grains, COUNT(grains));
    talus_grains_color(world, grains, count < COUNT(grains) ? count : COUNT(grains), colors);
    KEEP(answers, count);
}

static void keep_loop(void *answers, const int32_t *corners, int32_t count) {
    REQUIRE(count >= 3);
    append(answers, corners, 2 * (size_t)count * sizeof *corners);
}

static void as_a_game(const talus_world *world, const Questions *questions, Bytes *answers) {
    talus_hit hit;
    BLANK(hit);
    if (talus_world_cast(world, &questions->ray, &hit, NULL) == TALUS_OK) {
        REQUIRE(hit.share >= 0 && hit.share <= 1);
        KEEP(answers, hit);
    }
    talus_overlap overlap;
    BLANK(overlap);
    if (talus_world_overlap(world, &questions->shape, &overlap, NULL) == TALUS_OK) {
        KEEP(answers, overlap);
    }
    talus_region slice = questions->region;
    slice.size[Z] = 1;
    talus_world_outline(world, &slice, questions->ray.sorts, keep_loop, answers, NULL);
}

bool ask_about_cells(Round *round) {
    return ask_both(round, about_cells);
}

bool ask_about_things(Round *round) {
    return ask_both(round, about_things);
}

bool ask_as_a_game(Round *round) {
    return ask_both(round, as_a_game);
}

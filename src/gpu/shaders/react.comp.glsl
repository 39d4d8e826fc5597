/* Holds the trial of each cell of the surveyed bricks, and lists the changes in any order. */
#include "gpu/shaders/common.glsl"
#include "gpu/shaders/site.glsl"
#include "rules/heat.h"

#define Chance uvec2

bool tl_is_possible(Chance chance) {
    return chance != uvec2(0U);
}

bool tl_is_lucky(uint thrown, Chance chance) {
    return chance.y != 0U || thrown < chance.x;
}

Chance tl_boosted(Chance chance, uint times) {
    const uint MOST = 1U << (37 - 32);
    uint high, low;
    umulExtended(chance.x, times, high, low);
    high += chance.y * times;
    return high >> 16 < MOST ? uvec2(high << 16 | low >> 16, high >> 16) : uvec2(0U, MOST);
}

#include "rules/changes/change.h"

layout(std430, binding = BUFFER_KINDS) readonly buffer Kinds {
    Kind kinds[];
};
layout(std430, binding = BUFFER_RULES) readonly buffer Rules {
    Rule rules_of_pack[];
};
layout(std430, binding = BUFFER_CHANGES) writeonly buffer Changes {
    Change changes[];
};

struct Trial {
    Terms terms;
    int wait;
    Change change;
    Point point;
    int row;
    Kind kind;
    int heat, temperature;
    uint dice;
    int faces;
    int rows[MOST_FACES];
};

ivec4 own_cell;
int last_words[MOST_FACES]; /* life and pressure, across each face */

/* A record is `size` words long. */
int table_word(int table, int index, int size, int word) {
    int at = index * size + word;
    return words[table_start(table) + (at >> 2)][at & 3];
}

#define tl_kind(trial, row) kinds[row]
#define tl_rule(trial, index) rules_of_pack[index]
#define tl_test(trial, index) test_from(words[table_start(WORDS_TESTS) + (index)])
#define tl_lot(trial, index) lot_from(words[table_start(WORDS_LOTS) + (index)])
#define tl_boost(trial, index)                                                                     \
    Boost(slice_in(WORDS_BOOSTS, index, 3), uint(table_word(WORDS_BOOSTS, index, 3, 2)))
#define tl_variant(trial, index) slice_in(WORDS_VARIANTS, index, 2)
#define tl_matches(trial, selector, row)                                                           \
    ((table_word(WORDS_SETS, selector, 64, (row) >> 5) >> ((row)&31) & 1) != 0)
#define tl_own_word(trial, plane) word_of(own_cell, plane)
#define tl_word_beside(trial, face, plane) word_of(ivec4(last_words[face]), plane)
#define tl_row_at(trial, point) (cell_or_border(place_of(point)).x & MATTER_MATERIAL)

Test test_from(ivec4 four) {
    return Test(four.x, four.y, four.z, four.w);
}

Lot lot_from(ivec4 four) {
    return Lot(uvec2(four.xy), four.z);
}

Slice slice_in(int table, int index, int size) {
    return Slice(table_word(table, index, size, 0), table_word(table, index, size, 1));
}

ivec3 place_of(Point point) {
    return ivec3(point.at[X], point.at[Y], point.at[Z]);
}

ivec4 cell_or_border(ivec3 place) {
    if (is_inside(place)) {
        return cells[cell_at(place)];
    }
    return ivec4(MATERIAL_BORDER, 0, 0, 0);
}

#include "rules/changes/decide.h"

int temperature_of(Site site, int row) {
    Rows rows = look_up(site, TABLE_THERMAL, row);
    return take_temperature(warm_of(word_of(own_cell, PLANE_HEAT),
                                    word_of(own_cell, PLANE_HEAT_FINE), row, rows.words))
        .temperature;
}

Trial begin_trial(Site site, int row) {
    Trial trial;
    trial.terms = order.terms;
    trial.terms.dimensions = DIMENSIONS;
    trial.wait = NEVER;
    trial.point = Point(int[AXES](site.origin.x, site.origin.y, site.origin.z));
    trial.row = row;
    trial.kind = kinds[row];
    trial.heat = word_of(own_cell, PLANE_HEAT) * 256 + word_of(own_cell, PLANE_HEAT_FINE);
    trial.temperature = temperature_of(site, row);
    trial.dice = tl_dice_at(order.terms.salt, trial.point);
    trial.faces = 2 * DIMENSIONS;
    for (int face = 0; face < 2 * DIMENSIONS; face++) {
        ivec4 beside = cell_or_border(place_of(tl_across(order.terms, trial.point, face)));
        trial.rows[face] = beside.x & MATTER_MATERIAL;
        last_words[face] = beside.w;
    }
    return trial;
}

/* The survey's test, but for the neighbours' classes. */
bool could_change(Site site, int row) {
    Rows rows = look_up(site, TABLE_SURVEY, row);
    int heat = word_of(own_cell, PLANE_HEAT);
    bool expires = (rows.words[SURVEY_FLAGS] & FLAG_TIMED) != 0 &&
                   word_of(own_cell, PLANE_LIFE) == wrap(order.terms.frame);
    return rows.words[SURVEY_WANTS] != 0 || heat >= rows.words[SURVEY_HOT] ||
           heat <= rows.words[SURVEY_COLD] || expires;
}

void list_change(Change change) {
    int index = atomicAdd(lists.changes, 1);
    if (index < order.room) {
        changes[index] = change;
    }
    for (int part = OWN; part < PARTS; part++) {
        mark(brick_at(place_of(change.places[part])), MARK_WANTED);
    }
}

void main() {
    int index = order.first + group_index();
    if (group_index() >= order.count || index >= lists.passes[order.list].count) {
        return;
    }
    int brick = strips[index].brick;
    Site site = Site(brick_origin(brick) + ivec3(own_index(), 0, 0), -1);
    own_cell = cell_or_border(site.origin);
    int row = own_cell.x & MATTER_MATERIAL;
    if (row == MATERIAL_BORDER || !could_change(site, row)) {
        return;
    }
    Trial trial = begin_trial(site, row);
    if (tl_decide(trial)) {
        list_change(trial.change);
    }
    if (trial.wait != NEVER) {
        mark(brick, watch_within(trial.wait));
    }
}

#include "world/changes/conditions.h"

enum { FACES_ABOVE = 0x08, FACES_BELOW = 0x04, FACES_BESIDE = 0x33, ALL_FACES = 0x3f };

static bool counts(const Trial *trial, const RowSet *set, int row) {
    return tl_in_set(set, row) && (row != MATERIAL_BORDER || tl_outside(trial->world) == row);
}

static int32_t count_faces(const Trial *trial, const RowSet *set, unsigned faces) {
    int32_t count = 0;
    for (int face = 0; face < trial->faces; face++) {
        count += faces >> face & 1 && counts(trial, set, trial->rows[face]);
    }
    return count;
}

/* All the neighbours of a place, but for the one across its face `skipped`. */
static int32_t count_around(const Trial *trial, const RowSet *set, Point centre, int skipped) {
    const Grid *grid = &trial->world->grid;
    const int strides[AXES] = {1, 3, 9};
    int places = grid->dimensions == 3 ? 27 : 9;
    int middle = places / 2;
    int left_out =
        skipped == NO_FACE ? middle : middle + (skipped % 2 ? 1 : -1) * strides[skipped / 2];
    int32_t count = 0;
    for (int index = 0; index < places; index++) {
        Point point = centre;
        bool inside = true;
        for (int axis = 0; axis < AXES && axis < grid->dimensions; axis++) {
            int direction = index / strides[axis] % 3 - 1;
            inside &= direction == 0 || tl_step_point(grid, &point, axis, direction);
        }
        count += index != middle && index != left_out &&
                 counts(trial, set, inside ? tl_material_at(grid, point) : MATERIAL_BORDER);
    }
    return count;
}

static int32_t highest_pressure(const Trial *trial) {
    int32_t pressure = *tl_word(trial->at, PLANE_PRESSURE) & ~PRESSURE_HELD;
    for (int face = 0; face < trial->faces; face++) {
        pressure = tl_max(pressure, tl_pressure_beside(trial, face));
    }
    return pressure;
}

static int32_t age_of(const Trial *trial) {
    uint16_t deadline = (uint16_t)*tl_word(trial->at, PLANE_LIFE);
    int32_t span = trial->kind->lifetime ? trial->kind->lifetime : trial->kind->ageing;
    return deadline ? tl_max(0, span - (uint16_t)(deadline - tl_frame(trial->world))) : span;
}

static int32_t speed_of(const Trial *trial) {
    Cell cell = tl_cell_load(trial->at);
    bool marked = cell.velocity[Y] == SINKING || cell.velocity[Y] == UNTRIED;
    cell.velocity[Y] = (int16_t)(marked ? 0 : cell.velocity[Y]);
    return tl_top_speed(&cell);
}

int32_t tl_measure(const Trial *trial, const Test *test, int face) {
    switch (test->measure) {
    case MEASURE_TOUCHING:
        return count_faces(trial, test->of, ALL_FACES);
    case MEASURE_NEAR:
        return count_around(trial, test->of, trial->point, NO_FACE);
    case MEASURE_ABOVE:
        return count_faces(trial, test->of, FACES_ABOVE);
    case MEASURE_BELOW:
        return count_faces(trial, test->of, FACES_BELOW);
    case MEASURE_BESIDE:
        return count_faces(trial, test->of, FACES_BESIDE);
    case MEASURE_BEHIND:
        return face == NO_FACE ? 0 : count_faces(trial, test->of, 1U << (face ^ 1));
    case MEASURE_THERE:
        return face == NO_FACE
                   ? 0
                   : count_around(trial, test->of,
                                  tl_across(&trial->world->grid, trial->point, face), face ^ 1);
    case MEASURE_TEMPERATURE:
        return trial->temperature;
    case MEASURE_PRESSURE:
        return highest_pressure(trial);
    case MEASURE_SPEED:
        return speed_of(trial);
    case MEASURE_AGE:
        return age_of(trial);
    }
    return 0;
}

bool tl_tests_hold(const Trial *trial, Tests tests, int face) {
    for (size_t i = 0; i < tests.count; i++) {
        if (!tl_test_holds(trial, &tests.items[i], face)) {
            return false;
        }
    }
    return true;
}

unsigned tl_faces_in(const Trial *trial, const RowSet *set) {
    unsigned faces = 0;
    for (int face = 0; face < trial->faces; face++) {
        int row = trial->rows[face];
        faces |= (unsigned)(row != MATERIAL_BORDER && tl_in_set(set, row)) << face;
    }
    return faces;
}

Chance tl_chance_now(const Trial *trial, const Rule *rule, int face) {
    /* Far above certain, so that the order of modifiers does not matter, and far from overflow. */
    const Chance most = (Chance)1 << 37;
    Chance chance = rule->chance;
    for (size_t i = 0; i < rule->boost_count; i++) {
        if (tl_tests_hold(trial, rule->boosts[i].when, face)) {
            chance = chance * rule->boosts[i].times / TIMES_ONE;
            chance = chance < most ? chance : most;
        }
    }
    return chance;
}

int tl_variant_due(const Trial *trial) {
    const Conduct *conduct = &trial->kind->conduct;
    for (size_t i = 0; i < conduct->variant_count; i++) {
        if (tl_tests_hold(trial, conduct->variants[i], NO_FACE)) {
            return (int)i + 1;
        }
    }
    return 0;
}

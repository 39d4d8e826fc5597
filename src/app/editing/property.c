#include "app/editing/property.h"

#include "base/error.h"
#include "text/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double LONGEST_LIFE_SECONDS = 86400;
static const double ROUNDING_DEGREES = 0.001; /* so that each unit's absolute zero is in range */

const char *property_unit(PropertyText typed) {
    static const char *const SYMBOLS[PROPERTY_COUNT] = {"", "", "", "s", "cells/s", "bar"};
    return typed.property == TALUS_PROPERTY_TEMPERATURE ? unit_symbol(typed.unit)
                                                        : SYMBOLS[typed.property];
}

/* Also takes the spaces after it. */
static bool take_number(const char **text, double least, double most, double *number) {
    char *end = NULL;
    *number = strtod(*text, &end);
    bool found = end != *text;
    *text = end + strspn(end, " ");
    return found && *number >= least && *number <= most;
}

static bool ends_with_unit(const char *rest, PropertyText typed) {
    return !rest[0] || tl_name_compare(rest, property_unit(typed)) == 0;
}

static bool read_temperature(PropertyText typed, float *celsius, talus_error *problem) {
    static const char DEGREE[] = "\u00b0";
    static const char *const LETTERS[] = {"c", "k", "f", NULL};
    const char *rest = typed.text;
    double degrees = 0;
    bool is_number = take_number(&rest, -INFINITY, INFINITY, &degrees);
    rest += strncmp(rest, DEGREE, strlen(DEGREE)) == 0 ? strlen(DEGREE) : 0;
    int named = tl_name_find(LETTERS, rest);
    TemperatureUnit unit = named < 0 ? typed.unit : (TemperatureUnit)named;
    degrees = unit_to_celsius(unit, degrees);
    if (!is_number || (named < 0 && rest[0]) ||
        degrees < TALUS_MIN_TEMPERATURE - ROUNDING_DEGREES ||
        degrees > TALUS_MAX_TEMPERATURE + ROUNDING_DEGREES) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT, "From %ld to %ld %s",
                lround(unit_from_celsius(unit, TALUS_MIN_TEMPERATURE)),
                (long)unit_from_celsius(unit, TALUS_MAX_TEMPERATURE), unit_symbol(unit));
        return false;
    }
    *celsius = fmaxf(TALUS_MIN_TEMPERATURE, fminf((float)degrees, TALUS_MAX_TEMPERATURE));
    return true;
}

static bool read_amount(PropertyText typed, double least, double most, double *amount,
                        talus_error *problem) {
    const char *rest = typed.text;
    if (take_number(&rest, least, most, amount) && ends_with_unit(rest, typed)) {
        return true;
    }
    tl_fail(problem, TALUS_ERROR_ARGUMENT, "From %g to %g %s", least, most, property_unit(typed));
    return false;
}

static bool read_velocity(PropertyText typed, float velocity[3], talus_error *problem) {
    int axes = typed.is_3d ? 3 : 2;
    const char *rest = typed.text;
    double speed = 0;
    for (int axis = 0; axis < axes && take_number(&rest, -TALUS_MAX_SPEED, TALUS_MAX_SPEED, &speed);
         axis++) {
        velocity[axis] = (float)speed;
        if (axis > 0 && ends_with_unit(rest, typed)) {
            return true;
        }
        rest += *rest == ',';
    }
    tl_fail(problem, TALUS_ERROR_ARGUMENT, "%s, each within \u00b1%g",
            axes == 3 ? "x, y, z" : "x, y", (double)TALUS_MAX_SPEED);
    return false;
}

static bool read_material(const char *name, const talus_world *world, const Search *search,
                          talus_material *material, talus_error *problem) {
    *material = search_exactly(search, world, name);
    if (*material == TALUS_NO_MATERIAL) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT, "A material's name or abbreviation");
    }
    return *material != TALUS_NO_MATERIAL;
}

bool property_read(PropertyText typed, const talus_world *world, const Search *search,
                   talus_command *command, talus_error *problem) {
    Span span = tl_trim((Span){typed.text, strlen(typed.text)});
    char trimmed[FIELD_BYTES] = "";
    memcpy(trimmed, span.start, span.size < FIELD_BYTES ? span.size : FIELD_BYTES - 1);
    typed.text = trimmed;
    *command = (talus_command){.kind = TALUS_SET, .property = typed.property};
    switch (typed.property) {
    case TALUS_PROPERTY_MATERIAL:
        return read_material(trimmed, world, search, &command->material, problem);
    case TALUS_PROPERTY_ORIGIN:
        return read_material(trimmed, world, search, &command->origin, problem);
    case TALUS_PROPERTY_TEMPERATURE:
        return read_temperature(typed, &command->temperature, problem);
    case TALUS_PROPERTY_LIFE:
        return read_amount(typed, 0, LONGEST_LIFE_SECONDS, &command->amount, problem);
    case TALUS_PROPERTY_VELOCITY:
        return read_velocity(typed, command->velocity, problem);
    case TALUS_PROPERTY_PRESSURE:
        return read_amount(typed, -TALUS_MAX_PRESSURE, TALUS_MAX_PRESSURE, &command->amount,
                           problem);
    }
    return false;
}

/* The words of the material language that last into the compiled tables. */
#ifndef TALUS_RULES_LANGUAGE_H
#define TALUS_RULES_LANGUAGE_H

/* Those up to MEASURE_THERE count the cells that match a selector. */
typedef enum Measure {
    MEASURE_TOUCHING,
    MEASURE_NEAR,
    MEASURE_ABOVE,
    MEASURE_BELOW,
    MEASURE_BESIDE,
    MEASURE_BEHIND,
    MEASURE_THERE,
    MEASURE_TEMPERATURE,
    MEASURE_PRESSURE,
    MEASURE_SPEED,
    MEASURE_AGE,
} Measure;

typedef enum Behaviour {
    DO_REACT, /* none was named */
    DO_RISE,
    DO_WANDER,
    DO_CLING, /* does nothing itself: it has added a variant, and `there` to other rules */
    DO_GROW,
    DO_SPREAD,
    DO_EMIT,
    DO_ABSORB,
    DO_PASS,
    DO_CLONE,
} Behaviour;

/* In an outcome, in place of a material. `same` has been replaced by the material itself. */
enum { MATERIAL_SELF = -1, MATERIAL_ORIGIN = -2, MATERIAL_PARTNER = -3 };

enum { NO_SELECTOR = -1 };

#endif

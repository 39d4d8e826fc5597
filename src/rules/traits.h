/* Reading one cell's traits and marks. rules/mover.h does the same for lanes. */
#ifndef TALUS_RULES_TRAITS_H
#define TALUS_RULES_TRAITS_H

#include "base/mix.h"
#include "rules/words.h"

static inline int tl_weight(int traits) {
    return (traits & TRAIT_WEIGHT) >> TRAIT_WEIGHT_SHIFT;
}

static inline int tl_grip(int traits) {
    return traits >> TRAIT_GRIP_SHIFT & (TRAIT_LEVELS - 1);
}

/* Of a cell's own traits; 0 unless it is in flight. */
static inline int tl_flight_exponent(int traits) {
    return tl_weight(traits) == 0 ? tl_grip(traits) : 0;
}

/* Whether an upward velocity is one of the two values that are no speeds. */
static inline bool tl_is_mark(int rise) {
    return rise == SINKING || rise == UNTRIED;
}

static inline bool tl_is_static(int traits) {
    return traits == 0;
}

static inline bool tl_is_gas(int traits) {
    return (traits & TRAIT_FLUID) != 0 && tl_weight(traits) <= HEAVIEST_GAS;
}

static inline bool tl_is_liquid(int traits) {
    return (traits & TRAIT_FLUID) != 0 && tl_weight(traits) > HEAVIEST_GAS;
}

#endif

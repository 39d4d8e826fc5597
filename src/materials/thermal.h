/* Heat and temperature for one cell at a time, and the compiling of phase changes. */
#ifndef TALUS_MATERIALS_THERMAL_H
#define TALUS_MATERIALS_THERMAL_H

#include "materials/tables.h"

/* These two are the same sums as in rules/heat.h. */
static inline int32_t tl_hidden_temperature(const Tables *tables, int row, int32_t heat) {
    int32_t inverse = tables->thermal[row].words[THERMAL_INVERSE_CAPACITY];
    return ((heat >> HEAT_FINE_BITS) * inverse >> 8) + ((heat & HEAT_FINE_MASK) * inverse >> 16);
}

static inline int32_t tl_temperature(const Tables *tables, int row, int32_t heat) {
    const int16_t *words = tables->thermal[row].words;
    int32_t hidden = tl_hidden_temperature(tables, row, heat);
    int32_t low = tl_min(hidden, words[THERMAL_COLD_END]) + words[THERMAL_COLD_SPAN];
    int32_t high = tl_max(hidden, words[THERMAL_HOT_END]) - words[THERMAL_HOT_SPAN];
    return tl_max(tl_min(tl_max(hidden, low), high), tl_max(2 * hidden - HOTTEST, 0));
}

/* The least heat that gives a row this hidden temperature. */
int32_t tl_heat_hiding(const Tables *tables, int row, int32_t hidden);

/* The heat of a cell at this temperature. Past a phase change, that includes the latent heat. */
int32_t tl_heat_at(const Tables *tables, int row, int32_t temperature);

/* The nearest heat that a cell can hold. */
int32_t tl_heat_in_range(const Tables *tables, int row, int64_t heat);

/* From degrees Celsius, clamped to what a cell can have, and back. */
int32_t tl_from_celsius(double celsius);

static inline float tl_to_celsius(int32_t temperature) {
    return (float)(temperature - FREEZING) / KELVIN;
}

/* Adds the melts' rows, and gives every row its phases, plateaus and latent heat. */
void tl_compile_phases(Tables *tables, const Pack *pack);

#endif

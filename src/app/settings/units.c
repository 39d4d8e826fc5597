#include "app/settings/units.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>

static const double WHOLE_BARS = 10; /* from here up, a pressure is shown with no decimals */

static const struct {
    const char *symbol;
    double per_celsius, at_freezing;
} UNITS[UNIT_COUNT] = {
    [UNIT_CELSIUS] = {"\u00b0C", 1, 0},
    [UNIT_KELVIN] = {"K", 1, 273.15},
    [UNIT_FAHRENHEIT] = {"\u00b0F", 1.8, 32},
};

const char *unit_symbol(TemperatureUnit unit) {
    return UNITS[unit].symbol;
}

double unit_from_celsius(TemperatureUnit unit, double celsius) {
    return celsius * UNITS[unit].per_celsius + UNITS[unit].at_freezing;
}

double unit_to_celsius(TemperatureUnit unit, double degrees) {
    return (degrees - UNITS[unit].at_freezing) / UNITS[unit].per_celsius;
}

UnitText temperature_text(TemperatureUnit unit, double celsius) {
    UnitText made;
    snprintf(made.text, sizeof made.text, "%ld %s", lround(unit_from_celsius(unit, celsius)),
             unit_symbol(unit));
    return made;
}

UnitText pressure_text(double bars) {
    UnitText made;
    double tenths = round(10 * bars);
    bool is_whole = tenths == 0 || fabs(bars) >= WHOLE_BARS;
    snprintf(made.text, sizeof made.text, "%.*f bar", is_whole ? 0 : 1, tenths == 0 ? 0 : bars);
    return made;
}

#include "app/settings/units.h"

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

/* Temperatures and pressures as the player likes to read them. The world's own are Celsius. */
#ifndef TALUS_APP_SETTINGS_UNITS_H
#define TALUS_APP_SETTINGS_UNITS_H

typedef enum TemperatureUnit {
    UNIT_CELSIUS,
    UNIT_KELVIN,
    UNIT_FAHRENHEIT,
    UNIT_COUNT
} TemperatureUnit;

const char *unit_symbol(TemperatureUnit unit);
double unit_from_celsius(TemperatureUnit unit, double celsius);
double unit_to_celsius(TemperatureUnit unit, double degrees);

/* With their units: "212 °F", "0.5 bar". */
typedef struct UnitText {
    char text[32];
} UnitText;
UnitText temperature_text(TemperatureUnit unit, double celsius);
UnitText pressure_text(double bars);

#endif

/* What the status line says of one cell. */
#ifndef TALUS_APP_READOUT_H
#define TALUS_APP_READOUT_H

#include "app/settings/units.h"

#include <stdbool.h>
#include <talus/talus.h>

enum { READOUT_BYTES = 320 };

typedef struct Readout {
    char name[READOUT_BYTES];    /* the material, and in brackets any origin */
    char details[READOUT_BYTES]; /* the temperature, any pressure, and the place */
} Readout;

/* False for a place outside the world. */
bool readout_make(const talus_world *world, const int32_t place[3], TemperatureUnit unit,
                  Readout *readout);

#endif

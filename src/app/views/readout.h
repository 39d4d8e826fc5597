/* What the interface says of one cell. */
#ifndef TALUS_APP_VIEWS_READOUT_H
#define TALUS_APP_VIEWS_READOUT_H

#include "app/settings/units.h"

#include <stdbool.h>
#include <talus/talus.h>

#define SEPARATOR "  \u00b7  " /* between the parts of a line */

enum { READOUT_BYTES = 320 };

typedef struct Readout {
    char name[READOUT_BYTES];         /* the material, and in brackets any origin */
    char measures[READOUT_BYTES / 4]; /* the temperature and the pressure */
    char details[READOUT_BYTES];      /* those, and the place */
    talus_material material;
} Readout;

/* False for a place outside the world. */
bool readout_make(const talus_world *world, const int32_t place[3], TemperatureUnit unit,
                  Readout *readout);

#endif

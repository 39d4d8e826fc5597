#include "app/views/readout.h"

#include "base/describe.h"

#include <math.h>
#include <stdio.h>

#define SEPARATOR "  \u00b7  "

enum { PART_BYTES = 32 };

static const float WHOLE_BARS = 10; /* from here up, a pressure is shown with no decimals */

static const char *name_of(const talus_world *world, talus_material material) {
    talus_material_info info = {.struct_size = sizeof info};
    return talus_material_describe(world, material, &info, NULL) == TALUS_OK ? info.name : "";
}

bool readout_make(const talus_world *world, const int32_t place[3], TemperatureUnit unit,
                  Readout *readout) {
    talus_cell cell = {.struct_size = sizeof cell};
    if (talus_world_cell(world, place[0], place[1], place[2], &cell, NULL) != TALUS_OK) {
        return false;
    }
    const char *name = name_of(world, cell.material);
    if (cell.origin == TALUS_EMPTY) {
        snprintf(readout->name, sizeof readout->name, "%s", name);
    } else {
        snprintf(readout->name, sizeof readout->name, "%s (%s)", name, name_of(world, cell.origin));
    }

    char pressure[PART_BYTES] = "";
    if (cell.pressure != 0) {
        int decimals = fabsf(cell.pressure) < WHOLE_BARS ? 1 : 0;
        snprintf(pressure, sizeof pressure, "%.*f bar" SEPARATOR, decimals, cell.pressure);
    }
    talus_world_info info = describe_world(world);
    char depth[PART_BYTES] = "";
    if (info.size[2] > 1) {
        snprintf(depth, sizeof depth, ", %d", place[2]);
    }
    snprintf(readout->details, sizeof readout->details, "%ld %s" SEPARATOR "%s%d, %d%s",
             lround(unit_from_celsius(unit, cell.temperature)), unit_symbol(unit), pressure,
             place[0], place[1], depth);
    return true;
}

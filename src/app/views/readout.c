#include "app/views/readout.h"

#include "base/describe.h"

#include <stdio.h>

enum { PART_BYTES = 32 };

bool readout_make(const talus_world *world, const int32_t place[3], TemperatureUnit unit,
                  Readout *readout) {
    talus_cell cell = {.struct_size = sizeof cell};
    if (talus_world_cell(world, place[0], place[1], place[2], &cell, NULL) != TALUS_OK) {
        return false;
    }
    readout->material = cell.material;
    const char *name = describe_material(world, cell.material).name;
    if (cell.origin == TALUS_EMPTY) {
        snprintf(readout->name, sizeof readout->name, "%s", name);
    } else {
        snprintf(readout->name, sizeof readout->name, "%s (%s)", name,
                 describe_material(world, cell.origin).name);
    }
    snprintf(readout->measures, sizeof readout->measures, "%s" SEPARATOR "%s",
             temperature_text(unit, cell.temperature).text, pressure_text(cell.pressure).text);
    char depth[PART_BYTES] = "";
    if (describe_world(world).size[2] > 1) {
        snprintf(depth, sizeof depth, ", %d", place[2]);
    }
    snprintf(readout->details, sizeof readout->details, "%s" SEPARATOR "%d, %d%s",
             readout->measures, place[0], place[1], depth);
    return true;
}

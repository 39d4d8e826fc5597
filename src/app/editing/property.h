/* The property tool's value, from what the player typed. */
#ifndef TALUS_APP_EDITING_PROPERTY_H
#define TALUS_APP_EDITING_PROPERTY_H

#include "app/palette/search.h"
#include "app/settings/units.h"

enum { PROPERTY_COUNT = TALUS_PROPERTY_PRESSURE + 1 };

typedef struct PropertyText {
    talus_property property;
    const char *text;
    TemperatureUnit unit; /* unless the text ends with another */
    bool is_3d;
} PropertyText;

/* Makes a command with no shape. False, with what would be right, for a value that is not. */
bool property_read(PropertyText typed, const talus_world *world, const Search *search,
                   talus_command *command, talus_error *problem);

/* What a bare number is taken in; empty for a material. */
const char *property_unit(PropertyText typed);

#endif

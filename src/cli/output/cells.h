/* Every cell that is not empty, as CSV: x,y,z,material,temperature. */
#ifndef TALUS_CLI_OUTPUT_CELLS_H
#define TALUS_CLI_OUTPUT_CELLS_H

#include <talus/talus.h>

talus_status write_cells(const talus_world *world, const char *path, talus_error *error);

#endif

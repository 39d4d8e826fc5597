/* The editing commands. Each has been checked, and the world has settled. One that runs out of
 * memory changes nothing. */
#ifndef TALUS_WORLD_TOOLS_TOOLS_H
#define TALUS_WORLD_TOOLS_TOOLS_H

#include "world/commands/selection.h"

/* TALUS_SET and TALUS_ADD. */
talus_status tl_change_property(const Selection *selection, talus_error *error);

/* TALUS_BLOW, TALUS_SWIRL and TALUS_ATTRACT. */
talus_status tl_apply_force(const Selection *selection, talus_error *error);

talus_status tl_mix_cells(const Selection *selection, talus_error *error);

/* TALUS_DIG and TALUS_EXPLODE. */
talus_status tl_dig(const Selection *selection, talus_error *error);

talus_status tl_paste(talus_world *world, const talus_command *command, const void *stamp,
                      size_t size, talus_error *error);

/* Fails as a paste of these bytes would, if they are no stamp. */
talus_status tl_paste_check(const talus_world *world, const void *stamp, size_t size,
                            talus_error *error);

#endif

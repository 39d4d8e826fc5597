/* A world as a MagicaVoxel file. */
#ifndef TALUS_IMPORT_VOX_WRITE_H
#define TALUS_IMPORT_VOX_WRITE_H

#include <talus/talus.h>

/* An old file at `path` stays whole until the new one is on disk. */
talus_status tl_vox_write(const talus_world *world, const char *path, talus_error *error);

#endif

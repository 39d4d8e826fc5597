/* One picture of a world, as a file. */
#ifndef TALUS_CLI_PICTURE_PHOTO_H
#define TALUS_CLI_PICTURE_PHOTO_H

#include <talus/talus.h>

talus_status write_photo(const talus_world *world, const char *path, talus_error *error);

#endif

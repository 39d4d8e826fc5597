/* One picture of a world, as a PNG. */
#ifndef TALUS_PICTURE_PHOTO_H
#define TALUS_PICTURE_PHOTO_H

#include <talus/talus.h>

talus_status write_photo(const talus_world *world, const char *path, talus_error *error);

/* The same in memory, with a longer side of about `side` pixels. Free the result, which is NULL on
 * failure. */
void *encode_photo(const talus_world *world, int32_t side, size_t *size, talus_error *error);

#endif

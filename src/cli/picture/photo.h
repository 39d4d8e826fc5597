/* One picture of a world, as a file. */
#ifndef TALUS_CLI_PICTURE_PHOTO_H
#define TALUS_CLI_PICTURE_PHOTO_H

#include <talus/talus.h>

talus_status write_photo(const talus_world *world, const char *path, talus_error *error);

/* `rgb` is sRGB, three bytes a pixel, top row first. */
talus_status write_png(const uint8_t *rgb, int32_t width, int32_t height, const char *path,
                       talus_error *error);
talus_status write_jpeg(const uint8_t *rgb, int32_t width, int32_t height, const char *path,
                        talus_error *error);

#endif

/* Still pictures. `rgb` has three bytes a pixel, and the top row first. */
#ifndef TALUS_IMAGE_STILL_H
#define TALUS_IMAGE_STILL_H

#include <talus/talus.h>

talus_status write_png(const uint8_t *rgb, int32_t width, int32_t height, const char *path,
                       talus_error *error);
talus_status write_jpeg(const uint8_t *rgb, int32_t width, int32_t height, const char *path,
                        talus_error *error);

/* Free the result, which is NULL for want of memory. */
void *encode_png(const uint8_t *rgb, int32_t width, int32_t height, size_t *size);

/* Each gives RGBA to free, or NULL unless it is a sound picture of just that size. The JPEG decoder
 * is not fit for other people's files. */
uint8_t *decode_png(const void *bytes, size_t size, int32_t width, int32_t height);
uint8_t *decode_own_jpeg(const void *bytes, size_t size, int32_t width, int32_t height);

#endif

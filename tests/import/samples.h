/* Small files of the other formats, for tests and as seeds for fuzzing. */
#ifndef TALUS_TESTS_IMPORT_SAMPLES_H
#define TALUS_TESTS_IMPORT_SAMPLES_H

#include "import/ops_fixture.h"

extern const char NOITA_MOD[], NXSAND_STAMP[], NXSAND_SLOT[], NXSAND_PHYSICS[], NXSAND_SETTINGS[];

/* `format` is one of libpng's PNG_FORMAT_ values, and `colors` a colour map or NULL. */
Bytes png_file(uint32_t format, int width, int height, const void *pixels, const void *colors,
               int color_count);

/* Adds a chunk of 32-bit numbers. */
void put_chunk(Bytes *chunks, const char *name, const int32_t *numbers, size_t count);
#define PUT_CHUNK(chunks, name, ...)                                                               \
    put_chunk(chunks, name, (int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}) / 4)

/* A transform with one frame. */
void put_transform(Bytes *chunks, int32_t id, int32_t child, const char *shift,
                   const char *rotation);

/* Frees the chunks. */
Bytes vox_file(Bytes chunks);

/* A bar of 4 x 1 x 1 with a red voxel at its low end, twice: as it is, and 10 higher with x turned
 * to point up. */
Bytes two_bars(void);

#endif

/* Unpacking with zstd, which needs memory: a lack of it must not be taken for damage. */
#ifndef TALUS_BASE_UNPACK_H
#define TALUS_BASE_UNPACK_H

#include <talus/talus.h>

/* Fills just `size` bytes, or gives TALUS_ERROR_MEMORY or TALUS_ERROR_DAMAGED. */
talus_status tl_unpack(void *plain, size_t size, const void *packed, size_t packed_size);

#endif

#include "base/unpack.h"

#include <zstd.h>
#include <zstd_errors.h>

talus_status tl_unpack(void *plain, size_t size, const void *packed, size_t packed_size) {
    const size_t result = ZSTD_decompress(plain, size, packed, packed_size);
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) {
        return TALUS_ERROR_MEMORY;
    }
    return result == size ? TALUS_OK : TALUS_ERROR_DAMAGED;
}

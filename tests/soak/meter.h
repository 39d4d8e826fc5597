/* A host's allocator that counts, and the size of the process's heap. */
#ifndef TALUS_TESTS_SOAK_METER_H
#define TALUS_TESTS_SOAK_METER_H

#include <stdbool.h>
#include <talus/talus.h>

typedef struct Meter {
    size_t bytes, blocks; /* that are live */
    int fuse;             /* unless 0, the allocation of this number from now fails */
    bool has_failed;      /* ever */
} Meter;

/* Options whose memory comes from the meter. They must be used on the calling thread alone. */
talus_options metered_options(Meter *meter);

/* Bytes that the process has from malloc. It is 0 unless AddressSanitizer is there to count. */
size_t heap_bytes(void);

/* Whether LeakSanitizer is there, and finds memory that nothing points to. It prints what. */
bool heap_has_leaks(void);

#endif

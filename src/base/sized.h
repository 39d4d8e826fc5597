/* The public structs begin with their size, so that callers built against an older or newer header
 * still work. These copy between such a struct and the library's own. */
#ifndef TALUS_BASE_SIZED_H
#define TALUS_BASE_SIZED_H

#include "base/error.h"

/* Fields that the caller lacks become zero. Fields that the library lacks must be zero. */
talus_status tl_sized_read(const void *given, void *whole, size_t whole_size, const char *type,
                           talus_error *error);

/* Fills as much of `out` as both sides know of, and leaves its struct_size alone. */
talus_status tl_sized_write(const void *whole, size_t whole_size, void *out, const char *type,
                            talus_error *error);

#endif

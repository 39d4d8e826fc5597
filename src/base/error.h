/* Filling in a talus_error. Each function accepts a NULL error and returns the status it was
 * given, so a caller can `return tl_fail(...)`. */
#ifndef TALUS_BASE_ERROR_H
#define TALUS_BASE_ERROR_H

#include <stdarg.h>
#include <talus/talus.h>

/* To MinGW's GCC, `printf` means Microsoft's, which the build does not use. */
#if defined(__MINGW32__) && !defined(__clang__)
#define TL_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define TL_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

/* A place in a text file. Lines and columns count from 1. */
typedef struct Place {
    const char *file;
    int line, column;
} Place;

/* Takes every mistake in a file, so that reading can go on. What was mistaken is left out. */
typedef struct Reporter {
    void (*report)(void *context, const talus_error *problem);
    void *context;
} Reporter;

TL_PRINTF(3, 4)
talus_status tl_fail(talus_error *error, talus_status status, const char *format, ...);

/* Begins the message with "FILE:LINE:COLUMN: ". */
TL_PRINTF(4, 5)
talus_status tl_fail_at(talus_error *error, talus_status status, Place place, const char *format,
                        ...);

talus_status tl_fail_memory(talus_error *error);

#endif

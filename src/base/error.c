#include "base/error.h"

#include <stdio.h>

TL_PRINTF(4, 0)
static void fill(talus_error *error, talus_status status, const Place *place, const char *format,
                 va_list arguments) {
    enum { LONGEST_FILE_NAME = 500 }; /* leaves room for the cause */
    int used = 0;
    if (place) {
        used = snprintf(error->message, sizeof error->message, "%.*s:%d:%d: ", LONGEST_FILE_NAME,
                        place->file, place->line, place->column);
    }
    vsnprintf(error->message + used, sizeof error->message - (size_t)used, format, arguments);
    error->status = status;
}

talus_status tl_fail(talus_error *error, talus_status status, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        fill(error, status, NULL, format, arguments);
        va_end(arguments);
    }
    return status;
}

talus_status tl_fail_at(talus_error *error, talus_status status, Place place, const char *format,
                        ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        fill(error, status, &place, format, arguments);
        va_end(arguments);
    }
    return status;
}

talus_status tl_fail_memory(talus_error *error) {
    return tl_fail(error, TALUS_ERROR_MEMORY, "out of memory");
}

/* The version, limits and errors. talus.h includes this, and states the conventions. */
#ifndef TALUS_BASE_H
#define TALUS_BASE_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define TALUS_API __attribute__((visibility("default")))
#else
#define TALUS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TALUS_VERSION "0.1.0"
#define TALUS_STEPS_PER_SECOND 240
#define TALUS_STEPS_PER_FRAME 4

/* Limits. Anything beyond them is refused before memory is allocated. */
#define TALUS_MAX_SIDE 65536         /* cells along one axis */
#define TALUS_MAX_CELLS 4294967296LL /* cells in a world, in whole chunks: 64x64, or 64x8x8 */
#define TALUS_MAX_REACH 536870912    /* cells from the origin of a world without edges */
#define TALUS_MAX_MATERIALS 1024     /* in a pack, not counting `empty` */
#define TALUS_MAX_THREADS 256
#define TALUS_MIN_TEMPERATURE (-273.15f)
#define TALUS_MAX_TEMPERATURE 3800.0f
#define TALUS_MAX_SPEED 3600.0f /* along each axis */
#define TALUS_MAX_WIND 180.0f
#define TALUS_MAX_PRESSURE 1000.0f

/* The TALUS_VERSION of the library that is linked. */
TALUS_API const char *talus_version(void);

typedef enum talus_status {
    TALUS_OK,
    TALUS_ERROR_ARGUMENT,    /* the caller passed a value that makes no sense */
    TALUS_ERROR_MEMORY,      /* an allocation failed, or a thread did not start */
    TALUS_ERROR_FILE,        /* a file could not be read or written */
    TALUS_ERROR_CONTENT,     /* a scene or pack has a mistake in it */
    TALUS_ERROR_LIMIT,       /* input is past a stated limit */
    TALUS_ERROR_DAMAGED,     /* a binary file is cut short or corrupt */
    TALUS_ERROR_UNSUPPORTED, /* a newer file, or a back end that this machine lacks */
    TALUS_ERROR_CANCELLED,   /* the host's `progress` asked to stop */
} talus_status;

typedef struct talus_error {
    talus_status status;
    /* UTF-8, ready to show: "FILE:LINE:COLUMN: what is wrong; how to mend it" */
    char message[1020];
} talus_error;

#ifdef __cplusplus
}
#endif

#endif

/* Filling a new world from its save: cells, paint, wind, signs, waiting commands and modules. */
#ifndef TALUS_STORE_CONTENTS_H
#define TALUS_STORE_CONTENTS_H

#include "store/head.h"

/* A save that is being opened. */
typedef struct Loading {
    const char *name;
    talus_error *error;
    Fields sections; /* all of them */
    talus_world *world;
    int16_t materials[TALUS_MAX_MATERIALS + 1]; /* the world's material for each of the file's */
    int32_t material_count;
} Loading;

/* The sections must have been verified. */
talus_status tl_contents_read(const Loading *loading, const talus_options *options);

talus_status tl_loading_damaged(const Loading *loading, const char *cause);

/* Puts the file's name before the message of a call, if that failed. */
talus_status tl_loading_blame(const Loading *loading, talus_status status,
                              const talus_error *cause);

#endif

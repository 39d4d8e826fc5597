/* The beginning of a save, which says what is in it. */
#ifndef TALUS_STORE_HEAD_H
#define TALUS_STORE_HEAD_H

#include "store/sections.h"

typedef struct SaveHead {
    int32_t size[3];
    uint64_t seed, step;
} SaveHead;

/* Takes the fields of INFO that come before the modes. */
talus_status tl_save_read_head(Fields *info, const char *name, SaveHead *head, talus_error *error);

/* These two take a save from its first byte, and verify nothing. */
talus_status tl_save_read_start(const void *bytes, size_t size, const char *name, SaveHead *head,
                                talus_error *error);
void tl_save_visit_notes(const void *bytes, size_t size,
                         void (*visit)(void *context, const talus_note *note), void *context);

talus_status tl_save_damaged(const char *name, const char *cause, talus_error *error);

#endif

/* The commands that have been typed, and the file that keeps them between visits. */
#ifndef TALUS_APP_CONSOLE_RECALL_H
#define TALUS_APP_CONSOLE_RECALL_H

#include "app/ui/field.h"
#include "base/file.h"

enum { MOST_RECALLED = 500 };

/* All zeros, and then `path`, if there is to be a file. */
typedef struct Recall {
    char path[FILE_PATH_BYTES];
    char *commands[MOST_RECALLED]; /* from the oldest */
    int32_t count;
    int32_t back; /* how far the player has gone; 0 is what they were typing */
    char *draft;  /* which is kept here meanwhile */
} Recall;

/* A missing file is an empty one. After a failure the file is left alone, and `path` is emptied. */
bool recall_read(Recall *recall, talus_error *error);

/* It reads the file first, so as to keep what another window has added. */
bool recall_add(Recall *recall, const char *command, talus_error *error);

/* Puts an older command (`way` is 1) or a newer one (-1) in the field, if there is one. */
void recall_browse(Recall *recall, TextField *field, int32_t way);

void recall_release(Recall *recall);

#endif

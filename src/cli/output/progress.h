/* A progress bar on standard error. It shows only on a terminal, once the work turns out long. */
#ifndef TALUS_CLI_OUTPUT_PROGRESS_H
#define TALUS_CLI_OUTPUT_PROGRESS_H

#include "base/error.h"

#include <stdbool.h>

static const double PROGRESS_REDRAW_SECONDS = 0.1;

typedef struct Progress {
    double began_at, due_at;
    bool on_terminal, shown;
} Progress;

Progress progress_begin(void);

/* `share` of the work is done, above 0 and up to 1. A few words about it follow the bar. */
TL_PRINTF(3, 4) void progress_show(Progress *progress, double share, const char *format, ...);

/* Wipes the bar. */
void progress_end(Progress *progress);

#endif

/* What an import could not carry over. */
#ifndef TALUS_IMPORT_LOSSES_H
#define TALUS_IMPORT_LOSSES_H

#include "import/import.h"

/* All of it, on standard error. */
void print_import_losses(const char *source, const ImportReport *report);

typedef struct Remark {
    char text[400];
} Remark;

/* A sentence or two for a window; empty if nothing was lost. */
Remark remark_on_losses(const ImportReport *report);

#endif

/* Tells the user, on standard error, what an import could not carry over. */
#ifndef TALUS_CLI_LOSSES_H
#define TALUS_CLI_LOSSES_H

#include "import/import.h"

/* Prints nothing if nothing was lost. */
void print_import_losses(const char *source, const ImportReport *report);

#endif

/* Names that stand either for a built-in file or for a path. */
#ifndef TALUS_TEXT_BUILT_IN_H
#define TALUS_TEXT_BUILT_IN_H

#include "base/embedded.h"
#include "base/error.h"

#include <stdbool.h>

/* Fails if nothing is at `path`, and `name`, from which that came, looks meant as one of the
 * `built_in`. `noun` says what those are. */
bool tl_check_not_misspelt(const char *name, const char *path, const EmbeddedFile *built_in,
                           const char *noun, talus_error *error);

#endif

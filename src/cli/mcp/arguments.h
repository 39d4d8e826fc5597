/* Holds a tool's arguments to as much of JSON Schema as the tools use: a flat object of strings,
 * numbers and booleans, with `required`, `enum`, `minimum`, `maximum` and `default`. */
#ifndef TALUS_CLI_MCP_ARGUMENTS_H
#define TALUS_CLI_MCP_ARGUMENTS_H

#include "base/error.h"

#include <jansson.h>

/* A new object with the defaults filled in, or NULL. A null counts as left out. */
json_t *fit_arguments(const json_t *schema, const json_t *given, talus_error *error);

#endif

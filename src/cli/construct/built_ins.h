/* talus construct --list and --built-ins. */
#ifndef TALUS_CLI_CONSTRUCT_BUILT_INS_H
#define TALUS_CLI_CONSTRUCT_BUILT_INS_H

#include "cli/line/command.h"
#include "construct/construct.h"

ExitStatus list_built_ins(bool json);

/* Every variant of each, with the order's seed and size. */
ExitStatus lint_built_ins(const Catalogue *catalogue, Order order, bool in_2d, bool in_3d,
                          bool json);

#endif

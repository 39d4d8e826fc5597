/* What is said of a construction that has been built. */
#ifndef TALUS_CLI_CONSTRUCT_REPORT_H
#define TALUS_CLI_CONSTRUCT_REPORT_H

#include "cli/output/json.h"
#include "construct/construct.h"

/* {title, variant, dimensions, cells, bounds, problems}; NULL for want of memory. */
json_t *json_construction(const Blueprint *blueprint, const Order *order,
                          const Construction *construction);

/* Its problems go to standard error, each after the name. */
void print_flaws(const char *name, const Construction *construction);

#endif

/* The parts of `talus construct`, for whatever else comes by a program to build. */
#ifndef TALUS_CLI_CONSTRUCT_REPORT_H
#define TALUS_CLI_CONSTRUCT_REPORT_H

#include "cli/line/values.h"
#include "construct/construct.h"

#include <jansson.h>

typedef struct ConstructRequest {
    Order order;
    talus_options options; /* for the seed alone */
    PackNames packs;
    bool is_2d, is_3d; /* as asked */
    const char *png, *cut, *stamp, *save;
    bool json, list, built_ins, manual;
} ConstructRequest;

/* {title, variant, dimensions, cells, bounds, problems}; NULL for want of memory. */
json_t *json_construction(const Blueprint *blueprint, const Order *order,
                          const Construction *construction);

/* Builds it, writes the files that were asked for, and reports. */
ExitStatus carry_out(const ConstructRequest *request, const Catalogue *catalogue,
                     const Blueprint *blueprint);

/* For --list and --built-ins. */
ExitStatus list_built_ins(const ConstructRequest *request);
ExitStatus lint_built_ins(const ConstructRequest *request, const Catalogue *catalogue);

/* Its problems go to standard error, each after the name. */
void print_flaws(const char *name, const Construction *construction);

#endif

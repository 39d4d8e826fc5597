/* What a command prints about a world when it is done: a JSON object, or a summary to read. */
#ifndef TALUS_CLI_OUTPUT_REPORT_H
#define TALUS_CLI_OUTPUT_REPORT_H

#include "cli/output/json.h"

/* These return NULL for want of memory. */
json_t *json_world_size(const talus_world *world);
json_t *json_world_counts(const talus_world *world);
json_t *json_run_report(talus_world *world, double seconds);

/* Prints a line such as "boil.cps: 612 x 384 cells at step 240 (1.00 s)". */
void print_world_heading(const talus_world *world, const char *source);

/* Prints a line for each material that is present, the commonest first. */
void print_world_counts(const talus_world *world);

void print_run_summary(talus_world *world, const char *source, uint64_t steps, double seconds);

#endif

/* All that is wrong with a stack of packs. They are read as a world would read them, but reading
 * goes on after a mistake, and then they are linted. */
#ifndef TALUS_CLI_CHECK_FINDINGS_H
#define TALUS_CLI_CHECK_FINDINGS_H

#include "cli/check/problems.h"

/* Zero it to begin. */
typedef struct Findings {
    Pack *pack; /* as much as could be read, or NULL */
    Problems errors, warnings;
} Findings;

/* Each goes on top of those before it. */
void examine_packs(const PackRequest *requests, int32_t count, Findings *found);

/* {materials, errors, warnings}; NULL for want of memory. */
json_t *json_findings(const Findings *found);

void findings_release(Findings *found);

#endif

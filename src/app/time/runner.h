/* Edits and steps a world on a thread of its own, a batch at a time. While a batch is out, the
 * world, the ledger, the script and any host or guest are the runner's; the caller may only ask
 * about materials and packs. */
#ifndef TALUS_APP_TIME_RUNNER_H
#define TALUS_APP_TIME_RUNNER_H

#include "app/editing/editor.h"
#include "base/worker.h"
#include "net/host.h"
#include "script/script.h"

#include <stdatomic.h>

typedef struct Batch {
    uint64_t steps; /* a guest takes those that have come instead, and only pours by these */
    double seconds; /* it takes fewer steps, but at least one, rather than last longer */
    bool pours;
    Edit pour; /* entered as each of the world's frames begins, so it pours alike on any display */
    bool takes_snapshot; /* at its end */
    bool refocuses;
    talus_command focus; /* entered before the edits, and not as a step to undo */
    Host *host;          /* whose guests are served after the steps, or NULL */
    double elapsed;      /* since a guest last played, or 0 if it is not to */
} Batch;

typedef struct BatchReport {
    uint64_t steps;
    double seconds;
    talus_error refusal;      /* of an edit; TALUS_OK if there was none, and likewise below */
    talus_error unfocused;    /* of the focus */
    talus_error failure;      /* of a step */
    talus_snapshot *snapshot; /* the caller's; NULL if none was asked for or could be taken */
} BatchReport;

/* All zeros, and then the ledger's history. */
typedef struct Runner {
    Ledger ledger;
    Script *script; /* whose handlers run with the steps, or NULL */
    uint64_t beat;  /* the steps that a guest has poured by */
    Worker worker;
    Edits edits;
    Batch batch;
    BatchReport report; /* of the last that was collected */
    atomic_bool is_hurried;
} Runner;

/* The edits go first. They are taken over, and left empty. */
void runner_start(Runner *runner, Edits *edits, const Batch *batch);

/* On the caller's thread, while it is in. */
talus_status runner_step(Runner *runner, uint64_t steps, talus_error *error);

/* Asks the batch to end after the step that it is on. */
void runner_hurry(Runner *runner);

static inline bool runner_is_out(const Runner *runner) {
    return runner->worker.is_out;
}

#endif

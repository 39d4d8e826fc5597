#include "app/time/runner.h"

#include "base/clock.h"
#include "base/describe.h"

#include <string.h>

enum { MOST_POURED_STEPS = 8 * TALUS_STEPS_PER_FRAME }; /* in one batch, after a stall */

static const double SLICE_SECONDS = 0.004; /* of a guest's play, between looks at the hurry */

talus_status runner_step(Runner *runner, uint64_t steps, talus_error *error) {
    return runner->script
               ? script_step(runner->script, steps, error)
               : talus_world_step(talus_history_world(runner->ledger.history), steps, error);
}

static void pour(Runner *runner, uint64_t step) {
    Batch *batch = &runner->batch;
    if (batch->pours && step % TALUS_STEPS_PER_FRAME == 0) {
        talus_command *command = &batch->pour.command;
        ledger_enter(&runner->ledger, &batch->pour, &runner->report.refusal);
        memcpy(command->from, command->to, sizeof command->from); /* the brush has arrived */
    }
}

/* A guest's steps come in bursts, so it pours by its own clock. Several pours may then land on one
 * step, where they must not sprinkle the same cells. */
static void follow_host(Runner *runner, double began) {
    Batch *batch = &runner->batch;
    for (uint64_t step = 0; step < batch->steps && step < MOST_POURED_STEPS; step++) {
        batch->pour.command.pattern = (uint32_t)runner->beat;
        pour(runner, runner->beat++);
    }
    double elapsed = batch->elapsed;
    for (bool goes_on = elapsed > 0; goes_on;) {
        const uint64_t steps = guest_play(runner->ledger.guest, elapsed, SLICE_SECONDS);
        runner->report.steps += steps;
        elapsed = 0;
        goes_on = steps > 0 && !atomic_load(&runner->is_hurried) &&
                  tl_seconds_now() < began + batch->seconds;
    }
}

static void take_steps(Runner *runner, talus_world *world, double began) {
    const Batch *batch = &runner->batch;
    BatchReport *report = &runner->report;
    const uint64_t first = describe_world(world).step;
    for (double before = tl_seconds_now(); report->steps < batch->steps;) {
        pour(runner, first + report->steps);
        if (runner_step(runner, 1, &report->failure) != TALUS_OK) {
            return;
        }
        report->steps++;
        double now = tl_seconds_now();
        if (atomic_load(&runner->is_hurried) || now + (now - before) > began + batch->seconds) {
            return;
        }
        before = now;
    }
}

static void run_batch(void *context) {
    Runner *runner = context;
    BatchReport *report = &runner->report;
    talus_world *world = talus_history_world(runner->ledger.history);
    double began = tl_seconds_now();
    *report = (BatchReport){0};
    if (runner->batch.refocuses) {
        ledger_submit(&runner->ledger, &runner->batch.focus, &report->unfocused);
    }
    ledger_enter_all(&runner->ledger, &runner->edits, &report->refusal);
    if (runner->ledger.guest) {
        follow_host(runner, began);
    } else {
        take_steps(runner, world, began);
    }
    if (runner->batch.host) {
        host_update(runner->batch.host, tl_seconds_now(), 0);
    }
    report->snapshot = runner->batch.takes_snapshot ? talus_snapshot_take(world, NULL) : NULL;
    report->seconds = tl_seconds_now() - began;
}

void runner_start(Runner *runner, Edits *edits, const Batch *batch) {
    memcpy(runner->edits.items, edits->items, (size_t)edits->count * sizeof(Edit));
    runner->edits.count = edits->count;
    edits->count = 0;
    runner->batch = *batch;
    atomic_store(&runner->is_hurried, false);
    tl_worker_start(&runner->worker, run_batch, runner);
}

void runner_hurry(Runner *runner) {
    atomic_store(&runner->is_hurried, true);
}

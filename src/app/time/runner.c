#include "app/time/runner.h"

#include "base/clock.h"
#include "base/describe.h"

#include <string.h>

talus_status runner_step(Runner *runner, uint64_t steps, talus_error *error) {
    return runner->script
               ? script_step(runner->script, steps, error)
               : talus_world_step(talus_history_world(runner->ledger.history), steps, error);
}

static void take_steps(Runner *runner, talus_world *world, double began) {
    Batch *batch = &runner->batch;
    BatchReport *report = &runner->report;
    const uint64_t first = describe_world(world).step;
    for (double before = tl_seconds_now(); report->steps < batch->steps;) {
        if (batch->pours && (first + report->steps) % TALUS_STEPS_PER_FRAME == 0) {
            talus_command *command = &batch->pour.command;
            ledger_enter(&runner->ledger, &batch->pour, &report->refusal);
            memcpy(command->from, command->to, sizeof command->from); /* the brush has arrived */
        }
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
        talus_world_submit(world, &runner->batch.focus, &report->unfocused);
    }
    ledger_enter_all(&runner->ledger, &runner->edits, &report->refusal);
    take_steps(runner, world, began);
    report->snapshot = runner->batch.takes_snapshot ? talus_snapshot_take(world, NULL) : NULL;
    report->seconds = tl_seconds_now() - began;
}

void runner_start(Runner *runner, Edits *edits, const Batch *batch) {
    memcpy(runner->edits.items, edits->items, (size_t)edits->count * sizeof(Edit));
    runner->edits.count = edits->count;
    edits->count = 0;
    runner->batch = *batch;
    atomic_store(&runner->is_hurried, false);
    worker_start(&runner->worker, run_batch, runner);
}

void runner_hurry(Runner *runner) {
    atomic_store(&runner->is_hurried, true);
}

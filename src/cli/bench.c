/* talus bench: times the standard scenes on every path that this machine has. Each group of rows
 * begins with scalar on one thread, so that ratios come from one run, and every row of a scene must
 * end on the same hash. */
#include "cli/bench/flight.h"
#include "cli/bench/plan.h"
#include "cli/bench/render.h"
#include "cli/bench/timing.h"
#include "cli/output/json.h"
#include "cli/output/messages.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct Result {
    Timing timing;
    double steps_per_second, ratio;
    bool hash_agrees;
} Result;

typedef struct Bench {
    const BenchPlan *plan;
    json_t *rows;         /* NULL when printing a table */
    double baseline_rate; /* of this scene and sleep; 0 until it is measured */
    bool scene_has_hash;
    uint64_t scene_hash;
    int disagreements;
} Bench;

static void print_heading(void) {
    printf("%-10s %-5s %-11s %7s %9s %7s %9s %8s  %s\n", "scene", "sleep", "back end", "threads",
           "steps/s", "ratio", "median ms", "worst ms", "hash");
}

/* Those that took under a hundredth of the time are left out. */
static void print_passes(const BenchRun *row, const Timing *timing) {
    const char *joint = "  ms a frame:";
    for (int i = 0; i < timing->pass_count; i++) {
        if (timing->pass_seconds[i] * 100 >= timing->seconds) {
            printf("%s %s %.2f", joint, timing->pass_names[i],
                   timing->pass_seconds[i] * 1000 * TALUS_STEPS_PER_FRAME / (double)row->steps);
            joint = ",";
        }
    }
    puts("");
}

static void print_row(const BenchRun *row, const Result *result) {
    const Timing *timing = &result->timing;
    printf("%-10s %-5s %-11s %7d %9.1f %6.2fx %9.2f %8.2f  %016" PRIx64 " %s\n", row->scene,
           row->sleep ? "on" : "off", timing->backend, row->threads, result->steps_per_second,
           result->ratio, timing->median_frame * 1000, timing->worst_frame * 1000, timing->hash,
           result->hash_agrees ? "agrees" : "DIFFERS");
    print_passes(row, timing);
    fflush(stdout);
}

static json_t *json_passes(const Timing *timing) {
    json_t *passes = json_object();
    for (int i = 0; i < timing->pass_count; i++) {
        passes = json_with_key(passes, timing->pass_names[i], json_real(timing->pass_seconds[i]));
    }
    return passes;
}

static json_t *json_row(const BenchRun *row, const Result *result) {
    /* clang-format off */
    return json_pack("{ss sb ss si sI sf sf sf sf sf so so sb}",
                     "scene", row->scene,
                     "sleep", row->sleep,
                     "backend", result->timing.backend,
                     "threads", row->threads,
                     "steps", (json_int_t)row->steps,
                     "seconds", result->timing.seconds,
                     "steps_per_second", result->steps_per_second,
                     "ratio", result->ratio,
                     "median_frame_seconds", result->timing.median_frame,
                     "worst_frame_seconds", result->timing.worst_frame,
                     "pass_seconds", json_passes(&result->timing),
                     "hash", json_hash(result->timing.hash),
                     "hash_agrees", result->hash_agrees);
    /* clang-format on */
}

static talus_status run_row(Bench *bench, const BenchRun *row, talus_error *error) {
    Result result = {0};
    talus_status status = time_run(row, &result.timing, error);
    if (status != TALUS_OK) {
        return status;
    }
    result.steps_per_second = (double)row->steps / result.timing.seconds;
    if (bench->baseline_rate == 0) {
        bench->baseline_rate = result.steps_per_second;
    }
    if (!bench->scene_has_hash) {
        bench->scene_has_hash = true;
        bench->scene_hash = result.timing.hash;
    }
    result.ratio = result.steps_per_second / bench->baseline_rate;
    result.hash_agrees = result.timing.hash == bench->scene_hash;
    bench->disagreements += result.hash_agrees ? 0 : 1;
    if (!bench->rows) {
        print_row(row, &result);
    } else if (json_array_append_new(bench->rows, json_row(row, &result)) != 0) {
        return tl_fail_memory(error);
    }
    return TALUS_OK;
}

static talus_status run_group(Bench *bench, const BenchScene *scene, bool sleep,
                              talus_error *error) {
    const BenchPlan *plan = bench->plan;
    BenchRun row = {scene->name, plan->steps.given ? plan->steps.value : scene->steps, sleep,
                    TALUS_BACKEND_SCALAR, 1};
    bench->baseline_rate = 0;
    talus_status status = run_row(bench, &row, error);
    for (int backend = 0; backend < plan->backends.count; backend++) {
        for (int threads = 0; status == TALUS_OK && threads < plan->threads.count; threads++) {
            row.backend = (talus_backend)plan->backends.items[backend];
            row.threads = plan->threads.items[threads];
            if (row.backend != TALUS_BACKEND_SCALAR || row.threads != 1) {
                status = run_row(bench, &row, error);
            }
        }
    }
    return status;
}

static talus_status run_plan(Bench *bench, talus_error *error) {
    const BenchPlan *plan = bench->plan;
    talus_status status = TALUS_OK;
    for (int scene = 0; status == TALUS_OK && scene < plan->scenes.count; scene++) {
        bench->scene_has_hash = false;
        if (!bench->rows) {
            fputs(scene > 0 ? "\n" : "", stdout);
            print_heading();
        }
        for (int sleep = 0; status == TALUS_OK && sleep < plan->sleep.count; sleep++) {
            status = run_group(bench, &bench_scenes[plan->scenes.items[scene]],
                               plan->sleep.items[sleep] != 0, error);
        }
    }
    return status;
}

static ExitStatus run_bench(const BenchPlan *plan) {
    Bench bench = {.plan = plan, .rows = plan->json ? json_array() : NULL};
    talus_error error;
    talus_status status =
        plan->json && !bench.rows ? tl_fail_memory(&error) : run_plan(&bench, &error);
    if (status != TALUS_OK) {
        json_decref(bench.rows);
        return fail_with(&error);
    }
    ExitStatus printed = STATUS_DONE;
    if (plan->json) {
        printed = print_json(json_pack("{ss sb so}", "version", talus_version(), "hashes_agree",
                                       bench.disagreements == 0, "rows", bench.rows));
    }
    if (bench.disagreements > 0) {
        fprintf(stderr, "talus bench: %d rows ended on another hash; this is a bug in Talus\n",
                bench.disagreements);
        return STATUS_FAILED;
    }
    return printed;
}

static ExitStatus bench_main(char **words) {
    BenchPlan plan = {0};
    const char *operand = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&bench_command, words, &plan, &operand, &status)) {
        return status;
    }
    if (plan.steps.given && plan.steps.value == 0) {
        return fail_usage(&bench_command, "--steps must be at least 1");
    }
    if (plan.render && plan.flight) {
        return fail_usage(&bench_command, "give --render or --flight, not both");
    }
    if (plan.render) {
        return bench_render(&plan);
    }
    if (plan.flight && plan.size[0] == 0) {
        return bench_flight(&plan);
    }
    if (plan.world || plan.size[0] > 0) {
        return fail_usage(&bench_command, plan.size[0] > 0 ? "--size needs --render"
                                                           : "--world needs --render or --flight");
    }
    talus_error error;
    return bench_plan_complete(&plan, &error) == TALUS_OK ? run_bench(&plan) : fail_with(&error);
}

const Command bench_command = {
    .name = "bench",
    .synopsis = "[OPTION]...",
    .summary = "Time the standard scenes on each back end and thread count",
    .options = bench_options,
    .listings = {&bench_listing},
    .notes = "Each of the first four options takes a list with commas. Scalar on one thread always"
             " runs, as the base of the ratios. The status is 1 if two rows of a scene end on "
             "different hashes. The median and the worst are of the frames in which anything was "
             "awake.",
    .examples = {"talus bench --scene dam,mix --backend simd --threads 1,2,4",
                 "talus bench --render --size 1920x1080"},
    .main = bench_main,
};

#include "cli/bench/plan.h"

#include "base/describe.h"
#include "base/error.h"
#include "base/memory.h"
#include "cli/opening/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <talus/gpu.h>

const BenchScene bench_scenes[] = {
    {"avalanche", 480}, {"dam", 480},     {"mix", 240},    {"boil", 480},        {"blaze", 960},
    {"mix-3d", 32},     {"crates", 1200}, {"grains", 240}, {"grains-200k", 240}, {NULL, 0},
};

void list_bench_scenes(EntryTaker *take, void *context) {
    for (const BenchScene *scene = bench_scenes; scene->name; scene++) {
        char steps[32];
        snprintf(steps, sizeof steps, "%" PRIu64 " steps", scene->steps);
        take(context, scene->name, steps);
    }
}

const Listing bench_listing = {"BENCHMARK SCENES", "A SCENE is one of these:", list_bench_scenes};

/* From the narrowest to the widest. */
static const talus_backend real_backends[] = {TALUS_BACKEND_SCALAR, TALUS_BACKEND_SSE2,
                                              TALUS_BACKEND_NEON, TALUS_BACKEND_AVX2,
                                              TALUS_BACKEND_AVX512};

static void choose(Choices *choices, int32_t item) {
    for (int i = 0; i < choices->count; i++) {
        if (choices->items[i] == item) {
            return;
        }
    }
    choices->items[choices->count++] = item;
}

/* `read_item` fills an int32_t from each part of a list with commas. */
static bool read_list(const char *text, Choices *choices, OptionReader *read_item,
                      talus_error *problem) {
    do {
        text += strspn(text, " ");
        size_t length = strcspn(text, ",");
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        int32_t item = 0;
        if (!read_item(word, &item, problem)) {
            return false;
        }
        choose(choices, item);
        text += length;
    } while (*text++ == ',');
    return true;
}

static bool read_scene_item(const char *text, void *item, talus_error *problem) {
    char names[256] = "";
    for (int32_t index = 0; bench_scenes[index].name; index++) {
        if (strcasecmp(text, bench_scenes[index].name) == 0) {
            *(int32_t *)item = index;
            return true;
        }
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", index > 0 ? ", " : "",
                 bench_scenes[index].name);
    }
    tl_fail(problem, TALUS_ERROR_ARGUMENT, "has no '%s'; choose from %s", text, names);
    return false;
}

static bool read_sleep_item(const char *text, void *item, talus_error *problem) {
    bool on = strcasecmp(text, "on") == 0;
    if (!on && strcasecmp(text, "off") != 0) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT, "takes on or off, not '%s'", text);
        return false;
    }
    *(int32_t *)item = on;
    return true;
}

static bool read_backend_item(const char *text, void *item, talus_error *problem) {
    talus_backend backend = TALUS_BACKEND_AUTO;
    bool known = read_backend(text, &backend, problem);
    *(int32_t *)item = (int32_t)backend;
    return known;
}

static bool read_scene_list(const char *text, void *choices, talus_error *problem) {
    return read_list(text, choices, read_scene_item, problem);
}

static bool read_sleep_list(const char *text, void *choices, talus_error *problem) {
    return read_list(text, choices, read_sleep_item, problem);
}

static bool read_backend_list(const char *text, void *choices, talus_error *problem) {
    return read_list(text, choices, read_backend_item, problem);
}

static bool read_threads_list(const char *text, void *choices, talus_error *problem) {
    return read_list(text, choices, read_threads, problem);
}

const Option bench_options[] = {
    {"--scene", "SCENE,...", "scenes to time (default: all)", read_scene_list,
     offsetof(BenchPlan, scenes), NULL},
    {"--backend", "BACKEND,...", "back ends (default: all that this machine has in hardware)",
     read_backend_list, offsetof(BenchPlan, backends), NULL},
    {"--threads", "N,...", "thread counts (default: 1, and one for each processor)",
     read_threads_list, offsetof(BenchPlan, threads), NULL},
    {"--sleep", "SWITCH,...", "off steps every cell, on lets still ones rest (default: both)",
     read_sleep_list, offsetof(BenchPlan, sleep), NULL},
    {"--steps", "N", "steps in each run (default: the scene's own, below)", read_steps,
     offsetof(BenchPlan, steps), NULL},
    {"--render", NULL, "time the renderer instead, at each quality", read_switch,
     offsetof(BenchPlan, render), NULL},
    {"--flight", NULL, "time a flight of 100,000 cells over streamed land instead", read_switch,
     offsetof(BenchPlan, flight), NULL},
    {"--size", "WxH", "with --render, the picture's pixels (default: 1280x720)", read_size,
     offsetof(BenchPlan, size), NULL},
    {"--world", "WORLD", "what to draw (default: both volcanoes) or fly over (caves)", read_text,
     offsetof(BenchPlan, world), NULL},
    {"--json", NULL, "print the results as one JSON object", read_switch, offsetof(BenchPlan, json),
     NULL},
    {0},
};

/* Asks the library what it would run with, by making a tiny world. */
static talus_status probe(talus_backend backend, int32_t *threads, talus_error *error) {
    talus_world_desc desc = {.struct_size = sizeof desc, .size = {2, 2}};
    talus_options options = {
        .struct_size = sizeof options, .backend = backend, .gpu = program_gpu()};
    talus_world *world = talus_world_create(&desc, &options, error);
    if (!world) {
        return error->status;
    }
    *threads = describe_world(world).threads;
    talus_world_destroy(world);
    return TALUS_OK;
}

static talus_status complete_backends(Choices *backends, int32_t *processors, talus_error *error) {
    Choices present = {0};
    for (size_t i = 0; i < TL_COUNT(real_backends); i++) {
        talus_status status = probe(real_backends[i], processors, error);
        if (status == TALUS_OK) {
            choose(&present, (int32_t)real_backends[i]);
        } else if (status != TALUS_ERROR_UNSUPPORTED || present.count == 0) {
            return status;
        }
    }
    Choices asked = backends->count > 0 ? *backends : present;
    talus_gpu_info gpu = {.struct_size = sizeof gpu};
    if (backends->count == 0 && talus_gpu_describe(program_gpu(), &gpu, NULL) == TALUS_OK &&
        gpu.is_hardware) {
        choose(&asked, TALUS_BACKEND_GPU);
    }
    backends->count = 0;
    for (int i = 0; i < asked.count; i++) {
        talus_backend backend = (talus_backend)asked.items[i];
        talus_status status = probe(backend, processors, error);
        if (status != TALUS_OK) {
            return status;
        }
        bool widest = backend == TALUS_BACKEND_AUTO || backend == TALUS_BACKEND_SIMD;
        choose(backends, widest ? present.items[present.count - 1] : asked.items[i]);
    }
    return TALUS_OK;
}

talus_status bench_plan_complete(BenchPlan *plan, talus_error *error) {
    if (plan->scenes.count == 0) {
        for (int32_t index = 0; bench_scenes[index].name; index++) {
            choose(&plan->scenes, index);
        }
    }
    if (plan->sleep.count == 0) {
        plan->sleep = (Choices){2, {false, true}};
    }
    int32_t processors = 1;
    talus_status status = complete_backends(&plan->backends, &processors, error);
    Choices asked = plan->threads.count > 0 ? plan->threads : (Choices){2, {1, 0}};
    plan->threads.count = 0;
    for (int i = 0; i < asked.count; i++) {
        choose(&plan->threads, asked.items[i] > 0 ? asked.items[i] : processors);
    }
    return status;
}

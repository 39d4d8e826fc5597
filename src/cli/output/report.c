#include "cli/output/report.h"

#include "base/describe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <talus/bodies.h>
#include <talus/grains.h>

enum { MATERIAL_SLOTS = TALUS_MAX_MATERIALS + 1 };

typedef struct Tally {
    talus_material material;
    uint64_t cells;
} Tally;

static int commonest_first(const void *left, const void *right) {
    const Tally *a = left;
    const Tally *b = right;
    if (a->cells != b->cells) {
        return a->cells > b->cells ? -1 : 1;
    }
    return a->material - b->material;
}

static size_t tally_materials(const talus_world *world, Tally tallies[MATERIAL_SLOTS]) {
    uint64_t counts[MATERIAL_SLOTS] = {0};
    talus_world_count(world, counts, MATERIAL_SLOTS);
    size_t present = 0;
    for (talus_material material = TALUS_EMPTY + 1; material < MATERIAL_SLOTS; material++) {
        if (counts[material] > 0) {
            tallies[present++] = (Tally){material, counts[material]};
        }
    }
    qsort(tallies, present, sizeof *tallies, commonest_first);
    return present;
}

json_t *json_world_size(const talus_world *world) {
    talus_world_info info = describe_world(world);
    return json_point(info.size, info.size[2] > 1);
}

json_t *json_world_counts(const talus_world *world) {
    Tally tallies[MATERIAL_SLOTS];
    size_t present = tally_materials(world, tallies);
    json_t *counts = json_object();
    for (size_t i = 0; i < present; i++) {
        counts = json_with_key(counts, material_slug(world, tallies[i].material),
                               json_integer((json_int_t)tallies[i].cells));
    }
    return counts;
}

static json_t *json_body(const talus_body_info *body, bool is_3d) {
    const double *at = body->position;
    json_t *position =
        is_3d ? json_pack("[fff]", at[0], at[1], at[2]) : json_pack("[ff]", at[0], at[1]);
    return json_pack("{so sf sI sI sb}", "position", position, "angle", (double)body->angle,
                     "cells", (json_int_t)body->cells, "id", (json_int_t)body->id, "asleep",
                     (int)body->is_asleep);
}

/* Adds `bodies` and `grains`, where there are any. It takes the report, and accepts NULL. */
static json_t *with_movers(json_t *report, const talus_world *world) {
    const bool is_3d = describe_world(world).size[2] > 1;
    json_t *bodies = json_array();
    talus_body_info body = {.struct_size = sizeof body};
    for (int32_t index = 0; talus_world_body(world, index, &body, NULL) == TALUS_OK; index++) {
        if (body.cells > 0) {
            bodies = json_with_item(bodies, json_body(&body, is_3d));
        }
    }
    if (bodies && json_array_size(bodies) == 0) {
        json_decref(bodies);
    } else {
        report = json_with_key(report, "bodies", bodies);
    }
    const size_t grains = talus_world_grains(world, NULL, 0);
    return grains > 0 ? json_with_key(report, "grains", json_integer((json_int_t)grains)) : report;
}

json_t *json_run_report(talus_world *world, double seconds) {
    talus_world_info info = describe_world(world);
    /* clang-format off */
    json_t *report = json_pack("{so sI so so sI sf ss si sf}",
                     "size", json_world_size(world),
                     "step", (json_int_t)info.step,
                     "hash", json_hash(talus_world_hash(world)),
                     "counts", json_world_counts(world),
                     "energy", (json_int_t)talus_world_energy(world),
                     "awake", (double)info.awake,
                     "backend", info.backend,
                     "threads", info.threads,
                     "seconds", seconds);
    /* clang-format on */
    return with_movers(report, world);
}

void print_world_heading(const talus_world *world, const char *source) {
    talus_world_info info = describe_world(world);
    printf("%s: %d x %d", source, info.size[0], info.size[1]);
    if (info.size[2] > 1) {
        printf(" x %d", info.size[2]);
    }
    printf(" cells at step %" PRIu64 " (%.2f s)\n", info.step,
           (double)info.step / TALUS_STEPS_PER_SECOND);
}

void print_world_counts(const talus_world *world) {
    Tally tallies[MATERIAL_SLOTS];
    size_t present = tally_materials(world, tallies);
    for (size_t i = 0; i < present; i++) {
        printf("  %10" PRIu64 "  %s\n", tallies[i].cells,
               material_slug(world, tallies[i].material));
    }
}

void print_run_summary(talus_world *world, const char *source, uint64_t steps, double seconds) {
    talus_world_info info = describe_world(world);
    print_world_heading(world, source);
    print_world_counts(world);
    int32_t bodies = count_bodies(world);
    size_t grains = talus_world_grains(world, NULL, 0);
    if (bodies > 0) {
        printf("bodies %d\n", bodies);
    }
    if (grains > 0) {
        printf("grains %zu\n", grains);
    }
    if (steps > 0 && seconds > 0) {
        double rate = (double)steps / seconds;
        printf("speed  %.0f steps/s, %.1f times real time, on %s with %d thread%s\n", rate,
               rate / TALUS_STEPS_PER_SECOND, info.backend, info.threads,
               info.threads == 1 ? "" : "s");
        printf("awake  %.1f%% of cells\n", 100 * (double)info.awake);
    }
    printf("hash   %016" PRIx64 "\n", talus_world_hash(world));
}

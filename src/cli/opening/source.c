#include "cli/opening/source.h"

#include "base/describe.h"
#include "cli/opening/tune.h"
#include "cli/output/messages.h"

#include <string.h>
#include <talus/gpu.h>
#include <talus/land.h>

static talus_gpu *the_gpu;

talus_gpu *program_gpu(void) {
    the_gpu = the_gpu ? the_gpu : talus_gpu_create(NULL);
    return the_gpu;
}

void close_program_gpu(void) {
    talus_gpu_destroy(the_gpu);
    the_gpu = NULL;
}

talus_options opening_options(const Opening *opening) {
    talus_options options = opening->options;
    options.struct_size = sizeof options;
    options.gpu = program_gpu();
    options.packs = opening->packs.names;
    options.pack_count = opening->packs.count;
    return options;
}

void close_source(Opened *opened) {
    talus_replay_destroy(opened->replay);
    talus_world_destroy(opened->world);
    *opened = (Opened){0};
}

void warn_of_recording(const char *path, const Opened *opened) {
    talus_replay_info info = describe_replay(opened->replay);
    if (info.flags & TALUS_REPLAY_OTHER_RULES) {
        fprintf(stderr,
                "%s: warning: it was recorded under other rules, so it is approximate between its "
                "snapshots\n",
                path);
    }
    if (info.flags & TALUS_REPLAY_CUT_SHORT) {
        fprintf(stderr, "%s: warning: it was never finished, and ends after %.2f s\n", path,
                (double)info.length / TALUS_STEPS_PER_SECOND);
    }
}

static bool adjust(const Opened *opened, const Opening *opening, talus_error *error) {
    if (opened->replay &&
        (opening->tune || opening->packs.count > 0 || opening->options.flags & TALUS_OPTION_SEED)) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "a recording has its own seed, packs and tunables; leave out --seed, --pack and "
                "--tune");
        return false;
    }
    return !opening->tune || tune_from_file(opened->world, opening->tune, error);
}

bool open_source(const char *source, const Opening *opening, Opened *opened, talus_error *error) {
    talus_options options = opening_options(opening);
    *opened = (Opened){0};
    open_any(source, &options, opened, error);
    if (!opened->world || !adjust(opened, opening, error)) {
        close_source(opened);
        return false;
    }
    const talus_world *world = opened->world;
    warn_of_recording(source, opened);
    if (options.backend == TALUS_BACKEND_GPU && strcmp(describe_world(world).backend, "gpu") != 0) {
        print_warning(
            describe_world(world).is_streamed
                ? "a world with a terrain runs on the processor"
                : "the world is too large for the GPU's buffers, so it runs on the processor");
    }
    for (int32_t index = 0; talus_world_warning(world, index); index++) {
        print_warning(talus_world_warning(world, index));
    }
    return true;
}

/* A name with no dot is taken for a built-in one. */
static bool spare_named(const Output *outputs, size_t count, const char *name, talus_error *error) {
    return !strchr(name, '.') || outputs_spare(outputs, count, &name, 1, error);
}

bool outputs_spare_world(const Output *outputs, size_t count, const Opening *opening,
                         const talus_world *world, talus_error *error) {
    talus_land_info land = {.struct_size = sizeof land};
    bool are_spared =
        outputs_spare(outputs, count, &opening->tune, opening->tune != NULL, error) &&
        outputs_spare(outputs, count, opening->packs.names, opening->packs.count, error) &&
        (talus_land_describe(world, &land, NULL) != TALUS_OK ||
         spare_named(outputs, count, land.terrain, error));
    for (int32_t i = 0; are_spared && talus_world_pack(world, i); i++) {
        are_spared = spare_named(outputs, count, talus_world_pack(world, i), error);
    }
    return are_spared;
}

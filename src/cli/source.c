#include "cli/source.h"

#include "base/describe.h"
#include "cli/messages.h"
#include "cli/tune.h"
#include "scene/share.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <talus/gpu.h>
#include <talus/land.h>

enum { SIGNATURE_BYTES = 8, HELP_COLUMNS = 80, MOST_PIPED_BYTES = 1 << 30 };

static const Allocator C_ALLOCATOR = {0};

/* The first bytes of a file, which tell its kind. */
typedef struct Signature {
    unsigned char bytes[IMPORT_HEAD_BYTES];
    size_t size;
} Signature;

/* Empty unless the file is a regular one: looking into a pipe would use its bytes up. */
static Signature read_signature(const char *path) {
    Signature signature = {0};
    struct stat status;
    FILE *stream = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (stream) {
        signature.size = fread(signature.bytes, 1, sizeof signature.bytes, stream);
        fclose(stream);
    }
    return signature;
}

bool is_built_in_scene(const char *source) {
    for (int32_t index = 0; talus_scene_name(index); index++) {
        if (strcasecmp(source, talus_scene_name(index)) == 0) {
            return true;
        }
    }
    return false;
}

/* Stops the save as soon as the signature is whole. */
static int keep_signature(void *context, const void *bytes, size_t size) {
    Signature *signature = context;
    size_t room = SIGNATURE_BYTES - signature->size;
    size_t kept = size < room ? size : room;
    memcpy(signature->bytes + signature->size, bytes, kept);
    signature->size += kept;
    return signature->size == SIGNATURE_BYTES;
}

bool is_save_file(const char *source, const talus_world *world) {
    Signature found = read_signature(source);
    Signature wanted = {0};
    if (found.size >= SIGNATURE_BYTES) {
        talus_world_write(world, keep_signature, &wanted, NULL);
    }
    return wanted.size == SIGNATURE_BYTES && memcmp(found.bytes, wanted.bytes, wanted.size) == 0;
}

const char *source_file(const char *source) {
    return is_built_in_scene(source) || tl_source_is_code(source) ? NULL : source;
}

const char *source_title(const char *source) {
    return tl_source_is_code(source) ? "shared" : source;
}

bool is_recording_file(const char *source) {
    Signature signature = source_file(source) ? read_signature(source) : (Signature){0};
    return talus_is_recording(signature.bytes, signature.size);
}

/* A pipe can be read only once, so its kind is not known until it has been. */
bool may_be_import(const char *source) {
    Signature signature = source_file(source) ? read_signature(source) : (Signature){0};
    return (signature.size > 0 && tl_import_suspects(signature.bytes, signature.size)) ||
           (source_file(source) && path_is_pipe(source));
}

static size_t limit_of(const void *head, size_t size) {
    return tl_import_suspects(head, size) ? tl_import_limit(head, size) : MOST_PIPED_BYTES;
}

bool read_import(const char *path, FileBytes *file, talus_error *error) {
    return tl_file_read_by_kind(&C_ALLOCATOR, path, tl_import_limit, file, error) == TALUS_OK;
}

void release_import(FileBytes *file) {
    tl_release(&C_ALLOCATOR, file->bytes);
}

static void load_any(FileBytes file, const char *name, const talus_options *options, Opened *opened,
                     talus_error *error) {
    if (talus_is_recording(file.bytes, file.size)) {
        opened->replay =
            talus_replay_load(file.bytes, file.size, name, options, &opened->world, error);
    } else if (tl_import_kind(file.bytes, file.size) == IMPORT_NONE) {
        opened->world = talus_world_load(file.bytes, file.size, name, options, error);
    } else {
        ImportReport report;
        opened->world = tl_import(file.bytes, file.size, name, options, &report, error);
        print_import_losses(name, &report);
        opened->is_import = true;
        opened->remark = remark_on_losses(&report);
        tl_import_report_release(&report);
    }
}

static void open_any(const char *source, const talus_options *options, Opened *opened,
                     talus_error *error) {
    FileBytes file;
    if (is_recording_file(source)) {
        opened->replay = talus_replay_open(source, options, &opened->world, error);
    } else if (!may_be_import(source)) {
        opened->world = talus_world_open(source, options, error);
    } else if (tl_file_read_by_kind(&C_ALLOCATOR, source, limit_of, &file, error) == TALUS_OK) {
        load_any(file, source, options, opened, error);
        release_import(&file);
    }
}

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

talus_status check_against_opening(const Opening *opening, Output output, talus_error *error) {
    output.may_replace_input = false;
    talus_status status =
        opening->tune ? check_outputs(opening->tune, &output, 1, false, error) : TALUS_OK;
    for (int32_t i = 0; status == TALUS_OK && i < opening->packs.count; i++) {
        status = check_outputs(opening->packs.names[i], &output, 1, false, error);
    }
    return status;
}

/* A name with no dot is taken for a built-in one. */
talus_status check_against_world(const talus_world *world, Output output, talus_error *error) {
    output.may_replace_input = false;
    talus_land_info land = {.struct_size = sizeof land};
    talus_status status =
        talus_land_describe(world, &land, NULL) == TALUS_OK && strchr(land.terrain, '.')
            ? check_outputs(land.terrain, &output, 1, false, error)
            : TALUS_OK;
    for (int32_t i = 0; status == TALUS_OK && talus_world_pack(world, i); i++) {
        const char *pack = talus_world_pack(world, i);
        status = strchr(pack, '.') ? check_outputs(pack, &output, 1, false, error) : TALUS_OK;
    }
    return status;
}

void print_world_help(void) {
    puts("A WORLD is a scene file, a save, a store, a recording, a share code, a file\nthat 'talus "
         "import' "
         "reads, or a built-in scene:");
    int column = printf(" ");
    for (int32_t index = 0; talus_scene_name(index); index++) {
        if (column + 1 + (int)strlen(talus_scene_name(index)) > HELP_COLUMNS) {
            column = printf("\n ") - 1;
        }
        column += printf(" %s", talus_scene_name(index));
    }
    puts("\n");
}

#include "cli/source.h"

#include "base/describe.h"
#include "base/file.h"
#include "cli/losses.h"
#include "cli/messages.h"
#include "cli/tune.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <talus/gpu.h>

enum { SIGNATURE_BYTES = 8, HELP_COLUMNS = 80, MOST_PIPED_BYTES = 1 << 30 };

_Static_assert((int)SIGNATURE_BYTES >= (int)IMPORT_SIGNATURE_BYTES, "imports must be recognised");

static const Allocator C_ALLOCATOR = {0};

/* The first bytes of a file, which tell its kind. */
typedef struct Signature {
    unsigned char bytes[SIGNATURE_BYTES];
    size_t size;
} Signature;

/* Empty unless the file is a regular one: looking into a pipe would use its bytes up. */
static Signature read_signature(const char *path) {
    Signature signature = {0};
    struct stat status;
    FILE *stream = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (stream) {
        signature.size = fread(signature.bytes, 1, SIGNATURE_BYTES, stream);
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
    if (found.size == SIGNATURE_BYTES) {
        talus_world_write(world, keep_signature, &wanted, NULL);
    }
    return wanted.size == SIGNATURE_BYTES && memcmp(found.bytes, wanted.bytes, wanted.size) == 0;
}

talus_world *import_file(const char *path, const talus_options *options, ImportReport *report,
                         talus_error *error) {
    FileBytes file;
    if (tl_file_read(&C_ALLOCATOR, path, IMPORT_MOST_FILE_BYTES, &file, error) != TALUS_OK) {
        return NULL;
    }
    talus_world *world = tl_import(file.bytes, file.size, path, options, report, error);
    tl_release(&C_ALLOCATOR, file.bytes);
    return world;
}

static size_t limit_of(const void *head, size_t size) {
    return tl_import_recognises(head, size) ? IMPORT_MOST_FILE_BYTES : MOST_PIPED_BYTES;
}

static talus_world *load_any(FileBytes file, const char *name, const talus_options *options,
                             talus_error *error) {
    if (!tl_import_recognises(file.bytes, file.size)) {
        return talus_world_load(file.bytes, file.size, name, options, error);
    }
    ImportReport report;
    talus_world *world = tl_import(file.bytes, file.size, name, options, &report, error);
    print_import_losses(name, &report);
    tl_import_report_release(&report);
    return world;
}

/* A pipe can be read only once, so its kind is not known until it has been. */
static bool may_be_import(const char *path) {
    Signature signature = read_signature(path);
    return tl_import_recognises(signature.bytes, signature.size) || path_is_pipe(path);
}

static talus_world *open_any(const char *source, const talus_options *options, talus_error *error) {
    if (is_built_in_scene(source) || !may_be_import(source)) {
        return talus_world_open(source, options, error);
    }
    FileBytes file;
    if (tl_file_read_by_kind(&C_ALLOCATOR, source, limit_of, &file, error) != TALUS_OK) {
        return NULL;
    }
    talus_world *world = load_any(file, source, options, error);
    tl_release(&C_ALLOCATOR, file.bytes);
    return world;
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

talus_world *open_source(const char *source, const Opening *opening, talus_error *error) {
    talus_options options = opening->options;
    options.struct_size = sizeof options;
    options.gpu = program_gpu();
    options.packs = opening->packs.names;
    options.pack_count = opening->packs.count;
    talus_world *world = open_any(source, &options, error);
    if (world && opening->tune && !tune_from_file(world, opening->tune, error)) {
        talus_world_destroy(world);
        return NULL;
    }
    if (world && options.backend == TALUS_BACKEND_GPU &&
        strcmp(describe_world(world).backend, "gpu") != 0) {
        print_warning("the world is too large for the GPU's buffers, so it runs on the processor");
    }
    for (int32_t index = 0; world && talus_world_warning(world, index); index++) {
        print_warning(talus_world_warning(world, index));
    }
    return world;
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

void print_world_help(void) {
    puts("A WORLD is a scene file, a save, a Powder Toy save or stamp, or a built-in scene:");
    int column = printf(" ");
    for (int32_t index = 0; talus_scene_name(index); index++) {
        if (column + 1 + (int)strlen(talus_scene_name(index)) > HELP_COLUMNS) {
            column = printf("\n ") - 1;
        }
        column += printf(" %s", talus_scene_name(index));
    }
    puts("\n");
}

#include "cli/source.h"

#include "base/file.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { SIGNATURE_BYTES = 8, HELP_COLUMNS = 80 };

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

talus_world *open_source(const char *source, const talus_options *options, talus_error *error) {
    return talus_world_open(source, options, error);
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

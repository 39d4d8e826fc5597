#define _XOPEN_SOURCE 700

#include "support.h"

#include <ftw.h>
#include <unistd.h>

enum { PATH_BYTES = 4096, OPEN_FOLDERS = 8 };

int enter_scratch_folder(void **state) {
    char *path = malloc(PATH_BYTES);
    const char *parent = getenv("TMPDIR");
    *state = path;
    if (!path) {
        return -1;
    }
    snprintf(path, PATH_BYTES, "%s/talus-test-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(path) ? chdir(path) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch_folder(void **state) {
    int result =
        chdir("/") == 0 ? nftw(*state, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) : -1;
    free(*state);
    return result;
}

void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void write_sparse(const char *path, const char *head, long size) {
    write_text(path, head);
    assert_int_equal(truncate(path, size), 0);
}

char *numbered_text(const char *head, const char *before, const char *after, int count,
                    const char *tail) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    fputs(head, stream);
    for (int i = 0; i < count; i++) {
        fprintf(stream, "%s%d%s", before, i, after);
    }
    fputs(tail, stream);
    assert_int_equal(fclose(stream), 0);
    return text;
}

static void *allocate(void *context, size_t size, size_t alignment) {
    Ledger *ledger = context;
    if (ledger->allowed-- <= 0) {
        return NULL;
    }
    ledger->live++;
    return aligned_alloc(alignment, size);
}

static void release(void *context, void *memory) {
    ((Ledger *)context)->live--;
    free(memory);
}

Allocator ledger_allocator(Ledger *ledger) {
    return (Allocator){allocate, release, ledger};
}

#define _XOPEN_SOURCE 700
#include "support/scratch.h"

#include <ftw.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

enum { PATH_BYTES = 4096, OPEN_FOLDERS = 8 };

static char scratch_folder[PATH_BYTES];

void make_folder(char *path, size_t size) {
#ifdef _WIN32
    static int made;
    snprintf(path, size, "%s/talus-test-%d-%d", getenv("TEMP"), getpid(), made++);
    assert_int_equal(mkdir(path), 0);
#else
    const char *parent = getenv("TMPDIR");
    snprintf(path, size, "%s/talus-test-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(path));
#endif
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)walk;
    return kind == FTW_DP ? rmdir(path) : unlink(path);
}

void remove_folder(const char *path) {
    assert_int_equal(nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

int enter_scratch_folder(void **state) {
    (void)state;
    make_folder(scratch_folder, sizeof scratch_folder);
    return chdir(scratch_folder);
}

int leave_scratch_folder(void **state) {
    (void)state;
    assert_int_equal(chdir("/"), 0);
    remove_folder(scratch_folder);
    return 0;
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

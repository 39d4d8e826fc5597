/* Temporary folders, and the files that tests put in them. */
#ifndef TALUS_TESTS_SUPPORT_SCRATCH_H
#define TALUS_TESTS_SUPPORT_SCRATCH_H

#include <stddef.h>

/* Makes a temporary folder, and removes one with all that is in it. */
void make_folder(char *path, size_t size);
void remove_folder(const char *path);

/* A cmocka test that runs in a new, empty folder. */
#define scratch_test(test)                                                                         \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, leave_scratch_folder)
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);

#endif

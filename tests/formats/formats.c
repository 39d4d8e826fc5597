/* Every set of fixtures must open for ever, and every format's present version must have one.
 * `test_formats --make` writes this version's set. */
#include "formats/sets.h"
#include "support/scratch.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

talus_error error;

void assert_sure(const char *failure) {
    if (failure) {
        fail_msg("%s", failure);
    }
}

FileBytes read_whole(const char *path) {
    FileBytes file;
    DONE(tl_file_read(&(Allocator){0}, path, 1 << 20, &file, &error));
    return file;
}

static void read_set(void) {
    read_worlds();
    read_sandbox_files();
    read_greeting();
}

static glob_t find(const char *folder, const char *pattern) {
    glob_t found;
    char here[FILE_PATH_BYTES];
    assert_true(getcwd(here, sizeof here) && chdir(folder) == 0);
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_int_equal(chdir(here), 0);
    return found;
}

static FileBytes read_fixture(const char *name) {
    char path[FILE_PATH_BYTES];
    snprintf(path, sizeof path, FORMATS_FOLDER "/%s", name);
    return read_whole(path);
}

/* From a copy, since opening a store may write beside it. */
static void every_set_opens(void **state) {
    (void)state;
    glob_t sets = find(FORMATS_FOLDER, "[0-9]*/");
    for (size_t set = 0; set < sets.gl_pathc; set++) {
        char pattern[FILE_PATH_BYTES];
        snprintf(pattern, sizeof pattern, "%s*", sets.gl_pathv[set]);
        print_message("%s\n", pattern);
        glob_t files = find(FORMATS_FOLDER, pattern);
        assert_int_equal(mkdir(sets.gl_pathv[set], S_IRWXU), 0);
        for (size_t i = 0; i < files.gl_pathc; i++) {
            FileBytes file = read_fixture(files.gl_pathv[i]);
            write_bytes(files.gl_pathv[i], file.bytes, file.size);
            tl_release(&(Allocator){0}, file.bytes);
        }
        globfree(&files);
        assert_int_equal(chdir(sets.gl_pathv[set]), 0);
        read_set();
        assert_int_equal(chdir(".."), 0);
    }
    globfree(&sets);
}

static void what_a_modder_wrote_opens(void **state) {
    (void)state;
    read_sources();
}

/* Where a file says which version of its format it has. */
typedef struct Mark {
    const char *file;
    size_t offset, size;
} Mark;

static const Mark MARKS[] = {
    {"world-2d.talus", 16, 4},      /* after the signature and the head of INFO */
    {"cells.stamp", 16, 4},         /* likewise */
    {"world.talus-replay", 16, 4},  /* likewise */
    {"land-3d.talus-store", 60, 4}, /* SQLite's user_version */
    {"world-code.txt", 0, 7},       /* "talus1." */
    {"scene-code.txt", 0, 7},
    {"model.vox", 4, 4},
    {"hello.bin", 2, 1}, /* after the part's tag and size */
};

static bool has_fixture(const Mark *mark) {
    char pattern[FILE_PATH_BYTES];
    snprintf(pattern, sizeof pattern, "[0-9]*/%s", mark->file);
    glob_t kept = find(FORMATS_FOLDER, pattern);
    FileBytes fresh = read_whole(mark->file);
    bool is_found = false;
    for (size_t i = 0; i < kept.gl_pathc; i++) {
        FileBytes old = read_fixture(kept.gl_pathv[i]);
        is_found |= memcmp(old.bytes + mark->offset, fresh.bytes + mark->offset, mark->size) == 0;
        tl_release(&(Allocator){0}, old.bytes);
    }
    tl_release(&(Allocator){0}, fresh.bytes);
    globfree(&kept);
    return is_found;
}

static void what_is_written_today_opens_and_has_a_fixture(void **state) {
    (void)state;
    make_set();
    read_set();
    for (size_t i = 0; i < TL_COUNT(MARKS); i++) {
        if (!has_fixture(&MARKS[i])) {
            fail_msg("%s has a version of its format that no fixture has; see "
                     "docs/compatibility.md",
                     MARKS[i].file);
        }
    }
}

static void add_set(void **state) {
    (void)state;
    static const char FOLDER[] = FORMATS_FOLDER "/" TALUS_VERSION;
    if (mkdir(FOLDER, S_IRWXU | S_IRWXG | S_IRWXO) != 0) {
        fail_msg("%s: %s. A set is never replaced; raise TALUS_VERSION", FOLDER, strerror(errno));
    }
    assert_int_equal(chdir(FOLDER), 0);
    make_set();
}

int main(int count, char **words) {
    const struct CMUnitTest making[] = {cmocka_unit_test(add_set)};
    const struct CMUnitTest tests[] = {
        scratch_test(every_set_opens),
        scratch_test(what_a_modder_wrote_opens),
        scratch_test(what_is_written_today_opens_and_has_a_fixture),
    };
    return count == 2 && strcmp(words[1], "--make") == 0
               ? cmocka_run_group_tests(making, NULL, NULL)
               : cmocka_run_group_tests(tests, NULL, NULL);
}

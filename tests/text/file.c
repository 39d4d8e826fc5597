/* Reading within a limit, and writing without losing the old file. */
#include "base/file.h"
#include "support.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const Allocator heap;

static void assert_holds(const char *path, const char *text) {
    FileBytes file;
    assert_int_equal(tl_file_read(&heap, path, strlen(text), &file, NULL), TALUS_OK);
    assert_int_equal(file.size, strlen(text));
    assert_string_equal((const char *)file.bytes, text);
    tl_release(&heap, file.bytes);
}

static int count_files(void) {
    struct dirent **entries = NULL;
    int count = scandir(".", &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        free(entries[i]);
    }
    free(entries);
    return count - 2; /* . and .. */
}

static void replace(const char *path, const char *text) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, NULL);
    assert_non_null(stream);
    fputs(text, stream);
    assert_int_equal(tl_file_commit(&writer, NULL), TALUS_OK);
}

static void reading_names_what_went_wrong(void **state) {
    (void)state;
    FileBytes file;
    talus_error error;
    tl_file_read(&heap, "absent", 9, &file, &error);
    assert_error(error, TALUS_ERROR_FILE, "absent: there is no such file");
    tl_file_read(&heap, ".", 9, &file, &error);
    assert_error(error, TALUS_ERROR_FILE, ".: this is a folder, not a file");
    write_text("ten", "0123456789");
    tl_file_read(&heap, "ten", 9, &file, &error);
    assert_error(error, TALUS_ERROR_LIMIT, "ten: the file is too large; the limit is 9 bytes");
    assert_null(file.bytes);
    assert_holds("ten", "0123456789");
    write_text("none", "");
    assert_holds("none", "");
}

static void a_huge_file_is_refused_before_allocating(void **state) {
    (void)state;
    Ledger ledger = {.allowed = 0};
    Allocator allocator = ledger_allocator(&ledger);
    FileBytes file;
    talus_error error;
    write_sparse("huge", "", 1 << 30);
    tl_file_read(&allocator, "huge", 1 << 20, &file, &error);
    assert_error(error, TALUS_ERROR_LIMIT, "huge: the file is too large; the limit is 1 MiB");
}

static talus_status read_pipe(const char *text, size_t limit, FileBytes *file) {
    pid_t child = fork();
    if (child == 0) {
        _exit(write(open("pipe", O_WRONLY), text, strlen(text)) < 0);
    }
    talus_status status = tl_file_read(&heap, "pipe", limit, file, NULL);
    assert_int_equal(waitpid(child, NULL, 0), child);
    return status;
}

static void a_pipe_is_read_to_its_end_or_the_limit(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    char *text = numbered_text("", "line ", "\n", 40000, "");
    FileBytes file;
    assert_int_equal(read_pipe(text, strlen(text), &file), TALUS_OK);
    assert_string_equal((const char *)file.bytes, text);
    tl_release(&heap, file.bytes);
    assert_int_equal(read_pipe(text, strlen(text) - 1, &file), TALUS_ERROR_LIMIT);
    free(text);
}

static void the_old_file_stands_until_the_commit(void **state) {
    (void)state;
    write_text("save", "old");
    assert_int_equal(chmod("save", 0640), 0);
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, "save", NULL);
    fputs("half", stream);
    fflush(stream);
    assert_holds("save", "old");
    tl_file_abandon(&writer);
    assert_holds("save", "old");
    assert_int_equal(count_files(), 1);

    replace("save", "new");
    assert_holds("save", "new");
    assert_int_equal(count_files(), 1);
    struct stat status;
    assert_int_equal(stat("save", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void a_failed_write_keeps_the_old_file(void **state) {
    (void)state;
    write_text("save", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    FileWriter writer;
    talus_error error;
    FILE *stream = tl_file_begin(&writer, "save", NULL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    fputs("longer than the disk", stream);
    tl_file_commit(&writer, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_error(error, TALUS_ERROR_FILE, "save: cannot write it: File too large");
    assert_holds("save", "old");
    assert_int_equal(count_files(), 1);
}

static void writing_names_what_went_wrong(void **state) {
    (void)state;
    FileWriter writer;
    talus_error error;
    assert_null(tl_file_begin(&writer, "absent/save", &error));
    assert_error(error, TALUS_ERROR_FILE,
                 "absent/save: cannot write it: its folder does not exist");
    assert_null(tl_file_begin(&writer, ".", &error));
    assert_error(error, TALUS_ERROR_FILE, ".: cannot write it: it is a folder");
}

static void links_are_followed_even_to_a_new_file(void **state) {
    (void)state;
    assert_int_equal(mkdir("links", 0700), 0);
    assert_int_equal(symlink("../real", "links/save"), 0);
    replace("links/save", "first");
    assert_holds("real", "first");
    replace("links/save", "second");
    assert_holds("real", "second");
}

static void a_pipe_is_written_directly(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    replace("pipe", "through");
    char received[16] = "";
    assert_int_equal(read(reader, received, sizeof received - 1), strlen("through"));
    assert_string_equal(received, "through");
    close(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reading_names_what_went_wrong),
        scratch_test(a_huge_file_is_refused_before_allocating),
        scratch_test(a_pipe_is_read_to_its_end_or_the_limit),
        scratch_test(the_old_file_stands_until_the_commit),
        scratch_test(a_failed_write_keeps_the_old_file),
        scratch_test(writing_names_what_went_wrong),
        scratch_test(links_are_followed_even_to_a_new_file),
        scratch_test(a_pipe_is_written_directly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

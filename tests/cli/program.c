#define _XOPEN_SOURCE 700
#include "cli/program.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 32, LINE_BYTES = 512, NOT_STARTED = 127 };

int files_in_folder(void) {
    DIR *listing = opendir(".");
    assert_non_null(listing);
    int count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            count++;
        }
    }
    closedir(listing);
    return count;
}

/* Returns the reading end of a pipe that holds the file, or nothing if `path` is NULL. */
static int pipe_holding(const char *path) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    if (path) {
        size_t size = 0;
        char *bytes = read_bytes(path, &size);
        assert_int_equal(write(ends[1], bytes, size), size);
        free(bytes);
    }
    close(ends[1]);
    return ends[0];
}

static void become_talus(char **words, int input, FILE *out, FILE *err) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    dup2(input, STDIN_FILENO);
    dup2(fileno(out), STDOUT_FILENO);
    dup2(fileno(err), STDERR_FILENO);
    execv(TALUS_PROGRAM, words);
    _exit(NOT_STARTED);
}

static void collect(FILE *stream, char text[CAPTURED_BYTES]) {
    rewind(stream);
    text[fread(text, 1, CAPTURED_BYTES - 1, stream)] = '\0';
    fclose(stream);
}

static Outcome *run(const char *line, FILE *err) {
    static Outcome outcome;
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "%s", line);
    char *words[MOST_WORDS] = {"talus"};
    const char *fed = NULL;
    int count = 1;
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        if (word[0] == '<') {
            fed = word + 1;
        } else {
            words[count++] = word;
        }
    }
    int input = pipe_holding(fed);
    FILE *out = tmpfile();
    assert_true(out && err);
    pid_t child = fork();
    if (child == 0) {
        become_talus(words, input, out, err);
    }
    close(input);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    collect(out, outcome.out);
    return &outcome;
}

const Outcome *talus(const char *line) {
    FILE *err = tmpfile();
    Outcome *outcome = run(line, err);
    collect(err, outcome->err);
    return outcome;
}

const Outcome *talus_on_terminal(const char *line) {
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    FILE *err = fdopen(open(ptsname(screen), O_WRONLY | O_NOCTTY), "w");
    Outcome *outcome = run(line, err);
    fclose(err);
    collect(fdopen(screen, "r"), outcome->err);
    return outcome;
}

static const Outcome *expect_status(const char *line, int status) {
    const Outcome *outcome = talus(line);
    if (outcome->status != status) {
        fail_msg("talus %s: status %d, not %d: %s", line, outcome->status, status, outcome->err);
    }
    return outcome;
}

const Outcome *succeed(const char *line) {
    return expect_status(line, 0);
}

json_t *report(const char *line) {
    char with_json[LINE_BYTES];
    snprintf(with_json, sizeof with_json, "%s --json", line);
    json_t *object = json_loads(succeed(with_json)->out, 0, NULL);
    assert_true(json_is_object(object));
    return object;
}

void refused(const char *line, int status, const char *mention) {
    const Outcome *outcome = expect_status(line, status);
    assert_contains(outcome->err, mention);
    assert_string_equal(outcome->out, "");
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("'%s' lacks '%s'", text, part);
    }
}

void assert_json(const json_t *value, const char *compact) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    assert_non_null(text);
    assert_string_equal(text, compact);
    free(text);
}

char *read_bytes(const char *path, size_t *size) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    size_t length = (size_t)status.st_size;
    char *bytes = calloc(length + 1, 1);
    FILE *stream = fopen(path, "rb");
    assert_true(bytes && stream);
    assert_int_equal(fread(bytes, 1, length, stream), length);
    fclose(stream);
    if (size) {
        *size = length;
    }
    return bytes;
}

void assert_file(const char *path, const char *text) {
    char *found = read_bytes(path, NULL);
    assert_string_equal(found, text);
    free(found);
}

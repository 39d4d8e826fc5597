#include "cli/output/paths.h"

#include "base/file.h"
#include "cli/line/values.h"
#include "store/store.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool read_output_path(const char *text, void *field, talus_error *problem) {
    return read_text(strcmp(text, "-") == 0 ? "/dev/stdout" : text, field, problem);
}

bool path_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool same_node(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Devices such as /dev/null hold nothing that could be lost, so they never count. */
static bool same_existing_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && same_node(&a, &b) &&
           !S_ISCHR(a.st_mode);
}

static bool is_standard_output(const char *path) {
    struct stat file;
    struct stat standard;
    return stat(path, &file) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
           same_node(&file, &standard) && (!S_ISCHR(file.st_mode) || isatty(STDOUT_FILENO));
}

/* Begins writing and backs out, which leaves in `trial->target` the name that would be replaced.
 * A pipe is left alone, because its reader would take the trial for the whole file. */
static talus_status try_writing(const char *path, FileWriter *trial, talus_error *error) {
    *trial = (FileWriter){.path = path};
    if (!tl_path_is_pipe(path) && !tl_file_begin(trial, path, error)) {
        return trial->status;
    }
    tl_file_abandon(trial);
    return TALUS_OK;
}

/* Files that do not exist yet are the same if they have one name in one folder. */
static bool same_destination(const FileWriter *first, const FileWriter *second) {
    char first_folder[FILE_PATH_BYTES];
    char second_folder[FILE_PATH_BYTES];
    return same_existing_file(first->path, second->path) ||
           (first->target[0] != '\0' &&
            strcmp(tl_path_name(first->target), tl_path_name(second->target)) == 0 &&
            tl_path_beside(first->target, ".", first_folder) &&
            tl_path_beside(second->target, ".", second_folder) &&
            same_existing_file(first_folder, second_folder));
}

static talus_status check_against_earlier(const Output *outputs, size_t index, talus_error *error) {
    FileWriter trial;
    talus_status status = try_writing(outputs[index].path, &trial, error);
    for (size_t earlier = 0; status == TALUS_OK && earlier < index; earlier++) {
        FileWriter other;
        if (outputs[earlier].path && try_writing(outputs[earlier].path, &other, NULL) == TALUS_OK &&
            same_destination(&trial, &other)) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "%.500s: %s and %s would both write this file; give each its own",
                           outputs[index].path, outputs[earlier].option, outputs[index].option);
        }
    }
    return status;
}

bool outputs_spare(const Output *outputs, size_t count, const char *const *inputs,
                   int32_t input_count, talus_error *error) {
    for (const Output *output = outputs; output < outputs + count; output++) {
        for (int32_t index = 0; output->path && index < input_count; index++) {
            if (same_existing_file(inputs[index], output->path)) {
                tl_fail(error, TALUS_ERROR_ARGUMENT,
                        "%.500s: %s would write over the input; choose another name", output->path,
                        output->option);
                return false;
            }
        }
    }
    return true;
}

talus_status check_outputs(const char *input, const Output *outputs, size_t count, bool json,
                           talus_error *error) {
    for (size_t index = 0; index < count; index++) {
        const Output *output = &outputs[index];
        if (!output->path) {
            continue;
        }
        if (input && !output->may_replace_input && !outputs_spare(output, 1, &input, 1, error)) {
            return TALUS_ERROR_ARGUMENT;
        }
        if (!output->may_replace_input && tl_is_store_file(output->path)) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "%.500s: %s would write over a store; choose another name", output->path,
                           output->option);
        }
        if (json && is_standard_output(output->path)) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "%.500s: %s and --json would both use standard output; name a file",
                           output->path, output->option);
        }
        talus_status status = check_against_earlier(outputs, index, error);
        if (status != TALUS_OK) {
            return status;
        }
    }
    return TALUS_OK;
}

bool outputs_use_standard_output(const Output *outputs, size_t count) {
    for (size_t index = 0; index < count; index++) {
        if (outputs[index].path && is_standard_output(outputs[index].path)) {
            return true;
        }
    }
    return false;
}

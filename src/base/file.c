#include "base/file.h"

#include "base/system.h"

#include <errno.h>
#include <string.h>

enum { MEBIBYTE = 1 << 20, FIRST_PIPE_BYTES = 1 << 16, MOST_TEMPORARY_NAMES = 1000 };

/* ---- Paths ----------------------------------------------------------------------------------- */

static bool parts_folders(char letter) {
    return letter == '/' || (SYSTEM_HAS_DRIVES && letter == '\\');
}

static size_t drive_length(const char *path) {
    return SYSTEM_HAS_DRIVES && path[0] != '\0' && path[1] == ':' ? 2 : 0;
}

bool tl_path_is_absolute(const char *path) {
    return parts_folders(path[0]) || drive_length(path) > 0;
}

const char *tl_path_name(const char *path) {
    const char *name = path + drive_length(path);
    for (const char *at = name; *at; at++) {
        name = parts_folders(*at) ? at + 1 : name;
    }
    return name;
}

bool tl_path_beside(const char *beside, const char *path, char joined[FILE_PATH_BYTES]) {
    size_t folder =
        beside && !tl_path_is_absolute(path) ? (size_t)(tl_path_name(beside) - beside) : 0;
    size_t rest = strlen(path) + 1;
    if (folder + rest > FILE_PATH_BYTES) {
        return false;
    }
    if (folder > 0) {
        memmove(joined, beside, folder);
    }
    memcpy(joined + folder, path, rest);
    return true;
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* Notepad adds .txt to a name, and Windows then hides that ending. */
static talus_status fail_missing(const char *path, talus_error *error) {
    char other[FILE_PATH_BYTES];
    if (snprintf(other, sizeof other, "%s.txt", path) < (int)sizeof other &&
        tl_path_is_file(other)) {
        return tl_fail(error, TALUS_ERROR_FILE,
                       "%.500s: there is no such file, but there is `%.300s`; take the .txt off "
                       "its name",
                       path, tl_path_name(other));
    }
    return tl_fail(error, TALUS_ERROR_FILE, "%.500s: there is no such file%s", path,
                   strchr(tl_path_name(path), '\\') ? "; write / between folders" : "");
}

static talus_status fail_reading(const char *path, int cause, talus_error *error) {
    if (cause == ENOMEM) {
        return tl_fail_memory(error);
    }
    if (cause == ENOENT) {
        return fail_missing(path, error);
    }
    if (cause == EISDIR) {
        return tl_fail(error, TALUS_ERROR_FILE, "%.500s: this is a folder, not a file", path);
    }
    return tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot read it: %s", path, strerror(cause));
}

static talus_status fail_too_large(const char *path, size_t limit, talus_error *error) {
    bool round = limit >= MEBIBYTE && limit % MEBIBYTE == 0;
    return tl_fail(error, TALUS_ERROR_LIMIT, "%.500s: the file is too large; the limit is %zu %s",
                   path, round ? limit / MEBIBYTE : limit, round ? "MiB" : "bytes");
}

/* Reads on from `head`. A regular file states its size and needs one allocation; a pipe's buffer
 * grows until the pipe ends or passes the limit. */
static talus_status read_rest(const Allocator *allocator, FILE *stream, const char *path,
                              FileBytes head, size_t limit, FileBytes *file, talus_error *error) {
    uint64_t stated = 0;
    bool is_sized = tl_system_size(stream, &stated);
    if (stated > limit) {
        return fail_too_large(path, limit, error);
    }
    size_t capacity = 0;
    size_t expected = is_sized ? (size_t)stated : FIRST_PIPE_BYTES;
    if (!tl_reserve(allocator, &file->bytes, &capacity, expected + FILE_HEAD_BYTES + 1, 1)) {
        return tl_fail_memory(error);
    }
    memcpy(file->bytes, head.bytes, head.size);
    file->size = head.size;
    while (file->size <= limit && !feof(stream)) {
        if (!tl_reserve(allocator, &file->bytes, &capacity, file->size + 2, 1)) {
            return tl_fail_memory(error);
        }
        file->size += fread(file->bytes + file->size, 1, capacity - file->size - 1, stream);
        if (ferror(stream)) {
            return fail_reading(path, errno, error);
        }
    }
    return file->size > limit ? fail_too_large(path, limit, error) : TALUS_OK;
}

talus_status tl_file_read_start(const Allocator *allocator, const char *path, size_t most,
                                FileBytes *file, talus_error *error) {
    *file = (FileBytes){0};
    FILE *stream = tl_file_open(path, FILE_READING);
    if (!stream) {
        return fail_reading(path, errno, error);
    }
    unsigned char *bytes = tl_allocate(allocator, most + 1, 1);
    size_t size = bytes ? fread(bytes, 1, most, stream) : 0;
    talus_status status = bytes ? TALUS_OK : tl_fail_memory(error);
    if (ferror(stream)) {
        status = fail_reading(path, errno, error);
        tl_release(allocator, bytes);
    } else {
        *file = (FileBytes){bytes, size};
    }
    fclose(stream);
    return status;
}

static talus_status read_file(const Allocator *allocator, const char *path, size_t limit,
                              FileLimit *limit_by_kind, FileBytes *file, talus_error *error) {
    *file = (FileBytes){0};
    FILE *stream = tl_file_open(path, FILE_READING);
    if (!stream) {
        return fail_reading(path, errno, error);
    }
    unsigned char first[FILE_HEAD_BYTES];
    FileBytes head = {first, fread(first, 1, sizeof first, stream)};
    talus_status status = TALUS_OK;
    if (ferror(stream)) {
        status = fail_reading(path, errno, error);
    } else {
        limit = limit_by_kind ? limit_by_kind(head.bytes, head.size) : limit;
        status = read_rest(allocator, stream, path, head, limit, file, error);
    }
    fclose(stream);
    if (status != TALUS_OK) {
        tl_release(allocator, file->bytes);
        *file = (FileBytes){0};
    }
    return status;
}

talus_status tl_file_read(const Allocator *allocator, const char *path, size_t limit,
                          FileBytes *file, talus_error *error) {
    return read_file(allocator, path, limit, NULL, file, error);
}

talus_status tl_file_read_by_kind(const Allocator *allocator, const char *path, FileLimit *limit,
                                  FileBytes *file, talus_error *error) {
    return read_file(allocator, path, 0, limit, file, error);
}

/* ---- Writing --------------------------------------------------------------------------------- */

talus_status tl_fail_writing(const char *path, int cause, talus_error *error) {
    if (cause == ENOMEM) {
        return tl_fail_memory(error);
    }
    const char *reason = strerror(cause);
    if (cause == ENOENT) {
        reason = "its folder does not exist";
    } else if (cause == EISDIR) {
        reason = "it is a folder";
    }
    return tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot write it: %s", path, reason);
}

/* Sets errno on failure. */
static FILE *open_temporary(FileWriter *writer) {
    if (!tl_system_resolve(writer->path, writer->target)) {
        return NULL;
    }
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".talus-%ld-%d.tmp", tl_system_process_id(), attempt);
        if (!tl_path_beside(writer->target, name, writer->temporary)) {
            errno = ENAMETOOLONG;
            break;
        }
        FILE *stream = tl_system_create(writer->temporary, writer->target);
        if (stream) {
            return stream;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    writer->temporary[0] = '\0';
    return NULL;
}

FILE *tl_file_begin(FileWriter *writer, const char *path, talus_error *error) {
    *writer = (FileWriter){.path = path};
    if (path[0] == '\0') {
        writer->status = tl_fail(error, TALUS_ERROR_FILE, "cannot write a file with an empty name");
        return NULL;
    }
    if (!tl_system_open_in_place(path, &writer->stream)) {
        writer->stream = open_temporary(writer);
    }
    if (!writer->stream) {
        writer->status = tl_fail_writing(path, errno, error);
    }
    return writer->stream;
}

/* Returns 0 or an errno. The stream is closed either way. */
static int close_stream(FILE *stream, bool sync) {
    int cause = 0;
    if (fflush(stream) != 0 || ferror(stream)) {
        cause = errno != 0 ? errno : EIO;
    } else if (sync && !tl_system_sync(stream)) {
        cause = errno;
    }
    if (fclose(stream) != 0 && cause == 0) {
        cause = errno;
    }
    return cause;
}

int tl_file_put(void *stream, const void *bytes, size_t size) {
    fwrite(bytes, 1, size, stream);
    return 0;
}

talus_status tl_file_commit(FileWriter *writer, talus_error *error) {
    bool replacing = writer->temporary[0] != '\0';
    int cause = close_stream(writer->stream, replacing);
    writer->stream = NULL;
    if (cause == 0 && replacing && !tl_system_replace(writer->temporary, writer->target)) {
        cause = errno;
    }
    if (cause != 0) {
        tl_file_abandon(writer);
        return tl_fail_writing(writer->path, cause, error);
    }
    writer->temporary[0] = '\0';
    return TALUS_OK;
}

void tl_file_abandon(FileWriter *writer) {
    if (writer->stream) {
        fclose(writer->stream);
        writer->stream = NULL;
    }
    if (writer->temporary[0] != '\0') {
        tl_system_remove(writer->temporary);
        writer->temporary[0] = '\0';
    }
}

talus_status tl_file_write(const char *path, const void *bytes, size_t size, talus_error *error) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, error);
    if (!stream) {
        return writer.status;
    }
    tl_file_put(stream, bytes, size);
    return tl_file_commit(&writer, error);
}

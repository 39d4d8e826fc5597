#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MEBIBYTE = 1 << 20,
    FIRST_PIPE_BYTES = 1 << 16,
    MOST_LINKS = 40,
    MOST_TEMPORARY_NAMES = 1000,
    NEW_FILE_MODE = 0666, /* less the umask */
    PERMISSION_BITS = 0777,
};

/* ---- Paths ----------------------------------------------------------------------------------- */

const char *tl_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool tl_path_beside(const char *beside, const char *path, char joined[FILE_PATH_BYTES]) {
    size_t folder = beside && path[0] != '/' ? (size_t)(tl_path_name(beside) - beside) : 0;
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

bool tl_path_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

static bool same_file(const struct stat *left, const struct stat *right) {
    return left->st_dev == right->st_dev && left->st_ino == right->st_ino;
}

bool tl_path_is_pipe(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISFIFO(file.st_mode);
}

bool tl_path_is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool tl_path_is_locked(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool is_locked =
        descriptor >= 0 && flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (descriptor >= 0) {
        close(descriptor);
    }
    return is_locked;
}

bool tl_path_same_file(const char *left, const char *right) {
    struct stat one;
    struct stat other;
    return stat(left, &one) == 0 && stat(right, &other) == 0 && same_file(&one, &other);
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
    struct stat status;
    bool sized = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    if (sized && (uint64_t)status.st_size > limit) {
        return fail_too_large(path, limit, error);
    }
    size_t capacity = 0;
    size_t expected = sized ? (size_t)status.st_size : FIRST_PIPE_BYTES;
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
    FILE *stream = fopen(path, "rbe");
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
    FILE *stream = fopen(path, "rbe");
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

static talus_status fail_writing(const char *path, int cause, talus_error *error) {
    const char *reason = strerror(cause);
    if (cause == ENOENT) {
        reason = "its folder does not exist";
    } else if (cause == EISDIR) {
        reason = "it is a folder";
    }
    return tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot write it: %s", path, reason);
}

/* Unlike realpath, this follows a link to a file that does not exist yet. Sets errno on failure. */
static bool follow_links(const char *path, char target[FILE_PATH_BYTES]) {
    bool fits = tl_path_beside(NULL, path, target);
    for (int links = 0; fits && links < MOST_LINKS; links++) {
        char next[FILE_PATH_BYTES];
        ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0) {
            return true;
        }
        next[length] = '\0';
        fits = tl_path_beside(target, next, target);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

/* Returns a descriptor, or -1 with errno set. `old` is NULL if there is no file to replace. */
static int open_temporary(FileWriter *writer, const struct stat *old) {
    if (!follow_links(writer->path, writer->target) || (old && access(writer->target, W_OK) != 0)) {
        return -1;
    }
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".talus-%ld-%d.tmp", (long)getpid(), attempt);
        if (!tl_path_beside(writer->target, name, writer->temporary)) {
            errno = ENAMETOOLONG;
            break;
        }
        mode_t mode = old ? old->st_mode & PERMISSION_BITS : NEW_FILE_MODE;
        int descriptor = open(writer->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0) {
            if (old) {
                fchmod(descriptor, mode); /* restores what the umask took, where modes exist */
            }
            return descriptor;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    writer->temporary[0] = '\0';
    return -1;
}

static int open_target(FileWriter *writer) {
    struct stat old;
    if (stat(writer->path, &old) != 0) {
        return errno == ENOENT ? open_temporary(writer, NULL) : -1;
    }
    /* When /dev/stdout leads to a file, replacing that would lose what the shell appends to. */
    for (int standard = STDOUT_FILENO; standard <= STDERR_FILENO; standard++) {
        struct stat other;
        if (fstat(standard, &other) == 0 && same_file(&other, &old)) {
            return fcntl(standard, F_DUPFD_CLOEXEC, 0);
        }
    }
    return S_ISREG(old.st_mode) ? open_temporary(writer, &old)
                                : open(writer->path, O_WRONLY | O_CLOEXEC);
}

FILE *tl_file_begin(FileWriter *writer, const char *path, talus_error *error) {
    *writer = (FileWriter){.path = path};
    if (path[0] == '\0') {
        tl_fail(error, TALUS_ERROR_FILE, "cannot write a file with an empty name");
        return NULL;
    }
    int descriptor = open_target(writer);
    writer->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!writer->stream) {
        fail_writing(path, errno, error);
        if (descriptor >= 0) {
            close(descriptor);
        }
        tl_file_abandon(writer);
    }
    return writer->stream;
}

/* Makes a rename survive a power cut. Not every file system can, and the file is whole anyway. */
static void sync_folder(const char *path) {
    char folder[FILE_PATH_BYTES];
    int descriptor = tl_path_beside(path, ".", folder) ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        close(descriptor);
    }
}

/* Returns 0 or an errno. The stream is closed either way. */
static int close_stream(FILE *stream, bool sync) {
    int cause = 0;
    if (fflush(stream) != 0 || ferror(stream)) {
        cause = errno != 0 ? errno : EIO;
    } else if (sync && fsync(fileno(stream)) != 0 && errno != EINVAL) {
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
    if (cause == 0 && replacing && rename(writer->temporary, writer->target) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        tl_file_abandon(writer);
        return fail_writing(writer->path, cause, error);
    }
    if (replacing) {
        writer->temporary[0] = '\0';
        sync_folder(writer->target);
    }
    return TALUS_OK;
}

void tl_file_abandon(FileWriter *writer) {
    if (writer->stream) {
        fclose(writer->stream);
        writer->stream = NULL;
    }
    if (writer->temporary[0] != '\0') {
        unlink(writer->temporary);
        writer->temporary[0] = '\0';
    }
}

talus_status tl_file_write(const char *path, const void *bytes, size_t size, talus_error *error) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, error);
    if (!stream) {
        return TALUS_ERROR_FILE;
    }
    tl_file_put(stream, bytes, size);
    return tl_file_commit(&writer, error);
}

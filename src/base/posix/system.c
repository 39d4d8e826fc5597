#define _GNU_SOURCE
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    NEW_FILE_MODE = 0666, /* less the umask */
    PERMISSION_BITS = 0777,
};

long tl_system_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

long tl_system_process_id(void) {
    return getpid();
}

void *tl_system_allocate(size_t size, size_t alignment) {
    return aligned_alloc(alignment, size);
}

void tl_system_release(void *memory) {
    free(memory);
}

/* ---- Paths ----------------------------------------------------------------------------------- */

bool tl_path_exists(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

bool tl_path_is_pipe(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode);
}

bool tl_path_is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

static bool same_file(const struct stat *left, const struct stat *right) {
    return left->st_dev == right->st_dev && left->st_ino == right->st_ino;
}

bool tl_path_same_file(const char *left, const char *right) {
    struct stat one;
    struct stat other;
    return stat(left, &one) == 0 && stat(right, &other) == 0 && same_file(&one, &other);
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
bool tl_system_resolve(const char *path, char target[FILE_PATH_BYTES]) {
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

/* ---- Locks ----------------------------------------------------------------------------------- */

/* A file system that has no locks refuses nobody. */
static FileLock lock_as(const char *path, int kind) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor >= 0 && flock(descriptor, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        errno = EBUSY;
        return FILE_NO_LOCK;
    }
    return descriptor;
}

FileLock tl_file_lock(const char *path) {
    return lock_as(path, LOCK_EX);
}

void tl_file_unlock(FileLock lock) {
    if (lock != FILE_NO_LOCK) {
        close((int)lock);
    }
}

bool tl_path_is_locked(const char *path) {
    FileLock lock = lock_as(path, LOCK_SH);
    tl_file_unlock(lock);
    return lock == FILE_NO_LOCK && errno == EBUSY;
}

/* ---- Streams --------------------------------------------------------------------------------- */

FILE *tl_file_open(const char *path, FileUse use) {
    return fopen(path, use == FILE_READING ? "rbe" : "wbe");
}

bool tl_system_size(FILE *stream, uint64_t *size) {
    struct stat facts;
    bool has_size = fstat(fileno(stream), &facts) == 0 && S_ISREG(facts.st_mode);
    *size = has_size ? (uint64_t)facts.st_size : 0;
    return has_size;
}

static FILE *stream_of(int descriptor) {
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!stream && descriptor >= 0) {
        close(descriptor);
    }
    return stream;
}

bool tl_system_open_in_place(const char *path, FILE **stream) {
    *stream = NULL;
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno != ENOENT;
    }
    /* When /dev/stdout leads to a file, replacing that would lose what the shell appends to. */
    for (int standard = STDOUT_FILENO; standard <= STDERR_FILENO; standard++) {
        struct stat other;
        if (fstat(standard, &other) == 0 && same_file(&other, &old)) {
            *stream = stream_of(fcntl(standard, F_DUPFD_CLOEXEC, 0));
            return true;
        }
    }
    if (S_ISREG(old.st_mode)) {
        return access(path, W_OK) != 0;
    }
    *stream = stream_of(open(path, O_WRONLY | O_CLOEXEC));
    return true;
}

FILE *tl_system_create(const char *path, const char *replaced) {
    struct stat old;
    bool has_old = stat(replaced, &old) == 0;
    mode_t mode = has_old ? old.st_mode & PERMISSION_BITS : NEW_FILE_MODE;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor >= 0 && has_old) {
        fchmod(descriptor, mode); /* restores what the umask took, where modes exist */
    }
    FILE *stream = stream_of(descriptor);
    if (!stream && descriptor >= 0) {
        unlink(path);
    }
    return stream;
}

bool tl_system_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}

bool tl_system_replace(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    char folder[FILE_PATH_BYTES];
    int descriptor = tl_path_beside(to, ".", folder) ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        close(descriptor);
    }
    return true;
}

void tl_system_remove(const char *path) {
    unlink(path);
}

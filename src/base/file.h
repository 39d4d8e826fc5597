/* Reading a whole file within a limit, and writing one so that a failure loses nothing. On Windows,
 * paths are UTF-8. */
#ifndef TALUS_BASE_FILE_H
#define TALUS_BASE_FILE_H

#include "base/error.h"
#include "base/memory.h"

#include <stdio.h>

enum {
    FILE_PATH_BYTES = 4096, /* the longest path, with its NUL */
    FILE_HEAD_BYTES = 64,   /* how much of a file a FileLimit sees */
};

/* The caller gives `bytes` to tl_release. A NUL follows them, so text is a C string. */
typedef struct FileBytes {
    unsigned char *bytes;
    size_t size;
} FileBytes;

/* Reads a file or a pipe of at most `limit` bytes. On failure `file` is all zeros. */
talus_status tl_file_read(const Allocator *allocator, const char *path, size_t limit,
                          FileBytes *file, talus_error *error);

/* Reads no more than the first `most` bytes of a file. */
talus_status tl_file_read_start(const Allocator *allocator, const char *path, size_t most,
                                FileBytes *file, talus_error *error);

/* The most bytes that a file which begins with `head` may have. */
typedef size_t FileLimit(const void *head, size_t size);

/* The same, for a limit that depends on what kind of file it turns out to be. */
talus_status tl_file_read_by_kind(const Allocator *allocator, const char *path, FileLimit *limit,
                                  FileBytes *file, talus_error *error);

/* Joins a relative `path` to the folder of the file `beside` (NULL: the working directory). An
 * absolute path is copied. False if the result is too long. */
bool tl_path_beside(const char *beside, const char *path, char joined[FILE_PATH_BYTES]);

bool tl_path_is_absolute(const char *path);

/* The part of a path after its last folder. */
const char *tl_path_name(const char *path);

/* Whether anything, even something unreadable, has this path. */
bool tl_path_exists(const char *path);

/* Whether it leads to an ordinary file, and not to a folder, a pipe or a device. */
bool tl_path_is_file(const char *path);
bool tl_path_is_pipe(const char *path);

/* Whether both paths lead to one existing file. */
bool tl_path_same_file(const char *left, const char *right);

/* A claim on a file, which hinders only other claims. It ends with the process. */
typedef intptr_t FileLock;
enum { FILE_NO_LOCK = -1 };

/* FILE_NO_LOCK sets errno, to EBUSY if someone has the lock, even in this process. */
FileLock tl_file_lock(const char *path);

/* Accepts FILE_NO_LOCK. */
void tl_file_unlock(FileLock lock);

bool tl_path_is_locked(const char *path);

typedef enum FileUse { FILE_READING, FILE_OVERWRITING } FileUse;

/* As fopen, in binary, for a stream that no child process inherits. */
FILE *tl_file_open(const char *path, FileUse use);

/* A file being written. The bytes go to a temporary file beside the target, which replaces the
 * target only when it is whole and on disk. Symbolic links are followed. A device, a pipe or the
 * process's own standard output is written directly. */
typedef struct FileWriter {
    FILE *stream;
    talus_status status;             /* of tl_file_begin */
    const char *path;                /* as the caller gave it, for messages */
    char target[FILE_PATH_BYTES];    /* with links followed */
    char temporary[FILE_PATH_BYTES]; /* empty when writing directly */
} FileWriter;

/* Returns the stream to write to, or NULL. End with tl_file_commit or tl_file_abandon, never with
 * fclose; `path` must last until then. */
FILE *tl_file_begin(FileWriter *writer, const char *path, talus_error *error);

/* `cause` is an errno. */
talus_status tl_fail_writing(const char *path, int cause, talus_error *error);

/* A write callback for that stream. A failure stays on the stream, for the commit to report. */
int tl_file_put(void *stream, const void *bytes, size_t size);

/* Flushes, syncs and renames. It also reports any earlier failed write to the stream. On failure
 * the old file is as it was, and the temporary one is gone. */
talus_status tl_file_commit(FileWriter *writer, talus_error *error);

/* Leaves the old file as it was. Harmless after a commit or a failed tl_file_begin. */
void tl_file_abandon(FileWriter *writer);

/* Begins, writes and commits, for bytes that are all at hand. */
talus_status tl_file_write(const char *path, const void *bytes, size_t size, talus_error *error);

#endif

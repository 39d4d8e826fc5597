/* All that differs between POSIX and Windows, for the rest of base/. Each has a folder here, which
 * also has those functions of file.h that ask the system. Paths are UTF-8, and a function that
 * fails sets errno. */
#ifndef TALUS_BASE_SYSTEM_H
#define TALUS_BASE_SYSTEM_H

#include "base/file.h"

/* Whether a backslash parts folders as a slash does, and a path may begin with a drive. */
#ifdef _WIN32
enum { SYSTEM_HAS_DRIVES = 1 };
#else
enum { SYSTEM_HAS_DRIVES = 0 };
#endif

/* Those that this process may use. */
long tl_system_processors(void);

long tl_system_process_id(void);

/* `size` is a multiple of `alignment`. Only tl_system_release can take it back. */
void *tl_system_allocate(size_t size, size_t alignment);
void tl_system_release(void *memory);

/* False for a pipe or a device, which states none. */
bool tl_system_size(FILE *stream, uint64_t *size);

/* False if `path` is free, or is an ordinary file that may be replaced. Otherwise it cannot be, and
 * `stream` receives one that writes straight to it, or NULL. */
bool tl_system_open_in_place(const char *path, FILE **stream);

/* Follows symbolic links. */
bool tl_system_resolve(const char *path, char target[FILE_PATH_BYTES]);

/* A new file, with the permissions of `replaced` if there is one. EEXIST if the name is taken. */
FILE *tl_system_create(const char *path, const char *replaced);

/* Waits until what has been flushed is on disk. */
bool tl_system_sync(FILE *stream);

/* In one step, and so that it survives a power cut where the file system allows. */
bool tl_system_replace(const char *from, const char *to);

void tl_system_remove(const char *path);

#endif

/* Paths go to the system as UTF-16, so that no code page comes into it. */
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <string.h>
#include <sys/stat.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

long tl_system_processors(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    return GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all)
               ? __builtin_popcountll(allowed)
               : 1;
}

long tl_system_process_id(void) {
    return (long)GetCurrentProcessId();
}

void *tl_system_allocate(size_t size, size_t alignment) {
    return _aligned_malloc(size, alignment);
}

void tl_system_release(void *memory) {
    _aligned_free(memory);
}

/* Sets errno from the system's last error, and is false. */
static bool fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE:
        errno = ENAMETOOLONG;
        break;
    case ERROR_NO_UNICODE_TRANSLATION:
        errno = EILSEQ;
        break;
    default:
        errno = EIO;
    }
    return false;
}

/* ---- Paths ----------------------------------------------------------------------------------- */

typedef wchar_t WidePath[FILE_PATH_BYTES];

static bool widen(const char *path, WidePath wide) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, FILE_PATH_BYTES) ||
           fail();
}

/* It hinders nobody else, and may be of a folder. */
static bool open_handle(const char *path, DWORD access, HANDLE *handle) {
    WidePath wide;
    if (!widen(path, wide)) {
        return false;
    }
    *handle = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                          NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return (FileLock)*handle != FILE_NO_LOCK || fail();
}

/* Opening a pipe to ask about it would use it up. */
bool tl_path_is_pipe(const char *path) {
    static const char PIPES[] = "\\\\.\\pipe\\";
    return _strnicmp(path, PIPES, sizeof PIPES - 1) == 0;
}

/* A pipe or a device has no facts but FILE_ATTRIBUTE_DEVICE. */
static bool inspect(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    *facts = (BY_HANDLE_FILE_INFORMATION){.dwFileAttributes = FILE_ATTRIBUTE_DEVICE};
    HANDLE handle = NULL;
    if (tl_path_is_pipe(path) || !open_handle(path, 0, &handle)) {
        return tl_path_is_pipe(path);
    }
    bool is_known = GetFileType(handle) != FILE_TYPE_DISK ||
                    GetFileInformationByHandle(handle, facts) || fail();
    CloseHandle(handle);
    return is_known;
}

static bool has_attribute(const char *path, DWORD attributes) {
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(path, &facts) && (facts.dwFileAttributes & attributes);
}

bool tl_path_exists(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(path, &facts) || errno != ENOENT;
}

bool tl_path_is_file(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(path, &facts) &&
           !(facts.dwFileAttributes & (FILE_ATTRIBUTE_DEVICE | FILE_ATTRIBUTE_DIRECTORY));
}

bool tl_path_same_file(const char *left, const char *right) {
    BY_HANDLE_FILE_INFORMATION one;
    BY_HANDLE_FILE_INFORMATION other;
    if (!inspect(left, &one) || !inspect(right, &other)) {
        return false;
    }
    if ((one.dwFileAttributes | other.dwFileAttributes) & FILE_ATTRIBUTE_DEVICE) {
        return _stricmp(left, right) == 0;
    }
    return one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

/* Where the system cannot say, as for a file that is not there yet, the path stands as it is. */
bool tl_system_resolve(const char *path, char target[FILE_PATH_BYTES]) {
    HANDLE handle = NULL;
    if (open_handle(path, 0, &handle)) {
        WidePath wide;
        DWORD length = GetFinalPathNameByHandleW(handle, wide, FILE_PATH_BYTES, 0);
        CloseHandle(handle);
        if (length > 0 && length < FILE_PATH_BYTES) {
            return WideCharToMultiByte(CP_UTF8, 0, wide, -1, target, FILE_PATH_BYTES, NULL, NULL) ||
                   fail();
        }
    }
    errno = ENAMETOOLONG;
    return tl_path_beside(NULL, path, target);
}

/* ---- Locks ----------------------------------------------------------------------------------- */

/* Nobody else can read a locked byte, so this locks one that no file is long enough to have. */
static FileLock lock_as(const char *path, DWORD kind) {
    HANDLE handle = NULL;
    if (!open_handle(path, GENERIC_READ, &handle)) {
        return FILE_NO_LOCK;
    }
    OVERLAPPED far_byte = {.OffsetHigh = 1 << 30};
    if (!LockFileEx(handle, kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &far_byte) &&
        GetLastError() == ERROR_LOCK_VIOLATION) {
        CloseHandle(handle);
        errno = EBUSY;
        return FILE_NO_LOCK;
    }
    return (FileLock)handle;
}

FileLock tl_file_lock(const char *path) {
    return lock_as(path, LOCKFILE_EXCLUSIVE_LOCK);
}

void tl_file_unlock(FileLock lock) {
    if (lock != FILE_NO_LOCK) {
        CloseHandle((HANDLE)lock); // NOLINT(performance-no-int-to-ptr): it was a handle
    }
}

bool tl_path_is_locked(const char *path) {
    FileLock lock = lock_as(path, 0);
    tl_file_unlock(lock);
    return lock == FILE_NO_LOCK && errno == EBUSY;
}

/* ---- Streams --------------------------------------------------------------------------------- */

static FILE *open_stream(const char *path, int flags) {
    WidePath wide;
    int descriptor = widen(path, wide)
                         ? _wopen(wide, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE)
                         : -1;
    if (descriptor < 0) {
        int cause = errno;
        errno = cause == EACCES && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : cause;
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, flags & _O_WRONLY ? "wb" : "rb");
    if (!stream) {
        _close(descriptor);
    }
    return stream;
}

FILE *tl_file_open(const char *path, FileUse use) {
    return open_stream(path, use == FILE_READING ? _O_RDONLY : _O_WRONLY | _O_CREAT | _O_TRUNC);
}

bool tl_system_size(FILE *stream, uint64_t *size) {
    struct _stat64 facts;
    bool has_size = _fstat64(_fileno(stream), &facts) == 0 && S_ISREG(facts.st_mode);
    *size = has_size ? (uint64_t)facts.st_size : 0;
    return has_size;
}

/* Opening a folder or a read-only file fails, and says why. */
bool tl_system_open_in_place(const char *path, FILE **stream) {
    bool is_in_place = has_attribute(path, FILE_ATTRIBUTE_DEVICE | FILE_ATTRIBUTE_DIRECTORY |
                                               FILE_ATTRIBUTE_READONLY);
    *stream = is_in_place ? open_stream(path, _O_WRONLY) : NULL;
    return is_in_place;
}

/* Permissions come from the folder. */
FILE *tl_system_create(const char *path, const char *replaced) {
    (void)replaced;
    return open_stream(path, _O_WRONLY | _O_CREAT | _O_EXCL);
}

bool tl_system_sync(FILE *stream) {
    return _commit(_fileno(stream)) == 0;
}

bool tl_system_replace(const char *from, const char *to) {
    WidePath wide_from;
    WidePath wide_to;
    return widen(from, wide_from) && widen(to, wide_to) &&
           (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
            fail());
}

void tl_system_remove(const char *path) {
    WidePath wide;
    if (widen(path, wide)) {
        DeleteFileW(wide);
    }
}

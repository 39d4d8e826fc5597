#include "guide/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FOLDER_MODE = 0777, FILE_MODE = 0666 }; /* less the umask */

static const Allocator C_ALLOCATOR = {0};

typedef struct Signature {
    char bytes[192];
    size_t size;
    size_t replaces; /* bytes at the end of the draft */
} Signature;

static Signature sign(const char *name) {
    char words[128];
    int length = snprintf(words, sizeof words, "talus docs wrote %.96s", name);
    const char *ending = strrchr(name, '.');
    Signature signature = {0};
    char *bytes = signature.bytes;
    if (ending && strcmp(ending, ".gif") == 0) {
        /* A comment block, before the byte that ends every GIF. */
        length = snprintf(bytes, sizeof signature.bytes, "!\xfe%c%s%c;", length, words, 0);
        signature.replaces = 1;
    } else if (ending && strcmp(ending, ".html") == 0) {
        length = snprintf(bytes, sizeof signature.bytes, "<!-- %s -->\n", words);
    } else {
        length = snprintf(bytes, sizeof signature.bytes, "/* %s */\n", words);
    }
    signature.size = (size_t)length;
    return signature;
}

static bool is_signed(const Folder *folder, const char *name) {
    Signature signature = sign(name);
    struct stat status;
    if (fstatat(folder->descriptor, name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISREG(status.st_mode) || status.st_size < (off_t)signature.size) {
        return false;
    }
    int file = openat(folder->descriptor, name, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    char end[sizeof signature.bytes];
    ssize_t size = pread(file, end, signature.size, status.st_size - (off_t)signature.size);
    close(file);
    return size == (ssize_t)signature.size && memcmp(end, signature.bytes, signature.size) == 0;
}

static talus_status fail_folder(const char *path, int cause, talus_error *error) {
    return tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot use it as the guide's folder: %s", path,
                   cause == ENOTDIR ? "it is a file, or inside one" : strerror(cause));
}

talus_status folder_open(Folder *folder, const char *path, talus_error *error) {
    *folder = (Folder){.path = path, .descriptor = -1};
    char parent[FILE_PATH_BYTES];
    if (!tl_path_beside(NULL, path, parent)) {
        return fail_folder(path, ENAMETOOLONG, error);
    }
    size_t length = strlen(path);
    for (size_t end = 1; end <= length; end++) {
        if (end == length || path[end] == '/') {
            parent[end] = '\0';
            if (!tl_path_exists(parent) && mkdir(parent, FOLDER_MODE) != 0) {
                return fail_folder(path, errno, error);
            }
            parent[end] = path[end];
        }
    }
    folder->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder->descriptor < 0 ? fail_folder(path, errno, error) : TALUS_OK;
}

void folder_close(Folder *folder) {
    if (folder->descriptor >= 0) {
        close(folder->descriptor);
    }
    tl_release(&C_ALLOCATOR, folder->written);
}

talus_status folder_claim(const Folder *folder, const char *name, talus_error *error) {
    struct stat status;
    if (fstatat(folder->descriptor, name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        is_signed(folder, name)) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_FILE,
                   "%.500s/%s: this is not from an earlier guide, so nothing was written; move it, "
                   "or choose another folder",
                   folder->path, name);
}

FILE *draft_begin(Draft *draft) {
    *draft = (Draft){0};
    draft->stream = open_memstream(&draft->bytes, &draft->size);
    return draft->stream;
}

void draft_discard(Draft *draft) {
    if (draft->stream) {
        fclose(draft->stream);
    }
    free(draft->bytes);
    *draft = (Draft){0};
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

/* Returns 0 or an errno. Unlike base/file.h it does not wait for the disk: there are thousands of
 * files, and all can be made again. */
static int replace_file(const Folder *folder, const char *name, const Draft *draft) {
    char temporary[64];
    snprintf(temporary, sizeof temporary, ".talus-%ld.tmp", (long)getpid());
    int file =
        openat(folder->descriptor, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (file < 0) {
        return errno;
    }
    Signature signature = sign(name);
    bool whole = write_all(file, draft->bytes, draft->size - signature.replaces) &&
                 write_all(file, signature.bytes, signature.size);
    int cause = whole ? 0 : errno;
    if (close(file) != 0 && cause == 0) {
        cause = errno;
    }
    if (cause == 0 && renameat(folder->descriptor, temporary, folder->descriptor, name) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlinkat(folder->descriptor, temporary, 0);
    }
    return cause;
}

talus_status folder_save(Folder *folder, const char *name, Draft *draft, talus_error *error) {
    if (fflush(draft->stream) != 0 || ferror(draft->stream) ||
        !tl_reserve(&C_ALLOCATOR, &folder->written, &folder->written_capacity,
                    folder->written_count + 1, sizeof(FileName))) {
        draft_discard(draft);
        return tl_fail_memory(error);
    }
    snprintf(folder->written[folder->written_count++].text, sizeof(FileName), "%s", name);
    int cause = replace_file(folder, name, draft);
    draft_discard(draft);
    if (cause != 0) {
        return tl_fail(error, TALUS_ERROR_FILE, "%.500s/%s: cannot write it: %s", folder->path,
                       name, strerror(cause));
    }
    return TALUS_OK;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(left, right);
}

talus_status folder_sweep(Folder *folder, talus_error *error) {
    DIR *listing = opendir(folder->path);
    if (!listing) {
        return fail_folder(folder->path, errno, error);
    }
    qsort(folder->written, folder->written_count, sizeof(FileName), compare_names);
    talus_status status = TALUS_OK;
    for (const struct dirent *entry; status == TALUS_OK && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (!bsearch(name, folder->written, folder->written_count, sizeof(FileName),
                     compare_names) &&
            is_signed(folder, name) && unlinkat(folder->descriptor, name, 0) != 0) {
            status = tl_fail(error, TALUS_ERROR_FILE, "%.500s/%s: cannot remove it: %s",
                             folder->path, name, strerror(errno));
        }
    }
    closedir(listing);
    return status;
}

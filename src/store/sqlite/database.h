/* A store's file: docs/streaming.md has its tables. One thread uses it at a time. */
#ifndef TALUS_STORE_SQLITE_DATABASE_H
#define TALUS_STORE_SQLITE_DATABASE_H

#include "base/file.h"
#include "store/pile.h"
#include "world/land/archive.h"

#include <sqlite3.h>

typedef struct Database {
    sqlite3 *connection;
    FileLock lock;
    char path[FILE_PATH_BYTES]; /* for messages */
} Database;

/* Opens `file` and takes it for its own. With `is_new`, that is an empty file, and is given its
 * tables. Close the database even if this fails. */
talus_status tl_database_open(Database *database, const char *file, bool is_new,
                              talus_error *error);
void tl_database_close(Database *database);

talus_status tl_database_read_head(Database *database, Pile *head, talus_error *error);

/* Adds a record with no bytes for each chunk. */
talus_status tl_database_list(Database *database, int dimensions, Vault *vault, Archive **archive,
                              talus_error *error);

talus_status tl_database_fetch(Database *database, const Record *record, void *bytes,
                               talus_error *error);

/* In one transaction, replaces the head, and turns the chunks of one archive into another's. */
talus_status tl_database_write(Database *database, const Pile *head, const Archive *before,
                               const Archive *after, talus_error *error);

#endif

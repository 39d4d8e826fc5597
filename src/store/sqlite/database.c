#include "store/sqlite/database.h"

#include "store/land.h"
#include "world/land/record.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { APPLICATION = 0x54616c75, STORE_FORMAT_VERSION = 1 }; /* "Talu" */

static const char TABLES[] =
    "PRAGMA application_id = 0x54616c75; PRAGMA user_version = 1;"
    "CREATE TABLE head (id INTEGER PRIMARY KEY CHECK (id = 1), save BLOB NOT NULL);"
    "CREATE TABLE chunks (x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL,"
    " part INTEGER NOT NULL, hash INTEGER NOT NULL, cells BLOB NOT NULL, UNIQUE (z, y, x, part));";

static talus_status fail_damaged(const Database *database, const char *cause, talus_error *error) {
    return tl_fail(error, TALUS_ERROR_DAMAGED,
                   "%.500s: the store is damaged: %s; use another copy of it", database->path,
                   cause);
}

static talus_status fail_in_use(const Database *database, talus_error *error) {
    return tl_fail(error, TALUS_ERROR_FILE,
                   "%.500s: the store is in use; close the program that has it open, and try again",
                   database->path);
}

/* Turns one of SQLite's results into ours. */
static talus_status judge(const Database *database, int result, talus_error *error) {
    switch (result & 0xff) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return TALUS_OK;
    case SQLITE_NOMEM:
        return tl_fail_memory(error);
    case SQLITE_BUSY:
        return fail_in_use(database, error);
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_CONSTRAINT:
        return fail_damaged(database, sqlite3_errmsg(database->connection), error);
    default: {
        int cause = sqlite3_system_errno(database->connection);
        return tl_fail(error, TALUS_ERROR_FILE, "%.500s: %s; the store is as it was last committed",
                       database->path,
                       (result & 0xff) == SQLITE_IOERR && cause ? strerror(cause)
                                                                : sqlite3_errstr(result));
    }
    }
}

static talus_status run(const Database *database, const char *statements, talus_error *error) {
    return judge(database, sqlite3_exec(database->connection, statements, NULL, NULL, NULL), error);
}

static talus_status prepare(const Database *database, const char *text, sqlite3_stmt **statement,
                            talus_error *error) {
    return judge(database, sqlite3_prepare_v2(database->connection, text, -1, statement, NULL),
                 error);
}

/* Of a statement that must give a row. */
static talus_status first_row(const Database *database, sqlite3_stmt *statement, const char *lack,
                              talus_error *error) {
    int result = sqlite3_step(statement);
    return result == SQLITE_DONE ? fail_damaged(database, lack, error)
                                 : judge(database, result, error);
}

static talus_status check_kind(const Database *database, talus_error *error) {
    sqlite3_stmt *query = NULL;
    talus_status status = prepare(
        database, "SELECT * FROM pragma_application_id, pragma_user_version", &query, error);
    status = status == TALUS_OK ? first_row(database, query, "it has no header", error) : status;
    if (status == TALUS_OK && sqlite3_column_int(query, 0) != APPLICATION) {
        status =
            tl_fail(error, TALUS_ERROR_DAMAGED,
                    "%.500s: this is an SQLite database, but not a Talus store", database->path);
    } else if (status == TALUS_OK && sqlite3_column_int(query, 1) > STORE_FORMAT_VERSION) {
        status = tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                         "%.500s: the store has format %d, and Talus " TALUS_VERSION
                         " reads up to %d; open it with a newer Talus",
                         database->path, sqlite3_column_int(query, 1), STORE_FORMAT_VERSION);
    }
    sqlite3_finalize(query);
    return status;
}

/* SQLite's own lock keeps other tools out, but is lost if any code in this process so much as opens
 * and closes the file. This one is not. */
static talus_status lock(Database *database, const char *file, talus_error *error) {
    database->lock = tl_file_lock(file);
    if (database->lock != FILE_NO_LOCK) {
        return TALUS_OK;
    }
    return errno == EBUSY
               ? fail_in_use(database, error)
               : tl_fail(error, TALUS_ERROR_FILE, "%.500s: %s", database->path, strerror(errno));
}

talus_status tl_database_open(Database *database, const char *file, bool is_new,
                              talus_error *error) {
    /* A name that begins with "file:" or ":" would mean something else to SQLite. */
    char plain[FILE_PATH_BYTES + sizeof "./"];
    snprintf(plain, sizeof plain, "%s%s", tl_path_is_absolute(file) ? "" : "./", file);
    talus_status status = lock(database, file, error);
    if (status == TALUS_OK) {
        status = judge(database,
                       sqlite3_open_v2(plain, &database->connection, SQLITE_OPEN_READWRITE, NULL),
                       error);
    }
    if (status != TALUS_OK) {
        return status;
    }
    /* The file may come from anyone, so nothing in it is run. */
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    status = run(
        database,
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA cell_size_check = ON",
        error);
    status = status == TALUS_OK && is_new ? run(database, TABLES, error) : status;
    status = status == TALUS_OK ? check_kind(database, error) : status;
    bool can_write = !sqlite3_db_readonly(database->connection, "main");
    return status == TALUS_OK && can_write ? run(database, "BEGIN EXCLUSIVE; COMMIT", error)
                                           : status;
}

void tl_database_close(Database *database) {
    sqlite3_close(database->connection);
    tl_file_unlock(database->lock);
    database->connection = NULL;
    database->lock = FILE_NO_LOCK;
}

talus_status tl_database_read_head(Database *database, Pile *head, talus_error *error) {
    sqlite3_stmt *query = NULL;
    talus_status status = prepare(database, "SELECT save FROM head", &query, error);
    status = status == TALUS_OK ? first_row(database, query, "it has no world", error) : status;
    const void *bytes = status == TALUS_OK ? sqlite3_column_blob(query, 0) : NULL;
    if (status == TALUS_OK && !bytes) {
        status = fail_damaged(database, "it has no world", error);
    } else if (status == TALUS_OK &&
               tl_pile_put(head, bytes, (size_t)sqlite3_column_bytes(query, 0)) != 0) {
        status = tl_fail_memory(error);
    }
    sqlite3_finalize(query);
    return status;
}

talus_status tl_database_list(Database *database, int dimensions, Vault *vault, Archive **archive,
                              talus_error *error) {
    sqlite3_stmt *query = NULL;
    talus_status status = prepare(
        database, "SELECT x, y, z, part, hash, length(cells) FROM chunks ORDER BY z, y, x, part",
        &query, error);
    int result = SQLITE_DONE;
    while (status == TALUS_OK && (result = sqlite3_step(query)) == SQLITE_ROW) {
        Address address = {{{sqlite3_column_int(query, 0), sqlite3_column_int(query, 1),
                             sqlite3_column_int(query, 2)}},
                           sqlite3_column_int(query, 3)};
        status = tl_records_add(archive, vault, dimensions, address,
                                (uint64_t)sqlite3_column_int64(query, 4),
                                (Fields){.size = (size_t)sqlite3_column_int(query, 5)});
        status = status == TALUS_ERROR_DAMAGED
                     ? fail_damaged(database, "a chunk makes no sense", error)
                 : status != TALUS_OK ? tl_fail_memory(error)
                                      : status;
    }
    status = status == TALUS_OK ? judge(database, result, error) : status;
    sqlite3_finalize(query);
    return status;
}

static void bind_address(sqlite3_stmt *statement, Address address) {
    for (int axis = 0; axis < AXES; axis++) {
        sqlite3_bind_int(statement, 1 + axis, address.sector.at[axis]);
    }
    sqlite3_bind_int(statement, 1 + AXES, address.part);
}

talus_status tl_database_fetch(Database *database, const Record *record, void *bytes,
                               talus_error *error) {
    sqlite3_stmt *query = NULL;
    talus_status status =
        prepare(database, "SELECT cells FROM chunks WHERE x = ? AND y = ? AND z = ? AND part = ?",
                &query, error);
    if (status == TALUS_OK) {
        bind_address(query, record->address);
        status = first_row(database, query, "a chunk is missing", error);
    }
    const void *found = status == TALUS_OK ? sqlite3_column_blob(query, 0) : NULL;
    if (found && (size_t)sqlite3_column_bytes(query, 0) == record->size) {
        memcpy(bytes, found, record->size);
    } else if (status == TALUS_OK) {
        status = fail_damaged(database, "a chunk cannot be read", error);
    }
    sqlite3_finalize(query);
    return status;
}

typedef struct Writing {
    const Database *database;
    sqlite3_stmt *put, *remove;
    unsigned char *bytes;
    talus_status status;
    talus_error *error;
} Writing;

static bool write_chunk(void *context, Record *before, Record *after) {
    Writing *writing = context;
    sqlite3_stmt *statement = after ? writing->put : writing->remove;
    bind_address(statement, (after ? after : before)->address);
    if (after) {
        writing->status = tl_record_copy(after, writing->bytes, writing->error);
        sqlite3_bind_int64(statement, 2 + AXES, (sqlite3_int64)after->hash);
        sqlite3_bind_blob(statement, 3 + AXES, writing->bytes, (int)after->size, SQLITE_STATIC);
    }
    if (writing->status == TALUS_OK) {
        writing->status = judge(writing->database, sqlite3_step(statement), writing->error);
    }
    sqlite3_reset(statement);
    return writing->status == TALUS_OK;
}

static talus_status write_chunks(const Database *database, const Archive *before,
                                 const Archive *after, talus_error *error) {
    Writing writing = {database, .bytes = malloc(MOST_RECORD_BYTES), .error = error};
    writing.status =
        writing.bytes
            ? prepare(database,
                      "REPLACE INTO chunks (x, y, z, part, hash, cells) VALUES (?, ?, ?, ?, ?, ?)",
                      &writing.put, error)
            : tl_fail_memory(error);
    if (writing.status == TALUS_OK) {
        writing.status =
            prepare(database, "DELETE FROM chunks WHERE x = ? AND y = ? AND z = ? AND part = ?",
                    &writing.remove, error);
    }
    if (writing.status == TALUS_OK) {
        tl_archive_compare(before, after, write_chunk, &writing);
    }
    sqlite3_finalize(writing.put);
    sqlite3_finalize(writing.remove);
    free(writing.bytes);
    return writing.status;
}

static talus_status write_head(const Database *database, const Pile *head, talus_error *error) {
    sqlite3_stmt *statement = NULL;
    talus_status status =
        prepare(database, "REPLACE INTO head (id, save) VALUES (1, ?)", &statement, error);
    if (status == TALUS_OK) {
        int result = sqlite3_bind_blob64(statement, 1, head->bytes, head->size, SQLITE_STATIC);
        status = judge(database, result == SQLITE_OK ? sqlite3_step(statement) : result, error);
    }
    sqlite3_finalize(statement);
    return status;
}

/* What went on being written to a file with no name would be lost with it. */
static talus_status check_in_place(const Database *database, talus_error *error) {
    int has_moved = 0;
    sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return has_moved ? tl_fail(error, TALUS_ERROR_FILE,
                               "%.500s: the store's file has been moved, replaced or deleted; put "
                               "it back, or save the world elsewhere",
                               database->path)
                     : TALUS_OK;
}

talus_status tl_database_write(Database *database, const Pile *head, const Archive *before,
                               const Archive *after, talus_error *error) {
    talus_status status = check_in_place(database, error);
    status = status == TALUS_OK ? run(database, "BEGIN IMMEDIATE", error) : status;
    status = status == TALUS_OK ? write_chunks(database, before, after, error) : status;
    status = status == TALUS_OK ? write_head(database, head, error) : status;
    status = status == TALUS_OK ? run(database, "COMMIT", error) : status;
    if (!sqlite3_get_autocommit(database->connection)) {
        run(database, "ROLLBACK", NULL);
    }
    return status;
}

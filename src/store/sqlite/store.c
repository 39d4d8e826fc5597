/* A world's store, and its commits. A commit is an archive and a head. Neither changes, so a thread
 * can write them while the world goes on. */
#include "store/store.h"

#include "base/sized.h"
#include "base/system.h"
#include "base/worker.h"
#include "store/head.h"
#include "store/save.h"
#include "store/sqlite/database.h"
#include "world/land/land.h"

#include <math.h>

static const Allocator HEAP = {0};

typedef struct Store {
    Database database;
    Vault *vault;
    Archive *committed; /* what the file holds */

    /* The commit that is being written, which is the worker's until it has been collected. */
    Archive *archive;
    Pile head;
    talus_error failure; /* that has yet to be reported, or TALUS_OK */
    Worker worker;
    atomic_bool is_writing;
} Store;

static talus_status fetch(void *store, const Record *record, void *bytes, talus_error *error) {
    return tl_database_fetch(&((Store *)store)->database, record, bytes, error);
}

/* A snapshot may still want a record whose row is about to be replaced. */
static bool recall_replaced(void *context, Record *before, Record *after) {
    (void)after;
    Store *store = context;
    return !before || before->vault != store->vault ||
           tl_record_recall(before, true, &store->failure) == TALUS_OK;
}

static bool release_written(void *context, Record *before, Record *after) {
    (void)before;
    if (after && after->vault == ((Store *)context)->vault) {
        tl_record_release(after, true);
    }
    return true;
}

static void write_commit(void *context) {
    Store *store = context;
    bool is_written = tl_archive_compare(store->committed, store->archive, recall_replaced, store);
    if (is_written) {
        pthread_mutex_lock(&store->vault->disk);
        is_written = tl_database_write(&store->database, &store->head, store->committed,
                                       store->archive, &store->failure) == TALUS_OK;
        pthread_mutex_unlock(&store->vault->disk);
    }
    if (is_written) {
        tl_archive_compare(store->committed, store->archive, release_written, store);
        tl_archive_drop(store->committed);
        store->committed = tl_archive_share(store->archive);
    }
    tl_archive_drop(store->archive);
    tl_release(&HEAP, store->head.bytes);
    atomic_store(&store->is_writing, false);
}

static talus_status take_commit(Store *store, talus_world *world, const talus_note *notes,
                                int32_t note_count, talus_error *error) {
    if (world->stage != 0) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "a step ran out of memory; finish it before committing");
    }
    store->head = (Pile){.allocator = &HEAP};
    talus_status status = tl_land_record(world)
                              ? tl_save_write_head(world, notes, note_count, &store->head, error)
                              : tl_fail_memory(error);
    if (status == TALUS_OK) {
        store->archive = tl_archive_share(world->land->archive);
    } else {
        tl_release(&HEAP, store->head.bytes);
    }
    return status;
}

static talus_status await(Store *store, talus_error *error) {
    tl_worker_collect(&store->worker, INFINITY);
    talus_status status = store->failure.status;
    store->failure.status = TALUS_OK;
    return status == TALUS_OK ? status : tl_fail(error, status, "%s", store->failure.message);
}

/* Others may hold records that only the file has. */
static void recall_shared(const Archive *archive) {
    for (size_t i = 0; i < archive->count; i++) {
        const Sheaf *sheaf = archive->sheaves[i];
        bool is_shared =
            atomic_load(&archive->references) > 1 || atomic_load(&sheaf->references) > 1;
        for (int part = 0; part < sheaf->part_count; part++) {
            Record *record = sheaf->records[part];
            if (record && (is_shared || atomic_load(&record->references) > 1)) {
                tl_record_recall(record, true, NULL);
            }
        }
    }
}

static void close_store(Vault *vault) {
    Store *store = vault->store;
    tl_worker_end(&store->worker);
    recall_shared(store->committed);
    pthread_mutex_lock(&vault->disk);
    vault->store = NULL;
    pthread_mutex_unlock(&vault->disk);
    tl_database_close(&store->database);
    tl_archive_drop(store->committed);
    free(store);
}

/* It belongs to the vault, until close_store. */
static Store *new_store(Vault *vault, const char *path, talus_error *error) {
    if (strlen(path) >= FILE_PATH_BYTES) {
        tl_fail(error, TALUS_ERROR_FILE, "the store's path is too long");
        return NULL;
    }
    Store *store = vault ? calloc(1, sizeof *store) : NULL;
    Archive *empty = store ? tl_archive_create() : NULL;
    if (!empty) {
        free(store);
        tl_fail_memory(error);
        return NULL;
    }
    memcpy(store->database.path, path, strlen(path) + 1);
    store->database.lock = FILE_NO_LOCK;
    store->vault = vault;
    store->committed = empty;
    pthread_mutex_lock(&vault->disk);
    vault->store = store;
    vault->fetch = fetch;
    pthread_mutex_unlock(&vault->disk);
    return store;
}

static talus_world *load(Store *store, const talus_options *options, talus_error *error) {
    const char *path = store->database.path;
    Pile head = {.allocator = &HEAP};
    SaveHead facts = {0};
    talus_status status = tl_database_read_head(&store->database, &head, error);
    status = status == TALUS_OK ? tl_save_read_start(head.bytes, head.size, path, &facts, error)
                                : status;
    if (status == TALUS_OK) {
        status = tl_database_list(&store->database, facts.size[Z] > 1 ? 3 : 2, store->vault,
                                  &store->committed, error);
    }
    talus_world *world = status == TALUS_OK
                             ? tl_save_load_head(head.bytes, head.size, path, store->committed,
                                                 store->vault, options, error)
                             : NULL;
    tl_release(&HEAP, head.bytes);
    if (world && !world->land) {
        talus_world_destroy(world);
        tl_save_damaged(path, "it has no terrain", error);
        return NULL;
    }
    return world;
}

talus_world *tl_store_open(const char *path, const talus_options *options, talus_error *error) {
    Vault *vault = tl_vault_create();
    Store *store = new_store(vault, path, error);
    bool is_open = store && tl_database_open(&store->database, path, false, error) == TALUS_OK;
    talus_world *world = is_open ? load(store, options, error) : NULL;
    if (world) {
        world->land->close_store = close_store;
    } else if (store) {
        close_store(vault);
    }
    tl_vault_drop(vault);
    return world;
}

/* The first commit goes to a file beside the store's, so that none is ever there without one. */
static talus_status write_first(Store *store, talus_world *world, talus_error *error) {
    FileWriter file;
    if (!tl_file_begin(&file, store->database.path, error)) {
        return file.status;
    }
    talus_status status = take_commit(store, world, NULL, 0, error);
    if (status == TALUS_OK) {
        status = tl_database_open(&store->database, file.temporary, true, error);
        status = status == TALUS_OK ? tl_database_write(&store->database, &store->head,
                                                        store->committed, store->archive, error)
                                    : status;
        tl_database_close(&store->database);
        tl_archive_drop(store->archive);
        tl_release(&HEAP, store->head.bytes);
    }
    if (status != TALUS_OK) {
        tl_file_abandon(&file);
        return status;
    }
    return tl_file_commit(&file, error);
}

talus_status talus_store_create(talus_world *world, const char *path, talus_error *error) {
    if (tl_land_require(world, error) != TALUS_OK) {
        return TALUS_ERROR_ARGUMENT;
    }
    Land *land = world->land;
    if (!path || land->close_store) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       path ? "the world has a store already" : "a store needs a path");
    }
    if (tl_path_exists(path)) {
        return tl_fail(error, TALUS_ERROR_FILE,
                       "%.500s: this file is there already; open it, or choose another name", path);
    }
    talus_error cause;
    Store *store = new_store(land->vault, path, &cause);
    if (!store) {
        return tl_fail(error, cause.status, "%s", cause.message);
    }
    talus_status status = write_first(store, world, &cause);
    const bool is_written = status == TALUS_OK;
    status = is_written ? tl_database_open(&store->database, path, false, &cause) : status;
    if (status != TALUS_OK) {
        close_store(land->vault);
        if (is_written) {
            tl_system_remove(path);
        }
        return tl_fail(error, status, "%s", cause.message);
    }
    tl_archive_compare(store->committed, land->archive, release_written, store);
    tl_archive_drop(store->committed);
    store->committed = tl_archive_share(land->archive);
    land->close_store = close_store;
    return TALUS_OK;
}

static Store *store_of(const talus_world *world, talus_error *error) {
    if (!world || !world->land || !world->land->close_store) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no store");
        return NULL;
    }
    return world->land->vault->store;
}

talus_status talus_store_commit(talus_world *world, const talus_note *notes, int32_t note_count,
                                talus_error *error) {
    Store *store = store_of(world, error);
    talus_status status = store ? await(store, error) : TALUS_ERROR_ARGUMENT;
    status = status == TALUS_OK ? take_commit(store, world, notes, note_count, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    atomic_store(&store->is_writing, true);
    tl_worker_start(&store->worker, write_commit, store);
    return TALUS_OK;
}

talus_status talus_store_wait(talus_world *world, talus_error *error) {
    Store *store = store_of(world, error);
    return store ? await(store, error) : TALUS_ERROR_ARGUMENT;
}

talus_status talus_store_describe(const talus_world *world, talus_store_info *info,
                                  talus_error *error) {
    Store *store = store_of(world, error);
    if (!store) {
        return TALUS_ERROR_ARGUMENT;
    }
    talus_store_info whole = {.is_writing = atomic_load(&store->is_writing),
                              .path = store->database.path};
    return tl_sized_write(&whole, sizeof whole, info, "talus_store_info", error);
}

talus_status talus_store_notes(talus_world *world,
                               void (*visit)(void *context, const talus_note *note), void *context,
                               talus_error *error) {
    Store *store = store_of(world, error);
    if (!store || !visit) {
        return store ? tl_fail(error, TALUS_ERROR_ARGUMENT, "reading notes needs a visitor")
                     : TALUS_ERROR_ARGUMENT;
    }
    Pile head = {.allocator = &HEAP};
    pthread_mutex_lock(&store->vault->disk);
    talus_status status = tl_database_read_head(&store->database, &head, error);
    pthread_mutex_unlock(&store->vault->disk);
    if (status == TALUS_OK) {
        tl_save_visit_notes(head.bytes, head.size, visit, context);
    }
    tl_release(&HEAP, head.bytes);
    return status;
}

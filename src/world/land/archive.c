#include "world/land/archive.h"

#include <string.h>
#include <xxhash.h>

static const Allocator HEAP = {0};

/* `held` begins with its count. */
static void *share(void *held) {
    atomic_fetch_add((atomic_size_t *)held, 1);
    return held;
}

/* Whether the reference that this drops was the last. */
static bool drop(void *held) {
    return held && atomic_fetch_sub((atomic_size_t *)held, 1) == 1;
}

static void *create(size_t size) {
    atomic_size_t *references = calloc(1, size);
    if (references) {
        atomic_init(references, 1);
    }
    return references;
}

Vault *tl_vault_create(void) {
    Vault *vault = create(sizeof *vault);
    if (vault) {
        pthread_mutex_init(&vault->lock, NULL);
        pthread_mutex_init(&vault->disk, NULL);
    }
    return vault;
}

Vault *tl_vault_share(Vault *vault) {
    return share(vault);
}

void tl_vault_drop(Vault *vault) {
    if (drop(vault)) {
        pthread_mutex_destroy(&vault->lock);
        pthread_mutex_destroy(&vault->disk);
        free(vault);
    }
}

Record *tl_record_create(Vault *vault, Address address, uint64_t hash, const void *bytes,
                         size_t size) {
    Record *record = create(sizeof *record);
    unsigned char *copy = bytes ? malloc(size) : NULL;
    if (!record || (bytes && !copy)) {
        free(record);
        free(copy);
        return NULL;
    }
    record->vault = share(vault);
    record->address = address;
    record->hash = hash;
    record->size = size;
    record->bytes = bytes ? memcpy(copy, bytes, size) : NULL;
    record->is_stored = !bytes;
    return record;
}

static void drop_record(Record *record) {
    if (record && drop(record)) {
        tl_vault_drop(record->vault);
        free(record->bytes);
        free(record);
    }
}

static bool copy_from_memory(Record *record, void *bytes) {
    pthread_mutex_lock(&record->vault->lock);
    bool is_there = record->bytes != NULL;
    if (is_there) {
        memcpy(bytes, record->bytes, record->size);
    }
    pthread_mutex_unlock(&record->vault->lock);
    return is_there;
}

talus_status tl_record_copy(Record *record, void *bytes, talus_error *error) {
    if (copy_from_memory(record, bytes)) {
        return TALUS_OK;
    }
    /* A commit that was waited for may have recalled it, and put another in its row. */
    Vault *vault = record->vault;
    pthread_mutex_lock(&vault->disk);
    talus_status status = copy_from_memory(record, bytes) ? TALUS_OK
                          : vault->store ? vault->fetch(vault->store, record, bytes, error)
                                         : tl_fail(error, TALUS_ERROR_FILE,
                                                   "some land was in a store that has been closed");
    pthread_mutex_unlock(&vault->disk);
    return status;
}

talus_status tl_record_recall(Record *record, bool for_good, talus_error *error) {
    unsigned char *bytes = malloc(record->size);
    talus_status status = bytes ? tl_record_copy(record, bytes, error) : tl_fail_memory(error);
    pthread_mutex_lock(&record->vault->lock);
    if (status == TALUS_OK && !record->bytes) {
        record->bytes = bytes;
        bytes = NULL;
    }
    record->is_stored &= status != TALUS_OK || !for_good;
    pthread_mutex_unlock(&record->vault->lock);
    free(bytes);
    return status;
}

void tl_record_release(Record *record, bool is_stored) {
    pthread_mutex_lock(&record->vault->lock);
    record->is_stored |= is_stored;
    if (record->is_stored) {
        free(record->bytes);
        record->bytes = NULL;
    }
    pthread_mutex_unlock(&record->vault->lock);
}

Sheaf *tl_sheaf_share(Sheaf *sheaf) {
    return share(sheaf);
}

void tl_sheaf_drop(Sheaf *sheaf) {
    if (drop(sheaf)) {
        for (int part = 0; part < sheaf->part_count; part++) {
            drop_record(sheaf->records[part]);
        }
        free(sheaf);
    }
}

Archive *tl_archive_create(void) {
    return create(sizeof(Archive));
}

Archive *tl_archive_share(Archive *archive) {
    return share(archive);
}

void tl_archive_drop(Archive *archive) {
    if (drop(archive)) {
        for (size_t i = 0; i < archive->count; i++) {
            tl_sheaf_drop(archive->sheaves[i]);
        }
        tl_release(&HEAP, (void *)archive->sheaves);
        free(archive);
    }
}

static Point sector_at(const void *archive, size_t index) {
    return ((const Archive *)archive)->sheaves[index]->sector;
}

static size_t index_of(const Archive *archive, Point sector) {
    return tl_sector_search(archive, archive->count, sector_at, sector);
}

Sheaf *tl_archive_sheaf(const Archive *archive, Point sector) {
    size_t index = index_of(archive, sector);
    return index < archive->count && tl_same_point(archive->sheaves[index]->sector, sector)
               ? archive->sheaves[index]
               : NULL;
}

Record *tl_archive_find(const Archive *archive, Address address) {
    const Sheaf *sheaf = tl_archive_sheaf(archive, address.sector);
    return sheaf ? sheaf->records[address.part] : NULL;
}

/* Makes it the caller's alone, with room for one more sheaf. */
static bool own_archive(Archive **held) {
    Archive *old = *held;
    Archive *own = atomic_load(&old->references) == 1 ? old : tl_archive_create();
    if (!own || !tl_reserve(&HEAP, (void *)&own->sheaves, &own->capacity, old->count + 1,
                            sizeof(Sheaf *))) {
        tl_archive_drop(own == old ? NULL : own);
        return false;
    }
    if (own != old) {
        for (; own->count < old->count; own->count++) {
            own->sheaves[own->count] = share(old->sheaves[own->count]);
        }
        own->record_count = old->record_count;
        tl_archive_drop(old);
        *held = own;
    }
    return true;
}

/* The sector's sheaf, made or copied so that it is the archive's alone; NULL if memory ran out. */
static Sheaf *own_sheaf(Archive *archive, Point sector, int part_count) {
    Sheaf *old = tl_archive_sheaf(archive, sector);
    if (old && atomic_load(&old->references) == 1) {
        return old;
    }
    Sheaf *own = create(sizeof *own + (size_t)part_count * sizeof(Record *));
    if (!own) {
        return NULL;
    }
    own->sector = sector;
    own->part_count = part_count;
    size_t index = index_of(archive, sector);
    if (old) {
        own->hash = old->hash;
        for (int part = 0; part < part_count; part++) {
            own->records[part] = old->records[part] ? share(old->records[part]) : NULL;
        }
        tl_sheaf_drop(old);
    } else {
        memmove((void *)&archive->sheaves[index + 1], (void *)&archive->sheaves[index],
                (archive->count++ - index) * sizeof(Sheaf *));
    }
    return archive->sheaves[index] = own;
}

static uint64_t placed_hash(const Record *record) {
    return record ? XXH3_64bits_withSeed(&record->address, sizeof(Address), record->hash) : 0;
}

bool tl_archive_put(Archive **archive, Address address, int part_count, Record *record) {
    Sheaf *sheaf = own_archive(archive) ? own_sheaf(*archive, address.sector, part_count) : NULL;
    if (!sheaf) {
        drop_record(record);
        return false;
    }
    Archive *own = *archive;
    Record *old = sheaf->records[address.part];
    sheaf->records[address.part] = record;
    sheaf->hash += placed_hash(record) - placed_hash(old);
    own->record_count += (uint64_t)(record != NULL) - (old != NULL);
    drop_record(old);
    bool is_empty = true;
    for (int part = 0; part < part_count; part++) {
        is_empty &= !sheaf->records[part];
    }
    if (is_empty) {
        size_t index = index_of(own, address.sector);
        memmove((void *)&own->sheaves[index], (void *)&own->sheaves[index + 1],
                (--own->count - index) * sizeof(Sheaf *));
        tl_sheaf_drop(sheaf);
    }
    return true;
}

static bool compare_sheaves(const Sheaf *before, const Sheaf *after, Difference *visit,
                            void *context) {
    for (int part = 0; before != after && part < (before ? before : after)->part_count; part++) {
        Record *was = before ? before->records[part] : NULL;
        Record *is = after ? after->records[part] : NULL;
        if (was != is && !visit(context, was, is)) {
            return false;
        }
    }
    return true;
}

bool tl_archive_compare(const Archive *before, const Archive *after, Difference *visit,
                        void *context) {
    bool goes_on = true;
    for (size_t i = 0, j = 0;
         goes_on && before != after && (i < before->count || j < after->count);) {
        int order = i == before->count ? 1
                    : j == after->count
                        ? -1
                        : tl_sector_compare(before->sheaves[i]->sector, after->sheaves[j]->sector);
        const Sheaf *was = order <= 0 ? before->sheaves[i++] : NULL;
        const Sheaf *is = order >= 0 ? after->sheaves[j++] : NULL;
        goes_on = compare_sheaves(was, is, visit, context);
    }
    return goes_on;
}

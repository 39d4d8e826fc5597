/* An archive has a *record* for each chunk that differs from what the terrain gives, in a *sheaf*
 * for each sector. None of the three changes once it is shared, so a snapshot or a commit takes a
 * whole archive by one reference. They pass between threads and worlds, so their memory is
 * malloc's. */
#ifndef TALUS_WORLD_LAND_ARCHIVE_H
#define TALUS_WORLD_LAND_ARCHIVE_H

#include "world/create.h"
#include "world/land/sector.h"

#include <pthread.h>

typedef struct Record {
    atomic_size_t references;
    Vault *vault;
    Address address;
    uint64_t hash; /* of what it unpacks to; the lowest bit says that some of its cells age */
    size_t size;

    /* Under the vault's lock. */
    unsigned char *bytes; /* or NULL, if they are only in the store */
    bool is_stored;
} Record;

typedef struct Sheaf {
    atomic_size_t references;
    Point sector;
    uint64_t hash;
    int part_count;
    Record *records[]; /* NULL for a chunk that is as it was generated */
} Sheaf;

struct Archive {
    atomic_size_t references;
    Sheaf **sheaves; /* in order of sector; none is empty */
    size_t count, capacity;
    uint64_t record_count;
};

/* Where a world's records come from when their bytes are not in memory. */
struct Vault {
    atomic_size_t references;
    pthread_mutex_t lock;
    pthread_mutex_t disk; /* held round each use of the store, and taken before `lock` */
    talus_status (*fetch)(void *store, const Record *record, void *bytes, talus_error *error);
    void *store; /* or NULL */
};

/* Each `create` gives NULL if memory ran out, and each `drop` accepts NULL. */
Vault *tl_vault_create(void);
Vault *tl_vault_share(Vault *vault);
void tl_vault_drop(Vault *vault);

/* It copies the bytes. With none, they are in the store. */
Record *tl_record_create(Vault *vault, Address address, uint64_t hash, const void *bytes,
                         size_t size);

static inline bool tl_record_ages(const Record *record) {
    return record && record->hash & 1;
}

/* Either may be NULL. */
static inline bool tl_records_match(const Record *a, const Record *b) {
    return a && b ? a->hash == b->hash : a == b;
}

/* `bytes` has room for its `size`. */
talus_status tl_record_copy(Record *record, void *bytes, talus_error *error);

/* Brings its bytes into memory; with `for_good`, because the store is about to lose them. */
talus_status tl_record_recall(Record *record, bool for_good, talus_error *error);

/* Frees its bytes if the store has them; with `is_stored`, because it has just been given them. */
void tl_record_release(Record *record, bool is_stored);

Sheaf *tl_sheaf_share(Sheaf *sheaf);
void tl_sheaf_drop(Sheaf *sheaf);

Archive *tl_archive_create(void);
Archive *tl_archive_share(Archive *archive);
void tl_archive_drop(Archive *archive);

/* Each gives NULL if there is none. */
Sheaf *tl_archive_sheaf(const Archive *archive, Point sector);
Record *tl_archive_find(const Archive *archive, Address address);

/* Gives a chunk a record, or with NULL none, and takes over that reference. A shared archive is
 * first swapped for a copy. False if memory ran out. */
bool tl_archive_put(Archive **archive, Address address, int part_count, Record *record);

/* Visits each chunk for which two archives have different records, either of which may be NULL,
 * until a visit returns false. It then does too. */
typedef bool Difference(void *context, Record *before, Record *after);
bool tl_archive_compare(const Archive *before, const Archive *after, Difference *visit,
                        void *context);

#endif

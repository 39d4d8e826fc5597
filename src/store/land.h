/* The sections of a streamed world's save: its terrain, its foci and its records. */
#ifndef TALUS_STORE_LAND_H
#define TALUS_STORE_LAND_H

#include "store/sections.h"
#include "world/land/archive.h"
#include "world/land/foci.h"

/* A store keeps the records apart, and so leaves them out. */
void tl_land_write(const talus_world *world, bool with_records, SectionWriter *writer);

/* Adds a record that comes after all that `*archive` has; one with no bytes is in the store. It is
 * TALUS_ERROR_DAMAGED, with no message, if there can be no such. */
talus_status tl_records_add(Archive **archive, Vault *vault, int dimensions, Address address,
                            uint64_t hash, Fields bytes);

/* Reads those sections of a save into `origins`, which has its size, and may have an archive and a
 * vault. The caller drops the terrain, the archive and the vault that it ends with, even if this
 * fails. */
talus_status tl_land_read(Fields sections, const Allocator *allocator, Origins *origins, Foci *foci,
                          talus_error *error);

#endif

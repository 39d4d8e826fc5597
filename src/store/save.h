/* Reading and writing the save format of docs/save-format.md. */
#ifndef TALUS_STORE_SAVE_H
#define TALUS_STORE_SAVE_H

#include "store/pile.h"
#include "world/create.h"

#define TL_MAX_SAVE_BYTES ((size_t)1 << 31)

/* How many of a file's first bytes tl_is_save wants. */
enum { SAVE_SIGNATURE_BYTES = 8 };

/* Also true of a save that is cut short inside its signature. No text begins that way. */
bool tl_is_save(const void *bytes, size_t size);

/* `options` come from tl_options_read. */
talus_world *tl_save_load(const void *bytes, size_t size, const char *name,
                          const talus_options *options, talus_error *error);

/* talus_world_write, but a pile that cannot grow gives TALUS_ERROR_MEMORY. */
talus_status tl_save_write(const talus_world *world, Pile *save, talus_error *error);

/* A store's *head* is a save with no records. Loading one takes references of its own. */
talus_status tl_save_write_head(const talus_world *world, const talus_note *notes,
                                int32_t note_count, Pile *head, talus_error *error);
talus_world *tl_save_load_head(const void *bytes, size_t size, const char *name, Archive *archive,
                               Vault *vault, const talus_options *options, talus_error *error);

#endif

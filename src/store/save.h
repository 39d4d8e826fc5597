/* Reading the save format of docs/save-format.md. */
#ifndef TALUS_STORE_SAVE_H
#define TALUS_STORE_SAVE_H

#include <stdbool.h>
#include <talus/talus.h>

#define TL_MAX_SAVE_BYTES ((size_t)1 << 31)

/* How many of a file's first bytes tl_is_save wants. */
enum { SAVE_SIGNATURE_BYTES = 8 };

/* Also true of a save that is cut short inside its signature. No text begins that way. */
bool tl_is_save(const void *bytes, size_t size);

/* `options` come from tl_options_read. */
talus_world *tl_save_load(const void *bytes, size_t size, const char *name,
                          const talus_options *options, talus_error *error);

#endif

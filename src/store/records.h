/* How cells and commands are laid out in a save. The writer and the reader share these. */
#ifndef TALUS_STORE_RECORDS_H
#define TALUS_STORE_RECORDS_H

#include "store/sections.h"
#include "world/cell.h"
#include "world/module.h"
#include "world/signs.h"

enum {
    TILE_CELLS = 4096, /* the most that one CELL section holds */
    CELL_RECORD_BYTES = 20,
};

/* A tile of `count` cells keeps byte 0 of every cell first, then byte 1, and so on, because like
 * bytes compress well together. */
void tl_cell_encode(const StoredCell *cell, unsigned char *tile, size_t index, size_t count);
StoredCell tl_cell_decode(const unsigned char *tile, size_t index, size_t count);

/* A command's fields, as a save has them, are so many 32-bit words. */
enum { COMMAND_WORDS = 51 };
void tl_command_to_words(const talus_command *command, uint32_t words[COMMAND_WORDS]);
void tl_command_encode(const talus_command *command, SectionWriter *writer);
talus_command tl_command_decode(Fields *fields);

/* A section for each sign; and the text of one, or NULL if it has none. */
void tl_signs_encode(const Signs *signs, SectionWriter *writer);
const char *tl_sign_decode(Fields *fields, int32_t at[AXES]);

/* The section of each module's state. */
extern const char *const tl_module_tags[MODULES];

#endif

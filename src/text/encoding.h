/* From a file's bytes, as any editor saved them, to the one form that the parser sees. */
#ifndef TALUS_TEXT_ENCODING_H
#define TALUS_TEXT_ENCODING_H

#include "base/arena.h"
#include "base/error.h"

/* Whether bytes that begin this way cannot be text in any encoding. */
bool tl_is_binary(const void *bytes, size_t size);

/* Turns UTF-8 or UTF-16, with or without a byte-order mark and with any line ends, into a C string
 * of valid UTF-8 whose lines end in LF. Returns NULL on failure. */
char *tl_text_decode(Arena *arena, const void *bytes, size_t size, const char *name,
                     talus_error *error);

/* Whether it is valid UTF-8 with no control characters. */
bool tl_is_one_line(const char *text, size_t size);

/* Copies as much of anyone's bytes as fits, as one line that is safe to show. Tabs and line ends
 * become spaces, other controls and bad bytes question marks, and characters that are invisible or
 * turn the text round are dropped. `line` may be `text`. */
void tl_plain_line(char *line, size_t capacity, const void *text, size_t size);

/* The code point of a UTF-16 surrogate pair, or 0 if these are not one. */
uint32_t tl_surrogates_join(uint32_t high, uint32_t low);

#endif

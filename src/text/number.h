/* Numbers in text. strtod follows the host's locale and differs between C libraries; these do
 * neither, so a pack gives the same bits everywhere. */
#ifndef TALUS_TEXT_NUMBER_H
#define TALUS_TEXT_NUMBER_H

#include "text/words.h"

#include <stdint.h>

/* Reads all of `text` as a decimal such as -12, .5, 1_000 or 2.5e-3. Up to 15 digits, scaled by up
 * to 10^22 either way, give the nearest double. What is too large gives infinity. */
bool tl_parse_number(const char *text, double *value);

/* Reads decimal digits, or hexadecimal ones after 0x, exactly. False on overflow. */
bool tl_parse_unsigned(const char *text, uint64_t *value);

/* The value of a hexadecimal digit, or -1. */
int tl_hex_digit(char letter);

/* With a decimal point, whatever the locale. */
Phrase tl_number_phrase(double value);

#endif

#include "image/base64.h"

#include <stdint.h>
#include <stdlib.h>

char *encode_base64(const void *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *in = bytes;
    char *text = calloc(size / 3 + 2, 4);
    for (size_t at = 0; text && at < size; at += 3) {
        size_t left = size - at;
        uint32_t group = (uint32_t)in[at] << 16 | (left > 1 ? (uint32_t)in[at + 1] << 8 : 0) |
                         (left > 2 ? in[at + 2] : 0);
        for (size_t digit = 0; digit < 4; digit++) {
            text[at / 3 * 4 + digit] =
                (char)(digit <= left ? DIGITS[group >> (18 - 6 * digit) & 63] : '=');
        }
    }
    return text;
}

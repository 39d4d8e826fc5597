#include "text/encoding.h"

#include <string.h>

typedef enum Encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, UTF_32 } Encoding;

enum {
    SAMPLE_BYTES = 512,
    END_OF_FILE_MARK = 0x1a, /* which some DOS tools append */
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    PAST_SURROGATES = 0xe000,
    BYTE_ORDER_MARK = 0xfeff,
    PAST_UNICODE = 0x110000, /* also stands for bytes that do not decode */
};

typedef struct Decoder {
    const unsigned char *at, *end;
    Encoding encoding;
} Decoder;

static bool begins(const unsigned char *bytes, size_t size, const char *mark, size_t mark_size) {
    return size >= mark_size && memcmp(bytes, mark, mark_size) == 0;
}

/* With no mark, the first character is ASCII, and its zero byte gives UTF-16 away. */
static Decoder start_decoding(const unsigned char *bytes, size_t size) {
    Decoder decoder = {bytes, bytes + size, UTF_8};
    if (begins(bytes, size, "\xff\xfe\0\0", 4) || begins(bytes, size, "\0\0\xfe\xff", 4)) {
        decoder.encoding = UTF_32;
    } else if (begins(bytes, size, "\xff\xfe", 2) || (size >= 2 && bytes[1] == 0)) {
        decoder.encoding = UTF_16_LITTLE;
    } else if (begins(bytes, size, "\xfe\xff", 2) || (size >= 2 && bytes[0] == 0)) {
        decoder.encoding = UTF_16_BIG;
    }
    return decoder;
}

uint32_t tl_surrogates_join(uint32_t high, uint32_t low) {
    bool pair = high >= HIGH_SURROGATE && high < LOW_SURROGATE && low >= LOW_SURROGATE &&
                low < PAST_SURROGATES;
    return pair ? 0x10000 + ((high - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE) : 0;
}

static uint32_t take_utf16_unit(Decoder *decoder) {
    if (decoder->end - decoder->at < 2) {
        decoder->at = decoder->end;
        return PAST_UNICODE;
    }
    uint32_t first = *decoder->at++;
    uint32_t second = *decoder->at++;
    return decoder->encoding == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t take_utf16(Decoder *decoder) {
    uint32_t unit = take_utf16_unit(decoder);
    if (unit < HIGH_SURROGATE || unit >= PAST_SURROGATES) {
        return unit;
    }
    uint32_t code = tl_surrogates_join(unit, take_utf16_unit(decoder));
    return code != 0 ? code : PAST_UNICODE;
}

static uint32_t take_utf8(Decoder *decoder) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = *decoder->at++;
    if (code < 0x80) {
        return code;
    }
    if (code < 0xc0 || code >= 0xf8) {
        return PAST_UNICODE;
    }
    int more = 1 + (code >= 0xe0) + (code >= 0xf0);
    code &= 0x3fU >> more;
    for (int i = 0; i < more; i++) {
        if (decoder->at == decoder->end || (*decoder->at & 0xc0) != 0x80) {
            return PAST_UNICODE;
        }
        code = code << 6 | (*decoder->at++ & 0x3fU);
    }
    bool surrogate = code >= HIGH_SURROGATE && code < PAST_SURROGATES;
    return code < least[more] || surrogate ? PAST_UNICODE : code;
}

static uint32_t take_character(Decoder *decoder) {
    return decoder->encoding == UTF_8 ? take_utf8(decoder) : take_utf16(decoder);
}

/* Returns the end of what it wrote. */
static char *put_utf8(char *out, uint32_t code) {
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead[more] | code >> (6 * more));
    while (more-- > 0) {
        *out++ = (char)(0x80 | (code >> (6 * more) & 0x3f));
    }
    return out;
}

static bool is_control(uint32_t code) {
    bool white = code == '\t' || code == '\n' || code == '\r';
    return (code < ' ' && !white) || (code >= 0x7f && code < 0xa0) || code == 0xfffe ||
           code == 0xffff;
}

bool tl_is_binary(const void *bytes, size_t size) {
    Decoder decoder = start_decoding(bytes, size < SAMPLE_BYTES ? size : SAMPLE_BYTES);
    int controls = 0;
    while (decoder.encoding != UTF_32 && decoder.at < decoder.end) {
        controls += is_control(take_character(&decoder));
    }
    return controls > 1; /* one is a slip in a text, and is better reported at its place */
}

static void fail_character(uint32_t code, Encoding encoding, Place place, talus_error *error) {
    if (code >= PAST_UNICODE) {
        tl_fail_at(error, TALUS_ERROR_CONTENT, place,
                   "this character is not valid %s; save the file again with the encoding UTF-8",
                   encoding == UTF_8 ? "UTF-8" : "UTF-16");
    } else {
        tl_fail_at(error, TALUS_ERROR_CONTENT, place,
                   "there is a control character (U+%04X) here; delete it", (unsigned)code);
    }
}

char *tl_text_decode(Arena *arena, const void *bytes, size_t size, const char *name,
                     talus_error *error) {
    Decoder decoder = start_decoding(bytes, size);
    Place place = {name, 1, 1};
    if (decoder.encoding == UTF_32) {
        tl_fail_at(error, TALUS_ERROR_CONTENT, place,
                   "this file is UTF-32; save it again with the encoding UTF-8");
        return NULL;
    }
    char *text = tl_arena_allocate(arena, (decoder.encoding == UTF_8 ? size : size / 2 * 3) + 1, 1);
    if (!text) {
        tl_fail_memory(error);
        return NULL;
    }
    char *out = text;
    for (uint32_t code = 0; decoder.at < decoder.end;) {
        bool after_return = code == '\r';
        code = take_character(&decoder);
        bool last = decoder.at == decoder.end;
        if ((code == '\n' && after_return) || (code == BYTE_ORDER_MARK && place.column == 1) ||
            (last && (code == END_OF_FILE_MARK || code == 0))) {
            continue;
        }
        if (code >= PAST_UNICODE || is_control(code)) {
            fail_character(code, decoder.encoding, place, error);
            return NULL;
        }
        bool line_end = code == '\n' || code == '\r';
        out = put_utf8(out, line_end ? '\n' : code);
        place.line += line_end;
        place.column = line_end ? 1 : place.column + 1;
    }
    return text;
}

bool tl_is_one_line(const char *text, size_t size) {
    enum { DELETE = 0x7f, PAST_CONTROLS = 0xa0 };
    Decoder decoder = {(const unsigned char *)text, (const unsigned char *)text + size, UTF_8};
    while (decoder.at < decoder.end) {
        uint32_t code = take_utf8(&decoder);
        if (code < ' ' || (code >= DELETE && code < PAST_CONTROLS) || code >= PAST_UNICODE) {
            return false;
        }
    }
    return true;
}

static bool is_invisible(uint32_t code) {
    static const uint32_t RANGES[][2] = {{0xad, 0xad},     {0x61c, 0x61c},   {0x200b, 0x200f},
                                         {0x2028, 0x202e}, {0x2060, 0x206f}, {0xfeff, 0xfeff}};
    for (size_t i = 0; i < TL_COUNT(RANGES); i++) {
        if (code >= RANGES[i][0] && code <= RANGES[i][1]) {
            return true;
        }
    }
    return false;
}

void tl_plain_line(char *line, size_t capacity, const void *text, size_t size) {
    Decoder decoder = {text, (const unsigned char *)text + size, UTF_8};
    size_t used = 0;
    while (decoder.at < decoder.end) {
        const char *start = (const char *)decoder.at;
        const uint32_t code = take_utf8(&decoder);
        size_t length = is_invisible(code) ? 0 : (size_t)((const char *)decoder.at - start);
        if (!tl_is_one_line(start, length)) {
            start = code == '\t' || code == '\n' || code == '\r' ? " " : "?";
            length = 1;
        }
        if (used + length >= capacity) {
            break;
        }
        memmove(line + used, start, length);
        used += length;
    }
    line[used] = '\0';
}

#include "net/wire.h"

#include "base/bits.h"
#include "text/encoding.h"
#include "text/words.h"

#include <math.h>
#include <string.h>

enum { COUNT_BITS = 7, GOES_ON = 1 << COUNT_BITS, LONGEST_COUNT = 10, WIDEST_CURSOR = 254 };

_Static_assert(COMMAND_WORDS < 64, "a count has a bit for each word that differs");

static const Allocator C_ALLOCATOR = {0};
static const Rate MESSAGE_RATE = {500, 2000}, BYTE_RATE = {128 << 10, 1 << 20};

Pile wire_pile(size_t limit) {
    return (Pile){.allocator = &C_ALLOCATOR, .limit = limit};
}

void wire_release(Pile *pile) {
    tl_release(&C_ALLOCATOR, pile->bytes);
    *pile = wire_pile(pile->limit);
}

void wire_drop(Pile *pile, size_t size) {
    if (size > 0) {
        memmove(pile->bytes, pile->bytes + size, pile->size -= size);
    }
}

void put_bytes(Pile *pile, const void *bytes, size_t size) {
    pile->is_over |= size > 0 && tl_pile_put(pile, bytes, size) != 0;
}

static size_t encode_count(uint64_t value, unsigned char bytes[LONGEST_COUNT]) {
    size_t size = 0;
    for (; value >= GOES_ON; value >>= COUNT_BITS) {
        bytes[size++] = (unsigned char)(value | GOES_ON);
    }
    bytes[size++] = (unsigned char)value;
    return size;
}

void put_count(Pile *pile, uint64_t value) {
    unsigned char bytes[LONGEST_COUNT];
    put_bytes(pile, bytes, encode_count(value, bytes));
}

/* So that a small number of either sign is short. */
static void put_signed(Pile *pile, uint32_t value) {
    put_count(pile, value << 1 ^ -(value >> 31));
}

void put_text(Pile *pile, const char *text) {
    put_count(pile, strlen(text));
    put_bytes(pile, text, strlen(text));
}

void put_cursor(Pile *pile, const Cursor *cursor) {
    put_count(pile,
              cursor->is_shown ? (uint64_t)tl_clamp(cursor->radius, 0, WIDEST_CURSOR) + 1 : 0);
    for (int axis = 0; axis < AXES; axis++) {
        put_signed(pile, (uint32_t)tl_clamp(cursor->at[axis], -TALUS_MAX_REACH, TALUS_MAX_REACH));
    }
}

size_t part_begin(Pile *pile, Tag tag) {
    put_count(pile, tag);
    return pile->size;
}

void part_end(Pile *pile, size_t start) {
    unsigned char length[LONGEST_COUNT];
    const size_t body = pile->size - start;
    const size_t size = encode_count(body, length);
    put_bytes(pile, length, size);
    if (!pile->is_over) {
        memmove(pile->bytes + start + size, pile->bytes + start, body);
        memcpy(pile->bytes + start, length, size);
    }
}

void put_count_part(Pile *pile, Tag tag, uint64_t value) {
    const size_t start = part_begin(pile, tag);
    put_count(pile, value);
    part_end(pile, start);
}

void put_command(Pile *pile, Precedent *precedent, const talus_command *command) {
    Precedent now;
    tl_command_to_words(command, now.words);
    uint64_t differing = 0;
    for (int i = 0; i < COMMAND_WORDS; i++) {
        differing |= (uint64_t)(now.words[i] != precedent->words[i]) << i;
    }
    put_count(pile, differing);
    FOR_EACH_BIT(i, differing) {
        put_signed(pile, now.words[i] - precedent->words[i]);
    }
    *precedent = now;
}

uint64_t take_count(Fields *fields) {
    uint64_t value = 0;
    for (int i = 0; i < LONGEST_COUNT; i++) {
        const uint64_t byte = tl_take_number(fields, 1);
        value |= (byte % GOES_ON) << (i * COUNT_BITS);
        if (byte < GOES_ON) {
            return value;
        }
    }
    fields->overrun = true;
    return 0;
}

int32_t take_below(Fields *fields, int32_t limit) {
    const uint64_t value = take_count(fields);
    fields->overrun |= value >= (uint64_t)limit;
    return fields->overrun ? 0 : (int32_t)value;
}

static uint32_t take_signed(Fields *fields) {
    const uint32_t value = (uint32_t)take_count(fields);
    return value >> 1 ^ -(value & 1);
}

void take_line(Fields *fields, char *line, size_t capacity) {
    const size_t size = (size_t)take_below(fields, LARGEST_MESSAGE);
    const unsigned char *bytes = tl_take_bytes(fields, size);
    tl_plain_line(line, capacity, bytes ? bytes : (const unsigned char *)"", bytes ? size : 0);
    const Span trimmed = tl_trim((Span){line, strlen(line)});
    tl_plain_line(line, capacity, trimmed.start, trimmed.size);
}

Cursor take_cursor(Fields *fields) {
    const int32_t width = take_below(fields, WIDEST_CURSOR + 2);
    Cursor cursor = {.is_shown = width > 0, .radius = tl_max(width - 1, 0)};
    for (int axis = 0; axis < AXES; axis++) {
        cursor.at[axis] = tl_clamp((int32_t)take_signed(fields), -TALUS_MAX_REACH, TALUS_MAX_REACH);
    }
    return cursor;
}

talus_command take_command(Fields *fields, Precedent *precedent) {
    const uint64_t differing = take_count(fields);
    fields->overrun |= differing >> COMMAND_WORDS != 0;
    FOR_EACH_BIT(i, fields->overrun ? 0 : differing) {
        precedent->words[i] += take_signed(fields);
    }
    return tl_command_decode(
        &(Fields){(const unsigned char *)precedent->words, sizeof precedent->words, false});
}

bool take_part(Fields *fields, Part *part) {
    if (fields->size == 0) {
        return false;
    }
    part->tag = (Tag)take_below(fields, GOES_ON);
    const size_t size = (size_t)take_below(fields, LARGEST_PLAY);
    part->body = (Fields){tl_take_bytes(fields, size), size, false};
    return !fields->overrun;
}

bool allowance_spend(Allowance *allowance, Rate rate, double amount, double now) {
    allowance->spent = fmax(0, allowance->spent - (now - allowance->time) * rate.each_second);
    allowance->time = now;
    const bool is_enough = allowance->spent + amount <= rate.at_once;
    allowance->spent += is_enough ? amount : 0;
    return is_enough;
}

bool traffic_allows(Traffic *traffic, size_t size, double now) {
    return size <= LARGEST_MESSAGE && allowance_spend(&traffic->messages, MESSAGE_RATE, 1, now) &&
           allowance_spend(&traffic->bytes, BYTE_RATE, (double)size, now);
}

/* The protocol of docs/protocol.md. A message is a row of *parts*, each a tag, a length and a body.
 * The *play*, which is all that happens to the world, is a row of parts too, cut up anyhow. */
#ifndef TALUS_NET_WIRE_H
#define TALUS_NET_WIRE_H

#include "net/lines.h"
#include "net/party.h"
#include "store/pile.h"
#include "store/records.h"

enum {
    PROTOCOL_VERSION = 1,
    LONGEST_HELLO = 1024,                   /* bytes of a caller's first message */
    LARGEST_WORLD = 1 << 30,                /* bytes of a save */
    LARGEST_PLAY = 64 << 20,                /* that may wait: at a guest, or for all at a host */
    LONGEST_STEPS = TALUS_STEPS_PER_SECOND, /* in one part */
};

#define SILENCE_SECONDS 15.0 /* after which the other end is taken to be gone */
#define AWAY_SECONDS 60.0    /* for which a seat is kept, and a guest calls again */
#define CURSOR_SECONDS (1 / 15.0)

typedef enum Tag {
    /* From a guest. */
    TAG_HELLO = 1,
    TAG_ORDER,
    TAG_GOT,
    TAG_LOST,
    TAG_PONG,
    TAG_POINT,
    TAG_SAY,
    TAG_LEAVE,
    TAG_NAME,

    /* From a host. */
    TAG_WELCOME = 32,
    TAG_GOODBYE,
    TAG_WORLD,
    TAG_WORLD_BYTES,
    TAG_PLAY_BYTES,
    TAG_ROSTER,
    TAG_PING,
    TAG_CURSOR,
    TAG_CHAT,
    TAG_NOTICE,

    /* In the play. */
    TAG_STEPS = 64,
    TAG_COMMAND,
    TAG_HASH,
    TAG_FORGET,
    TAG_HANDLED,
} Tag;

typedef enum Farewell { FAREWELL_ENDED, FAREWELL_REFUSED, FAREWELL_REMOVED } Farewell;

enum { FLAG_AWAY = 1 << 0, FLAG_SPECTATOR = 1 << 1 };

/* ---- Writing. A pile that has no memory, or is at its limit, is left `is_over`. -------------- */

Pile wire_pile(size_t limit);
void wire_release(Pile *pile);           /* it may be used again */
void wire_drop(Pile *pile, size_t size); /* its first bytes */

void put_bytes(Pile *pile, const void *bytes, size_t size);
void put_count(Pile *pile, uint64_t value);
void put_text(Pile *pile, const char *text);
void put_cursor(Pile *pile, const Cursor *cursor);

/* part_end takes what part_begin gave, once the body has been put. */
size_t part_begin(Pile *pile, Tag tag);
void part_end(Pile *pile, size_t start);
void put_count_part(Pile *pile, Tag tag, uint64_t value);

/* Each command goes as its difference from the last of the same author. Zero it to begin. */
typedef struct Precedent {
    uint32_t words[COMMAND_WORDS];
} Precedent;

void put_command(Pile *pile, Precedent *precedent, const talus_command *command);

/* ---- Reading. Anything that makes no sense sets `overrun`. ----------------------------------- */

uint64_t take_count(Fields *fields);
int32_t take_below(Fields *fields, int32_t limit);
void take_line(Fields *fields, char *line, size_t capacity); /* as plain text, trimmed */
Cursor take_cursor(Fields *fields);
talus_command take_command(Fields *fields, Precedent *precedent);

typedef struct Part {
    Tag tag;
    Fields body;
} Part;

/* False at the end, or with `overrun` if the part is not whole. */
bool take_part(Fields *fields, Part *part);

/* ---- Rates ----------------------------------------------------------------------------------- */

typedef struct Rate {
    double each_second, at_once;
} Rate;

/* Zero it to begin. */
typedef struct Allowance {
    double spent, time;
} Allowance;

/* False, spending nothing, if there is not enough left. */
bool allowance_spend(Allowance *allowance, Rate rate, double amount, double now);

/* What a guest may send at all. */
typedef struct Traffic {
    Allowance messages, bytes;
} Traffic;

bool traffic_allows(Traffic *traffic, size_t size, double now);

#endif

/* The buffer of materials/prose/phrases.h, and its numbers. */
#include "materials/prose/phrases.h"

#include "materials/tables.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DECIMALS = 15 };

Prose tl_prose(const Pack *pack, char *buffer, size_t capacity) {
    buffer[0] = '\0';
    return (Prose){.pack = pack, .text = buffer, .capacity = capacity};
}

/* The buffer is full to its last byte. */
static void cut(Prose *prose) {
    static const char dots[] = "...";
    bool dotted = prose->capacity >= sizeof dots;
    size_t size = prose->capacity - (dotted ? sizeof dots : 1);
    while (size > 0 && ((unsigned char)prose->text[size] & 0xc0) == 0x80) {
        size--;
    }
    while (prose->mention_count > 0) {
        const Mention *last = &prose->mentions[prose->mention_count - 1];
        if (last->start + last->size <= size) {
            break;
        }
        prose->mention_count--;
    }
    prose->text[size] = '\0';
    prose->size = size;
    if (dotted) {
        memcpy(prose->text + size, dots, sizeof dots);
        prose->size += sizeof dots - 1;
    }
    prose->cut = true;
}

void tl_say(Prose *prose, const char *text) {
    if (prose->cut) {
        return;
    }
    size_t size = strlen(text);
    size_t room = prose->capacity - prose->size;
    if (size < room) {
        memcpy(prose->text + prose->size, text, size + 1);
        prose->size += size;
    } else {
        memcpy(prose->text + prose->size, text, room);
        cut(prose);
    }
}

void tl_say_joint(Prose *prose, size_t index, size_t count, const char *last) {
    if (index > 0) {
        tl_say(prose, index + 1 == count ? last : ", ");
    }
}

static void say_whole(Prose *prose, uint64_t value) {
    uint64_t scale = 1;
    while (value / scale >= 1000) {
        scale *= 1000;
    }
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value / scale);
    tl_say(prose, digits);
    for (scale /= 1000; scale > 0; scale /= 1000) {
        snprintf(digits, sizeof digits, ",%03" PRIu64, value / scale % 1000);
        tl_say(prose, digits);
    }
}

void tl_say_number(Prose *prose, double value, const char *unit) {
    double size = fmin(fabs(value), 1e18);
    uint64_t scale = 1;
    int decimals = 0;
    for (; decimals < MOST_DECIMALS && size * (double)scale < 1e5; decimals++) {
        scale *= 10;
    }
    uint64_t scaled = (uint64_t)round(size * (double)scale);
    for (; decimals > 0 && scaled % 10 == 0; decimals--) {
        scaled /= 10;
        scale /= 10;
    }
    tl_say(prose, value < 0 && scaled > 0 ? "-" : "");
    say_whole(prose, scaled / scale);
    if (decimals > 0) {
        char digits[24];
        snprintf(digits, sizeof digits, "%" PRIu64, scale + scaled % scale);
        digits[0] = '.'; /* in place of the 1 that kept the leading zeros */
        tl_say(prose, digits);
    }
    tl_say(prose, unit);
}

void tl_say_seconds(Prose *prose, double seconds) {
    seconds = round(seconds * 1000) / 1000;
    tl_say_number(prose, seconds, seconds == 1 ? " second" : " seconds");
}

static void say_once_in(Prose *prose, double seconds) {
    static const struct {
        double seconds;
        const char *one, *many;
    } units[] = {{1, "a second", " seconds"},
                 {60, "a minute", " minutes"},
                 {3600, "an hour", " hours"},
                 {86400, "a day", " days"}};
    size_t unit = 0;
    while (unit + 1 < TL_COUNT(units) && seconds >= 0.9 * units[unit + 1].seconds) {
        unit++;
    }
    double count = round(seconds / units[unit].seconds);
    tl_say(prose, "about once ");
    if (count <= 1) {
        tl_say(prose, units[unit].one);
    } else {
        tl_say(prose, "in ");
        tl_say_number(prose, count, units[unit].many);
    }
}

void tl_say_chance(Prose *prose, double chance) {
    double times = round(chance * FRAMES_PER_SECOND);
    if (chance <= 0) {
        tl_say(prose, "never");
    } else if (chance >= 0.5) {
        tl_say(prose, chance >= 1 ? "at once" : "almost at once");
    } else if (times == 2) {
        tl_say(prose, "about twice a second");
    } else if (times > 2) {
        tl_say(prose, "about ");
        tl_say_number(prose, times, " times a second");
    } else {
        say_once_in(prose, 1 / (chance * FRAMES_PER_SECOND));
    }
}

void tl_say_exact_chance(Prose *prose, const Reaction *rule) {
    if (rule->formula) {
        tl_say(prose, rule->formula);
        tl_say(prose, " = ");
    }
    bool by_face = rule->with != NO_SELECTOR && rule->behaviour != DO_CLONE;
    tl_say_number(prose, rule->chance, by_face ? " a frame for each face" : " a frame");
}

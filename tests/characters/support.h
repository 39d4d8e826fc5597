/* A world, flat or deep, with characters to steer. In both, a character is as tall as in 2D, so the
 * same scene serves. */
#ifndef TALUS_TESTS_CHARACTERS_SUPPORT_H
#define TALUS_TESTS_CHARACTERS_SUPPORT_H

#include "base/describe.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <string.h>
#include <talus/game.h>

#include <cmocka.h>

enum { HEIGHT = 12, FLOOR = 4 /* where feet stand */, DEPTH = 8, EVENT_KINDS = 32 };

typedef struct Yard {
    talus_world *world;
    int32_t depth;
    int counts[EVENT_KINDS];
    talus_event last[EVENT_KINDS];
} Yard;

/* Runs a test in 2D and then in 3D. */
#define IN_BOTH(yard) for (Yard yard = {.depth = 1}; yard_next(&(yard)); yard_close(&(yard)))

/* It is 128 by 64, with a floor. */
bool yard_next(Yard *yard);
void yard_close(Yard *yard);
void yard_listen(Yard *yard);

void submit(Yard *yard, talus_command command);

/* Through the whole depth. */
talus_command box_of(const Yard *yard, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                     const char *slug);
void draw(Yard *yard, int32_t x0, int32_t y0, int32_t x1, int32_t y1, const char *slug);

void enter(Yard *yard, int32_t number, int32_t x, int32_t y);
void steer(Yard *yard, int32_t number, float move, uint32_t buttons);
void wield(Yard *yard, int32_t number, talus_tool tool, float aim_x, float aim_y, uint32_t buttons);
void pass(Yard *yard, double seconds);

talus_character_info look_at(const Yard *yard, int32_t number);
talus_cargo_info load_of(const Yard *yard, talus_tool tool); /* of number 0 */
uint64_t count_of(const Yard *yard, const char *slug);

#endif

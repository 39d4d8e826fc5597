/* A case is a small experiment that shows what defines one material of `standard`: some boxes are
 * drawn in a world of SIDE by SIDE cells, and time passes. In 3D every box reaches through the
 * whole depth, and counts are for each layer. */
#ifndef TALUS_TESTS_STANDARD_CASES_H
#define TALUS_TESTS_STANDARD_CASES_H

#include <stdbool.h>

enum { SIDE = 32, MOST_PAINTS = 10, MOST_CHECKS = 6 };

typedef struct Box {
    int left, bottom, right, top; /* all included */
} Box;

typedef struct Paint {
    const char *slug;
    Box box;
    float celsius; /* 0 is the material's own */
    float velocity[2];
    float share; /* of the box; 0 is all of it */
    float after; /* seconds */
    bool kept;   /* drawn again in every frame, as a stove is */
} Paint;

typedef enum Moment { AT_THE_END, IN_SOME_FRAME, IN_EVERY_FRAME } Moment;

typedef struct Check {
    const char *slug;
    Moment moment;
    double least, most;             /* cells */
    Box in;                         /* left out, the whole world */
    float hotter_than, colder_than; /* the mean of those cells; 0 is not asked */
} Check;

typedef struct Case {
    const char *slug;
    const char *claim;
    double seconds;
    Paint paints[MOST_PAINTS];
    Check checks[MOST_CHECKS];
} Case;

/* Each takes further fields by name. */
#define PUT(name, x0, y0, x1, ...) PUT_WITH(name, x0, y0, x1, __VA_ARGS__, )
#define PUT_WITH(name, x0, y0, x1, y1, ...)                                                        \
    { .slug = (name), .box = {x0, y0, x1, y1}, __VA_ARGS__ }
#define CHECK(when, low, high, ...)                                                                \
    { .moment = (when), .least = (low), .most = (high), .slug = __VA_ARGS__ }

#define ANY_NUMBER (SIDE * SIDE)
#define BETWEEN(low, high, ...) CHECK(AT_THE_END, low, high, __VA_ARGS__)
#define EXACTLY(cells, ...) BETWEEN(cells, cells, __VA_ARGS__)
#define OVER(cells, ...) BETWEEN((cells) + 0.01, ANY_NUMBER, __VA_ARGS__)
#define UNDER(cells, ...) BETWEEN(0, (cells)-0.01, __VA_ARGS__)
#define SOME(...) OVER(0, __VA_ARGS__)
#define NONE(...) EXACTLY(0, __VA_ARGS__)
#define EVER(...) CHECK(IN_SOME_FRAME, 0.01, ANY_NUMBER, __VA_ARGS__)
#define NEVER(...) CHECK(IN_EVERY_FRAME, 0, 0, __VA_ARGS__)

/* Two experiments side by side. */
#define DIVIDER PUT("wall", 15, 0, 16, 31)
#define ON_THE_LEFT .in = {0, 0, 14, 31}
#define ON_THE_RIGHT .in = {17, 0, 31, 31}
#define FROM_HEIGHT(y) .in = {0, y, 31, 31}
#define UP_TO_HEIGHT(y) .in = {0, 0, 31, y}

/* Each ends with a case that has no slug. */
extern const Case matter_cases[], reactive_cases[], machine_cases[];

#endif

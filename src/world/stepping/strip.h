/* A strip is a row of blocks one brick wide: what a kernel steps at a time. This lists a job's
 * strips and hides the world's edges, so that kernels see only pointers to bricks. */
#ifndef TALUS_WORLD_STEPPING_STRIP_H
#define TALUS_WORLD_STEPPING_STRIP_H

#include "world/stepping/pass.h"

/* A strip's rows are indexed by a set of the axes y and z, shifted down by one. */
enum { STRIP_ROWS = 4, MOST_STRIPS = 2 * 45 };

typedef struct Strip {
    Brick *here[STRIP_ROWS];
    Brick *next[STRIP_ROWS]; /* the bricks to the right, whose first cell a shifted strip takes */
    Point origin;            /* of the lowest brick; y or z may be -1, and x may be -64 */
    int brick;               /* whose marks it answers to */
    const Breeze *breeze;    /* at the lowest brick; NULL where there is no wind */
} Strip;

typedef struct Strips {
    Brick outside;                /* stands for every brick beyond the edges */
    Strip items[MOST_STRIPS + 1]; /* and after the last, one that is only to be prefetched */
    int count;
    bool dressed; /* whether each strip must be stepped between the two calls below */
    bool is_open; /* the job is at a void or looped edge */
    bool tagged;  /* the strip that is being stepped has paint: see world/paint/carry.h */
} Strips;

void tl_strips_list(const Pass *pass, const Job *job, Strips *strips);

/* With void or looped edges, puts what lies beyond the last column in place, and clears it away.
 * They also make paint follow its matter. */
void tl_strip_dress(const Pass *pass, const Job *job, const Strip *strip, Strips *strips);
void tl_strip_undress(const Pass *pass, const Job *job, const Strip *strip, Strips *strips);

#endif

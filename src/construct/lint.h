/* The lint: what will not stay as a program drew it. It follows src/rules, where matter moves only
 * across faces, and takes whatever the program left alone below y = 0 for firm ground. */
#ifndef TALUS_CONSTRUCT_LINT_H
#define TALUS_CONSTRUCT_LINT_H

#include "construct/parts.h"
#include "text/words.h"

/* Adds its flaws. False for want of memory. */
bool lint_construction(Construction *construction);

/* The rest is for the lint's own files. */

typedef struct Inspection {
    Construction *construction;
    Box box; /* the construction's, and a cell more all round */
    int faces;
    bool *is_seen; /* for each cell of the box; a check begins by clearing it */
    Point *queue;  /* with room for them all */
    bool is_out_of_memory;
} Inspection;

static inline bool is_ground(const Inspection *inspection, Point point) {
    return point.at[Y] < 0 && !piece_at(inspection->construction, point).is_drawn;
}

static inline const Material *material_at(const Inspection *inspection, Point point) {
    const Construction *construction = inspection->construction;
    return &construction->pack->materials[piece_at(construction, point).material];
}

static inline bool is_seen(const Inspection *inspection, Point point) {
    return inspection->is_seen[box_index(inspection->box, point)];
}

/* Air, gas or a ray. */
bool is_open(const Inspection *inspection, Point point);

/* Whether a flood that has come to `from` goes on across a face. */
typedef bool Spreads(const Inspection *inspection, Point from, int face, const void *context);

/* Marks the cells that it reaches as seen, and leaves them in the queue. Returns how many. */
size_t inspection_flood(Inspection *inspection, Point start, Spreads *spreads, const void *context);

void inspection_forget(Inspection *inspection);

/* "(3, 1, 0)" */
Phrase place_phrase(Point point);

/* The message begins "12 cells of SLUG ". */
TL_PRINTF(6, 7)
void add_flaw(Inspection *inspection, const char *kind, const Material *material, Point at,
              uint64_t cells, const char *format, ...);

void find_leaks(Inspection *inspection);

#endif

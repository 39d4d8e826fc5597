/* Measures what becomes of a cell in one frame, among given neighbours. Many copies of the
 * arrangement float in a world without gravity, and are put back as they were after each frame. */
#ifndef TALUS_TESTS_PACKS_RIG_H
#define TALUS_TESTS_PACKS_RIG_H

#include "engine/support.h"

enum { CORNERS = 4, MOST_RESULTS = 4 };

/* Slugs, or NULL for air. In 3D left and right lie along z. */
typedef struct Neighbours {
    const char *left, *right, *above, *below;
    const char *corners[CORNERS];
    const char *far_left; /* touches `left`, but not the cell */
} Neighbours;

typedef struct Result {
    const char *become; /* "steam", or "steam and stone" for the cell and its left neighbour */
    double chance;
} Result;

/* Whenever none of the results happens, the cell must stay as it is. */
typedef struct Row {
    const char *cell;
    Neighbours neighbours;
    Result results[MOST_RESULTS];
} Row;

/* The pack must keep its gases from wandering. */
talus_world *rig_of(const char *pack_text, bool three_dimensions);

/* Prints every row that is off, and then fails. */
void check_rows(talus_world *rig, const Row *rows, int row_count);

/* Whether `seen` in `trials` is within five standard deviations of `chance`, which a sound rule
 * misses about once in a million. A chance of 0 or 1 allows no exception. */
bool is_plausible(int seen, int trials, double chance);

#endif

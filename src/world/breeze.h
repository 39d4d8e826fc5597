/* How wind is stored: on a coarse grid whose nodes are 4 cells along each axis. */
#ifndef TALUS_WORLD_BREEZE_H
#define TALUS_WORLD_BREEZE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NODE_SIDE = 4,
    ROW_NODES = 16, /* as wide as a brick */
    WIND_ROWS = 16, /* in a 2D chunk; a 3D one has a quarter as many */

    /* A node's words: its velocity along each axis, and then its swell, the surplus of air that
     * turns a flow aside. */
    WIND_SWELL = 3,
    WIND_WORDS,
    WIND_PER_SPEED = 64, /* so a node a frame, which is a cell a step, is 8192 */
    WIND_LIMIT = 6144,
};

/* A row of nodes. */
typedef struct Breeze {
    int16_t words[WIND_WORDS][ROW_NODES];
} Breeze;

static inline bool tl_wind_blows(const Breeze *rows, int count) {
    int any = 0;
    for (int row = 0; row < count; row++) {
        for (int word = 0; word < WIND_WORDS; word++) {
            for (int node = 0; node < ROW_NODES; node++) {
                any |= rows[row].words[word][node];
            }
        }
    }
    return any != 0;
}

#endif

/* A coarse likeness of a clip, in few enough blocks for the interface to draw. */
#ifndef TALUS_APP_EDITING_GHOST_H
#define TALUS_APP_EDITING_GHOST_H

#include "render/draw_list.h"

#include <talus/edit.h>

enum { MOST_GHOST_BLOCKS = 2048 };

typedef struct Block {
    int32_t at[3]; /* its lowest cell */
    Color color;
} Block;

typedef struct Ghost {
    int32_t size[3]; /* the clip's */
    int32_t side;    /* of a block, in cells */
    int32_t count;
    Block blocks[MOST_GHOST_BLOCKS]; /* from low z to high */
} Ghost;

/* With the smallest blocks of which `most` are enough. Short of memory, it has only a size. */
void ghost_make(Ghost *ghost, const talus_clip *clip, int32_t most);

#endif

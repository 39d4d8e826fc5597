/* What a scene says of bodies and grains. Each function returns false after an error. */
#ifndef TALUS_SCENE_PARTS_H
#define TALUS_SCENE_PARTS_H

#include "scene/scene.h"

/* Whether it picks its cells by what they held, so that afterwards there is no telling which. */
static inline bool tl_scene_is_choosy(const talus_command *drawing) {
    return drawing->flags & TALUS_DRAW_ONLY_OVER || drawing->top > 0;
}

/* Makes a body of what an entry of `draw` has drawn, or with TALUS_DRAW_AFRESH is still to draw, if
 * it says so. */
bool tl_scene_make_body(const Stage *stage, const Node *entry, talus_command drawing);

/* Turns an entry's drawing into a pouring, if it has `grains`. */
bool tl_scene_read_grains(const Stage *stage, const Node *entry, talus_command *command);

/* Each submits one entry: of `joints`, and of `grain_boxes`. */
bool tl_scene_join(const Stage *stage, const Node *entry);
bool tl_scene_box_grains(const Stage *stage, const Node *entry);

#endif

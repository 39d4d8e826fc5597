/* What a scene says of bodies and grains. Each function returns false after an error. */
#ifndef TALUS_SCENE_PARTS_H
#define TALUS_SCENE_PARTS_H

#include "scene/scene.h"

/* After an entry of `draw` has been drawn, makes it a body if it says so. */
bool tl_scene_make_body(const Stage *stage, const Node *entry, talus_command drawing);

/* Turns an entry's drawing into a pouring, if it has `grains`. */
bool tl_scene_read_grains(const Stage *stage, const Node *entry, talus_command *command);

/* Each submits one entry: of `joints`, and of `grain_boxes`. */
bool tl_scene_join(const Stage *stage, const Node *entry);
bool tl_scene_box_grains(const Stage *stage, const Node *entry);

/* Whether a node says yes. NULL does not. */
bool tl_scene_read_switch(const Stage *stage, const Node *node, bool *is_on);

#endif

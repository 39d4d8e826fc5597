/* Reading the shape of an entry of `draw`. Each function returns false after an error. */
#ifndef TALUS_SCENE_SHAPE_H
#define TALUS_SCENE_SHAPE_H

#include "scene/scene.h"

/* Checks that a list has a number for each of the world's axes. */
bool tl_scene_check_axes(const Stage *stage, const Node *list);

/* Sets a command's shape. `place` is the one of the entry's `places` to move it to, or NULL. */
bool tl_scene_read_shape(const Stage *stage, const Node *entry, const Node *place,
                         talus_command *command);

bool tl_scene_read_point(const Stage *stage, const Node *list, int32_t point[3]);

#endif

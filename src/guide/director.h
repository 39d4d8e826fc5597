/* Chooses the scenes that show a material: it tries them from the most telling down, and keeps
 * those in which the engine really shows something. */
#ifndef TALUS_GUIDE_DIRECTOR_H
#define TALUS_GUIDE_DIRECTOR_H

#include "guide/shoot.h"

typedef talus_status SceneKeeper(void *context, const Scene *scene, const Take *take,
                                 talus_error *error);

/* Hands over from 1 to MOST_CLIPS of them. `world` has the size of a set, and the atlas's pack. */
talus_status direct_scenes(talus_world *world, const Atlas *atlas, talus_material material,
                           SceneKeeper *keep, void *context, talus_error *error);

#endif

/* The kinds of clip. Each function lays out a set, or returns false if the material has no such
 * side to show. */
#ifndef TALUS_GUIDE_SCENES_H
#define TALUS_GUIDE_SCENES_H

#include "guide/page.h"
#include "guide/set.h"

typedef struct Scene {
    Set set;
    Caption caption;
    talus_material guest; /* the other material in it, or TALUS_EMPTY */
    const Reaction *rule; /* if not NULL, the clip fails unless this rule's products appear */
} Scene;

typedef bool SceneMaker(Scene *scene, const Atlas *atlas, talus_material material);

SceneMaker scene_alone, scene_lit, scene_heated, scene_cooled, scene_mirrored, scene_struck;

/* A rule of `owner`, for the page of `material`, which is the owner or else the partner. */
bool scene_of_rule(Scene *scene, const Atlas *atlas, talus_material material, talus_material owner,
                   const Reaction *rule);

#endif

/* The kinds of clip. Each function lays out a set, or returns false if the material has no such
 * side to show. */
#ifndef TALUS_GUIDE_SCENES_H
#define TALUS_GUIDE_SCENES_H

#include "guide/set.h"

enum { MOST_CLIPS = 3 }; /* of one material */

typedef struct Caption {
    char text[512];
} Caption;

typedef struct Scene {
    Set set;
    Caption caption;
    talus_material guest; /* the other material in it, or TALUS_EMPTY */
    const Reaction *rule; /* if not NULL, the clip fails unless this rule's products appear */
} Scene;

enum {
    LIGHT_STEPS = 120,   /* when a torch is first put to the bed */
    MARGIN_DEGREES = 40, /* past a threshold */
};

/* Empties a scene, and returns its caption to be written. */
Prose scene_begin(Scene *scene, const Atlas *atlas, int32_t speed);

/* The nearest temperature that a cell can be drawn with. */
double bearable(double temperature);

typedef bool SceneMaker(Scene *scene, const Atlas *atlas, talus_material material);

SceneMaker scene_alone, scene_lit, scene_heated, scene_cooled, scene_mirrored, scene_struck,
    scene_carrying;

/* A rule of `owner`, for the page of `material`, which is the owner or the partner, or else
 * is what a rule of air grows from. */
bool scene_of_rule(Scene *scene, const Atlas *atlas, talus_material material, talus_material owner,
                   const Reaction *rule);

#endif

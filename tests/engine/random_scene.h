/* Scenes made from a seed, for the property tests.
 *
 * TALUS_TEST_SEEDS=N gives each test N seeds in place of its usual few, and TALUS_TEST_FIRST_SEED
 * says where they start. Each seed is printed before it runs, so the last one shown is the one
 * that failed, even after a crash. */
#ifndef TALUS_TESTS_ENGINE_RANDOM_SCENE_H
#define TALUS_TESTS_ENGINE_RANDOM_SCENE_H

#include "engine/random_pack.h"

typedef struct Recipe {
    const char *pack_text; /* NULL for `standard` */
    bool is_3d;
    bool large;           /* busy enough that passes are shared among threads */
    bool small;           /* cheap enough to run for minutes */
    bool closed;          /* every shape is drawn at the start, and no edge is ever void */
    bool insulated;       /* ambient heat is off throughout, and air is not drawn warm */
    bool gentle;          /* nothing is thrown fast enough to fly */
    Invention invention;  /* if any, each seed has a pack of its own */
    bool tools_only_move; /* no tool but a drawing makes or changes matter */
} Recipe;

typedef struct RandomScene {
    Recipe recipe;
    uint64_t seed;
    int size[AXES];
    int steps;
    int pause; /* a step on the way, at which to save or compare */
} RandomScene;

/* Calls `check` with one scene for each seed. */
void for_each_scene(Recipe recipe, int usual_seeds, void (*check)(const RandomScene *scene));

/* The scene at step 0, with every material of its pack drawn or waiting. */
talus_world *start_scene(const RandomScene *scene, const talus_options *options);

/* The hashes at the pause and at the end. */
typedef struct Outcome {
    uint64_t at_pause, at_end;
} Outcome;

Outcome run_scene(const RandomScene *scene, const talus_options *options);

/* Runs the scene with these options, and fails with the name of the `path` if it goes otherwise. */
void check_path(const RandomScene *scene, Outcome wanted, const char *path,
                const talus_options *options);

#endif

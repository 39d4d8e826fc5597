/* A scene is a recipe for a world: a size, a pack, and commands written out as YAML or JSON. It
 * reaches the world only as those commands, just as a brush does. docs/scenes.md has the format. */
#ifndef TALUS_SCENE_SCENE_H
#define TALUS_SCENE_SCENE_H

#include "materials/pack.h"
#include "text/node.h"

/* `options` come from tl_options_read. */
talus_world *tl_scene_load(const void *bytes, size_t size, const char *name,
                           const talus_options *options, talus_error *error);

/* The same, with these packs in place of the one that it names. */
talus_world *tl_scene_load_with(const void *bytes, size_t size, const char *name,
                                const Recipe *packs, const talus_options *options,
                                talus_error *error);

/* A world while its scene is read. */
typedef struct Stage {
    talus_world *world;
    int32_t size[3];
    int axes; /* how many numbers `size` was written with */
    talus_error *error;
} Stage;

/* Submits the commands of one entry of `draw`. Its `index` sets its mixture apart from others. */
bool tl_scene_draw(const Stage *stage, const Node *entry, uint32_t index);

/* Submits a command, and blames `source` if the world refuses it. */
bool tl_scene_submit(const Stage *stage, const talus_command *command, const Node *source);

#endif

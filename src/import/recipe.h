/* What a file that a modder wrote is meant to be, for when it is given in the place of another. */
#ifndef TALUS_IMPORT_RECIPE_H
#define TALUS_IMPORT_RECIPE_H

typedef enum RecipeKind {
    RECIPE_OTHER,
    RECIPE_SCENE,
    RECIPE_PACK,
    RECIPE_LUA,
} RecipeKind;

/* A scene or a pack is told by the keys at its top, and may still have mistakes further in. Lua is
 * told by the name's ending. A pipe is not looked into. */
RecipeKind recipe_kind(const char *path);

#endif

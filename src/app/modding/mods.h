/* The packs in the player's mods folder, and which of them are switched on. */
#ifndef TALUS_APP_MODDING_MODS_H
#define TALUS_APP_MODDING_MODS_H

#include "app/modding/watch.h"
#include "base/file.h"

enum { MOST_MODS = 256, MOD_NAME_BYTES = 256 };

typedef struct Mod {
    char name[MOD_NAME_BYTES]; /* of its file */
    int32_t wanted;            /* 0 if it is off; higher was switched on later */
    int32_t bases;             /* built-in packs that it brought with it then */
    talus_error problem;       /* why the world does not do as the switch was told; or TALUS_OK */
    FileWatch watch;
} Mod;

/* All zeros, and then `folder`, which ends with a separator. */
typedef struct Mods {
    char folder[FILE_PATH_BYTES - MOD_NAME_BYTES];
    Mod items[MOST_MODS]; /* by name */
    int32_t count;
    bool overfull; /* the folder has more than these */
    int32_t clock; /* for `wanted` */
} Mods;

/* Lists the folder again. A mod that is on stays listed when its file has gone. */
void mods_scan(Mods *mods, const talus_world *world);

/* Whether the world has it: from its file, or as the copy in a save. */
bool mod_is_loaded(const Mods *mods, const Mod *mod, const talus_world *world);

/* A mod that the world refuses is still wanted, and waits for an edit or another world. */
void mods_switch(Mods *mods, Mod *mod, talus_world *world, bool on);

/* Tries those that wait and have been saved since. True if the world took one. */
bool mods_poll(Mods *mods, talus_world *world, double now);

/* Sets the switches as the world has them, after it has gone to another moment. */
void mods_follow(Mods *mods, const talus_world *world);

/* Gives a new world the wanted mods, in the order in which they were switched on. Returns the first
 * that does not fit it, or NULL. */
const Mod *mods_carry(Mods *mods, talus_world *world);

#endif

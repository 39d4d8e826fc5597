#include "app/modding/mods.h"

#include "app/files/names.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ANY_BASES = INT32_MAX };

static void path_of(const Mods *mods, const Mod *mod, char path[FILE_PATH_BYTES]) {
    snprintf(path, FILE_PATH_BYTES, "%s%.*s", mods->folder, MOD_NAME_BYTES - 1, mod->name);
}

/* What the world calls a mod, or NULL if it does not have it. */
static const char *name_in_world(const Mods *mods, const Mod *mod, const talus_world *world) {
    char path[FILE_PATH_BYTES];
    path_of(mods, mod, path);
    for (int32_t index = 0; talus_world_pack(world, index); index++) {
        const char *pack = talus_world_pack(world, index);
        if (strcmp(tl_path_name(pack), mod->name) == 0 &&
            (strcmp(pack, path) == 0 || tl_path_same_file(pack, path) ||
             (strcmp(pack, mod->name) == 0 && !tl_path_exists(pack)))) {
            return pack;
        }
    }
    return NULL;
}

bool mod_is_loaded(const Mods *mods, const Mod *mod, const talus_world *world) {
    return name_in_world(mods, mod, world) != NULL;
}

/* Editors keep their locks and backups under names that begin with a dot, or end otherwise. */
static bool is_pack_name(const char *name) {
    return name[0] != '.' && strlen(name) < MOD_NAME_BYTES &&
           (name_ends_with(name, ".yaml") || name_ends_with(name, ".yml") ||
            name_ends_with(name, ".json"));
}

static void list_mod(Mods *mods, const char *name) {
    for (int32_t index = 0; index < mods->count; index++) {
        if (strcmp(mods->items[index].name, name) == 0) {
            return;
        }
    }
    if (mods->count == MOST_MODS) {
        mods->overfull = true;
        return;
    }
    Mod *mod = &mods->items[mods->count++];
    *mod = (Mod){0};
    memcpy(mod->name, name, strlen(name));
}

static int compare_mods(const void *left, const void *right) {
    const Mod *one = left;
    const Mod *other = right;
    int order = strcasecmp(one->name, other->name);
    return order ? order : strcmp(one->name, other->name);
}

void mods_scan(Mods *mods, const talus_world *world) {
    for (int32_t index = mods->count - 1; index >= 0; index--) {
        Mod *mod = &mods->items[index];
        char path[FILE_PATH_BYTES];
        path_of(mods, mod, path);
        if (!mod->wanted && !tl_path_exists(path) && !mod_is_loaded(mods, mod, world)) {
            *mod = mods->items[--mods->count];
        }
    }
    mods->overfull = false;
    DIR *folder = opendir(mods->folder);
    if (folder) {
        for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
            if (is_pack_name(entry->d_name)) {
                list_mod(mods, entry->d_name);
            }
        }
        closedir(folder);
    }
    qsort(mods->items, (size_t)mods->count, sizeof *mods->items, compare_mods);
}

static int32_t pack_count(const talus_world *world) {
    int32_t count = 0;
    while (talus_world_pack(world, count)) {
        count++;
    }
    return count;
}

static void remove_packs_from(talus_world *world, int32_t first) {
    for (int32_t index = pack_count(world) - 1; index >= first; index--) {
        char name[FILE_PATH_BYTES];
        snprintf(name, sizeof name, "%s", talus_world_pack(world, index));
        talus_world_remove_pack(world, name, NULL);
    }
}

/* A mod for one built-in pack would lay all of that pack over a scene that uses another. The player
 * may ask for that, but it must not happen merely because the scene changed. */
static bool load(const Mods *mods, Mod *mod, talus_world *world) {
    char path[FILE_PATH_BYTES];
    path_of(mods, mod, path);
    mod->watch = watch_begin(path);
    int32_t before = pack_count(world);
    if (talus_world_add_pack(world, path, &mod->problem) != TALUS_OK) {
        return false;
    }
    int32_t bases = 0;
    for (int32_t index = before; talus_world_pack(world, index); index++) {
        const char *pack = talus_world_pack(world, index);
        if (pack == tl_path_name(pack) && ++bases > mod->bases) {
            tl_fail(&mod->problem, TALUS_ERROR_CONTENT,
                    "%s extends `%s`, which this world does not use", mod->name, pack);
            remove_packs_from(world, before);
            return false;
        }
    }
    mod->bases = mod->bases == ANY_BASES ? bases : mod->bases;
    mod->problem.status = TALUS_OK;
    return true;
}

void mods_switch(Mods *mods, Mod *mod, talus_world *world, bool on) {
    mod->problem.status = TALUS_OK;
    if (on) {
        mod->wanted = ++mods->clock;
        mod->bases = ANY_BASES;
        load(mods, mod, world);
        return;
    }
    const char *loaded = name_in_world(mods, mod, world);
    char name[FILE_PATH_BYTES];
    snprintf(name, sizeof name, "%s", loaded ? loaded : "");
    if (!loaded || talus_world_remove_pack(world, name, &mod->problem) == TALUS_OK) {
        mod->problem.status = TALUS_OK;
        mod->wanted = 0;
    }
}

void mods_follow(Mods *mods, const talus_world *world) {
    for (Mod *mod = mods->items; mod < mods->items + mods->count; mod++) {
        bool loaded = mod_is_loaded(mods, mod, world);
        if (mod->problem.status == TALUS_OK && loaded != (mod->wanted != 0)) {
            mod->wanted = loaded ? ++mods->clock : 0;
        }
    }
}

bool mods_poll(Mods *mods, talus_world *world, double now) {
    bool taken = false;
    for (Mod *mod = mods->items; mod < mods->items + mods->count; mod++) {
        if (mod->wanted && !mod_is_loaded(mods, mod, world)) {
            char path[FILE_PATH_BYTES];
            path_of(mods, mod, path);
            taken |= watch_saved(&mod->watch, path, now) && load(mods, mod, world);
        }
    }
    return taken;
}

static Mod *next_wanted(Mods *mods, int32_t after) {
    Mod *next = NULL;
    for (Mod *mod = mods->items; mod < mods->items + mods->count; mod++) {
        if (mod->wanted > after && (!next || mod->wanted < next->wanted)) {
            next = mod;
        }
    }
    return next;
}

/* A pack that is dropped on the window is copied, so a scene beside the original has it already. */
static bool has_namesake(const Mods *mods, const Mod *mod, const talus_world *world) {
    for (int32_t index = 0; talus_world_pack(world, index); index++) {
        if (strcmp(tl_path_name(talus_world_pack(world, index)), mod->name) == 0) {
            return !mod_is_loaded(mods, mod, world);
        }
    }
    return false;
}

const Mod *mods_carry(Mods *mods, talus_world *world) {
    for (int32_t index = 0; index < mods->count; index++) {
        mods->items[index].problem.status = TALUS_OK;
    }
    const Mod *misfit = NULL;
    for (Mod *mod = next_wanted(mods, 0); mod; mod = next_wanted(mods, mod->wanted)) {
        if (has_namesake(mods, mod, world)) {
            tl_fail(&mod->problem, TALUS_ERROR_CONTENT, "this world has a %s of its own",
                    mod->name);
        } else if (!load(mods, mod, world) && !misfit) {
            misfit = mod;
        }
    }
    return misfit;
}

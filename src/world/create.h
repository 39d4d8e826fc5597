/* Making a world, for the readers of scenes and saves. */
#ifndef TALUS_WORLD_CREATE_H
#define TALUS_WORLD_CREATE_H

#include "materials/pack.h"
#include "terrain/terrain.h"

/* Copies the caller's options, of any struct_size or NULL, into a whole struct, and checks them. */
talus_status tl_options_read(const talus_options *given, talus_options *options,
                             talus_error *error);

Allocator tl_options_allocator(const talus_options *options);

/* Tells the host how far the opening of a world has come. It fails if the host wants that stopped.
 */
talus_status tl_options_report(const talus_options *options, size_t done, size_t all,
                               talus_error *error);

/* A world's own pack, over its terrain's and under the options'. The terrain may be NULL, and so
 * may the request's name. */
Pack *tl_options_pack(const talus_options *options, const Terrain *terrain, PackRequest request,
                      talus_error *error);
Pack *tl_options_pack_from(const talus_options *options, const Recipe *recipe, talus_error *error);

/* Whether a world may have this size. The message names the limit and begins with no place. */
talus_status tl_check_size(const int64_t size[3], talus_error *error);

/* Makes an empty world. It owns `pack` from here on, even when it fails. `options` come from
 * tl_options_read, and their seed, if they set one, wins. */
talus_world *tl_world_new(const int32_t size[3], uint64_t seed, Pack *pack,
                          const talus_options *options, talus_error *error);

typedef struct Foci Foci;
typedef struct Archive Archive;
typedef struct Vault Vault;

/* What a world begins as. With no terrain it is an empty box. */
typedef struct Origins {
    const int32_t *size;
    uint64_t seed, step;

    /* It takes references of its own. The last three may be NULL, for new land. */
    Terrain *terrain;
    const Foci *foci;
    Archive *archive;
    Vault *vault;
} Origins;

/* The same as tl_world_new, for either kind of world. */
talus_world *tl_world_from(const Origins *origins, Pack *pack, const talus_options *options,
                           talus_error *error);

/* Reads a built-in terrain or a file. `place` is where the name was written, to blame and to look
 * beside; or NULL. */
Terrain *tl_terrain_open(const Allocator *allocator, const char *name, const Place *place,
                         talus_error *error);

/* Whether a world of a terrain may have this size. The message begins with no place. */
talus_status tl_terrain_check_size(const Terrain *terrain, const int32_t size[3],
                                   talus_error *error);

const Pack *tl_world_pack(const talus_world *world);

#endif

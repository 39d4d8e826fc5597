/* Making a world, for the readers of scenes and saves. */
#ifndef TALUS_WORLD_CREATE_H
#define TALUS_WORLD_CREATE_H

#include "materials/pack.h"

/* Copies the caller's options, of any struct_size or NULL, into a whole struct, and checks them. */
talus_status tl_options_read(const talus_options *given, talus_options *options,
                             talus_error *error);

Allocator tl_options_allocator(const talus_options *options);

/* Tells the host how far the opening of a world has come. It fails if the host wants that stopped.
 */
talus_status tl_options_report(const talus_options *options, size_t done, size_t all,
                               talus_error *error);

/* A world's own pack, with the options' packs on top. */
Pack *tl_options_pack(const talus_options *options, PackRequest request, talus_error *error);
Pack *tl_options_pack_from(const talus_options *options, const Recipe *recipe, talus_error *error);

/* Whether a world may have this size. The message names the limit and begins with no place. */
talus_status tl_check_size(const int64_t size[3], talus_error *error);

/* Makes an empty world. It owns `pack` from here on, even when it fails. `options` come from
 * tl_options_read, and their seed, if they set one, wins. */
talus_world *tl_world_new(const int32_t size[3], uint64_t seed, Pack *pack,
                          const talus_options *options, talus_error *error);

const Pack *tl_world_pack(const talus_world *world);

#endif

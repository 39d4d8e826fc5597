/* What a host asks for in talus_options: its memory, its word on progress, and its packs. */
#include "base/sized.h"
#include "world/create.h"

talus_status tl_options_read(const talus_options *given, talus_options *options,
                             talus_error *error) {
    *options = (talus_options){0};
    talus_status status =
        given ? tl_sized_read(given, options, sizeof *options, "talus_options", error) : TALUS_OK;
    if (status != TALUS_OK) {
        return status;
    }
    if (options->flags & ~(uint32_t)(TALUS_OPTION_NO_SLEEP | TALUS_OPTION_SEED |
                                     TALUS_OPTION_TIMING | TALUS_OPTION_EVENTS)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "the flags 0x%x are not all TALUS_OPTION_ flags", options->flags);
    }
    if (options->threads < 0 || options->threads > TALUS_MAX_THREADS) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "%d threads were asked for; give 1 to %d, or 0 for one a processor",
                       options->threads, TALUS_MAX_THREADS);
    }
    bool has_packs = options->pack_count >= 0;
    for (int32_t i = 0; i < options->pack_count && has_packs; i++) {
        has_packs = options->packs && options->packs[i];
    }
    if (!has_packs) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "`packs` must hold `pack_count` names");
    }
    if (!options->allocate != !options->release) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "give both allocate and release, or neither");
    }
    return TALUS_OK;
}

Allocator tl_options_allocator(const talus_options *options) {
    return (Allocator){options->allocate, options->release, options->memory_context};
}

talus_status tl_options_report(const talus_options *options, size_t done, size_t all,
                               talus_error *error) {
    bool stops = options->progress &&
                 options->progress(options->progress_context, (float)done / (float)all) != 0;
    return stops ? tl_fail(error, TALUS_ERROR_CANCELLED, "opening was cancelled") : TALUS_OK;
}

static Pack *stack_packs(const talus_options *options, Pack *pack, talus_error *error) {
    Allocator allocator = tl_options_allocator(options);
    for (int32_t i = 0; pack && i < options->pack_count; i++) {
        Pack *base = pack;
        pack = tl_pack_add(&allocator, base, (PackRequest){.name = options->packs[i]}, error);
        tl_pack_destroy(base);
    }
    return pack;
}

Pack *tl_options_pack(const talus_options *options, const Terrain *terrain, PackRequest request,
                      talus_error *error) {
    Allocator allocator = tl_options_allocator(options);
    const TerrainFacts *facts = terrain ? tl_terrain_facts(terrain) : NULL;
    Pack *base = NULL;
    if (facts && facts->pack) {
        PackRequest own = {.name = facts->pack, .place = &facts->pack_place};
        base = tl_pack_add(&allocator, NULL, own, error);
        if (!base || !request.name) {
            return stack_packs(options, base, error);
        }
    }
    request.name = request.name ? request.name : "standard";
    Pack *pack = tl_pack_add(&allocator, base, request, error);
    tl_pack_destroy(base);
    return stack_packs(options, pack, error);
}

Pack *tl_options_pack_from(const talus_options *options, const Recipe *recipe, talus_error *error) {
    Allocator allocator = tl_options_allocator(options);
    return stack_packs(options, tl_pack_build(&allocator, recipe, NULL, error), error);
}

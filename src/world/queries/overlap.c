/* What is in a shape. */
#include "base/sized.h"
#include "world/commands/command.h"
#include "world/commands/selection.h"
#include "world/queries/sorts.h"

#include <string.h>

typedef struct Tally {
    const talus_world *world;
    talus_overlap found;
    int64_t liquid_mass;
} Tally;

static void note_body(talus_overlap *found, uint32_t body) {
    for (uint32_t i = 0; i < found->body_count; i++) {
        body = found->bodies[i] == body ? 0 : body;
    }
    if (body) {
        found->bodies[found->body_count++] = body;
    }
}

static void tally_run(void *context, Point point, int length) {
    Tally *tally = context;
    talus_overlap *found = &tally->found;
    const Grid *grid = &tally->world->grid;
    for (int i = 0; i < length; i++, point.at[X]++) {
        uint32_t sort = tl_sort_at(grid, point);
        found->sorts |= sort;
        found->terrain += sort == TALUS_SORT_TERRAIN;
        found->body += sort == TALUS_SORT_BODY;
        found->powder += sort == TALUS_SORT_POWDER;
        found->liquid += sort == TALUS_SORT_LIQUID;
        found->gas += sort == TALUS_SORT_GAS;
        if (sort == TALUS_SORT_LIQUID) {
            tally->liquid_mass += grid->tables->kinds[tl_material_at(grid, point)].mass;
        } else if (sort == TALUS_SORT_BODY && found->body_count < TALUS_MAX_OVERLAP_BODIES) {
            note_body(found, tl_owner_at(tally->world, point));
        }
    }
}

talus_status talus_world_overlap(const talus_world *world, const talus_command *shape,
                                 talus_overlap *overlap, talus_error *error) {
    talus_command given;
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to look in");
    }
    talus_status status = tl_sized_read(shape, &given, sizeof given, "talus_command", error);
    if (status != TALUS_OK) {
        return status;
    }
    if (given.shape == TALUS_FLOOD) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "an overlap cannot be a flood; give a shape");
    }
    talus_command bare = {.shape = given.shape,
                          .radius = given.radius,
                          .end_radius = given.end_radius,
                          .rough = given.rough};
    memcpy(bare.from, given.from, sizeof bare.from);
    memcpy(bare.to, given.to, sizeof bare.to);
    status = tl_command_check(world, &bare, error);
    if (status != TALUS_OK) {
        return status;
    }
    Tally tally = {.world = world};
    FOR_EACH_TRACT(tract, &world->grid, &bare) {
        Selection selection;
        tl_selection_begin(&selection, (talus_world *)world, &bare, tract, NULL);
        tl_selection_visit(&selection, tally_run, &tally);
    }
    if (tally.found.liquid > 0) {
        tally.found.liquid_density =
            (float)((double)tally.liquid_mass / (double)tally.found.liquid);
    }
    return tl_sized_write(&tally.found, sizeof tally.found, overlap, "talus_overlap", error);
}

/* A construction as a clip, and placing it as one paste, which works in full or not at all. */
#include "base/describe.h"
#include "construct/footings.h"
#include "world/tools/clip.h"

#include <stdlib.h>
#include <string.h>

/* No material can be called this. A paste leaves out the cells of one that the world lacks, so the
 * air outside can be left out while rooms are pasted. */
static const char OUTSIDE[] = "(outside)";

typedef struct Casting {
    const Construction *construction;
    const Site *site;
    talus_clip *clip;
    Box box; /* in the world */
    uint16_t slug_of[TALUS_MAX_MATERIALS + 1];
    bool is_full; /* OUTSIDE took the place of a slug that was wanted */
} Casting;

static uint16_t slug_for(Casting *casting, talus_material material) {
    if (material != TALUS_EMPTY && !casting->slug_of[material]) {
        if (casting->clip->slug_count > TALUS_MAX_MATERIALS) {
            casting->is_full = true;
            return TALUS_EMPTY;
        }
        casting->slug_of[material] = (uint16_t)casting->clip->slug_count;
        tl_clip_add_slug(casting->clip, casting->construction->pack->materials[material].slug);
    }
    return casting->slug_of[material];
}

static void cast_piece(Casting *casting, Point point, Piece piece) {
    const Point there = site_point(casting->construction, casting->site, point);
    ClipCell *cell = &casting->clip->cells[box_index(casting->box, there)];
    *cell =
        (ClipCell){.material = slug_for(casting, piece.material), .temperature = piece.temperature};
    cell->origin = slug_for(casting, piece.origin);
    if (piece.material == TALUS_EMPTY) {
        return;
    }
    if (!casting->site->is_unpainted) {
        memcpy(cell->paint, piece.paint, sizeof cell->paint);
    }
    const uint8_t *own = casting->construction->pack->materials[piece.material].rgba;
    for (int channel = 0; channel < 3; channel++) {
        const int change = (cell->paint[channel] - own[channel]) * cell->paint[3] / UINT8_MAX;
        cell->rgba[channel] = (uint8_t)(own[channel] + change);
    }
    cell->rgba[3] = (uint8_t)tl_max(1, own[3]);
}

/* Makes the clip, with so many more layers below. */
static bool begin_cast(Casting *casting, int32_t depth, talus_error *error) {
    const Construction *construction = casting->construction;
    casting->box =
        tl_box_between(site_point(construction, casting->site, construction->box.low).at,
                       site_point(construction, casting->site, construction->box.high).at);
    casting->box.low.at[Y] -= depth;
    size_t names_size = sizeof OUTSIDE;
    for (int32_t i = 0; i < construction->pack->material_count; i++) {
        names_size += strlen(construction->pack->materials[i].slug) + 1;
    }
    casting->clip =
        tl_clip_new(&(Allocator){0}, tl_region_of_box(casting->box).size, names_size, error);
    if (casting->clip) {
        tl_clip_add_slug(casting->clip, construction->pack->materials[TALUS_EMPTY].slug);
    }
    return casting->clip != NULL;
}

static void cast_pieces(Casting *casting) {
    const Piece *piece = casting->construction->pieces;
    FOR_EACH_POINT(point, casting->construction->box) {
        if (piece->is_drawn) {
            cast_piece(casting, point, *piece);
        }
        piece++;
    }
}

talus_clip *construction_clip(const Construction *construction, const Site *site, int32_t corner[3],
                              talus_error *error) {
    Casting casting = {.construction = construction, .site = site};
    if (begin_cast(&casting, 0, error)) {
        cast_pieces(&casting);
        memcpy(corner, casting.box.low.at, sizeof casting.box.low.at);
    }
    return casting.clip;
}

static talus_status cast_whole(Casting *casting, const Column *columns, size_t count,
                               const talus_world *world, talus_error *error) {
    talus_clip *clip = casting->clip;
    const uint16_t outside = (uint16_t)clip->slug_count;
    tl_clip_add_slug(clip, OUTSIDE);
    for (size_t i = 0; i < tl_clip_volume(clip); i++) {
        clip->cells[i].material = outside;
    }
    cast_pieces(casting);
    for (const Column *column = columns; column < columns + count; column++) {
        Point point = column->top;
        for (int32_t i = 0; i < column->length; i++) {
            point = across_face(point, FACE_DOWN);
            cast_piece(casting, point, column->piece);
        }
    }
    if (casting->is_full) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "a construction may use at most %d materials",
                       TALUS_MAX_MATERIALS - 1);
    }
    const char *missing = talus_clip_missing(clip, world, 1); /* the first is OUTSIDE */
    if (missing) {
        return tl_fail(error, TALUS_ERROR_CONTENT,
                       "this world has no material `%s`; add a pack that has it", missing);
    }
    return TALUS_OK;
}

/* The caller destroys the casting's clip, whatever comes of it. */
static talus_status fit(Casting *casting, const talus_world *world, talus_error *error) {
    const Construction *construction = casting->construction;
    const Site *site = casting->site;
    if (construction->is_3d != (describe_world(world).size[Z] > 1)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "this was built for a %s world; build it again",
                       construction->is_3d ? "3D" : "2D");
    }
    for (int axis = 0; axis < AXES; axis++) {
        if (llabs(site->at[axis]) > TALUS_MAX_REACH) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT, "that place is beyond any world's reach");
        }
    }
    size_t count = 0;
    Column *columns = plan_footings(construction, world, site, &count);
    if (!columns) {
        return tl_fail_memory(error);
    }
    int32_t depth = 0;
    for (size_t i = 0; i < count; i++) {
        const int32_t foot = columns[i].top.at[Y] - columns[i].length;
        depth = tl_max(depth, construction->box.low.at[Y] - foot);
    }
    const talus_status status = begin_cast(casting, depth, error)
                                    ? cast_whole(casting, columns, count, world, error)
                                    : TALUS_ERROR_MEMORY;
    free(columns);
    return status;
}

static talus_command paste_of(const Casting *casting) {
    talus_command command = {
        .struct_size = sizeof command, .kind = TALUS_PASTE, .flags = TALUS_DRAW_WITH_AIR};
    memcpy(command.from, casting->box.low.at, sizeof command.from);
    return command;
}

talus_clip *construction_fit(const Construction *construction, const talus_world *world,
                             const Site *site, talus_command *command, talus_error *error) {
    Casting casting = {.construction = construction, .site = site};
    if (fit(&casting, world, error) != TALUS_OK) {
        talus_clip_destroy(casting.clip);
        return NULL;
    }
    *command = paste_of(&casting);
    return casting.clip;
}

talus_status construction_place(const Construction *construction, talus_world *world,
                                const Site *site, talus_error *error) {
    Casting casting = {.construction = construction, .site = site};
    talus_status status = fit(&casting, world, error);
    if (status == TALUS_OK) {
        const talus_command command = paste_of(&casting);
        status = talus_world_paste(world, &command, casting.clip, error);
    }
    talus_clip_destroy(casting.clip);
    return status;
}

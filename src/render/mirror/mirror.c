/* Cells pass from the world to the copy in runs of tiles along x. Each row of tiles is a job. */
#include "render/mirror/mirror.h"

#include "base/describe.h"
#include "base/error.h"
#include "render/mirror/decoration.h"
#include "render/mirror/holding.h"
#include <stdlib.h>
#include <string.h>

enum {
    MOST_THREADS = 8,
    RUN_CELLS = 64, /* along x */
    STAGING_CELLS = RUN_CELLS * TILE_SIDE_3D * TILE_SIDE_3D,
};

enum { MARK_DUE = 1, MARK_AGES = 2, MARK_DIFFERS = 4 };

void mirror_create(Mirror *mirror, Gl *gl, const talus_world *world) {
    talus_world_info info = describe_world(world);
    *mirror = (Mirror){
        .world = world,
        .world_size = {info.size[0], info.size[1], info.size[2]},
        .bounds = info.bounds,
        .is_3d = info.size[2] > 1,
        .is_endless = info.is_streamed,
    };
    mirror->tile_side = mirror->is_3d ? TILE_SIDE_3D : TILE_SIDE_2D;
    holding_choose_size(mirror);
    const int32_t *size = mirror->held.size;
    for (int axis = 0; axis < 3; axis++) {
        mirror->tiles[axis] = (size[axis] + mirror->tile_side - 1) / mirror->tile_side;
    }
    const size_t tile_count = (size_t)index_in(mirror->tiles, 0, 0, mirror->tiles[2]);
    mirror->texels = calloc((size_t)index_in(size, 0, 0, size[2]), sizeof *mirror->texels);
    mirror->changes = calloc(tile_count, sizeof *mirror->changes);
    mirror->marks = calloc(tile_count, sizeof *mirror->marks);
    mirror->found = calloc(tile_count, sizeof *mirror->found);
    mirror->pool = tl_pool_create(&(Allocator){0}, tl_clamp(info.threads, 1, MOST_THREADS));
    if (!mirror->texels || !mirror->changes || !mirror->marks || !mirror->found || !mirror->pool) {
        tl_fail_memory(&gl->error);
    }
    gl_fit_texture(gl, &mirror->texture, GL_RGBA16UI,
                   (int32_t[]){size[0], size[1], mirror->is_3d ? size[2] : 0});
    gl_upload(gl, &mirror->texture, NULL, mirror->texels);
}

void mirror_destroy(Mirror *mirror) {
    gl_drop_texture(&mirror->texture);
    free(mirror->texels);
    free(mirror->paints);
    free(mirror->changes);
    free(mirror->marks);
    free(mirror->found);
    tl_pool_destroy(mirror->pool);
    free(mirror->regions);
    *mirror = (Mirror){0};
}

static void scroll(Mirror *mirror, Shift shift) {
    scroll_array(mirror->marks, 1, mirror->tiles, shift_in(shift, mirror->tile_side), MARK_DUE);
    scroll_array(mirror->texels, sizeof *mirror->texels, mirror->held.size, shift, 0);
    if (mirror->paints) {
        scroll_array(mirror->paints, sizeof *mirror->paints, mirror->held.size, shift, 0);
    }
    mirror->shift = shift;
}

/* True if it has tiles to read that it had not, whatever the world has done. */
static bool follow(Mirror *mirror, const Camera *camera) {
    const talus_region was = mirror->held;
    const talus_region was_watched = mirror->watched;
    mirror->held = holding_wanted(mirror, camera);
    mirror->watched = holding_watched(mirror, camera);
    bool has_moved = memcmp(&was, &mirror->held, sizeof was) != 0;
    if (has_moved && mirror->loaded && mirror->is_endless) {
        scroll(mirror, (Shift){mirror->held.origin[0] - was.origin[0],
                               mirror->held.origin[1] - was.origin[1],
                               mirror->held.origin[2] - was.origin[2]});
    } else if (has_moved) {
        mirror->loaded = false;
    }
    return has_moved || !region_covers(&was_watched, &mirror->watched);
}

/* The tiles of a row that are watched: from `first` up to `end`. */
typedef struct Stretch {
    int32_t first, end;
} Stretch;

static Stretch watched_of_row(const Mirror *mirror, int32_t row) {
    const int32_t side = mirror->tile_side;
    const talus_region *watched = &mirror->watched;
    const int32_t left = watched->origin[0] - mirror->held.origin[0];
    const int32_t height =
        row % mirror->tiles[1] * side + mirror->held.origin[1] - watched->origin[1];
    bool is_watched = height + side > 0 && height < watched->size[1];
    return is_watched ? (Stretch){left / side, (left + watched->size[0] + side - 1) / side}
                      : (Stretch){0, 0};
}

static void note_reshaped(const talus_texel *old, const talus_texel *fresh, const int32_t at[3],
                          int32_t length, talus_region *reshaped) {
    int32_t first = length;
    int32_t last = -1;
    for (int32_t x = 0; x < length; x++) {
        if (texel_look(old[x]) != texel_look(fresh[x]) ||
            texel_is_swift(old[x]) != texel_is_swift(fresh[x]) ||
            (old[x].heat_and_life ^ fresh[x].heat_and_life) % TALUS_TEXEL_LIVES != 0) {
            first = tl_min(first, x);
            last = x;
        }
    }
    if (last >= 0) {
        region_join(reshaped,
                    &(talus_region){{at[0] + first, at[1], at[2]}, {last - first + 1, 1, 1}});
    }
}

/* Copies a tile from a run that has been read. False if it was the same. */
static bool take_tile(Mirror *mirror, const talus_region *run, const talus_texel *read,
                      TileChange *change) {
    const talus_region tile = change->tile;
    size_t row_bytes = (size_t)tile.size[0] * sizeof(talus_texel);
    bool differs = false;
    for (int32_t z = 0; z < tile.size[2]; z++) {
        for (int32_t y = 0; y < tile.size[1]; y++) {
            const int32_t at[3] = {tile.origin[0], tile.origin[1] + y, tile.origin[2] + z};
            talus_texel *old = &mirror->texels[index_in(mirror->held.size, at[0], at[1], at[2])];
            const talus_texel *fresh = &read[index_in(run->size, at[0] - run->origin[0], y, z)];
            if (memcmp(old, fresh, row_bytes) != 0) {
                note_reshaped(old, fresh, at, tile.size[0], &change->reshaped);
                memcpy(old, fresh, row_bytes);
                differs = true;
            }
        }
    }
    return differs;
}

static bool has_lifetimes(const Mirror *mirror, const Looks *looks, const talus_region *tile) {
    const int32_t *at = tile->origin;
    bool ages = false;
    for (int32_t row = 0; row < tile->size[1] * tile->size[2] && !ages; row++) {
        const talus_texel *texels = &mirror->texels[index_in(
            mirror->held.size, at[0], at[1] + row % tile->size[1], at[2] + row / tile->size[1])];
        for (int32_t x = 0; x < tile->size[0]; x++) {
            ages |= looks->rows[LOOK_DEPTHS][texel_look(texels[x])].z > 0;
        }
    }
    return ages;
}

typedef struct Reading {
    Mirror *mirror;
    const Looks *looks;
    int32_t first_row;
} Reading;

static void cut_off(const talus_region *kept, const talus_region *run, talus_texel *read) {
    talus_region left = *run;
    bool any_left = region_clip(&left, kept);
    if (any_left && memcmp(&left, run, sizeof left) == 0) {
        return;
    }
    for (int32_t z = 0; z < run->size[2]; z++) {
        for (int32_t y = 0; y < run->size[1]; y++) {
            for (int32_t x = 0; x < run->size[0]; x++, read++) {
                const int32_t at[3] = {run->origin[0] + x, run->origin[1] + y, run->origin[2] + z};
                *read = any_left && region_holds(&left, at) ? *read : (talus_texel){0};
            }
        }
    }
}

/* `first` is the number of the run's first tile. */
static void read_run(const Reading *reading, talus_region run, ptrdiff_t first) {
    Mirror *mirror = reading->mirror;
    const int32_t *size = mirror->held.size;
    const talus_region all = region_of_size(size);
    region_clip(&run, &all);
    const talus_region in_world = mirror_in_world(mirror, run);
    talus_texel read[STAGING_CELLS];
    talus_field field = mirror->with_air ? TALUS_FIELD_TEXEL_AIR : TALUS_FIELD_TEXEL;
    if (talus_world_read(mirror->world, &in_world, field, read, 0, NULL)) {
        return;
    }
    cut_off(&mirror->kept, &in_world, read);
    for (int32_t x = 0; x < run.size[0]; x += mirror->tile_side, first++) {
        TileChange *change = &mirror->found[first];
        *change = (TileChange){.tile = run};
        change->tile.origin[0] += x;
        change->tile.size[0] = tl_min(mirror->tile_side, run.size[0] - x);
        mirror->marks[first] &= MARK_AGES;
        bool repainted = mirror->paints && decoration_take(mirror, &change->tile);
        if (take_tile(mirror, &run, read, change) || repainted) {
            mirror->marks[first] =
                MARK_DIFFERS |
                (has_lifetimes(mirror, reading->looks, &change->tile) ? MARK_AGES : 0);
        }
    }
}

/* Reads the tiles that are due, and those that age. */
static void read_row(void *context, int32_t index) {
    const Reading *reading = context;
    const int32_t row = reading->first_row + index;
    const int32_t *tiles = reading->mirror->tiles;
    const int32_t side = reading->mirror->tile_side;
    const ptrdiff_t first = (ptrdiff_t)row * tiles[0];
    const uint8_t *marks = &reading->mirror->marks[first];
    const Stretch watched = watched_of_row(reading->mirror, row);
    for (int32_t x = watched.first; x < watched.end;) {
        int32_t length = 0;
        while (x + length < watched.end && marks[x + length] && length * side < RUN_CELLS) {
            length++;
        }
        if (length > 0) {
            talus_region run = {{x * side, row % tiles[1] * side, row / tiles[1] * side},
                                {length * side, side, side}};
            read_run(reading, run, first + x);
        }
        x += tl_max(length, 1);
    }
}

static void upload(Mirror *mirror, const Gl *gl, const talus_region *region) {
    if (mirror->paints) {
        decoration_upload(mirror, gl, region);
    } else {
        gl_upload(gl, &mirror->texture, region, mirror->texels);
    }
    mirror->uploaded_cells += (uint64_t)index_in(region->size, 0, 0, region->size[2]);
}

/* Lists the tiles that differed, and uploads them, with neighbours along x in one call. After a
 * scroll, all differ from the texture. */
static void upload_differences(Mirror *mirror, const Gl *gl) {
    const int32_t *tiles = mirror->tiles;
    const bool has_scrolled = shift_moves(mirror->shift);
    const talus_region all = region_of_size(mirror->held.size);
    if (has_scrolled) {
        upload(mirror, gl, &all);
    }
    talus_region waiting = {0};
    for (ptrdiff_t tile = 0; tile < index_in(tiles, 0, 0, tiles[2]); tile++) {
        if (!(mirror->marks[tile] & MARK_DIFFERS)) {
            continue;
        }
        mirror->marks[tile] &= MARK_AGES;
        mirror->changes[mirror->change_count++] = mirror->found[tile];
        region_join(&waiting, &mirror->found[tile].tile);
        if (!has_scrolled &&
            ((tile + 1) % tiles[0] == 0 || !(mirror->marks[tile + 1] & MARK_DIFFERS))) {
            upload(mirror, gl, &waiting);
            waiting = (talus_region){0};
        }
    }
}

/* `region` is in the world. */
static void mark_due(Mirror *mirror, talus_region region) {
    if (!region_clip(&region, &mirror->held)) {
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        region.origin[axis] -= mirror->held.origin[axis];
    }
    mark_tiles(mirror->marks, mirror->tiles, mirror->tile_side, &region, MARK_DUE);
}

size_t mirror_list_changes(Mirror *mirror, uint64_t since, const talus_region **regions) {
    size_t count =
        talus_world_changes(mirror->world, since, mirror->regions, mirror->region_capacity);
    if (count > mirror->region_capacity) {
        talus_region *grown = realloc(mirror->regions, 2 * count * sizeof *grown);
        if (!grown) {
            *regions = &mirror->bounds;
            return 1;
        }
        mirror->regions = grown;
        mirror->region_capacity = 2 * count;
        talus_world_changes(mirror->world, since, grown, count);
    }
    *regions = mirror->regions;
    return count;
}

static void mark_changes(Mirror *mirror) {
    const talus_region *regions = NULL;
    size_t count = mirror_list_changes(mirror, mirror->revision, &regions);
    for (size_t index = 0; index < count; index++) {
        mark_due(mirror, regions[index]);
    }
}

/* Marks what lies between each side's old place and its new one. True if any has moved. */
static bool follow_slice(Mirror *mirror, talus_region kept) {
    const talus_region was = mirror->kept;
    mirror->kept = kept;
    for (int side = 0; side < 6; side++) {
        int axis = side / 2;
        int32_t from = was.origin[axis] + side % 2 * was.size[axis];
        int32_t to = kept.origin[axis] + side % 2 * kept.size[axis];
        talus_region slab = mirror->held;
        slab.origin[axis] = tl_min(from, to);
        slab.size[axis] = abs(from - to);
        mark_due(mirror, slab);
    }
    return memcmp(&was, &kept, sizeof kept) != 0;
}

/* Moves `next_row` on, and returns by how many. */
static int32_t take_rows(Mirror *mirror, uint64_t most_cells) {
    const int32_t *tiles = mirror->tiles;
    const uint64_t side = (uint64_t)mirror->tile_side;
    const uint64_t tile_cells = side * side * (mirror->is_3d ? side : 1);
    const int32_t first = mirror->next_row;
    int32_t row = first;
    uint64_t cells = 0;
    for (; row < tiles[1] * tiles[2]; row++) {
        uint64_t more = 0;
        const Stretch watched = watched_of_row(mirror, row);
        for (int32_t x = watched.first; x < watched.end; x++) {
            more += mirror->marks[(ptrdiff_t)row * tiles[0] + x] ? tile_cells : 0;
        }
        if (more > 0 && cells >= most_cells) {
            break;
        }
        cells += more;
    }
    mirror->read_cells += cells;
    mirror->next_row = row % (tiles[1] * tiles[2]);
    return row - first;
}

void mirror_rest(Mirror *mirror) {
    mirror->change_count = 0;
    mirror->reloaded = false;
    mirror->shift = (Shift){0};
}

void mirror_update(Mirror *mirror, Gl *gl, const Looks *looks, const Camera *camera, bool with_air,
                   uint64_t most_cells) {
    mirror_rest(mirror);
    const bool sees_more = follow(mirror, camera);
    talus_world_info info = describe_world(mirror->world);
    if (info.painted && !mirror->paints) {
        decoration_begin(mirror, gl);
        mirror->loaded = false;
    }
    mirror->reloaded = !mirror->loaded || with_air != mirror->with_air;
    mirror->with_air = with_air;
    mirror->gravity = talus_world_mode(mirror->world, TALUS_MODE_GRAVITY);
    mirror->edges = talus_world_mode(mirror->world, TALUS_MODE_EDGES);
    bool is_sliced_anew = follow_slice(mirror, camera_kept(camera));
    if (mirror->reloaded) {
        mark_due(mirror, mirror->held);
        mirror->next_row = 0;
        most_cells = UINT64_MAX;
    } else if (sees_more) {
        mark_changes(mirror);
        mirror->next_row = 0;
        most_cells = UINT64_MAX;
    } else if (info.revision != mirror->revision || is_sliced_anew) {
        mark_changes(mirror);
        mirror->has_passed_changes = mirror->next_row > 0;
    } else if (mirror->next_row == 0 && !mirror->has_passed_changes) {
        return;
    }
    mirror->has_passed_changes &= mirror->next_row > 0;
    Reading reading = {.mirror = mirror, .looks = looks, .first_row = mirror->next_row};
    tl_pool_run(mirror->pool, read_row, &reading, take_rows(mirror, most_cells));
    upload_differences(mirror, gl);
    mirror->loaded = true;
    mirror->revision = info.revision;
}

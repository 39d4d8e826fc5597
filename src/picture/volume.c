#include "picture/volume.h"

#include "base/describe.h"
#include "base/error.h"
#include "world/box.h"

#include <math.h>
#include <stdlib.h>
#include <talus/grains.h>

enum { MOST_VOXELS = 1 << 24 };

static const Voxel BOX_COLOR = {{200, 205, 220}, 255};

/* The cells that fall in one voxel. */
typedef struct Blend {
    uint64_t rgb[3]; /* weighted by alpha */
    uint64_t alpha;
    uint64_t cells; /* that share the alpha */
} Blend;

static int32_t divide_up(int32_t value, int32_t divisor) {
    return (value + divisor - 1) / divisor;
}

bool volume_create(Volume *volume, const talus_world *world, int32_t longest_side) {
    talus_world_info info = describe_world(world);
    *volume = (Volume){0};
    bool fits = false;
    while (!fits) {
        volume->shrink++;
        fits = true;
        for (int axis = 0; axis < 3; axis++) {
            volume->size[axis] = divide_up(info.size[axis], volume->shrink);
            fits = fits && volume->size[axis] <= longest_side;
        }
        fits = fits && volume_count(volume) <= MOST_VOXELS;
    }
    volume->voxels = calloc(volume_count(volume), sizeof *volume->voxels);
    return volume->voxels != NULL;
}

void volume_destroy(Volume *volume) {
    free(volume->voxels);
    volume->voxels = NULL;
}

/* In a flat picture, empty cells thin a voxel. In 3D that would turn every surface to haze, so
 * there only matter counts. */
static void blend_row(Blend *blends, const Voxel *cells, int32_t count, int32_t shrink, bool flat) {
    for (int32_t first = 0; first < count; first += shrink, blends++) {
        int32_t end = tl_min(first + shrink, count);
        for (int32_t x = first; x < end; x++) {
            if (cells[x].alpha != 0) {
                for (int channel = 0; channel < 3; channel++) {
                    blends->rgb[channel] += (uint64_t)cells[x].rgb[channel] * cells[x].alpha;
                }
                blends->alpha += cells[x].alpha;
                blends->cells += flat ? 0 : 1;
            }
        }
        blends->cells += flat ? (uint64_t)(end - first) : 0;
    }
}

static Voxel blended(const Blend *blend) {
    Voxel voxel = {0};
    if (blend->alpha > 0) {
        for (int channel = 0; channel < 3; channel++) {
            voxel.rgb[channel] = (uint8_t)(blend->rgb[channel] / blend->alpha);
        }
        voxel.alpha = (uint8_t)(blend->alpha / blend->cells);
    }
    return voxel;
}

/* Scratch space for shrinking one row of voxels. */
typedef struct RowScratch {
    Voxel *cells; /* `shrink` rows of the world */
    Blend *blends;
} RowScratch;

/* Fills `count` voxels along x, from the one at `first`. */
static talus_status shrink_row(Volume *volume, const talus_world *world, const int32_t first[3],
                               int32_t count, RowScratch scratch, talus_error *error) {
    talus_world_info info = describe_world(world);
    talus_region slab;
    for (int axis = 0; axis < 3; axis++) {
        slab.origin[axis] = first[axis] * volume->shrink;
        slab.size[axis] =
            tl_min((axis == 0 ? count : 1) * volume->shrink, info.size[axis] - slab.origin[axis]);
    }
    for (int32_t x = 0; x < count; x++) {
        scratch.blends[x] = (Blend){0};
    }
    int32_t end_z = slab.origin[2] + slab.size[2];
    for (slab.size[2] = 1; slab.origin[2] < end_z; slab.origin[2]++) {
        talus_status status =
            talus_world_read(world, &slab, TALUS_FIELD_RGBA, scratch.cells, 0, error);
        if (status != TALUS_OK) {
            return status;
        }
        for (int32_t row = 0; row < slab.size[1]; row++) {
            blend_row(scratch.blends, scratch.cells + (ptrdiff_t)row * slab.size[0], slab.size[0],
                      volume->shrink, info.size[2] == 1);
        }
    }
    Voxel *voxels = &volume->voxels[volume_index(volume, first[0], first[1], first[2])];
    for (int32_t x = 0; x < count; x++) {
        voxels[x] = blended(&scratch.blends[x]);
    }
    return TALUS_OK;
}

static talus_status shrink_region(Volume *volume, const talus_world *world, talus_region region,
                                  talus_error *error) {
    int32_t low[3];
    int32_t end[3];
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = region.origin[axis] / volume->shrink;
        end[axis] = divide_up(region.origin[axis] + region.size[axis], volume->shrink);
    }
    int32_t count = end[0] - low[0];
    size_t face = (size_t)volume->shrink * (size_t)volume->shrink;
    RowScratch scratch = {malloc((size_t)count * face * sizeof(Voxel)),
                          calloc((size_t)count, sizeof(Blend))};
    talus_status status = TALUS_OK;
    if (!scratch.cells || !scratch.blends) {
        tl_fail_memory(error);
        status = TALUS_ERROR_MEMORY;
    }
    for (int32_t z = low[2]; z < end[2]; z++) {
        for (int32_t y = low[1]; status == TALUS_OK && y < end[1]; y++) {
            status = shrink_row(volume, world, (int32_t[]){low[0], y, z}, count, scratch, error);
        }
    }
    free(scratch.cells);
    free(scratch.blends);
    return status;
}

static talus_status copy_region(Volume *volume, const talus_world *world, talus_region region,
                                talus_error *error) {
    ptrdiff_t row_bytes = volume->size[0] * (ptrdiff_t)sizeof(Voxel);
    int32_t end_z = region.origin[2] + region.size[2];
    talus_status status = TALUS_OK;
    for (region.size[2] = 1; status == TALUS_OK && region.origin[2] < end_z; region.origin[2]++) {
        size_t first = volume_index(volume, region.origin[0], region.origin[1], region.origin[2]);
        status = talus_world_read(world, &region, TALUS_FIELD_RGBA, &volume->voxels[first],
                                  row_bytes, error);
    }
    return status;
}

static talus_status read_cells(Volume *volume, const talus_world *world, bool *changed,
                               talus_error *error) {
    size_t count = talus_world_changes(world, volume->revision, NULL, 0);
    *changed = count > 0;
    if (count == 0) {
        return TALUS_OK;
    }
    talus_region *regions = calloc(count, sizeof *regions);
    if (!regions) {
        return tl_fail_memory(error);
    }
    talus_world_changes(world, volume->revision, regions, count);
    talus_status status = TALUS_OK;
    talus_world_info info = describe_world(world);
    for (size_t i = 0; status == TALUS_OK && i < count; i++) {
        Box shown = tl_box_within(tl_box_of_region(regions[i]), tl_box_of_size(info.size));
        if (tl_box_volume(shown) > 0) {
            status = (volume->shrink == 1 ? copy_region : shrink_region)(
                volume, world, tl_region_of_box(shown), error);
        }
    }
    free(regions);
    volume->revision = info.revision;
    return status;
}

/* It fills the voxels whose middles it covers, and at least the one that it is in. */
static void put_grain(const Volume *volume, const talus_grain *grain, Voxel color) {
    float radius = fmaxf(grain->radius / (float)volume->shrink, 0.71f);
    float middle[3];
    int32_t low[3];
    int32_t end[3];
    for (int axis = 0; axis < 3; axis++) {
        middle[axis] =
            volume->size[axis] > 1 ? grain->position[axis] / (float)volume->shrink - 0.5f : 0;
        low[axis] = (int32_t)fmaxf(0, ceilf(middle[axis] - radius));
        end[axis] = tl_min(volume->size[axis], (int32_t)(middle[axis] + radius) + 1);
    }
    for (int32_t z = low[2]; z < end[2]; z++) {
        for (int32_t y = low[1]; y < end[1]; y++) {
            for (int32_t x = low[0]; x < end[0]; x++) {
                if (hypotf(hypotf((float)x - middle[0], (float)y - middle[1]),
                           (float)z - middle[2]) <= radius) {
                    volume->voxels[volume_index(volume, x, y, z)] = color;
                }
            }
        }
    }
}

static talus_status put_grains(const Volume *volume, const talus_world *world, size_t count,
                               talus_error *error) {
    talus_grain *grains = calloc(count, sizeof *grains);
    Voxel *colors = calloc(count, sizeof *colors);
    bool has_memory = grains && colors;
    if (has_memory) {
        talus_world_grains(world, grains, count);
        talus_grains_color(world, grains, count, (uint8_t *)colors);
    }
    for (size_t i = 0; i < count && has_memory; i++) {
        put_grain(volume, &grains[i], colors[i]);
    }
    free(grains);
    free(colors);
    return has_memory ? TALUS_OK : tl_fail_memory(error);
}

/* The voxels just outside a box, or the last ones where it meets the volume's edge. In a world
 * without edges, a box may reach past the volume, and so may these. */
static void find_walls(const Volume *volume, talus_region region, int32_t walls[3][2]) {
    for (int axis = 0; axis < 3; axis++) {
        const int32_t first = region.origin[axis], end = first + region.size[axis];
        const int32_t last_voxel = volume->size[axis] - 1;
        walls[axis][0] = first < 0 ? -1 : tl_max(first - 1, 0) / volume->shrink;
        walls[axis][1] = end <= 0                                   ? -1
                         : (end - 1) / volume->shrink == last_voxel ? last_voxel
                                                                    : end / volume->shrink;
    }
}

/* It shows as those of its twelve edges that bound a closed face. */
static void put_box(const Volume *volume, const talus_grain_box *box) {
    int32_t walls[3][2];
    find_walls(volume, box->region, walls);
    for (int edge = 0; edge < 12; edge++) {
        int along = edge / 4;
        int32_t at[3] = {0};
        bool is_drawn = false;
        for (int i = 0; i < 2; i++) {
            int axis = (along + 1 + i) % 3;
            int side = edge >> i & 1;
            at[axis] = walls[axis][side];
            is_drawn |= volume->size[axis] > 1 && !(box->open_faces >> (2 * axis + side) & 1);
        }
        for (at[along] = tl_max(walls[along][0], 0);
             is_drawn && at[along] <= walls[along][1] && volume_holds(volume, at[0], at[1], at[2]);
             at[along]++) {
            volume->voxels[volume_index(volume, at[0], at[1], at[2])] = BOX_COLOR;
        }
    }
}

talus_status volume_refresh(Volume *volume, const talus_world *world, bool *changed,
                            talus_error *error) {
    size_t grains = talus_world_grains(world, NULL, 0);
    talus_grain_box box = {.struct_size = sizeof box};
    volume->revision = volume->has_grains ? 0 : volume->revision;
    volume->has_grains = grains > 0 || talus_world_grain_box(world, 0, &box, NULL) == TALUS_OK;
    talus_status status = read_cells(volume, world, changed, error);
    *changed |= volume->has_grains;
    for (int32_t index = 0; talus_world_grain_box(world, index, &box, NULL) == TALUS_OK; index++) {
        put_box(volume, &box);
    }
    return status == TALUS_OK && grains > 0 ? put_grains(volume, world, grains, error) : status;
}

#include "render/deep/fields.h"

#include "base/error.h"
#include "render/deep/tile.h"
#include <stdlib.h>
#include <string.h>

enum { MARK_DUE = 1, MARK_HAS_GAS = 2 };

/* A skin may pass through a cell whose own value is this high. */
enum { NEAR_SKIN = UINT8_MAX / 4 };

static bool volume_create(Volume *volume, Gl *gl, GLenum format, const int32_t size[3]) {
    volume->bytes = calloc((size_t)index_in(size, 0, 0, size[2]), format == GL_R8 ? 1 : 4);
    if (volume->bytes) {
        gl_fit_texture(gl, &volume->texture, format, size);
        gl_upload(gl, &volume->texture, NULL, volume->bytes);
    }
    return volume->bytes != NULL;
}

static void volume_destroy(Volume *volume) {
    free(volume->bytes);
    gl_drop_texture(&volume->texture);
}

static void volume_store(Volume *volume, const talus_region *region, const void *tile_array) {
    const ptrdiff_t bytes = volume->texture.format == GL_R8 ? 1 : 4;
    const int32_t *at = region->origin;
    for (int32_t z = 0; z < region->size[2]; z++) {
        for (int32_t y = 0; y < region->size[1]; y++) {
            memcpy(volume->bytes +
                       bytes * index_in(volume->texture.size, at[0], at[1] + y, at[2] + z),
                   (const uint8_t *)tile_array + bytes * (z * TILE_SIDE_3D + y) * TILE_SIDE_3D,
                   (size_t)(bytes * region->size[0]));
        }
    }
}

void fields_create(Fields *fields, Gl *gl, const int32_t size[3]) {
    for (int axis = 0; axis < 3; axis++) {
        fields->size[axis] = size[axis];
        fields->tiles[axis] = (size[axis] + TILE_SIDE_3D - 1) / TILE_SIDE_3D;
    }
    fields->marks = calloc((size_t)index_in(fields->tiles, 0, 0, fields->tiles[2]), 1);
    fields->rows =
        calloc((size_t)fields->tiles[1] * (size_t)fields->tiles[2], sizeof *fields->rows);
    fields->kinds = calloc((size_t)index_in(size, 0, 0, size[2]), 1);
    if (!fields->kinds || !fields->marks || !fields->rows ||
        !clearance_create(&fields->clearance, size) ||
        !volume_create(&fields->shape, gl, GL_RGBA8, size) ||
        !volume_create(&fields->crowd, gl, GL_R8, size) ||
        !volume_create(&fields->vapour, gl, GL_RGBA8, size)) {
        tl_fail_memory(&gl->error);
    }
    gl_fit_texture(gl, &fields->clearance_texture, GL_R8, fields->clearance.size);
}

void fields_destroy(Fields *fields) {
    free(fields->kinds);
    free(fields->marks);
    free(fields->rows);
    volume_destroy(&fields->shape);
    volume_destroy(&fields->crowd);
    volume_destroy(&fields->vapour);
    clearance_destroy(&fields->clearance);
    gl_drop_texture(&fields->clearance_texture);
    *fields = (Fields){0};
}

static void mark_bricks(Clearance *clearance, const talus_region *region, const Tile *tile) {
    bool filled[2][2][2] = {{{0}}};
    for (int32_t z = 0; z < region->size[2]; z++) {
        for (int32_t y = 0; y < region->size[1]; y++) {
            for (int32_t x = 0; x < region->size[0]; x++) {
                const uint8_t *shape = tile->shape[(z * TILE_SIDE_3D + y) * TILE_SIDE_3D + x];
                filled[z / BRICK_SIDE][y / BRICK_SIDE][x / BRICK_SIDE] |=
                    ((shape[SHAPE_OPAQUE] | shape[SHAPE_CLEAR]) > NEAR_SKIN) |
                    ((shape[SHAPE_GAS] | shape[SHAPE_KIND]) > 0);
            }
        }
    }
    const int32_t *at = region->origin;
    for (int32_t z = 0; z < region->size[2]; z += BRICK_SIDE) {
        for (int32_t y = 0; y < region->size[1]; y += BRICK_SIDE) {
            for (int32_t x = 0; x < region->size[0]; x += BRICK_SIDE) {
                clearance_mark(clearance, (int32_t[]){at[0] + x, at[1] + y, at[2] + z},
                               filled[z / BRICK_SIDE][y / BRICK_SIDE][x / BRICK_SIDE]);
            }
        }
    }
}

/* True if its vapour has changed. */
static bool make_tile(Fields *fields, const Shot *shot, const talus_region *region, uint8_t *mark) {
    Tile tile;
    bool had_gas = *mark & MARK_HAS_GAS;
    bool has_gas = tile_make_skins(&tile, fields->kinds, fields->size, region->origin);
    if (has_gas) {
        tile_make_vapour(&tile, shot, region->origin);
    } else {
        memset(tile.vapour, 0, sizeof tile.vapour);
    }
    *mark = has_gas ? MARK_HAS_GAS : 0;
    volume_store(&fields->shape, region, tile.shape);
    volume_store(&fields->crowd, region, tile.crowd);
    if (has_gas || had_gas) {
        volume_store(&fields->vapour, region, tile.vapour);
    }
    mark_bricks(&fields->clearance, region, &tile);
    return has_gas || had_gas;
}

typedef struct Batch {
    Fields *fields;
    const Shot *shot;
} Batch;

static void note_kinds(const Batch *batch, const talus_region *region) {
    const int32_t *at = region->origin;
    for (int32_t z = at[2]; z < at[2] + region->size[2]; z++) {
        for (int32_t y = at[1]; y < at[1] + region->size[1]; y++) {
            ptrdiff_t first = index_in(batch->fields->size, at[0], y, z);
            for (ptrdiff_t cell = first; cell < first + region->size[0]; cell++) {
                batch->fields->kinds[cell] =
                    kind_bits(batch->shot, batch->shot->mirror.texels[cell]);
            }
        }
    }
}

static void note_change(void *context, int32_t index) {
    const Batch *batch = context;
    note_kinds(batch, &batch->shot->mirror.changes[index].tile);
}

static void make_row(void *context, int32_t index) {
    const Batch *batch = context;
    Fields *fields = batch->fields;
    TileRow *row = &fields->rows[index];
    const talus_region all = region_of_size(fields->size);
    for (int32_t x = 0; x < fields->tiles[0]; x++) {
        uint8_t *mark = &fields->marks[index_in(fields->tiles, x, row->y, row->z)];
        talus_region region = {{x * TILE_SIDE_3D, row->y * TILE_SIDE_3D, row->z * TILE_SIDE_3D},
                               {TILE_SIDE_3D, TILE_SIDE_3D, TILE_SIDE_3D}};
        if (*mark & MARK_DUE && region_clip(&region, &all)) {
            region_join(&row->made, &region);
            if (make_tile(fields, batch->shot, &region, mark)) {
                region_join(&row->gassy, &region);
            }
        }
    }
}

static void list_due_rows(Fields *fields) {
    const uint8_t *mark = fields->marks;
    for (int32_t row = 0; row < fields->tiles[1] * fields->tiles[2]; row++) {
        int any = 0;
        for (int32_t x = 0; x < fields->tiles[0]; x++) {
            any |= *mark++;
        }
        if (any & MARK_DUE) {
            fields->rows[fields->row_count++] =
                (TileRow){.y = row % fields->tiles[1], .z = row / fields->tiles[1]};
        }
    }
}

/* What comes in is air, until the mirror's changes say otherwise. The tiles that are now at a side,
 * or were, have other neighbours. */
static void scroll(Fields *fields, Shift shift) {
    const Shift tiles = shift_in(shift, TILE_SIDE_3D);
    scroll_array(fields->kinds, 1, fields->size, shift, 0);
    scroll_array(fields->shape.bytes, 4, fields->size, shift, 0);
    scroll_array(fields->crowd.bytes, 1, fields->size, shift, 0);
    scroll_array(fields->vapour.bytes, 4, fields->size, shift, 0);
    scroll_array(fields->marks, 1, fields->tiles, tiles, MARK_DUE);
    clearance_scroll(&fields->clearance, shift);
    const talus_region all = region_of_size(fields->tiles);
    for (int side = 0; side < 4; side++) {
        const int axis = side / 2 * 2;
        const int32_t moved = axis == 0 ? tiles.x : tiles.z;
        talus_region slab = all;
        slab.origin[axis] = side % 2 ? all.size[axis] - 1 - tl_max(moved, 0) : tl_max(-moved, 0);
        slab.size[axis] = 1;
        if (moved != 0 && region_clip(&slab, &all)) {
            mark_tiles(fields->marks, fields->tiles, 1, &slab, MARK_DUE);
        }
    }
}

static void upload(const Fields *fields, const Shot *shot) {
    const Gl *gl = &shot->gl;
    if (shift_moves(shot->mirror.shift)) {
        gl_upload(gl, &fields->shape.texture, NULL, fields->shape.bytes);
        gl_upload(gl, &fields->crowd.texture, NULL, fields->crowd.bytes);
        gl_upload(gl, &fields->vapour.texture, NULL, fields->vapour.bytes);
        return;
    }
    for (const TileRow *row = fields->rows; row < fields->rows + fields->row_count; row++) {
        gl_upload(gl, &fields->shape.texture, &row->made, fields->shape.bytes);
        gl_upload(gl, &fields->crowd.texture, &row->made, fields->crowd.bytes);
        if (row->gassy.size[0] > 0) {
            gl_upload(gl, &fields->vapour.texture, &row->gassy, fields->vapour.bytes);
        }
    }
}

/* False if no tile is due. */
static bool mark_due(Fields *fields, const Shot *shot) {
    const talus_region all = region_of_size(fields->size);
    const Mirror *mirror = &shot->mirror;
    if (mirror->reloaded || shot->rematerialised) {
        mark_tiles(fields->marks, fields->tiles, TILE_SIDE_3D, &all, MARK_DUE);
        return true;
    }
    for (size_t index = 0; index < mirror->change_count; index++) {
        const talus_region *reshaped = &mirror->changes[index].reshaped;
        talus_region reached = region_grown(*reshaped, TILE_REACH);
        if (reshaped->size[0] > 0 && region_clip(&reached, &all)) {
            mark_tiles(fields->marks, fields->tiles, TILE_SIDE_3D, &reached, MARK_DUE);
        }
    }
    return mirror->change_count > 0 || shift_moves(mirror->shift);
}

void fields_update(Fields *fields, const Shot *shot) {
    fields->row_count = 0;
    if (shift_moves(shot->mirror.shift)) {
        scroll(fields, shot->mirror.shift);
    }
    if (!mark_due(fields, shot)) {
        return;
    }
    list_due_rows(fields);
    Batch batch = {fields, shot};
    if (shot->mirror.reloaded || shot->rematerialised) {
        const talus_region all = region_of_size(fields->size);
        note_kinds(&batch, &all);
    } else {
        tl_pool_run(shot->mirror.pool, note_change, &batch, (int32_t)shot->mirror.change_count);
    }
    tl_pool_run(shot->mirror.pool, make_row, &batch, fields->row_count);
    upload(fields, shot);
    if (clearance_measure(&fields->clearance)) {
        gl_upload(&shot->gl, &fields->clearance_texture, NULL, fields->clearance.distances);
    }
}

void fields_bind(const Fields *fields, Gl *gl) {
    vec3s size = cells_vector(fields->size);
    vec3s low = cells_vector(fields->clearance.filled.origin);
    vec3s high = glms_vec3_add(low, cells_vector(fields->clearance.filled.size));
    gl_set_vec3(gl, "filled_low", glms_vec3_minv(low, size));
    gl_set_vec3(gl, "filled_high", glms_vec3_minv(high, size));
    gl_set_texture(gl, "shape_field", &fields->shape.texture);
    gl_set_texture(gl, "crowd_field", &fields->crowd.texture);
    gl_set_texture(gl, "vapour_field", &fields->vapour.texture);
    gl_set_texture(gl, "clearance", &fields->clearance_texture);
}

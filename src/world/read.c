/* Copying cells out of a world. */
#include "world/read.h"

#include "base/sized.h"
#include "world/colour.h"
#include "world/looks.h"
#include "world/paint/coat.h"
#include "world/passes/wind.h"

#include <string.h>

enum { BRICKS_AHEAD = 4 };

static float bar_of(int16_t word) {
    return (float)(word & ~PRESSURE_HELD) / BAR;
}

talus_status talus_world_cell(const talus_world *world, int32_t x, int32_t y, int32_t z,
                              talus_cell *cell, talus_error *error) {
    Point point = {{x, y, z}};
    if (!world || !tl_inside(&world->grid, point)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "(%d, %d, %d) is outside the world", x, y, z);
    }
    Cell found = tl_read_cell(&world->grid, point);
    talus_cell whole = {
        .material = world->tables->kinds[found.material].shown,
        .pressure = bar_of(found.pressure),
        .origin = tl_origin_of(world->tables, &found),
        .temperature = tl_to_celsius(tl_temperature(world->tables, found.material, found.heat)),
    };
    Paint paint = tl_paint_at(&world->grid, point);
    memcpy(whole.paint, &paint, sizeof paint);
    if (found.velocity[Y] == SINKING || found.velocity[Y] == UNTRIED) {
        found.velocity[Y] = 0;
    }
    for (int axis = 0; axis < AXES; axis++) {
        float wind = (float)tl_wind_at(&world->grid, point, axis) / WIND_PER_SPEED;
        float speed = found.material == TALUS_EMPTY ? wind : (float)found.velocity[axis];
        whole.velocity[axis] = speed * FULL_SPEED / SPEED_ONE;
    }
    return tl_sized_write(&whole, sizeof whole, cell, "talus_cell", error);
}

static bool is_texel(talus_field field) {
    return field == TALUS_FIELD_TEXEL || field == TALUS_FIELD_TEXEL_AIR;
}

static size_t field_bytes(talus_field field) {
    return field == TALUS_FIELD_MATERIAL ? sizeof(uint16_t)
           : is_texel(field)             ? sizeof(talus_texel)
                                         : 4;
}

static void read_paint(const Grid *grid, Point point, int length, unsigned char *out) {
    static const Paint bare[BRICK_WIDTH];
    const Coat *coat = tl_coat_of(tl_slot_at(grid, point));
    const Paint *cells = coat ? coat->cells[tl_brick_at(grid, point)] : bare;
    memcpy(out, cells + point.at[X] % BRICK_WIDTH, (size_t)length * sizeof(Paint));
}

/* Reads cells that lie within one brick. */
static void read_run(const talus_world *world, Point point, int length, talus_field field,
                     unsigned char *out) {
    const Grid *grid = &world->grid;
    if (field == TALUS_FIELD_PAINT) {
        read_paint(grid, point, length, out);
        return;
    }
    const Slot *slot = tl_slot_at(grid, point);
    bool shows_air = field == TALUS_FIELD_TEMPERATURE || field == TALUS_FIELD_TEXEL_AIR;
    if (!slot->chunk && slot->fill == TALUS_EMPTY && !shows_air) {
        memset(out, 0, (size_t)length * field_bytes(field));
        return;
    }
    Brick scratch;
    Brick *brick = tl_slot_brick(grid, slot, tl_brick_at(grid, point), &scratch);
    if (is_texel(field)) {
        /* A region's next rows are the next bricks, each on other cache lines than the last. */
        const int ahead = tl_brick_at(grid, point) + BRICKS_AHEAD;
        for (int half = 0; slot->chunk && ahead < CHUNK_BRICKS && half < 2; half++) {
            __builtin_prefetch(slot->chunk->bricks[ahead].words[half][PLANE_MATTER]);
        }
        tl_read_texels(world, brick, point, length, shows_air, out);
        return;
    }
    for (int i = 0; i < length; i++, point.at[X]++, out += field_bytes(field)) {
        CellAt at = tl_cell_in(brick, point.at[X] % BRICK_WIDTH);
        int row = tl_material_of(at);
        if (field == TALUS_FIELD_RGBA) {
            tl_colour_of(world, at, point, out);
        } else if (field == TALUS_FIELD_MATERIAL) {
            uint16_t shown = (uint16_t)world->tables->kinds[row].shown;
            memcpy(out, &shown, sizeof shown);
        } else {
            float value = field == TALUS_FIELD_PRESSURE
                              ? bar_of(*tl_word(at, PLANE_PRESSURE))
                              : tl_to_celsius(tl_temperature(world->tables, row, tl_heat_of(at)));
            memcpy(out, &value, sizeof value);
        }
    }
}

talus_status tl_region_read(const Grid *grid, const talus_region *given, talus_region *region,
                            talus_error *error) {
    *region =
        given ? *given : (talus_region){.size = {grid->size[X], grid->size[Y], grid->size[Z]}};
    for (int axis = 0; axis < AXES; axis++) {
        int64_t end = (int64_t)region->origin[axis] + region->size[axis];
        if (region->origin[axis] < 0 || region->size[axis] < 1 || end > grid->size[axis]) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "the region has %d cells from %c = %d; it needs at least one, and the "
                           "world runs from 0 to %d",
                           region->size[axis], "xyz"[axis], region -> origin[axis],
                           grid -> size[axis] - 1);
        }
    }
    return TALUS_OK;
}

talus_status tl_check_row_bytes(ptrdiff_t row_bytes, ptrdiff_t packed, talus_error *error) {
    if (row_bytes != 0 && row_bytes > -packed && row_bytes < packed) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "rows %td bytes apart cannot hold %td bytes",
                       row_bytes, packed);
    }
    return TALUS_OK;
}

talus_status talus_world_read(const talus_world *world, const talus_region *region,
                              talus_field field, void *out, ptrdiff_t row_bytes,
                              talus_error *error) {
    if (!world || !out || (unsigned)field > TALUS_FIELD_PAINT) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "reading needs a world, a field and a buffer");
    }
    talus_region box;
    talus_status status = tl_region_read(&world->grid, region, &box, error);
    if (status != TALUS_OK) {
        return status;
    }
    ptrdiff_t packed = (ptrdiff_t)((size_t)box.size[X] * field_bytes(field));
    status = tl_check_row_bytes(row_bytes, packed, error);
    if (status != TALUS_OK) {
        return status;
    }
    for (int64_t row = 0; row < (int64_t)box.size[Y] * box.size[Z]; row++) {
        unsigned char *first = (unsigned char *)out + row * (row_bytes ? row_bytes : packed);
        Point point = {{box.origin[X], box.origin[Y] + (int32_t)(row % box.size[Y]),
                        box.origin[Z] + (int32_t)(row / box.size[Y])}};
        for (int32_t done = 0; done < box.size[X];) {
            int length = tl_min(box.size[X] - done, BRICK_WIDTH - point.at[X] % BRICK_WIDTH);
            read_run(world, point, length, field, first + (size_t)done * field_bytes(field));
            done += length;
            point.at[X] += length;
        }
    }
    return TALUS_OK;
}

size_t talus_world_changes(const talus_world *world, uint64_t since, talus_region *regions,
                           size_t capacity) {
    size_t count = 0;
    for (size_t index = 0; world && index < world->grid.slot_count; index++) {
        const Slot *slot = &world->grid.slots[index];
        if (slot->revision > since && count++ < capacity && regions) {
            Point origin = tl_brick_origin(&world->grid, slot, 0);
            regions[count - 1] =
                (talus_region){{origin.at[X], origin.at[Y], origin.at[Z]},
                               {slot->extent[X], slot->extent[Y], slot->extent[Z]}};
        }
    }
    return count;
}

size_t talus_world_awake(const talus_world *world, talus_region *regions, size_t capacity) {
    size_t count = 0;
    for (size_t index = 0; world && index < world->grid.slot_count; index++) {
        const Grid *grid = &world->grid;
        const Slot *slot = &grid->slots[index];
        uint64_t awake = tl_bricks_inside(grid, slot) & (world->sleeps ? slot->awake : UINT64_MAX);
        FOR_EACH_BIT(brick, awake) {
            Point at = tl_brick_origin(grid, slot, brick);
            bool goes_on = brick % (1 << grid->shift[Y]) > 0 && awake >> (brick - 1) & 1;
            count += !goes_on;
            if (regions && count <= capacity && goes_on) {
                regions[count - 1].size[Y]++;
            } else if (regions && count <= capacity) {
                regions[count - 1] =
                    (talus_region){{at.at[X], at.at[Y], at.at[Z]}, {slot->extent[X], 1, 1}};
            }
        }
    }
    return count;
}

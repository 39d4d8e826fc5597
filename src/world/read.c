/* Copying cells out of a world. */
#include "base/sized.h"
#include "world/world.h"

#include <string.h>

/* At a `grain` of 1, the share by which the lightest and darkest shades differ from the colour. */
static const double FULL_GRAIN = 0.4;

talus_status talus_world_cell(const talus_world *world, int32_t x, int32_t y, int32_t z,
                              talus_cell *cell, talus_error *error) {
    Point point = {{x, y, z}};
    if (!world || !tl_inside(&world->grid, point)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "(%d, %d, %d) is outside the world", x, y, z);
    }
    Cell found = tl_read_cell(&world->grid, point);
    talus_cell whole = {
        .material = found.material,
        .temperature = tl_to_celsius(tl_temperature(world->tables, found.material, found.heat)),
    };
    if (found.velocity[Y] == SINKING || found.velocity[Y] == UNTRIED) {
        found.velocity[Y] = 0;
    }
    for (int axis = 0; axis < AXES; axis++) {
        whole.velocity[axis] = (float)found.velocity[axis] * FULL_SPEED / SPEED_ONE;
    }
    return tl_sized_write(&whole, sizeof whole, cell, "talus_cell", error);
}

static void read_colour(const talus_world *world, CellAt at, Point point, unsigned char *out) {
    int index = tl_material_of(at);
    if (index == TALUS_EMPTY) {
        memset(out, 0, 4);
        return;
    }
    const Material *material = &world->pack->materials[index];
    int shade = (uint16_t)*tl_word(at, PLANE_MATTER) >> MATTER_SHADE_SHIFT;
    shade = shade ? shade : 1 + (int)(tl_dice_at(0, point) % (SHADES - 1));
    int gain =
        256 + (int)(material->grain * FULL_GRAIN * 256) * (shade - SHADES / 2) / (SHADES / 2);
    for (int channel = 0; channel < 3; channel++) {
        out[channel] = (unsigned char)tl_min(UINT8_MAX, material->rgba[channel] * gain >> 8);
    }
    out[3] = (unsigned char)tl_max(1, material->rgba[3]);
}

static size_t field_bytes(talus_field field) {
    return field == TALUS_FIELD_MATERIAL ? sizeof(uint16_t) : 4;
}

/* Reads cells that lie within one brick. */
static void read_run(const talus_world *world, Point point, int length, talus_field field,
                     unsigned char *out) {
    const Grid *grid = &world->grid;
    const Slot *slot = tl_slot_at(grid, point);
    if (!slot->chunk && slot->fill == TALUS_EMPTY && field != TALUS_FIELD_TEMPERATURE) {
        memset(out, 0, (size_t)length * field_bytes(field));
        return;
    }
    Brick scratch;
    Brick *brick = tl_slot_brick(grid, slot, tl_brick_at(grid, point), &scratch);
    for (int i = 0; i < length; i++, point.at[X]++, out += field_bytes(field)) {
        CellAt at = tl_cell_in(brick, point.at[X] % BRICK_WIDTH);
        uint16_t material = (uint16_t)tl_material_of(at);
        if (field == TALUS_FIELD_RGBA) {
            read_colour(world, at, point, out);
        } else if (field == TALUS_FIELD_MATERIAL) {
            memcpy(out, &material, sizeof material);
        } else {
            float celsius = tl_to_celsius(tl_temperature(world->tables, material, tl_heat_of(at)));
            memcpy(out, &celsius, sizeof celsius);
        }
    }
}

static talus_status check_region(const Grid *grid, const talus_region *region, talus_error *error) {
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

static talus_region whole_world(const Grid *grid) {
    return (talus_region){.size = {grid->size[X], grid->size[Y], grid->size[Z]}};
}

talus_status talus_world_read(const talus_world *world, const talus_region *region,
                              talus_field field, void *out, ptrdiff_t row_bytes,
                              talus_error *error) {
    if (!world || !out || (unsigned)field > TALUS_FIELD_TEMPERATURE) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "reading needs a world, a field and a buffer");
    }
    talus_region box = region ? *region : whole_world(&world->grid);
    talus_status status = check_region(&world->grid, &box, error);
    if (status != TALUS_OK) {
        return status;
    }
    ptrdiff_t packed = (ptrdiff_t)((size_t)box.size[X] * field_bytes(field));
    if (row_bytes != 0 && row_bytes > -packed && row_bytes < packed) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "rows %td bytes apart cannot hold %td bytes",
                       row_bytes, packed);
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

/* Copying cells out of a world. */
#include "world/queries/read.h"

#include "base/sized.h"
#include "world/land/land.h"
#include "world/queries/colour.h"
#include "world/queries/looks.h"

#include <string.h>

static float bar_of(int16_t word) {
    return (float)(word & ~PRESSURE_HELD) / BAR;
}

static float seconds_left(const talus_world *world, const Cell *cell) {
    const Kind *kind = &world->tables->kinds[cell->material];
    double frames = 0;
    if (kind->lifetime) {
        frames = (uint16_t)(cell->life - tl_frame(world));
    } else if (kind->fuel.wear > 0) {
        int32_t spent = kind->ageing || kind->clones ? 0 : cell->life;
        frames = (kind->fuel.stages - spent) * BURN_PERIOD * 0x1p32 / (double)kind->fuel.wear;
    }
    return (float)(frames / FRAMES_PER_SECOND);
}

typedef struct Probing {
    const talus_world *world;
    talus_cell cell;
} Probing;

static void probe(void *context, const Run *run) {
    Probing *probing = context;
    const Tables *tables = probing->world->tables;
    Cell found = tl_cell_load(tl_run_cell(run, 0));
    probing->cell = (talus_cell){
        .material = tables->kinds[found.material].shown,
        .pressure = bar_of(found.pressure),
        .origin = tl_origin_of(tables, &found),
        .temperature = tl_to_celsius(tl_temperature(tables, found.material, found.heat)),
        .life = seconds_left(probing->world, &found),
    };
    Paint paint = tl_run_paint(run, 0);
    memcpy(probing->cell.paint, &paint, sizeof paint);
    if (tl_is_mark(found.velocity[Y])) {
        found.velocity[Y] = 0;
    }
    for (int axis = 0; axis < AXES; axis++) {
        float wind = (float)tl_run_wind(run, 0, axis) / WIND_PER_SPEED;
        float speed = found.material == TALUS_EMPTY ? wind : (float)found.velocity[axis];
        probing->cell.velocity[axis] = speed * FULL_SPEED / SPEED_ONE;
    }
}

talus_status talus_world_cell(const talus_world *world, int32_t x, int32_t y, int32_t z,
                              talus_cell *cell, talus_error *error) {
    Point place = {{x, y, z}};
    if (!world || !tl_box_holds(tl_world_bounds(world), place)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "(%d, %d, %d) is outside the world", x, y, z);
    }
    Probing probing = {.world = world};
    talus_status status = tl_read_runs(world, (Box){place, place}, probe, &probing, error);
    return status == TALUS_OK
               ? tl_sized_write(&probing.cell, sizeof probing.cell, cell, "talus_cell", error)
               : status;
}

static bool is_texel(talus_field field) {
    return field == TALUS_FIELD_TEXEL || field == TALUS_FIELD_TEXEL_AIR;
}

static size_t field_bytes(talus_field field) {
    return field == TALUS_FIELD_MATERIAL ? sizeof(uint16_t)
           : is_texel(field)             ? sizeof(talus_texel)
                                         : 4;
}

typedef struct Copy {
    const talus_world *world;
    talus_field field;
    Box box;
    unsigned char *out;
    ptrdiff_t row_bytes;
} Copy;

static void read_cell(const Copy *copy, const Run *run, int i, unsigned char *out) {
    const Tables *tables = copy->world->tables;
    CellAt at = tl_run_cell(run, i);
    int row = tl_material_of(at);
    if (copy->field == TALUS_FIELD_RGBA) {
        tl_colour_of(copy->world, run, i, out);
    } else if (copy->field == TALUS_FIELD_MATERIAL) {
        uint16_t shown = (uint16_t)tables->kinds[row].shown;
        memcpy(out, &shown, sizeof shown);
    } else {
        float value = copy->field == TALUS_FIELD_PRESSURE
                          ? bar_of(*tl_word(at, PLANE_PRESSURE))
                          : tl_to_celsius(tl_temperature(tables, row, tl_heat_of(at)));
        memcpy(out, &value, sizeof value);
    }
}

static void read_run(void *context, const Run *run) {
    const Copy *copy = context;
    const size_t bytes = field_bytes(copy->field);
    Point within = tl_point_add(run->first, copy->box.low, -1);
    ptrdiff_t row = (ptrdiff_t)within.at[Z] * tl_box_side(copy->box, Y) + within.at[Y];
    unsigned char *out = copy->out + row * copy->row_bytes + (size_t)within.at[X] * bytes;
    bool shows_air = copy->field == TALUS_FIELD_TEMPERATURE || copy->field == TALUS_FIELD_TEXEL_AIR;
    if (copy->field == TALUS_FIELD_PAINT && run->paints) {
        memcpy(out, run->paints + tl_run_x(run, 0), (size_t)run->length * bytes);
    } else if (copy->field == TALUS_FIELD_PAINT || (run->is_still_air && !shows_air)) {
        memset(out, 0, (size_t)run->length * bytes);
    } else if (is_texel(copy->field)) {
        tl_read_texels(copy->world, run, shows_air, out);
    } else {
        for (int i = 0; i < run->length; i++, out += bytes) {
            read_cell(copy, run, i, out);
        }
    }
}

talus_status tl_region_read(const talus_world *world, const talus_region *given,
                            talus_region *region, talus_error *error) {
    const Box bounds = tl_world_bounds(world);
    *region = given ? *given
                    : tl_region_of_box(tl_box_within(tl_box_of_size(tl_world_size(world)), bounds));
    for (int axis = 0; axis < AXES; axis++) {
        int32_t first = region->origin[axis];
        int32_t count = region->size[axis];
        if (first < bounds.low.at[axis] || count < 1 ||
            (int64_t)first + count - 1 > bounds.high.at[axis]) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "the region has %d cells from %c = %d; it needs at least one, and the "
                           "world runs from %d to %d",
                           count, "xyz"[axis], first, bounds.low.at[axis], bounds.high.at[axis]);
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
    talus_status status = tl_region_read(world, region, &box, error);
    if (status != TALUS_OK) {
        return status;
    }
    ptrdiff_t packed = (ptrdiff_t)((size_t)box.size[X] * field_bytes(field));
    status = tl_check_row_bytes(row_bytes, packed, error);
    if (status != TALUS_OK) {
        return status;
    }
    Copy copy = {world, field, tl_box_of_region(box), out, row_bytes ? row_bytes : packed};
    return tl_read_runs(world, copy.box, read_run, &copy, error);
}

typedef struct Listing {
    talus_region *regions;
    size_t count, capacity;
} Listing;

static void list(Listing *listing, Box box) {
    if (listing->count++ < listing->capacity && listing->regions) {
        listing->regions[listing->count - 1] = tl_region_of_box(box);
    }
}

size_t talus_world_changes(const talus_world *world, uint64_t since, talus_region *regions,
                           size_t capacity) {
    Listing listing = {regions, 0, capacity};
    const Wake *wake = world && world->land ? &world->land->wake : NULL;
    if (wake && since < wake->forgotten) {
        list(&listing, tl_world_bounds(world));
        return listing.count;
    }
    for (int i = 0; wake && i < WAKE_MARKS; i++) {
        if (wake->marks[i].revision > since) {
            list(&listing, wake->marks[i].cells);
        }
    }
    for (size_t index = 0; world && index < world->grid.slot_count; index++) {
        const Slot *slot = &world->grid.slots[index];
        if (slot->revision > since && !slot->is_frozen) {
            list(&listing, tl_slot_cells(&world->grid, slot));
        }
    }
    return listing.count;
}

size_t talus_world_awake(const talus_world *world, talus_region *regions, size_t capacity) {
    size_t count = 0;
    for (size_t index = 0; world && index < world->grid.slot_count; index++) {
        const Grid *grid = &world->grid;
        const Slot *slot = &grid->slots[index];
        uint64_t awake = tl_bricks_inside(grid, slot) & (world->sleeps ? slot->awake : UINT64_MAX);
        FOR_EACH_BIT(brick, slot->is_frozen ? 0 : awake) {
            Point at = tl_world_point(grid, tl_brick_origin(grid, slot, brick));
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

/* Setting one property of cells, or adding to it. */
#include "world/changes/product.h"
#include "world/passes/wind.h"
#include "world/solid.h"
#include "world/tools/rewrite.h"
#include "world/tools/tools.h"

#include <math.h>
#include <string.h>

/* The command's values, in the engine's units. */
typedef struct Values {
    const talus_world *world;
    const talus_command *command;
    bool adds, on_air;
    uint32_t salt;
    int32_t temperature, frames, pressure;
    int32_t velocity[AXES]; /* as tl_fine_speed gives it */
} Values;

/* The heat that gives another row the same temperature. */
static int32_t heat_as(const Tables *tables, const Cell *old, int row) {
    return tl_heat_at(tables, row, tl_temperature(tables, old->material, old->heat));
}

static void set_material(const Values *values, Draft *draft) {
    const Tables *tables = values->world->tables;
    const talus_command *command = values->command;
    Cell old = draft->cell;
    if (tables->kinds[old.material].shown == command->material) {
        return;
    }
    int row = command->origin ? tl_nearest_row(tables, command->material, command->origin, 0)
                              : tl_row_after(tables, command->material, old.material);
    const Kind *kind = &tables->kinds[row];
    Cell cell =
        tl_cell_new(tables, row, tl_frame(values->world), tl_dice_at(values->salt, draft->point));
    cell.heat = row == TALUS_EMPTY ? cell.heat : heat_as(tables, &old, row);
    cell.shade = cell.shade && old.shade ? old.shade : cell.shade;
    tl_keep_in_body(tables, &old, &cell);
    cell.life |= (uint16_t)(kind->clones ? command->origin : 0);
    cell.pressure = old.pressure;
    if (kind->is_loose && !tables->kinds[old.material].ray_speed) {
        memcpy(cell.velocity, old.velocity, sizeof cell.velocity);
    }
    draft->cell = cell;
}

static void set_origin(const Values *values, Cell *cell) {
    const Tables *tables = values->world->tables;
    const Kind *kind = &tables->kinds[cell->material];
    int origin = values->command->origin;
    if (kind->clones) {
        cell->life = (uint16_t)((cell->life & ~MATTER_MATERIAL) | origin);
        return;
    }
    /* A melt has no row of its own for what it sets as anyway. */
    bool is_plain = origin == TALUS_EMPTY || tables->kinds[kind->shown].cold.become == origin;
    int row = tl_origin_row(tables, kind->shown, origin);
    row = row == TALUS_NO_MATERIAL && is_plain ? kind->shown : row;
    if (row != TALUS_NO_MATERIAL && row != kind->base) {
        row = tl_variant_row(tables, row, kind->variant);
        cell->heat = heat_as(tables, cell, row);
        cell->material = (uint16_t)row;
    }
}

static void change_temperature(const Values *values, Cell *cell) {
    const talus_world *world = values->world;
    if (values->on_air && world->modes[TALUS_MODE_AMBIENT_HEAT] == TALUS_AMBIENT_HEAT_OFF) {
        return;
    }
    if (values->adds) {
        tl_warm(world->tables, cell, values->temperature);
    } else {
        cell->heat = tl_heat_at(world->tables, cell->material, values->temperature);
    }
}

static void set_life(const Values *values, Cell *cell) {
    const Kind *kind = &values->world->tables->kinds[cell->material];
    if (kind->lifetime) {
        int32_t frames = tl_clamp(values->frames, 1, kind->lifetime);
        cell->life = tl_deadline(tl_frame(values->world) + (uint64_t)frames);
    } else if (kind->fuel.stages > 1 && !kind->ageing && !kind->clones) {
        const uint64_t half = (uint64_t)1 << 31;
        uint64_t left = ((uint64_t)values->frames * kind->fuel.wear / BURN_PERIOD + half) >> 32;
        cell->life = (uint16_t)(kind->fuel.stages - tl_clamp((int32_t)left, 1, kind->fuel.stages));
    }
}

static void change_velocity(const Values *values, Draft *draft) {
    const talus_world *world = values->world;
    Cell *cell = &draft->cell;
    const Kind *kind = &world->tables->kinds[cell->material];
    draft->replaces_wind = values->on_air && !values->adds;
    int32_t velocity[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int32_t fine = values->velocity[axis];
        if (values->on_air) {
            draft->wind[axis] = values->adds ? tl_share_of_node(&world->grid, fine) : fine;
        }
        int32_t speed = (fine + (fine < 0 ? -WIND_PER_SPEED : WIND_PER_SPEED) / 2) / WIND_PER_SPEED;
        velocity[axis] = speed + (values->adds ? cell->velocity[axis] : 0);
        if (kind->is_loose) {
            cell->velocity[axis] = (int16_t)velocity[axis];
        }
    }
    if (kind->ray_speed) {
        tl_cell_aim(world->tables, cell, velocity);
    }
}

static void change_pressure(const Values *values, Cell *cell) {
    const Kind *kind = &values->world->tables->kinds[cell->material];
    if (!tl_is_static(kind->traits)) {
        int32_t before = values->adds ? cell->pressure & ~PRESSURE_HELD : 0;
        cell->pressure =
            (int16_t)tl_clamp(before + values->pressure, -PRESSURE_LIMIT, PRESSURE_LIMIT);
    }
}

static void change_cell(const void *context, Draft *draft) {
    const Values *values = context;
    talus_property property = values->command->property;
    if (draft->cell.material == TALUS_EMPTY && !values->on_air &&
        property != TALUS_PROPERTY_PRESSURE) {
        return;
    }
    switch (property) {
    case TALUS_PROPERTY_MATERIAL:
        set_material(values, draft);
        break;
    case TALUS_PROPERTY_ORIGIN:
        set_origin(values, &draft->cell);
        break;
    case TALUS_PROPERTY_TEMPERATURE:
        change_temperature(values, &draft->cell);
        break;
    case TALUS_PROPERTY_LIFE:
        set_life(values, &draft->cell);
        break;
    case TALUS_PROPERTY_VELOCITY:
        change_velocity(values, draft);
        break;
    case TALUS_PROPERTY_PRESSURE:
        change_pressure(values, &draft->cell);
        break;
    }
}

talus_status tl_change_property(const Selection *selection, talus_error *error) {
    const talus_command *command = selection->command;
    Values values = {
        .world = selection->world,
        .command = command,
        .adds = command->kind == TALUS_ADD,
        .on_air = command->flags & TALUS_DRAW_ONLY_EMPTY,
        .salt = tl_salt(selection->world, DICE_DRAWN),
    };
    /* Only the property's own field has been checked. */
    if (command->property == TALUS_PROPERTY_TEMPERATURE) {
        values.temperature = values.adds ? (int32_t)lround((double)command->temperature * KELVIN)
                                         : tl_from_celsius(command->temperature);
    } else if (command->property == TALUS_PROPERTY_LIFE) {
        values.frames = (int32_t)lround(command->amount * FRAMES_PER_SECOND);
    } else if (command->property == TALUS_PROPERTY_PRESSURE) {
        values.pressure = tl_pressure_word(command->amount);
    }
    for (int axis = 0; axis < selection->world->grid.dimensions; axis++) {
        values.velocity[axis] = tl_fine_speed(command->velocity[axis]);
    }
    return tl_rewrite(selection, (Rewriter){change_cell, &values, false}, error);
}

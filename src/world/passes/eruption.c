#include "world/passes/eruption.h"

#include "world/changes/product.h"
#include "world/cuts.h"
#include "world/gravity.h"
#include "world/paint/coat.h"

enum {
    LONGEST_PATH = 1024,
    GRAINS_PER_STRAIN = 3, /* cells of powder that each unit of strain can lift */
    WANDERING = 3,         /* it steps aside at one level in so many */
    SHALLOW = 6,           /* cells; a source that is under no more than this only wells up */
    LEAST_JET = 220,
    JET_PER_STRAIN = 6,
};

typedef struct Path {
    Point *cells; /* from beside the source */
    int length;
    bool reaches_air; /* its last cell is empty */
    bool has_ceiling;
    Point ceiling; /* the static cell that stopped it */
} Path;

static bool is_loose(const Grid *grid, Point point) {
    return tl_inside(grid, point) &&
           !tl_is_static(grid->tables->kinds[tl_material_at(grid, point)].traits);
}

static bool extend(const Grid *grid, Point point, Path *path) {
    if (path->length == LONGEST_PATH || !is_loose(grid, point)) {
        return false;
    }
    path->cells[path->length++] = point;
    path->reaches_air = tl_material_at(grid, point) == TALUS_EMPTY;
    return true;
}

/* Goes sideways from a point to the first place where there is air, or where it can climb. If `far`
 * is false, only air that is right beside it will do. Tries each way in turn. */
static bool sidestep(const Grid *grid, Point from, Downward down, bool far, uint32_t dice,
                     Path *path) {
    uint32_t ways = 2 * ((uint32_t)grid->dimensions - 1);
    int length = path->length;
    for (uint32_t turn = 0; turn < ways; turn++) {
        int way = (int)((dice + turn) % ways);
        int axis = (down.axis + 1 + way / 2) % grid->dimensions;
        for (Point point = from;
             extend(grid, point = tl_point_along(point, axis, way % 2 * 2 - 1), path);) {
            if (path->reaches_air ||
                (far && is_loose(grid, tl_point_along(point, down.axis, -down.direction)))) {
                return true;
            }
            if (!far) {
                break;
            }
        }
        path->length = length;
    }
    return false;
}

/* Climbs, wandering a little and feeling its way along ceilings, to the first air that it meets. */
static void trace(const Grid *grid, Point point, Downward down, uint32_t dice, Path *path) {
    while (!path->reaches_air) {
        dice = tl_mix(dice, 1);
        Point above = tl_point_along(point, down.axis, -down.direction);
        bool blocked = !is_loose(grid, above);
        bool is_top = !blocked && tl_material_at(grid, above) == TALUS_EMPTY;
        bool wanders = blocked || (dice >> 16) % WANDERING == 0;
        if (!is_top && sidestep(grid, point, down, wanders, dice, path)) {
            above = tl_point_along(path->cells[path->length - 1], down.axis, -down.direction);
        }
        if (!path->reaches_air && !extend(grid, above, path)) {
            path->has_ceiling = blocked && tl_inside(grid, above);
            path->ceiling = above;
            return;
        }
        point = above;
    }
}

static int grains_along(const Grid *grid, const Path *path) {
    int grains = 0;
    for (int i = 0; i < path->length; i++) {
        grains += !(grid->tables->kinds[tl_material_at(grid, path->cells[i])].traits & TRAIT_FLUID);
    }
    return grains;
}

/* Each cell of the path will move on to the next. */
static talus_status load_path(Grid *grid, const Path *path, talus_error *error) {
    talus_status status =
        tl_slot_load(grid, tl_slot_at(grid, path->cells[path->length - 1]), error);
    for (int i = 1; grid->coat_count && i < path->length && status == TALUS_OK; i++) {
        if (tl_paint_at(grid, path->cells[i - 1])) {
            status = tl_coat_load(grid, tl_slot_at(grid, path->cells[i])->chunk, error);
        }
    }
    return status;
}

static void heave(talus_world *world, const Path *path, int copied, int strain, uint32_t dice) {
    Grid *grid = &world->grid;
    for (int i = path->length - 1; i > 0; i--) {
        tl_swap_matter(grid, path->cells[i], path->cells[i - 1]);
        tl_stir_cell(grid, path->cells[i], CAUSE_MATTER);
    }
    CellAt first = tl_cell_at(grid, path->cells[0]);
    Cell air = tl_cell_load(first);
    Cell cell = tl_cell_new(world->tables, copied, tl_frame(world), dice);
    cell.pressure = air.pressure;
    tl_cell_store(world->tables, first, &cell);
    tl_stir_cell(grid, path->cells[0], CAUSE_MATTER);

    Point mouth = path->cells[path->length - 1];
    Downward down = tl_downward(world, mouth, 1);
    cell = tl_cell_load(tl_cell_at(grid, mouth));
    /* Most cells only slop over, and a few fly high. */
    int32_t luck = (int32_t)(dice % 64);
    int32_t speed = (LEAST_JET + strain * JET_PER_STRAIN) * (16 + luck * luck / 48) / 64;
    speed = speed * tl_clamp(path->length - SHALLOW, 0, SHALLOW) / SHALLOW;
    for (int axis = 0; axis < grid->dimensions; axis++) {
        int32_t spread = (int32_t)(tl_mix(dice, (uint32_t)axis) % 201) - 100;
        cell.velocity[axis] =
            (int16_t)(speed * spread / 250 - (axis == down.axis ? down.direction * speed : 0));
    }
    tl_cell_store(world->tables, tl_cell_at(grid, mouth), &cell);
}

static talus_status break_ceiling(talus_world *world, Point ceiling, int32_t pressure,
                                  talus_error *error) {
    Grid *grid = &world->grid;
    int row = tl_material_at(grid, ceiling);
    if (row == MATERIAL_BORDER || world->tables->kinds[row].strength > pressure) {
        return TALUS_OK;
    }
    talus_status status = tl_slot_load(grid, tl_slot_at(grid, ceiling), error);
    status = status == TALUS_OK ? tl_cuts_reserve(world, 1, error) : status;
    if (status == TALUS_OK) {
        Cell old = tl_cell_load(tl_cell_at(grid, ceiling));
        Cell cell = tl_product(world, ceiling, &old, world->tables->kinds[row].debris);
        tl_note_cut(world, ceiling, cell.material);
        tl_put_cell(grid, ceiling, &cell);
    }
    return status;
}

static talus_status erupt(talus_world *world, Point source, uint64_t unused, talus_error *error) {
    (void)unused;
    Grid *grid = &world->grid;
    const Kind *kind = &world->tables->kinds[tl_material_at(grid, source)];
    int16_t *life = tl_word(tl_cell_at(grid, source), PLANE_LIFE);
    int copied = *life & MATTER_MATERIAL;
    int strain = (uint16_t)*life >> STRAIN_SHIFT;
    if (!kind->clones || copied == TALUS_EMPTY) {
        return TALUS_OK;
    }
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_ERUPTION), source);
    Point cells[LONGEST_PATH];
    Path path = {.cells = cells};
    trace(grid, source, tl_downward(world, source, 1), dice, &path);

    bool flows = path.reaches_air &&
                 (grains_along(grid, &path) <= strain * GRAINS_PER_STRAIN || strain == MOST_STRAIN);
    talus_status status = TALUS_OK;
    if (flows) {
        status = load_path(grid, &path, error);
    } else if (!path.reaches_air && path.has_ceiling) {
        int32_t pressure =
            world->tables->rules[kind->conduct.cloning].pressure * strain / MOST_STRAIN;
        status = break_ceiling(world, path.ceiling, pressure, error);
    }
    if (status != TALUS_OK) {
        return status;
    }
    int next = tl_clamp(flows ? strain - 1 : strain + 1, 0, MOST_STRAIN);
    *life = (int16_t)(copied | next << STRAIN_SHIFT);
    tl_stir_cell(grid, source, CAUSE_MATTER);
    if (flows) {
        heave(world, &path, copied, strain, dice);
    }
    return TALUS_OK;
}

talus_status tl_erupt(talus_world *world, talus_error *error) {
    return tl_errands_run(&world->eruptions, erupt, world, error);
}

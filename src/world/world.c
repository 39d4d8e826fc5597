/* Making and destroying worlds, and what follows from their size and modes. */
#include "world/world.h"

#include "base/sized.h"
#include "world/land/land.h"
#include "world/passes/level.h"
#include "world/passes/vessel.h"

#include <string.h>

static const uint64_t DEFAULT_MEMORY_LIMIT = (uint64_t)4 << 30;

const char *talus_version(void) {
    return TALUS_VERSION;
}

talus_status tl_check_size(const int64_t size[3], talus_error *error) {
    for (int axis = 0; axis < AXES; axis++) {
        if (size[axis] < 1 || size[axis] > TALUS_MAX_SIDE) {
            return tl_fail(error, size[axis] < 1 ? TALUS_ERROR_ARGUMENT : TALUS_ERROR_LIMIT,
                           "the size along %c is %lld; it must be from 1 to %d", "xyz"[axis],
                           (long long)size[axis], TALUS_MAX_SIDE);
        }
    }
    if (tl_grid_padded_cells(size) > TALUS_MAX_CELLS) {
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "the size %lldx%lldx%lld is past the limit of %lld cells; make it smaller",
                       (long long)size[X], (long long)size[Y], (long long)size[Z], TALUS_MAX_CELLS);
    }
    return TALUS_OK;
}

static bool start_threads(talus_world *world, const talus_options *options) {
    if (options->run_jobs) {
        world->run_jobs = options->run_jobs;
        world->jobs_context = options->jobs_context;
        return true;
    }
    world->threads = options->threads ? options->threads : tl_processor_count();
    if (world->threads == 1) {
        return true;
    }
    world->pool = tl_pool_create(&world->allocator, world->threads);
    world->run_jobs = tl_pool_run;
    world->jobs_context = world->pool;
    return world->pool != NULL;
}

talus_world *tl_world_new(const int32_t size[3], uint64_t seed, Pack *pack,
                          const talus_options *options, talus_error *error) {
    const Backend *backend = tl_backend_choose(options->backend, error);
    if (!backend || tl_check_size((int64_t[]){size[X], size[Y], size[Z]}, error) != TALUS_OK) {
        tl_pack_destroy(pack);
        return NULL;
    }
    Allocator allocator = tl_options_allocator(options);
    talus_world *world = tl_allocate(&allocator, 1, sizeof *world);
    if (!world) {
        tl_pack_destroy(pack);
        tl_fail_memory(error);
        return NULL;
    }
    world->allocator = allocator;
    world->pack = pack;
    world->seed = options->flags & TALUS_OPTION_SEED ? options->seed : seed;
    world->backend = backend;
    world->sleeps = !(options->flags & TALUS_OPTION_NO_SLEEP);
    world->is_timed = options->flags & TALUS_OPTION_TIMING;
    world->events.are_wanted = world->events.are_kept = options->flags & TALUS_OPTION_EVENTS;
    world->tables = tl_tables_create(&allocator, pack, size[Z] > 1 ? 3 : 2, error);
    if (!world->tables) {
        talus_world_destroy(world);
        return NULL;
    }
    uint64_t memory_limit = options->memory_limit ? options->memory_limit : DEFAULT_MEMORY_LIMIT;
    if (!tl_grid_init(&world->grid, &world->allocator, world->tables, size, 1, memory_limit) ||
        !start_threads(world, options)) {
        talus_world_destroy(world);
        tl_fail_memory(error);
        return NULL;
    }
    if (tl_device_choose(world, options, error) != TALUS_OK) {
        talus_world_destroy(world);
        return NULL;
    }
    /* The edge of the world may be enough to set the air's rules off. */
    if (tl_is_triggered_by(world->tables, TALUS_EMPTY, MATERIAL_BORDER)) {
        tl_world_apply_modes(world);
    }
    return world;
}

talus_world *talus_world_create(const talus_world_desc *desc, const talus_options *options,
                                talus_error *error) {
    talus_world_desc wanted;
    talus_options settings;
    if (tl_sized_read(desc, &wanted, sizeof wanted, "talus_world_desc", error) != TALUS_OK ||
        tl_options_read(options, &settings, error) != TALUS_OK) {
        return NULL;
    }
    wanted.size[Z] = wanted.size[Z] ? wanted.size[Z] : 1;
    Terrain *terrain = NULL;
    if (wanted.terrain || wanted.terrain_text) {
        Allocator allocator = tl_options_allocator(&settings);
        const char *text = wanted.terrain_text;
        terrain = text ? tl_terrain_read(&allocator, text, strlen(text),
                                         wanted.terrain ? wanted.terrain : "terrain", error)
                       : tl_terrain_open(&allocator, wanted.terrain, NULL, error);
        if (!terrain) {
            return NULL;
        }
    }
    PackRequest request = {.name = !wanted.pack && wanted.pack_text ? "pack" : wanted.pack,
                           .bytes = wanted.pack_text,
                           .size = wanted.pack_text ? strlen(wanted.pack_text) : 0};
    Pack *pack = tl_options_pack(&settings, terrain, request, error);
    Origins origins = {.size = wanted.size, .seed = wanted.seed, .terrain = terrain};
    talus_world *world = pack ? tl_world_from(&origins, pack, &settings, error) : NULL;
    tl_terrain_drop(terrain);
    return world;
}

void talus_world_destroy(talus_world *world) {
    if (!world) {
        return;
    }
    tl_announce(world, DEED_DESTROY, NULL);
    tl_tell(world->album, DEED_DESTROY, NULL);
    Allocator allocator = world->allocator;
    if (world->grid.device) {
        world->grid.device->calls->detach(world->grid.device);
    }
    tl_land_destroy(&allocator, world->land);
    tl_pool_destroy(world->pool);
    tl_modules_destroy(&allocator, world->states);
    tl_release(&allocator, world->events.items);
    tl_leveller_destroy(&allocator, world->leveller);
    tl_vessels_destroy(&allocator, world->vessels);
    tl_grid_destroy(&world->grid);
    tl_release(&allocator, world->swaps.items);
    tl_release(&allocator, world->eruptions.places.items);
    tl_release(&allocator, world->flights.places.items);
    tl_release(&allocator, world->changes);
    tl_release(&allocator, world->change_order.items);
    tl_release(&allocator, world->areas.places.items);
    tl_release(&allocator, world->jobs);
    tl_release(&allocator, world->signs.items);
    tl_release(&allocator, world->waiting);
    tl_release(&allocator, world->payloads);
    tl_release(&allocator, world->shuffled.items);
    tl_tables_destroy(world->tables);
    tl_pack_destroy(world->pack);
    tl_release(&allocator, world);
}

void tl_run_jobs(const talus_world *world, talus_job *job, void *context, size_t count) {
    if (world->run_jobs && count > 1) {
        world->run_jobs(world->jobs_context, job, context, (int32_t)count);
        return;
    }
    for (int32_t index = 0; index < (int32_t)count; index++) {
        job(context, index);
    }
}

const Pack *tl_world_pack(const talus_world *world) {
    return world->pack;
}

Box tl_world_bounds(const talus_world *world) {
    return world->land ? world->land->bounds : world->grid.tracts[0].cells;
}

const int32_t *tl_world_size(const talus_world *world) {
    return world->land ? world->land->size : world->grid.size;
}

Terms tl_terms(const talus_world *world) {
    const Grid *grid = &world->grid;
    return (Terms){
        .frame = (uint16_t)tl_frame(world),
        .dimensions = grid->dimensions,
        .width = grid->size[X],
        .height = grid->size[Y],
        .depth = grid->size[Z],
        .centre_scale =
            tl_max(grid->size[X], tl_max(grid->size[Y], grid->size[Z])) / CENTRE_REACH + 1,
        .falls = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_DOWN,
        .radial = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_RADIAL,
        .looped = grid->looped,
        .leaks = world->modes[TALUS_MODE_EDGES] == TALUS_EDGES_VOID,
        .air_moves = tl_air_moves(world),
        .pressure_changes = tl_pressure_changes(world),
        .ambient_heat = world->modes[TALUS_MODE_AMBIENT_HEAT] == TALUS_AMBIENT_HEAT_ON,
        .air_heat = world->tables->kinds[TALUS_EMPTY].heat,
        .least_strain = world->tables->least_strain,
    };
}

void tl_chunk_obey_air(const Grid *grid, const Slot *slot, int32_t air) {
    if (air == TALUS_AIR_PRESSURE_OFF || air == TALUS_AIR_OFF) {
        for (int index = 0; index < CHUNK_BRICKS; index++) {
            Brick *brick = tl_brick(grid, slot, index);
            memset(brick->words[0][PLANE_PRESSURE], 0, sizeof brick->words[0][0]);
            memset(brick->words[1][PLANE_PRESSURE], 0, sizeof brick->words[0][0]);
        }
    }
    if (air == TALUS_AIR_VELOCITY_OFF || air == TALUS_AIR_OFF) {
        tl_chunk_calm(slot->chunk);
    }
}

void tl_world_apply_modes(talus_world *world) {
    Grid *grid = &world->grid;
    tl_tables_set_air(world->tables, world->pack,
                      world->modes[TALUS_MODE_AMBIENT_HEAT] == TALUS_AMBIENT_HEAT_ON,
                      tl_air_moves(world));
    grid->looped = world->modes[TALUS_MODE_EDGES] == TALUS_EDGES_LOOP;
    grid->revision++;
    world->tables_revision++;
    if (world->land) {
        world->land->wake.forgotten = grid->revision;
    }
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        tl_stir_slot(grid, slot, tl_outside(world));
        if (slot->chunk) {
            tl_chunk_obey_air(grid, slot, world->modes[TALUS_MODE_AIR]);
            tl_stir_bricks(grid, slot, tl_bricks_inside(grid, slot), CAUSE_PRESSURE);
            tl_stir_bricks(grid, slot, tl_bricks_inside(grid, slot), CAUSE_WIND);
        }
    }
}

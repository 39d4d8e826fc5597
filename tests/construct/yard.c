#include "construct/yard.h"

#include "base/describe.h"
#include "world/create.h"

#include <string.h>

static const talus_options ONE_THREAD = {.struct_size = sizeof ONE_THREAD, .threads = 1};

static Catalogue *catalogue;
static Construction *last_built;
static talus_world *last_world;

int open_yard(void **state) {
    (void)state;
    const talus_world_desc desc = {.struct_size = sizeof desc, .size = {2, 2, 1}};
    talus_world *world = talus_world_create(&desc, &ONE_THREAD, NULL);
    catalogue = world ? catalogue_make(world, NULL) : NULL;
    talus_world_destroy(world);
    return catalogue ? 0 : -1;
}

int close_yard(void **state) {
    (void)state;
    catalogue_destroy(catalogue);
    construction_destroy(last_built);
    talus_world_destroy(last_world);
    return 0;
}

const Catalogue *yard_catalogue(void) {
    return catalogue;
}

Construction *try_building(const char *program, const Order *order, talus_error *error) {
    const Blueprint blueprint = {"test.lua", program, strlen(program)};
    return construction_build(catalogue, &blueprint, order, error);
}

static const Construction *keep(Construction *built, const talus_error *error) {
    construction_destroy(last_built);
    last_built = built;
    if (!built) {
        fail_msg("%s", error->message);
    }
    return built;
}

const Construction *build_with(const char *program, Order order) {
    talus_error error;
    return keep(try_building(program, &order, &error), &error);
}

const Construction *build_2d(const char *program) {
    return build_with(program, (Order){.is_3d = false});
}

const Construction *build_3d(const char *program) {
    return build_with(program, (Order){.is_3d = true});
}

const Construction *build_built_in(const char *name, Order order) {
    Blueprint blueprint;
    assert_true(blueprint_named(name, &blueprint));
    talus_error error;
    return keep(construction_build(catalogue, &blueprint, &order, &error), &error);
}

static talus_world *keep_world(talus_world *world) {
    talus_world_destroy(last_world);
    last_world = world;
    assert_non_null(world);
    return world;
}

talus_world *empty_world(int32_t width, int32_t height, int32_t depth) {
    return keep_world(tl_world_new((int32_t[]){width, height, depth}, 1,
                                   tl_pack_share(catalogue->pack), &ONE_THREAD, NULL));
}

talus_world *stage(const Construction *construction) {
    return keep_world(construction_stage(construction, &ONE_THREAD, NULL));
}

void place_at(const Construction *construction, talus_world *world, Site site) {
    talus_error error;
    if (construction_place(construction, world, &site, &error) != TALUS_OK) {
        fail_msg("%s", error.message);
    }
}

void fill_box(talus_world *world, Box box, const char *slug) {
    talus_command command = {.struct_size = sizeof command,
                             .material = talus_material_find(world, slug)};
    memcpy(command.from, box.low.at, sizeof command.from);
    memcpy(command.to, box.high.at, sizeof command.to);
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
}

void run_for(talus_world *world, double seconds) {
    const uint64_t steps = (uint64_t)(seconds * TALUS_STEPS_PER_SECOND);
    assert_int_equal(talus_world_step(world, steps, NULL), TALUS_OK);
}

talus_cell cell_in(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    talus_cell cell = {.struct_size = sizeof cell};
    assert_int_equal(talus_world_cell(world, x, y, z, &cell, NULL), TALUS_OK);
    return cell;
}

const char *slug_in(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    return material_slug(world, cell_in(world, x, y, z).material);
}

uint64_t count_in(const talus_world *world, const char *slug) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    talus_world_count(world, counts, TL_COUNT(counts));
    return counts[talus_material_find(world, slug)];
}

uint64_t count_within(const talus_world *world, Box box, const char *slug) {
    const talus_material wanted = talus_material_find(world, slug);
    uint64_t count = 0;
    box = tl_box_within(box, tl_box_of_region(describe_world(world).bounds));
    FOR_EACH_POINT(point, box) {
        count += cell_in(world, point.at[X], point.at[Y], point.at[Z]).material == wanted;
    }
    return count;
}

const char *drawn_at(const Construction *construction, int32_t x, int32_t y, int32_t z) {
    const Piece piece = piece_at(construction, (Point){{x, y, z}});
    return piece.is_drawn ? construction->pack->materials[piece.material].slug : "-";
}

uint64_t count_drawn(const Construction *construction, const char *slug) {
    uint64_t count = 0;
    FOR_EACH_POINT(point, construction->box) {
        count += strcmp(drawn_at(construction, point.at[X], point.at[Y], point.at[Z]), slug) == 0;
    }
    return count;
}

uint32_t fingerprint(const Construction *construction) {
    uint32_t hash = 0;
    FOR_EACH_POINT(point, construction->box) {
        const Piece piece = piece_at(construction, point);
        uint32_t paint = 0;
        memcpy(&paint, piece.paint, sizeof paint);
        hash = tl_mix(tl_mix(hash + (uint32_t)point.at[X], piece.material), paint);
    }
    return hash;
}

void assert_mentions(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("'%s' is not in '%s'", part, text);
    }
}

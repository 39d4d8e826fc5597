/* Reading cells, regions, materials, and what has changed. */
#include "engine/packs.h"
#include "engine/random_scene.h"

static const talus_field FIELDS[] = {TALUS_FIELD_RGBA, TALUS_FIELD_MATERIAL,
                                     TALUS_FIELD_TEMPERATURE};

static size_t bytes_of(talus_field field) {
    return field == TALUS_FIELD_MATERIAL ? 2 : 4;
}

static size_t index_of(const RandomScene *scene, int x, int y, int z) {
    return ((size_t)z * scene->size[Y] + y) * scene->size[X] + x;
}

static void check_fields_against_cells(const RandomScene *scene) {
    talus_world *world = start_scene(scene, OPTIONS());
    step(world, (uint64_t)scene->pause);
    uint16_t *materials = read_all(world, TALUS_FIELD_MATERIAL);
    float *temperatures = read_all(world, TALUS_FIELD_TEMPERATURE);
    uint8_t *colours = read_all(world, TALUS_FIELD_RGBA);
    uint64_t tally[TALUS_MAX_MATERIALS + 1] = {0};
    for (int i = 0; i < (int)volume_of(world); i++) {
        int row = i / scene->size[X];
        talus_cell cell =
            cell_at(world, i % scene->size[X], row % scene->size[Y], row / scene->size[Y]);
        assert_int_equal(materials[i], cell.material);
        assert_true(temperatures[i] == cell.temperature);
        assert_int_equal(colours[4 * i + 3] == 0, cell.material == TALUS_EMPTY);
        tally[cell.material]++;
    }
    uint64_t counts[COUNT(tally)];
    talus_world_count(world, counts, COUNT(counts));
    assert_memory_equal(counts, tally, sizeof tally);
    free(materials);
    free(temperatures);
    free(colours);
    talus_world_destroy(world);
}

static void fields_cells_and_counts_agree(void **state) {
    for_each_scene((Recipe){LIVELY_PACK, .is_3d = is_3d(state)}, 4, check_fields_against_cells);
}

/* The buffer starts at an odd address, and what lies between its rows must stay as it was. */
static void check_region(const RandomScene *scene, const talus_world *world, talus_region region,
                         talus_field field, bool backwards) {
    enum { GAP = 3, UNTOUCHED = 0xa5 };
    size_t row_bytes = region.size[X] * bytes_of(field);
    size_t stride = row_bytes + GAP;
    size_t rows = (size_t)region.size[Y] * region.size[Z];
    size_t size = GAP + rows * stride;
    unsigned char *whole = read_all(world, field);
    unsigned char *wanted = memset(malloc(size), UNTOUCHED, size);
    for (size_t row = 0; row < rows; row++) {
        size_t first =
            index_of(scene, region.origin[X], region.origin[Y] + (int)row % region.size[Y],
                     region.origin[Z] + (int)row / region.size[Y]);
        memcpy(wanted + GAP + (backwards ? rows - 1 - row : row) * stride,
               whole + first * bytes_of(field), row_bytes);
    }
    unsigned char *found = memset(malloc(size), UNTOUCHED, size);
    unsigned char *out = found + GAP + (backwards ? rows - 1 : 0) * stride;
    assert_int_equal(talus_world_read(world, &region, field, out,
                                      backwards ? -(ptrdiff_t)stride : (ptrdiff_t)stride, NULL),
                     TALUS_OK);
    assert_memory_equal(found, wanted, size);
    free(found);
    free(wanted);
    free(whole);
}

static void check_regions(const RandomScene *scene) {
    talus_world *world = start_scene(scene, OPTIONS());
    Dice dice = {scene->seed};
    for (int trial = 0; trial < 2 * COUNT(FIELDS); trial++) {
        talus_region region;
        for (int axis = 0; axis < AXES; axis++) {
            region.origin[axis] = roll(&dice, 0, scene->size[axis] - 1);
            region.size[axis] = roll(&dice, 1, scene->size[axis] - region.origin[axis]);
        }
        check_region(scene, world, region, FIELDS[trial / 2], trial % 2);
    }
    talus_world_destroy(world);
}

static void regions_are_read_at_any_stride(void **state) {
    for_each_scene((Recipe){LIVELY_PACK, .is_3d = is_3d(state)}, 4, check_regions);
}

/* Brings a copy of a field up to date by reading only what is said to have changed. */
static void refresh(const RandomScene *scene, const talus_world *world, uint64_t since,
                    talus_field field, unsigned char *copy) {
    talus_region regions[256];
    size_t found = talus_world_changes(world, since, regions, COUNT(regions));
    assert_in_range(found, 0, COUNT(regions));
    for (talus_region *region = regions; region < regions + found; region++) {
        talus_region slice = *region;
        slice.size[Z] = 1;
        for (; slice.origin[Z] < region->origin[Z] + region->size[Z]; slice.origin[Z]++) {
            size_t first = index_of(scene, slice.origin[X], slice.origin[Y], slice.origin[Z]);
            assert_int_equal(talus_world_read(world, &slice, field, copy + first * bytes_of(field),
                                              (ptrdiff_t)(scene->size[X] * bytes_of(field)), NULL),
                             TALUS_OK);
        }
    }
}

static void check_changes(const RandomScene *scene) {
    talus_world *world = start_scene(scene, OPTIONS());
    talus_field field = FIELDS[scene->seed % COUNT(FIELDS)];
    size_t size = volume_of(world) * bytes_of(field);
    unsigned char *copy = memset(malloc(size), 0xff, size);
    Dice dice = {scene->seed};
    for (uint64_t since = 0; info_of(world).step < (uint64_t)scene->steps;) {
        refresh(scene, world, since, field, copy);
        since = info_of(world).revision;
        unsigned char *truth = read_all(world, field);
        if (memcmp(copy, truth, size) != 0) {
            fail_msg("a change before step %d was not listed", (int)info_of(world).step);
        }
        free(truth);
        if (one_in(&dice, 8)) {
            draw(world, "wall",
                 dot(roll(&dice, 0, scene->size[X]), roll(&dice, 0, scene->size[Y]), 0));
        } else {
            step(world, (uint64_t)roll(&dice, 1, 6));
        }
    }
    free(copy);
    talus_world_destroy(world);
}

static void changes_cover_every_changed_cell(void **state) {
    for_each_scene((Recipe){LIVELY_PACK, .is_3d = is_3d(state)}, 9, check_changes);
    for_each_scene((Recipe){.is_3d = is_3d(state)}, 9, check_changes);
}

static void changes_stay_near_what_changed(void **state) {
    talus_world *world = world_of(INERT_PACK, 512, 512, depth_for(state, 32));
    talus_region regions[2] = {0};
    assert_true(talus_world_changes(world, 0, regions, 1) > 1);
    assert_int_equal(regions[1].size[X], 0);
    uint64_t since = info_of(world).revision;
    draw(world, "metal", dot(100, 100, 0));
    assert_int_equal(talus_world_changes(world, since, regions, COUNT(regions)), 1);
    assert_in_range(regions[0].size[X] * regions[0].size[Y] * regions[0].size[Z], 1, 4096);
    talus_world_destroy(world);
}

static void a_material_is_found_described_and_coloured(void **state) {
    (void)state;
    talus_world *world =
        world_of("materials: {brine: {movement: liquid, color: '#10203080', grain: 0, "
                 "name: Sea, description: Salty., density: 1200, emissive: 0.5, temperature: 4}}",
                 1, 1, 1);
    assert_int_equal(talus_material_find(world, "empty"), TALUS_EMPTY);
    assert_int_equal(talus_material_find(world, "sand"), TALUS_NO_MATERIAL);
    talus_material_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_material_describe(world, material(world, "BRINE"), &info, NULL),
                     TALUS_OK);
    assert_int_equal(info.movement, TALUS_LIQUID);
    assert_string_equal(info.slug, "brine");
    assert_string_equal(info.name, "Sea");
    assert_string_equal(info.description, "Salty.");
    assert_true(info.density == 1200 && info.emissive == 0.5 && info.temperature == 4);
    assert_memory_equal(info.rgba, "\x10\x20\x30\x80", 4);
    draw(world, "brine", everywhere());
    uint8_t *colour = read_all(world, TALUS_FIELD_RGBA);
    assert_memory_equal(colour, info.rgba, 4);
    free(colour);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(fields_cells_and_counts_agree),
        IN_2D_AND_3D(regions_are_read_at_any_stride),
        IN_2D_AND_3D(changes_cover_every_changed_cell),
        IN_2D_AND_3D(changes_stay_near_what_changed),
        cmocka_unit_test(a_material_is_found_described_and_coloured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

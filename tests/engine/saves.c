/* Saving and opening whole files. one_hash.c shows that a save resumes exactly. */
#include "engine/packs.h"
#include "engine/support.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* Its save has every kind of section, and is small. */
static talus_world *small_world(int depth) {
    talus_world *world = world_with("materials: {rock: {movement: static, color: '#888'},\n"
                                    "            sand: {movement: powder, color: '#db7'}}",
                                    70, 6, depth, OPTIONS(.flags = TALUS_OPTION_SEED, .seed = 77));
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_LOOP);
    draw(world, "sand", heated(box(2, 2, 4, 4), 300));
    step(world, 7);
    draw(world, "rock", box(64, 0, 69, 5));
    draw(world, "sand", (talus_command){.from = {9, 5}, .to = {9, 5}, .at = 20, .every = 9});
    return world;
}

static void assert_opens_as(const char *path, talus_world *wanted) {
    talus_world *world = talus_world_open(path, OPTIONS(), NULL);
    assert_non_null(world);
    assert_same_hash(world, wanted);
    talus_world_destroy(world);
}

static void a_save_keeps_everything(void **state) {
    talus_world *world = small_world(depth_for(state, 2));
    talus_world *copy = copy_of(world);
    assert_int_equal(info_of(copy).step, 7);
    assert_int_equal(info_of(copy).seed, 77);
    assert_int_equal(talus_world_mode(copy, TALUS_MODE_EDGES), TALUS_EDGES_LOOP);
    Bytes first = saved(world);
    Bytes second = saved(copy);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    int sand = count(copy, "sand");
    step(world, 40);
    step(copy, 40);
    assert_true(count(copy, "sand") > sand);
    assert_same_hash(world, copy);
    free(first.data);
    free(second.data);
    talus_world_destroy(world);
    talus_world_destroy(copy);
}

static void a_save_needs_none_of_its_pack_files(void **state) {
    (void)state;
    write_text("base.yaml",
               "extends: standard\nmaterials: {jam: {movement: liquid, color: '#c03'}}");
    write_text("top.yaml", "extends: base.yaml\nmaterials: {jam: {viscosity: 0.5}}");
    talus_world *world = talus_world_create(
        &(talus_world_desc){sizeof(talus_world_desc), {20, 20}, .pack = "top.yaml"}, OPTIONS(),
        NULL);
    assert_non_null(world);
    draw(world, "jam", box(0, 0, 4, 15));
    assert_int_equal(talus_world_save(world, "jam.talus", NULL), TALUS_OK);
    assert_int_equal(unlink("base.yaml") | unlink("top.yaml"), 0);
    talus_world *copy = talus_world_open("jam.talus", OPTIONS(), NULL);
    assert_non_null(copy);
    step(world, SECOND);
    step(copy, SECOND);
    assert_same_hash(world, copy);
    talus_world_destroy(world);
    talus_world_destroy(copy);
}

static void a_vast_plain_world_saves_small(void **state) {
    talus_world *world =
        world_of(INERT_PACK, 4096, is_3d(state) ? 128 : 4096, depth_for(state, 32));
    draw(world, "brick", box(0, 0, 4095, 63));
    Bytes save = saved(world);
    assert_in_range(save.size, 1, 4096);
    free(save.data);
    talus_world_destroy(world);
}

/* The bytes get an allocation of their exact size, so that a sanitizer sees any read past them. */
static void assert_damaged(const unsigned char *bytes, size_t size) {
    unsigned char *exact = memcpy(malloc(size), bytes, size);
    talus_error error;
    assert_null(talus_world_load(exact, size, "broken.talus", OPTIONS(), &error));
    free(exact);
    assert_int_equal(error.status, TALUS_ERROR_DAMAGED);
    assert_mentions(error.message, "broken.talus: ");
    assert_mentions(error.message, "damaged");
}

static void every_cut_and_every_flipped_bit_is_refused(void **state) {
    talus_world *world = small_world(depth_for(state, 2));
    Bytes save = saved(world);
    talus_world_destroy(world);
    for (size_t size = 1; size < save.size; size++) {
        assert_damaged(save.data, size);
    }
    assert_damaged(save.data, save.size + 1);
    for (size_t bit = 0; bit < 8 * save.size; bit++) {
        save.data[bit / 8] ^= 1 << bit % 8;
        assert_damaged(save.data, save.size);
        save.data[bit / 8] ^= 1 << bit % 8;
    }
    free(save.data);
}

static void the_old_file_stays_whole_when_the_disk_fills(void **state) {
    (void)state;
    talus_world *old = small_world(1);
    assert_int_equal(talus_world_save(old, "world.talus", NULL), TALUS_OK);
    talus_world *world = world_of(INERT_PACK, 200, 200, 1);
    draw(world, "sand", everywhere());

    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, usual.rlim_max});
    talus_error error;
    talus_status status = talus_world_save(world, "world.talus", &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(status, TALUS_ERROR_FILE);
    assert_mentions(error.message, "world.talus");
    assert_opens_as("world.talus", old);

    assert_int_equal(talus_world_save(world, "nowhere/world.talus", NULL), TALUS_ERROR_FILE);
    assert_int_equal(talus_world_save(world, "world.talus", NULL), TALUS_OK);
    assert_opens_as("world.talus", world);
    talus_world_destroy(world);
    talus_world_destroy(old);
}

static int accept_some(void *pieces_left, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    return --*(int *)pieces_left < 0;
}

static void a_writer_that_refuses_is_not_called_again(void **state) {
    (void)state;
    talus_world *world = small_world(1);
    for (int pieces = 0; pieces < 6; pieces++) {
        int left = pieces;
        assert_int_equal(talus_world_write(world, accept_some, &left, NULL), TALUS_ERROR_FILE);
        assert_int_equal(left, -1);
    }
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_save_keeps_everything),
        scratch_test(a_save_needs_none_of_its_pack_files),
        IN_2D_AND_3D(a_vast_plain_world_saves_small),
        IN_2D_AND_3D(every_cut_and_every_flipped_bit_is_refused),
        scratch_test(the_old_file_stays_whole_when_the_disk_fills),
        cmocka_unit_test(a_writer_that_refuses_is_not_called_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

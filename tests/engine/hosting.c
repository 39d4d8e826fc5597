/* What a host's menus and overlays ask for: notes in saves, progress, and what is awake. */
#include "support.h"
#include "support/scratch.h"

#include <unistd.h>

static char folder[256], path[512];
static talus_error error;

static int begin(void **state) {
    (void)state;
    make_folder(folder, sizeof folder);
    snprintf(path, sizeof path, "%s/world.talus", folder);
    return 0;
}

static int end(void **state) {
    (void)state;
    remove_folder(folder);
    return 0;
}

static void list_note(void *list, const talus_note *note) {
    char *rest = (char *)list + strlen(list);
    snprintf(rest, 32, "%s=%zu ", note->name, note->size);
}

static void notes_are_read_from_the_head_and_opening_ignores_them(void **state) {
    (void)state;
    static char large[TALUS_MAX_NOTE_BYTES];
    talus_world *world = talus_world_open("kettle", OPTIONS(), NULL);
    step(world, 8);
    talus_note notes[] = {{"picture", large, 1 << 20}, {"none", NULL, 0}};
    assert_int_equal(talus_world_save_with(world, path, notes, 2, NULL), TALUS_OK);
    talus_world *loaded = talus_world_open(path, OPTIONS(), NULL);
    assert_same_hash(loaded, world);
    notes[0].size = sizeof large;
    assert_int_equal(talus_world_save_with(world, path, notes, 2, NULL), TALUS_ERROR_LIMIT);

    char list[128] = "";
    talus_save_info info = {.struct_size = sizeof info};
    assert_int_equal(truncate(path, (1 << 20) + 400), 0);
    assert_int_equal(talus_save_peek(path, &info, list_note, list, NULL), TALUS_OK);
    assert_string_equal(list, "picture=1048576 none=0 ");
    assert_true(info.size[X] == 320 && info.size[Z] == 1 && info.step == 8);
    assert_int_equal(truncate(path, 1 << 19), 0);
    assert_int_equal(talus_save_peek(path, NULL, NULL, NULL, &error), TALUS_ERROR_DAMAGED);
    assert_mentions(error.message, "world.talus: the save is damaged: it is cut short");
    write_text(path, "size: [9, 9]");
    assert_int_equal(talus_save_peek(path, NULL, NULL, NULL, &error), TALUS_ERROR_DAMAGED);
    assert_mentions(error.message, "not a Talus save");
    talus_world_destroy(loaded);
    talus_world_destroy(world);
}

typedef struct Bar {
    float share, stop_at;
    int calls;
} Bar;

static int watch(void *context, float share) {
    Bar *bar = context;
    assert_true(share > bar->share && share <= 1);
    bar->share = share;
    bar->calls++;
    return share > bar->stop_at;
}

static void opening_tells_its_progress_and_can_be_cancelled(void **state) {
    (void)state;
    const char *sources[] = {"kettle", path};
    for (int index = 0; index < COUNT(sources); index++) {
        Bar bar = {.stop_at = 2};
        talus_options *options = OPTIONS(.progress = watch, .progress_context = &bar);
        talus_world *world = talus_world_open(sources[index], options, NULL);
        assert_true(bar.calls > 10 && bar.share == 1);
        assert_int_equal(talus_world_save(world, path, NULL), TALUS_OK);
        talus_world_destroy(world);
        bar = (Bar){.stop_at = 0.1f};
        assert_null(talus_world_open(sources[index], options, &error));
        assert_true(error.status == TALUS_ERROR_CANCELLED && bar.share < 1);
    }
}

static void the_awake_regions_are_where_matter_moves(void **state) {
    int depth = depth_for(state, 32);
    talus_world *world = world_of(NULL, 256, 128, depth);
    draw(world, "sand", box(200, 60, 203, 63));
    step(world, 4 * FRAME);
    talus_region regions[512];
    size_t count = talus_world_awake(world, regions, COUNT(regions));
    assert_between(count, 1, COUNT(regions));
    assert_int_equal(talus_world_awake(world, NULL, 0), count);
    double cells = 0;
    for (size_t index = 0; index < count; index++) {
        assert_true(regions[index].origin[X] >= 128);
        cells += regions[index].size[X] * regions[index].size[Y] * regions[index].size[Z];
    }
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    assert_near(cells / (256 * 128 * depth), info.awake, 1e-6);
    step(world, 20 * SECOND);
    assert_int_equal(talus_world_awake(world, NULL, 0), 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_read_from_the_head_and_opening_ignores_them),
        cmocka_unit_test(opening_tells_its_progress_and_can_be_cancelled),
        IN_2D_AND_3D(the_awake_regions_are_where_matter_moves),
    };
    return cmocka_run_group_tests(tests, begin, end);
}

/* The shelf of constructions, the one in hand, and whom to ask for more. */
#include "app/building/contacts.h"
#include "app/building/yard.h"
#include "hand.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A slab of brick, with a grain of grit on its front right corner. */
static const char SLAB[] = "-- title: A slab/../!\n"
                           "-- variants: low, high\n"
                           "local front = is_3d and 2 or 0\n"
                           "local top = variant == 'high' and 3 or 0\n"
                           "box(-size, 0, -front, size, top, front, 'brick')\n"
                           "put(size - 1, top + 1, is_3d and 1 or 0, 'grit')\n";
static const Rect VIEWPORT = {0, 0, 256, 256};

static Yard yard;

static void stock(const char *program) {
    mkdir("own", S_IRWXU);
    yard = (Yard){.shelf.folder = "own/", .size = 5, .packs = 1};
    char name[DESIGN_NAME_BYTES];
    assert_true(shelf_keep(&yard.shelf, &(Blueprint){"x", program, strlen(program)}, name, NULL));
    yard_choose(&yard, name);
}

static const Model *build(const talus_world *world, bool is_3d) {
    assert_true(yard_update(&yard, world, is_3d, INFINITY));
    return yard_model(&yard);
}

static bool has_text(const char *path, const char *part) {
    FileBytes file;
    bool has = tl_file_read(&(Allocator){0}, path, DESIGN_BYTES, &file, NULL) == TALUS_OK &&
               strstr((char *)file.bytes, part);
    tl_release(&(Allocator){0}, file.bytes);
    return has;
}

static void no_file_is_lost_to_another_of_its_name(void **state) {
    (void)state;
    stock(SLAB);
    Shelf *shelf = &yard.shelf;
    const int32_t count = shelf->count;
    assert_string_equal(yard.chosen, "a-slab-001.lua");
    assert_false(shelf->items[0]->is_own);
    char name[DESIGN_NAME_BYTES];
    write_text("a-slab-001.LUA", "put(0, 0, 0, 'brick')");
    for (int again = 0; again < 2; again++) {
        assert_true(shelf_import(shelf, "a-slab-001.LUA", name, NULL));
        assert_string_equal(name, "a-slab-002.lua");
    }
    char copy[FILE_PATH_BYTES];
    write_text("a-slab-001.lua", "-- a stranger");
    assert_true(shelf_export(shelf, yard_chosen(&yard), "./", copy, NULL));
    assert_true(has_text(copy, SLAB) && has_text("a-slab-001.lua", "stranger"));
    assert_true(shelf_remove(shelf, yard_chosen(&yard), NULL));
    assert_true(has_text("own/a-slab-001.lua.removed", SLAB));
    assert_int_equal(shelf->count, count);
    assert_ptr_equal(yard_chosen(&yard), shelf->items[0]);
    yard_release(&yard);
}

static void the_model_follows_the_choices_and_the_file(void **state) {
    (void)state;
    talus_world *world = make_world(64, 64, 1);
    stock(SLAB);
    yard.variant = 1;
    assert_int_equal(construction_describe(build(world, false)->construction).cells, 11 * 4 + 1);
    yard.size = 2;
    assert_int_equal(construction_describe(build(world, false)->construction).cells, 5 * 4 + 1);

    write_text("own/a-slab-001.lua", "\nput(0, 0, 0, 'bricks')");
    utimensat(AT_FDCWD, "own/a-slab-001.lua", (struct timespec[]){{1, 0}, {1, 0}}, 0);
    shelf_scan(&yard.shelf);
    assert_null(yard_model(&yard));
    assert_null(build(world, false)->construction);
    assert_non_null(strstr(yard.model.failure.message, "a-slab-001.lua:2:"));
    yard_release(&yard);
    talus_world_destroy(world);
}

static void a_card_has_a_picture_and_the_count_of_problems(void **state) {
    (void)state;
    talus_world *world = make_world(64, 64, 1);
    stock("box(-3, 0, 0, 3, 0, 0, 'brick') put(0, 9, 0, 'grit')");
    while (!yard_portray(&yard, world, false)) {
    }
    const Design *design = yard_chosen(&yard);
    assert_int_equal(design->problem_count, 1);
    const Color low =
        design->portrait[PORTRAIT_WIDTH * (PORTRAIT_HEIGHT - 12) + PORTRAIT_WIDTH / 2];
    assert_true(low.blue > 2 * low.red && design->portrait[0].alpha == 0);
    yard_release(&yard);
    talus_world_destroy(world);
}

/* What the ghost covers is what a ray finds once it is placed, pixel for pixel. */
static void assert_ghost_was_true(talus_world *world, const Camera *camera, const Site *site) {
    int32_t corner[3];
    for (int axis = 0; axis < 3; axis++) {
        corner[axis] = site->at[axis] + yard.model.corners[site->turns][axis];
    }
    const int32_t side = (int32_t)VIEWPORT.width;
    Color *pixels = likeness_paint(&yard.model.likenesses[site->turns], corner, camera,
                                   &(Canvas){VIEWPORT, {side, side}, 1});
    int32_t grit = 0;
    int32_t wrong = 0;
    for (int32_t index = 0; index < side * side; index++) {
        const int32_t row = index / side;
        const Point point = {(float)(index % side) + 0.5f, (float)row + 0.5f};
        const Aim aim = {world, whole(world), .ray = camera_ray(camera, point)};
        const Color seen = pixels[index];
        const char *slug = !seen.alpha ? "empty" : seen.red > seen.blue ? "grit" : "brick";
        grit += seen.red > seen.blue;
        wrong += seen.alpha && aim_material(&aim) != talus_material_find(world, slug);
    }
    free(pixels);
    assert_true(grit > 8);
    assert_in_range(wrong, 0, 2); /* whose middles lie on an edge */
}

static void in_3d_it_faces_the_camera_as_its_ghost_did(void **state) {
    (void)state;
    static const int32_t GRIT[QUARTER_TURNS][2] = {{4, 1}, {1, -4}, {-4, -1}, {-1, 4}};
    const int32_t size[3] = {32, 16, 32};
    stock(SLAB);
    yard.variant = 0;
    for (int32_t side = 0; side < QUARTER_TURNS; side++) {
        talus_world *world = make_world(size[0], size[1], size[2]);
        talus_history *history = talus_history_create(world, NULL, NULL);
        const uint64_t before = talus_world_hash(world);
        Camera camera = camera_make(size, size, VIEWPORT);
        camera.yaw = GLM_PI_2f * (float)(side - QUARTER_TURNS) + 0.3f;
        const Aim aim = aim_at(world, 16, 16);
        Site site;
        assert_true(build(world, true) && yard_aim(&yard, &aim, &camera, &site) &&
                    yard_place(&yard, &(Ledger){.history = history}, &site, NULL));
        assert_int_equal(cell_at(world, 16 + GRIT[side][0], 1, 16 + GRIT[side][1]).material,
                         talus_material_find(world, "grit"));
        assert_ghost_was_true(world, &camera, &site);
        assert_one_step(history, before);
        talus_history_destroy(history);
        talus_world_destroy(world);
    }
    yard_release(&yard);
}

static void in_2d_it_finds_ground_that_is_near_and_can_be_mirrored(void **state) {
    (void)state;
    const int32_t size[3] = {64, 64, 1};
    const Camera camera = camera_make(size, size, VIEWPORT);
    talus_world *world = make_world(size[0], size[1], 1);
    talus_history *history = talus_history_create(world, NULL, NULL);
    fill(world, "brick", (talus_region){{0, 0, 0}, {32, 20, 1}});
    stock(SLAB);
    yard.variant = 0;
    yard.turns = -1;
    Site site;
    for (const int32_t *y = (const int32_t[]){50, 12, 28, 0}; *y; y++) {
        const Aim aim = aim_at(world, 30, *y);
        assert_true(yard_aim(&yard, &aim, &camera, &site));
        assert_int_equal(site.at[1], *y == 50 ? 50 : 20);
    }
    assert_true(build(world, false) &&
                yard_place(&yard, &(Ledger){.history = history}, &site, NULL));
    assert_int_equal(cell_at(world, 26, 21, 0).material, talus_material_find(world, "grit"));
    assert_true(count_in(world, "brick", (talus_region){{32, 0, 0}, {4, 1, 1}}) > 0); /* footings */
    assert_ghost_was_true(world, &camera, &site);
    yard_release(&yard);
    talus_history_destroy(history);
    talus_world_destroy(world);
}

static void settings_hold_no_secret_and_cannot_send_a_key_elsewhere(void **state) {
    (void)state;
    Contacts contacts;
    talus_error problem;
    write_text("models.yaml", "provider: OpenAI\nopenai: {address: 'http://127.0.0.1:9/v1'}\n");
    assert_true(contacts_read(&contacts, "models.yaml", &problem));
    Provider *chosen = &contacts.providers[contacts.chosen];
    assert_true(chosen->key_variable[0] && !contacts_provider(&contacts).key_variable[0]);

    snprintf(chosen->url, sizeof chosen->url, "http://127.0.0.1:9/v1?key=hush");
    snprintf(chosen->model, sizeof chosen->model, "small: 3b");
    assert_true(contacts_write(&contacts, "models.yaml", NULL));
    assert_false(has_text("models.yaml", "hush"));
    assert_true(contacts_read(&contacts, "models.yaml", &problem));
    assert_string_equal(contacts_provider(&contacts).model, "small: 3b");
    assert_string_equal(contacts_provider(&contacts).key_variable, "OPENAI_API_KEY");

    write_text("models.yaml", "olama: {model: x}\n");
    assert_false(contacts_read(&contacts, "models.yaml", &problem));
    assert_non_null(strstr(problem.message, "`ollama`"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_file_is_lost_to_another_of_its_name),
        scratch_test(the_model_follows_the_choices_and_the_file),
        scratch_test(a_card_has_a_picture_and_the_count_of_problems),
        scratch_test(in_3d_it_faces_the_camera_as_its_ghost_did),
        scratch_test(in_2d_it_finds_ground_that_is_near_and_can_be_mirrored),
        scratch_test(settings_hold_no_secret_and_cannot_send_a_key_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A share code opens as the same world, or says what is wrong with it. */
#include "engine/support.h"
#include "support/scratch.h"

static char code[TALUS_SHARE_BYTES];

static talus_world *open_code(const char *text) {
    talus_error error;
    talus_world *world = talus_world_open(text, OPTIONS(), &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static void assert_same_future(talus_world *original, const char *text) {
    talus_world *copy = open_code(text);
    step(original, 100);
    step(copy, 100);
    assert_same_hash(original, copy);
    talus_world_destroy(copy);
    talus_world_destroy(original);
}

static void a_drawn_world_goes_with_its_own_materials(void **state) {
    talus_world *world =
        world_of("{extends: standard, materials: {goo: {like: water, density: 3000}}}", 64, 64,
                 depth_for(state, 4));
    draw(world, "goo", box(5, 20, 14, 29));
    draw(world, "rock", box(0, 0, 63, 3));
    step(world, 33);
    assert_int_equal(talus_world_share(world, code, TALUS_SHARE_BYTES, NULL), TALUS_OK);
    assert_in_range(strlen(code), 100, 8000);
    assert_int_equal(
        strspn(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_."),
        strlen(code));
    assert_same_future(world, code);
}

static void a_scene_goes_as_its_recipe_and_needs_no_file(void **state) {
    (void)state;
    void *folder = NULL;
    enter_scratch_folder(&folder);
    write_text("goo.yaml", "{extends: standard, materials: {goo: {like: water}}}");
    write_text("a.yaml", "{size: [600, 300], pack: goo.yaml, draw: [{box: [[0, 9], [599, 60]], "
                         "material: {goo: 0.5}}]}");
    const talus_options *seeded = OPTIONS(.flags = TALUS_OPTION_SEED, .seed = 7);
    assert_int_equal(talus_source_share("a.yaml", seeded, code, TALUS_SHARE_BYTES, NULL), TALUS_OK);
    talus_world *world = talus_world_open("a.yaml", seeded, NULL);
    leave_scratch_folder(&folder);
    assert_in_range(strlen(code), 100, 400);
    assert_same_future(world, code);
}

static void a_code_survives_being_mailed(void **state) {
    (void)state;
    assert_int_equal(talus_source_share("pump", OPTIONS(), code, TALUS_SHARE_BYTES, NULL),
                     TALUS_OK);
    Bytes mailed = {0};
    append_text(&mailed, "\xEF\xBB\xBF `T%.59s", code + 1);
    for (size_t at = 60; at < strlen(code); at += 60) {
        append_text(&mailed, "\r\n> %.60s", code + at);
    }
    append_text(&mailed, "`\n");
    assert_same_future(open_code("pump"), (const char *)mailed.data);
    Bytes link = {0};
    append_text(&link, "<https://example.org/talus/#material=sand&%.200s", code);
    append(&link, code + 200, strlen(code + 200) + 1);
    assert_same_future(open_code("pump"), (const char *)link.data);
    free(link.data);
    Bytes wide = {0};
    append(&wide, "\xFF\xFE", 2);
    for (const char *letter = code; *letter != '\0'; letter++) {
        append(&wide, (char[]){*letter, 0}, 2);
    }
    assert_same_future(talus_world_load(wide.data, wide.size, "code", OPTIONS(), NULL), code);
    free(wide.data);
    free(mailed.data);
}

static void assert_refused(const char *text, const char *mention) {
    talus_error error;
    assert_null(talus_world_load(text, strlen(text), "code", OPTIONS(), &error));
    assert_mentions(error.message, mention);
}

static void a_spoilt_code_says_so(void **state) {
    (void)state;
    assert_int_equal(talus_source_share("pump", OPTIONS(), code, TALUS_SHARE_BYTES, NULL),
                     TALUS_OK);
    code[200] = code[200] == 'A' ? 'B' : 'A';
    assert_refused(code, "a character has changed");
    code[200] = '\0';
    assert_refused(code, "cut short");
    assert_refused("talus1.a*b", "a character that no code has");
    assert_refused("talus2.abc", "newer Talus");
    assert_refused("talus1.KLUv_aAAAABAAQAA", "more than 4 MiB");
}

static void a_large_world_is_sent_to_saves(void **state) {
    (void)state;
    talus_world *world = world_of(NULL, 512, 512, 1);
    draw(world, "sand", sprinkled(everywhere(), 0.5F));
    talus_error error;
    assert_int_equal(talus_world_share(world, code, TALUS_SHARE_BYTES, &error), TALUS_ERROR_LIMIT);
    assert_mentions(error.message, "send a save");
    talus_world_destroy(world);
}

static void a_code_keeps_within_its_capacity(void **state) {
    (void)state;
    talus_world *world = world_of(NULL, 16, 16, 1);
    for (int x = 0; x < 4; x++) { /* for codes of several lengths */
        draw(world, "sand", dot(3 * x, x, 0));
        assert_int_equal(talus_world_share(world, code, sizeof code, NULL), TALUS_OK);
        const size_t length = strlen(code);
        code[0] = code[length] = '!';
        assert_int_equal(talus_world_share(world, code, length, NULL), TALUS_ERROR_LIMIT);
        assert_int_equal(talus_world_share(world, code, 0, NULL), TALUS_ERROR_LIMIT);
        assert_true(code[0] == '!' && code[length] == '!');
        assert_int_equal(talus_world_share(world, code, length + 1, NULL), TALUS_OK);
    }
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_drawn_world_goes_with_its_own_materials),
        cmocka_unit_test(a_scene_goes_as_its_recipe_and_needs_no_file),
        cmocka_unit_test(a_code_survives_being_mailed),
        cmocka_unit_test(a_spoilt_code_says_so),
        cmocka_unit_test(a_large_world_is_sent_to_saves),
        cmocka_unit_test(a_code_keeps_within_its_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Making and opening a world, when memory runs out. */
#include "memory/sweep.h"
#include "support/scratch.h"

static const char SCENE[] =
    "pack: tiny.yaml\n"
    "size: [70, 8]\n"
    "gravity: radial\n"
    "draw:\n"
    "  - {box: [[0, 0], [69, 0]], rough: 1, material: {rock: 0.5, sand: 0.5}}\n"
    "  - {ball: [9, 5], radius: 1, material: water, every: 2, places: [[0, 0], [9, 0]]}\n"
    "  - {box: [[30, 3], [34, 5]], material: timber, body: true}\n"
    "  - {box: [[40, 3], [46, 6]], material: sand, grains: {count: 2}}\n"
    "joints: [{hinge: [32, 4]}]\n"
    "grain_boxes: [{box: [[38, 1], [48, 7]]}]\n"
    "signs: [{at: [3, 3], text: Here}]\n";

static char code[TALUS_SHARE_BYTES];

static talus_status create(Trial *trial) {
    const talus_world_desc desc = {
        sizeof desc, {70, 8, trial->is_deep ? 2 : 1}, .pack_text = trial->detail};
    trial->options.threads = 3;
    trial->world = talus_world_create(&desc, &trial->options, &trial->error);
    return status_of(trial, trial->world);
}

static talus_status open_source(Trial *trial) {
    trial->world = talus_world_open(trial->detail, &trial->options, &trial->error);
    return status_of(trial, trial->world);
}

static talus_status load(Trial *trial) {
    const Bytes *bytes = trial->detail;
    trial->world =
        talus_world_load(bytes->data, bytes->size, "bytes", &trial->options, &trial->error);
    return status_of(trial, trial->world);
}

static talus_status share_source(Trial *trial) {
    static char made[TALUS_SHARE_BYTES];
    const talus_status status =
        talus_source_share(trial->detail, &trial->options, made, TALUS_SHARE_BYTES, &trial->error);
    write_to_trial(trial, made, status == TALUS_OK ? strlen(made) : 0);
    return status;
}

static void keep_note(void *trial, const talus_note *note) {
    write_to_trial(trial, note->bytes, note->size);
}

static talus_status peek(Trial *trial) {
    return talus_save_peek(trial->detail, NULL, keep_note, trial, &trial->error);
}

static talus_world *full_world(bool is_deep) {
    Trial trial = {is_deep, .options = *OPTIONS()};
    make_full_world(&trial);
    step(trial.world, FRAME + 1);
    return trial.world;
}

static void a_new_world(void **state) {
    sweep(state, (Path){"create", .call = create, TINY_PACK});
}

static void libyaml(void **state) {
    (void)state;
    const char *pack = "materials:\n  a: &a {movement: gas, color: '#fff', tags: [b]}\n  c: *a\n";
    sweep(NULL, (Path){"create", .call = create, pack, .in_yaml = true});
}

static void a_scene_and_its_code(void **state) {
    (void)state;
    write_text("tiny.yaml", TINY_PACK);
    write_text("scene.yaml", SCENE);
    sweep(NULL, (Path){"open a scene", .call = open_source, "scene.yaml"});
    sweep(NULL, (Path){"share a scene", .call = share_source, "scene.yaml"});
    assert_int_equal(talus_source_share("scene.yaml", OPTIONS(), code, TALUS_SHARE_BYTES, NULL),
                     TALUS_OK);
    sweep(NULL, (Path){"open a scene's code", .call = open_source, code});
}

static void a_save(void **state) {
    talus_world *world = full_world(is_3d(state));
    Bytes save = saved(world);
    talus_world_destroy(world);
    sweep(state, (Path){"load a save", .call = load, &save});
    free(save.data);
}

static void a_worlds_code_and_a_saves_notes(void **state) {
    (void)state;
    talus_world *world = full_world(false);
    const talus_note note = {"camera", "far", 3};
    assert_int_equal(talus_world_share(world, code, TALUS_SHARE_BYTES, NULL), TALUS_OK);
    assert_int_equal(talus_world_save_with(world, "world.talus", &note, 1, NULL), TALUS_OK);
    talus_world_destroy(world);
    sweep(NULL, (Path){"open a world's code", .call = open_source, code});
    sweep(NULL, (Path){"peek at a save", .call = peek, "world.talus"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_new_world),
        cmocka_unit_test(libyaml),
        scratch_test(a_scene_and_its_code),
        IN_2D_AND_3D(a_save),
        scratch_test(a_worlds_code_and_a_saves_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

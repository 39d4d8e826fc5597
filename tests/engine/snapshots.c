/* A restored snapshot has the hash and the future that the world had. */
#include "engine/packs.h"
#include "engine/past.h"
#include "engine/random_scene.h"
#include "support/ledger.h"

enum { STOPS = 5 };

static talus_snapshot_info snapshot_info(const talus_snapshot *snapshot) {
    talus_snapshot_info info = {.struct_size = sizeof info};
    talus_snapshot_describe(snapshot, &info);
    return info;
}

static void paint(talus_world *world, talus_command shape) {
    shape.kind = TALUS_PAINT;
    memcpy(shape.color, (uint8_t[]){200, 30, 90, 255}, sizeof shape.color);
    submit(world, shape);
}

static void check_scene(const RandomScene *scene) {
    talus_world *world =
        start_scene(scene, OPTIONS(.flags = scene->seed % 4 == 0 ? TALUS_OPTION_NO_SLEEP : 0));
    Dice dice = {scene->seed};
    talus_command painting = sprinkled(everywhere(), 0.3F);
    painting.at = (uint64_t)roll(&dice, 0, scene->steps);
    paint(world, painting);
    talus_snapshot *snapshots[STOPS];
    uint64_t hashes[STOPS];
    for (int i = 0; i < STOPS; i++) {
        step(world, (uint64_t)roll(&dice, 0, scene->steps / STOPS));
        snapshots[i] = snapshot_of(world);
        hashes[i] = talus_world_hash(world);
    }
    int32_t order[STOPS - 1];
    shuffle(&dice, order, STOPS - 1);
    for (const int32_t *i = order; i < order + (STOPS - 1); i++) {
        assert_ok(talus_snapshot_restore(snapshots[*i], world, NULL));
        assert_int_equal(talus_world_hash(world), hashes[*i]);
        step(world, snapshot_info(snapshots[*i + 1]).step - info_of(world).step);
        assert_int_equal(talus_world_hash(world), hashes[*i + 1]);
    }
    talus_world_destroy(world);
    world = talus_snapshot_open(snapshots[1], OPTIONS(), NULL);
    step(world, snapshot_info(snapshots[2]).step - info_of(world).step);
    assert_int_equal(talus_world_hash(world), hashes[2]);
    talus_world_destroy(world);
    for (int i = 0; i < STOPS; i++) {
        talus_snapshot_destroy(snapshots[i]);
    }
}

static void any_scene_goes_on_as_it_did(void **state) {
    for_each_scene((Recipe){FIERY_PACK, .is_3d = is_3d(state)}, 2, check_scene);
    for_each_scene((Recipe){.is_3d = is_3d(state), .invention = INVENT_ANYTHING}, 4, check_scene);
}

/* Slow rust, a lifetime and warmth, each in a chunk that the restore has no need to write. */
static talus_world *drowsy_world(void **state) {
    talus_world *world = world_of(LIVELY_PACK, 640, 4, depth_for(state, 2));
    draw(world, "iron", dot(30, 0, 0));
    draw(world, "fuse", dot(220, 0, 0));
    draw(world, "metal", heated(dot(420, 0, 0), 24));
    draw(world, "sand", dot(600, 3, 0));
    return world;
}

static void what_was_left_alone_wakes_on_time(void **state) {
    for (uint64_t away = 1; away < 400; away = away * 2 + 1) {
        talus_world *wanted = drowsy_world(state);
        talus_world *world = drowsy_world(state);
        step(wanted, 30 + away % 7);
        step(world, 30 + away % 7);
        talus_snapshot *snapshot = snapshot_of(world);
        step(world, away);
        assert_ok(talus_snapshot_restore(snapshot, world, NULL));
        for (int i = 0; i < 6; i++) {
            step(wanted, 19);
            step(world, 19);
            assert_same_hash(world, wanted);
        }
        talus_snapshot_destroy(snapshot);
        talus_world_destroy(world);
        talus_world_destroy(wanted);
    }
}

static void only_what_changed_is_kept_and_restored(void **state) {
    talus_world *world = world_of(INERT_PACK, 1024, 8, depth_for(state, 8));
    draw(world, "sand", box(0, 0, 1023, 1));
    step_until_asleep(world, SECOND);
    talus_snapshot *first = snapshot_of(world);
    step(world, SECOND);
    talus_snapshot *resting = snapshot_of(world);
    assert_in_range(snapshot_info(resting).new_bytes, 1, 256);
    assert_int_equal(snapshot_info(resting).bytes, snapshot_info(first).bytes);

    draw(world, "wall", dot(100, 5, 0));
    uint64_t seen = info_of(world).revision;
    assert_ok(talus_snapshot_restore(first, world, NULL));
    assert_true(info_of(world).revision > seen);
    talus_region regions[3];
    assert_int_equal(talus_world_changes(world, seen, regions, COUNT(regions)), 3);
    assert_int_equal(regions[1].origin[X], 64);
    assert_int_equal(count(world, "wall"), 0);

    talus_world *other = copy_of(world);
    assert_int_equal(talus_snapshot_restore(first, other, NULL), TALUS_ERROR_ARGUMENT);
    talus_snapshot_destroy(first);
    talus_snapshot_destroy(resting);
    talus_world_destroy(other);
    talus_world_destroy(world);
}

static void paint_comes_and_goes(void **state) {
    talus_world *world = world_of(INERT_PACK, 64 * 40, 8, depth_for(state, 8));
    draw(world, "wall", everywhere());
    uint64_t hashes[3];
    talus_snapshot *snapshots[3];
    for (int i = 0; i < 3; i++) {
        hashes[i] = talus_world_hash(world);
        snapshots[i] = snapshot_of(world);
        draw(world, "wall", everywhere());
        paint(world, i == 0 ? box(0, 0, 70, 3) : box(200, 0, 64 * 40, 3));
    }
    static const int order[] = {1, 2, 0, 2, 1, 0};
    for (int i = 0; i < COUNT(order); i++) {
        assert_ok(talus_snapshot_restore(snapshots[order[i]], world, NULL));
        assert_int_equal(talus_world_hash(world), hashes[order[i]]);
        assert_int_equal(info_of(world).painted != 0, order[i] != 0);
    }
    for (int i = 0; i < 3; i++) {
        talus_snapshot_destroy(snapshots[i]);
    }
    talus_world_destroy(world);
}

static void packs_come_back_and_materials_keep_their_numbers(void **state) {
    (void)state;
    talus_world *world = world_of(FIERY_PACK, 40, 20, 1);
    draw(world, "water", box(0, 5, 20, 12));
    draw(world, "metal", heated(box(0, 0, 35, 4), 900));
    talus_snapshot *plain = snapshot_of(world);
    step(world, 40);
    uint64_t future = talus_world_hash(world);
    add_pack(world, "snapshots-goo.yaml", GOO_PACK);
    talus_material goo = material(world, "goo");
    draw(world, "goo", box(0, 15, 9, 15));
    talus_snapshot *gooey = snapshot_of(world);

    uint64_t pack_revision = info_of(world).pack_revision;
    assert_ok(talus_snapshot_restore(plain, world, NULL));
    assert_true(info_of(world).pack_revision > pack_revision);
    assert_int_equal(talus_material_find(world, "goo"), TALUS_NO_MATERIAL);
    step(world, 40);
    assert_int_equal(talus_world_hash(world), future);
    add_pack(world, "snapshots-dust.yaml", "materials: {dust: {movement: powder, color: '#888'}}");
    assert_true(material(world, "dust") > goo);

    assert_ok(talus_snapshot_restore(gooey, world, NULL));
    assert_int_equal(material(world, "goo"), goo);
    assert_int_equal(count(world, "goo"), 10);
    talus_snapshot_destroy(plain);
    talus_snapshot_destroy(gooey);
    talus_world_destroy(world);
}

static void running_out_changes_nothing(void **state) {
    Ledger ledger = {.allowed = PLENTY_OF_ALLOCATIONS};
    talus_options options = ledger_options(&ledger);
    talus_world *world = world_with(INERT_PACK, 200, 8, depth_for(state, 2), &options);
    draw(world, "water", box(0, 2, 199, 3));
    paint(world, box(50, 0, 70, 7));
    uint64_t wet = talus_world_hash(world);
    talus_snapshot *snapshot = NULL;
    for (int allowed = 0; !snapshot; allowed++) {
        ledger.allowed = allowed;
        talus_error error = {0};
        snapshot = talus_snapshot_take(world, &error);
        assert_int_equal(error.status, snapshot ? TALUS_OK : TALUS_ERROR_MEMORY);
    }
    ledger.allowed = PLENTY_OF_ALLOCATIONS;
    add_pack(world, "snapshots-memory.yaml", GOO_PACK);
    draw(world, "wall", everywhere());
    uint64_t walled = talus_world_hash(world);
    talus_status status = TALUS_ERROR_MEMORY;
    for (int allowed = 0; status != TALUS_OK; allowed++) {
        ledger.allowed = allowed;
        status = talus_snapshot_restore(snapshot, world, NULL);
        assert_true(status == TALUS_OK ? allowed > 0 : status == TALUS_ERROR_MEMORY);
        assert_int_equal(talus_world_hash(world), status == TALUS_OK ? wet : walled);
    }
    talus_world_destroy(world);
    world = NULL;
    for (int allowed = 0; !world; allowed++) {
        ledger.allowed = allowed;
        world = talus_snapshot_open(snapshot, &options, NULL);
    }
    assert_int_equal(talus_world_hash(world), wet);
    talus_world_destroy(world);
    talus_snapshot_destroy(snapshot);
    assert_int_equal(ledger.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(any_scene_goes_on_as_it_did),
        IN_2D_AND_3D(what_was_left_alone_wakes_on_time),
        IN_2D_AND_3D(only_what_changed_is_kept_and_restored),
        IN_2D_AND_3D(paint_comes_and_goes),
        cmocka_unit_test(packs_come_back_and_materials_keep_their_numbers),
        IN_2D_AND_3D(running_out_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

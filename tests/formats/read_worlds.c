/* What the worlds of a set mean. Nothing here may depend on the physics, which may have changed
 * since they were written, or on what `standard` has beyond three of its slugs. */
#include "construct/construct.h"
#include "formats/sets.h"
#include "import/source.h"

#include <talus/bodies.h>
#include <talus/character.h>
#include <talus/grains.h>
#include <talus/land.h>

static talus_world *open_world(const char *path) {
    Opened opened = {0};
    open_any(path, &ONE_THREAD, &opened, &error);
    SURE(opened.world);
    talus_replay_destroy(opened.replay);
    return opened.world;
}

static talus_cell cell_at(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    talus_cell cell = {.struct_size = sizeof cell};
    DONE(talus_world_cell(world, x, y, z, &cell, &error));
    return cell;
}

static talus_material_info material_of(const talus_world *world, talus_material material) {
    talus_material_info info = {.struct_size = sizeof info};
    DONE(talus_material_describe(world, material, &info, &error));
    return info;
}

/* In the layer that the scenes draw in. */
static talus_cell assert_cell(const talus_world *world, int32_t x, int32_t y, const char *slug) {
    const talus_cell cell =
        cell_at(world, x, y, describe_world(world).is_streamed ? 0 : layer_of(world));
    assert_string_equal(material_of(world, cell.material).slug, slug);
    return cell;
}

static uint64_t count_of(const talus_world *world, const char *slug) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    talus_world_count(world, counts, TL_COUNT(counts));
    assert_true(talus_material_find(world, slug) > 0);
    return counts[talus_material_find(world, slug)];
}

static void assert_size(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    const talus_world_info info = describe_world(world);
    assert_memory_equal(info.size, ((int32_t[]){x, y, z}), sizeof info.size);
}

/* ---- The scenes' worlds ---------------------------------------------------------------------- */

static void assert_sign(const talus_world *world, int32_t x, int32_t y) {
    talus_sign sign = {.struct_size = sizeof sign};
    for (int32_t index = 0; sign.at[0] != x || sign.at[1] != y; index++) {
        DONE(talus_world_sign(world, index, &sign, &error));
    }
    assert_string_equal(sign.text, "Gl\u00fchend: {t}");
}

/* The scenes' bottom left corner, or a copy of it that begins at (x, y). */
static void assert_corner(const talus_world *world, int32_t x, int32_t y, bool is_painted) {
    const talus_cell ingot = assert_cell(world, x + 2, y + 10, "ingot");
    assert_float_equal(ingot.temperature, 500, 1);
    assert_memory_equal(ingot.paint, is_painted ? PAINT : (uint8_t[4]){0}, sizeof PAINT);
    assert_string_equal(material_of(world, ingot.material).name, "Gl\u00fchender Barren");
    assert_sign(world, x + 2, y + 10);
    assert_int_equal(assert_cell(world, x + 4, y + 1, "spring").origin,
                     talus_material_find(world, "syrup"));
    assert_float_equal(assert_cell(world, x + 13, y + 2, "syrup").life, 600, 150);
    assert_cell(world, x + 14, y + 2, "slab");
}

static void assert_bodies(const talus_world *world, bool is_3d) {
    talus_body_info lying = {.struct_size = sizeof lying}, hung = lying;
    DONE(talus_world_body(world, 0, &lying, &error));
    DONE(talus_world_body(world, 1, &hung, &error));
    assert_int_equal(talus_world_body(world, 2, &lying, NULL), TALUS_ERROR_ARGUMENT);
    assert_true(lying.cells == 40 && hung.cells == 27);
    assert_float_equal(lying.position[0], 35, 1);
    assert_int_equal(talus_body_at(world, 54, 21, layer_of(world)), hung.id);
    talus_joint_info joint = {.struct_size = sizeof joint};
    DONE(talus_world_joint(world, 0, &joint, &error));
    assert_int_equal(joint.kind, is_3d ? TALUS_JOINT_PIN : TALUS_JOINT_HINGE);
    assert_true(joint.bodies[0] == hung.id && joint.bodies[1] == 0);
}

static void assert_grains(const talus_world *world) {
    talus_grain grains[5];
    assert_int_equal(talus_world_grains(world, grains, TL_COUNT(grains)), TL_COUNT(grains));
    for (size_t i = 0; i < TL_COUNT(grains); i++) {
        assert_int_equal(grains[i].material, talus_material_find(world, "grit"));
        assert_float_equal(grains[i].radius, 1.5, 0.01);
        assert_in_range(grains[i].position[0], 66, 90);
    }
    talus_grain_box box = {.struct_size = sizeof box};
    DONE(talus_world_grain_box(world, 0, &box, &error));
    assert_true(box.open_faces == TALUS_FACE_TOP && box.region.origin[0] == 66);
}

/* What a scene's own text gives. */
static void assert_scene(const talus_world *world, bool is_3d, bool is_painted) {
    assert_size(world, 96, 48, is_3d ? 8 : 1);
    assert_int_equal(describe_world(world).seed, 77);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_AIR), TALUS_AIR_FROZEN);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_AMBIENT_HEAT), TALUS_AMBIENT_HEAT_OFF);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_EDGES), TALUS_EDGES_VOID);
    assert_true(count_of(world, "syrup") == 8 && count_of(world, "grit") == 6);
    assert_true(count_of(world, "plank") == 67 && count_of(world, "marker") == 0);
    assert_float_equal(assert_cell(world, 10, 42, "empty").velocity[0], 60, 1);
    assert_corner(world, 0, 0, is_painted);
    assert_bodies(world, is_3d);
    assert_grains(world);
}

/* The scenes' timed entry comes, and comes again. */
static void assert_markers_come(talus_world *world) {
    DONE(talus_world_step(world, WAITING_STEP + 1 - describe_world(world).step, &error));
    assert_int_equal(count_of(world, "marker"), 2);
    const talus_command erase = {sizeof erase, .from = {90, 44}, .to = {91, 44, 7}};
    DONE(talus_world_submit(world, &erase, &error));
    DONE(talus_world_step(world, 20, &error));
    assert_cell(world, 91, 44, "marker");
}

static void read_scene(const char *path, bool is_3d) {
    talus_world *world = open_world(path);
    assert_scene(world, is_3d, false);
    assert_markers_come(world);
    talus_world_destroy(world);
}

static void assert_saved_state(const talus_world *world, bool is_3d) {
    assert_scene(world, is_3d, true);
    assert_int_equal(describe_world(world).step, SAVED_STEP);
    assert_int_equal(count_of(world, "slab"), 96 * 4 * (is_3d ? 8 : 1) - 16);
    talus_tunable_info glow = {.struct_size = sizeof glow};
    DONE(talus_tunable_describe(world, talus_tunable_find(world, "glow"), &glow, &error));
    assert_true(glow.value == 0.75 && glow.initial == 0.25);
    talus_character_info character = {.struct_size = sizeof character};
    DONE(talus_world_character(world, CHARACTER, &character, &error));
    assert_true(character.flags & TALUS_CHARACTER_ALIVE && character.tool == TALUS_TOOL_BUCKET);
    assert_float_equal(character.height, 8, 0);
    assert_float_equal(character.position[0], 45.5, 1);
    assert_float_equal(character.position[1], 4, 1);
}

static void read_saved(const char *path, bool is_3d) {
    talus_world *world = open_world(path);
    assert_saved_state(world, is_3d);
    assert_markers_come(world);
    assert_corner(world, 20, 24, true); /* the paste that was waiting */
    talus_world_destroy(world);
}

static void count_note(void *count, const talus_note *note) {
    assert_string_equal(note->name, "greeting");
    assert_int_equal(note->size, sizeof "to\0posterity");
    assert_memory_equal(note->bytes, "to\0posterity", note->size);
    ++*(int *)count;
}

static void read_save(const char *path, bool is_3d) {
    int notes = 0;
    DONE(talus_save_peek(path, NULL, count_note, &notes, &error));
    assert_int_equal(notes, 1);
    read_saved(path, is_3d);
}

static void read_stamp(void) {
    talus_clip *clip = talus_clip_open("cells.stamp", NULL, &error);
    SURE(clip);
    const talus_world_desc desc = {sizeof desc, {32, 32}, .pack = SOURCES "pack.yaml"};
    talus_world *world = talus_world_create(&desc, &ONE_THREAD, &error);
    SURE(world);
    const talus_command paste = {sizeof paste, TALUS_PASTE, .from = {5, 7}};
    DONE(talus_world_paste(world, &paste, clip, &error));
    assert_corner(world, 5, 7, true);
    assert_int_equal(count_of(world, "slab"), 16 * 4 - 9);
    talus_world_destroy(world);
    talus_clip_destroy(clip);
}

/* It must verify under the rules that made it, and play under any. */
static void read_recording(void) {
    talus_world *world = NULL;
    talus_replay *replay = talus_replay_open("world.talus-replay", &ONE_THREAD, &world, &error);
    SURE(replay);
    assert_saved_state(world, false);
    DONE(talus_replay_step(replay, RECORDED_STEPS, &error));
    const talus_replay_info info = describe_replay(replay);
    assert_int_equal(info.length, RECORDED_STEPS);
    assert_false(info.flags & TALUS_REPLAY_CUT_SHORT);
    if (!(info.flags & TALUS_REPLAY_OTHER_RULES) && (info.flags || info.matches == 0)) {
        fail_msg("a recording no longer verifies: the physics has changed, so raise RULES_VERSION");
    }
    assert_cell(world, 94, 46, "marker");
    assert_corner(world, 46, 30, true);
    talus_replay_destroy(replay);
    talus_world_destroy(world);
}

/* ---- The rest -------------------------------------------------------------------------------- */

static void read_standard(const char *path) {
    talus_world *world = open_world(path);
    assert_size(world, 8, 8, 1);
    assert_cell(world, 1, 5, "wall");
    assert_cell(world, 3, 0, "sand");
    assert_cell(world, 5, 0, "water");
    talus_world_destroy(world);
}

/* A file holds only what was changed, so the land round that must be generated as it was. `ground`
 * shows every tenth cell along a line through untouched land. */
static void read_land(const char *path, const char *ground) {
    talus_world *world = open_world(path);
    talus_region focus;
    DONE(talus_land_focus(world, 0, &focus, &error));
    assert_in_range(FAR_X - focus.origin[0], 0, focus.size[0] - 1);
    assert_cell(world, 3, 7, "marker");
    assert_memory_equal(assert_cell(world, FAR_X, 7, "ingot").paint, PAINT, sizeof PAINT);
    uint16_t line[48];
    const talus_region samples = {{5000, 24, 0}, {TL_COUNT(line), 1, 1}};
    DONE(talus_land_sample(world, &samples, (int32_t[]){10, 1, 1}, line, &error));
    char found[TL_COUNT(line) + 1] = "";
    for (size_t i = 0; i < TL_COUNT(line); i++) {
        found[i] = line[i] == talus_material_find(world, "slab") ? '#' : '.';
    }
    assert_string_equal(found, ground);
    if (describe_world(world).size[2] > 1) {
        int notes = 0;
        DONE(talus_store_notes(world, count_note, &notes, &error));
        assert_int_equal(notes, 1);
    }
    talus_world_destroy(world);
}

static void read_exports(void) {
    talus_world *world = open_world("model.vox");
    assert_size(world, 3, 4, 5);
    assert_true(cell_at(world, 0, 1, 2).material && !cell_at(world, 1, 1, 2).material);
    assert_memory_equal(cell_at(world, 2, 3, 4).paint, PAINT, sizeof PAINT);
    talus_world_destroy(world);

    const talus_world_desc desc = {sizeof desc, {8, 8}, .pack = "imported.yaml"};
    SURE(world = talus_world_create(&desc, &ONE_THREAD, &error));
    const talus_material_info goo = material_of(world, talus_material_find(world, "goo"));
    assert_true(goo.movement == TALUS_LIQUID && goo.density == 1250);
    talus_world_destroy(world);
}

static void read_sandbox_save(void) {
    talus_world *world = open_world("sandbox.talus");
    const talus_material_info goo = material_of(world, cell_at(world, 4, 1, 0).material);
    assert_string_equal(goo.name, "Goo");
    assert_memory_equal(goo.rgba, "\x6f\xcf\x3f", 3);
    assert_int_equal(count_of(world, goo.slug), 6);
    assert_int_equal(count_of(world, "slab"), 64 * 64);
    talus_world_destroy(world);
}

void read_worlds(void) {
    read_save("world-2d.talus", false);
    read_save("world-3d.talus", true);
    read_saved("world-code.txt", false);
    read_scene("scene-code.txt", false);
    read_stamp();
    read_recording();
    read_standard("standard-code.txt");
    read_standard("standard.talus-replay");
    read_land("land-2d.talus", ".###.....###............................##......");
    read_land("land-3d.talus-store", "#...##########..#####.....####...###########..##");
    read_exports();
    read_sandbox_save();
}

void read_sources(void) {
    read_scene(SOURCES "scene-2d.yaml", false);
    read_scene(SOURCES "scene-3d.yaml", true);

    talus_world *world = open_world(SOURCES "scene-2d.yaml");
    Catalogue *catalogue = catalogue_make(world, &error);
    FileBytes file = read_whole(SOURCES "construction.lua");
    const Blueprint blueprint = {"construction.lua", file.bytes, file.size};
    Construction *trough = construction_build(catalogue, &blueprint,
                                              &(Order){.variant = "full", .is_3d = true}, &error);
    SURE(trough);
    assert_int_equal(construction_describe(trough).cells, 7 * 4 * 7 - 5 * 5);
    assert_int_equal(construction_describe(trough).problem_count, 0);
    construction_destroy(trough);
    tl_release(&(Allocator){0}, file.bytes);
    catalogue_destroy(catalogue);
    talus_world_destroy(world);
}

/* Writes a set, with the calls that the library and the sandbox use. */
#include "app/building/contacts.h"
#include "app/console/recall.h"
#include "app/files/parcel.h"
#include "app/settings/habits.h"
#include "app/settings/preferences.h"
#include "formats/sets.h"
#include "import/import.h"
#include "import/vox_write.h"
#include "support/scratch.h"

#include <talus/character.h>
#include <talus/edit.h>
#include <talus/land.h>
#include <talus/replay.h>

static const talus_note NOTE = {"greeting", "to\0posterity", sizeof "to\0posterity"};

static char code[TALUS_SHARE_BYTES];

static void submit(talus_world *world, talus_command command) {
    command.struct_size = sizeof command;
    DONE(talus_world_submit(world, &command, &error));
}

static void put(talus_world *world, const char *slug, int32_t x, int32_t y, int32_t z) {
    submit(world, (talus_command){.material = talus_material_find(world, slug),
                                  .from = {x, y, z},
                                  .to = {x, y, z}});
}

static void paint(talus_world *world, int32_t x, int32_t y, int32_t z) {
    talus_command command = {.kind = TALUS_PAINT, .from = {x, y, z}, .to = {x, y, z}};
    memcpy(command.color, PAINT, sizeof PAINT);
    submit(world, command);
}

/* The corner that has the ingot with its sign and paint, the spring and the syrup. */
static talus_clip *copy_corner(const talus_world *world) {
    const talus_region corner = {{0}, {16, 12, describe_world(world).size[2]}};
    talus_clip *clip = talus_clip_copy(world, &corner, &error);
    SURE(clip);
    return clip;
}

static void paste_corner(talus_world *world, uint64_t at, int32_t x, int32_t y) {
    talus_clip *clip = copy_corner(world);
    const talus_command paste = {sizeof paste, TALUS_PASTE, at, .from = {x, y}};
    DONE(talus_world_paste(world, &paste, clip, &error));
    talus_clip_destroy(clip);
}

/* A scene, with all that no scene can say. */
static talus_world *make_world(const char *scene) {
    talus_world *world = talus_world_open(scene, &ONE_THREAD, &error);
    SURE(world);
    const int32_t z = layer_of(world);
    paint(world, 2, 10, z);
    submit(world, (talus_command){.kind = TALUS_TUNE,
                                  .value = talus_tunable_find(world, "glow"),
                                  .amount = 0.75});
    submit(world,
           (talus_command){
               .kind = TALUS_CHARACTER_ENTER, .value = CHARACTER, .from = {45, 4, z}, .amount = 8});
    submit(world, (talus_command){.kind = TALUS_CHARACTER_STEER,
                                  .value = CHARACTER,
                                  .tool = TALUS_TOOL_BUCKET});
    paste_corner(world, WAITING_STEP, 20, 24);
    DONE(talus_world_step(world, SAVED_STEP, &error));
    put(world, "empty", 62, 3, z); /* a cut that has yet to be looked at */
    return world;
}

static talus_recorder *record(talus_world *world, const char *path) {
    const talus_recorder_desc desc = {sizeof desc, .interval = 260, .path = path};
    talus_recorder *recorder = talus_recorder_create(world, &desc, &error);
    SURE(recorder);
    return recorder;
}

static void make_worlds(void) {
    talus_world *world = make_world(SOURCES "scene-3d.yaml");
    DONE(talus_world_save_with(world, "world-3d.talus", &NOTE, 1, &error));
    talus_world_destroy(world);

    world = make_world(SOURCES "scene-2d.yaml");
    DONE(talus_world_save_with(world, "world-2d.talus", &NOTE, 1, &error));
    DONE(talus_world_share(world, code, TALUS_SHARE_BYTES, &error));
    write_text("world-code.txt", code);
    DONE(talus_source_share(SOURCES "scene-2d.yaml", &ONE_THREAD, code, TALUS_SHARE_BYTES, &error));
    write_text("scene-code.txt", code);
    talus_clip *clip = copy_corner(world);
    DONE(talus_clip_save(clip, "cells.stamp", &error));
    talus_clip_destroy(clip);

    talus_recorder *recorder = record(world, "world.talus-replay");
    /* It is to verify on any machine, whichever build of Box2D that has. */
    submit(world, (talus_command){.kind = TALUS_BODY_UNMAKE, .from = {54, 21}});
    submit(world, (talus_command){.kind = TALUS_BODY_UNMAKE, .from = {35, 5}});
    submit(world, (talus_command){.from = {30, 4}, .to = {39, 8}});
    submit(world, (talus_command){.from = {48, 15}, .to = {60, 27}});
    DONE(talus_world_step(world, RECORDED_STEPS - 20, &error));
    put(world, "marker", 94, 46, 0);
    paste_corner(world, 0, 46, 30);
    DONE(talus_world_step(world, 20, &error));
    DONE(talus_recorder_finish(recorder, &error));
    talus_world_destroy(world);
}

static talus_world *create(talus_world_desc desc) {
    desc.struct_size = sizeof desc;
    talus_world *world = talus_world_create(&desc, &ONE_THREAD, &error);
    SURE(world);
    return world;
}

/* A code names `standard`, and so gets each later one. A recording holds today's, compressed, which
 * every later reader of packs must take. It is kept as a crash would leave it, with no end. */
static void make_standard(void) {
    talus_world *world = create((talus_world_desc){.size = {8, 8}});
    put(world, "wall", 1, 5, 0);
    put(world, "sand", 3, 0, 0);
    put(world, "water", 5, 0, 0);
    DONE(talus_world_share(world, code, TALUS_SHARE_BYTES, &error));
    write_text("standard-code.txt", code);
    talus_recorder *recorder = record(world, "standard.talus-replay");
    FileBytes begun = read_whole("standard.talus-replay");
    DONE(talus_recorder_finish(recorder, &error));
    write_bytes("standard.talus-replay", begun.bytes, begun.size);
    tl_release(&(Allocator){0}, begun.bytes);
    talus_world_destroy(world);
}

/* One change is left behind in frozen land, and one is in the land that is active. */
static talus_world *make_land(const char *terrain, int32_t depth) {
    talus_world *world =
        create((talus_world_desc){.size = {8, 8, depth}, .seed = 77, .terrain = terrain});
    put(world, "marker", 3, 7, 0);
    submit(world, (talus_command){.kind = TALUS_FOCUS, .from = {FAR_X}, .to = {FAR_X, 7}});
    put(world, "ingot", FAR_X, 7, 0);
    paint(world, FAR_X, 7, 0);
    return world;
}

static void make_lands(void) {
    talus_world *world = make_land(SOURCES "terrain-2d.yaml", 1);
    DONE(talus_world_save(world, "land-2d.talus", &error));
    talus_world_destroy(world);

    world = make_land(SOURCES "terrain-3d.yaml", 8);
    DONE(talus_store_create(world, "land-3d.talus-store", &error));
    DONE(talus_store_commit(world, &NOTE, 1, &error));
    DONE(talus_store_wait(world, &error));
    talus_world_destroy(world);
}

static void make_exports(void) {
    talus_world *world = create((talus_world_desc){.size = {3, 4, 5}, .pack = SOURCES "pack.yaml"});
    put(world, "slab", 0, 1, 2);
    put(world, "slab", 2, 3, 4);
    paint(world, 2, 3, 4);
    DONE(tl_vox_write(world, "model.vox", &error));
    talus_world_destroy(world);

    static const char NOITA[] = "<CellData name='goo' cell_type='liquid' density='5'/>";
    ImportReport report;
    const char *pack = tl_import_text(NOITA, strlen(NOITA), "materials.xml", &report, &error);
    SURE(pack);
    write_text("imported.yaml", pack);
    tl_import_report_release(&report);
}

/* With the sandbox's notes, a script's element, and a chunk that is all of one material. */
static void make_sandbox_save(void) {
    static Parcel parcel = {
        .outlook = {.camera = {.moved = true, .target = {{50, 30, 0}}, .span = 40},
                    .hour = 18.5f,
                    .doublings = -1},
        .has_thumbnail = true,
        .path = "sandbox.talus"};
    memset(parcel.thumbnail, 200, sizeof parcel.thumbnail);
    talus_world *world = create((talus_world_desc){.size = {128, 64}, .pack = SOURCES "pack.yaml"});
    submit(world, (talus_command){.material = talus_material_find(world, "slab"),
                                  .from = {64, 0},
                                  .to = {127, 63}});
    Script *script = script_create(world, &(ScriptDesc){0}, &error);
    SURE(script && script_run_file(script, SOURCES "script.lua", &error));
    script_names_add(script, &parcel.outlook.scripts);
    SURE(parcel_write_world(&parcel, world, &error));
    script_destroy(script);
    talus_world_destroy(world);
}

/* Every setting and every action, so that none can lose its name unnoticed. */
static void make_settings(void) {
    static Habits habits;
    habits_reset(&habits);
    for (int habit = 0; habit < HABIT_NUMBERS; habit++) {
        const HabitInfo *info = &HABITS[habit];
        habits.values[habit] = info->step > 0 ? info->least : (float)!info->usual;
    }
    habits.values[HABIT_UNIT] = UNIT_FAHRENHEIT;
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        static const char *const HELD[] = {"", "Ctrl+", "Shift+", "Alt+", "Ctrl+Alt+"};
        char text[CHORD_TEXT_BYTES];
        snprintf(text, sizeof text, "%s%c", HELD[action / 26], 'A' + action % 26);
        assert_true(
            chord_read(action == ACTION_PAUSE ? "Ctrl+F9" : text, &habits.keymap.chosen[action]));
    }
    favourites_toggle(&habits.favourites, "syrup");
    tunings_set(&habits.tunings, "glow", 0.75);
    snprintf(habits.name, sizeof habits.name, "Zo\u00eb");
    snprintf(habits.relay, sizeof habits.relay, "wss://relay.example/");
    bool changed[MOST_SETTINGS + HABIT_COUNT];
    memset(changed, true, sizeof changed);
    char kept[FILE_PATH_BYTES];
    SURE(habits_write("interface.yaml", &habits, changed, kept, &error));

    PictureChoices choices = {0};
    SURE(choices_read(&choices, "quality", "medium", &error));
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        if (!choices.chosen[setting - RENDER_SETTINGS]) {
            choices_set(&choices, setting, 0);
        }
    }
    SURE(choices_read(&choices, "bloom", "0.5", &error));
    SURE(preferences_write("picture.yaml", &choices, changed, kept, &error));
}

static void make_models_and_history(void) {
    static Contacts contacts;
    SURE(contacts_read(&contacts, "models.yaml", &error));
    while (strcmp(contacts.providers[contacts.chosen].name, "ollama") != 0) {
        assert_true(++contacts.chosen < contacts.count);
    }
    Provider *provider = &contacts.providers[contacts.chosen];
    snprintf(provider->url, sizeof provider->url, "http://models.example/v1");
    snprintf(provider->model, sizeof provider->model, "tiny");
    SURE(contacts_write(&contacts, "models.yaml", &error));

    Recall recall = {.path = "history.txt"};
    SURE(recall_add(&recall, "print(1)", &error) &&
         recall_add(&recall, "do\n  x = 2\nend", &error));
    recall_release(&recall);
}

void make_set(void) {
    make_worlds();
    make_standard();
    make_lands();
    make_exports();
    make_sandbox_save();
    make_settings();
    make_models_and_history();
    make_greeting();
}

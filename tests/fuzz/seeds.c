#include "fuzz/seeds.h"

#include "fuzz/party.h"
#include "import/samples.h"
#include "support/scratch.h"
#include "terrain/terrain.h"
#include "world/module.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <talus/character.h>
#include <talus/edit.h>
#include <talus/history.h>
#include <talus/replay.h>

static const char PACK[] =
    "tunables: {rate: {default: 0.5, range: [0, 1]}}\n"
    "materials:\n"
    "  sand: &s {movement: powder, color: '#cb8', tags: [dry], variants: [{if: touching(water), "
    "friction: 0.9}]}\n"
    "  rock: {like: sand, movement: static, falls: true, debris: sand, when_hot: {at: 900, become: "
    "water, "
    "sets_as: rock}}\n"
    "  fire: {movement: gas, color: '#f80', lifetime: 0.3, remains: {sand: 0.2}}\n"
    "  wood: {<<: *s, movement: static, burns: {at: 300, flame: fire}, explodes: {at: 900, "
    "pressure: 20}}\n"
    "  beam: {movement: ray, color: '#fff', through: water, reflects: rock}\n"
    "  water:\n    movement: liquid\n    color: '#4488ff88'\n    reactions:\n"
    "      - {with: dry except rock, chance: 'min(1, rate * 2)', if: temperature > 5 and not "
    "near(fire), other: same}\n"
    "      - {do: emit, other: fire, side: above, area: {radius: 2, with: any, heat: 9}}\n";

static const char SCENE[] =
    "size: [24, 16]\nseed: 3\nedges: loop\ngravity: radial\nsigns: [{at: [1, 2], text: "
    "Hi}]\ndraw:\n"
    "  - {box: [[0, 0], [23, 3]], material: rock, rough: 2}\n"
    "  - {box: [[3, 8], [9, 12]], material: {sand: 0.4, water: 0.4}, temperature: 80}\n"
    "  - {line: [[12, 9], [20, 14]], radius: 1, material: water, velocity: [0, -90], every: 6, "
    "until: 60}\n"
    "  - {box: [[14, 5], [18, 6]], material: wood, body: true, spin: 1}\n"
    "  - {ball: [4, 13], radius: 2, material: sand, grains: {count: 3, radius: [1, 2], color: "
    "speed}}\n"
    "joints: [{hinge: [15, 5]}]\ngrain_boxes: [{box: [[0, 4], [9, 15]], open: [top]}]\n";

static const char *seed_folder;

/* Frees the bytes. */
static void sow(Bytes bytes) {
    static int count;
    char path[4096];
    snprintf(path, sizeof path, "%s/seed-%d", seed_folder, count++);
    write_bytes(path, bytes.data, bytes.size);
    free(bytes.data);
}

static void sow_text(const char *start, const char *rest) {
    Bytes text = {0};
    append_bytes(&text, start, strlen(start));
    append_bytes(&text, rest, strlen(rest));
    sow(text);
}

/* A seed that does not open would leave most of its parser unfuzzed. */
static talus_world *require(talus_world *world, const talus_error *error) {
    if (!world) {
        fprintf(stderr, "a seed does not open: %s\n", error->message);
        abort();
    }
    return world;
}

static int keep(void *file, const void *bytes, size_t size) {
    append_bytes(file, bytes, size);
    return 0;
}

static void put_section(Bytes *bytes, const char *tag, const char *head, size_t head_size,
                        const char *text) {
    append_bytes(bytes, tag, 4);
    append_bytes(bytes, &(uint32_t){(uint32_t)(head_size + strlen(text))}, 4);
    append_bytes(bytes, head, head_size);
    append_bytes(bytes, text, strlen(text));
}

/* Has every kind of section in its save, and every kind of deed in its recording. */
static void play_with(talus_world *world) {
    talus_command draw = {sizeof draw, .to = {5, 5, 1}, .material = 1, .velocity = {50},
                          .every = 9};
    talus_world_submit(world, &draw, NULL);
    talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
    talus_world_step(world, 5, NULL);
    talus_snapshot_restore(snapshot, world, NULL);
    talus_snapshot_destroy(snapshot);
    talus_world_submit(world, &(talus_command){sizeof draw, TALUS_TUNE, .amount = 0.1}, NULL);
    talus_world_submit(
        world, &(talus_command){sizeof draw, TALUS_PAINT, .to = {3, 3}, .color = {9, 9, 9, 99}},
        NULL);
    talus_world_submit(
        world, &(talus_command){sizeof draw, TALUS_BLOW, .to = {9, 9}, .velocity = {40}}, NULL);
    talus_world_submit_with(world, &(talus_command){sizeof draw, .kind = TALUS_SIGN}, "Hi", 2,
                            NULL);
    talus_clip *clip = talus_clip_copy(world, &(talus_region){.size = {2, 2, 1}}, NULL);
    talus_world_paste(world, &(talus_command){sizeof draw, TALUS_PASTE, .at = 7}, clip, NULL);
    talus_clip_destroy(clip);
    talus_world_step(world, 3, NULL);
}

static void sow_own_format(const char *format, int32_t depth) {
    talus_world_desc desc = {sizeof desc, .size = {10, 10, depth}, .pack = "p", .pack_text = PACK};
    talus_error error;
    talus_world *world = require(talus_world_create(&desc, &FUZZ_OPTIONS, &error), &error);
    Bytes file = {0};
    talus_recorder_desc recording = {sizeof recording, .write = keep, .context = &file};
    talus_recorder *recorder =
        strcmp(format, "recording") == 0 ? talus_recorder_create(world, &recording, NULL) : NULL;
    play_with(world);
    if (recorder) {
        talus_recorder_finish(recorder, NULL);
    } else if (strcmp(format, "save") == 0) {
        talus_world_write(world, keep, &file, NULL);
    } else {
        talus_clip *clip = talus_clip_copy(world, NULL, NULL);
        talus_clip_write(clip, keep, &file, NULL);
        talus_clip_destroy(clip);
    }
    talus_world_destroy(world);
    sow(file);
}

static const char TERRAIN[] =
    "dimensions: 2\nregions: {a: {tiles: t, rock: wood, pools: [water], veins: [{material: sand, "
    "size: 24, share: 0.01}],\n"
    "  scatter: [{sticker: s, spacing: 16, chance: 0.5}]}}\n"
    "stickers: {s: {parts: [{box: [[-1, -2], [1, 7]], material: wood}]}}\n"
    "tiles: {t: [['###??######??###', '###??#....#??###', '##............##', '?..............?',\n"
    "  '?....#~~~~#....?', '##...##~~##...##', '###??######??###', '###??######??###'],\n"
    "  ['###??###', '###??###', '##....##', '??....?\?', '??....?\?', '###...##', '####..##', "
    "'####..##',\n"
    "  '###...##', '##...###', '##....##', '??....?\?', '??....?\?', '##....##', '###??###', "
    "'###??###']]}\n";

static talus_world *yard_in(int32_t depth, const char *terrain) {
    static const char pack[] =
        "materials: {sand: {movement: powder, color: '#cb8'}, water: {movement: liquid, color: "
        "'#48f'}, "
        "wood: {movement: static, color: '#852', density: 600, falls: true, debris: sand}}";
    enum { SAND = 1, WATER, WOOD, SIZE = sizeof(talus_command) };
    static const talus_command deeds[] = {
        {SIZE, .to = {23, 15, 3}},
        {SIZE, .to = {9, 3, 9}, .material = WATER},
        {SIZE, .from = {10}, .to = {17, 1, 9}, .material = SAND},
        {SIZE, .from = {20, 0, 1}, .to = {20, 12, 1}, .material = WOOD},
        {SIZE, .from = {20}, .to = {20, 12}, .material = WOOD},
        {SIZE, .from = {4, 4}, .to = {13, 6}, .material = WOOD},
        {SIZE, TALUS_BODY_MAKE, .to = {8, 9}},
        {SIZE, TALUS_BODY_MAKE, .from = {9}, .to = {15, 9}, .spin = 3},
        {SIZE, TALUS_BODY_HINGE, .from = {8, 5}, .to = {9, 5}},
        {SIZE, TALUS_BODY_GRAB, .from = {4, 4}},
        {SIZE, TALUS_GRAINS_BOX, .to = {9, 15, 3}, .value = 8},
        {SIZE, TALUS_GRAINS_POUR, .to = {23, 15, 3}, .material = SAND, .count = 4,
         .flags = TALUS_DRAW_SETTLING},
        {SIZE, TALUS_CHARACTER_ENTER, .from = {17, 3}, .amount = 6},
        {SIZE, TALUS_CHARACTER_STEER, .aim = {-1, -2}, .buttons = TALUS_BUTTON_USE,
         .tool = TALUS_TOOL_SHOVEL},
        {SIZE, .at = 24, .from = {20, 3}, .to = {20, 4, 9}},
    };
    talus_world_desc desc = {sizeof desc, .size = {24, 16, depth}, .pack_text = pack,
                             .terrain_text = terrain};
    talus_error error;
    talus_world *world = require(talus_world_create(&desc, &FUZZ_OPTIONS, &error), &error);
    for (size_t i = 0; i < sizeof deeds / sizeof *deeds; i++) {
        require(talus_world_submit(world, &deeds[i], &error) == TALUS_OK ? world : NULL, &error);
    }
    talus_world_step(world, 24, NULL);
    return world;
}

talus_world *fuzz_yard(int32_t depth) {
    return yard_in(depth, NULL);
}

talus_world *fuzz_frozen_yard(void) {
    talus_world *world = yard_in(1, TERRAIN);
    talus_command away = {sizeof away, TALUS_FOCUS, .from = {-900}, .to = {-900}};
    talus_world_submit(world, &away, NULL);
    return world;
}

static void sow_land(void) {
    talus_world *world = fuzz_frozen_yard();
    Bytes save = {0};
    talus_world_write(world, keep, &save, NULL);
    talus_world_destroy(world);
    sow(save);
}

/* A byte that says which module and whether in 3D, and then that module's state. */
static void sow_states(void) {
    for (int which = 0; which < 2 * MODULES; which++) {
        talus_world *world = fuzz_yard(which % 2 ? 4 : 1);
        size_t size = tl_module_size(world, (ModuleId)(which / 2));
        Bytes state = {calloc(size + 1, 1), size + 1};
        state.data[0] = (uint8_t)which;
        tl_module_copy(world, (ModuleId)(which / 2), state.data + 1);
        talus_world_destroy(world);
        sow(state);
    }
}

static void sow_powder_toy(void) {
    Fixture fixture = {.major = 96, .blocks_wide = 2, .blocks_high = 2};
    Bytes sign = {0};
    Bytes signs = {0};
    append_bytes(&sign, "\2text\0\6\0\0\0{b|x}", 16);
    put_object(&signs, "sign", sign);
    put_array(&fixture.entries, "signs", signs);
    put_integer(&fixture.palette, "MOD_PT_MANA", 255);
    put_binary(&fixture.entries, "wallMap", (uint8_t[]){0, 5, 8, 0}, 4);
    add_particle(&fixture, 0, 0, 255, 300);
    add_record(&fixture, 1, 0, (uint8_t[]){6, 0x60, 0, 0, 14, 255, 1, 2, 3}, 9);
    sow(fixture_document(&fixture));
}

static void sow_message(const void *bytes, size_t size) {
    sow((Bytes){memcpy(calloc(size + 1, 1), bytes, size), size});
}

void write_seeds(const char *format, const char *folder) {
    seed_folder = folder;
    if (strcmp(format, "scene") == 0) {
        sow_text("pack: sandlab\n",
                 "size: [9, 9]\ndraw: [{ball: [4, 4], radius: 3, material: sand}]\n");
        talus_error error;
        talus_world_destroy(
            require(talus_world_load(SCENE, strlen(SCENE), "seed", &FUZZ_OPTIONS, &error), &error));
        sow_text("", SCENE);
    } else if (strcmp(format, "pack") == 0) {
        sow_text("", PACK);
    } else if (strcmp(format, "code") == 0) {
        Bytes sections = {0};
        put_section(&sections, "PACK", "p", 2, PACK);
        put_section(&sections, "SCEN", "12345678", 8, SCENE);
        sow(sections);
    } else if (strcmp(format, "state") == 0) {
        sow_states();
    } else if (strcmp(format, "terrain") == 0) {
        sow_text("", TERRAIN);
        sow_text("", (const char *)tl_embedded_find(tl_builtin_terrains, "island")->bytes);
    } else if (strcmp(format, "land") == 0) {
        sow_land();
    } else if (strcmp(format, "chunk") == 0) {
        sow_text("", "each five bytes are a place and a word");
    } else if (strcmp(format, "powder_toy") == 0) {
        sow_powder_toy();
    } else if (strcmp(format, "png") == 0) {
        sow(png_file(PNG_FORMAT_RGBA, 4, 4, PACK, NULL, 0));
        sow(png_file(PNG_FORMAT_RGBA_COLORMAP, 2, 1, (uint8_t[]){1, 0}, PACK, 2));
    } else if (strcmp(format, "vox") == 0) {
        sow(two_bars());
    } else if (strcmp(format, "nxsand") == 0) {
        sow_text("", NXSAND_STAMP);
        sow_text("", NXSAND_SLOT);
        sow_text("", NXSAND_PHYSICS);
        sow_text("", NXSAND_SETTINGS);
    } else if (strcmp(format, "host") == 0 || strcmp(format, "guest") == 0) {
        party_seeds(sow_message);
    } else if (strcmp(format, "noita") == 0) {
        sow_text("", NOITA_MOD);
    } else {
        sow_own_format(format, 1);
        sow_own_format(format, 2);
    }
}

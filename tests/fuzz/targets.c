/* A libFuzzer target for each parser; the name of the corpus's folder chooses one. Checksums and
 * compression would hide a parser from the fuzzer, so a target mends or applies them first.
 * Whatever opens is also stepped, since a bad value may do its harm only then. */
#include "base/describe.h"
#include "base/file.h"
#include "fuzz/party.h"
#include "fuzz/seeds.h"
#include "import/import.h"
#include "import/ops_fixture.h"
#include "scene/share.h"
#include "store/sections.h"
#include "world/land/land.h"
#include "world/land/record.h"

#include <stdlib.h>
#include <string.h>
#include <talus/edit.h>
#include <talus/history.h>
#include <xxhash.h>

enum { LARGEST_ALLOCATION = 8 << 20, MOST_STEPPED_CELLS = 1 << 16, STEPS = 9, SIGNATURE_BYTES = 8 };

static void *allocate(void *context, size_t size, size_t alignment) {
    (void)context;
    void *memory = NULL;
    alignment = alignment < sizeof memory ? sizeof memory : alignment;
    return size <= LARGEST_ALLOCATION && posix_memalign(&memory, alignment, size) == 0 ? memory
                                                                                       : NULL;
}

static void release(void *context, void *memory) {
    (void)context;
    free(memory);
}

const talus_options FUZZ_OPTIONS = {sizeof FUZZ_OPTIONS, .threads = 1,
                                    .memory_limit = LARGEST_ALLOCATION, .allocate = allocate,
                                    .release = release};

static bool is_small(const talus_world *world) {
    talus_world_info info = describe_world(world);
    return (int64_t)info.size[0] * info.size[1] * info.size[2] <= MOST_STEPPED_CELLS;
}

static void exercise(talus_world *world) {
    if (world && is_small(world)) {
        talus_world_step(world, STEPS, NULL);
        talus_world_hash(world);
    }
    talus_world_destroy(world);
}

static void fuzz_world(Bytes input) {
    exercise(talus_world_load(input.data, input.size, "input", &FUZZ_OPTIONS, NULL));
}

static void fuzz_pack(Bytes input) {
    talus_world_desc desc = {sizeof desc, .size = {16, 8}, .pack = "input",
                             .pack_text = (const char *)input.data};
    talus_world *world = talus_world_create(&desc, &FUZZ_OPTIONS, NULL);
    for (int32_t x = 1; world && x < 16; x++) {
        talus_command draw = {sizeof draw, .from = {x, 2}, .to = {x, 4}, .material = x};
        talus_world_submit(world, &draw, NULL);
    }
    exercise(world);
}

static void mend_checksums(Bytes input) {
    Fields rest = {input.data, input.size, false};
    uint64_t checksum = 0;
    tl_take_bytes(&rest, SIGNATURE_BYTES);
    for (Section section; tl_section_take(&rest, NULL, &section);) {
        size_t end = (size_t)(rest.bytes - input.data) - sizeof checksum;
        checksum =
            XXH3_64bits_withSeed(section.tag, (size_t)(input.data + end - section.tag), checksum);
        memcpy(input.data + end, &checksum, sizeof checksum);
    }
}

static void fuzz_save(Bytes input) {
    mend_checksums(input);
    fuzz_world(input);
}

static void fuzz_stamp(Bytes input) {
    mend_checksums(input);
    talus_clip *clip = talus_clip_load(input.data, input.size, "input", &FUZZ_OPTIONS, NULL);
    talus_world_desc desc = {sizeof desc, .size = {16, 16, 2}, .pack = "sandlab"};
    talus_world *world = clip ? talus_world_create(&desc, &FUZZ_OPTIONS, NULL) : NULL;
    if (world) {
        talus_clip_turn(clip, 2, 1, NULL);
        talus_world_paste(world, &(talus_command){sizeof(talus_command), .kind = TALUS_PASTE}, clip,
                          NULL);
    }
    exercise(world);
    talus_clip_destroy(clip);
}

static void fuzz_recording(Bytes input) {
    mend_checksums(input);
    talus_world *world = NULL;
    talus_replay *replay =
        talus_replay_load(input.data, input.size, "input", &FUZZ_OPTIONS, &world, NULL);
    if (replay && is_small(world)) {
        talus_replay_step(replay, STEPS, NULL);
    }
    talus_replay_destroy(replay);
    exercise(world);
}

static void fuzz_code(Bytes input) {
    size_t room = ZSTD_compressBound(input.size);
    uint8_t *packed = calloc(room + 1, 1);
    size_t size = ZSTD_compress(packed, room, input.data, input.size, 1);
    Bytes code = {0};
    append_bytes(&code, TALUS_SHARE_PREFIX, SHARE_PREFIX_BYTES);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        unsigned pair = (unsigned)packed[bit / 8] << 8 | packed[bit / 8 + 1];
        append_bytes(&code, &SHARE_DIGITS[pair >> (10 - bit % 8) & 63], 1);
    }
    fuzz_world(code);
    code.size = SHARE_PREFIX_BYTES;
    append_bytes(&code, input.data, input.size);
    fuzz_world(code);
    free(code.data);
    free(packed);
}

/* A state that was accepted must lead only to states that are. */
static void fuzz_state(Bytes input) {
    ModuleId module = (ModuleId)(input.data[0] / 2 % MODULES);
    talus_world *world = fuzz_yard(input.data[0] % 2 ? 4 : 1);
    void *replaced[MODULES] = {NULL};
    replaced[module] = world->states[module];
    world->states[module] = NULL;
    tl_modules_destroy(&world->allocator, replaced);
    Fields fields = {input.data + 1, input.size - 1, false};
    if (tl_modules[module]->read(world, &fields, &world->states[module]) == TALUS_OK &&
        talus_world_step(world, 2 * STEPS, NULL) == TALUS_OK) {
        talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
        if (snapshot && talus_snapshot_restore(snapshot, world, NULL) == TALUS_ERROR_DAMAGED) {
            abort();
        }
        talus_snapshot_destroy(snapshot);
    }
    talus_world_destroy(world);
}

static void fuzz_terrain(Bytes input) {
    Allocator allocator = tl_options_allocator(&FUZZ_OPTIONS);
    Terrain *terrain = tl_terrain_read(&allocator, input.data, input.size, "input", NULL);
    for (int32_t x = 0; terrain && x < TALUS_MAX_REACH; x += TALUS_MAX_REACH - 64) {
        int32_t depth = tl_terrain_facts(terrain)->dimensions == 3 ? 4 : 1;
        uint8_t cells[4 * 64 * 16];
        tl_terrain_fill(terrain, 1, &(Sampling){{x}, {16, 64, depth}, {4, 1, 4}}, cells);
    }
    tl_terrain_drop(terrain);
}

/* Whatever was frozen must thaw into a world that can be saved and opened again. */
static void return_to_yard(talus_world *world) {
    if (world &&
        talus_world_submit(world, &(talus_command){sizeof(talus_command), .kind = TALUS_FOCUS},
                           NULL) == TALUS_OK &&
        talus_world_step(world, STEPS, NULL) == TALUS_OK) {
        talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
        if (snapshot && talus_snapshot_restore(snapshot, world, NULL) == TALUS_ERROR_DAMAGED) {
            abort();
        }
        talus_snapshot_destroy(snapshot);
    }
    talus_world_destroy(world);
}

static void fuzz_land(Bytes input) {
    mend_checksums(input);
    return_to_yard(talus_world_load(input.data, input.size, "input", &FUZZ_OPTIONS, NULL));
}

/* The input is a list of changes to the words of a record, whose hash is then mended. */
static void fuzz_chunk(Bytes input) {
    talus_world *world = fuzz_frozen_yard();
    Land *land = world->land;
    Codec codec = {0};
    tl_record_unpack(&codec, world->pack, tl_archive_find(land->archive, (Address){0}), NULL);
    memset(codec.plain->paint, 0, sizeof codec.plain->paint);
    for (Fields changes = {input.data, input.size, false}; changes.size >= 5;) {
        size_t at = 2 * tl_take_number(&changes, 3) % sizeof(Plain);
        tl_take_copy(&changes, (char *)codec.plain + at, 2);
    }
    size_t size = ZSTD_compress(codec.packed, MOST_RECORD_BYTES, codec.plain, sizeof(Plain), 1);
    uint64_t hash = XXH3_64bits(codec.plain, sizeof(Plain)) | 1;
    tl_archive_put(&land->archive, (Address){0}, tl_sector_chunks(2),
                   tl_record_create(land->vault, (Address){0}, hash, codec.packed, size));
    tl_codec_end(&codec);
    return_to_yard(world);
}

/* A pack that the converter itself cannot load is its mistake, and not the file's. */
static void fuzz_import(Bytes input) {
    ImportReport report;
    talus_error error = {0};
    ImportKind kind = tl_import_kind(input.data, input.size);
    if (tl_import_product(kind) == PRODUCT_WORLD) {
        exercise(tl_import(input.data, input.size, "input", &FUZZ_OPTIONS, &report, NULL));
    } else if (!tl_import_text(input.data, input.size, "input", &report, &error) &&
               strstr(error.message, "does not load")) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    tl_import_report_release(&report);
}

static void fuzz_powder_toy(Bytes input) {
    Bytes document = {0};
    append_bytes(&document, input.data, input.size);
    Bytes file =
        pack_document(&(Fixture){.major = 96, .blocks_wide = 2, .blocks_high = 2}, document);
    file.data[2] = input.size % 2 ? 'S' : 'J';
    fuzz_import(file);
    free(file.data);
}

static void fuzz_to_host(Bytes input) {
    fuzz_host(input.data, input.size);
}

static void fuzz_to_guest(Bytes input) {
    fuzz_guest(input.data, input.size);
}

static const struct {
    const char *format;
    void (*fuzz)(Bytes input);
} TARGETS[] = {
    {"scene", fuzz_world},     {"pack", fuzz_pack},      {"save", fuzz_save},
    {"stamp", fuzz_stamp},     {"code", fuzz_code},      {"recording", fuzz_recording},
    {"png", fuzz_import},      {"vox", fuzz_import},     {"powder_toy", fuzz_powder_toy},
    {"noita", fuzz_import},    {"nxsand", fuzz_import},  {"state", fuzz_state},
    {"terrain", fuzz_terrain}, {"land", fuzz_land},      {"chunk", fuzz_chunk},
    {"host", fuzz_to_host},    {"guest", fuzz_to_guest},
};

static void (*chosen)(Bytes input);

/* NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names.
 */
int LLVMFuzzerInitialize(int *count, char ***words) {
    const char *format = *count > 1 ? tl_path_name((*words)[1]) : "";
    for (size_t i = 0; i < TL_COUNT(TARGETS); i++) {
        size_t length = strlen(TARGETS[i].format);
        if (strncmp(format, TARGETS[i].format, length) == 0) {
            chosen = TARGETS[i].fuzz;
        }
        if (strcmp(format, TARGETS[i].format) == 0) {
            write_seeds(format, (*words)[1]);
        }
    }
    if (!chosen) {
        fputs("Give a corpus folder, or a file that crashed, whose name begins with a format's.\n",
              stderr);
        exit(2);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes copy = {calloc(size + 1, 1), size};
    memcpy(copy.data, data, size);
    if (size > 0) {
        chosen(copy);
    }
    free(copy.data);
    return 0;
}
/* NOLINTEND(readability-identifier-naming, readability-non-const-parameter) */

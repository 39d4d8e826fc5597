#include "memory/sweep.h"

#include "support/ledger.h"

#include <talus/grains.h>
#include <xxhash.h>

/* Only SQLite asks for more. Its allocations are sampled, unless the environment says otherwise. */
enum { MOST_SWEPT = 150 };

const char TINY_PACK[] = "tunables: {flow: {default: 0.1, range: [0, 1]}}\n"
                         "materials:\n"
                         "  rock: {movement: static, color: '#888', hardness: 5, debris: sand}\n"
                         "  sand: {movement: powder, color: '#dc8'}\n"
                         "  water: {movement: liquid, color: '#00f', viscosity: flow,\n"
                         "    reactions: [{with: sand, if: temperature > 90, become: empty}]}\n"
                         "  timber: {like: rock, falls: true, burns: {at: 300, flame: water}}\n";

int write_to_trial(void *context, const void *bytes, size_t size) {
    Trial *trial = context;
    assert_true(size <= MOST_WRITTEN - trial->written_size);
    memcpy(trial->written + trial->written_size, bytes, size);
    trial->written_size += size;
    return 0;
}

talus_status status_of(const Trial *trial, const void *made) {
    return made ? TALUS_OK : trial->error.status;
}

void make_plain_world(Trial *trial) {
    trial->world = world_with(TINY_PACK, 130, 8, trial->is_deep ? 2 : 1, &trial->options);
    draw(trial->world, "rock", box(0, 0, 50, 0));
    draw(trial->world, "timber", box(20, 1, 22, 6));
    draw(trial->world, "sand", box(26, 1, 29, 2));
    draw(trial->world, "water", box(32, 1, 35, 2));
}

void make_full_world(Trial *trial) {
    make_plain_world(trial);
    talus_world *world = trial->world;
    submit(world, (talus_command){.kind = TALUS_PAINT, .to = {9, 0}, .color = {9, 9, 9, 9}});
    const talus_command sign = as_kind(dot(3, 3, 0), TALUS_SIGN);
    assert_int_equal(talus_world_submit_with(world, &sign, "Here", 4, NULL), TALUS_OK);
    talus_command tap = dot(27, 7, 0);
    tap.every = 3;
    draw(world, "sand", tap);
    add_body(world, "rock", box(4, 3, 8, 5));
    submit(world, as_kind(dot(6, 4, 0), TALUS_BODY_HINGE));
    submit(world, as_kind(box(38, 1, 46, 7), TALUS_GRAINS_BOX));
    talus_command pour = as_kind(box(40, 2, 44, 6), TALUS_GRAINS_POUR);
    pour.count = 2;
    draw(world, "sand", pour);
    submit(world, (talus_command){.kind = TALUS_CHARACTER_ENTER, .from = {14, 1}, .amount = 4});
}

/* The hash leaves out signs, packs and waiting commands, but the last of those show in time. */
static uint64_t digest(talus_world *world) {
    if (!world) {
        return 0;
    }
    uint64_t sum = talus_world_hash(world);
    talus_sign sign = {.struct_size = sizeof sign};
    for (int i = 0; talus_world_sign(world, i, &sign, NULL) == TALUS_OK; i++) {
        sum = XXH3_64bits_withSeed(sign.text, strlen(sign.text), sum);
    }
    for (int i = 0; talus_world_pack(world, i); i++) {
        sum++;
    }
    return sum;
}

static void destroy(Trial *trial) {
    talus_replay_destroy(trial->replay);
    talus_recorder_finish(trial->recorder, NULL);
    talus_history_destroy(trial->history);
    talus_snapshot_destroy(trial->snapshot);
    talus_clip_destroy(trial->clip);
    talus_world_destroy(trial->world);
}

typedef struct Outcome {
    int allocations, hosts; /* that the call asked for; the second of the host's allocator */
    bool has_failed;
    uint64_t digest;
} Outcome;

static void require(bool holds, const Path *path, Shortage shortage, const char *otherwise) {
    if (!holds) {
        fail_msg("%s, when allocation %d fails%s: %s", path->name, shortage.first,
                 shortage.persists ? " with all after it" : "", otherwise);
    }
}

static Outcome attempt(const Path *path, bool is_deep, Shortage shortage) {
    static unsigned char written[MOST_WRITTEN];
    Ledger ledger = {.allowed = INT32_MAX};
    Trial trial = {is_deep, path->detail, ledger_options(&ledger), .written = written};
    if (path->prepare) {
        path->prepare(&trial);
    }
    const uint64_t before = digest(trial.world);
    const int allowed = ledger.allowed;
    begin_shortage(shortage);
    const talus_status status = path->call(&trial);
    Outcome outcome = {end_shortage(), allowed - ledger.allowed, .has_failed = status != TALUS_OK};

    if (outcome.has_failed) {
        require(status == TALUS_ERROR_MEMORY && trial.error.status == status, path, shortage,
                trial.error.message);
        require(path->may_stop_midway || digest(trial.world) == before, path, shortage,
                "the world has changed");
        trial.written_size = 0;
        require(path->call(&trial) == TALUS_OK, path, shortage, trial.error.message);
    }
    if (path->conclude) {
        path->conclude(&trial);
    }
    outcome.digest = XXH3_64bits_withSeed(written, trial.written_size, digest(trial.world));
    if (trial.world) {
        step(trial.world, FRAME);
        outcome.digest += talus_world_hash(trial.world);
    }
    destroy(&trial);
    require(ledger.live == 0, path, shortage, "the host's memory has leaked");
    return outcome;
}

void sweep(void **state, Path path) {
    const bool is_deep = state && is_3d(state);
    Shortage shortage = {.in_yaml = path.in_yaml};
    attempt(&path, is_deep, shortage); /* for what other libraries set up at their first use */
    const Outcome wanted = attempt(&path, is_deep, shortage);
    print_message("%s: %d allocations, %d of them from the host\n", path.name, wanted.allocations,
                  wanted.hosts);
    const size_t heap = heap_in_use();
    int failures = 0;
    const int stride =
        getenv("TALUS_TEST_EVERY_ALLOCATION") ? 1 : wanted.allocations / MOST_SWEPT + 1;
    for (int turn = 0; turn / 2 * stride < wanted.allocations; turn++) {
        shortage.first = turn / 2 * stride + 1;
        shortage.persists = turn % 2;
        const Outcome outcome = attempt(&path, is_deep, shortage);
        require(outcome.digest == wanted.digest, &path, shortage, "the outcome differs");
        require(heap_in_use() <= heap, &path, shortage, "the heap has grown");
        failures += outcome.has_failed;
    }
    require(failures > 0, &path, shortage, "the call never failed");
}

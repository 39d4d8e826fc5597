/* One round: a world and its twin are made from the dice, used, and destroyed. */
#include "engine/packs.h"
#include "engine/random_pack.h"
#include "soak/soak.h"
#include "support/scratch.h"

#include <inttypes.h>

/* Something of each kind, in a pack that is quick to read. */
static const char SMALL_PACK[] = FIERY_PACK
    "  timber: {movement: static, color: '#852', density: 600, hardness: 8, debris: chaff,\n"
    "    falls: true, burns: {at: 300, flame: flame, seconds: 0.3}}\n"
    "  beam: {movement: ray, color: '#f0f', lifetime: 0.5, through: water, reflects: metal}\n"
    "  acid: {movement: liquid, color: '#3f3', hurts: 900,\n"
    "    reactions: [{with: brick or timber, chance: bite, become: empty, other: fog}]}\n"
    "tunables: {bite: {default: 0.3, range: [0, 1]}}\n";

/* These name only materials that the small pack shares with `standard`. */
static const char FLAT_TERRAIN[] =
    "dimensions: 2\n"
    "regions: {only: {rock: brick, tiles: set, caverns: 0.4,\n"
    "  veins: [{material: metal, size: 20, share: 0.2}]}}\n"
    "tiles:\n"
    "  set:\n"
    "  - ['##??####??##', '##........##', '?..........?', '?..........?', '##........##',\n"
    "     '##??####??##']\n"
    "  - ['##??##', '##..##', '?....?', '?....?', '##..##', '##..##', '##..##', '##..##',\n"
    "     '?....?', '?....?', '##..##', '##??##']\n";
static const char DEEP_TERRAIN[] = "dimensions: 3\n"
                                   "height: 64\n"
                                   "ground: {noise: 40, times: 2, plus: 4}\n"
                                   "regions: {only: {rock: brick}}\n";

void write_packs(void) {
    write_text("goo.yaml", "tunables: {ooze: {default: 0.5, range: [0, 1]}}\n"
                           "materials:\n"
                           "  goo: {movement: liquid, color: '#6c3', viscosity: ooze,\n"
                           "    when_cold: {at: 10, become: jelly}}\n"
                           "  jelly: {movement: static, color: '#4a2', hardness: 1, debris: goo,\n"
                           "    falls: true, when_hot: {at: 90, become: goo}}\n");
    /* It changes how materials move while bodies, grains and tools may be made of them. */
    write_text("swap.yaml", "materials:\n"
                            "  brick: {movement: liquid, color: '#a53'}\n"
                            "  water: {movement: static, color: '#38e'}\n"
                            "  sand: {movement: gas, color: '#db7', lifetime: 0.2}\n");
    write_text("wrong.yaml", "materials: {odd: {movement: liquid, color: '#123', like: nothing}}");
}

int write_to(void *bytes, const void *data, size_t size) {
    append(bytes, data, size);
    return 0;
}

/* A host's task system, as unlike the library's as it may be. */
static void run_backwards(void *context, talus_job *job, void *job_context, int32_t count) {
    (void)context;
    while (count-- > 0) {
        job(job_context, count);
    }
}

static void choose_options(Round *round) {
    static talus_backend backends[MOST_BACKENDS];
    static int backend_count;
    backend_count = backend_count ? backend_count : list_backends(backends);
    Dice *dice = &round->dice;
    round->options = metered_options(&round->meter);
    round->twin_options = metered_options(&round->twin_meter);
    /* The same dice are used on every machine, whatever its back ends. */
    const int first = roll(dice, 0, 59) % backend_count;
    const int offset = roll(dice, 0, 59) % (backend_count > 1 ? backend_count - 1 : 1) + 1;
    round->options.backend = backends[first];
    round->twin_options.backend = backends[(first + offset) % backend_count];
    round->options.threads = roll(dice, 1, 3);
    round->twin_options.threads = round->options.threads % 3 + 1;
    round->twin_options.run_jobs = one_in(dice, 3) ? run_backwards : NULL;
    round->options.flags = TALUS_OPTION_EVENTS | (one_in(dice, 4) ? TALUS_OPTION_TIMING : 0);
    round->twin_options.flags = one_in(dice, 2) ? TALUS_OPTION_EVENTS : 0;
    round->twin_options.flags |= !round->is_streamed && one_in(dice, 4) ? TALUS_OPTION_NO_SLEEP : 0;
}

static void make_worlds(Round *round) {
    static const char *const built_ins[] = {"standard", "standard", "nxsand", "sandlab"};
    Dice *dice = &round->dice;
    talus_world_desc desc = {sizeof desc, .pack = "small", .pack_text = SMALL_PACK};
    desc.seed = (uint64_t)roll(dice, 0, INT32_MAX - 1);
    desc.size[X] = roll(dice, 1, round->is_deep ? 70 : 140);
    desc.size[Y] = roll(dice, 1, round->is_deep ? 20 : 80);
    desc.size[Z] = round->is_deep ? roll(dice, 2, 12) : 1;
    for (int axis = one_in(dice, 2) ? X : AXES; axis < (round->is_deep ? 3 : 2); axis++) {
        desc.size[axis] += desc.size[axis] % 2; /* so that it can loop */
    }
    char *invented = NULL;
    if (round->is_streamed) {
        desc.terrain_text = round->is_deep ? DEEP_TERRAIN : FLAT_TERRAIN;
    }
    if (round->is_veteran) {
        desc.size[X] = 70;
        desc.size[Y] = round->is_deep ? 16 : 70;
    } else if (round->is_streamed && !round->is_deep && one_in(dice, 4)) {
        desc.terrain = "caves";
        desc.terrain_text = desc.pack = desc.pack_text = NULL;
    } else if (one_in(dice, 3)) {
        desc.pack = round->is_streamed ? "standard" : PICK(dice, built_ins);
        desc.pack_text = NULL;
    } else if (!round->is_streamed && one_in(dice, 3)) {
        desc.pack = "invented";
        desc.pack_text = invented = random_pack(INVENT_ANYTHING, desc.seed);
    }
    round->world = talus_world_create(&desc, &round->options, &round->error);
    round->twin = talus_world_create(&desc, &round->twin_options, &round->error);
    REQUIRE_OK(round, round->world && round->twin);
    free(invented);
    trace("%dx%dx%d%s of %s, on %s and %s", desc.size[X], desc.size[Y], desc.size[Z],
          round->is_streamed ? " streamed" : "", talus_world_pack(round->world, 0),
          info_of(round->world).backend, info_of(round->twin).backend);
}

void begin_round(Round *round, Ground ground) {
    Dice *dice = &round->dice;
    round->is_deep = ground == GROUND_DEEP || ground == GROUND_DEEP_LAND;
    round->is_streamed = ground == GROUND_FLAT_LAND || ground == GROUND_DEEP_LAND;
    round->is_starving = one_in(dice, 3);
    choose_options(round);
    make_worlds(round);
    if (round->is_veteran || !one_in(dice, 4)) {
        talus_history_desc desc = {sizeof desc, .options = &round->options};
        desc.interval = (uint32_t)roll(dice, 4, 60);
        desc.budget = round->is_veteran || one_in(dice, 2) ? 1 << 20 : 0;
        round->history = talus_history_create(round->world, &desc, &round->error);
        REQUIRE_OK(round, round->history);
        note_moment(round);
    }
    if (!round->is_veteran && one_in(dice, 2)) {
        talus_recorder_desc desc = {sizeof desc, .write = write_to, .context = &round->recording};
        desc.interval = (uint32_t)roll(dice, 20, 200);
        round->recorder = talus_recorder_create(round->world, &desc, &round->error);
        REQUIRE_OK(round, round->recorder);
    }
}

typedef struct Deed {
    const char *name;
    bool (*act)(Round *round);
    int weight;
} Deed;

static const Deed DEEDS[] = {
    {"command", give_command, 240},
    {"body", give_body, 20},
    {"step", take_steps, 70},
    {"pack", change_packs, 6},
    {"clip", copy_clip, 8},
    {"dig", dig, 4},
    {"script", run_script, 2},
    {"construction", place_construction, 2},
    {"save", save_and_load, 3},
    {"share code", share_and_open, 1},
    {"store", commit_to_store, 6},
    {"snapshot", take_snapshot, 3},
    {"restore", restore_snapshot, 1},
    {"mark", mark, 6},
    {"undo", undo, 2},
    {"redo", redo, 3},
    {"seek", seek, 3},
    {"ask about cells", ask_about_cells, 8},
    {"ask about things", ask_about_things, 8},
    {"ask as a game", ask_as_a_game, 8},
};

static const Deed *random_deed(Dice *dice) {
    int total = 0;
    for (int i = 0; i < COUNT(DEEDS); i++) {
        total += DEEDS[i].weight;
    }
    const Deed *deed = DEEDS;
    for (int left = roll(dice, 1, total); left > deed->weight; deed++) {
        left -= deed->weight;
    }
    return deed;
}

void do_deeds(Round *round, int count) {
    for (int i = 0; i < count; i++) {
        const Deed *deed = random_deed(&round->dice);
        trace("%d, at step %" PRIu64 ": %s", i, info_of(round->world).step, deed->name);
        tally(deed->name, deed->act(round));
        if (talus_world_hash(round->world) != talus_world_hash(round->twin)) {
            fault("the world and its twin differ after the deed `%s`", deed->name);
        }
    }
}

void end_round(Round *round) {
    talus_store_info store = {.struct_size = sizeof store};
    const bool has_store = talus_store_describe(round->world, &store, NULL) == TALUS_OK;
    const uint64_t hash = talus_world_hash(round->world);
    check_recording(round);
    if (has_store) {
        REQUIRE_OK(round, talus_store_commit(round->world, NULL, 0, &round->error) == TALUS_OK);
    } else {
        replace_and_undo(round);
    }
    /* The world may go before or after what was made from it. */
    const bool goes_first = one_in(&round->dice, 2);
    talus_world_destroy(goes_first ? round->world : NULL);
    talus_history_destroy(round->history);
    talus_snapshot_destroy(round->past.snapshot);
    talus_clip_destroy(round->clip);
    talus_world_destroy(goes_first ? NULL : round->world);
    talus_world_destroy(round->twin);
    if (has_store) {
        check_store(round, hash);
    }
    REQUIRE(round->meter.bytes == 0 && round->meter.blocks == 0);
    REQUIRE(round->twin_meter.bytes == 0 && round->twin_meter.blocks == 0);
}

void run_round(uint64_t seed) {
    /* A sector in 3D is a quarter of a million cells, so those rounds are few and short. */
    static const Ground grounds[] = {GROUND_FLAT, GROUND_FLAT, GROUND_FLAT,      GROUND_FLAT,
                                     GROUND_DEEP, GROUND_DEEP, GROUND_FLAT_LAND, GROUND_FLAT_LAND};
    Round round = {.dice = {seed}};
    const Ground ground = one_in(&round.dice, 16) ? GROUND_DEEP_LAND : PICK(&round.dice, grounds);
    begin_round(&round, ground);
    do_deeds(&round, roll(&round.dice, 40, ground == GROUND_DEEP_LAND ? 100 : 300));
    end_round(&round);
}

#include "net/table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { NAP_MICROSECONDS = 300, LONGEST_LAG_STEPS = 2 * TALUS_STEPS_PER_SECOND };

static const double FRAME_SECONDS = 1.0 / 60;

const char POOL_SCENE[] = "size: [64, 32]\npack: sandlab\nedges: void\n"
                          "draw: [{box: [[20, 4], [50, 6]], material: wall}]\n";

talus_world *load_scene(const char *scene) {
    talus_error error;
    const talus_options options = {sizeof options, .threads = 1};
    talus_world *world = talus_world_load(scene, strlen(scene), "scene", &options, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static void hear(void *context, NewsKind kind, int32_t player, const char *text) {
    char *heard = ((Heard *)context)->text;
    const size_t used = strlen(heard);
    if (kind == NEWS_CHAT) {
        snprintf(heard + used, sizeof(Heard) - used, "%d: %s\n", player, text);
    } else {
        snprintf(heard + used, sizeof(Heard) - used, "%c %s\n", kind == NEWS_NOTICE ? '*' : '!',
                 text);
    }
}

Table *table_open(const char *scene, bool has_relay) {
    Table *table = calloc(1, sizeof *table);
    assert_non_null(table);
    table->now = 1;
    table->began = tl_seconds_now();
    table->world = load_scene(scene);
    HostDesc desc = {.name = "Hana", .title = "pool", .listener = {hear, &table->heard}};
    desc.lines = lines_listen(&(Listening){0}, NULL);
    assert_non_null(desc.lines);
    if (has_relay) {
        table->relay = relay_create(desc.lines, (Listener){hear, &table->relay_heard}, NULL);
        relay_update(table->relay, table->now, 0);
        desc.lines = lines_through_relay(table->relay_heard.text + strlen("* "), NULL, NULL);
        assert_non_null(desc.lines);
    }
    table->host = host_create(table->world, &desc, NULL);
    UNTIL(table, host_invite(table->host)[0]);
    return table;
}

void table_unseat(Sitter *sitter) {
    guest_destroy(sitter->guest);
    talus_world_destroy(sitter->world);
    sitter->guest = NULL;
    sitter->world = NULL;
}

void table_close(Table *table) {
    for (int i = 0; i < table->count; i++) {
        table_unseat(&table->sitters[i]);
    }
    talus_world_destroy(table->world);
    host_destroy(table->host);
    relay_destroy(table->relay);
    free(table);
}

Sitter *table_call(Table *table, const char *name, const char *invite,
                   const talus_options *options) {
    const talus_options usual = {sizeof usual, .threads = 1};
    Url url;
    invite = invite ? invite : host_invite(table->host);
    assert_true(url_read(invite, &url, NULL) && url_is_loopback(&url));
    Sitter *sitter = &table->sitters[table->count++];
    sitter->detour = detour_create(lines_to(invite, NULL, NULL), &table->now);
    const GuestDesc desc = {&sitter->detour->lines,
                            url.token,
                            name,
                            options ? options : &usual,
                            {hear, &sitter->heard}};
    sitter->guest = guest_create(&desc, NULL);
    return sitter;
}

Sitter *table_seat(Table *table, const char *name) {
    Sitter *sitter = table_call(table, name, NULL, NULL);
    UNTIL(table, info_of(sitter).state == GUEST_PLAYING);
    return sitter;
}

GuestInfo info_of(const Sitter *sitter) {
    return guest_describe(sitter->guest);
}

int32_t number_of(const Sitter *sitter) {
    return guest_roster(sitter->guest)->own;
}

void order(Sitter *sitter, talus_command command) {
    command.struct_size = sizeof command;
    assert_true(guest_submit(sitter->guest, &command, NULL, 0, NULL));
}

uint64_t count_of(const talus_world *world, const char *slug) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1] = {0};
    talus_world_count(world, counts, TALUS_MAX_MATERIALS + 1);
    return counts[talus_material_find(world, slug)];
}

/* A brush that never rests, and changes its material each second. */
static void paint(const Table *table, Sitter *sitter) {
    static const char *const SLUGS[] = {"sand", "water", "empty", "oil", "fire"};
    const int32_t number = number_of(sitter);
    talus_command stroke = {.shape = TALUS_LINE, .radius = 2, .flags = TALUS_DRAW_ONLY_EMPTY};
    stroke.material =
        talus_material_find(sitter->world, SLUGS[(table->frame / 60 + (uint64_t)number) % 5]);
    for (int end = 0; end < 2; end++) {
        const double turn = (double)(table->frame + (uint64_t)end) / (11 + number);
        (end ? stroke.to : stroke.from)[0] = (int32_t)(32 + 30 * sin(turn));
        (end ? stroke.to : stroke.from)[1] = (int32_t)(20 + 10 * cos(1.3 * turn));
    }
    order(sitter, stroke);
    guest_point(sitter->guest, &(Cursor){true, {stroke.to[0], stroke.to[1]}, 2});
}

/* True if the clock should wait for it. */
static bool take_turn(Table *table, Sitter *sitter) {
    guest_update(sitter->guest, table->now, 0);
    bool is_another = false;
    talus_world *world = guest_take_world(sitter->guest, &is_another);
    if (world) {
        talus_world_destroy(sitter->world);
        sitter->world = world;
        sitter->worlds++;
        sitter->other_worlds += is_another;
    }
    guest_play(sitter->guest, FRAME_SECONDS, 1);
    const GuestState state = info_of(sitter).state;
    if (state != GUEST_PLAYING || sitter->detour->is_dead) {
        return state < GUEST_PLAYING && !sitter->detour->is_dead;
    }
    return table->world && describe_world(table->world).step >
                               describe_world(sitter->world).step + LONGEST_LAG_STEPS;
}

void table_turn(Table *table) {
    bool waits = false;
    for (Sitter *sitter = table->sitters; sitter < table->sitters + table->count; sitter++) {
        waits |= sitter->guest && !sitter->is_frozen && take_turn(table, sitter);
    }
    if (table->relay) {
        relay_update(table->relay, table->now, 0);
    }
    if (table->host) {
        host_update(table->host, table->now, 0);
    }
    usleep(NAP_MICROSECONDS);
    table->now += waits ? 2e-6 * NAP_MICROSECONDS : FRAME_SECONDS;
    while (getenv("TALUS_TEST_REAL_TIME") && tl_seconds_now() - table->began < table->now - 1) {
        usleep(NAP_MICROSECONDS);
    }
    if (waits || table->is_paused) {
        return;
    }
    table->frame++;
    assert_int_equal(talus_world_step(table->world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
    for (Sitter *sitter = table->sitters; sitter < table->sitters + table->count; sitter++) {
        if (sitter->guest && sitter->paints && !sitter->is_frozen &&
            info_of(sitter).state == GUEST_PLAYING) {
            paint(table, sitter);
        }
    }
}

void table_run(Table *table, double seconds) {
    const double end = table->now + seconds;
    UNTIL(table, table->now >= end);
}

static bool all_agree(Table *table) {
    for (Sitter *sitter = table->sitters; sitter < table->sitters + table->count; sitter++) {
        const bool counts =
            sitter->guest && !sitter->is_frozen && info_of(sitter).state < GUEST_ENDED;
        if (counts && (info_of(sitter).state != GUEST_PLAYING || guest_pending(sitter->guest, 0) ||
                       talus_world_hash(sitter->world) != talus_world_hash(table->world))) {
            return false;
        }
    }
    return true;
}

void table_agree(Table *table) {
    table->is_paused = true;
    UNTIL(table, all_agree(table));
    table->is_paused = false;
}

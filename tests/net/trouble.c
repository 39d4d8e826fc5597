/* Play goes on, whatever one guest does; and a guest survives whatever a host does. */
#include "net/table.h"
#include "net/wire.h"

#include <math.h>
#include <stdio.h>

/* With one guest who paints throughout. */
static Table *open_game(void) {
    Table *table = table_open(POOL_SCENE, false);
    table_seat(table, "Steady")->paints = true;
    return table;
}

static void close_game(Table *table) {
    const Sitter *steady = &table->sitters[0];
    const uint64_t matches = info_of(steady).matches;
    UNTIL(table, info_of(steady).matches > matches);
    table_agree(table);
    assert_int_equal(info_of(steady).state, GUEST_PLAYING);
    assert_int_equal(steady->worlds, 1);
    table_close(table);
}

static void await_failure(Table *table, const Sitter *sitter, const char *mention) {
    UNTIL(table, info_of(sitter).state == GUEST_FAILED);
    if (!strstr(info_of(sitter).reason, mention)) {
        fail_msg("'%s' lacks '%s'", info_of(sitter).reason, mention);
    }
}

static void assert_refused(Table *table, Sitter *sitter, talus_command command,
                           const char *mention) {
    table_run(table, 1.1);
    sitter->heard.text[0] = '\0';
    order(sitter, command);
    UNTIL(table, strstr(sitter->heard.text, "! ") && !guest_pending(sitter->guest, 0));
    if (!strstr(sitter->heard.text, mention)) {
        fail_msg("'%s' lacks '%s'", sitter->heard.text, mention);
    }
}

static void delay_and_silence_stall_nobody(void **state) {
    (void)state;
    Table *table = open_game();
    Sitter *far = table_seat(table, "Far");
    Sitter *frozen = table_seat(table, "Frozen");
    far->detour->delay = 0.2;
    far->paints = frozen->is_frozen = true;
    const Player *seat = &host_roster(table->host)->players[number_of(frozen)];
    UNTIL(table, seat->is_away);
    assert_true(info_of(far).matches >= 13 && info_of(far).resyncs == 0 &&
                guest_pending(far->guest, 20));
    frozen->is_frozen = false;
    UNTIL(table, info_of(frozen).reconnections == 1 && !seat->is_away);
    close_game(table);
}

static void a_dropped_guest_comes_back_and_a_killed_one_is_let_go(void **state) {
    (void)state;
    Table *table = open_game();
    Sitter *ann = table_seat(table, "Ann");
    host_set_spectator(table->host, 2, true);
    host_renew_invite(table->host);
    detour_cut(ann->detour);
    UNTIL(table, ann->worlds == 2);
    assert_true(number_of(ann) == 2 && guest_roster(ann->guest)->players[2].is_spectator);
    ann->detour->is_dead = true;
    table_unseat(ann);
    table->is_paused = true;
    UNTIL(table, strstr(table->heard.text, "Ann has not come back."));
    table->is_paused = false;
    close_game(table);
}

static void a_corrupted_guest_recovers(void **state) {
    (void)state;
    Table *table = open_game();
    Sitter *ann = table_seat(table, "Ann");
    const talus_command damage = {sizeof damage, .to = {3, 3},
                                  .material = talus_material_find(ann->world, "wall")};
    talus_world_submit(ann->world, &damage, NULL);
    UNTIL(table, ann->worlds == 2);
    table_agree(table);
    assert_true(info_of(ann).resyncs == 1 && host_counts(table->host).resyncs == 1);
    close_game(table);
}

static void strangers_are_turned_away(void **state) {
    (void)state;
    Table *table = open_game();
    char invite[URL_BYTES];
    snprintf(invite, sizeof invite, "%s", host_invite(table->host));
    char *letter = strchr(invite, '#') + 1;
    *letter = *letter == 'a' ? 'b' : 'a';
    Sitter *wrong = table_call(table, "Wrong", invite, NULL);
    await_failure(table, wrong, "token is wrong");
    assert_true(info_of(wrong).bytes_received < 200);

    static const unsigned char LATER[] = {TAG_HELLO, 2, PROTOCOL_VERSION + 1, 0};
    static const struct {
        const void *bytes;
        size_t size;
        const char *answer;
    } GREETINGS[] = {
        {LATER, sizeof LATER, "older Talus"}, {"GET /", 5, "no greeting"}, {"", 0, "no greeting"}};
    for (size_t i = 0; i < TL_COUNT(GREETINGS); i++) {
        Sitter *odd = table_call(table, "Odd", NULL, NULL);
        guest_update(odd->guest, table->now, 0);
        detour_send(odd->detour, GREETINGS[i].bytes, GREETINGS[i].size);
        await_failure(table, odd, GREETINGS[i].answer);
    }

    snprintf(invite, sizeof invite, "%s", host_invite(table->host));
    Sitter *rude = table_seat(table, "Rude");
    assert_true(host_kick(table->host, number_of(rude)));
    await_failure(table, rude, "removed you");
    await_failure(table, table_call(table, "Rude", invite, NULL), "no longer good");
    assert_false(host_kick(table->host, 0) || host_kick(table->host, 9) ||
                 host_kick(table->host, 99));
    close_game(table);
}

static void garbage_and_floods_end_only_their_sender(void **state) {
    (void)state;
    Table *table = open_game();
    Sitter *sitter = table_seat(table, "Garbage");
    detour_send(sitter->detour, "\x02\x7f\xff\xff", 4);
    await_failure(table, sitter, "makes no sense");

    sitter = table_seat(table, "Liar");
    detour_send(sitter->detour, (unsigned char[]){TAG_GOT, 4, 0xff, 0xff, 0xff, 0x7f}, 6);
    await_failure(table, sitter, "makes no sense");

    sitter = table_seat(table, "Flood");
    for (int i = 0; i < 6000; i++) {
        detour_send(sitter->detour, (unsigned char[]){TAG_SAY, 2, 1, 'x'}, 4);
    }
    table->is_paused = true;
    UNTIL(table, strstr(table->heard.text, "Flood has been removed."));
    table->is_paused = false;
    assert_true(strlen(table->sitters[0].heard.text) < 500);
    table_unseat(sitter);

    static const unsigned char OVERSIZED[2 * LARGEST_MESSAGE];
    sitter = table_seat(table, "Huge");
    detour_send(sitter->detour, OVERSIZED, sizeof OVERSIZED);
    UNTIL(table, strstr(table->heard.text, "Huge has lost the connection."));
    close_game(table);
}

static void a_guest_may_not_do_everything(void **state) {
    (void)state;
    Table *table = table_open("size: [4096, 4096]\npack: sandlab", false);
    Sitter *ann = table_seat(table, "Ann");
    assert_refused(table, ann, (talus_command){.kind = TALUS_SET_MODE, .value = 1},
                   "Only the host");
    assert_refused(table, ann, (talus_command){.every = 1}, "Only the host");
    assert_refused(table, ann, (talus_command){.to = {4095, 4095}, .material = 1}, "too large");
    assert_refused(table, ann, (talus_command){.material = 999}, "the material is 999");
    assert_refused(table, ann, (talus_command){.radius = NAN}, "the radius");
    assert_refused(table, ann, (talus_command){.kind = 99}, "no kind of command");
    assert_refused(table, ann, (talus_command){.kind = TALUS_PASTE}, "needs a stamp");
    host_set_spectator(table->host, number_of(ann), true);
    assert_refused(table, ann, (talus_command){.material = 1}, "watching");
    assert_int_equal(host_counts(table->host).commands, 0);
    host_set_spectator(table->host, number_of(ann), false);
    table->is_paused = true;
    for (int i = 0; i < 2000; i++) {
        order(ann, (talus_command){.from = {i}, .to = {i}, .material = 1});
    }
    table_agree(table);
    assert_in_range(host_counts(table->host).commands, 100, 700);
    table_close(table);
}

static void a_guest_checks_its_host(void **state) {
    (void)state;
    static const struct {
        unsigned char bytes[12];
        size_t size;
        const char *answer;
    } LIES[] = {
        {{TAG_CURSOR, 5, MOST_PLAYERS}, 7, "makes no sense"},
        {{TAG_WORLD_BYTES, 1}, 3, "makes no sense"},
        {{TAG_WORLD, 7, 1, 0xff, 0xff, 0xff, 0xff, 0x7f, 0}, 9, "makes no sense"},
        {{TAG_WORLD, 3, 1, 2, 0, TAG_WORLD_BYTES, 2, 'n', 'o'}, 9, "does not unpack"},
    };
    Table *table = table_open(POOL_SCENE, false);
    for (size_t i = 0; i < TL_COUNT(LIES); i++) {
        Sitter *sitter = table_seat(table, "Wary");
        detour_deliver(sitter->detour, LIES[i].bytes, LIES[i].size);
        await_failure(table, sitter, LIES[i].answer);
        assert_int_equal(talus_world_step(sitter->world, 4, NULL), TALUS_OK);
    }
    table_close(table);
}

static void guests_keep_the_world_when_the_host_leaves(void **state) {
    (void)state;
    Table *table = open_game();
    const Sitter *steady = &table->sitters[0];
    table_run(table, 0.5);
    table->is_paused = true;
    host_destroy(table->host);
    table->host = NULL;
    UNTIL(table, info_of(steady).state == GUEST_ENDED);
    assert_string_equal(info_of(steady).reason, "The host has left.");
    assert_true(count_of(steady->world, "water") > 0);
    table_close(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(delay_and_silence_stall_nobody),
        cmocka_unit_test(a_dropped_guest_comes_back_and_a_killed_one_is_let_go),
        cmocka_unit_test(a_corrupted_guest_recovers),
        cmocka_unit_test(strangers_are_turned_away),
        cmocka_unit_test(garbage_and_floods_end_only_their_sender),
        cmocka_unit_test(a_guest_may_not_do_everything),
        cmocka_unit_test(a_guest_checks_its_host),
        cmocka_unit_test(guests_keep_the_world_when_the_host_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

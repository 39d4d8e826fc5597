/* Ways round a host's or a relay's limits, and honest play that must not run into them. */
#include "net/host/seats.h"
#include "net/table.h"
#include "net/wire.h"

#include <stdio.h>
#include <talus/character.h>
#include <talus/land.h>
#include <unistd.h>

static const unsigned char ZEROS[LARGEST_MESSAGE];

static void await_answers(Table *table, const Sitter *sitter) {
    UNTIL(table, !guest_pending(sitter->guest, 0));
}

static int times_in(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

static void a_body_that_is_refused_is_drawn_for_none(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, false);
    Sitter *ann = table_seat(table, "Ann");
    table->is_paused = true;
    const uint64_t sand = count_of(table->world, "sand");
    order(ann, (talus_command){.kind = TALUS_BODY_MAKE,
                               .from = {30, 20},
                               .to = {33, 23},
                               .flags = TALUS_DRAW_AFRESH,
                               .material = talus_material_find(ann->world, "sand")});
    await_answers(table, ann);
    table_agree(table);
    assert_int_equal(count_of(table->world, "sand"), sand);
    assert_int_equal(ann->worlds, 1);
    table_close(table);
}

static void a_name_cannot_be_padded_into_another(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, false);
    Sitter *ann = table_seat(table, "Ann");
    guest_rename(ann->guest, "Hana                                  x");
    const Player *own = &guest_roster(ann->guest)->players[1];
    UNTIL(table, strcmp(own->name, "Ann") != 0);
    assert_string_equal(own->name, "Hana 2");
    table_close(table);
}

static void a_thin_focus_costs_its_whole_sectors(void **state) {
    (void)state;
    Table *table = table_open("terrain: caves\nsize: [64, 64]", false);
    Sitter *ann = table_seat(table, "Ann");
    table->is_paused = true;
    order(ann, (talus_command){.kind = TALUS_FOCUS, .from = {0, 9000}, .to = {65000, 9000}});
    talus_region held;
    UNTIL(table, strstr(ann->heard.text, "too wide") ||
                     talus_land_focus(table->world, 1, &held, NULL) == TALUS_OK);
    assert_non_null(strstr(ann->heard.text, "too wide"));
    table_close(table);

    table = table_open("terrain: island\nsize: [64, 64, 64]", false);
    ann = table_seat(table, "Ann");
    table->is_paused = true;
    order(ann, (talus_command){.kind = TALUS_FOCUS, .from = {0, -1, 0}, .to = {767, -1, 767}});
    UNTIL(table, strstr(ann->heard.text, "too wide") ||
                     talus_land_focus(table->world, 1, &held, NULL) == TALUS_OK);
    assert_non_null(strstr(ann->heard.text, "too wide"));
    table_close(table);
}

static void a_hand_far_from_the_origin_costs_no_more(void **state) {
    (void)state;
    Table *table = table_open("size: [4096, 2048]\npack: sandlab", false);
    Sitter *ann = table_seat(table, "Ann");
    table->is_paused = true;
    order(ann, (talus_command){.kind = TALUS_BODY_DRAG, .to = {4000, 2000}});
    await_answers(table, ann);
    assert_int_equal(host_counts(table->host).commands, 1);
    table_close(table);
}

/* The host hears of her leaving and of his coming in one update. */
static void a_newcomer_gets_no_character_and_no_fresh_allowance(void **state) {
    (void)state;
    Table *table = table_open("size: [2048, 2048]\npack: sandlab", false);
    Sitter *ann = table_seat(table, "Ann");
    const talus_command wipe = {.to = {2047, 2047}};
    table->is_paused = true;
    order(ann, (talus_command){.kind = TALUS_CHARACTER_ENTER, .from = {10}});
    order(ann, wipe);
    await_answers(table, ann);
    table_unseat(ann);
    Sitter *bob = table_call(table, "Bob", NULL, NULL);
    while (info_of(bob).bytes_sent == 0 && info_of(bob).state == GUEST_CALLING) {
        guest_update(bob->guest, table->now, 0.01);
    }
    usleep(50000);
    host_update(table->host, table->now, 0);
    talus_character_info info = {.struct_size = sizeof info};
    assert_int_not_equal(talus_world_character(table->world, 1, &info, NULL), TALUS_OK);

    while (info_of(bob).state == GUEST_CALLING) {
        host_update(table->host, table->now += 1e-4, 0);
        guest_update(bob->guest, table->now, 1e-4);
    }
    Pile message = wire_pile(0);
    const size_t start = part_begin(&message, TAG_ORDER);
    put_count(&message, 1);
    put_command(&message, &(Precedent){{0}}, &wipe);
    part_end(&message, start);
    put_bytes(&message, (unsigned char[]){TAG_SAY, 2, 1, 'x'}, 4);
    detour_send(bob->detour, message.bytes, message.size);
    wire_release(&message);
    for (int i = 0; i < 1000 && !strstr(table->heard.text, "1: x"); i++) {
        host_update(table->host, table->now, 0.01);
    }
    assert_non_null(strstr(table->heard.text, "1: x"));
    assert_int_equal(host_counts(table->host).commands, 2);
    table_close(table);
}

static void coming_and_going_is_rationed(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, false);
    Sitter *ann = table_seat(table, "Ann");
    table->is_paused = true;
    const double began = table->now;
    for (uint64_t i = 1; i <= 6; i++) {
        detour_cut(ann->detour);
        for (; info_of(ann).reconnections < i; table_turn(table)) {
            assert_int_not_equal(info_of(ann).state, GUEST_FAILED);
            table->now += 0.004; /* the table's own clock crawls while a guest calls */
        }
    }
    assert_true(table->now - began > 4);

    for (int i = 0; i < 90; i++) {
        Sitter sitter = {
            .guest = guest_join(host_invite(table->host), NULL, (GuestDesc){.name = "Bob"}, NULL)};
        while (info_of(&sitter).state == GUEST_CALLING) {
            guest_update(sitter.guest, table->now, 1e-4);
            host_update(table->host, table->now += 1e-3, 0);
        }
        table_unseat(&sitter);
    }
    assert_in_range(times_in(table->heard.text, "has joined"), MOST_PLAYERS, 80);
    table_close(table);
}

static void quick_pastes_are_refused_before_they_are_sent(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, false);
    Sitter *ann = table_seat(table, "Ann");
    talus_error error = {0};
    for (int i = 0; i < 8; i++) {
        guest_submit(ann->guest, &(talus_command){.kind = TALUS_PASTE}, ZEROS, 200 << 10, &error);
    }
    await_answers(table, ann);
    assert_int_equal(info_of(ann).state, GUEST_PLAYING);
    assert_non_null(strstr(error.message, "wait a"));
    table_close(table);
}

/* As one who was kicked could, who still knows the room. The host is not updated. */
static void a_stranger_cannot_fill_a_relayed_hosts_line(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, true);
    Lines *lines = lines_to(host_invite(table->host), NULL, NULL);
    lines->calls->send(lines, lines->calls->dial(lines), ZEROS, sizeof ZEROS);
    LineEvent event;
    for (const double end = tl_seconds_now() + 10;
         !lines->calls->next(lines, 1e-3, &event) || event.kind != LINE_CLOSED;) {
        assert_true(tl_seconds_now() < end);
        relay_update(table->relay, table->now, 0);
    }
    lines_destroy(lines);
    table_seat(table, "Ann");
    table_close(table);
}

static void those_who_do_not_read_cannot_hold_much_between_them(void **state) {
    (void)state;
    enum { DEAF = 6, MESSAGES = 80 };
    Lines *server = lines_listen(&(Listening){0}, NULL), *callers[DEAF];
    LineEvent event;
    char url[URL_BYTES];
    assert_true(server->calls->next(server, 1, &event));
    snprintf(url, sizeof url, "%s", event.bytes);
    for (int i = 0; i < DEAF; i++) {
        callers[i] = lines_to(url, NULL, NULL);
        callers[i]->calls->dial(callers[i]);
    }
    for (int opened = 0; opened < DEAF; opened += event.kind == LINE_OPENED) {
        assert_true(server->calls->next(server, 20, &event));
    }
    for (int i = 0; i < DEAF * MESSAGES; i++) {
        server->calls->send(server, (Line)(1 + i % DEAF), ZEROS, sizeof ZEROS);
    }
    assert_true(server->calls->next(server, 10, &event));
    assert_int_equal(event.kind, LINE_CLOSED);
    for (int i = 0; i < DEAF; i++) {
        lines_destroy(callers[i]);
    }
    lines_destroy(server);
}

static LineEvent await_event(Lines *lines, LineEventKind kind) {
    LineEvent event;
    for (const double end = tl_seconds_now() + 60;
         !lines->calls->next(lines, 1, &event) || event.kind != kind;) {
        assert_true(tl_seconds_now() < end);
    }
    return event;
}

/* Each call stays within a connection's limit. The server takes nothing until they are over. */
static void callers_cannot_leave_much_unread_between_them(void **state) {
    (void)state;
    enum { CALLS = 52, MESSAGES = 3, MOST_UNREAD = 32 << 20 };
    Lines *server = lines_listen(&(Listening){0}, NULL);
    Lines *caller = lines_to((const char *)await_event(server, LINE_READY).bytes, NULL, NULL);
    size_t unread = 0;
    for (int call = 0; call < CALLS; call++) {
        const Line line = caller->calls->dial(caller);
        await_event(caller, LINE_OPENED);
        for (int i = 0; i < MESSAGES; i++) {
            caller->calls->send(caller, line, ZEROS, sizeof ZEROS);
        }
        caller->calls->close(caller, line);
        await_event(caller, LINE_CLOSED);
    }
    for (LineEvent event; server->calls->next(server, 0, &event);) {
        unread += event.kind == LINE_MESSAGE ? event.size : 0;
    }
    assert_in_range(unread, MOST_UNREAD / 2, MOST_UNREAD + MESSAGES * sizeof ZEROS);

    caller->calls->send(caller, caller->calls->dial(caller), "back", 4);
    while (await_event(server, LINE_MESSAGE).size != 4) {
    }
    lines_destroy(caller);
    lines_destroy(server);
}

static int worlds_given(const Table *table) {
    int worlds = 0;
    for (int i = 0; i < table->count; i++) {
        worlds += table->sitters[i].worlds;
    }
    return worlds;
}

/* The play is padded with a part that guests skip. */
static void stalled_guests_cannot_hold_much_between_them(void **state) {
    (void)state;
    enum { STALLED = 6, ROUNDS = 3, PIECES = 16, UNKNOWN_TAG = 127 };
    Table *table = table_open(POOL_SCENE, false);
    Host *host = table->host;
    table->is_paused = true;
    for (int i = 0; i < STALLED; i++) {
        table_seat(table, "Ann");
    }
    for (int round = 0; round < ROUNDS; round++) {
        const size_t start = part_begin(&host->play, (Tag)UNKNOWN_TAG);
        for (int piece = 0; piece < PIECES; piece++) {
            put_bytes(&host->play, ZEROS, sizeof ZEROS);
        }
        part_end(&host->play, start);
        host_update(host, table->now += 0.1, 0);
    }
    size_t waiting = 0;
    FOR_EACH_GUEST(number, host) {
        waiting += host->seats[number].play.size;
    }
    assert_in_range(waiting, LARGEST_PLAY / 2, LARGEST_PLAY);
    UNTIL(table, worlds_given(table) > STALLED);
    table_agree(table);
    assert_int_equal(worlds_given(table), STALLED + 1);
    table_close(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_that_is_refused_is_drawn_for_none),
        cmocka_unit_test(a_name_cannot_be_padded_into_another),
        cmocka_unit_test(a_thin_focus_costs_its_whole_sectors),
        cmocka_unit_test(a_hand_far_from_the_origin_costs_no_more),
        cmocka_unit_test(a_newcomer_gets_no_character_and_no_fresh_allowance),
        cmocka_unit_test(coming_and_going_is_rationed),
        cmocka_unit_test(quick_pastes_are_refused_before_they_are_sent),
        cmocka_unit_test(a_stranger_cannot_fill_a_relayed_hosts_line),
        cmocka_unit_test(those_who_do_not_read_cannot_hold_much_between_them),
        cmocka_unit_test(callers_cannot_leave_much_unread_between_them),
        cmocka_unit_test(stalled_guests_cannot_hold_much_between_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

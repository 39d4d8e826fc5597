/* A game as it should go. */
#include "net/table.h"

#include "store/pile.h"

#include <stdio.h>
#include <talus/edit.h>
#include <talus/game.h>
#include <talus/history.h>
#include <talus/land.h>

static bool has_focus(const talus_world *world, int32_t number) {
    return talus_land_focus(world, number, &(talus_region){0}, NULL) == TALUS_OK;
}

static void names_cursors_and_chat(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, false);
    Sitter *ann = table_seat(table, " Ann\n");
    Sitter *copy = table_seat(table, "h\xe2\x80\x8b"
                                     "ANA");
    Sitter *other = table_seat(table, "server");
    const Roster *roster = guest_roster(ann->guest);
    guest_point(copy->guest, &(Cursor){true, {-5, 6, 7}, 3});
    guest_say(copy->guest, "<b>%s</b>\033[2J\n\xff");
    host_point(table->host, &(Cursor){true, {1, 2, 3}, 4});
    host_set_paused(table->host, true);
    UNTIL(table, roster->players[2].cursor.at[0] == -5 && roster->players[0].cursor.radius == 4 &&
                     roster->is_paused);
    assert_string_equal(roster->players[1].name, "Ann");
    assert_string_equal(roster->players[2].name, "hANA 2");
    assert_string_equal(roster->players[3].name, "server 2");
    assert_string_equal(roster->title, "pool");
    host_say(table->host, "hello");
    table_unseat(other);
    UNTIL(table, strstr(ann->heard.text, "2: <b>%s</b>?[2J ?\n") &&
                     strstr(ann->heard.text, "0: hello\n") &&
                     strstr(ann->heard.text, "* server 2 has left.\n") &&
                     !roster->players[3].is_present);
    ann->detour->delay = 0.1;
    UNTIL(table, roster->players[1].ping >= 200);
    table_close(table);
}

static void bodies_paint_signs_and_stamps_are_shared(void **state) {
    (void)state;
    Table *table = table_open(
        "size: [48, 32, 6]\ndraw: [{box: [[5, 20, 1], [12, 24, 4]], material: wood}]", false);
    Sitter *ann = table_seat(table, "Ann");
    order(ann, (talus_command){.kind = TALUS_PAINT, .to = {47, 31, 5}, .color = {9, 8, 7, 255}});
    order(ann, (talus_command){.kind = TALUS_BODY_MAKE, .to = {47, 31, 5}});
    assert_int_equal(guest_pending(ann->guest, 1)->kind, TALUS_BODY_MAKE);
    assert_true(guest_submit(ann->guest, &(talus_command){.kind = TALUS_SIGN, .from = {3, 3, 3}},
                             "Mine", 4, NULL));
    talus_clip *clip = talus_clip_copy(ann->world, &(talus_region){{5, 20, 1}, {4, 4, 4}}, NULL);
    Pile stamp = {.allocator = &(Allocator){0}};
    talus_clip_write(clip, tl_pile_put, &stamp, NULL);
    assert_true(guest_submit(ann->guest, &(talus_command){.kind = TALUS_PASTE, .from = {30}},
                             stamp.bytes, stamp.size, NULL));
    talus_clip_destroy(clip);
    tl_release(stamp.allocator, stamp.bytes);
    UNTIL(table, !guest_pending(ann->guest, 0));
    assert_int_equal(count_of(ann->world, "wood"), 160 + 64);
    Sitter *late = table_seat(table, "Late");
    table_run(table, 1.1);
    table_agree(table);
    talus_sign sign = {.struct_size = sizeof sign};
    talus_world_sign(late->world, 0, &sign, NULL);
    assert_string_equal(sign.text, "Mine");
    assert_true(count_bodies(late->world) == 1 && describe_world(late->world).painted);
    assert_int_equal(host_counts(table->host).resyncs, 0);
    table_close(table);
}

static void guests_follow_whatever_the_host_does(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, false);
    talus_history *history = talus_history_create(table->world, NULL, NULL);
    Sitter *ann = table_seat(table, "Ann");
    talus_history_mark(history, "Start", NULL);
    ann->paints = true;
    table_run(table, 1);
    talus_history_seek(history, describe_world(table->world).step - 100, NULL);
    table_run(table, 1);
    talus_history_undo(history, NULL, NULL);
    table_agree(table);
    assert_true(ann->worlds >= 3 && ann->other_worlds == 1);
    talus_history_destroy(history);

    talus_world_destroy(table->world);
    table->world = load_scene("size: [96, 64]");
    host_set_world(table->host, table->world, "plain");
    table_agree(table);
    assert_int_equal(ann->other_worlds, 2);
    const int worlds = ann->worlds;
    talus_world_submit(table->world,
                       &(talus_command){sizeof(talus_command), TALUS_TUNE, .amount = 2}, NULL);
    talus_world_submit(
        table->world,
        &(talus_command){sizeof(talus_command), TALUS_SET_MODE, .value = TALUS_GRAVITY_OFF}, NULL);
    table_run(table, 0.2);
    table_agree(table);
    assert_int_equal(ann->worlds, worlds);
    assert_int_equal(talus_world_add_pack(table->world, "wilds", NULL), TALUS_OK);
    UNTIL(table, talus_world_pack(ann->world, 1));

    ann->paints = false;
    table_run(table, 0.2);
    table->is_paused = true;
    host_end(table->host);
    UNTIL(table, host_has_ended(table->host) && info_of(ann).state == GUEST_ENDED);
    assert_int_equal(talus_world_hash(ann->world), talus_world_hash(table->world));
    assert_int_equal(info_of(ann).resyncs, 0);
    table_close(table);
}

static void each_keeps_their_own_land_active(void **state) {
    (void)state;
    Table *table = table_open("terrain: caves\nsize: [64, 64]", false);
    Sitter *ann = table_seat(table, "Ann");
    const talus_command focus = {.kind = TALUS_FOCUS, .from = {900000, -300}, .to = {900050, -250}};
    order(ann, focus);
    UNTIL(table, has_focus(ann->world, 1));
    talus_region home;
    talus_land_focus(table->world, 0, &home, NULL);
    assert_true(home.origin[0] < 1000);
    order(ann, (talus_command){.shape = TALUS_BALL,
                               .from = {900020, -280},
                               .radius = 1,
                               .material = talus_material_find(ann->world, "battery")});
    Sitter *late = table_seat(table, "Late");
    table_agree(table);
    assert_int_equal(count_of(late->world, "battery"), 5);
    order(late, (talus_command){.kind = TALUS_FOCUS, .to = {60000, 60000}});
    table_unseat(ann);
    UNTIL(table, !has_focus(late->world, 1) && strstr(late->heard.text, "too wide"));
    table_agree(table);
    assert_int_equal(host_counts(table->host).resyncs, 0);
    table_close(table);
}

static void note_death(void *context, const talus_event *event) {
    if (event->kind == TALUS_EVENT_DEATH) {
        *(talus_event *)context = *event;
    }
}

static void two_players_see_one_kill(void **state) {
    (void)state;
    Table *table = table_open("size: [96, 32]", false);
    Sitter *sitters[] = {table_seat(table, "Ann"), table_seat(table, "Bob")};
    talus_event deaths[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        talus_world_listen(sitters[i]->world, note_death, &deaths[i]);
        order(sitters[i], (talus_command){.kind = TALUS_CHARACTER_ENTER, .from = {10 + 60 * i}});
    }
    /* She cannot steer another's, whatever number she gives. */
    order(sitters[0], (talus_command){.kind = TALUS_CHARACTER_STEER,
                                      .value = 2,
                                      .aim = {1},
                                      .tool = TALUS_TOOL_GUN,
                                      .buttons = TALUS_BUTTON_USE});
    UNTIL(table, deaths[0].cause && deaths[1].cause);
    for (int i = 0; i < 2; i++) {
        assert_true(deaths[i].characters[0] == 2 && deaths[i].characters[1] == 1 &&
                    deaths[i].cause == TALUS_CAUSE_MISSILE);
        assert_int_equal(deaths[i].step, deaths[0].step);
    }
    table_unseat(sitters[0]);
    talus_character_info info = {.struct_size = sizeof info};
    UNTIL(table, talus_world_character(sitters[1]->world, 1, &info, NULL) != TALUS_OK);
    table_agree(table);
    assert_int_equal(host_counts(table->host).resyncs, 0);
    table_close(table);
}

static void a_relay_passes_a_game_on(void **state) {
    (void)state;
    Table *table = table_open(POOL_SCENE, true);
    Sitter *ann = table_seat(table, "Ann");
    Sitter *bob = table_seat(table, "Bob");
    char wrong[URL_BYTES];
    snprintf(wrong, sizeof wrong, "%s", host_invite(table->host));
    strchr(wrong, '#')[-1] ^= 1;
    Sitter *lost = table_call(table, "Lost", wrong, NULL);
    ann->paints = bob->paints = true;
    table_run(table, 1);
    detour_cut(bob->detour);
    UNTIL(table, info_of(bob).reconnections == 1 && info_of(lost).state == GUEST_FAILED);
    table_agree(table);
    assert_true(count_of(bob->world, "water") + count_of(bob->world, "sand") > 0);
    relay_destroy(table->relay);
    table->relay = NULL;
    UNTIL(table, host_trouble(table->host) && info_of(ann).state == GUEST_CALLING);
    assert_string_equal(host_invite(table->host), "");
    table_close(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_cursors_and_chat),
        cmocka_unit_test(bodies_paint_signs_and_stamps_are_shared),
        cmocka_unit_test(guests_follow_whatever_the_host_does),
        cmocka_unit_test(each_keeps_their_own_land_active),
        cmocka_unit_test(two_players_see_one_kill),
        cmocka_unit_test(a_relay_passes_a_game_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A host's runner and a guest's, over loopback, with no window. */
#include "app/editing/clipboard.h"
#include "app/editing/rigging.h"
#include "app/editing/signs.h"
#include "app/files/names.h"
#include "app/time/runner.h"
#include "app/time/timeline.h"
#include "app/together/game.h"
#include "base/clock.h"
#include "base/describe.h"
#include "hand.h"

#include <stdio.h>
#include <string.h>
#include <talus/bodies.h>
#include <talus/character.h>
#include <talus/land.h>
#include <unistd.h>

enum { TAKEN_PORT = 1, NAP_MICROSECONDS = 1000 };

/* What a sandbox has of a game. */
typedef struct Side {
    Game game;
    talus_world *world;
    Runner runner;
    Editor editor;
    bool is_touched;
} Side;

static Side host, guest;
static char asked[256];

/* It notes what was asked for, and listens on loopback whatever that was. */
static Lines *listen_at_home(const Listening *listening, talus_error *error) {
    snprintf(asked + strlen(asked), sizeof asked - strlen(asked), "%s:%d ",
             listening->address ? listening->address : "loopback", listening->port);
    return listening->port == TAKEN_PORT ? NULL : lines_listen(&(Listening){0}, error);
}

static const Network NETWORK = {listen_at_home, lines_through_relay, lines_to, .port = TAKEN_PORT};

static void take(Side *side, talus_world *world) {
    talus_history_destroy(side->runner.ledger.history);
    talus_world_destroy(side->world);
    side->world = world;
    side->runner.ledger.history = world ? talus_history_create(world, NULL, NULL) : NULL;
    side->runner.ledger.guest = side->game.guest;
}

static void run(Side *side, Batch batch) {
    batch.seconds = INFINITY;
    runner_start(&side->runner, &side->editor.edits, &batch);
    assert_true(tl_worker_collect(&side->runner.worker, INFINITY));
    assert_int_equal(side->runner.report.refusal.status, TALUS_OK);
}

static void turn(void) {
    if (host.game.host) {
        run(&host, (Batch){.host = host.game.host});
        host.is_touched |= game_look(&host.game, 0);
    }
    if (guest.game.guest) {
        bool is_another = false;
        guest_update(guest.game.guest, tl_seconds_now(), 0);
        talus_world *world = guest_take_world(guest.game.guest, &is_another);
        if (world) {
            take(&guest, world);
        }
        game_look(&guest.game, 0);
    }
    if (guest.runner.ledger.guest) {
        run(&guest, (Batch){.elapsed = 1});
    }
    usleep(NAP_MICROSECONDS);
}

#define UNTIL(condition)                                                                           \
    for (const double limit = tl_seconds_now() + 120; !(condition); turn())                        \
    assert_true(tl_seconds_now() < limit)

static void agree(void) {
    turn();
    UNTIL(guest.game.seen.ghost_count == 0 &&
          talus_world_hash(guest.world) == talus_world_hash(host.world));
}

static void open_game(talus_world *world, Audience audience) {
    host.game.network = guest.game.network = &NETWORK;
    take(&host, world);
    assert_true(game_host(&host.game, world, &(Hosting){audience, "", "Hana", "pit"}, NULL));
    UNTIL(host.game.seen.invite[0]);
}

static void begin(talus_world *world) {
    open_game(world, AUDIENCE_MACHINE);
    assert_true(game_join(&guest.game, host.game.seen.invite, "Gus", NULL, NULL));
    assert_true(guest_describe(guest.game.guest).loaded == 0);
    UNTIL(guest.world);
}

static int end(void **state) {
    (void)state;
    Side *const sides[] = {&guest, &host};
    for (size_t index = 0; index < TL_COUNT(sides); index++) {
        tl_worker_end(&sides[index]->runner.worker);
        game_end(&sides[index]->game);
        take(sides[index], NULL);
        memset(sides[index], 0, sizeof(Side));
    }
    asked[0] = '\0';
    return 0;
}

static int64_t bricks(const Side *side) {
    return count_in(side->world, "brick", whole(side->world));
}

static void dab(Side *side, int32_t x, int32_t y) {
    const Aim aim = aim_at(side->world, x, y);
    side->editor.brush = (Brush){.material = talus_material_find(side->world, "brick")};
    editor_press(&side->editor, side->editor.brush, &aim);
    run(side, (Batch){0});
}

static void only_the_choice_of_the_network_listens_beyond_loopback(void **state) {
    open_game(make_world(32, 32, 1), AUDIENCE_MACHINE);
    assert_string_equal(asked, "loopback:1 loopback:0 ");
    end(state);
    open_game(make_world(32, 32, 1), AUDIENCE_NETWORK);
    assert_string_equal(asked, "0.0.0.0:1 0.0.0.0:0 ");
}

static void a_guests_changes_wait_as_ghosts_and_come_back(void **state) {
    (void)state;
    begin(make_world(64, 32, 1));
    Ledger *own = &guest.runner.ledger;
    dab(&guest, 5, 5);
    game_look(&guest.game, 0);
    assert_int_equal(guest.game.seen.ghost_count, 1);
    assert_int_equal(bricks(&guest), 0);
    assert_false(host.is_touched);
    agree();
    assert_int_equal(bricks(&guest), 1);
    assert_true(host.is_touched);

    static Clipboard clipboard = {.selection = {{4, 4, 0}, {3, 3, 1}}};
    bool changed = false;
    assert_true(clipboard_cut(&clipboard, own, NULL));
    assert_true(clipboard_paste(&clipboard, own, &(talus_region){.origin = {20, 20}}, NULL));
    assert_true(sign_pin(own, (int32_t[]){9, 9, 0}, "here", &changed, NULL));
    clipboard_hold(&clipboard, NULL);
    assert_int_equal(talus_world_hash(guest.world), talus_world_hash(host.world));
    agree();
    talus_sign sign = {.struct_size = sizeof sign};
    assert_int_equal(talus_world_sign(guest.world, 0, &sign, NULL), TALUS_OK);
    assert_int_equal(bricks(&host), 1);
    assert_int_equal(cell_at(host.world, 21, 21, 0).material, guest.editor.brush.material);
    assert_int_equal(describe_history(own->history).undo_count, 0);
    assert_int_equal(guest.game.seen.guest.resyncs, 0);
}

static void a_guest_makes_a_body_and_lifts_it(void **state) {
    (void)state;
    const talus_region block = {{10, 0, 0}, {8, 8, 1}};
    talus_world *world = make_world(64, 64, 1);
    fill(world, "brick", block);
    begin(world);
    assert_true(rigging_make_body(&guest.runner.ledger, block, NULL));
    UNTIL(talus_body_at(guest.world, 13, 3, 0));
    const Aim low = aim_at(guest.world, 13, 3), high = aim_at(guest.world, 13, 40);
    editor_press(&guest.editor, (Brush){.tool = TOOL_GRAB}, &low);
    for (int pull = 0; pull < 4; pull++) { /* a hand that is silent for long lets go */
        editor_hold(&guest.editor, &high);
        run(&guest, (Batch){0});
        agree();
        run(&host, (Batch){.steps = TALUS_STEPS_PER_SECOND / 4});
    }
    agree();
    assert_int_equal(count_in(guest.world, "brick", block), 0);
    assert_true(count_in(guest.world, "brick", (talus_region){{0, 20, 0}, {64, 44, 1}}) > 0);
}

static void a_guest_pours_by_its_own_clock_and_steps_by_the_hosts(void **state) {
    (void)state;
    begin(make_world(32, 32, 1));
    Batch batch = {.steps = 3 * (uint64_t)TALUS_STEPS_PER_FRAME, .pours = true};
    batch.pour = (Edit){{sizeof(talus_command), .from = {9, 30}, .to = {9, 30},
                         .material = talus_material_find(guest.world, "grit")},
                        .stroke = 1};
    run(&guest, batch);
    assert_int_equal(step_of(guest.world), 0);
    UNTIL(host.game.seen.guests_commands == 3);
    run(&host, (Batch){.steps = 40});
    agree();
    assert_int_equal(step_of(guest.world), 40);
}

static void a_guest_follows_an_undo_and_plays_on_when_the_host_leaves(void **state) {
    (void)state;
    begin(make_world(32, 32, 1));
    dab(&host, 3, 3);
    agree();
    assert_int_equal(talus_history_undo(host.runner.ledger.history, NULL, NULL), TALUS_OK);
    agree();
    assert_int_equal(bricks(&guest), 0);
    dab(&host, 7, 7);
    game_end(&host.game);
    UNTIL(guest.game.seen.guest.state == GUEST_ENDED);
    assert_int_equal(bricks(&guest), 1);
    game_end(&guest.game);
    guest.runner.ledger.guest = NULL;
    dab(&guest, 9, 9);
    assert_int_equal(bricks(&guest), 2);
    assert_int_equal(describe_history(guest.runner.ledger.history).undo_count, 1);
}

static bool last_line_is(const Side *side, const char *name, const char *text) {
    const ChatLine *line = chat_line(&side->game.seen.chat, 0);
    return line && strcmp(line->name, name) == 0 && strcmp(line->text, text) == 0;
}

static void chat_keeps_the_name_that_it_was_said_under(void **state) {
    (void)state;
    begin(make_world(32, 32, 1));
    game_say(&guest.game, "%s\n<b>");
    UNTIL(last_line_is(&host, "Gus", "%s <b>"));
    game_rename(&guest.game, "hana");
    UNTIL(last_line_is(&guest, "", "Gus is now called hana 2."));
    assert_string_equal(chat_line(&guest.game.seen.chat, 1)->name, "Gus");
    game_rename(&host.game, "");
    UNTIL(strcmp(guest.game.seen.roster.players[0].name, "Host") == 0);
    for (int count = 0; count < 2 * MOST_CHAT_LINES; count++) {
        game_say(&host.game, count + 1 < 2 * MOST_CHAT_LINES ? "more" : "last");
    }
    turn();
    assert_true(last_line_is(&host, "Host", "last"));
    assert_null(chat_line(&host.game.seen.chat, MOST_CHAT_LINES));
}

static void a_guests_focus_is_its_own_and_is_left_over_afterwards(void **state) {
    (void)state;
    static const char SCENE[] = "terrain: caves\nsize: [64, 64]\n";
    begin(talus_world_load(SCENE, strlen(SCENE), "scene", NULL, NULL));
    talus_command leftover;
    assert_false(game_find_leftover(guest.world, &leftover));
    run(&host, (Batch){.steps = 1});
    run(&guest,
        (Batch){.refocuses = true,
                .focus = {sizeof(talus_command), TALUS_FOCUS, .from = {900, 0}, .to = {950, 50}}});
    UNTIL(game_find_leftover(guest.world, &leftover));
    assert_int_equal(leftover.value, ledger_player(&guest.runner.ledger));
    assert_false(host.is_touched);
    game_end(&guest.game);
    assert_int_equal(talus_world_submit(guest.world, &leftover, NULL), TALUS_OK);
    assert_false(game_find_leftover(guest.world, &leftover));
}

static void a_guests_character_is_left_over_and_the_hosts_is_not(void **state) {
    (void)state;
    talus_world *world = talus_world_create(
        &(talus_world_desc){sizeof(talus_world_desc), .size = {64, 64, 1}}, NULL, NULL);
    talus_command command = {sizeof command, TALUS_CHARACTER_ENTER, .from = {20}};
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
    command.value = 3;
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
    assert_true(game_find_leftover(world, &command));
    assert_int_equal(command.value, 3);
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
    assert_false(game_find_leftover(world, &command));
    talus_world_destroy(world);
}

static void a_hosts_title_names_no_other_folder(void **state) {
    (void)state;
    char name[NAME_BYTES];
    name_from_title("../a\\b.sh\n", name);
    assert_null(strpbrk(name, "./\\\n"));
    name_from_title("", name);
    assert_string_equal(name, "game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(only_the_choice_of_the_network_listens_beyond_loopback, end),
        cmocka_unit_test_teardown(a_guests_changes_wait_as_ghosts_and_come_back, end),
        cmocka_unit_test_teardown(a_guest_makes_a_body_and_lifts_it, end),
        cmocka_unit_test_teardown(a_guest_pours_by_its_own_clock_and_steps_by_the_hosts, end),
        cmocka_unit_test_teardown(a_guest_follows_an_undo_and_plays_on_when_the_host_leaves, end),
        cmocka_unit_test_teardown(chat_keeps_the_name_that_it_was_said_under, end),
        cmocka_unit_test_teardown(a_guests_focus_is_its_own_and_is_left_over_afterwards, end),
        cmocka_unit_test(a_guests_character_is_left_over_and_the_hosts_is_not),
        cmocka_unit_test(a_hosts_title_names_no_other_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

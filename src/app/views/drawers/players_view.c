/* The drawer of a game: who can join, the invite, and who is here. */
#include "app/views/drawers/drawers.h"
#include "app/views/marks/marks.h"

enum { PLAYER_ROW_HEIGHT = 34, PING_WIDTH = 58, DOT_RADIUS = 5 }; /* points */

void name_row_show(Sandbox *sandbox, Column *column, const char *prompt) {
    Rect row = column_row(column, CONTROL_HEIGHT);
    ui_text(column->ui, rect_cut_left(&row, NAME_LABEL_WIDTH), TEXT_BODY, ALIGN_LEFT, COLOR_TEXT,
            "Your name");
    ui_field(column->ui, row, 0, &sandbox->together.name, prompt, false);
}

static void show_relay(Sandbox *sandbox, Column *column) {
    Rect row = column_row(column, CONTROL_HEIGHT);
    if (ui_row_button(column->ui, &row, rect_cut_right, "Connect",
                      "Takes a room at a machine that runs \u201ctalus relay\u201d")) {
        hosting_begin(sandbox, AUDIENCE_RELAY);
    }
    ui_field(column->ui, row, 0, &sandbox->together.relay, "ws://relay.example:7425", false);
    column_row(column, SPACE);
}

static void show_audience(Sandbox *sandbox, Column *column) {
    static const char *const CHOICES[AUDIENCE_COUNT] = {"This machine", "This network", "A relay"};
    static const char *const MEANINGS[AUDIENCE_COUNT] = {
        "Only this machine can join. To let a friend in, choose the network or a relay.",
        "Any machine that can reach this one can join, if it has the invite. What passes is not "
        "encrypted.",
        "Anyone with the invite can join, from anywhere. Whoever runs the relay could read what "
        "passes."};
    Together *together = &sandbox->together;
    column_heading(column, "Who can join");
    Rect row = column_row(column, CONTROL_HEIGHT);
    float spare = row.width - (AUDIENCE_COUNT - 1) * SPACE_SMALL;
    for (int choice = 0; choice < AUDIENCE_COUNT; choice++) {
        spare -= ui_text_width(column->ui, TEXT_BODY, CHOICES[choice]);
    }
    for (int choice = 0; choice < AUDIENCE_COUNT; choice++) {
        const float width =
            ui_text_width(column->ui, TEXT_BODY, CHOICES[choice]) + spare / AUDIENCE_COUNT;
        if (ui_button(column->ui, rect_cut_left(&row, width), CHOICES[choice],
                      together->wanted == (Audience)choice)) {
            hosting_choose(sandbox, (Audience)choice);
        }
        rect_cut_left(&row, SPACE_SMALL);
    }
    column_row(column, SPACE);
    together->wanted = hosting_may_move(sandbox) ? together->wanted : together->game.audience;
    if (together->wanted == AUDIENCE_RELAY && hosting_may_move(sandbox)) {
        show_relay(sandbox, column);
    }
    if (together->wanted != together->game.audience) {
        column_text(column, 0, COLOR_ACCENT, "Give a relay's address. Until then:");
    }
    if (!together->game.seen.trouble[0]) {
        column_text(column, 0, COLOR_QUIET, MEANINGS[together->game.audience]);
    }
}

static void show_invite(Sandbox *sandbox, Column *column) {
    Ui *ui = column->ui;
    const GameSeen *seen = &sandbox->together.game.seen;
    column_heading(column, "Invite");
    if (!seen->invite[0]) {
        char words[LABEL_BYTES];
        snprintf(words, sizeof words, "Nobody can join: %s", seen->trouble);
        column_text(column, 0, seen->trouble[0] ? COLOR_ERROR : COLOR_QUIET,
                    seen->trouble[0] ? words : "Waiting for an address\u2026");
        return;
    }
    const float height =
        ui_paragraph_height(ui, column->rest.width - 2 * SPACE, seen->invite) + 2 * SPACE_SMALL;
    const Rect box = column_row(column, height);
    ui_box(ui, box, CORNER_RADIUS, COLOR_BACKDROP);
    ui_paragraph(ui, rect_inset(box, SPACE, SPACE_SMALL), COLOR_TEXT, seen->invite);
    column_row(column, SPACE);
    Rect row = column_row(column, CONTROL_HEIGHT);
    if (ui_row_button(ui, &row, rect_cut_left, "Copy", "Share it as you would a password")) {
        hosting_copy_invite(sandbox);
    }
    if (ui_row_button(ui, &row, rect_cut_left, "Renew",
                      "The old invite stops working, and those who are in stay in")) {
        hosting_renew_invite(sandbox);
    }
}

static void show_powers(Sandbox *sandbox, Rect *row, int32_t number, const Player *player) {
    Ui *ui = &sandbox->ui;
    if (ui_row_button(ui, row, rect_cut_right, "Kick", "Removes them, and renews the invite")) {
        hosting_kick(sandbox, number);
    }
    const Rect place = rect_cut_right(row, SWITCH_WIDTH + 2 * SPACE_SMALL);
    ui_hint(ui, place, player->is_spectator ? "Watching" : "Playing", "",
            "A spectator can look and chat, and change nothing");
    hint_float(ui, place);
    if (ui_item(ui, place, false)) {
        hosting_set_spectator(sandbox, number, !player->is_spectator);
    }
    ui_switch(ui, rect_inset(place, SPACE_SMALL, 0), !player->is_spectator, COLOR_ACCENT);
    rect_cut_right(row, SPACE_SMALL);
}

static void show_player(Sandbox *sandbox, Rect row, int32_t number) {
    Ui *ui = &sandbox->ui;
    const Game *game = &sandbox->together.game;
    const Player *player = &game->seen.roster.players[number];
    if (game->host && number > 0) {
        show_powers(sandbox, &row, number, player);
    }
    char words[LABEL_BYTES];
    snprintf(words, sizeof words, "%d ms", player->ping);
    ui_text(ui, rect_cut_right(&row, PING_WIDTH), TEXT_BODY, ALIGN_RIGHT,
            player->is_away ? COLOR_ERROR : COLOR_QUIET,
            player->is_away ? "away"
            : number == 0   ? "host"
                            : words);
    if (sandbox->together.gliders[number].has_been_seen) {
        const Rect place = {row.x - SPACE, row.y, row.width + SPACE, row.height};
        ui_hint(ui, place, player->name, "", "Click to go to their cursor");
        if (ui_item(ui, place, false)) {
            together_go_to(sandbox, number);
        }
    }
    ui_dot(ui, rect_center(rect_cut_left(&row, 2 * DOT_RADIUS)), DOT_RADIUS, player_color(number));
    rect_cut_left(&row, SPACE);
    const float width = fminf(row.width, ui_text_width(ui, TEXT_STRONG, player->name) + SPACE);
    ui_text(ui, rect_cut_left(&row, width), TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT, player->name);
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET,
            number == game->seen.roster.own ? "you"
            : player->is_spectator          ? "watching"
                                            : "");
}

void players_show(Sandbox *sandbox, Rect header, Column *column) {
    const Game *game = &sandbox->together.game;
    const Roster *roster = &game->seen.roster;
    if (drawer_button(column->ui, header, game->host ? "Stop hosting" : "Leave")) {
        sandbox_notify(sandbox, false,
                       game->host ? "The game is over. Guests keep their copies of the world."
                                  : "You have left. This copy of the world is yours.");
        together_end(sandbox);
        return;
    }
    column_row(column, SPACE_LARGE);
    name_row_show(sandbox, column, roster->players[tl_max(roster->own, 0)].name);
    if (game->host) {
        show_audience(sandbox, column);
        show_invite(sandbox, column);
    }
    column_heading(column, "Players");
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        if (roster->players[number].is_present) {
            show_player(sandbox,
                        rect_inset(column_row(column, PLAYER_ROW_HEIGHT), 0,
                                   (PLAYER_ROW_HEIGHT - CONTROL_HEIGHT) / 2.0f),
                        number);
        }
    }
    char advice[LABEL_BYTES];
    snprintf(advice, sizeof advice, "%s chats. %s", sandbox_key_text(sandbox, ACTION_CHAT).text,
             game->host ? "Your undo takes back what guests have done since, too."
                        : "Time, undo and the world's rules are the host's.");
    column_row(column, SPACE);
    column_text(column, 0, COLOR_QUIET, advice);
}

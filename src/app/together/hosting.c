/* Hosting from the sandbox. A game always begins on this machine alone: only the player's own
 * choice, in this game, lets another in. */
#include "app/sandbox.h"

#include <string.h>

bool hosting_may_move(const Sandbox *sandbox) {
    const Game *game = &sandbox->together.game;
    return game->host && (game->seen.trouble[0] || roster_count(&game->seen.roster) <= 1);
}

/* False, having said why, if it is no URL. Any token is left out of the settings. */
static bool take_relay(Sandbox *sandbox) {
    const char *typed = sandbox->together.relay.text;
    Url url;
    talus_error error;
    if (!url_read(typed, &url, &error)) {
        sandbox_notify(sandbox, true, "That is no relay: %s", error.message);
        return false;
    }
    const Span words = tl_trim((Span){typed, strcspn(typed, "#")});
    snprintf(sandbox->habits.relay, sizeof sandbox->habits.relay, "%.*s", (int)words.size,
             words.start);
    habit_changed(sandbox, HABIT_RELAY);
    return true;
}

void hosting_begin(Sandbox *sandbox, Audience audience) {
    Together *together = &sandbox->together;
    if (audience == AUDIENCE_RELAY && !take_relay(sandbox)) {
        return;
    }
    talus_world *world = sandbox_world(sandbox);
    const Hosting hosting = {audience, sandbox->habits.relay, together->told_name, sandbox->name};
    talus_error error;
    together_end(sandbox);
    if (!game_host(&together->game, world, &hosting, &error)) {
        sandbox_notify(sandbox, true, "There is no game: %s", error.message);
        return;
    }
    together->wanted = audience;
    together->copies_invite = true;
    game_look(&together->game, sandbox->frame_time);
    sandbox_show_drawer(sandbox, DRAWER_TOGETHER);
}

void hosting_choose(Sandbox *sandbox, Audience audience) {
    Together *together = &sandbox->together;
    if (audience != together->game.audience && !hosting_may_move(sandbox)) {
        sandbox_notify(sandbox, false,
                       "That would drop your guests. Stop hosting, and begin again.");
        return;
    }
    together->wanted = audience;
    sandbox->ui.focus = NULL;
    if (audience == AUDIENCE_RELAY && !together->relay.text[0]) {
        ui_focus(&sandbox->ui, &together->relay);
    } else if (audience != together->game.audience) {
        hosting_begin(sandbox, audience);
    }
}

void hosting_copy_invite(Sandbox *sandbox) {
    static const char *const USES[AUDIENCE_COUNT] = {
        [AUDIENCE_MACHINE] = "So far it works only on this machine.",
        [AUDIENCE_NETWORK] = "Send it to friends on this network.",
        [AUDIENCE_RELAY] = "Send it to friends anywhere."};
    Together *together = &sandbox->together;
    talus_error error;
    together->copies_invite = false;
    if (sandbox_copy_link(sandbox, together->game.seen.invite, &error)) {
        invite_read(together->game.seen.invite, &together->spent, NULL);
        sandbox_notify(sandbox, false, "Copied the invite. %s", USES[together->game.audience]);
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void hosting_update(Sandbox *sandbox) {
    Game *game = &sandbox->together.game;
    host_set_paused(game->host, sandbox->paused || sandbox->loading.stage != LOADING_NOTHING);
    if (game_look(game, sandbox->frame_time)) {
        running_touch(sandbox);
    }
    if (sandbox->together.copies_invite && game->seen.invite[0]) {
        hosting_copy_invite(sandbox);
    }
}

static Host *take_host(Sandbox *sandbox) {
    sandbox_world(sandbox);
    return sandbox->together.game.host;
}

void hosting_renew_invite(Sandbox *sandbox) {
    host_renew_invite(take_host(sandbox));
    sandbox->together.copies_invite = true;
}

void hosting_kick(Sandbox *sandbox, int32_t player) {
    if (host_kick(take_host(sandbox), player)) {
        sandbox_notify(sandbox, false, "%s is out, and the old invite no longer works.",
                       sandbox->together.game.seen.roster.players[player].name);
    }
}

void hosting_set_spectator(Sandbox *sandbox, int32_t player, bool is_spectator) {
    host_set_spectator(take_host(sandbox), player, is_spectator);
}

/* Joining from the sandbox. Until the host's world has come, the player's own stays behind the
 * loading screen, and a failure leaves it as it was. */
#include "app/sandbox.h"

#include "base/clock.h"

#include <stdlib.h>
#include <string.h>

static const char CATCHING_UP[] = "Catching up with the host";

/* The menu's page keeps the invite and the reason, to try again. */
static void fail(Sandbox *sandbox, const char *reason) {
    tl_fail(&sandbox->together.failure, TALUS_ERROR_FILE, "%s", reason);
    menu_turn_to(sandbox, PAGE_JOIN);
}

void joining_begin(Sandbox *sandbox, const char *invite) {
    Together *together = &sandbox->together;
    talus_error error;
    Secret token;
    if (invite != together->invite.text) {
        field_set(&together->invite, invite);
    }
    if (!invite_read(invite, &token, &error)) {
        fail(sandbox, error.message);
        return;
    }
    if (together->game.host && strstr(together->game.seen.invite, token.text)) {
        fail(sandbox, "That is the invite to your own game.");
        return;
    }
    together_end(sandbox);
    sandbox->notice.until = 0;
    together->spent = token;
    together->failure.status = TALUS_OK;
    if (game_join(&together->game, invite, together->name.text, sandbox->host->options, &error)) {
        opening_await_game(sandbox);
    } else {
        fail(sandbox, error.message);
    }
}

bool joining_paste(Sandbox *sandbox, bool insists) {
    const Together *together = &sandbox->together;
    char *text = insists || !game_is_on(&together->game) ? platform_pasted_text() : NULL;
    Secret token;
    const bool joins =
        text && invite_read(text, &token, NULL) &&
        (insists || !sandbox->clipboard.clip || !secret_equals(&token, &together->spent));
    if (joins) {
        joining_begin(sandbox, text);
    }
    free(text);
    return joins;
}

void joining_pass_over(Sandbox *sandbox) {
    char *text = platform_pasted_text();
    if (text) {
        invite_read(text, &sandbox->together.spent, NULL);
    }
    free(text);
}

/* The title is another's text, and saves will be named after it. */
static bool adopt(Sandbox *sandbox, talus_world *world, talus_error *error) {
    char name[NAME_BYTES];
    char step[NAME_BYTES + sizeof "Joining "];
    name_from_title(sandbox->together.game.seen.roster.title, name);
    snprintf(step, sizeof step, "Joining %s", name);
    const bool is_kept = saving_before_leaving(sandbox);
    const Notice of_saving = sandbox->notice;
    if (!sandbox_adopt(sandbox, world, name, step, error)) {
        return false;
    }
    travel_visit(sandbox)->is_from_host = true;
    sandbox_take_outlook(
        sandbox, &(Outlook){.camera = sandbox->camera, .hour = picture_chosen(sandbox).hour});
    sandbox->probe = (Probe){0};
    sandbox->notice = is_kept ? sandbox->notice : of_saving;
    return true;
}

static void take_seat(Sandbox *sandbox) {
    Together *together = &sandbox->together;
    sandbox->runner.ledger.guest = together->game.guest;
    together->idle_script = sandbox->runner.script;
    sandbox->scripting.interpreter.script = sandbox->runner.script = NULL;
    field_set(&together->invite, "");
    console_close(sandbox);
    sandbox->loading.stage = LOADING_NOTHING;
    sandbox->popup = POPUP_NONE;
    menu_turn_to(sandbox, PAGE_NONE);
    if (sandbox->frame_time >= sandbox->notice.until) {
        sandbox_notify(sandbox, false, "You have joined. %s chats, and %s shows who is here.",
                       sandbox_key_text(sandbox, ACTION_CHAT).text,
                       sandbox_key_text(sandbox, ACTION_TOGETHER).text);
    }
}

static void part(Sandbox *sandbox, const char *reason, bool is_error) {
    char words[NOTICE_BYTES];
    snprintf(words, sizeof words, "%s", reason); /* it may be the guest's */
    const bool was_seated = together_is_guest(sandbox);
    together_end(sandbox);
    if (was_seated) {
        sandbox_notify(sandbox, is_error, "%s The world is yours now.", words);
        return;
    }
    sandbox->loading.stage = LOADING_NOTHING;
    sandbox->type_ahead = (TypeAhead){0};
    if (words[0]) {
        fail(sandbox, words);
    }
}

void joining_update(Sandbox *sandbox) {
    Together *together = &sandbox->together;
    Game *game = &together->game;
    const bool is_seated = together_is_guest(sandbox);
    if (!is_seated && atomic_load(&sandbox->loading.is_cancelled)) {
        part(sandbox, "", false);
        return;
    }
    guest_update(game->guest, tl_seconds_now(), 0);
    bool is_another = false;
    talus_world *world = guest_take_world(game->guest, &is_another);
    const uint64_t reconnections = game->seen.guest.reconnections;
    game_look(game, sandbox->frame_time);
    if (game->seen.guest.reconnections != reconnections) {
        sandbox_notify(sandbox, false, "You are connected again.");
    }
    talus_error error;
    if (world && !(is_another || !is_seated ? adopt(sandbox, world, &error)
                                            : sandbox_renew(sandbox, world, CATCHING_UP, &error))) {
        part(sandbox, error.message, true);
        talus_world_destroy(world);
        return;
    }
    if (world && !is_seated) {
        take_seat(sandbox);
    }
    const GuestInfo *info = &game->seen.guest;
    if (together_is_guest(sandbox)) {
        sandbox->paused = game->seen.roster.is_paused;
    }
    sandbox_check_packs(sandbox);
    if (info->state == GUEST_PLAYING) {
        together->playing_time = sandbox->frame_time;
    } else if (info->state == GUEST_ENDED || info->state == GUEST_FAILED) {
        part(sandbox, info->reason, info->state == GUEST_FAILED);
    }
}

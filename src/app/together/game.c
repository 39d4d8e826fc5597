#include "app/together/game.h"

#include "base/clock.h"

#include <stdio.h>
#include <talus/character.h>
#include <talus/land.h>

static const double FAREWELL_SECONDS = 1, NAP_SECONDS = 0.01;
static const char EVERY_ADDRESS[] = "0.0.0.0";

static const Roster *live_roster(const Game *game) {
    return game->host ? host_roster(game->host) : guest_roster(game->guest);
}

static void hear(void *context, NewsKind kind, int32_t player, const char *text) {
    Game *game = context;
    ChatLine remark = {.kind = kind, .player = player};
    if (kind == NEWS_CHAT) {
        snprintf(remark.name, sizeof remark.name, "%s",
                 player == NO_PLAYER ? SERVER_NAME : live_roster(game)->players[player].name);
    }
    snprintf(remark.text, sizeof remark.text, "%s", text ? text : "");
    chat_add(&game->unseen, &remark);
}

static Lines *open_door(const Network *network, const Hosting *hosting, talus_error *error) {
    if (hosting->audience == AUDIENCE_RELAY) {
        return network->take_room(hosting->relay, network->trusted, error);
    }
    Listening listening = {.address = hosting->audience == AUDIENCE_NETWORK ? EVERY_ADDRESS : NULL,
                           .port = network->port};
    Lines *lines = network->listen(&listening, error);
    listening.port = 0;
    return lines || network->port == 0 ? lines : network->listen(&listening, error);
}

bool game_host(Game *game, talus_world *world, const Hosting *hosting, talus_error *error) {
    const HostDesc desc = {.lines = open_door(game->network, hosting, error),
                           .name = hosting->name,
                           .title = hosting->title,
                           .listener = {hear, game}};
    game->host = desc.lines ? host_create(world, &desc, error) : NULL;
    game->audience = hosting->audience;
    return game->host != NULL;
}

bool game_join(Game *game, const char *invite, const char *name, const talus_options *options,
               talus_error *error) {
    GuestDesc desc = {.name = name, .options = options, .listener = {hear, game}};
    desc.lines = invite_read(invite, &desc.token, error)
                     ? game->network->dial(invite, game->network->trusted, error)
                     : NULL;
    game->guest = desc.lines ? guest_create(&desc, error) : NULL;
    return game->guest != NULL;
}

static void see_guests_off(Host *host) {
    host_end(host);
    for (const double end = tl_seconds_now() + FAREWELL_SECONDS;
         !host_has_ended(host) && tl_seconds_now() < end;) {
        host_update(host, tl_seconds_now(), NAP_SECONDS);
    }
}

void game_end(Game *game) {
    if (game->host) {
        see_guests_off(game->host);
    }
    host_destroy(game->host);
    guest_destroy(game->guest);
    *game = (Game){.network = game->network};
}

static void take_remarks(Game *game, double now) {
    for (uint64_t age = MOST_CHAT_LINES; age-- > 0;) {
        if (chat_line(&game->unseen, age)) {
            ChatLine remark = *chat_line(&game->unseen, age);
            remark.time = now;
            chat_add(&game->seen.chat, &remark);
        }
    }
    game->unseen.count = 0;
}

static void look_at_guest(const Guest *guest, GameSeen *seen) {
    seen->guest = guest_describe(guest);
    for (seen->ghost_count = 0;
         seen->ghost_count < MOST_GHOSTS && guest_pending(guest, seen->ghost_count);
         seen->ghost_count++) {
        seen->ghosts[seen->ghost_count] = *guest_pending(guest, seen->ghost_count);
    }
}

bool game_look(Game *game, double now) {
    GameSeen *seen = &game->seen;
    const uint64_t commands_before = seen->guests_commands;
    if (game->guest) {
        look_at_guest(game->guest, seen);
    } else if (game->host) {
        const char *trouble = host_trouble(game->host);
        snprintf(seen->invite, sizeof seen->invite, "%s", host_invite(game->host));
        snprintf(seen->trouble, sizeof seen->trouble, "%s", trouble ? trouble : "");
        seen->guests_commands = host_counts(game->host).commands;
    } else {
        return false;
    }
    seen->roster = *live_roster(game);
    take_remarks(game, now);
    return seen->guests_commands != commands_before;
}

void game_point(Game *game, const Cursor *cursor) {
    if (game->host) {
        host_point(game->host, cursor);
    } else if (game->guest) {
        guest_point(game->guest, cursor);
    }
}

void game_say(Game *game, const char *text) {
    if (game->host) {
        host_say(game->host, text);
    } else if (game->guest) {
        guest_say(game->guest, text);
    }
}

void game_rename(Game *game, const char *name) {
    if (game->host) {
        host_rename(game->host, name);
    } else if (game->guest) {
        guest_rename(game->guest, name);
    }
}

static bool find_leftover_focus(const talus_world *world, talus_command *command) {
    talus_region held;
    /* The last focus cannot be ended. */
    const bool has_own = talus_land_focus(world, 0, &held, NULL) == TALUS_OK;
    for (int32_t number = 1; has_own && number < MOST_PLAYERS; number++) {
        if (talus_land_focus(world, number, &held, NULL) == TALUS_OK) {
            *command = (talus_command){sizeof *command, TALUS_UNFOCUS, .value = number};
            return true;
        }
    }
    return false;
}

bool game_find_leftover(const talus_world *world, talus_command *command) {
    for (int32_t number = 1; number < MOST_PLAYERS; number++) {
        talus_character_info info = {.struct_size = sizeof info};
        if (talus_world_character(world, number, &info, NULL) == TALUS_OK) {
            *command = (talus_command){sizeof *command, TALUS_CHARACTER_LEAVE, .value = number,
                                       .flags = TALUS_DRAW_AFRESH};
            return true;
        }
    }
    return find_leftover_focus(world, command);
}

int32_t roster_count(const Roster *roster) {
    int32_t count = 0;
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        count += roster->players[number].is_present;
    }
    return count;
}

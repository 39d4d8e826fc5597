#include "cli/net/operator.h"

#include "text/words.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum Word { LIST, SAY, KICK, WATCH, PLAY, PAUSE, RESUME, INVITE, RENEW, SAVE, STOP } Word;

static const char *const WORDS[] = {"list",   "say",    "kick",  "watch", "play", "pause",
                                    "resume", "invite", "renew", "save",  "stop", NULL};

/* By number, or else by name. */
static int32_t find_player(const Roster *roster, const char *who) {
    char *end = NULL;
    const long number = strtol(who, &end, 10);
    if (end != who && !*end && number > 0 && number < MOST_PLAYERS) {
        return (int32_t)number;
    }
    int32_t found = MOST_PLAYERS - 1;
    while (found > 0 && tl_name_compare(roster->players[found].name, who) != 0) {
        found--;
    }
    return found;
}

static void list(const Roster *roster) {
    int32_t count = 0;
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        const Player *player = &roster->players[number];
        if (player->is_present) {
            fprintf(stderr, "%2d  %s, %d ms%s%s\n", number, player->name, player->ping,
                    player->is_spectator ? ", watching" : "", player->is_away ? ", away" : "");
            count++;
        }
    }
    fprintf(stderr, "%d here.\n", count);
}

static void obey(Operator *person, Host *host, char *line) {
    line += strspn(line, " \t");
    char *rest = line + strcspn(line, " \t\r");
    const Span subject = tl_trim((Span){rest, strlen(rest)});
    char who[CHAT_BYTES];
    snprintf(who, sizeof who, "%.*s", (int)subject.size, subject.start);
    *rest = '\0';
    const int word = tl_name_find(WORDS, line);
    const int32_t player = find_player(host_roster(host), who);
    person->wants_save |= word == SAVE;
    person->wants_stop |= word == STOP;
    if (word == LIST) {
        list(host_roster(host));
    } else if (word == SAY) {
        host_say(host, who);
    } else if (word == PAUSE || word == RESUME) {
        host_set_paused(host, word == PAUSE);
    } else if (word == INVITE) {
        fprintf(stderr, "Invite: %s\n", host_invite(host));
    } else if (word == RENEW) {
        host_renew_invite(host);
    } else if (word >= KICK && word <= PLAY &&
               !(word == KICK ? host_kick(host, player)
                              : host_set_spectator(host, player, word == WATCH))) {
        fprintf(stderr, "There is no such guest; `list` gives their names and numbers.\n");
    } else if (word < 0 && line[0]) {
        fprintf(stderr, "The commands are " OPERATOR_COMMANDS ".\n");
    }
}

/* Reading a terminal from the background would stop the server. */
static bool can_read(const Operator *person) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    const bool is_ours =
        isatty(STDIN_FILENO) ? tcgetpgrp(STDIN_FILENO) == getpgrp() : person->is_invited;
    return !person->is_gone && is_ours && poll(&input, 1, 0) > 0;
}

void operator_update(Operator *person, Host *host) {
    if (!can_read(person)) {
        return;
    }
    const ssize_t count =
        read(STDIN_FILENO, person->typed + person->size, sizeof person->typed - person->size);
    person->is_gone = count <= 0;
    person->size += count > 0 ? (size_t)count : 0;
    for (char *end; (end = memchr(person->typed, '\n', person->size)) != NULL;) {
        *end++ = '\0';
        obey(person, host, person->typed);
        memmove(person->typed, end, person->size -= (size_t)(end - person->typed));
    }
    if (person->size == sizeof person->typed) {
        fprintf(stderr, "That line is too long.\n");
        person->size = 0;
    }
}

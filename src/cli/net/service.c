#include "cli/net/service.h"

#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t must_stop;

static void note_stop(int number) {
    (void)number;
    must_stop = 1;
}

void catch_stop_signals(void) {
    const struct sigaction action = {.sa_handler = note_stop,
                                     .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 &&
        hangup.sa_handler != SIG_IGN) { /* as under nohup */
        sigaction(SIGHUP, &action, NULL);
    }
}

bool is_told_to_stop(void) {
    return must_stop;
}

void print_news(void *context, NewsKind kind, int32_t player, const char *text) {
    if (kind == NEWS_CHAT) {
        const Roster *roster = *(const Roster **)context;
        fprintf(stderr, "<%s> %s\n",
                player == NO_PLAYER ? SERVER_NAME : roster->players[player].name, text);
    } else {
        fprintf(stderr, "%s\n", text);
    }
}

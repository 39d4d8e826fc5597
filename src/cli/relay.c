/* talus relay: forwards rooms, so that a host need open no port. */
#include "net/relay.h"

#include "base/clock.h"
#include "cli/net/service.h"
#include "cli/output/messages.h"

#include <stdio.h>

static const double NAP_SECONDS = 0.2;

static const Option relay_options[] = {LISTENING_OPTIONS(0), {0}};

static ExitStatus relay_main(char **words) {
    Listening listening = {.port = USUAL_PORT};
    const char *operand = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&relay_command, words, &listening, &operand, &status)) {
        return status;
    }
    talus_error error;
    catch_stop_signals();
    Lines *lines = lines_listen(&listening, &error);
    Relay *relay = lines ? relay_create(lines, (Listener){print_news, NULL}, &error) : NULL;
    if (!relay) {
        return fail_with(&error);
    }
    while (!is_told_to_stop()) {
        relay_update(relay, tl_seconds_now(), NAP_SECONDS);
    }
    relay_destroy(relay);
    return STATUS_DONE;
}

const Command relay_command = {
    .name = "relay",
    .synopsis = "[OPTION]...",
    .summary = "Pass games on, for hosts that cannot open a port",
    .options = relay_options,
    .notes = "Its first line on standard error is its URL, which a host gives to --relay or types "
             "in the sandbox. It runs until SIGTERM or Ctrl-C.",
    .examples = {"talus relay --listen 0.0.0.0"},
    .main = relay_main,
};

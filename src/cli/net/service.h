/* What the commands that use the network share. */
#ifndef TALUS_CLI_NET_SERVICE_H
#define TALUS_CLI_NET_SERVICE_H

#include "cli/line/values.h"
#include "net/lines.h"
#include "net/party.h"

/* The rows of a command that listens, for the Listening at `offset`. */
/* clang-format off */
#define LISTENING_OPTIONS(offset) \
    {"--port", "N", "listen on this port (default: 7425); 0 is any that is free", read_port, \
     (offset) + offsetof(Listening, port), NULL}, \
    {"--listen", "ADDRESS", "0.0.0.0 lets other machines in (default: only this one)", read_text, \
     (offset) + offsetof(Listening, address), NULL}, \
    {"--certificate", "FILE", "use TLS, with this PEM chain", read_text, \
     (offset) + offsetof(Listening, certificate), NULL}, \
    {"--key", "FILE", "the PEM key of that certificate", read_text, (offset) + offsetof(Listening, key), NULL}

#define TRUST_OPTION(offset) \
    {"--trust", "FILE", "for TLS, believe these PEM authorities and no others", read_text, (offset), NULL}
/* clang-format on */

/* From then on, a first SIGINT, SIGTERM or SIGHUP only makes is_told_to_stop true. */
void catch_stop_signals(void);
bool is_told_to_stop(void);

/* A listener that writes to standard error. Its context is the address of a pointer to the roster,
 * or NULL if there is no chat. */
void print_news(void *context, NewsKind kind, int32_t player, const char *text);

#endif

/* What the person who runs a dedicated server can type at it. */
#ifndef TALUS_CLI_NET_OPERATOR_H
#define TALUS_CLI_NET_OPERATOR_H

#include "net/host.h"

#include <stddef.h>

#define OPERATOR_COMMANDS                                                                          \
    "list, say TEXT, kick WHO, watch WHO, play WHO, pause, resume, invite, renew, save and stop"

/* Zero it to begin. */
typedef struct Operator {
    bool is_invited; /* to read standard input even if that is no terminal */
    bool is_gone;
    char typed[2 * CHAT_BYTES];
    size_t size;

    bool wants_save, wants_stop; /* for the server to take up */
} Operator;

/* Obeys any whole lines that have been typed. It never waits. */
void operator_update(Operator *person, Host *host);

#endif

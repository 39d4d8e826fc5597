/* How a dedicated server is reached, and its invite. */
#ifndef TALUS_CLI_NET_DOORWAY_H
#define TALUS_CLI_NET_DOORWAY_H

#include "net/host.h"

typedef struct Doorway {
    Listening listening;
    const char *relay, *trusted, *url, *token_file; /* each may be NULL */
    char invite[URL_BYTES + sizeof(Secret)];        /* as it was last printed */
    char address[URL_BYTES];
} Doorway;

/* Listens, or calls the relay, and prints the invite. It fills the desc's lines, URL and token. */
bool doorway_open(Doorway *doorway, HostDesc *desc, talus_error *error);

/* If the invite has changed, prints it and keeps its token. */
void doorway_follow(Doorway *doorway, const Host *host);

#endif

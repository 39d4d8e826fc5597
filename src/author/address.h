/* From the base URL that a user gave to the one that is posted to. */
#ifndef TALUS_AUTHOR_ADDRESS_H
#define TALUS_AUTHOR_ADDRESS_H

#include "author/author.h"

typedef struct Address {
    char url[600];
    char host[272]; /* with any port: all of the URL that a message may show */
    bool is_secure, is_loopback;
} Address;

/* It accepts so little in a host that no other parser could read it differently. */
bool address_read(const Provider *provider, Address *address, talus_error *error);

#endif

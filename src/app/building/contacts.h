/* The providers of models, with the address and the model that the player last gave each, and the
 * file of settings that remembers those. It never holds a key. */
#ifndef TALUS_APP_BUILDING_CONTACTS_H
#define TALUS_APP_BUILDING_CONTACTS_H

#include "author/author.h"
#include "base/file.h"

enum { MOST_PROVIDERS = 8 };

typedef struct Contacts {
    Provider providers[MOST_PROVIDERS];
    int32_t count, chosen;
} Contacts;

/* Whatever the file lacks or has wrong is as the presets have it. False with its first mistake. */
bool contacts_read(Contacts *contacts, const char *path, talus_error *problem);

/* An address with a query or a user in it is left out, since those may be secret. */
bool contacts_write(const Contacts *contacts, const char *path, talus_error *error);

/* The chosen one. A provider's key in the environment goes only to that provider's own address, so
 * that a file of settings from someone else cannot send it away. */
Provider contacts_provider(const Contacts *contacts);

#endif

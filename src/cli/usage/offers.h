/* What a shell offers for a value, by what the help calls that value. */
#ifndef TALUS_CLI_USAGE_OFFERS_H
#define TALUS_CLI_USAGE_OFFERS_H

#include "cli/line/command.h"

typedef enum OfferKind {
    OFFER_FILES, /* beside its names */
    OFFER_FOLDERS,
    OFFER_NAMES, /* and nothing else */
    OFFER_LIST,  /* of its names, with commas */
} OfferKind;

typedef struct Offer {
    const char *value;
    OfferKind kind;
    Lister *list; /* NULL if it has no names */
} Offer;

/* A value that it does not know is a file. */
Offer offer_for(const char *value);

/* Those that have a script in content/usage. */
extern const char *const SHELLS[];

#endif

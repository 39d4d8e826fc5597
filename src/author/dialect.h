/* A conversation in the JSON of either protocol. */
#ifndef TALUS_AUTHOR_DIALECT_H
#define TALUS_AUTHOR_DIALECT_H

#include "author/author.h"

#include <jansson.h>

enum { TALK_PICTURES = 2 };

/* It owns all but the caption. */
typedef struct Talk {
    char *brief;
    char *turns[2 * AUTHOR_MOST_ROUNDS + 1]; /* ours and the model's by turns, ours first */
    int32_t turn_count;

    /* These go with the last turn only, since old ones would be paid for again in every round. */
    char *pictures[TALK_PICTURES]; /* PNG in base64; all or none */
    const char *caption;
} Talk;

void talk_drop_pictures(Talk *talk);
void talk_release(Talk *talk);

typedef struct Headers {
    char key_line[AUTHOR_KEY_BYTES + 32];
    const char *lines[4]; /* ends with NULL */
} Headers;

void dialect_headers(Protocol protocol, const char *key, Headers *headers);

/* The body of a request. Free it; it is NULL for want of memory. */
char *dialect_request(const Provider *provider, const Talk *talk);

typedef enum Ending { ENDING_WHOLE, ENDING_CUT_SHORT, ENDING_REFUSED } Ending;

typedef struct Answer {
    char *text; /* to free; it may be empty */
    Ending ending;
    uint64_t tokens_in, tokens_out;
} Answer;

/* False if this is no answer in that protocol. */
bool dialect_answer(Protocol protocol, const json_t *reply, Answer *answer);

/* The text belongs to the reply. */
typedef struct Complaint {
    const char *text; /* NULL if there is none */
    int status;       /* that the body gives, as a router's does under a 200; or 0 */
    bool is_about_money;
} Complaint;

/* Accepts NULL. */
Complaint dialect_complaint(const json_t *reply);

#endif

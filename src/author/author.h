/* Has a language model write a construction from a description in words.
 *
 *     provider_preset   author_create   author_run   author_work
 *
 * Each program that the model writes is built, and its error, or its lint and two pictures, go back
 * to the model. Without a key, a person carries author_prompt to a chatbot and its reply to
 * author_extract. */
#ifndef TALUS_AUTHOR_AUTHOR_H
#define TALUS_AUTHOR_AUTHOR_H

#include "construct/construct.h"

enum {
    AUTHOR_USUAL_ROUNDS = 4,
    AUTHOR_MOST_ROUNDS = 10,
    AUTHOR_DESCRIPTION_BYTES = 4096, /* with the NUL */
    AUTHOR_KEY_BYTES = 512,          /* likewise */
    AUTHOR_REPLY_BYTES = 2 << 20,
};

/* ---- Whom to ask ----------------------------------------------------------------------------- */

typedef enum Protocol {
    PROTOCOL_OPENAI,    /* Chat Completions, which most servers speak */
    PROTOCOL_ANTHROPIC, /* Messages */
} Protocol;

/* Plain data with no key in it, so it may be kept among settings. */
typedef struct Provider {
    char name[32];  /* "lm-studio" */
    char title[32]; /* "LM Studio" */
    Protocol protocol;
    char url[512];         /* the base, such as "http://localhost:1234/v1"; may be empty */
    char model[128];       /* may be empty, and then the user must name one */
    char key_variable[64]; /* of the environment */
    bool needs_key;
} Provider;

/* Presets count up from 0. The last is "custom", for any other server. False past it. */
bool provider_preset(int32_t index, Provider *provider);

/* By name or title, in any letter case. The error lists the names. */
bool provider_find(const char *name, Provider *provider, talus_error *error);

/* Whether its variable holds a key, so that none need be asked for. */
bool provider_has_key(const Provider *provider);

/* ---- What to ask for ------------------------------------------------------------------------- */

typedef struct Wish {
    const Catalogue *catalogue;
    const char *description; /* UTF-8 */
    bool is_3d;
    const char *program; /* to change as the description says; NULL starts afresh */
} Wish;

/* All that a chatbot needs, as one text. Free it; it is NULL on failure. */
char *author_prompt(const Wish *wish, talus_error *error);

/* The Lua program in a chatbot's reply, which may be the bare program. It copes with fences, prose
 * round them, any line ends and curly quotes. Free it; it is NULL if there is no program. */
char *author_extract(const void *reply, size_t size, talus_error *error);

/* ---- Asking ---------------------------------------------------------------------------------- */

typedef struct AuthorProgress {
    int32_t round, rounds; /* from 1; 0 before it has begun */
    char text[200];        /* one line to show: "Mending 2 problems", "Busy; trying again in 8 s" */
} AuthorProgress;

typedef struct Commission {
    Wish wish;
    Provider provider;
    const char *key; /* NULL or blank takes it from the provider's variable */
    int32_t rounds;  /* the most replies to ask for; 0 is AUTHOR_USUAL_ROUNDS */
    double patience; /* seconds to wait for each; 0 is ten minutes */

    /* Hears each change of progress, on the thread of author_run. It may be NULL. */
    void (*hear)(void *context, const AuthorProgress *progress);
    void *context;
} Commission;

typedef struct Author Author;

/* Checks the commission, with no use of the network. It copies the texts and the key, but the
 * catalogue must outlast the author. */
Author *author_create(const Commission *commission, talus_error *error);

/* Wipes its copy of the key. It must not be running. Accepts NULL. */
void author_destroy(Author *author);

/* Blocks for as long as the model takes, so call it, once, on a thread of its own. False if it was
 * cancelled (TALUS_ERROR_CANCELLED), the provider failed, or no program would build. No error and
 * no progress ever holds the key. */
bool author_run(Author *author, talus_error *error);

/* Any thread may call these two at any time. After a cancel, author_run returns at once, or when
 * the program that it is building has ended. */
AuthorProgress author_progress(Author *author);
void author_cancel(Author *author);

/* It belongs to the author. */
typedef struct Work {
    const char *program;              /* NULL if the model wrote none */
    const Construction *construction; /* with its lint; NULL if the program does not build */
    Order order;                      /* that it was built with: the first that went wrong */
    int32_t rounds;                   /* that were answered */
    uint64_t tokens_in, tokens_out;   /* as the provider counted them */
} Work;

/* The best that the model wrote: of the programs with the fewest problems, the last. Ask once
 * author_run has returned. Even after a failure there may be one, from an earlier round. */
Work author_work(const Author *author);

#endif

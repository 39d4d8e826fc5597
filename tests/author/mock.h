/* A provider on a free port of loopback. It gives its replies in order, and keeps what it was
 * asked. */
#ifndef TALUS_TESTS_AUTHOR_MOCK_H
#define TALUS_TESTS_AUTHOR_MOCK_H

#include <jansson.h>
#include <pthread.h>
#include <stdatomic.h>

#define MOCK_KEY "sk-mock-0123456789abcdefghij"
#define CLEAN_PROGRAM "box(0, 0, 0, 2, 2, 0, \"wood\")\n"
#define LEAKY_PROGRAM "box(0, 0, 0, 2, 1, 0, \"water\")\n"
#define FENCED(program) "Here it is.\n```lua\n" program "```\n"

enum { MOCK_MOST_REQUESTS = 16, MOCK_HANG_UP = -1, MOCK_SILENCE = -2 };

/* A list of these ends with one that is all zeros. */
typedef struct Reply {
    const char *says; /* a model's answer, in the protocol that the path asks for */
    const char *stop; /* why it ended, if not in the usual way */
    int status;       /* or else this, */
    const char *body; /* in which ' stands for " */
    const char *header;
} Reply;

typedef struct Mock {
    char url[64];
    atomic_int count;
    char *heads[MOCK_MOST_REQUESTS], *bodies[MOCK_MOST_REQUESTS];
    const Reply *replies;
    int listener;
    pthread_t thread;
} Mock;

void mock_start(Mock *mock, const Reply *replies);

/* Waits for its thread, after which the requests may be read. */
void mock_stop(Mock *mock);
void mock_release(Mock *mock);

/* So that no test can meet its user's own key or server. */
void forget_providers(void);

#endif

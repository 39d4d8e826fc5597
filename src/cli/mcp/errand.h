/* A child process that answers one message. Whatever a client's text makes it do, it ends on time,
 * can be stopped at once, takes its memory with it, and can open no file or socket. */
#ifndef TALUS_CLI_MCP_ERRAND_H
#define TALUS_CLI_MCP_ERRAND_H

#include "base/error.h"

#include <jansson.h>
#include <stdbool.h>
#include <sys/types.h>

/* Zero it to begin. */
typedef struct Errand {
    pid_t process; /* 0 unless it is out */
    int pipe;
    double seconds;
    char *response; /* a line, or nothing for a notification */
    size_t size, capacity;
} Errand;

bool errand_begin(Errand *errand, const json_t *message, double seconds, talus_error *error);

/* Call when the pipe is ready. False once it is over, and then `outcome` is TALUS_OK if the
 * response is whole. */
bool errand_read(Errand *errand, talus_error *outcome);

/* Stops it if it is still out, and zeroes it. */
void errand_end(Errand *errand);

#endif

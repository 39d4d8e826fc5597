#include "cli/mcp/server.h"

#include "cli/mcp/errand.h"
#include "cli/mcp/protocol.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_LINE_BYTES = 4 << 20,
    MOST_WAITING = 32, /* calls; then input is left unread */
    READ_BYTES = 1 << 16,
};

typedef struct Server {
    double seconds;
    char *line; /* MOST_LINE_BYTES, of which `line_size` have come; or more, if it is too long */
    size_t line_size;
    bool has_input;
    json_t *calls; /* the first is the errand's, if that is out */
    Errand errand;
} Server;

/* Takes the message, and accepts NULL. */
static void send_message(json_t *message) {
    if (message) {
        write_message(message, stdout);
    }
    json_decref(message);
}

/* A request that is cancelled gets no response. */
static void cancel(Server *server, const json_t *id) {
    for (size_t i = 0; i < json_array_size(server->calls); i++) {
        if (json_equal(id, json_object_get(json_array_get(server->calls, i), "id"))) {
            if (i == 0) {
                errand_end(&server->errand);
            }
            json_array_remove(server->calls, i);
            return;
        }
    }
}

static void take_line(Server *server) {
    size_t size = server->line_size;
    server->line_size = 0;
    if (size > MOST_LINE_BYTES) {
        send_message(refuse_long_message(MOST_LINE_BYTES));
        return;
    }
    json_t *refusal = NULL;
    json_t *message = read_message(server->line, size, &refusal);
    if (!message) {
        send_message(refusal);
    } else if (cancelled_id(message)) {
        cancel(server, cancelled_id(message));
    } else if (!may_take_long(message)) {
        send_message(respond(message, server->seconds));
    } else if (json_array_append(server->calls, message) != 0) {
        send_message(respond_with_failure(message, "out of memory"));
    }
    json_decref(message);
}

static void read_input(Server *server) {
    char bytes[READ_BYTES];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] == '\n') {
            take_line(server);
        } else if (server->line_size++ < MOST_LINE_BYTES) {
            server->line[server->line_size - 1] = bytes[i];
        }
    }
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
        take_line(server);
        server->has_input = false;
    }
}

/* `failure` is NULL if the errand brought its response. */
static void finish_call(Server *server, const talus_error *failure) {
    if (failure) {
        send_message(respond_with_failure(json_array_get(server->calls, 0), failure->message));
    } else if (server->errand.size > 0) {
        fwrite(server->errand.response, 1, server->errand.size, stdout);
        fflush(stdout);
    }
    errand_end(&server->errand);
    json_array_remove(server->calls, 0);
}

static bool wait_and_read(Server *server, talus_error *error) {
    bool listens = server->has_input && json_array_size(server->calls) < MOST_WAITING;
    struct pollfd ends[] = {{listens ? STDIN_FILENO : -1, POLLIN, 0},
                            {server->errand.process ? server->errand.pipe : -1, POLLIN, 0}};
    if (poll(ends, 2, -1) < 0 && errno != EINTR) {
        tl_fail(error, TALUS_ERROR_FILE, "cannot wait for input: %s", strerror(errno));
        return false;
    }
    talus_error failure;
    if (ends[1].revents && !errand_read(&server->errand, &failure)) {
        finish_call(server, failure.status == TALUS_OK ? NULL : &failure);
    }
    if (ends[0].revents) {
        read_input(server);
    }
    return true;
}

bool serve_mcp(double seconds, talus_error *error) {
    Server server = {seconds, malloc(MOST_LINE_BYTES), .has_input = true, .calls = json_array()};
    bool goes_well = server.line && server.calls;
    if (!goes_well) {
        tl_fail_memory(error);
    }
    while (goes_well && !ferror(stdout) &&
           (server.has_input || json_array_size(server.calls) > 0)) {
        const json_t *call = json_array_get(server.calls, 0);
        talus_error failure;
        if (call && !server.errand.process &&
            !errand_begin(&server.errand, call, seconds, &failure)) {
            finish_call(&server, &failure);
        } else {
            goes_well = wait_and_read(&server, error);
        }
    }
    errand_end(&server.errand);
    json_decref(server.calls);
    free(server.line);
    return goes_well;
}

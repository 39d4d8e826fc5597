/* JSON-RPC and MCP, with no state: a response depends on its request alone. That serves both the
 * revisions that begin with `initialize` and those that name the version in every request. */
#ifndef TALUS_CLI_MCP_PROTOCOL_H
#define TALUS_CLI_MCP_PROTOCOL_H

#include <jansson.h>
#include <stdbool.h>

/* NULL for a blank line, or with a response in `refusal` for one that is not JSON. */
json_t *read_message(const char *line, size_t size, json_t **refusal);
json_t *refuse_long_message(size_t most_bytes);

/* Writes it as one line, and flushes. */
bool write_message(const json_t *message, FILE *out);

/* The request that the message cancels, or NULL. */
const json_t *cancelled_id(const json_t *message);

/* Whether it may call a tool. */
bool may_take_long(const json_t *message);

/* These give NULL if the message wants no response. The second is for one that may take long and
 * could not be seen through. */
json_t *respond(const json_t *message, double seconds);
json_t *respond_with_failure(const json_t *message, const char *failure);

#endif

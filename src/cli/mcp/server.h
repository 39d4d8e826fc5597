/* MCP's stdio transport: a message a line. Tools run one call at a time, each in a process of its
 * own, while everything else is answered at once. */
#ifndef TALUS_CLI_MCP_SERVER_H
#define TALUS_CLI_MCP_SERVER_H

#include <stdbool.h>
#include <talus/talus.h>

/* Serves until the input has ended and every request is answered. A call may take `seconds`. It
 * forks, so the program must have no other thread. */
bool serve_mcp(double seconds, talus_error *error);

#endif

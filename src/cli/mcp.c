/* talus mcp: serves Talus's tools to an agent, on standard input and output. */
#include "cli/line/values.h"
#include "cli/mcp/server.h"
#include "cli/output/messages.h"

#include <stdio.h>

enum { USUAL_SECONDS = 40 }; /* clients commonly give up after 60 */

static const Option mcp_options[] = {
    {"--timeout", "S", "stop any call after this many seconds (default: 40)", read_seconds, 0,
     NULL},
    {0},
};

static ExitStatus mcp_main(char **words) {
    Count timeout = {.value = USUAL_SECONDS * TALUS_STEPS_PER_SECOND};
    const char *operand = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&mcp_command, words, &timeout, &operand, &status)) {
        return status;
    }
    if (timeout.value == 0) {
        return fail_usage(&mcp_command, "--timeout must be more than 0");
    }
    talus_error error;
    return serve_mcp((double)timeout.value / TALUS_STEPS_PER_SECOND, &error) ? STATUS_DONE
                                                                             : fail_with(&error);
}

const Command mcp_command = {
    .name = "mcp",
    .synopsis = "[OPTION]...",
    .summary = "Serve tools to an agent, over MCP",
    .options = mcp_options,
    .notes = "It speaks the Model Context Protocol, and is for an agent's host to start; the "
             "example goes in a host's settings. Its tools read the manual, list and describe "
             "materials, check packs, build constructions and run scenes. They read and write no "
             "files.",
    .examples = {"{\"mcpServers\": {\"talus\": {\"command\": \"talus\", \"args\": [\"mcp\"]}}}"},
    .main = mcp_main,
};

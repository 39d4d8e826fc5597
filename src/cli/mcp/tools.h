/* The tools. content/mcp/tools.json describes them to a client, and their arguments are checked
 * against those same schemas, so a tool trusts the types and ranges that it gets. */
#ifndef TALUS_CLI_MCP_TOOLS_H
#define TALUS_CLI_MCP_TOOLS_H

#include "base/error.h"

#include <jansson.h>
#include <stdbool.h>

/* One use of a tool. It gives a report or a text, or else fails with `error`. */
typedef struct Call {
    const json_t *arguments; /* with the defaults filled in */
    double deadline;         /* by tl_seconds_now, when work that can stop early should */
    json_t *report;
    const char *text;
    json_t *pictures;
    talus_error error;
} Call;

typedef bool ToolWork(Call *call);

ToolWork read_manual_tool, list_materials_tool, describe_material_tool, check_pack_tool,
    build_construction_tool, run_scene_tool;

/* NULL or 0 if it was left out. */
const char *text_argument(const Call *call, const char *name);
double number_argument(const Call *call, const char *name);

bool wants_picture(const Call *call);

/* These take what they are given. NULL is a failure: for a picture, the one in the call's error. */
bool give_report(Call *call, json_t *report);
bool give_picture(Call *call, void *png, size_t size);

/* ---- For the protocol ------------------------------------------------------------------------ */

typedef struct Tool Tool;

const char *tools_introduction(void);
json_t *json_tools(void);
const Tool *find_tool(const json_t *name, talus_error *error);

/* Each gives a call's result, or NULL for want of memory. */
json_t *use_tool(const Tool *tool, const json_t *arguments, double seconds);
json_t *json_tool_failure(const char *message);

#endif

#include "cli/mcp/tools.h"

#include "base/clock.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "cli/mcp/arguments.h"
#include "cli/output/json.h"
#include "construct/construct.h"
#include "image/base64.h"
#include "text/words.h"

#include <stdlib.h>
#include <string.h>

extern const EmbeddedFile tl_mcp_files[];

struct Tool {
    const char *name;
    ToolWork *work;
};

static const Tool tools[] = {
    {"read_manual", read_manual_tool},
    {"list_materials", list_materials_tool},
    {"describe_material", describe_material_tool},
    {"check_pack", check_pack_tool},
    {"build_construction", build_construction_tool},
    {"run_scene", run_scene_tool},
};

static const char *file_text(const char *name) {
    return (const char *)tl_embedded_find(tl_mcp_files, name)->bytes;
}

const char *tools_introduction(void) {
    return file_text("introduction");
}

/* What is true of every tool is added here. */
json_t *json_tools(void) {
    json_t *list = json_loads(file_text("tools"), 0, NULL);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *tool = json_array_get(list, i);
        json_object_set_new(json_object_get(tool, "inputSchema"), "additionalProperties",
                            json_false());
        json_object_set_new(tool, "annotations",
                            json_pack("{sO sb sb sb sb}", "title", json_object_get(tool, "title"),
                                      "readOnlyHint", 1, "destructiveHint", 0, "idempotentHint", 1,
                                      "openWorldHint", 0));
    }
    return list;
}

const Tool *find_tool(const json_t *name, talus_error *error) {
    Suggestion guess = {.typed = json_string_value(name)};
    for (const Tool *tool = tools; tool < tools + TL_COUNT(tools); tool++) {
        if (strcmp(guess.typed, tool->name) == 0 &&
            json_string_length(name) == strlen(tool->name)) {
            return tool;
        }
        tl_suggestion_add(&guess, tool->name);
    }
    tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no tool `%s`; %s", tl_excerpt(guess.typed).text,
            tl_suggestion_advice(&guess).text);
    return NULL;
}

const char *text_argument(const Call *call, const char *name) {
    return json_string_value(json_object_get(call->arguments, name));
}

double number_argument(const Call *call, const char *name) {
    return json_number_value(json_object_get(call->arguments, name));
}

bool wants_picture(const Call *call) {
    return json_is_true(json_object_get(call->arguments, "picture"));
}

bool give_report(Call *call, json_t *report) {
    call->report = report;
    if (!report) {
        tl_fail_memory(&call->error);
    }
    return report != NULL;
}

bool give_picture(Call *call, void *png, size_t size) {
    if (!png) {
        return false;
    }
    char *data = encode_base64(png, size);
    json_t *picture =
        json_pack("{ss ss ss}", "type", "image", "mimeType", "image/png", "data", data);
    free(data);
    free(png);
    if (json_array_append_new(call->pictures, picture) != 0) {
        tl_fail_memory(&call->error);
        return false;
    }
    return true;
}

static json_t *json_text_content(const char *text) {
    return text ? json_pack("[{ss so}]", "type", "text", "text", json_text(text, strlen(text)))
                : NULL;
}

json_t *json_tool_failure(const char *message) {
    return json_pack("{so sb}", "content", json_text_content(message), "isError", 1);
}

/* A report also goes as text, for the revisions that have no structured content. */
static json_t *json_result(const Call *call) {
    char *report = json_dumps(call->report, JSON_COMPACT | JSON_REAL_PRECISION(JSON_DIGITS));
    json_t *content = json_text_content(call->text ? call->text : report);
    free(report);
    json_array_extend(content, call->pictures);
    return json_pack("{so sO* sb}", "content", content, "structuredContent", call->report,
                     "isError", 0);
}

static json_t *read_arguments(const Tool *tool, const json_t *given, talus_error *error) {
    json_t *list = json_tools();
    json_t *arguments = NULL;
    tl_fail_memory(error);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        if (strcmp(json_string_value(json_object_get(entry, "name")), tool->name) == 0) {
            arguments = fit_arguments(json_object_get(entry, "inputSchema"), given, error);
        }
    }
    json_decref(list);
    return arguments;
}

json_t *use_tool(const Tool *tool, const json_t *arguments, double seconds) {
    /* The other half of the time is for the figures and the picture. */
    Call call = {.deadline = tl_seconds_now() + seconds / 2, .pictures = json_array()};
    json_t *fitted = read_arguments(tool, arguments, &call.error);
    call.arguments = fitted;
    json_t *result =
        fitted && tool->work(&call) ? json_result(&call) : json_tool_failure(call.error.message);
    json_decref(fitted);
    json_decref(call.report);
    json_decref(call.pictures);
    return result;
}

bool read_manual_tool(Call *call) {
    const char *topic = text_argument(call, "topic");
    call->text = strcmp(topic, "constructions") == 0 ? construction_manual() : file_text(topic);
    return true;
}

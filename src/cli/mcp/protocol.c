#include "cli/mcp/protocol.h"

#include "base/memory.h"
#include "cli/mcp/tools.h"
#include "cli/output/json.h"
#include "text/words.h"

#include <stdlib.h>
#include <string.h>

#define META "io.modelcontextprotocol/"

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    INTERNAL_ERROR = -32603,
    UNSUPPORTED_VERSION = -32022,
};

enum { CACHE_MILLISECONDS = 3600000 };

/* The newest first. From FIRST_WITH_HANDSHAKE on, they begin with `initialize`. */
static const char *const versions[] = {"2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26",
                                       "2024-11-05"};
enum { FIRST_WITH_HANDSHAKE = 1 };

typedef struct Request {
    const json_t *params;
    double seconds;
    const char *failure; /* if not NULL, a tool gives this in place of running */
    json_t *error;       /* that a method leaves when it has no result */
} Request;

static bool is_text(const json_t *value, const char *text) {
    return json_is_string(value) && json_string_length(value) == strlen(text) &&
           strcmp(json_string_value(value), text) == 0;
}

static json_t *json_error(int code, const char *message) {
    return json_pack("{si ss}", "code", code, "message", message);
}

static json_t *refuse(Request *request, int code, const char *message) {
    request->error = json_error(code, message);
    return NULL;
}

/* Takes the value. With no id, it is null. */
static json_t *json_response(const json_t *id, const char *key, json_t *value) {
    return json_pack("{ss so? so}", "jsonrpc", "2.0", "id", json_deep_copy(id), key, value);
}

/* ---- Methods --------------------------------------------------------------------------------- */

static int find_version(const json_t *version) {
    for (int i = 0; i < (int)TL_COUNT(versions); i++) {
        if (is_text(version, versions[i])) {
            return i;
        }
    }
    return -1;
}

static json_t *json_versions(void) {
    json_t *list = json_array();
    for (size_t i = 0; i < TL_COUNT(versions); i++) {
        list = json_with_item(list, json_string(versions[i]));
    }
    return list;
}

static json_t *json_server(void) {
    return json_pack("{ss ss ss}", "name", "talus", "title", "Talus", "version", talus_version());
}

static json_t *initialize(Request *request) {
    const json_t *wanted = json_object_get(request->params, "protocolVersion");
    if (!json_is_string(wanted)) {
        return refuse(request, INVALID_PARAMS, "`protocolVersion` must be a string");
    }
    int version = find_version(wanted);
    return json_pack("{ss s{s{}} so ss}", "protocolVersion",
                     versions[version > FIRST_WITH_HANDSHAKE ? version : FIRST_WITH_HANDSHAKE],
                     "capabilities", "tools", "serverInfo", json_server(), "instructions",
                     tools_introduction());
}

static json_t *discover(Request *request) {
    (void)request;
    return json_pack("{so s{s{}} ss}", "supportedVersions", json_versions(), "capabilities",
                     "tools", "instructions", tools_introduction());
}

static json_t *ping(Request *request) {
    (void)request;
    return json_object();
}

static json_t *list_tools(Request *request) {
    if (json_is_string(json_object_get(request->params, "cursor"))) {
        return refuse(request, INVALID_PARAMS, "there is only one page, so no `cursor` is valid");
    }
    return json_pack("{so}", "tools", json_tools());
}

static json_t *call_tool(Request *request) {
    const json_t *name = json_object_get(request->params, "name");
    const json_t *arguments = json_object_get(request->params, "arguments");
    if (!json_is_string(name) ||
        (arguments && !json_is_null(arguments) && !json_is_object(arguments))) {
        return refuse(request, INVALID_PARAMS,
                      "`name` must be a string, and `arguments` an object");
    }
    talus_error error;
    const Tool *tool = find_tool(name, &error);
    if (!tool) {
        return refuse(request, INVALID_PARAMS, error.message);
    }
    return request->failure ? json_tool_failure(request->failure)
                            : use_tool(tool, arguments, request->seconds);
}

typedef enum Era { ERA_HANDSHAKE = 1, ERA_STATELESS = 2, ERA_ANY = 3 } Era;

typedef struct Method {
    const char *name;
    json_t *(*answer)(Request *request);
    Era eras;
    bool may_be_cached;
} Method;

static const Method methods[] = {
    {"initialize", initialize, ERA_HANDSHAKE, false},   {"ping", ping, ERA_HANDSHAKE, false},
    {"server/discover", discover, ERA_STATELESS, true}, {"tools/list", list_tools, ERA_ANY, true},
    {"tools/call", call_tool, ERA_ANY, false},
};

/* ---- Requests -------------------------------------------------------------------------------- */

/* 0 if the request is refused. */
static Era era_of(Request *request) {
    const json_t *meta = json_object_get(request->params, "_meta");
    const json_t *wanted = json_object_get(meta, META "protocolVersion");
    int version = find_version(wanted);
    if (!wanted || version >= FIRST_WITH_HANDSHAKE) {
        return ERA_HANDSHAKE;
    }
    if (version < 0 && json_is_string(wanted)) {
        request->error = json_pack("{si ss s{so so}}", "code", UNSUPPORTED_VERSION, "message",
                                   "this server does not speak that version", "data", "supported",
                                   json_versions(), "requested", json_deep_copy(wanted));
        return 0;
    }
    if (version < 0 || !json_is_object(json_object_get(meta, META "clientCapabilities"))) {
        refuse(request, INVALID_PARAMS,
               "`_meta` must give the version and the client's capabilities");
        return 0;
    }
    return ERA_STATELESS;
}

static void add_stateless_fields(const Method *method, json_t *result) {
    json_object_set_new(result, "resultType", json_string("complete"));
    json_object_set_new(result, "_meta", json_pack("{so}", META "serverInfo", json_server()));
    if (method->may_be_cached) {
        json_object_set_new(result, "ttlMs", json_integer(CACHE_MILLISECONDS));
        json_object_set_new(result, "cacheScope", json_string("public"));
    }
}

static json_t *dispatch(const json_t *name, Request *request) {
    if (request->params && !json_is_null(request->params) && !json_is_object(request->params)) {
        return refuse(request, INVALID_PARAMS, "`params` must be an object");
    }
    Era era = era_of(request);
    for (const Method *method = methods; method < methods + TL_COUNT(methods); method++) {
        if (method->eras & era && is_text(name, method->name)) {
            json_t *result = method->answer(request);
            if (era == ERA_STATELESS) {
                add_stateless_fields(method, result);
            }
            return result;
        }
    }
    return era ? refuse(request, METHOD_NOT_FOUND, "there is no such method in this version")
               : NULL;
}

/* No notification needs anything done here, and we send no request that could be answered. */
static json_t *respond_to_one(const json_t *message, Request request) {
    const json_t *id = json_object_get(message, "id");
    const json_t *method = json_object_get(message, "method");
    if (!method && (json_object_get(message, "result") || json_object_get(message, "error"))) {
        return NULL;
    }
    bool has_id = json_is_string(id) || json_is_number(id);
    if (!is_text(json_object_get(message, "jsonrpc"), "2.0") || !json_is_string(method) ||
        (id && !has_id)) {
        return json_response(has_id ? id : NULL, "error",
                             json_error(INVALID_REQUEST,
                                        "a request is an object with `\"jsonrpc\": \"2.0\"`, a "
                                        "`method`, and a string or a number as its `id`"));
    }
    if (!id) {
        return NULL;
    }
    request.params = json_object_get(message, "params");
    json_t *result = dispatch(method, &request);
    if (result) {
        return json_response(id, "result", result);
    }
    return json_response(
        id, "error", request.error ? request.error : json_error(INTERNAL_ERROR, "out of memory"));
}

/* Batches belong to one revision, 2025-03-26, and harm no other. */
static json_t *respond_to_all(const json_t *message, Request request) {
    if (json_array_size(message) == 0) {
        return respond_to_one(message, request);
    }
    json_t *responses = json_array();
    for (size_t i = 0; i < json_array_size(message); i++) {
        json_array_append_new(responses, respond_to_one(json_array_get(message, i), request));
    }
    if (json_array_size(responses) == 0) {
        json_decref(responses);
        return NULL;
    }
    return responses;
}

json_t *respond(const json_t *message, double seconds) {
    return respond_to_all(message, (Request){.seconds = seconds});
}

json_t *respond_with_failure(const json_t *message, const char *failure) {
    return respond_to_all(message, (Request){.failure = failure});
}

/* ---- Messages -------------------------------------------------------------------------------- */

const json_t *cancelled_id(const json_t *message) {
    return is_text(json_object_get(message, "method"), "notifications/cancelled") &&
                   !json_object_get(message, "id")
               ? json_object_get(json_object_get(message, "params"), "requestId")
               : NULL;
}

bool may_take_long(const json_t *message) {
    return json_array_size(message) > 0 ||
           is_text(json_object_get(message, "method"), "tools/call");
}

/* A request with a number past 64 bits is still JSON, and its sender waits for its own id. */
static json_t *read_with_huge_numbers(Span text, size_t flags) {
    json_t *message = json_loadb(text.start, text.size, flags | JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *id = json_object_get(message, "id");
    if (json_is_real(id) && json_real_value(id) > -0x1p53 && json_real_value(id) < 0x1p53) {
        json_object_set_new(message, "id", json_integer((json_int_t)json_real_value(id)));
    }
    return message;
}

json_t *read_message(const char *line, size_t size, json_t **refusal) {
    enum { MOST_BATCHED = 64 };
    const size_t flags = JSON_DECODE_ANY | JSON_ALLOW_NUL;
    Span text = tl_trim((Span){line, size});
    if (text.size == 0) {
        return NULL;
    }
    json_error_t problem;
    json_t *message = json_loadb(text.start, text.size, flags, &problem);
    if (!message && json_error_code(&problem) == json_error_numeric_overflow) {
        message = read_with_huge_numbers(text, flags);
    }
    Phrase reason;
    if (!message) {
        snprintf(reason.text, sizeof reason.text,
                 "this is not JSON, from byte %d; send each message as one line of UTF-8",
                 problem.position);
        *refusal = json_response(NULL, "error", json_error(PARSE_ERROR, reason.text));
    } else if (json_array_size(message) > MOST_BATCHED) {
        snprintf(reason.text, sizeof reason.text, "a batch has at most %d messages", MOST_BATCHED);
        *refusal = json_response(NULL, "error", json_error(INVALID_REQUEST, reason.text));
        json_decref(message);
        return NULL;
    }
    return message;
}

json_t *refuse_long_message(size_t most_bytes) {
    Phrase reason;
    snprintf(reason.text, sizeof reason.text, "the message is too long; the limit is %zu MiB",
             most_bytes >> 20);
    return json_response(NULL, "error", json_error(INVALID_REQUEST, reason.text));
}

bool write_message(const json_t *message, FILE *out) {
    /* An id must come back with every digit. */
    size_t digits = json_is_real(json_object_get(message, "id")) ? 0 : JSON_DIGITS;
    return json_dumpf(message, out, JSON_COMPACT | JSON_REAL_PRECISION(digits)) == 0 &&
           fputc('\n', out) != EOF && fflush(out) == 0;
}

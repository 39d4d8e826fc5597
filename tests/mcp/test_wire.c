/* `talus mcp` given raw lines: versions, limits, and what no sound client would send. */
#include "support/scratch.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>
#include <jansson.h>

/* In these and all other JSON here, ' stands for ". */
#define REQUEST(id, method, params)                                                                \
    "{'jsonrpc':'2.0','id':" #id ",'method':'" method "','params':" params "}"
#define CALL(id, tool, arguments)                                                                  \
    REQUEST(id, "tools/call", "{'name':'" tool "','arguments':" arguments "}") "\n"
#define PING(id) REQUEST(id, "ping", "{}")
#define META(version)                                                                              \
    "{'_meta':{'io.modelcontextprotocol/protocolVersion':'" version                                \
    "','io.modelcontextprotocol/clientCapabilities':{}}}"
#define ENDLESS(id) CALL(id, "build_construction", "{'program':'while true do end\\n'}")

static char *requoted(const char *text) {
    char *copy = strdup(text);
    assert_non_null(copy);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

/* Gives the list of what it sent back before it ended, each line of which must be JSON. */
static json_t *exchange(const char *timeout, const char *input) {
    char *text = requoted(input);
    write_text("in", text);
    free(text);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (freopen("in", "r", stdin) && freopen("out", "w", stdout)) {
            execl(TALUS_PROGRAM, "talus", "mcp", "--timeout", timeout, NULL);
        }
        _exit(127);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    json_t *lines = json_array();
    FILE *out = fopen("out", "r");
    assert_non_null(out);
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, out) > 0;) {
        assert_int_equal(json_array_append_new(lines, json_loads(line, 0, NULL)), 0);
    }
    free(line);
    fclose(out);
    return lines;
}

/* The list ends with NULL, and has a part of each line in turn. */
static void expect(const char *timeout, const char *input, const char *const *parts) {
    json_t *lines = exchange(timeout, input);
    size_t count = 0;
    for (; parts[count]; count++) {
        char *line = json_dumps(json_array_get(lines, count), JSON_COMPACT);
        char *part = requoted(parts[count]);
        if (!line || !strstr(line, part)) {
            fail_msg("line %zu, %.900s, lacks %s", count + 1, line ? line : "missing", part);
        }
        free(line);
        free(part);
    }
    assert_int_equal(json_array_size(lines), count);
    json_decref(lines);
}

#define EXPECT(input, ...) expect("300", input, (const char *const[]){__VA_ARGS__, NULL})

/* clang-format off */
static void a_version_is_agreed_on(void **state) {
    (void)state;
    EXPECT(REQUEST(1, "initialize", "{'protocolVersion':'2024-11-05'}") "\n"
           REQUEST(2, "initialize", "{'protocolVersion':'1999-01-01'}") "\n"
           REQUEST(3, "initialize", "{'protocolVersion':'2026-07-28'}") "\n"
           REQUEST(4, "initialize", "{}") "\n",
           "'protocolVersion':'2024-11-05','capabilities':{'tools':{}}",
           "'protocolVersion':'2025-11-25'", "'protocolVersion':'2025-11-25'", "'code':-32602");
}

static void a_request_may_name_its_own_version(void **state) {
    (void)state;
    EXPECT(REQUEST(1, "server/discover", META("2026-07-28")) "\n"
           REQUEST(2, "tools/list", META("2026-07-28")) "\n"
           REQUEST(3, "tools/list", META("2099-01-01")) "\n"
           REQUEST(4, "tools/list",
                   "{'_meta':{'io.modelcontextprotocol/protocolVersion':'2026-07-28'}}") "\n"
           REQUEST(5, "ping", META("2026-07-28")) "\n",
           "'supportedVersions':['2026-07-28',", "'resultType':'complete'",
           "'2024-11-05'],'requested':'2099-01-01'", "'code':-32602", "'code':-32601");
}

static void each_malformed_message_gets_its_error_and_the_next_is_served(void **state) {
    (void)state;
    EXPECT("{'jsonrpc':\n" "\xff\xfe\n" "42\n" "[]\n"
           "{'id':1,'method':'ping'}\n" PING(null) "\n" PING({}) "\n"
           REQUEST(2, "ping\\u0000", "{}") "\n"
           REQUEST(3, "tools/list", "[1]") "\n"
           REQUEST(4, "tools/list", "{'cursor':'x'}") "\n"
           PING(5) "\n"
           REQUEST(6, "tools/call", "{'name':'run_scene','arguments':7}") "\n",
           "'id':null,'error':{'code':-32700", "'code':-32700", "'code':-32600", "'code':-32600",
           "'id':1,'error':{'code':-32600", "'id':null,'error':{'code':-32600", "'code':-32600",
           "'id':2,'error':{'code':-32601", "'code':-32602", "'code':-32602", "'id':5,'result':{}",
           "'id':6,'error':{'code':-32602");
}

static void lines_may_end_anyhow_and_notifications_get_no_answer(void **state) {
    (void)state;
    EXPECT("\xef\xbb\xbf" PING(1) "\r\n\r\n  \n"
           "{'jsonrpc':'2.0','method':'notifications/initialized'}\n"
           "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':9}}\n"
           "{'jsonrpc':'2.0','method':'tools/call'}\n"
           "{'jsonrpc':'2.0','id':3,'result':{}}\n"
           PING(9007199254740993),
           "'id':1,", "'id':9007199254740993,");
}

static void a_batch_gets_one_answer(void **state) {
    (void)state;
    EXPECT("[" PING(1) ",{'jsonrpc':'2.0','method':'x'},7]\n[{'jsonrpc':'2.0','method':'x'}]\n",
           "[{'jsonrpc':'2.0','id':1,'result':{}},{'jsonrpc':'2.0','id':null,'error':");
}

static void a_wrong_argument_is_explained_to_the_model(void **state) {
    (void)state;
    EXPECT(CALL(1, "run_scene", "{'scene':null}")
           CALL(2, "run_scene", "{'scene':'dam','seconds':'2'}")
           CALL(3, "run_scene", "{'scene':'dam','seed':0.5}")
           CALL(4, "run_scene", "{'scene':'dam','seed':99999999999999999999}")
           CALL(5, "run_scene", "{'scene':'dam\\u0000'}")
           CALL(6, "run_scene", "{'scene':'dam','picture':1}")
           CALL(7, "read_manual", "{'topic':'tools'}"),
           "`scene` is required'}],'isError':true", "must be a number from 0 to 600",
           "must be a whole number", "'id':4,'result'", "no NUL", "true or false",
           "`topic` cannot be `tools`");
}

static void a_cancelled_call_is_never_answered(void **state) {
    (void)state;
    EXPECT(ENDLESS(1) ENDLESS(2) CALL(3, "read_manual", "{'topic':'scenes'}") PING(4) "\n"
           "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':2}}\n"
           "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':1}}\n",
           "'id':4,", "'id':3,");
}
/* clang-format on */

static void a_call_is_stopped_at_the_limit(void **state) {
    (void)state;
    expect("0.1", ENDLESS(1),
           (const char *const[]){"limit of 0.1 s; ask for less'}],'isError':true", NULL});
}

static void long_and_deep_lines_are_refused(void **state) {
    (void)state;
    enum { DEPTH = 100000, LONG_BYTES = 5 << 20 };
    static char input[LONG_BYTES + 128];
    memset(input, '[', LONG_BYTES);
    input[DEPTH] = '\n';
    snprintf(input + LONG_BYTES, sizeof input - LONG_BYTES, "\n%s\n", PING(1));
    EXPECT(input, "'code':-32700", "the limit is 4 MiB", "'id':1,'result':{}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_version_is_agreed_on),
        scratch_test(a_request_may_name_its_own_version),
        scratch_test(each_malformed_message_gets_its_error_and_the_next_is_served),
        scratch_test(lines_may_end_anyhow_and_notifications_get_no_answer),
        scratch_test(a_batch_gets_one_answer),
        scratch_test(a_wrong_argument_is_explained_to_the_model),
        scratch_test(a_cancelled_call_is_never_answered),
        scratch_test(a_call_is_stopped_at_the_limit),
        scratch_test(long_and_deep_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The author's rounds with a mock provider, in both protocols. */
#include "author/author.h"
#include "author/mock.h"
#include "base/clock.h"
#include "base/memory.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#define REPLIES(...) ((const Reply[]){__VA_ARGS__, {0}})
#define CLEAN                                                                                      \
    { .says = FENCED(CLEAN_PROGRAM) }
#define LEAKY                                                                                      \
    { .says = FENCED(LEAKY_PROGRAM) }
#define AT_ONCE "Retry-After: 0"

/* clang-format off */
static const char PACK[] = "materials: {wood: {movement: static, color: '#850'}, "
                           "water: {movement: liquid, color: '#05f', description: It is wet.}}";
/* clang-format on */

static Catalogue *catalogue;
static Mock mock;
static Author *author;
static talus_error error;
static char heard[4096];

static int make_catalogue(void **state) {
    (void)state;
    forget_providers();
    talus_world_desc desc = {.struct_size = sizeof desc, .size = {2, 2}, .pack_text = PACK};
    talus_world *world = talus_world_create(&desc, NULL, NULL);
    catalogue = world ? catalogue_make(world, NULL) : NULL;
    talus_world_destroy(world);
    return !catalogue;
}

static void forget_run(void) {
    if (author) {
        author_destroy(author);
        mock_release(&mock);
    }
    author = NULL;
    heard[0] = '\0';
}

static int clean_up(void **state) {
    (void)state;
    forget_run();
    catalogue_destroy(catalogue);
    return 0;
}

static void hear(void *context, const AuthorProgress *progress) {
    (void)context;
    size_t used = strlen(heard);
    snprintf(heard + used, sizeof heard - used, "%d %s|", progress->round, progress->text);
}

static Commission commission_for(Protocol protocol) {
    return (Commission){.wish = {catalogue, "a crate {{world}}", false, NULL},
                        .provider = {.protocol = protocol, .model = "mock-1"},
                        .key = " " MOCK_KEY "\n",
                        .hear = hear};
}

static void begin(Commission commission, const Reply *replies) {
    forget_run();
    mock_start(&mock, replies);
    snprintf(commission.provider.url, sizeof commission.provider.url, "%s", mock.url);
    author = author_create(&commission, &error);
    assert_non_null(author);
}

static bool run(Commission commission, const Reply *replies) {
    begin(commission, replies);
    bool is_done = author_run(author, &error);
    mock_stop(&mock);
    return is_done;
}

static bool ask(const Reply *replies) {
    return run(commission_for(PROTOCOL_OPENAI), replies);
}

static void assert_has(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("'%.1500s' lacks '%s'", text, part);
    }
}

static int count_in(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static void mend_in_three_rounds(Protocol protocol) {
    assert_true(run(commission_for(protocol), REPLIES(LEAKY, {.says = FENCED("\nbox(")}, CLEAN)));
    Work work = author_work(author);
    assert_string_equal(work.program, CLEAN_PROGRAM);
    assert_int_equal(construction_describe(work.construction).cells, 9);
    assert_true(mock.count == 3 && work.rounds == 3 && work.tokens_in == 300 &&
                work.tokens_out == 30);
    assert_string_equal(heard, "1 Writing|1 Building|2 Mending 1 problem|2 Building|"
                               "3 Mending an error|3 Building|");
    assert_has(mock.bodies[0], "\"model\":\"mock-1\"");
    assert_has(mock.bodies[0], "water (liquid, #0055ff) It is wet.");
    assert_has(mock.bodies[0], "The world is 2D");
    assert_has(mock.bodies[0], "a crate {{world}}");
    assert_has(mock.bodies[1], "the lint found");
    assert_has(mock.bodies[2], "program.lua:");
    assert_int_equal(count_in(mock.bodies[2], "\"role\":\"assistant\""), 2);
    assert_int_equal(count_in(mock.bodies[2], "iVBORw0KGgo"), 0);
    assert_null(strstr(mock.bodies[2], MOCK_KEY));
}

static void lint_and_pictures_go_back_in_openais_protocol(void **state) {
    (void)state;
    mend_in_three_rounds(PROTOCOL_OPENAI);
    assert_has(mock.heads[0], "POST /v1/chat/completions ");
    assert_has(mock.heads[0], "Authorization: Bearer " MOCK_KEY "\r\n");
    assert_has(mock.bodies[0], "\"messages\":[{\"role\":\"system\"");
    assert_int_equal(count_in(mock.bodies[1], "{\"url\":\"data:image/png;base64,iVBORw0KGgo"), 2);
}

static void lint_and_pictures_go_back_in_anthropics_protocol(void **state) {
    (void)state;
    mend_in_three_rounds(PROTOCOL_ANTHROPIC);
    assert_has(mock.heads[0], "POST /v1/messages ");
    assert_has(mock.heads[0], "x-api-key: " MOCK_KEY "\r\n");
    assert_has(mock.heads[0], "anthropic-version: 2023-06-01\r\n");
    assert_has(mock.bodies[0], "\"max_tokens\":16000,\"system\":\"You write");
    assert_int_equal(count_in(mock.bodies[1], "\"image/png\",\"data\":\"iVBORw0KGgo"), 2);
}

static void the_rounds_end_and_the_best_is_kept(void **state) {
    (void)state;
    Commission commission = commission_for(PROTOCOL_OPENAI);
    commission.rounds = 2;
    assert_true(run(commission, REPLIES(LEAKY, {.says = FENCED("oops()")}, CLEAN)));
    assert_int_equal(mock.count, 2);
    assert_string_equal(author_work(author).program, LEAKY_PROGRAM);
    assert_false(run(commission, REPLIES({.says = FENCED("error('\\255 no')")}, {.says = " "})));
    assert_has(mock.bodies[1], "? no");
    assert_has(error.message, "nothing that builds in 2 rounds");
    assert_false(ask(REPLIES(LEAKY, {.status = 401})));
    assert_non_null(author_work(author).construction);
}

static void every_variant_is_tried(void **state) {
    (void)state;
    Commission commission = commission_for(PROTOCOL_OPENAI);
    commission.rounds = 1;
    assert_true(
        run(commission, REPLIES({.says = "-- variants: a, b, c, d\n"
                                         "put(0, 0, 0, variant == 'd' and 'water' or 'wood')"})));
    assert_string_equal(author_work(author).order.variant, "d");
    assert_int_equal(construction_describe(author_work(author).construction).problem_count, 1);
}

static void a_model_that_refuses_pictures_gets_no_more(void **state) {
    (void)state;
    const Reply refusals[] = {{.status = 400, .body = "{'error':'Unknown content type.'}"},
                              {.status = 500, .body = "{'error':{'message':'No image input'}}"}};
    for (size_t i = 0; i < TL_COUNT(refusals); i++) {
        assert_true(ask(REPLIES(LEAKY, refusals[i], LEAKY, CLEAN)));
        assert_has(mock.bodies[1], "image_url");
        assert_true(!strstr(mock.bodies[2], "image_url") && !strstr(mock.bodies[3], "image_url"));
        assert_null(strstr(mock.bodies[2], "The pictures show"));
        assert_int_equal(author_work(author).rounds, 3);
    }
}

static void an_answer_that_is_cut_short_or_refused_is_not_built(void **state) {
    (void)state;
    static const char *const stops[][2] = {{"length", "content_filter"}, {"max_tokens", "refusal"}};
    for (Protocol protocol = PROTOCOL_OPENAI; protocol <= PROTOCOL_ANTHROPIC; protocol++) {
        assert_false(run(commission_for(protocol),
                         REPLIES({.says = CLEAN_PROGRAM, .stop = stops[protocol][0]}, {.says = ""},
                                 {.says = CLEAN_PROGRAM, .stop = stops[protocol][1]})));
        assert_has(mock.bodies[1], "was cut off");
        assert_has(mock.bodies[2], "held no program");
        assert_null(strstr(mock.bodies[2], "\"content\":\"\""));
        assert_has(error.message, "declined");
        assert_null(author_work(author).program);
    }
}

static void passing_trouble_is_waited_out(void **state) {
    (void)state;
    double start = tl_seconds_now();
    assert_true(
        ask(REPLIES({.status = 429, .header = "retry-after-ms: 150\r\nRetry-After: 900"},
                    {.status = 529, .header = AT_ONCE},
                    {.status = 200, .body = "{'error':{'code':502}}", .header = AT_ONCE}, CLEAN)));
    assert_true(tl_seconds_now() - start >= 0.15);
    assert_has(heard, "1 Asked too often; trying again in 1 s|");
    assert_int_equal(author_work(author).rounds, 1);
    assert_true(ask(REPLIES({.status = MOCK_HANG_UP}, CLEAN)));
    const Reply busy = {.status = 503, .header = AT_ONCE};
    assert_false(ask(REPLIES(busy, busy, busy, busy, CLEAN)));
    assert_has(error.message, "is overloaded (HTTP 503)");
}

static void lasting_trouble_is_told_at_once(void **state) {
    (void)state;
    static char huge[AUTHOR_REPLY_BYTES + 2];
    memset(huge, ' ', sizeof huge - 1);
    const struct {
        Reply reply;
        const char *message;
    } cases[] = {
        {{.status = 401,
          .body = "{'error':{'message':'Bad key " MOCK_KEY ".\\n\\u001b[2J\\u202e.'}}"},
         "wants a valid key (HTTP 401): Bad key *** ?[2J."},
        {{.status = 429, .body = "{'error':{'type':'insufficient_quota'}}"}, "out of credit"},
        {{.status = 429, .body = "{'error':{'code':'project_spend_limit_exceeded'}}"}, "of credit"},
        {{.status = 429,
          .body = "{'error':{'details':{'error_code':'enforced_spend_limit_reached'}}}"},
         "out of credit"},
        {{.status = 402}, "out of credit"},
        {{.status = 404, .body = "<html>"}, "no such model"},
        {{.status = 429, .header = "Retry-After: 3600"}, "try again in 60 minutes"},
        {{.status = 429, .header = "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT"}, "try again in"},
        {{.status = 500, .header = "x-should-retry: false"}, "failed (HTTP 500)"},
        {{.status = 307, .header = "Location: /elsewhere"}, "redirects"},
        {{.status = 200, .body = "{'choices':[]}"}, "no model's answer"},
        {{.status = 200, .body = huge}, "limit of 2 MiB"},
    };
    for (size_t i = 0; i < TL_COUNT(cases); i++) {
        assert_false(ask(REPLIES(cases[i].reply, CLEAN)));
        assert_has(error.message, cases[i].message);
        assert_int_equal(mock.count, 1);
    }
}

static void a_silent_or_absent_server_is_given_up_on(void **state) {
    (void)state;
    Commission commission = commission_for(PROTOCOL_OPENAI);
    commission.patience = 0.25;
    assert_false(
        run(commission, REPLIES({.status = MOCK_SILENCE}, {.status = MOCK_SILENCE}, CLEAN)));
    assert_has(error.message, "gave no answer in 0.25 s");
    begin(commission_for(PROTOCOL_OPENAI), REPLIES(CLEAN));
    mock_stop(&mock);
    assert_false(author_run(author, &error));
    assert_has(error.message, "that the server is running");
}

static void *cancel_once_asked(void *context) {
    while (mock.count == 0 || !strstr(author_progress(author).text, context)) {
        usleep(1000);
    }
    author_cancel(author);
    return NULL;
}

static void it_can_be_cancelled_while_it_listens_or_waits(void **state) {
    (void)state;
    const Reply replies[][2] = {{{.status = MOCK_SILENCE}},
                                {{.status = 429, .header = "Retry-After: 100"}}};
    char *const stages[] = {"Writing", "trying again"};
    for (size_t i = 0; i < TL_COUNT(replies); i++) {
        begin(commission_for(PROTOCOL_ANTHROPIC), replies[i]);
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, cancel_once_asked, stages[i]), 0);
        assert_false(author_run(author, &error));
        pthread_join(thread, NULL);
        mock_stop(&mock);
        assert_int_equal(error.status, TALUS_ERROR_CANCELLED);
        assert_int_equal(mock.count, 1);
    }
}

static void the_key_stays_out_of_the_program(void **state) {
    (void)state;
    assert_true(ask(REPLIES({.says = "-- " MOCK_KEY "\n" CLEAN_PROGRAM})));
    assert_null(strstr(author_work(author).program, MOCK_KEY));
    Commission commission = commission_for(PROTOCOL_OPENAI);
    commission.key = "x";
    assert_true(run(commission, REPLIES(CLEAN)));
    commission.key = NULL;
    assert_true(run(commission, REPLIES(CLEAN)));
    assert_null(strstr(mock.heads[0], "Authorization"));
}

/* None of these is run, so nothing is contacted. */
static void assert_refused(Commission commission, const char *url, const char *mention) {
    snprintf(commission.provider.url, sizeof commission.provider.url, "%s", url);
    assert_null(author_create(&commission, &error));
    assert_has(error.message, mention);
    assert_null(strstr(error.message, "sk-mock"));
}

static void an_unsafe_or_incomplete_commission_is_refused(void **state) {
    (void)state;
    Commission commission = commission_for(PROTOCOL_OPENAI);
    assert_refused(commission, "http://a.invalid/v1", "unencrypted");
    assert_refused(commission, "https://me:" MOCK_KEY "@a.invalid", "malformed");
    commission.provider.model[0] = '\0';
    assert_refused(commission, "https://a.invalid", "no model");
    commission.key = MOCK_KEY "\r\nHost: b";
    assert_refused(commission, "https://a.invalid", "that is no key");
    commission.key = NULL;
    commission.provider.needs_key = true;
    assert_refused(commission, "https://a.invalid", "needs a key");
    commission.wish.description = " \n";
    assert_refused(commission, "https://a.invalid", "the description is empty");
    commission.rounds = AUTHOR_MOST_ROUNDS + 1;
    assert_refused(commission, "https://a.invalid", "from 1 to 10");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lint_and_pictures_go_back_in_openais_protocol),
        cmocka_unit_test(lint_and_pictures_go_back_in_anthropics_protocol),
        cmocka_unit_test(the_rounds_end_and_the_best_is_kept),
        cmocka_unit_test(every_variant_is_tried),
        cmocka_unit_test(a_model_that_refuses_pictures_gets_no_more),
        cmocka_unit_test(an_answer_that_is_cut_short_or_refused_is_not_built),
        cmocka_unit_test(passing_trouble_is_waited_out),
        cmocka_unit_test(lasting_trouble_is_told_at_once),
        cmocka_unit_test(a_silent_or_absent_server_is_given_up_on),
        cmocka_unit_test(it_can_be_cancelled_while_it_listens_or_waits),
        cmocka_unit_test(the_key_stays_out_of_the_program),
        cmocka_unit_test(an_unsafe_or_incomplete_commission_is_refused),
    };
    return cmocka_run_group_tests(tests, make_catalogue, clean_up);
}

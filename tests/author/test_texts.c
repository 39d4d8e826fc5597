/* The author's work on texts, which needs no server: replies, URLs, presets and keys. */
#include "author/address.h"
#include "author/secret.h"
#include "base/memory.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define PUT "put(0, 0, 0, \"wood\")\n"

static void the_program_is_found_in_a_reply(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {PUT, PUT},
        {"Sure! It goes in a ```lua block:\n\n```lua\n" PUT "```\nEnjoy (really).", PUT},
        {"\xef\xbb\xbf```Lua \r\nlocal a = 1\r\nput(a)\r\n```\r\n", "local a = 1\nput(a)\n"},
        {"Here: ~~~\n" PUT "~~~", PUT},
        {"````lua\n" PUT "````\n", PUT},
        {"```lua\n" PUT, PUT},
        {"```\nsome output that is much longer than the program\n```\n```lua\n" PUT "```", PUT},
        {"```lua\n" PUT "```\nRun it:\n```sh\ntalus construct it.lua --png it.png\n```", PUT},
        {"```lua\n" PUT "```\nFor more, set\n```lua\nn = 2\n```", PUT},
        {"```lua\nput(1, 1, 1, \"stone\")\n```\nOr rather:\n```lua\n" PUT "```", PUT},
        {"<think>```lua\n" PUT PUT PUT "```</think>\n" PUT, PUT},
        {"Here it is (tested):\n---\nlua\nCopy code\n-- title: A.\n\n" PUT "\nThat is all.",
         "-- title: A.\n\n" PUT},
        {"box(1,\n  \"wood\"\n)\nNotes (short)\nif you like, change it.",
         "box(1,\n  \"wood\"\n)\n"},
        {"Sure, here\nW, H = 1, 2\nBuild(W)\nDone", "W, H = 1, 2\nBuild(W)\n"},
        {"put(\nthis is wrong\nput()", "put(\nthis is wrong\nput()\n"},
        {"put(\u22121,\u00a00, 0, \u201cwood\u201d) \u2014 it\u2019s wood\nhas(\u2018ice\u2019)",
         "put(-1, 0, 0, \"wood\") -- it\u2019s wood\nhas('ice')\n"},
        {"print(\"\u201ca\u201d\", \u201cit\u2019s -- b\u201d) -- \u201cc",
         "print(\"\u201ca\u201d\", \"it\u2019s -- b\") -- \u201cc\n"},
    };
    for (size_t i = 0; i < TL_COUNT(cases); i++) {
        char *program = author_extract(cases[i][0], strlen(cases[i][0]), NULL);
        assert_string_equal(program ? program : cases[i][0], cases[i][1]);
        assert_non_null(program);
        free(program);
    }
}

static void a_reply_with_no_program_is_refused(void **state) {
    (void)state;
    static const char *const replies[] = {"", "What size should it be?", "```lua\n\n```", "-- Me"};
    talus_error error;
    for (size_t i = 0; i < TL_COUNT(replies); i++) {
        assert_null(author_extract(replies[i], strlen(replies[i]), &error));
        assert_non_null(strstr(error.message, "no Lua program"));
    }
    static const char huge[AUTHOR_REPLY_BYTES + 1];
    assert_null(author_extract(huge, sizeof huge, &error));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);
}

static bool read_url(Protocol protocol, const char *url, Address *address) {
    Provider provider = {.protocol = protocol};
    snprintf(provider.url, sizeof provider.url, "%s", url);
    return address_read(&provider, address, NULL);
}

static void a_url_gets_the_path_that_it_lacks(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {" https://a.test/ ", "https://a.test/v1/chat/completions", "https://a.test/v1/messages"},
        {"https://a.test/v1/", "https://a.test/v1/chat/completions", "https://a.test/v1/messages"},
        {"https://a.test/x?v=2", "https://a.test/x/chat/completions?v=2",
         "https://a.test/x/v1/messages?v=2"},
    };
    Address address;
    for (size_t i = 0; i < TL_COUNT(cases); i++) {
        for (Protocol protocol = PROTOCOL_OPENAI; protocol <= PROTOCOL_ANTHROPIC; protocol++) {
            assert_true(read_url(protocol, cases[i][0], &address));
            assert_string_equal(address.url, cases[i][1 + protocol]);
            assert_true(read_url(protocol, cases[i][1 + protocol], &address));
            assert_string_equal(address.url, cases[i][1 + protocol]);
        }
    }
}

static void only_this_machine_counts_as_loopback(void **state) {
    (void)state;
    static const char *const near[] = {"http://LocalHost:9/v1", "http://127.0.0.2",
                                       "http://[::1]:9"};
    static const char *const far[] = {"http://localhost.a.test",
                                      "http://127.0.0.1.a.test/localhost"};
    static const char *const wrong[] = {"",
                                        "a.test",
                                        "file:///v1",
                                        "http://",
                                        "http://localhost@a.test",
                                        "http://localhost:9@a.test",
                                        "http://a.test#@localhost"};
    Address address;
    for (size_t i = 0; i < TL_COUNT(near); i++) {
        assert_true(read_url(PROTOCOL_OPENAI, near[i], &address) && address.is_loopback);
    }
    for (size_t i = 0; i < TL_COUNT(far); i++) {
        assert_true(read_url(PROTOCOL_OPENAI, far[i], &address) && !address.is_loopback);
    }
    for (size_t i = 0; i < TL_COUNT(wrong); i++) {
        assert_false(read_url(PROTOCOL_OPENAI, wrong[i], &address));
    }
}

static void presets_are_found_by_name_or_title(void **state) {
    (void)state;
    Provider provider;
    talus_error error;
    assert_true(provider_find("LM Studio", &provider, NULL));
    assert_false(provider.needs_key);
    setenv("ANTHROPIC_BASE_URL", "https://a.test", 1);
    assert_true(provider_find("anthropic", &provider, NULL));
    assert_true(provider.needs_key && provider.protocol == PROTOCOL_ANTHROPIC);
    assert_string_equal(provider.url, "https://a.test");
    assert_false(provider_find("olama", &provider, &error));
    assert_non_null(strstr(error.message, "did you mean `ollama`"));
}

static void an_echoed_key_is_hidden(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"sk-0123456789abcdef", "Bad key: 'sk-0123456789abcdef'. See", "Bad key: *** See"},
        {"sk-0123456789abcdef", "key sk-01****cdef or 456789abc...", "key *** or ***"},
        {"x", "max key=x exceeded", "max *** exceeded"},
        {"", "nothing *** here", "nothing *** here"},
    };
    for (size_t i = 0; i < TL_COUNT(cases); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s", cases[i][1]);
        key_hide(cases[i][0], text);
        assert_string_equal(text, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_is_found_in_a_reply),
        cmocka_unit_test(a_reply_with_no_program_is_refused),
        cmocka_unit_test(a_url_gets_the_path_that_it_lacks),
        cmocka_unit_test(only_this_machine_counts_as_loopback),
        cmocka_unit_test(presets_are_found_by_name_or_title),
        cmocka_unit_test(an_echoed_key_is_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

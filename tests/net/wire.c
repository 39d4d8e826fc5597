/* Invites, and the pieces of messages. */
#include "net/wire.h"
#include "net/invite.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define TOKEN "abcdefghijklmnopqrstuvwxy7"

static void assert_reads_as(const char *text, const char *plain) {
    Url url;
    char written[URL_BYTES];
    assert_true(url_read(text, &url, NULL));
    url_write(&url, "", written);
    assert_string_equal(written, plain);
    assert_string_equal(url.token.text, strchr(text, '#') ? TOKEN : "");
}

static void invites_read_as_people_paste_them(void **state) {
    (void)state;
    assert_reads_as("ws://localhost:7425/#" TOKEN, "ws://localhost:7425/");
    assert_reads_as(" WSS://example.org:443/a/b#ABCDEFGHIJKLMNOPQRSTUVWXY7\r\n",
                    "wss://example.org/a/b");
    assert_reads_as("http://[::1]:81#" TOKEN, "ws://[::1]:81/");
    assert_reads_as("https://example.org", "wss://example.org/");
    assert_reads_as("https://example.org/#ws://a:9/%23" TOKEN, "ws://a:9/");
    assert_reads_as("https://example.org/talus/#ws://a:9/#" TOKEN, "ws://a:9/");
    static const char *const BAD[] = {"example.org", "ws://",      "ws://a:0/",  "ws://a:70000",
                                      "ws://a@b/",   "ws://[::1/", "ws://a/b c", "ws://a/#abc"};
    for (size_t i = 0; i < TL_COUNT(BAD); i++) {
        assert_false(url_read(BAD[i], &(Url){0}, NULL));
    }
}

static void secrets_differ(void **state) {
    (void)state;
    Secret one, other;
    assert_true(secret_make(&one, NULL) && secret_make(&other, NULL));
    assert_true(secret_equals(&one, &one) && !secret_equals(&one, &other));
    assert_false(secret_equals(&(Secret){{0}}, &(Secret){{0}}));
}

static void a_command_goes_as_its_difference(void **state) {
    (void)state;
    talus_command first = {sizeof first,       TALUS_PAINT,   .at = UINT64_MAX,
                           .from = {-7, 1000}, .amount = 0.1, .mass_spread = 0.5f};
    talus_command second = first;
    second.from[0] -= 3;
    Pile pile = wire_pile(0);
    Precedent writing = {{0}}, reading = {{0}};
    put_command(&pile, &writing, &first);
    const size_t size = pile.size;
    put_command(&pile, &writing, &second);
    assert_int_equal(pile.size - size, 3);
    assert_memory_equal(pile.bytes + size, "\x80\x02\x05", 3);
    Fields fields = {pile.bytes, pile.size, false};
    take_command(&fields, &reading);
    const talus_command read = take_command(&fields, &reading);
    assert_true(read.kind == TALUS_PAINT && read.at == UINT64_MAX && read.from[0] == -10 &&
                read.amount == 0.1 && read.mass_spread == 0.5f);
    assert_true(fields.size == 0 && !fields.overrun);
    wire_release(&pile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invites_read_as_people_paste_them),
        cmocka_unit_test(secrets_differ),
        cmocka_unit_test(a_command_goes_as_its_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

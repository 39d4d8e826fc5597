/* Each mistake in the language is refused with its line and its cause. */
#include "language/bench.h"

#define RULE(keys) "  a: {like: b, reactions: [{" keys "}]}\n"

static const struct {
    const char *text, *message;
} mistakes[] = {
    {RULE("with: b or watr, become: c"), "unknown material `watr`; did you mean `water`?"},
    {RULE("with: b except, become: c"), "a name is missing from `b except`"},
    {RULE("if: tuching(b), become: c"), "did you mean `touching`?"},
    {RULE("if: touching b, become: c"), "needs what to count in brackets"},
    {RULE("if: touching(b) or touching(c), become: c"), "write two rules"},
    {RULE("if: temperature, become: c"), "must be followed by <"},
    {RULE("if: not temperature > 3, become: c"), "turn the comparison round"},
    {RULE("if: age > 901, become: c"), "past the limit of 900"},
    {RULE("if: behind(b), become: c"), "has no partner"},
    {RULE("become: partner"), "has no partner"},
    {RULE("become: {b: 0.7, c: 0.7}"), "the shares add up to 1.4"},
    {RULE("become: c, chance: rat * 2"), "did you mean `rate`?"},
    {RULE("become: c, chance: min(1, rate)"), "put it in quotes"},
    {RULE("become: c, chance: 2 * 3"), "comes to 6; it must be from 0 to 1"},
    {RULE("become: c, chance: sin(rate)"), "unknown function `sin`"},
    {RULE("become: c, chance: rate rate"), "where `+`, `-`, `*` or `/` should be"},
    {RULE("become: c, chance: "
          "((((((((((((((((((((((((((((((((((1))))))))))))))))))))))))))))))))))"),
     "too many brackets"},
    {RULE("do: wnader"), "did you mean `wander`?"},
    {RULE("do: absorb"), "`absorb` needs a material in `with`"},
    {RULE("do: emit"), "`emit` needs a material in `other`"},
    {RULE("do: cling, chance: 1"), "`cling` takes no key but `with`"},
    {RULE("area: {radius: 33, become: b}"), "from 1 to 32"},
    {RULE("area: {radius: 3}"), "this area does nothing"},
    {"  a: {like: e}\n  e: {like: a}\n", "goes round in a circle"},
    {"  a: {like: b, reactions: {rust: never}}\n", "there is no rule `rust` to remove"},
    {"  a: {like: b, tags: [not red]}\n", "no material lists the tag `red`"},
    {"  a: {like: b, tags: [water]}\n", "`water` cannot be a tag"},
    {"  a: {like: b, remains: self}\n", "cannot be `self` or `partner`"},
    {"  a: {like: b, variants: [{if: near(b), movement: gas}]}\n", "only to `static`"},
    {"  a: {like: b, variants: [{if: age > 1, drag: 1}]}\n", "a variant cannot ask"},
    {"  a: {like: b, variants: [{drag: 1}]}\n", "`if` is missing"},
    {"  empty: {reactions: [{chance: 0.1, become: b}]}\n", "all the air in the world"},
    {"  empty: {reactions: [{if: not near(b), become: b}]}\n", "all the air in the world"},
};

static void each_mistake_names_its_line_and_cause(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(mistakes); i++) {
        Bytes text = {0};
        append_text(&text, "tunables: {rate: {default: 0}}\n" BENCH_MATERIALS "%s",
                    mistakes[i].text);
        talus_world_desc desc = {sizeof desc, {8, 8}, .pack = "p", .pack_text = (char *)text.data};
        talus_error error;
        assert_null(talus_world_create(&desc, NULL, &error));
        bool placed =
            strncmp(error.message, "p:9:", 4) == 0 || strncmp(error.message, "p:10:", 5) == 0;
        if (error.status != TALUS_ERROR_CONTENT || !placed ||
            !strstr(error.message, mistakes[i].message)) {
            fail_msg("%sgave: %s", mistakes[i].text, error.message);
        }
        free(text.data);
    }
}

static void too_many_origins_are_refused(void **state) {
    (void)state;
    Bytes text = {0};
    append_text(&text, BENCH_MATERIALS);
    for (int i = 0; i < 40; i++) {
        append_text(&text, "  m%d: {like: b, remembers: any}\n", i);
    }
    talus_world_desc desc = {sizeof desc, {8, 8}, .pack_text = (char *)text.data};
    talus_error error;
    assert_null(talus_world_create(&desc, NULL, &error));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);
    free(text.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_names_its_line_and_cause),
        cmocka_unit_test(too_many_origins_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The tree that YAML and JSON become, however they were saved, and the numbers in it. */
#include "support.h"
#include "text/node.h"
#include "text/number.h"

#include <math.h>
#include <uchar.h>

static Arena arena;
static talus_error error;

static const Node *read_bytes(const void *bytes, size_t size) {
    Document document;
    tl_arena_release(&arena);
    return tl_document_read(&arena, bytes, size, "f", &document, &error) ? document.root : NULL;
}

static const Node *read_text(const char *text) {
    return read_bytes(text, strlen(text));
}

/* Each form has `name`, and a `list` that ends in an `x` at line 3, column 15. */
static void assert_sample(const Node *root) {
    assert_non_null(root);
    assert_string_equal(tl_node_get(root, "name")->text, "Grün 🌋");
    const Node *list = tl_node_get(root, "list");
    assert_int_equal(list->count, 2);
    assert_string_equal(list->first->next->text, "x");
    assert_int_equal(list->first->next->place.line, 3);
    assert_int_equal(list->first->next->place.column, 15);
}

static void every_way_of_saving_reads_alike(void **state) {
    (void)state;
    const char *const forms[] = {
        "name: Grün 🌋\n\nlist: [1,     x]\n",
        "name: Grün 🌋\r\n\r\nlist: [1,     x]\r\n\x1a",
        "name: Grün 🌋\r\rlist: [1,     x]",
        "\ufeffNAME : ' Grün 🌋\u00a0'\n\t# a note\nList: [1,     x]  \n\t\n---\n",
        "\t{\n\t\"name\":\t\"Gr\\u00fcn \\ud83c\\udf0b\",\n\t\"list\": [1,  \"x\"]\n}\n\t",
        "name:\u00a0Grün 🌋\n\nlist:\u00a0[1,\u00a0    x]\n",
        "// a note\n{\"name\": \"Grün 🌋\",\n \"list\": [1,  \"x\"]\n\t// another\n}",
        "{\n\n\u00a0list: [1,    x], name: Grün 🌋}",
    };
    for (size_t i = 0; i < TL_COUNT(forms); i++) {
        assert_sample(read_text(forms[i]));
    }
}

static void utf16_reads_in_either_order_with_or_without_a_mark(void **state) {
    (void)state;
    static const char16_t text[] = u"\ufeffname: Grün 🌋\r\n\r\nlist: [1,     x]\r\n";
    for (size_t big = 0; big < 2; big++) {
        unsigned char bytes[sizeof text];
        for (size_t i = 0; i < TL_COUNT(text); i++) {
            bytes[2 * i + big] = (unsigned char)(text[i] & 0xff);
            bytes[2 * i + 1 - big] = (unsigned char)(text[i] >> 8);
        }
        assert_sample(read_bytes(bytes, sizeof bytes - 2));
        assert_sample(read_bytes(bytes + 2, sizeof bytes - 4));
    }
}

static void a_surrogate_pair_keeps_later_columns(void **state) {
    (void)state;
    const Node *root = read_text("{\"a\": \"\\ud83c\\udf0b\", \"b\": \"\\\\ud83c\\\\udf0b\"}");
    assert_int_equal(tl_node_get(root, "b")->place.column, 28);
    assert_string_equal(tl_node_get(root, "b")->text, "\\ud83c\\udf0b");
}

static void aliases_and_merges_work(void **state) {
    (void)state;
    const Node *root = read_text("one: &one {a: 1, b: 1}\n"
                                 "two: &two {b: 2, c: 2}\n"
                                 "copy: *one\n"
                                 "both: {<<: [*one, *two], A: 3}\n");
    assert_string_equal(tl_node_get(tl_node_get(root, "copy"), "b")->text, "1");
    const Node *both = tl_node_get(root, "both");
    assert_int_equal(both->count, 3);
    assert_string_equal(tl_node_get(both, "a")->text, "3");
    assert_string_equal(tl_node_get(both, "b")->text, "1");
    assert_string_equal(tl_node_get(both, "c")->text, "2");
    assert_null(tl_node_get(tl_node_get(root, "one"), "c"));
}

static void mistakes_are_named_at_their_place(void **state) {
    (void)state;
    const Mistake mistakes[] = {
        {"# nothing\n", "f:1:1: the file is empty"},
        {"a: 1\nb: 2\nA : 3\n", "f:3:1: `A` is given twice, first on line 1; keep one of them"},
        {"a:\n\tb: 1\n", "f:2:1: this line is indented with a tab, which YAML forbids; use spaces"},
        {"a: [1, 2\nb: 3\n",
         "f:2:2: did not find expected ',' or ']' while parsing a flow sequence that begins on "
         "line 1; a comma or a closing bracket is missing"},
        {"a: {color: #2a4}\nb: 1\n",
         "f:1:12: `#` starts a comment; put a color in quotes, as in \"#22aa44\""},
        {"a: 1\nb: Gr\xfcn\n",
         "f:2:6: this character is not valid UTF-8; save the file again with the encoding UTF-8"},
        {"a: \x01\n", "f:1:4: there is a control character (U+0001) here; delete it"},
        {"a: \"x\\0y\"\n",
         "f:1:4: this text holds a control character; remove it, or write a backslash as \\\\"},
        {"a: &a [*a]\n", "f:1:8: `*a` has no anchor; mark a value that ends before here with `&a`"},
        {"a: !include b\n",
         "f:1:4: `!` starts a tag, and tags are not supported; put text in quotes"},
        {"a: 1\n---\nb: 2\n", "f:3:1: a second document begins here; remove the `---` above it"},
        {"```yaml\na: 1\n```\n",
         "f:1:1: this is a Markdown fence; remove the lines that begin with ```"},
        {"{[a]: 1}", "f:1:2: a key must be a word; check the brackets and colons"},
        {"a: {<<: 1}", "f:1:9: `<<` must be a map, as in `<<: *base`"},
    };
    for (size_t i = 0; i < TL_COUNT(mistakes); i++) {
        assert_null(read_text(mistakes[i].text));
        assert_error(error, TALUS_ERROR_CONTENT, mistakes[i].message);
    }
}

static void nesting_has_a_limit_that_aliases_count_towards(void **state) {
    (void)state;
    char text[2 * TEXT_MAX_DEPTH + 1] = "";
    memset(text, '[', TEXT_MAX_DEPTH);
    memset(text + TEXT_MAX_DEPTH, ']', TEXT_MAX_DEPTH);
    assert_non_null(read_text(text));
    text[TEXT_MAX_DEPTH] = '[';
    assert_null(read_text(text));
    assert_error(error, TALUS_ERROR_LIMIT,
                 "f:1:33: lists and maps are nested too deeply; the limit is 32 levels");

    assert_null(read_text("a: &a [[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]\n"
                          "b: [[[[[[[[[[[[[[[[*a]]]]]]]]]]]]]]]]\n"));
    assert_error(error, TALUS_ERROR_LIMIT,
                 "f:2:20: lists and maps are nested too deeply; the limit is 32 levels");
}

static void aliases_cannot_multiply_past_the_limit(void **state) {
    (void)state;
    assert_null(read_text("a: &a [x, x, x, x, x, x, x, x, x, x]\n"
                          "b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
                          "c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]\n"
                          "d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]\n"
                          "e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]\n"
                          "f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]\n"));
    assert_error(error, TALUS_ERROR_LIMIT,
                 "f:6:36: the file holds too much; the limit is 1000000 keys and values and 16 MiB "
                 "of text, with every alias written out");
}

static void numbers_give_the_nearest_double(void **state) {
    (void)state;
    const struct {
        const char *text;
        double value;
    } numbers[] = {{"0", 0},
                   {"-0", 0},
                   {"+7", 7},
                   {".5", 0.5},
                   {"5.", 5},
                   {"0.0005", 0.0005},
                   {"-273.15", -273.15},
                   {"\u22124", -4},
                   {"1_000", 1000},
                   {"2.5E-3", 2.5e-3},
                   {"1e+22", 1e22},
                   {"0.30000000000000000000000", 0.3},
                   {"0.123456789012345", 0.123456789012345},
                   {"1e99999999999999999999999", INFINITY},
                   {"1e-999", 0}};
    for (size_t i = 0; i < TL_COUNT(numbers); i++) {
        double value = 1;
        assert_true(tl_parse_number(numbers[i].text, &value));
        assert_memory_equal(&value, &numbers[i].value, sizeof value);
    }
    const char *const others[] = {"",      "-",   ".",  "1e",  "e5",   "1,5",
                                  "1.2.3", "1 0", "1_", "nan", ".inf", "5%"};
    for (size_t i = 0; i < TL_COUNT(others); i++) {
        assert_false(tl_parse_number(others[i], &(double){0}));
    }
}

static void sixty_four_bits_are_read_exactly(void **state) {
    (void)state;
    uint64_t value = 0;
    assert_true(tl_parse_unsigned("18446744073709551615", &value));
    assert_int_equal(value, UINT64_MAX);
    assert_true(tl_parse_unsigned("0xC0ffee", &value));
    assert_int_equal(value, 0xc0ffee);
    assert_false(tl_parse_unsigned("18446744073709551616", &value));
    assert_false(tl_parse_unsigned("0x", &value));
}

static void an_excerpt_ends_between_characters(void **state) {
    (void)state;
    assert_string_equal(tl_excerpt("a🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋").text, "a🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋🌋...");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_reads_alike),
        cmocka_unit_test(utf16_reads_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(a_surrogate_pair_keeps_later_columns),
        cmocka_unit_test(aliases_and_merges_work),
        cmocka_unit_test(mistakes_are_named_at_their_place),
        cmocka_unit_test(nesting_has_a_limit_that_aliases_count_towards),
        cmocka_unit_test(aliases_cannot_multiply_past_the_limit),
        cmocka_unit_test(numbers_give_the_nearest_double),
        cmocka_unit_test(sixty_four_bits_are_read_exactly),
        cmocka_unit_test(an_excerpt_ends_between_characters),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    tl_arena_release(&arena);
    return failures;
}

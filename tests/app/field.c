/* Editing text. */
#include "app/ui/field.h"
#include "app/platform/platform.h"
#include "worlds.h"

#include <stdlib.h>
#include <string.h>

static TextField field;

static void press_all(const int *keys, unsigned modifiers) {
    for (; *keys; keys++) {
        assert_true(field_press(&field, *keys, modifiers));
    }
}

#define PRESS(modifiers, ...) press_all((const int[]){__VA_ARGS__, 0}, modifiers)

static void it_edits_whole_characters_and_never_overflows(void **state) {
    (void)state;
    field.kind = FIELD_SHORT;
    field_set(&field, "20\u00b0C");
    PRESS(0, KEY_LEFT, KEY_BACKSPACE);
    field_type(&field, "0 ");
    assert_string_equal(field.text, "200 C");
    for (int count = 0; count < FIELD_BYTES; count++) {
        assert_int_equal(field_type(&field, "\u2212"), count < 40);
    }
    assert_int_equal(strlen(field.text), 5 + 40 * 3);
    PRESS(MODIFIER_CONTROL, 'a');
    field_type(&field, "x");
    assert_string_equal(field.text, "x");
}

static void it_selects_and_deletes_by_words(void **state) {
    (void)state;
    field.kind = FIELD_LONG;
    field_set(&field, "sim.part_id(12, 34)");
    PRESS(MODIFIER_CONTROL, KEY_BACKSPACE, KEY_LEFT);
    PRESS(MODIFIER_CONTROL | MODIFIER_SHIFT, KEY_LEFT);
    char *selected = field_selected_text(&field);
    assert_string_equal(selected, "part_id(");
    free(selected);
    PRESS(0, KEY_RIGHT, KEY_DELETE);
    assert_string_equal(field.text, "sim.part_id(2, ");
}

static void lines_are_walked_by_column_as_far_as_they_go(void **state) {
    (void)state;
    field.kind = FIELD_LINES;
    field_set(&field, "\u00e9\u00e9\u00e9\r\nb\rcc");
    assert_string_equal(field.text, "\u00e9\u00e9\u00e9\nb\ncc");
    assert_false(field_press(&field, KEY_DOWN, 0));
    PRESS(0, KEY_UP, KEY_UP);
    assert_false(field_press(&field, KEY_UP, 0));
    field_type(&field, "|");
    PRESS(0, KEY_END, KEY_DELETE);
    assert_string_equal(field.text, "\u00e9|\u00e9\u00e9b\ncc");
}

static void a_secret_takes_a_pasted_line_and_gives_nothing_back(void **state) {
    (void)state;
    field.kind = FIELD_SECRET;
    field_set(&field, " sk-123\r\n");
    assert_string_equal(field.text, "sk-123");
    PRESS(MODIFIER_CONTROL, 'a');
    assert_null(field_selected_text(&field));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_edits_whole_characters_and_never_overflows),
        cmocka_unit_test(it_selects_and_deletes_by_words),
        cmocka_unit_test(lines_are_walked_by_column_as_far_as_they_go),
        cmocka_unit_test(a_secret_takes_a_pasted_line_and_gives_nothing_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

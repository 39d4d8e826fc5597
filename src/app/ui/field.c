/* Editing text, with the keys that every editor has. */
#include "app/ui/field.h"

#include "app/platform/platform.h"

#include <ctype.h>
#include <string.h>

static size_t selection_start(const TextField *field) {
    return field->caret < field->anchor ? field->caret : field->anchor;
}

static size_t selection_end(const TextField *field) {
    return field->caret < field->anchor ? field->anchor : field->caret;
}

void field_select(TextField *field, size_t anchor, size_t caret) {
    field->anchor = anchor;
    field->caret = caret;
}

void field_set(TextField *field, const char *text) {
    field->text[0] = '\0';
    field_select(field, 0, 0);
    field_type(field, text);
}

bool field_type(TextField *field, const char *text) {
    const bool has_lines = field->kind == FIELD_LINES;
    Span typed = {text, strlen(text)};
    typed = !has_lines && strpbrk(text, "\r\n") ? tl_trim(typed) : typed;
    char *at = field->text + selection_start(field);
    const char *rest = field->text + selection_end(field);
    const size_t rest_size = strlen(rest) + 1;
    if (selection_start(field) + typed.size + rest_size >
        (field->kind == FIELD_SHORT ? FIELD_BYTES : LONG_FIELD_BYTES)) {
        return false;
    }
    rest = memmove(at + typed.size, rest, rest_size);
    for (size_t index = 0; index < typed.size; index++) {
        char byte = typed.start[index];
        if (byte == '\r' && typed.start[index + 1] == '\n') {
            continue;
        }
        *at++ = (char)(byte != '\r' && byte != '\n' ? byte : has_lines ? '\n' : ' ');
    }
    memmove(at, rest, rest_size);
    field->caret = field->anchor = (size_t)(at - field->text);
    return true;
}

Span field_words(const TextField *field) {
    return tl_trim((Span){field->text, strlen(field->text)});
}

char *field_selected_text(const TextField *field) {
    size_t size = selection_end(field) - selection_start(field);
    return size > 0 && field->kind != FIELD_SECRET
               ? strndup(field->text + selection_start(field), size)
               : NULL;
}

static bool is_inside_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

static size_t place_before(const char *text, size_t at, bool by_word) {
    while (by_word && at > 0 && !is_in_word(text[at - 1])) {
        at--;
    }
    while (by_word && at > 0 && is_in_word(text[at - 1])) {
        at--;
    }
    at -= !by_word && at > 0;
    while (at > 0 && is_inside_character(text[at])) {
        at--;
    }
    return at;
}

static size_t place_after(const char *text, size_t at, bool by_word) {
    while (by_word && text[at] && !is_in_word(text[at])) {
        at++;
    }
    while (by_word && is_in_word(text[at])) {
        at++;
    }
    at += !by_word && text[at];
    while (is_inside_character(text[at])) {
        at++;
    }
    return at;
}

static size_t line_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

Span field_line_so_far(const TextField *field) {
    const size_t start = line_start(field->text, field->caret);
    return (Span){field->text + start, field->caret - start};
}

static size_t line_end(const char *text, size_t at) {
    return at + strcspn(text + at, "\n");
}

/* As far into the line that holds `other` as `at` is into its own. */
static size_t same_column(const char *text, size_t at, size_t other) {
    size_t place = line_start(text, other);
    const size_t end = line_end(text, other);
    for (size_t passed = line_start(text, at); passed < at && place < end;
         passed = place_after(text, passed, false)) {
        place = place_after(text, place, false);
    }
    return place;
}

/* Where a key leads. False if it is not one that moves. */
static bool find_goal(const TextField *field, int key, bool goes_far, size_t *goal) {
    const char *text = field->text;
    const size_t start = line_start(text, field->caret);
    const size_t end = line_end(text, field->caret);
    if (key == KEY_LEFT || key == KEY_BACKSPACE) {
        *goal = place_before(text, field->caret, goes_far);
    } else if (key == KEY_RIGHT || key == KEY_DELETE) {
        *goal = place_after(text, field->caret, goes_far);
    } else if (key == KEY_HOME) {
        *goal = goes_far ? 0 : start;
    } else if (key == KEY_END) {
        *goal = goes_far ? strlen(text) : end;
    } else if (key == KEY_UP && start > 0) {
        *goal = same_column(text, field->caret, start - 1);
    } else if (key == KEY_DOWN && text[end]) {
        *goal = same_column(text, field->caret, end + 1);
    } else {
        return false;
    }
    return true;
}

bool field_press(TextField *field, int key, unsigned modifiers) {
    const bool has_selection = field->caret != field->anchor;
    size_t goal = 0;
    if (key == 'a' && modifiers == MODIFIER_CONTROL) {
        field_select(field, 0, strlen(field->text));
    } else if (!find_goal(field, key, modifiers & MODIFIER_CONTROL, &goal)) {
        return false;
    } else if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        field->caret = has_selection ? field->caret : goal;
        field_type(field, "");
    } else if (modifiers & MODIFIER_SHIFT) {
        field->caret = goal;
    } else {
        goal = has_selection && key == KEY_LEFT    ? selection_start(field)
               : has_selection && key == KEY_RIGHT ? selection_end(field)
                                                   : goal;
        field_select(field, goal, goal);
    }
    return true;
}

void ui_focus(Ui *ui, TextField *field) {
    ui->focus = field;
    if (field->kind != FIELD_LINES) {
        field_select(field, 0, strlen(field->text));
    }
}

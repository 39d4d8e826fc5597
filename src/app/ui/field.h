/* Text that the player can edit: field.c changes it, and field_view.c shows it. */
#ifndef TALUS_APP_UI_FIELD_H
#define TALUS_APP_UI_FIELD_H

#include "app/ui/ui.h"
#include "text/words.h"

enum { FIELD_BYTES = 128, LONG_FIELD_BYTES = 32768 };

typedef enum FieldKind {
    FIELD_SHORT, /* one line of FIELD_BYTES; the others hold LONG_FIELD_BYTES */
    FIELD_LONG,
    FIELD_SECRET, /* one line, which is shown as dots and cannot be copied */
    FIELD_LINES,
} FieldKind;

/* All zeros, and then `kind`. */
struct TextField {
    FieldKind kind;
    size_t caret, anchor; /* in bytes; what lies between them is selected */
    float scroll;         /* points: along one line, or down several */
    char text[LONG_FIELD_BYTES];
};

void field_set(TextField *field, const char *text);
void field_select(TextField *field, size_t anchor, size_t caret);

/* It replaces the selection. A field of one line takes pasted lines as one, without the white space
 * round them. False, with nothing changed, if it does not fit. */
bool field_type(TextField *field, const char *text);

/* Takes the keys that move the caret, select or delete. False for any other, and for Up or Down
 * with no line to go to. */
bool field_press(TextField *field, int key, unsigned modifiers);

/* Its text, without the white space at either end. */
Span field_words(const TextField *field);

/* What lies before the caret on its line. */
Span field_line_so_far(const TextField *field);

/* Free it. NULL if nothing is selected, or the field is a secret. */
char *field_selected_text(const TextField *field);

/* Gives it the keyboard. A field of one line is selected, so that typing replaces it. */
void ui_focus(Ui *ui, TextField *field);

/* A click gives it the keyboard. `indent` leaves room at its left, and `prompt` shows while it is
 * empty. */
void ui_field(Ui *ui, Rect rect, float indent, TextField *field, const char *prompt, bool is_wrong);

/* What a field of several lines needs to show them all, or `most_rows` of them. */
float ui_field_height(Ui *ui, float width, float indent, const TextField *field, int32_t most_rows);

#endif

/* A line of text that the player can edit. */
#ifndef TALUS_APP_UI_FIELD_H
#define TALUS_APP_UI_FIELD_H

#include "app/ui/ui.h"

enum { FIELD_BYTES = 128 };

struct TextField {
    char text[FIELD_BYTES];
    size_t caret;  /* in bytes */
    bool selected; /* all of it, so that typing replaces it */
};

void field_set(TextField *field, const char *text);

/* What does not fit is dropped whole. */
void field_type(TextField *field, const char *text);

/* Takes the keys that move the caret or delete, and ignores the rest. */
void field_press(TextField *field, int key);

void ui_focus(Ui *ui, TextField *field);

/* A click gives it the keyboard. `indent` leaves room at its left, and `prompt` shows while it is
 * empty. */
void ui_field(Ui *ui, Rect rect, float indent, TextField *field, const char *prompt, bool is_wrong);

#endif

#include "app/ui/field.h"

#include "app/platform/platform.h"

#include <math.h>
#include <string.h>

void field_set(TextField *field, const char *text) {
    *field = (TextField){0};
    field_type(field, text);
}

void field_type(TextField *field, const char *text) {
    if (field->selected) {
        *field = (TextField){0};
    }
    size_t length = strlen(field->text);
    size_t added = strlen(text);
    if (length + added < FIELD_BYTES) {
        char *caret = field->text + field->caret;
        memmove(caret + added, caret, length - field->caret + 1);
        for (size_t index = 0; index < added; index++) {
            caret[index] = text[index];
        }
        field->caret += added;
    }
}

static size_t character_before(const TextField *field) {
    size_t at = field->caret - (field->caret > 0);
    while (at > 0 && ((unsigned char)field->text[at] & 0xC0) == 0x80) {
        at--;
    }
    return at;
}

static size_t character_after(const TextField *field) {
    const char *at = field->text + field->caret;
    if (*at) {
        utf8_next(&at);
    }
    return (size_t)(at - field->text);
}

static void remove_bytes(TextField *field, size_t start, size_t end) {
    memmove(field->text + start, field->text + end, strlen(field->text + end) + 1);
    field->caret = start;
}

void field_press(TextField *field, int key) {
    size_t length = strlen(field->text);
    if (field->selected && (key == KEY_BACKSPACE || key == KEY_DELETE)) {
        remove_bytes(field, 0, length);
    } else if (key == KEY_BACKSPACE) {
        remove_bytes(field, character_before(field), field->caret);
    } else if (key == KEY_DELETE) {
        remove_bytes(field, field->caret, character_after(field));
    } else if (key == KEY_LEFT || key == KEY_HOME) {
        field->caret = key == KEY_HOME || field->selected ? 0 : character_before(field);
    } else if (key == KEY_RIGHT || key == KEY_END) {
        field->caret = key == KEY_END ? length : character_after(field);
    } else {
        return;
    }
    field->selected = false;
}

void ui_focus(Ui *ui, TextField *field) {
    ui->focus = field;
    field->caret = strlen(field->text);
    field->selected = field->caret > 0;
}

void ui_field(Ui *ui, Rect rect, float indent, TextField *field, const char *prompt,
              bool is_wrong) {
    if (ui_clicked(ui, rect)) {
        ui_focus(ui, field);
    }
    bool focused = ui->focus == field;
    ui_box(ui, rect, CORNER_RADIUS, COLOR_BACKDROP);
    ui_outline(ui, rect, CORNER_RADIUS,
               is_wrong  ? COLOR_ERROR
               : focused ? COLOR_ACCENT
                         : COLOR_HOVER);
    Rect inside = rect_inset(rect, SPACE, SPACE_SMALL + 1);
    rect_cut_left(&inside, indent);
    char head[FIELD_BYTES] = "";
    memcpy(head, field->text, field->caret);
    float caret = fminf(ui_text_width(ui, TEXT_BODY, head) - 1, inside.width);
    if (focused && field->selected) {
        ui_box(ui, (Rect){inside.x, inside.y, caret, inside.height}, 2, COLOR_TRACK);
    } else if (focused) {
        ui_box(ui, (Rect){inside.x + caret - 1, inside.y, 1, inside.height}, 0, COLOR_ACCENT);
    }
    if (field->text[0]) {
        ui_text(ui, inside, TEXT_BODY, ALIGN_LEFT, is_wrong ? COLOR_ERROR : COLOR_TEXT,
                field->text);
    } else {
        ui_text(ui, inside, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, prompt);
    }
}

/* A field is a stack of rows, of which most have one. It scrolls to keep its caret in view. */
#include "app/ui/field.h"

#include <string.h>

enum {
    TOP_MARGIN = (CONTROL_HEIGHT - LINE_HEIGHT) / 2, /* points */
    MOST_DOTS = 32,
    SELECTING = -1, /* as Ui.dragged */
};

static const char DOT[] = "\u2022";

typedef struct Row {
    const char *start, *end;
    const char *next; /* NULL after the last */
} Row;

static Row row_at(Ui *ui, const TextField *field, const char *start, float width) {
    if (field->kind != FIELD_LINES) {
        return (Row){start, start + strlen(start), NULL};
    }
    const char *next = ui_line_end(ui, start, width);
    bool is_broken = next > start && next[-1] == '\n';
    return (Row){start, next - is_broken, is_broken || *next ? next : NULL};
}

/* Of the row that holds a place, and the row itself. */
static int32_t row_number(Ui *ui, const TextField *field, const char *place, float width,
                          Row *row) {
    int32_t number = 0;
    for (*row = row_at(ui, field, field->text, width); row->next && row->next <= place; number++) {
        *row = row_at(ui, field, row->next, width);
    }
    return number;
}

static int32_t count_rows(Ui *ui, const TextField *field, float width) {
    return 1 + row_number(ui, field, strchr(field->text, '\0'), width, &(Row){0});
}

/* `point` is from the top left of the text. */
static size_t place_at(Ui *ui, const TextField *field, float width, Point point) {
    Row row = row_at(ui, field, field->text, width);
    for (int32_t above = (int32_t)(point.y / LINE_HEIGHT); row.next && above > 0; above--) {
        row = row_at(ui, field, row.next, width);
    }
    const char *place = row.start;
    for (const char *next = place; place < row.end; place = next) {
        utf8_next(&next);
        float advance = ui_span_width(ui, place, next);
        if (point.x < advance / 2) {
            break;
        }
        point.x -= advance;
    }
    return (size_t)(place - field->text);
}

/* Returns the top left of the text. */
static Point follow_caret(Ui *ui, Rect inside, TextField *field) {
    const char *caret = field->text + field->caret;
    const bool has_lines = field->kind == FIELD_LINES;
    Row row;
    float near = LINE_HEIGHT * (float)row_number(ui, field, caret, inside.width, &row);
    float far = near + LINE_HEIGHT - inside.height;
    float most = LINE_HEIGHT * (float)count_rows(ui, field, inside.width) - inside.height;
    if (!has_lines) {
        near = ui->focus == field ? ui_span_width(ui, row.start, caret) : 0;
        far = near - inside.width;
        most = ui_span_width(ui, row.start, row.end) - inside.width;
    }
    field->scroll = fmaxf(0, fminf(fmaxf(fminf(field->scroll, near), far), most));
    return (Point){inside.x - (has_lines ? 0 : field->scroll),
                   inside.y - (has_lines ? field->scroll : 0)};
}

static void show_row(Ui *ui, Rect rect, const TextField *field, Row row, Color color) {
    const char *caret = field->text + field->caret;
    const char *anchor = field->text + field->anchor;
    const char *first = caret < anchor ? caret : anchor;
    const char *last = caret < anchor ? anchor : caret;
    first = first > row.start ? first : row.start;
    last = last < row.end ? last : row.end;
    if (ui->focus == field && first < last) {
        ui_box(ui,
               (Rect){rect.x + ui_span_width(ui, row.start, first), rect.y + 1,
                      ui_span_width(ui, first, last), rect.height - 2},
               2, COLOR_TRACK);
    }
    ui_span(ui, rect, color, row.start, row.end);
    if (ui->focus == field && caret == anchor && caret >= row.start &&
        (!row.next || caret < row.next)) {
        float x = rect.x + ui_span_width(ui, row.start, caret);
        ui_box(ui, (Rect){x - 1, rect.y + 1, 1, rect.height - 2}, 0, COLOR_ACCENT);
    }
}

static void show_text(Ui *ui, Rect inside, TextField *field, bool is_clicked, Color color) {
    const Point corner = follow_caret(ui, inside, field);
    if (is_clicked || (ui->focus == field && ui->dragged == SELECTING)) {
        size_t place = place_at(ui, field, inside.width, point_less(ui->input.pointer, corner));
        field_select(field, is_clicked ? place : field->anchor, place);
        ui->dragged = SELECTING;
    }
    Rect rect = {corner.x, corner.y, inside.width, LINE_HEIGHT};
    for (Row row = {.next = field->text}; row.next;) {
        row = row_at(ui, field, row.next, inside.width);
        if (ui_in_view(ui, rect)) {
            show_row(ui, rect, field, row, color);
        }
        rect.y += LINE_HEIGHT;
    }
}

static void show_dots(Ui *ui, Rect inside, const TextField *field) {
    const size_t size = strlen(DOT);
    char dots[MOST_DOTS * sizeof DOT] = "";
    for (size_t count = 0; count < MOST_DOTS && field->text[count]; count++) {
        memcpy(dots + count * size, DOT, sizeof DOT);
    }
    const char *end = strchr(dots, '\0');
    float width = ui_span_width(ui, dots, end);
    if (ui->focus == field && field->caret != field->anchor) {
        ui_box(ui, (Rect){inside.x, inside.y + 1, width, inside.height - 2}, 2, COLOR_TRACK);
    } else if (ui->focus == field) {
        width =
            field->caret < MOST_DOTS ? ui_span_width(ui, dots, dots + field->caret * size) : width;
        ui_box(ui, (Rect){inside.x + width - 1, inside.y + 1, 1, inside.height - 2}, 0,
               COLOR_ACCENT);
    }
    ui_span(ui, inside, COLOR_TEXT, dots, end);
}

void ui_field(Ui *ui, Rect rect, float indent, TextField *field, const char *prompt,
              bool is_wrong) {
    const bool is_clicked = ui_clicked(ui, rect);
    const bool has_lines = field->kind == FIELD_LINES;
    if (is_clicked) {
        ui_focus(ui, field);
    }
    ui_box(ui, rect, CORNER_RADIUS, COLOR_BACKDROP);
    ui_outline(ui, rect, CORNER_RADIUS,
               is_wrong             ? COLOR_ERROR
               : ui->focus == field ? COLOR_ACCENT
                                    : COLOR_HOVER);
    Rect inside = rect_inset(rect, SPACE, has_lines ? TOP_MARGIN : (rect.height - LINE_HEIGHT) / 2);
    rect_cut_left(&inside, indent);
    const Rect outer_clip = ui_narrow(ui, rect_inset(inside, -1, 0));
    if (!field->text[0] && has_lines) {
        ui_paragraph(ui, inside, COLOR_QUIET, prompt);
    } else if (!field->text[0]) {
        ui_text(ui, inside, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, prompt);
    }
    if (field->kind == FIELD_SECRET) {
        show_dots(ui, inside, field);
    } else {
        show_text(ui, inside, field, is_clicked && field->kind != FIELD_SHORT,
                  is_wrong ? COLOR_ERROR : COLOR_TEXT);
    }
    ui->clip = outer_clip;
}

float ui_field_height(Ui *ui, float width, float indent, const TextField *field,
                      int32_t most_rows) {
    int32_t rows = tl_min(most_rows, count_rows(ui, field, width - 2 * SPACE - indent));
    return (float)(rows * LINE_HEIGHT + 2 * TOP_MARGIN);
}

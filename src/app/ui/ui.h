/* An immediate-mode interface layer. Each frame its user lays everything out afresh, in points,
 * and gets a DrawList. Comparing that with the last one tells whether anything needs drawing. */
#ifndef TALUS_APP_UI_UI_H
#define TALUS_APP_UI_UI_H

#include "app/ui/font.h"
#include "app/ui/theme.h"

typedef enum TextStyle {
    TEXT_BODY,
    TEXT_STRONG,
    TEXT_SMALL,
    TEXT_CAPTION,
    TEXT_TITLE,
    TEXT_DISPLAY
} TextStyle;
typedef enum Alignment { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Alignment;

/* What the player has done since the last frame. */
typedef struct UiInput {
    Point pointer;
    bool present; /* the pointer is in the window */
    bool clicked;
    bool held;
    float notches;
} UiInput;

enum { HINT_BYTES = 320, MOST_SHIELDS = 8 };

static const float SCROLL_PER_NOTCH = 2 * (CONTROL_HEIGHT + SPACE_SMALL); /* points */

/* What the control under the pointer says of itself. */
typedef struct Hint {
    Rect rect;
    char name[HINT_BYTES], keys[HINT_BYTES], help[HINT_BYTES];
    bool floats; /* its name is shown beside it, as well as in the status line */
} Hint;

typedef struct TextField TextField;

typedef struct Ui {
    Fonts *fonts;
    float scale;
    bool is_high_contrast;
    bool is_compact; /* so controls are sized for a finger */
    float rightmost; /* that anything has reached, clipped or not, since this was last set */
    UiInput input;
    bool inert;       /* what is laid out meanwhile ignores the pointer */
    Rect clip;        /* nothing outside it is drawn or hit */
    int32_t dragged;  /* the slider that the held button has, or 0 */
    TextField *focus; /* what takes the keyboard, or NULL */
    Hint hint;        /* its name is empty if there is none */
    Rect shields[MOST_SHIELDS];
    int32_t shield_count;
    DrawList *list;
    DrawList lists[2]; /* this frame's and the last's */
} Ui;

static inline float ui_control_height(const Ui *ui) {
    return ui->is_compact ? FINGER_HEIGHT : CONTROL_HEIGHT;
}

void ui_begin(Ui *ui, Rect window, float scale);

/* Uses up the input. True if the list differs from the last frame's. */
bool ui_end(Ui *ui);

/* Cuts the clip down to its part inside `rect`, and returns what it was. */
Rect ui_narrow(Ui *ui, Rect rect);

bool ui_hovered(const Ui *ui, Rect rect);

/* Keeps the pointer from the world under a control that floats on it. Ask between frames. */
void ui_shield(Ui *ui, Rect rect);
bool ui_is_shielded(const Ui *ui, Point point);

bool ui_in_view(const Ui *ui, Rect rect);

/* Only the first to ask gets a click. */
bool ui_clicked(Ui *ui, Rect rect);

/* Offers a hint, which is taken if the pointer is on `rect`. */
void ui_hint(Ui *ui, Rect rect, const char *name, const char *keys, const char *help);

void ui_box(Ui *ui, Rect rect, float radius, Color color);
void ui_outline(Ui *ui, Rect rect, float radius, Color color);
void ui_ring(Ui *ui, Point center, float radius, float width, Color color);
void ui_line(Ui *ui, Point from, Point to, float width, Color color);
void ui_round_line(Ui *ui, Point from, Point to, float width, Color color);

/* Stretches a picture of `size` pixels, from a slot of draw_list.h, over a box. */
void ui_image(Ui *ui, Rect rect, float radius, int32_t slot, Point size);

/* A box that floats over everything else. */
void ui_card(Ui *ui, Rect rect);

/* For a caption. Only a to z change. */
void ui_capitalise(char *text);

float ui_text_width(Ui *ui, TextStyle style, const char *text);

/* One line, centred on the rectangle's height, and cut short with an ellipsis if too wide. */
void ui_text(Ui *ui, Rect rect, TextStyle style, Alignment alignment, Color color,
             const char *text);

/* Body text, wrapped to a width. */
float ui_paragraph_height(Ui *ui, float width, const char *text);
void ui_paragraph(Ui *ui, Rect rect, Color color, const char *text);

/* Where such text's second line begins, and a stretch of it that is drawn however wide. */
const char *ui_line_end(Ui *ui, const char *text, float room);
float ui_span_width(Ui *ui, const char *start, const char *end);
void ui_span(Ui *ui, Rect rect, Color color, const char *start, const char *end);

/* A row or tile for the caller to fill. True if clicked. */
bool ui_item(Ui *ui, Rect rect, bool chosen);

bool ui_button(Ui *ui, Rect rect, const char *label, bool chosen);

/* Moves `offset` by the wheel and by a bar at the right of `view`, over content this tall. */
void ui_scroll(Ui *ui, Rect view, float content_height, float *offset);

#endif

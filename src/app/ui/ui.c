/* Boxes and baselines are moved to whole pixels here, so they are sharp at any scale. */
#include "app/ui/ui.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { ELLIPSIS = 0x2026, SCROLL_BAR_WIDTH = 4 };

static const float CAPITAL_HEIGHT = 0.73f; /* of the em */
static const Point NO_GLYPH = {-1, 0};

static const struct {
    FontWeight weight;
    float size; /* points */
} TYPE_SCALE[] = {
    [TEXT_BODY] = {WEIGHT_REGULAR, 13},  [TEXT_STRONG] = {WEIGHT_STRONG, 13},
    [TEXT_SMALL] = {WEIGHT_REGULAR, 11}, [TEXT_CAPTION] = {WEIGHT_STRONG, 11},
    [TEXT_TITLE] = {WEIGHT_STRONG, 18},  [TEXT_DISPLAY] = {WEIGHT_STRONG, 26},
};

void ui_begin(Ui *ui, Rect window, float scale) {
    fonts_tidy(ui->fonts);
    ui->scale = scale;
    ui->clip = window;
    ui->inert = false;
    ui->shield_count = 0;
    ui->hint = (Hint){0};
    ui->list = &ui->lists[ui->list == &ui->lists[0]];
    ui->list->count = 0;
}

bool ui_end(Ui *ui) {
    ui->input.clicked = false;
    ui->input.notches = 0;
    ui->dragged = ui->input.held ? ui->dragged : 0;
    return ui->lists[0].count != ui->lists[1].count ||
           memcmp(ui->lists[0].shapes, ui->lists[1].shapes, ui->list->count * sizeof(Shape)) != 0;
}

Rect ui_narrow(Ui *ui, Rect rect) {
    const Rect outer = ui->clip;
    ui->clip = rect_common(outer, rect);
    return outer;
}

bool ui_hovered(const Ui *ui, Rect rect) {
    return !ui->inert && ui->input.present && rect_holds(rect, ui->input.pointer) &&
           rect_holds(ui->clip, ui->input.pointer);
}

void ui_shield(Ui *ui, Rect rect) {
    if (ui->shield_count < MOST_SHIELDS) {
        ui->shields[ui->shield_count++] = rect;
    }
}

bool ui_is_shielded(const Ui *ui, Point point) {
    for (int32_t index = 0; index < ui->shield_count; index++) {
        if (rect_holds(ui->shields[index], point)) {
            return true;
        }
    }
    return false;
}

bool ui_in_view(const Ui *ui, Rect rect) {
    return rect.height > 0 && rect.y + rect.height > ui->clip.y &&
           rect.y < ui->clip.y + ui->clip.height;
}

bool ui_clicked(Ui *ui, Rect rect) {
    if (!ui->input.clicked || !ui_hovered(ui, rect)) {
        return false;
    }
    ui->input.clicked = false;
    return true;
}

void ui_hint(Ui *ui, Rect rect, const char *name, const char *keys, const char *help) {
    if (ui_hovered(ui, rect)) {
        ui->hint = (Hint){.rect = rect};
        snprintf(ui->hint.name, HINT_BYTES, "%s", name);
        snprintf(ui->hint.keys, HINT_BYTES, "%s", keys);
        snprintf(ui->hint.help, HINT_BYTES, "%s", help);
    }
}

static Rect to_pixels(const Ui *ui, Rect rect) {
    float x = roundf(rect.x * ui->scale);
    float y = roundf(rect.y * ui->scale);
    return (Rect){x, y, roundf((rect.x + rect.width) * ui->scale) - x,
                  roundf((rect.y + rect.height) * ui->scale) - y};
}

static Shape upright_shape(Rect pixels, Color color) {
    return (Shape){.center = rect_center(pixels),
                   .half_size = {pixels.width / 2, pixels.height / 2},
                   .axis = {1, 0},
                   .glyph = NO_GLYPH,
                   .color = color};
}

static Color heightened(Color color) {
    const Color pairs[][2] = {
        {COLOR_BACKDROP, {0, 0, 0, 255}},    {COLOR_PANEL, {0, 0, 0, 255}},
        {COLOR_RAISED, {48, 53, 66, 255}},   {COLOR_HOVER, {84, 92, 112, 255}},
        {COLOR_RULE, {150, 156, 172, 255}},  {COLOR_TRACK, {150, 156, 172, 255}},
        {COLOR_QUIET, {226, 229, 236, 255}}, {COLOR_TEXT, {255, 255, 255, 255}},
        {COLOR_ACCENT, {255, 214, 90, 255}}, {COLOR_CHOSEN, {84, 62, 8, 255}},
    };
    for (size_t index = 0; index < sizeof pairs / sizeof *pairs; index++) {
        if (memcmp(&pairs[index][0], &color, sizeof color) == 0) {
            return pairs[index][1];
        }
    }
    return color;
}

static void add_shape(Ui *ui, Shape shape) {
    shape.color = ui->is_high_contrast ? heightened(shape.color) : shape.color;
    shape.clip = to_pixels(ui, ui->clip);
    ui->rightmost = fmaxf(ui->rightmost, (shape.center.x + shape.half_size.x) / ui->scale);
    /* A long list would otherwise fill the frame with what has scrolled away. */
    float reach = shape.half_size.x + shape.half_size.y + 1;
    if (shape.center.y + reach > shape.clip.y && shape.center.x + reach > shape.clip.x &&
        shape.center.x - reach < shape.clip.x + shape.clip.width &&
        shape.center.y - reach < shape.clip.y + shape.clip.height &&
        ui->list->count < DRAW_LIST_CAPACITY) {
        ui->list->shapes[ui->list->count++] = shape;
    }
}

void ui_box(Ui *ui, Rect rect, float radius, Color color) {
    Shape shape = upright_shape(to_pixels(ui, rect), color);
    shape.radius = radius * ui->scale;
    add_shape(ui, shape);
}

void ui_image(Ui *ui, Rect rect, float radius, int32_t slot, Point size) {
    Shape shape = upright_shape(to_pixels(ui, rect), (Color){255, 255, 255, 255});
    shape.radius = radius * ui->scale;
    shape.glyph = slot_corner(slot);
    shape.image = size;
    add_shape(ui, shape);
}

void ui_outline(Ui *ui, Rect rect, float radius, Color color) {
    Shape shape = upright_shape(to_pixels(ui, rect), color);
    shape.radius = radius * ui->scale;
    shape.stroke = fmaxf(1, floorf(ui->scale));
    add_shape(ui, shape);
}

void ui_ring(Ui *ui, Point center, float radius, float width, Color color) {
    float outer = (radius + width / 2) * ui->scale;
    Rect pixels = {center.x * ui->scale - outer, center.y * ui->scale - outer, 2 * outer,
                   2 * outer};
    Shape shape = upright_shape(pixels, color);
    shape.radius = outer;
    shape.stroke = width * ui->scale;
    add_shape(ui, shape);
}

static void add_line(Ui *ui, Point from, Point to, float width, float cap, Color color) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length > 0) {
        add_shape(ui,
                  (Shape){
                      .center = {(from.x + to.x) / 2 * ui->scale, (from.y + to.y) / 2 * ui->scale},
                      .half_size = {(length / 2 + cap) * ui->scale, width / 2 * ui->scale},
                      .radius = cap * ui->scale,
                      .axis = {(to.x - from.x) / length, (to.y - from.y) / length},
                      .glyph = NO_GLYPH,
                      .color = color,
                  });
    }
}

void ui_line(Ui *ui, Point from, Point to, float width, Color color) {
    add_line(ui, from, to, width, 0, color);
}

void ui_round_line(Ui *ui, Point from, Point to, float width, Color color) {
    add_line(ui, from, to, width, width / 2, color);
}

void ui_card(Ui *ui, Rect rect) {
    ui_box(ui, rect_inset(rect, -2, -2), CORNER_RADIUS + 4, COLOR_SHADOW);
    ui_box(ui, rect, CORNER_RADIUS + 2, COLOR_PANEL);
    ui_outline(ui, rect, CORNER_RADIUS + 2, COLOR_HOVER);
}

static Face face_of(const Ui *ui, TextStyle style) {
    return (Face){TYPE_SCALE[style].weight, (int32_t)roundf(TYPE_SCALE[style].size * ui->scale)};
}

static uint32_t next_printable(const char **text) {
    uint32_t character = utf8_next(text);
    return character < ' ' ? ' ' : character;
}

/* Where the text stops fitting in `room` pixels. `width` receives the width up to there. */
static const char *fit(Ui *ui, Face face, const char *text, float room, float *width) {
    *width = 0;
    while (*text) {
        const char *next = text;
        float advance = fonts_glyph(ui->fonts, face, next_printable(&next), 0).advance;
        if (*width + advance > room) {
            break;
        }
        *width += advance;
        text = next;
    }
    return text;
}

static void add_glyph(Ui *ui, Face face, Point *pen, uint32_t character, Color color) {
    Glyph glyph = fonts_glyph(ui->fonts, face, character, pen->x);
    if (glyph.in_atlas.width > 0) {
        Shape shape = upright_shape((Rect){floorf(pen->x) + glyph.offset.x, pen->y + glyph.offset.y,
                                           glyph.in_atlas.width, glyph.in_atlas.height},
                                    color);
        shape.glyph = (Point){glyph.in_atlas.x, glyph.in_atlas.y};
        add_shape(ui, shape);
    }
    pen->x += glyph.advance;
}

static Point start_of_line(Rect pixels, Face face) {
    return (Point){pixels.x, roundf(rect_center(pixels).y + CAPITAL_HEIGHT * (float)face.size / 2)};
}

void ui_capitalise(char *text) {
    for (; *text; text++) {
        *text = (char)(*text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text);
    }
}

float ui_text_width(Ui *ui, TextStyle style, const char *text) {
    float width = 0;
    fit(ui, face_of(ui, style), text, INFINITY, &width);
    /* The extra pixel is what rounding a rectangle of this width may lose. */
    return ceilf((width + 1) / ui->scale);
}

void ui_text(Ui *ui, Rect rect, TextStyle style, Alignment alignment, Color color,
             const char *text) {
    Face face = face_of(ui, style);
    Rect pixels = to_pixels(ui, rect);
    float width = 0;
    const char *end = fit(ui, face, text, pixels.width, &width);
    bool cut = *end != '\0';
    if (cut) {
        float ellipsis = fonts_glyph(ui->fonts, face, ELLIPSIS, 0).advance;
        end = fit(ui, face, text, pixels.width - ellipsis, &width);
        width += ellipsis;
    }
    Point pen = start_of_line(pixels, face);
    pen.x += roundf((pixels.width - width) * (float)alignment / ALIGN_RIGHT);
    while (text < end) {
        add_glyph(ui, face, &pen, next_printable(&text), color);
    }
    if (cut && width <= pixels.width) {
        add_glyph(ui, face, &pen, ELLIPSIS, color);
    }
}

/* Breaks after a space or a slash if it can, and always takes at least one character. */
const char *ui_line_end(Ui *ui, const char *text, float room) {
    float width = 0;
    const char *end = fit(ui, face_of(ui, TEXT_BODY), text, room * ui->scale, &width);
    const char *feed = memchr(text, '\n', (size_t)(end - text) + 1);
    if (feed || !*text) {
        return feed ? feed + 1 : text;
    }
    for (const char *at = end; *end && at > text; at--) {
        if (at[-1] == ' ' || at[-1] == '/') {
            return at;
        }
    }
    if (end == text) {
        utf8_next(&end);
    }
    return end;
}

float ui_paragraph_height(Ui *ui, float width, const char *text) {
    float height = 0;
    for (; *text; text = ui_line_end(ui, text, width)) {
        height += LINE_HEIGHT;
    }
    return height;
}

float ui_span_width(Ui *ui, const char *start, const char *end) {
    float width = 0;
    while (start < end) {
        width += fonts_glyph(ui->fonts, face_of(ui, TEXT_BODY), next_printable(&start), 0).advance;
    }
    return width / ui->scale;
}

void ui_span(Ui *ui, Rect rect, Color color, const char *start, const char *end) {
    Face face = face_of(ui, TEXT_BODY);
    Point pen = start_of_line(to_pixels(ui, rect), face);
    while (start < end) {
        add_glyph(ui, face, &pen, next_printable(&start), color);
    }
}

void ui_paragraph(Ui *ui, Rect rect, Color color, const char *text) {
    while (*text) {
        const char *end = ui_line_end(ui, text, rect.width);
        ui_span(ui, rect_cut_top(&rect, LINE_HEIGHT), color, text, end);
        text = end;
    }
}

bool ui_item(Ui *ui, Rect rect, bool chosen) {
    if (chosen) {
        ui_box(ui, rect, CORNER_RADIUS, COLOR_CHOSEN);
    } else if (ui_hovered(ui, rect)) {
        ui_box(ui, rect, CORNER_RADIUS, COLOR_HOVER);
    }
    return ui_clicked(ui, rect);
}

bool ui_button(Ui *ui, Rect rect, const char *label, bool chosen) {
    if (!chosen && !ui_hovered(ui, rect)) {
        ui_box(ui, rect, CORNER_RADIUS, COLOR_RAISED);
    }
    bool clicked = ui_item(ui, rect, chosen);
    ui_text(ui, rect, TEXT_BODY, ALIGN_CENTER, chosen ? COLOR_ACCENT : COLOR_TEXT, label);
    return clicked;
}

void ui_scroll(Ui *ui, Rect view, float content_height, float *offset) {
    float hidden = fmaxf(0, content_height - view.height);
    if (ui_hovered(ui, view)) {
        *offset -= ui->input.notches * SCROLL_PER_NOTCH;
    }
    Rect track = rect_cut_right(&view, SPACE);
    float thumb = fmaxf(CONTROL_HEIGHT, track.height * track.height / content_height);
    bool grabbed =
        ui->input.held && !ui->dragged && ui_hovered(ui, rect_inset(track, -SPACE_SMALL, 0));
    if (grabbed && track.height > thumb) {
        *offset = hidden * (ui->input.pointer.y - track.y - thumb / 2) / (track.height - thumb);
    }
    *offset = roundf(fmaxf(0, fminf(*offset, hidden)));
    if (hidden > 0) {
        Rect bar = {track.x + (SPACE - SCROLL_BAR_WIDTH) / 2.0f,
                    track.y + (track.height - thumb) * *offset / hidden, SCROLL_BAR_WIDTH, thumb};
        ui_box(ui, bar, SCROLL_BAR_WIDTH / 2.0f, grabbed ? COLOR_QUIET : COLOR_HOVER);
    }
}

/* The bar has a stretch for each stop of the map, with the stop and its label in the middle. */
#include "app/views/legend.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ROOMY_WIDTH = 640, /* points; a smaller viewport gets the compact legend */
    ROOMY_HEIGHT = 360,
    LABEL_WIDTH = 40, /* the room that one needs */
    TEXT_HEIGHT = 12,
    TICK_HEIGHT = 3,
};

enum { LEGEND_TEXT_BYTES = 32 };

/* In points. */
typedef struct Measures {
    float margin, padding, gap;
    float stretch, shortest_bar, bar_height;
} Measures;

static const Measures ROOMY = {SPACE_LARGE, 12, SPACE, LABEL_WIDTH, 216, 12};
static const Measures COMPACT = {SPACE_SMALL, SPACE, 3, LABEL_WIDTH / 2.0f, 144, 7};

typedef struct Parts {
    Rect card, title, bar, labels;
    float stretch;
} Parts;

static Parts lay_out(Rect viewport, const ColorMap *map) {
    Measures measures =
        viewport.width >= ROOMY_WIDTH && viewport.height >= ROOMY_HEIGHT ? ROOMY : COMPACT;
    float bar_width = fmaxf(measures.shortest_bar, measures.stretch * (float)map->count);
    Rect room = rect_inset(viewport, measures.margin, measures.margin);
    Parts parts = {.card = rect_cut_right(&room, bar_width + 2 * measures.padding),
                   .stretch = bar_width / (float)map->count};
    parts.card.height = 2 * (measures.padding + TEXT_HEIGHT + measures.gap) + measures.bar_height;
    Rect rest = rect_inset(parts.card, measures.padding, measures.padding);
    parts.title = rect_cut_top(&rest, TEXT_HEIGHT);
    parts.labels = rect_cut_bottom(&rest, TEXT_HEIGHT);
    parts.bar = rect_inset(rest, 0, measures.gap);
    return parts;
}

/* From the first stop to the last. */
static Rect scale_of(const Parts *parts) {
    return rect_inset(parts->bar, parts->stretch / 2, 0);
}

/* A box for each column of pixels, so that each has exactly the map's colour. */
static void show_bar(Ui *ui, const Parts *parts, const ColorMap *map) {
    Rect bar = parts->bar;
    Rect scale = scale_of(parts);
    int end = (int)roundf((bar.x + bar.width) * ui->scale);
    for (int column = (int)roundf(bar.x * ui->scale); column < end; column++) {
        Rect strip = {(float)column / ui->scale, bar.y, 1 / ui->scale, bar.height};
        ui_box(ui, strip, 0, color_map_at(map, (rect_center(strip).x - scale.x) / scale.width));
    }
    ui_outline(ui, rect_inset(bar, -1, -1), 2, COLOR_TRACK);
}

static void show_labels(Ui *ui, const Parts *parts, const ColorMap *map, TemperatureUnit unit) {
    int stride = parts->stretch < LABEL_WIDTH ? 2 : 1;
    for (int stop = 0; stop < map->count; stop += stride) {
        float x = scale_of(parts).x + (float)stop * parts->stretch;
        float width = parts->stretch * (float)stride;
        ui_box(ui, (Rect){x - 0.5f, parts->bar.y + parts->bar.height, 1, TICK_HEIGHT}, 0,
               COLOR_QUIET);
        char degrees[LEGEND_TEXT_BYTES];
        long converted = lround(unit_from_celsius(unit, map->stops[stop].value));
        snprintf(degrees, sizeof degrees, "%s%ld", converted < 0 ? "\u2212" : "", labs(converted));
        ui_text(ui, (Rect){x - width / 2, parts->labels.y, width, TEXT_HEIGHT}, TEXT_SMALL,
                ALIGN_CENTER, COLOR_TEXT, unit == UNIT_CELSIUS ? map->stops[stop].label : degrees);
    }
}

void legend_show(Ui *ui, Rect viewport, int32_t view, TemperatureUnit unit) {
    const ColorMap *map = color_map_of(view);
    if (!map) {
        return;
    }
    Parts parts = lay_out(viewport, map);
    if (parts.card.x < viewport.x || 2 * parts.card.height > viewport.height) {
        return;
    }
    char title[LEGEND_TEXT_BYTES];
    snprintf(title, sizeof title, "Temperature, %s", unit_symbol(unit));
    ui_card(ui, parts.card);
    ui_text(ui, parts.title, TEXT_CAPTION, ALIGN_LEFT, COLOR_TEXT,
            view == VIEW_HEAT ? title : map->title);
    show_bar(ui, &parts, map);
    show_labels(ui, &parts, map, view == VIEW_HEAT ? unit : UNIT_CELSIUS);
}

float legend_depth(Rect viewport, int32_t view) {
    const ColorMap *map = color_map_of(view);
    Rect card = map ? lay_out(viewport, map).card : (Rect){.y = viewport.y};
    return card.y + card.height - viewport.y;
}

Point legend_place(Rect viewport, const ColorMap *map, float value) {
    Parts parts = lay_out(viewport, map);
    Rect scale = scale_of(&parts);
    return (Point){scale.x + color_map_share(map, value) * scale.width, rect_center(scale).y};
}

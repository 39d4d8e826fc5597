/* The profiler: where a frame's time goes, where a step's does, and the memory. */
#include "app/views/marks/marks.h"

enum { BAR_WIDTH = 2, GRAPH_HEIGHT = 48, ROW_HEIGHT = 15, FIXED_ROWS = 5, MEBIBYTE = 1 << 20 };

static const float GRAPH_SECONDS = 0.05f;

static const struct {
    const char *name;
    Color color;
} PARTS[PART_COUNT] = {
    [PART_INPUT] = {"Input", {226, 229, 236, 255}},
    [PART_WAITING] = {"Waiting for the world", {240, 118, 106, 255}},
    [PART_FOLLOWING] = {"Following the world", {120, 214, 150, 255}},
    [PART_INTERFACE] = {"Interface", {232, 190, 112, 255}},
    [PART_DRAWING] = {"Drawing", {110, 168, 240, 255}},
};

TL_PRINTF(5, 6)
static void show_row(Ui *ui, Rect row, TextStyle style, const char *name, const char *format, ...) {
    char figure[LABEL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(figure, sizeof figure, format, arguments);
    va_end(arguments);
    ui_text(ui, row, style, ALIGN_LEFT, style == TEXT_CAPTION ? COLOR_TEXT : COLOR_QUIET, name);
    ui_text(ui, row, style, ALIGN_RIGHT, COLOR_TEXT, figure);
}

/* A line marks what the display allows a frame. */
static void show_graph(Sandbox *sandbox, Rect area) {
    Ui *ui = &sandbox->ui;
    const Meter *meter = &sandbox->meter;
    ui_box(ui, area, 0, COLOR_BACKDROP);
    float allowed = area.height / GRAPH_SECONDS / (float)platform_refresh_rate(sandbox->platform);
    Rect line = {area.x, area.y + fmaxf(0, area.height - allowed), area.width, 1};
    for (int32_t age = 1; age < METERED_FRAMES; age++) {
        Rect bar = rect_cut_left(&area, BAR_WIDTH);
        for (int part = 0; part < PART_COUNT; part++) {
            float seconds = meter->recent[(meter->newest + age) % METERED_FRAMES][part];
            ui_box(ui,
                   rect_cut_bottom(&bar, fminf(bar.height, GRAPH_HEIGHT * seconds / GRAPH_SECONDS)),
                   0, PARTS[part].color);
        }
    }
    ui_box(ui, line, 0, COLOR_TEXT);
}

static Rect next_row(Rect *rest) {
    return rect_cut_top(rest, ROW_HEIGHT);
}

static void show_frame(Sandbox *sandbox, Rect *rest) {
    Ui *ui = &sandbox->ui;
    const Meter *meter = &sandbox->meter;
    show_row(ui, next_row(rest), TEXT_CAPTION, "A frame on screen", "%.0f fps", meter->frame_rate);
    show_graph(sandbox, rect_inset(rect_cut_top(rest, GRAPH_HEIGHT + SPACE), 0, SPACE_SMALL));
    for (int part = 0; part < PART_COUNT; part++) {
        Rect row = next_row(rest);
        ui_dot(ui, (Point){row.x + 3, rect_center(row).y}, 3, PARTS[part].color);
        rect_cut_left(&row, BUTTON_PADDING);
        show_row(ui, row, TEXT_SMALL, PARTS[part].name, "%.1f ms", 1000 * meter->seconds[part]);
    }
}

void profiler_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const Meter *meter = &sandbox->meter;
    const Glance *glance = &sandbox->glance;
    if (!sandbox->shows_profiler) {
        return;
    }
    Rect room = rect_inset(sandbox->layout.viewport, SPACE, SPACE);
    int32_t rows = FIXED_ROWS + PART_COUNT + (meter->step_part_count + 1) / 2;
    Rect card = {room.x, room.y, BAR_WIDTH * (METERED_FRAMES - 1) + 2 * BUTTON_PADDING,
                 (float)(ROW_HEIGHT * rows + GRAPH_HEIGHT + 5 * SPACE)};
    ui_card(ui, card);
    Rect rest = rect_inset(card, BUTTON_PADDING, SPACE);
    show_frame(sandbox, &rest);
    rect_cut_top(&rest, SPACE);
    double total = 0;
    for (int32_t index = 0; index < meter->step_part_count; index++) {
        total += meter->step_parts[index].seconds;
    }
    show_row(ui, next_row(&rest), TEXT_CAPTION, "Four steps of the world", "%.2f ms", 1000 * total);
    Rect row = {0};
    for (int32_t index = 0; index < meter->step_part_count; index++) {
        const StepPart *part = &meter->step_parts[index];
        row = index % 2 ? row : next_row(&rest);
        show_row(ui, (index % 2 ? rect_cut_right : rect_cut_left)(&row, rest.width / 2 - SPACE),
                 TEXT_SMALL, word_label(part->name).text, "%.2f", 1000 * part->seconds);
    }
    rect_cut_top(&rest, SPACE);
    show_row(ui, next_row(&rest), TEXT_SMALL, "Runs on", "%s \u00d7 %d", glance->world.backend,
             glance->world.threads);
    show_row(ui, next_row(&rest), TEXT_SMALL, "Cells", "%.1f MiB",
             (double)glance->world.cell_bytes / MEBIBYTE);
    show_row(ui, next_row(&rest), TEXT_SMALL, "Rewind and undo", "%.1f of %.0f MiB",
             (double)glance->history_bytes / MEBIBYTE, (double)glance->history_budget / MEBIBYTE);
}

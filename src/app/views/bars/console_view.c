/* The console, above the world, and the candidates that drop from it. */
#include "app/views/bars/bars.h"

enum {
    HEADER_HEIGHT = CONTROL_HEIGHT + 2 * SPACE_SMALL, /* points */
    PROMPT_WIDTH = 16,
    LIST_WIDTH = 680,
    WORD_WIDTH = 180,
    ROW_HEIGHT = 22,
    MOST_INPUT_ROWS = 8,
    MOST_LISTED = 8,
};

static float line_height(Ui *ui, ConsoleLine *line, float width) {
    if (line->width != width) {
        line->width = width;
        line->height = fmaxf(LINE_HEIGHT, ui_paragraph_height(ui, width, line->text));
    }
    return line->height;
}

/* New lines do not move what the player has scrolled back to. Returns the height of all. */
static float scroll(Ui *ui, Console *console, Rect area, float width) {
    Scrollback *scrollback = &console->scrollback;
    float height = 0;
    for (int32_t index = 0; index < scrollback->count; index++) {
        const float own = line_height(ui, scrollback_line(scrollback, index), width);
        height += own;
        console->scroll +=
            console->scroll > 0 && index >= scrollback->count - console->unseen ? own : 0;
    }
    const float hidden = fmaxf(0, height - area.height);
    float offset = hidden - console->scroll;
    ui_scroll(ui, area, height, &offset);
    console->scroll = fmaxf(0, roundf(hidden) - offset);
    console->unseen = 0;
    console->page = area.height;
    return height;
}

static void show_lines(Ui *ui, Console *console, Rect area) {
    const Color colors[] = {[LINE_OUTPUT] = COLOR_TEXT,
                            [LINE_ERROR] = COLOR_ERROR,
                            [LINE_COMMAND] = COLOR_QUIET,
                            [LINE_CONTINUATION] = COLOR_QUIET};
    const Rect outer_clip = ui_narrow(ui, area);
    Rect rest = rect_inset(area, SPACE_LARGE, 0);
    const float width = rest.width - PROMPT_WIDTH;
    rest.y += area.height - scroll(ui, console, area, width);
    rest.y += console->scroll;
    for (int32_t index = 0; index < console->scrollback.count; index++) {
        const ConsoleLine *line = scrollback_line(&console->scrollback, index);
        Rect row = rect_cut_top(&rest, line->height);
        if (ui_in_view(ui, row)) {
            Rect margin = rect_cut_left(&row, PROMPT_WIDTH);
            ui_text(ui, rect_cut_top(&margin, LINE_HEIGHT), TEXT_STRONG, ALIGN_LEFT, COLOR_QUIET,
                    line->kind == LINE_COMMAND ? ">" : "");
            ui_paragraph(ui, row, colors[line->kind], line->text);
        }
    }
    ui->clip = outer_clip;
}

static void show_greeting(Sandbox *sandbox, Rect area) {
    char text[LABEL_BYTES];
    snprintf(text, sizeof text,
             "Lua 5.4, with The Powder Toy's names. Tab completes one, and says what it does.\n"
             "Try  sim.createBox(%s, elem.DEFAULT_PT_WATR)",
             sandbox->camera.is_3d ? "20, 40, 20, 40, 50, 40" : "40, 60, 80, 90");
    area = rect_inset(area, SPACE_LARGE + PROMPT_WIDTH, 0);
    ui_paragraph(&sandbox->ui,
                 rect_cut_bottom(&area, ui_paragraph_height(&sandbox->ui, area.width, text)),
                 COLOR_QUIET, text);
}

static void show_header(Sandbox *sandbox, Rect row) {
    Ui *ui = &sandbox->ui;
    row.width += SPACE;
    if (ui_icon_button(ui, rect_cut_right(&row, CONTROL_HEIGHT), ICON_CLOSE, false)) {
        console_close(sandbox);
    }
    rect_cut_right(&row, SPACE_SMALL);
    if (ui_row_button(ui, &row, rect_cut_right, "Clear", "Empties the console; so does Ctrl+L")) {
        scrollback_clear(&sandbox->console.scrollback);
    }
    if (ui_row_button(ui, &row, rect_cut_right, "Copy", "All that the console shows")) {
        console_copy(sandbox);
    }
    ui_text(ui, row, TEXT_CAPTION, ALIGN_LEFT, COLOR_QUIET, "LUA CONSOLE");
}

static void show_candidates(Sandbox *sandbox, Rect *rest, int32_t count) {
    Console *console = &sandbox->console;
    Completion *completion = &console->completion;
    const int32_t first = tl_max(0, completion->taken) / MOST_LISTED * MOST_LISTED;
    Ui *ui = &sandbox->ui;
    for (int32_t index = first; index < first + count; index++) {
        Rect row = rect_cut_top(rest, ROW_HEIGHT);
        if ((size_t)index >= completion->count) {
            continue;
        }
        if (ui_item(ui, rect_inset(row, -SPACE_SMALL, 0), index == completion->taken)) {
            completion_take(completion, &console->input, index);
            completion->is_open = false;
        }
        ui_text(ui, rect_cut_left(&row, WORD_WIDTH), TEXT_BODY, ALIGN_LEFT,
                index == completion->taken ? COLOR_ACCENT : COLOR_TEXT,
                completion->candidates[index].word);
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, completion->candidates[index].help);
    }
}

/* The list while it is open, and under it all the help of the one that was taken. */
static void show_completion(Sandbox *sandbox, Rect input) {
    const Completion *completion = &sandbox->console.completion;
    Ui *ui = &sandbox->ui;
    const int32_t rows = completion->is_open ? tl_min((int32_t)completion->count, MOST_LISTED) : 0;
    char foot[NOTICE_BYTES] = "";
    if (completion->count > 0 && completion->taken >= 0) {
        const Candidate *taken = &completion->candidates[completion->taken];
        snprintf(foot, sizeof foot, "%s%s%s", taken->help[0] ? taken->word : "",
                 taken->help[0] == '(' || !taken->help[0] ? "" : "  ", taken->help);
    } else if (completion->is_open) {
        snprintf(foot, sizeof foot, "%zu names. Tab goes through them.", completion->count);
    }
    if (rows == 0 && !foot[0]) {
        return;
    }
    Rect rest = {input.x + SPACE + PROMPT_WIDTH, input.y + input.height + SPACE_LARGE + SPACE_SMALL,
                 fminf(LIST_WIDTH, input.width - 2 * SPACE - PROMPT_WIDTH), 0};
    const float gap = rows > 0 && foot[0] ? SPACE + 1 : 0;
    rest.height = (float)(rows * ROW_HEIGHT) + gap + ui_paragraph_height(ui, rest.width, foot);
    const Rect card = rect_inset(rest, -BUTTON_PADDING, -SPACE);
    ui_card(ui, card);
    ui_shield(ui, card);
    if (ui->input.clicked && ui_hovered(ui, card)) {
        ui_focus(ui, &sandbox->console.input);
    }
    show_candidates(sandbox, &rest, rows);
    if (gap > 0) {
        ui_box(ui, rect_inset(rect_cut_top(&rest, gap), 0, SPACE_SMALL), 0, COLOR_RULE);
    }
    ui_paragraph(ui, rest, COLOR_TEXT, foot);
}

void console_show(Sandbox *sandbox) {
    Console *console = &sandbox->console;
    Ui *ui = &sandbox->ui;
    if (!console->is_open) {
        return;
    }
    Rect area = sandbox->layout.console;
    if (ui->input.clicked && ui_hovered(ui, area)) {
        ui_focus(ui, &console->input);
        console->completion.is_open = false;
    }
    show_header(sandbox, bar_row(rect_cut_top(&area, HEADER_HEIGHT)));
    const int32_t rows = tl_clamp((int32_t)area.height / LINE_HEIGHT - 2, 1, MOST_INPUT_ROWS);
    const float height =
        ui_field_height(ui, area.width - 2 * SPACE, PROMPT_WIDTH, &console->input, rows);
    const Rect input = rect_inset(rect_cut_bottom(&area, height + 2 * SPACE), SPACE, SPACE);
    if (console->scrollback.count > 0) {
        show_lines(ui, console, area);
    } else if (area.height >= 2 * LINE_HEIGHT) {
        show_greeting(sandbox, area);
    }
    ui_field(ui, input, PROMPT_WIDTH, &console->input,
             "Enter runs it. Shift+Enter adds a line, and Up brings one back.", false);
    ui_text(ui, (Rect){input.x + SPACE, input.y, PROMPT_WIDTH, CONTROL_HEIGHT}, TEXT_STRONG,
            ALIGN_LEFT, COLOR_ACCENT, ">");
    if (ui->focus == &console->input || (ui->input.clicked && console->completion.is_open)) {
        show_completion(sandbox, input);
    }
    console->completion.is_open &= ui->focus == &console->input;
}

/* The bar under the world, which runs it, and its timeline. */
#include "app/views/bars/bars.h"

enum { SPEED_WIDTH = 44, MOMENT_WIDTH = 76 }; /* points */
enum { TIMELINE_SLIDER = INT32_MAX, SECONDS_IN_A_MINUTE = 60 };

/* Of the pointer's resting, before the exact moment takes the place of the nearest snapshot. */
static const double SETTLE_SECONDS = 0.12;

static void show_speed(Sandbox *sandbox, Rect *row) {
    double speed = pacer_speed(&sandbox->pacer);
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "%s%g\u00d7", speed < 1 ? "1/" : "", fmax(speed, 1 / speed));
    bar_icon(sandbox, row, rect_cut_left, ICON_MINUS, ACTION_SLOWER);
    ui_text(&sandbox->ui, rect_cut_left(row, SPEED_WIDTH), TEXT_BODY, ALIGN_CENTER,
            sandbox->pacer.doublings == 0 ? COLOR_TEXT : COLOR_ACCENT, label);
    bar_icon(sandbox, row, rect_cut_left, ICON_PLUS, ACTION_FASTER);
}

static void scrub_to(Sandbox *sandbox, bool is_held, float share) {
    sandbox->journey.is_under_way = false;
    const talus_history *history = sandbox_history(sandbox);
    TimeSpan span = timeline_span(history);
    Scrub *scrub = &sandbox->scrub;
    if (!scrub->is_held || share != scrub->share) {
        scrub->share = share;
        scrub->moved_time = sandbox->frame_time;
    }
    scrub->is_held = is_held;
    uint64_t step = timeline_step(span, scrub->share);
    /* Each leaving of the end is a step to undo, so a drag returns there only when it is let go. */
    if (is_held && span.now < span.last && step == span.last) {
        step--;
    }
    bool is_moving = is_held && sandbox->frame_time < scrub->moved_time + SETTLE_SECONDS;
    travel_to(sandbox, is_moving && step < span.last ? talus_history_nearest(history, step) : step);
}

static void show_timeline(Sandbox *sandbox, Rect row) {
    Ui *ui = &sandbox->ui;
    TimeSpan span = sandbox->glance.span;
    span.now = sandbox->journey.is_under_way ? sandbox->journey.goal : span.now;
    bool is_past = span.now < span.last;
    char label[LABEL_BYTES];
    uint64_t kept = (span.last - span.first) / TALUS_STEPS_PER_SECOND;
    if (is_past) {
        snprintf(label, sizeof label, "%.1f s ago",
                 (double)(span.last - span.now) / TALUS_STEPS_PER_SECOND);
    } else {
        snprintf(label, sizeof label, "%d:%02d kept", (int)(kept / SECONDS_IN_A_MINUTE),
                 (int)(kept % SECONDS_IN_A_MINUTE));
    }
    rect_cut_right(&row, ui->is_compact ? SPACE : 0);
    if (!ui->is_compact || row.width > 3 * MOMENT_WIDTH) {
        ui_text(ui, rect_cut_right(&row, MOMENT_WIDTH), TEXT_BODY, ALIGN_RIGHT,
                is_past ? COLOR_ACCENT : COLOR_QUIET, label);
    }
    rect_cut_right(&row, SPACE);
    ui_hint(ui, row, "Timeline", "",
            is_past ? "Play or draw to branch from here" : "Drag back to any moment");
    float share = timeline_share(span);
    bool is_held = ui_slider(ui, row, TIMELINE_SLIDER, 1, &share);
    if (is_held || sandbox->scrub.is_held) {
        scrub_to(sandbox, is_held && ui->input.held, is_held ? share : sandbox->scrub.share);
    }
}

void time_bar_show(Sandbox *sandbox) {
    Rect row = bar_controls(&sandbox->ui, sandbox->layout.time);
    if (!sandbox->layout.is_compact) {
        bar_icon(sandbox, &row, rect_cut_left, sandbox->paused ? ICON_PLAY : ICON_PAUSE,
                 ACTION_PAUSE);
        bar_icon(sandbox, &row, rect_cut_right, ICON_RECORD, ACTION_GIF);
        bar_icon(sandbox, &row, rect_cut_right, ICON_CAMERA, ACTION_SCREENSHOT);
        bar_gap(&row, rect_cut_right);
    }
    bar_icon(sandbox, &row, rect_cut_left, ICON_STEP, ACTION_STEP);
    bar_rule(&sandbox->ui, &row);
    if (together_is_guest(sandbox)) {
        ui_text(&sandbox->ui, row, TEXT_BODY, ALIGN_LEFT,
                sandbox->paused ? COLOR_ACCENT : COLOR_QUIET,
                sandbox->paused ? "The host has paused the world. You can still draw"
                                : together_forbids(sandbox, ACTION_PAUSE));
        return;
    }
    show_speed(sandbox, &row);
    bar_rule(&sandbox->ui, &row);
    show_timeline(sandbox, row);
}

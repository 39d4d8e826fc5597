/* The interface that is always there: the bars around the world, and the marks on it. */
#include "app/views/bars/bars.h"
#include "app/views/drawers/drawers.h"
#include "app/views/marks/marks.h"
#include "app/views/tools/tools.h"
#include "app/views/views.h"

#include "app/views/legend.h"

static void show_bar(Ui *ui, Rect bar, Cut *ruled_side) {
    if (bar.width == 0 || bar.height == 0) {
        return;
    }
    ui_box(ui, bar, 0, COLOR_PANEL);
    ui_box(ui, ruled_side(&bar, 1), 0, COLOR_RULE);
}

static void show_backgrounds(Ui *ui, const Layout *layout) {
    show_bar(ui, layout->masthead, rect_cut_bottom);
    show_bar(ui, layout->search, rect_cut_right);
    show_bar(ui, layout->palette, rect_cut_right);
    show_bar(ui, layout->toolbar, rect_cut_bottom);
    show_bar(ui, layout->tools, rect_cut_right);
    Cut *world_side = layout->options.y > layout->viewport.y ? rect_cut_top : rect_cut_bottom;
    show_bar(ui, layout->options, world_side);
    show_bar(ui, layout->dock, world_side);
    show_bar(ui, layout->console, rect_cut_bottom);
    show_bar(ui, layout->time, rect_cut_top);
    show_bar(ui, layout->status, rect_cut_top);
}

static void show_world_edge(Sandbox *sandbox) {
    const Camera *camera = &sandbox->camera;
    Point low;
    Point high;
    camera_project(camera, glms_vec3_zero(), &low);
    camera_project(camera, camera->world_size, &high);
    Rect outer = rect_inset((Rect){low.x, high.y, high.x - low.x, low.y - high.y}, -1, -1);
    /* Four thin boxes, since one outline would be shaded across the whole world. */
    ui_box(&sandbox->ui, rect_cut_top(&outer, 1), 0, COLOR_RULE);
    ui_box(&sandbox->ui, rect_cut_bottom(&outer, 1), 0, COLOR_RULE);
    ui_box(&sandbox->ui, rect_cut_left(&outer, 1), 0, COLOR_RULE);
    ui_box(&sandbox->ui, rect_cut_right(&outer, 1), 0, COLOR_RULE);
}

/* False if nothing is being recorded or played. */
static bool describe_recording(const Sandbox *sandbox, char label[LABEL_BYTES]) {
    talus_replay_info replay = describe_replay(*sandbox->replay);
    if (sandbox->capturing.is_recording) {
        snprintf(label, LABEL_BYTES, "Recording, %d of %d s", (int)capturing_seconds(sandbox),
                 LONGEST_GIF_SECONDS);
    } else if (sandbox->recorder) {
        snprintf(label, LABEL_BYTES, "Recording a replay");
    } else {
        snprintf(label, LABEL_BYTES, "%s, %d of %d s",
                 replay.flags & (TALUS_REPLAY_OTHER_RULES | TALUS_REPLAY_DIVERGED)
                     ? "Approximate replay"
                     : "Replay",
                 (int)(replay.position / TALUS_STEPS_PER_SECOND),
                 (int)((replay.length + TALUS_STEPS_PER_SECOND - 1) / TALUS_STEPS_PER_SECOND));
    }
    return sandbox->capturing.is_recording || sandbox->recorder || *sandbox->replay;
}

void badge_show(Ui *ui, Rect *corner, const char *label, Color color) {
    Rect row = rect_cut_bottom(corner, CONTROL_HEIGHT);
    Rect card =
        rect_cut_right(&row, ui_text_width(ui, TEXT_BODY, label) + CONTROL_HEIGHT + BUTTON_PADDING);
    rect_cut_bottom(corner, SPACE_SMALL);
    ui_card(ui, card);
    ui_dot(ui, rect_center(rect_cut_left(&card, CONTROL_HEIGHT)), SPACE_SMALL, color);
    ui_text(ui, card, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, label);
}

static void show_recording(Sandbox *sandbox, Rect *corner) {
    char label[LABEL_BYTES];
    if (describe_recording(sandbox, label)) {
        badge_show(&sandbox->ui, corner, label,
                   sandbox->capturing.is_recording || sandbox->recorder ? COLOR_ERROR
                                                                        : COLOR_ACCENT);
    }
}

static void show_on_foot(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect corner = rect_inset(sandbox->layout.viewport, SPACE, SPACE);
    corner.height =
        hotbar_slot(sandbox->layout.viewport, TALUS_TOOL_SHOVEL).y - CONTROL_HEIGHT - corner.y;
    ui->inert = true;
    signs_show(sandbox);
    ui->inert = sandbox->popup != POPUP_NONE;
    names_show(sandbox);
    hud_show(sandbox);
    feed_show(sandbox);
    show_recording(sandbox, &corner);
    company_show(sandbox, corner);
    profiler_show(sandbox);
    if (striding_holds(sandbox, ACTION_SCORES)) {
        scoreboard_show(sandbox);
    }
    ui->clip = sandbox->layout.window;
    show_backgrounds(ui, &sandbox->layout);
    drawer_show(sandbox);
    console_show(sandbox);
    ui->inert = false;
}

static void show_bars(Sandbox *sandbox) {
    const Layout *layout = &sandbox->layout;
    const struct {
        const Rect *place;
        void (*show)(Sandbox *sandbox);
    } bars[] = {{&layout->palette, sidebar_show},  {&layout->toolbar, toolbar_show},
                {&layout->tools, tool_strip_show}, {&layout->dock, dock_show},
                {&layout->options, options_show},  {&layout->time, time_bar_show}};
    for (size_t index = 0; index < TL_COUNT(bars); index++) {
        if (bars[index].place->width > 0 && bars[index].place->height > 0) {
            bars[index].show(sandbox);
        }
    }
}

void panels_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    ui->inert = sandbox->popup != POPUP_NONE;
    ui->clip = sandbox->layout.viewport;
    if (!sandbox->camera.is_3d && !sandbox->camera.is_endless) {
        show_world_edge(sandbox);
    }
    if (sandbox->walking.is_on) {
        show_on_foot(sandbox);
        return;
    }
    awake_show(sandbox);
    joints_show(sandbox);
    ghosts_show(sandbox);
    clipboard_mark(sandbox);
    if (building_is_in_hand(sandbox) && !sandbox->editor.stroking) {
        build_mark(sandbox);
    } else if (!sandbox->clipboard.pasting && !sandbox->sign.is_open) {
        cursor_show(sandbox);
    }
    inspector_mark(sandbox);
    signs_show(sandbox);
    names_show(sandbox);
    feed_show(sandbox);
    Rect corner = rect_inset(sandbox->layout.viewport, SPACE, SPACE);
    show_recording(sandbox, &corner);
    company_show(sandbox, corner);
    cursor_tag_show(sandbox);
    legend_show(ui, sandbox->layout.viewport, sandbox->settings.view,
                habits_unit(&sandbox->habits));
    slice_show(sandbox);
    profiler_show(sandbox);
    ui->clip = sandbox->layout.window;
    show_backgrounds(ui, &sandbox->layout);
    show_bars(sandbox);
    drawer_show(sandbox);
    console_show(sandbox);
    if (!sandbox->layout.is_compact) {
        status_show(sandbox);
        tile_card_show(sandbox);
    }
    ui->inert = false;
}

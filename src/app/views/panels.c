/* The interface that is always there: sidebar, toolbar, status line and the brush's outline. */
#include "app/sandbox.h"

#include "app/views/legend.h"
#include "app/views/readout.h"

#include <stdio.h>

enum {
    LABEL_BYTES = 512,
    PAUSE_BUTTON_WIDTH = 64, /* points */
    ERASE_BUTTON_WIDTH = 72,
    FOOTPRINT_SEGMENTS = 32,
};

static const float SLOW_SPEED = 0.9f; /* of real time; anything less is reported */
static const float SMALLEST_OUTLINE_RADIUS = 2;

static Rect control_row(Rect bar) {
    return rect_inset(bar, SPACE_LARGE, (bar.height - CONTROL_HEIGHT) / 2);
}

static void show_backgrounds(Ui *ui, const Layout *layout) {
    Rect rest = layout->window;
    Rect sidebar = rect_cut_left(&rest, SIDEBAR_WIDTH);
    Rect toolbar = layout->toolbar;
    Rect status = layout->status;
    Rect brush = layout->brush;
    Rect top = {0, 0, layout->window.width, toolbar.height};
    ui_box(ui, sidebar, 0, COLOR_PANEL);
    ui_box(ui, toolbar, 0, COLOR_PANEL);
    ui_box(ui, status, 0, COLOR_PANEL);
    ui_box(ui, rect_cut_right(&sidebar, 1), 0, COLOR_RULE);
    ui_box(ui, rect_cut_bottom(&top, 1), 0, COLOR_RULE);
    ui_box(ui, rect_cut_bottom(&brush, 1), 0, COLOR_RULE);
    ui_box(ui, rect_cut_top(&status, 1), 0, COLOR_RULE);
}

static void show_masthead(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect row = control_row(sandbox->layout.masthead);
    Rect mark = rect_cut_left(&row, ui_text_width(ui, TEXT_TITLE, "Talus") + SPACE_LARGE);
    ui_text(ui, mark, TEXT_TITLE, ALIGN_LEFT, COLOR_ACCENT, "Talus");
    ui_text(ui, row, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, sandbox->name);
}

static void show_brush_controls(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect row = control_row(sandbox->layout.brush);
    if (ui_button(ui, rect_cut_left(&row, ERASE_BUTTON_WIDTH), "Erase",
                  sandbox->brush.material == TALUS_EMPTY)) {
        sandbox->brush.material = TALUS_EMPTY;
    }
    rect_cut_left(&row, SPACE_LARGE);
    if (ui_button(ui, rect_cut_left(&row, CONTROL_HEIGHT), "\u2212", false)) {
        sandbox_act(sandbox, ACTION_SMALLER_BRUSH);
    }
    if (ui_button(ui, rect_cut_right(&row, CONTROL_HEIGHT), "+", false)) {
        sandbox_act(sandbox, ACTION_LARGER_BRUSH);
    }
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "Size %d", 2 * sandbox->brush.radius + 1);
    ui_text(ui, row, TEXT_BODY, ALIGN_CENTER, COLOR_TEXT, label);
}

static bool is_in_effect(const Sandbox *sandbox, Action action) {
    return (action == ACTION_PAUSE && sandbox->paused) ||
           (action == ACTION_SCENES && sandbox->popup == POPUP_SCENES) ||
           (action == ACTION_HELP && sandbox->popup == POPUP_HELP) ||
           (action == ACTION_PICTURE && sandbox->drawer == DRAWER_PICTURE) ||
           (action == ACTION_MODS && sandbox->drawer == DRAWER_MODS) ||
           (action == ACTION_TUNABLES && sandbox->drawer == DRAWER_TUNABLES) ||
           (action == ACTION_INSPECTOR && sandbox->drawer == DRAWER_INSPECTOR);
}

/* Takes a button, and a gap, from one end of `row`, if there is room. */
static void add_button(Sandbox *sandbox, Rect *row, Rect (*cut)(Rect *, float), const char *label,
                       Action action) {
    Ui *ui = &sandbox->ui;
    float width = action == ACTION_PAUSE ? PAUSE_BUTTON_WIDTH
                                         : ui_text_width(ui, TEXT_BODY, label) + 2 * BUTTON_PADDING;
    if (width <= row->width &&
        ui_button(ui, cut(row, width), label, is_in_effect(sandbox, action))) {
        sandbox_act(sandbox, action);
    }
    cut(row, SPACE_SMALL);
}

static void show_toolbar(Sandbox *sandbox) {
    Rect row = control_row(sandbox->layout.toolbar);
    add_button(sandbox, &row, rect_cut_left, "Scenes", ACTION_SCENES);
    add_button(sandbox, &row, rect_cut_left, "Save", ACTION_SAVE);
    rect_cut_left(&row, SPACE_LARGE - SPACE_SMALL);
    add_button(sandbox, &row, rect_cut_left, sandbox->paused ? "Play" : "Pause", ACTION_PAUSE);
    add_button(sandbox, &row, rect_cut_left, "Step", ACTION_STEP);
    rect_cut_left(&row, SPACE_LARGE - SPACE_SMALL);
    add_button(sandbox, &row, rect_cut_left, "Restart", ACTION_RESTART);
    add_button(sandbox, &row, rect_cut_left, "Clear", ACTION_CLEAR);
    add_button(sandbox, &row, rect_cut_right, "Inspect", ACTION_INSPECTOR);
    add_button(sandbox, &row, rect_cut_right, "Tune", ACTION_TUNABLES);
    add_button(sandbox, &row, rect_cut_right, "Mods", ACTION_MODS);
    add_button(sandbox, &row, rect_cut_right, "Picture", ACTION_PICTURE);
    rect_cut_right(&row, SPACE_LARGE - SPACE_SMALL);
    if (row.width >= VIEW_BUTTON_WIDTH) {
        view_button_show(sandbox, rect_cut_right(&row, VIEW_BUTTON_WIDTH));
        rect_cut_right(&row, SPACE_SMALL);
    }
    add_button(sandbox, &row, rect_cut_right, "Keys", ACTION_HELP);
    if (sandbox->camera.moved) {
        add_button(sandbox, &row, rect_cut_right, "Reset view", ACTION_RESET_VIEW);
    }
}

static void show_pair(Ui *ui, Rect row, const char *strong, const char *quiet) {
    float width = fminf(row.width, ui_text_width(ui, TEXT_STRONG, strong) + SPACE);
    ui_text(ui, rect_cut_left(&row, width), TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT, strong);
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, quiet);
}

static bool show_cell(Sandbox *sandbox, Rect row) {
    const talus_world *world = *sandbox->world;
    talus_region shown = renderer_shown(sandbox->renderer);
    Pick pick;
    Readout readout;
    if (!ui_hovered(&sandbox->ui, sandbox->layout.viewport) ||
        !pick_surface(world, &shown, camera_ray(&sandbox->camera, sandbox->ui.input.pointer),
                      &pick) ||
        !readout_make(world, pick.cell, &readout)) {
        return false;
    }
    show_pair(&sandbox->ui, row, readout.name, readout.details);
    return true;
}

static void describe_pace(const Sandbox *sandbox, char *text, size_t size) {
    const Meter *meter = &sandbox->meter;
    if (sandbox->paused) {
        snprintf(text, size, "Paused");
    } else if (meter->frame_rate == 0) {
        snprintf(text, size, "At rest");
    } else if (meter->speed < SLOW_SPEED) {
        snprintf(text, size, "%.2f\u00d7 speed  \u00b7  %.0f fps", meter->speed, meter->frame_rate);
    } else {
        snprintf(text, size, "%.0f fps", meter->frame_rate);
    }
}

static void show_status(Sandbox *sandbox, talus_material hovered_tile) {
    Ui *ui = &sandbox->ui;
    Rect row = control_row(sandbox->layout.status);
    char pace[LABEL_BYTES / 2];
    char figures[LABEL_BYTES];
    describe_pace(sandbox, pace, sizeof pace);
    snprintf(figures, sizeof figures, "%s  \u00b7  %.0f%% awake", pace,
             ceil(100.0 * sandbox->meter.awake));
    Rect right = rect_cut_right(&row, ui_text_width(ui, TEXT_BODY, figures) + SPACE_LARGE);
    ui_text(ui, right, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, figures);

    talus_material_info info = {.struct_size = sizeof info};
    talus_tunable_info tunable = {.struct_size = sizeof tunable};
    const RenderSetting *setting = sandbox->pointed_setting;
    if (setting) {
        snprintf(figures, sizeof figures, "%s%s", setting->help,
                 picture_is_ruled_out(sandbox, setting) ? "  \u00b7  another setting rules it out"
                                                        : "");
        show_pair(ui, row, picture_label(setting->name).text, figures);
    } else if (talus_tunable_describe(*sandbox->world, sandbox->pointed_tunable, &tunable, NULL) ==
               TALUS_OK) {
        snprintf(figures, sizeof figures, "Default %g%s%s", tunable.initial,
                 tunable.description[0] ? "  \u00b7  " : "", tunable.description);
        show_pair(ui, row, tunable.name, figures);
    } else if (talus_material_describe(*sandbox->world, hovered_tile, &info, NULL) == TALUS_OK) {
        show_pair(ui, row, info.name, info.description ? info.description : "");
    } else if (!show_cell(sandbox, row)) {
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET,
                sandbox->camera.is_3d
                    ? "Drag to paint  \u00b7  Right-drag to orbit  \u00b7  Scroll to zoom"
                    : "Drag to paint  \u00b7  Right-drag to erase  \u00b7  Scroll to zoom");
    }
}

/* A level circle around the place pointed at, and a stem up to a brush that is held above it. */
static void show_footprint(Sandbox *sandbox, const Stroke *stroke, float radius) {
    static const Color FAINT = {255, 255, 255, 110};
    vec3s center = stroke_center(stroke);
    vec3s foot = {{center.x, stroke->place.y, center.z}};
    Point last = {0};
    bool last_seen = false;
    for (int segment = 0; segment <= FOOTPRINT_SEGMENTS; segment++) {
        float angle = 2 * GLM_PIf * (float)segment / FOOTPRINT_SEGMENTS;
        vec3s rim = {{foot.x + radius * cosf(angle), foot.y, foot.z + radius * sinf(angle)}};
        Point point;
        bool seen = camera_project(&sandbox->camera, rim, &point) > 0;
        if (seen && last_seen) {
            ui_line(&sandbox->ui, last, point, 1, FAINT);
        }
        last = point;
        last_seen = seen;
    }
    Point top;
    center.y -= radius;
    if (center.y > foot.y && camera_project(&sandbox->camera, foot, &last) > 0 &&
        camera_project(&sandbox->camera, center, &top) > 0) {
        ui_line(&sandbox->ui, last, top, 1, FAINT);
    }
}

static void show_brush_outline(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Stroke stroke = sandbox->stroke;
    talus_region shown = renderer_shown(sandbox->renderer);
    if (sandbox->drag != DRAG_PAINT &&
        (sandbox->drag != DRAG_NONE || !ui_hovered(ui, sandbox->layout.viewport) ||
         !stroke_begin(&stroke, sandbox->brush, *sandbox->world, &shown,
                       camera_ray(&sandbox->camera, ui->input.pointer)))) {
        return;
    }
    float cells = (float)sandbox->brush.radius + 0.5f;
    vec3s middle = {{(float)stroke.at[0], (float)stroke.at[1], (float)stroke.at[2]}};
    Point center;
    float radius = cells * camera_project(&sandbox->camera, glms_vec3_adds(middle, 0.5f), &center);
    if (stroke.is_3d) {
        show_footprint(sandbox, &stroke, cells);
    }
    if (radius > 0) {
        radius = fmaxf(radius, SMALLEST_OUTLINE_RADIUS);
        ui_ring(ui, center, radius, 3, COLOR_SHADOW);
        ui_ring(ui, center, radius, 1.25f,
                stroke.material == TALUS_EMPTY ? COLOR_ERROR : COLOR_CURSOR);
    }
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

void panels_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    ui->inert = sandbox->popup != POPUP_NONE;
    ui->clip = sandbox->layout.viewport;
    if (!sandbox->camera.is_3d) {
        show_world_edge(sandbox);
    }
    show_brush_outline(sandbox);
    if (sandbox->drawer == DRAWER_INSPECTOR && !sandbox->probe.pinned &&
        ui_hovered(ui, sandbox->layout.viewport)) {
        inspector_aim(sandbox, ui->input.pointer);
    }
    inspector_mark(sandbox);
    legend_show(ui, sandbox->layout.viewport, sandbox->settings.view);
    ui->clip = sandbox->layout.window;
    show_backgrounds(ui, &sandbox->layout);
    show_masthead(sandbox);
    show_brush_controls(sandbox);
    show_toolbar(sandbox);
    drawer_show(sandbox);
    show_status(sandbox, palette_show(&sandbox->palette, *sandbox->world, ui,
                                      sandbox->layout.palette, &sandbox->brush.material));
    ui->inert = false;
}

/* The brush's outline in the world, the ghost of a line or a box, and the readings beside it. */
#include "app/views/bars/bars.h"
#include "app/views/marks/marks.h"
#include "app/views/tools/tools.h"

enum { FOOTPRINT_SEGMENTS = 32, GHOST_ALPHA = 120, FARTHEST_TAG = 20 };

static const float SMALLEST_OUTLINE_RADIUS = 2;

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

/* Returns the screen length of a cell there, or 0. */
static float find_middle(const Sandbox *sandbox, const int32_t cell[3], Point *point) {
    return camera_project(&sandbox->camera, cell_middle(cell), point);
}

static void show_tip(Sandbox *sandbox, const Brush *brush, const int32_t at[3], Color color) {
    Point center;
    float radius = ((float)brush->radius + 0.5f) * find_middle(sandbox, at, &center);
    if (brush->is_square) {
        region_outline(
            sandbox, region_grown((talus_region){{at[0], at[1], at[2]}, {1, 1, 1}}, brush->radius),
            color);
    } else if (radius > 0) {
        circle_show(&sandbox->ui, center, fmaxf(radius, SMALLEST_OUTLINE_RADIUS), color);
    }
}

static Color ghost_color(const Sandbox *sandbox, const Brush *brush) {
    talus_material_info info = {.struct_size = sizeof info};
    Color color = brush_erases(brush) ? COLOR_ERROR : COLOR_TEXT;
    if (brush_draws(brush) && talus_material_describe(sandbox_materials(sandbox), brush->material,
                                                      &info, NULL) == TALUS_OK) {
        color = color_opaque(info.rgba);
    }
    color.alpha = GHOST_ALPHA;
    return color;
}

static void show_line(Sandbox *sandbox, const Stroke *stroke, Color color) {
    const Brush *brush = &stroke->brush;
    sweep_show(sandbox, stroke->start, stroke->at, (float)brush->radius,
               ghost_color(sandbox, brush));
    show_tip(sandbox, brush, stroke->start, color);
}

static void show_box(Sandbox *sandbox, const Stroke *stroke, Color color) {
    talus_region box = stroke_box(stroke);
    if (stroke->brush.tool != TOOL_SELECT) {
        region_fill(sandbox, box, ghost_color(sandbox, &stroke->brush));
    }
    region_outline(sandbox, box, color);
}

/* For what acts on one cell: a cross, with an icon beside it. */
static void show_sight(Ui *ui, Icon icon, Color color) {
    Point at = ui->input.pointer;
    edge_show(ui, (Point){at.x - SPACE, at.y}, (Point){at.x + SPACE, at.y}, color);
    edge_show(ui, (Point){at.x, at.y - SPACE}, (Point){at.x, at.y + SPACE}, color);
    Rect badge = {at.x + SPACE, at.y - SPACE - CONTROL_HEIGHT, CONTROL_HEIGHT, CONTROL_HEIGHT};
    ui_box(ui, badge, CORNER_RADIUS, COLOR_SHADOW);
    ui_icon(ui, badge, icon, COLOR_TEXT);
}

/* A dash at the height to which a fill will rise. */
static void show_level(Sandbox *sandbox, const Stroke *stroke, Color color) {
    Point level;
    if (brush_adds(&stroke->brush) && stroke->level - stroke->start[1] < TALUS_MAX_SIDE &&
        find_middle(sandbox, (int32_t[]){stroke->at[0], stroke->level, stroke->at[2]}, &level) >
            0) {
        edge_show(&sandbox->ui, (Point){level.x - CONTROL_HEIGHT, level.y},
                  (Point){level.x + CONTROL_HEIGHT, level.y}, color);
    }
}

void cursor_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Stroke stroke = sandbox->editor.stroke;
    Aim aim = sandbox_aim(sandbox);
    if (!sandbox->editor.stroking &&
        (sandbox->drag != DRAG_NONE || !sandbox->points_at_world ||
         !stroke_begin(&stroke, handling_brush(sandbox, BUTTON_LEFT), &aim))) {
        return;
    }
    const Brush *brush = &stroke.brush;
    Color color = brush_erases(brush) ? COLOR_ERROR : COLOR_CURSOR;
    if (brush->tool == TOOL_EYEDROPPER) {
        show_sight(ui, ICON_EYEDROPPER, color);
    } else if (brush->tool == TOOL_SIGN || tool_takes_body(brush->tool)) {
        Point start;
        if (brush->figure == FIGURE_LINE && sandbox->editor.stroking &&
            find_middle(sandbox, stroke.start, &start) > 0) {
            edge_show(ui, start, ui->input.pointer, color);
        }
        show_sight(ui, tool_icon(brush->tool), color);
    } else if (brush->figure == FIGURE_FILL) {
        show_level(sandbox, &stroke, color);
        show_sight(ui, ICON_FILL, color);
    } else if (brush->figure == FIGURE_BOX) {
        show_box(sandbox, &stroke, color);
        if (!sandbox->editor.stroking) {
            show_sight(ui, brush->tool == TOOL_SELECT ? ICON_SELECT : ICON_BOX, color);
        }
    } else {
        if (brush->figure == FIGURE_LINE) {
            show_line(sandbox, &stroke, color);
        }
        if (stroke.is_3d) {
            show_footprint(sandbox, &stroke, (float)brush->radius + 0.5f);
        }
        show_tip(sandbox, brush, stroke.at, color);
    }
}

/* Clear of the brush, unless that is very large. */
static void show_tag(Sandbox *sandbox, const char *name, const char *details) {
    Ui *ui = &sandbox->ui;
    float cell = sandbox->layout.viewport.height / sandbox->camera.span;
    float gap =
        SPACE + glm_clamp(0.7f * cell * (float)sandbox->editor.brush.radius, SPACE, FARTHEST_TAG);
    float name_width = ui_text_width(ui, TEXT_CAPTION, name) + SPACE;
    Rect tag = {ui->input.pointer.x + gap, ui->input.pointer.y + gap,
                name_width + ui_text_width(ui, TEXT_SMALL, details) + 2 * SPACE, LINE_HEIGHT};
    tag = rect_kept_in(tag, rect_inset(sandbox->layout.viewport, SPACE_SMALL, SPACE_SMALL));
    ui_box(ui, tag, CORNER_RADIUS, COLOR_VEIL);
    rect_cut_left(&tag, SPACE);
    ui_text(ui, rect_cut_left(&tag, name_width), TEXT_CAPTION, ALIGN_LEFT, COLOR_TEXT, name);
    ui_text(ui, tag, TEXT_SMALL, ALIGN_LEFT, COLOR_TEXT, details);
}

static bool points_afar(const Sandbox *sandbox) {
    Aim aim = sandbox_aim(sandbox);
    Pick pick;
    return aim.is_open && sandbox->points_at_world && sandbox->drag == DRAG_NONE &&
           !pick_surface(&aim, &pick) && pick_afar(sandbox->renderer, aim.ray, &pick.place);
}

void cursor_tag_show(Sandbox *sandbox) {
    const Readout *readout = &sandbox->glance.pointed;
    const Stroke *stroke = &sandbox->editor.stroke;
    if (!habit_is_on(&sandbox->habits, HABIT_CURSOR_TAG)) {
        return;
    }
    if (sandbox->editor.stroking && stroke->brush.figure == FIGURE_BOX &&
        stroke->brush.tool != TOOL_SELECT) {
        talus_region box = stroke_box(stroke);
        show_tag(sandbox, size_text(box.size).text,
                 stroke->is_3d ? "as tall as the brush" : "cells");
    } else if (sandbox->glance.has_pointed && !sandbox->sign.is_open &&
               !building_is_in_hand(sandbox) &&
               (sandbox->drag == DRAG_NONE ||
                (sandbox->editor.stroking && tool_is_force(stroke->brush.tool)))) {
        show_tag(sandbox, readout->name, readout->measures);
    } else if (points_afar(sandbox)) {
        char advice[LABEL_BYTES];
        snprintf(advice, sizeof advice, "%.40s flies there",
                 sandbox_key_text(sandbox, ACTION_FOCUS).text);
        show_tag(sandbox, "Out of reach", advice);
    }
}

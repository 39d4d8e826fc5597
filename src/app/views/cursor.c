/* The brush's outline in the world. */
#include "app/views/views.h"

enum { FOOTPRINT_SEGMENTS = 32 };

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

void cursor_show(Sandbox *sandbox) {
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

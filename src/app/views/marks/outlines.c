/* Boxes and lines of cells, drawn over the world. */
#include "app/views/marks/marks.h"

static const float OUTLINE_POINTS = 1.25f;
static const float SHADOW_POINTS = 3;

void circle_show(Ui *ui, Point center, float radius, Color color) {
    ui_ring(ui, center, radius, SHADOW_POINTS, COLOR_SHADOW);
    ui_ring(ui, center, radius, OUTLINE_POINTS, color);
}

void edge_show(Ui *ui, Point from, Point to, Color color) {
    ui_line(ui, from, to, SHADOW_POINTS, COLOR_SHADOW);
    ui_line(ui, from, to, OUTLINE_POINTS, color);
}

static void show_hair(Ui *ui, Point from, Point to, Color color) {
    ui_line(ui, from, to, 1, color);
}

static void show_edges(Sandbox *sandbox, talus_region region, Color color,
                       void (*show)(Ui *, Point, Point, Color)) {
    enum { CORNERS = 8 };
    int corners = sandbox->camera.is_3d ? CORNERS : CORNERS / 2;
    Point points[CORNERS];
    bool seen[CORNERS];
    for (int corner = 0; corner < corners; corner++) {
        vec3s place;
        for (int axis = 0; axis < 3; axis++) {
            place.raw[axis] =
                (float)(region.origin[axis] + (corner >> axis & 1) * region.size[axis]);
        }
        seen[corner] = camera_project(&sandbox->camera, place, &points[corner]) > 0;
        for (int bit = 1; bit <= corner; bit *= 2) {
            if (corner & bit && seen[corner] && seen[corner - bit]) {
                show(&sandbox->ui, points[corner - bit], points[corner], color);
            }
        }
    }
}

void region_outline(Sandbox *sandbox, talus_region region, Color color) {
    show_edges(sandbox, region, color, edge_show);
}

void region_trace(Sandbox *sandbox, talus_region region, Color color) {
    show_edges(sandbox, region, color, show_hair);
}

Rect region_face(const Camera *camera, talus_region region) {
    Point low;
    const float cell = camera_project(camera, cell_middle(region.origin), &low);
    return (Rect){low.x - cell / 2, low.y + cell / 2 - cell * (float)region.size[1],
                  cell * (float)region.size[0], cell * (float)region.size[1]};
}

void region_fill(Sandbox *sandbox, talus_region region, Color color) {
    if (!sandbox->camera.is_3d) {
        ui_box(&sandbox->ui, region_face(&sandbox->camera, region), 0, color);
    }
}

void sweep_show(Sandbox *sandbox, const int32_t from[3], const int32_t to[3], float radius,
                Color color) {
    Point ends[2];
    float cell = fminf(camera_project(&sandbox->camera, cell_middle(from), &ends[0]),
                       camera_project(&sandbox->camera, cell_middle(to), &ends[1]));
    const float width = fmaxf(1, cell * (2 * radius + 1));
    if (cell > 0 && ends[0].x == ends[1].x && ends[0].y == ends[1].y) {
        ui_dot(&sandbox->ui, ends[0], width / 2, color);
    } else if (cell > 0) {
        ui_round_line(&sandbox->ui, ends[0], ends[1], width, color);
    }
}

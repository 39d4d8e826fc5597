/* Pins, hinges, and the line from a body to the hand that has it. */
#include "app/views/marks/marks.h"

static const float RIM_POINTS = 5, HEAD_POINTS = 3.5f;

static bool find_end(const Sandbox *sandbox, const double place[3], Point *point) {
    return camera_project(&sandbox->camera, place_vector(place), point) > 0 &&
           rect_holds(sandbox->layout.viewport, *point);
}

void joints_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const Glance *glance = &sandbox->glance;
    for (const talus_joint_info *joint = glance->joints;
         joint < glance->joints + glance->joint_count; joint++) {
        Point at;
        Point hand;
        if (!find_end(sandbox, joint->places[0], &at)) {
            continue;
        }
        if (joint->kind == TALUS_JOINT_HAND && find_end(sandbox, joint->places[1], &hand)) {
            ui_line(ui, at, hand, 1, COLOR_ACCENT);
        }
        ui_dot(ui, at, RIM_POINTS, COLOR_SHADOW);
        if (joint->kind == TALUS_JOINT_HINGE) {
            ui_ring(ui, at, HEAD_POINTS, 1.5f, COLOR_TEXT);
        } else {
            ui_dot(ui, at, HEAD_POINTS, joint->kind == TALUS_JOINT_PIN ? COLOR_TEXT : COLOR_ACCENT);
        }
    }
}

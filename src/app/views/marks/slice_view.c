/* The slice's controls, which float at the foot of a 3D world, and its plane. */
#include "app/views/marks/marks.h"

enum { SLICE_WIDTH = 440, AXIS_WIDTH = 56 }; /* points */

static void show_plane(Sandbox *sandbox) {
    const Slice *slice = &sandbox->camera.slice;
    talus_region plane = camera_kept(&sandbox->camera);
    const talus_region shown = renderer_shown(sandbox->renderer);
    if (sandbox->camera.is_endless && !region_clip(&plane, &shown)) {
        return;
    }
    plane.origin[slice->axis] += slice->side > 0 ? plane.size[slice->axis] : 0;
    plane.size[slice->axis] = 0;
    region_outline(sandbox, plane, COLOR_ACCENT);
}

void slice_show(Sandbox *sandbox) {
    static const struct {
        const char *name;
        int32_t axis;
    } AXES[] = {{"Front", 2}, {"Side", 0}, {"Top", 1}};
    Ui *ui = &sandbox->ui;
    Camera *camera = &sandbox->camera;
    if (!camera->slice.side) {
        return;
    }
    Rect room = rect_inset(sandbox->layout.viewport, SPACE, SPACE);
    room = rect_cut_bottom(&room, ui_control_height(ui) + 2 * SPACE);
    Rect card = rect_cut_left(&room, fminf(SLICE_WIDTH, room.width));
    if (ui_hovered(ui, card) || ui->dragged == SLICE_SLIDER) {
        show_plane(sandbox);
    }
    ui_card(ui, card);
    ui_shield(ui, card);
    ui_hint(ui, card, "Slice", "", "Only the picture is cut; the world runs on behind it");
    Rect row = rect_inset(card, SPACE, SPACE);
    for (size_t index = 0; index < TL_COUNT(AXES); index++) {
        if (ui_button(ui, rect_cut_left(&row, ui->is_compact ? FINGER_BAR_HEIGHT : AXIS_WIDTH),
                      AXES[index].name, camera->slice.axis == AXES[index].axis)) {
            steering_slice(sandbox, -1);
            steering_slice(sandbox, AXES[index].axis);
        }
        rect_cut_left(&row, SPACE_SMALL);
    }
    bool shuts = ui_icon_button(ui, rect_cut_right(&row, row.height), ICON_CLOSE, false);
    float deepest = fmaxf(1, (float)camera_deepest_slice(camera));
    float share = (float)camera->slice.depth / deepest;
    if (ui_slider(ui, rect_inset(row, SPACE, 0), SLICE_SLIDER, 0, &share)) {
        camera_slice(camera, camera->slice.axis, (int32_t)roundf(share * deepest));
    }
    if (shuts) {
        steering_slice(sandbox, -1);
    }
}

/* The options of selecting and pasting, and their marks in the world. */
#include "app/views/marks/marks.h"
#include "app/views/tools/tools.h"

enum { GHOST_ALPHA = 150, DEEP_GHOST_ALPHA = 48 }; /* in 3D, several blocks lie over one another */

static void show_ghost(Sandbox *sandbox, talus_region place) {
    const Ghost *ghost = &sandbox->clipboard.ghost;
    bool from_behind = camera_pose(&sandbox->camera).forward.z > 0;
    for (int32_t index = 0; index < ghost->count; index++) {
        Block block = ghost->blocks[from_behind ? ghost->count - 1 - index : index];
        vec3s middle;
        for (int axis = 0; axis < 3; axis++) {
            middle.raw[axis] =
                (float)(place.origin[axis] + block.at[axis]) + (float)ghost->side / 2;
        }
        Point center;
        float reach = camera_project(&sandbox->camera, middle, &center) * (float)ghost->side / 2;
        block.color.alpha = ghost->size[2] > 1 ? DEEP_GHOST_ALPHA : GHOST_ALPHA;
        if (reach > 0) {
            ui_box(&sandbox->ui, rect_inset((Rect){center.x, center.y, 0, 0}, -reach, -reach), 0,
                   block.color);
        }
    }
    region_outline(sandbox, place, COLOR_ACCENT);
}

/* While the pointer is away on a button, a ghost waits in the middle to show what that does. */
Aim placing_aim(const Sandbox *sandbox) {
    Aim aim = sandbox_aim(sandbox);
    if (!ui_hovered(&sandbox->ui, sandbox->layout.viewport)) {
        aim.ray = camera_ray(&sandbox->camera, rect_center(sandbox->layout.viewport));
    }
    return aim;
}

void clipboard_mark(Sandbox *sandbox) {
    const Clipboard *clipboard = &sandbox->clipboard;
    Aim aim = placing_aim(sandbox);
    talus_region place;
    if (clipboard->selection.size[0] > 0 && !sandbox->editor.stroking) {
        region_outline(sandbox, clipboard->selection, COLOR_ACCENT);
    }
    if (clipboard->pasting && clipboard_place(clipboard, &aim, &place)) {
        show_ghost(sandbox, place);
    }
}

SizeText size_text(const int32_t size[3]) {
    SizeText made;
    int length = snprintf(made.text, sizeof made.text, "%d \u00d7 %d", size[0], size[1]);
    if (size[2] > 1) {
        snprintf(made.text + length, sizeof made.text - (size_t)length, " \u00d7 %d", size[2]);
    }
    return made;
}

void clipboard_options_show(Sandbox *sandbox, Rect row) {
    const Clipboard *clipboard = &sandbox->clipboard;
    const char *note = TOOLS[TOOL_SELECT].help;
    SizeText size = size_text(clipboard->selection.size);
    if (clipboard->pasting) {
        bar_button(sandbox, &row, rect_cut_left, "Rotate", ACTION_ROTATE);
        bar_button(sandbox, &row, rect_cut_left, "Mirror", ACTION_MIRROR);
        bar_button(sandbox, &row, rect_cut_left, "Flip", ACTION_FLIP);
        bar_button(sandbox, &row, rect_cut_left, "Cancel", ACTION_CLOSE);
        note = sandbox->layout.is_compact ? "Tap to put it down"
                                          : "Click to put it down, with Shift for more than one";
    } else {
        bar_button(sandbox, &row, rect_cut_left, "Copy", ACTION_COPY);
        bar_button(sandbox, &row, rect_cut_left, "Cut", ACTION_CUT);
        bar_button(sandbox, &row, rect_cut_left, "Paste", ACTION_PASTE);
        bar_gap(&row, rect_cut_left);
        bar_button(sandbox, &row, rect_cut_left, "Make a body", ACTION_MAKE_BODY);
        bar_button(sandbox, &row, rect_cut_left, "Keep as a stamp", ACTION_STAMP);
        bar_button(sandbox, &row, rect_cut_left, "Stamps", ACTION_STAMPS);
        note = clipboard->selection.size[0] > 0 ? size.text : note;
    }
    bar_gap(&row, rect_cut_left);
    ui_text(&sandbox->ui, row, TEXT_BODY, ALIGN_LEFT,
            sandbox->awaits_selection ? COLOR_ACCENT : COLOR_QUIET, note);
}

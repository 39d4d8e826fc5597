/* The tools, as the pointer and the keys work them. */
#include "app/editing/rigging.h"
#include "app/sandbox.h"

Aim sandbox_aim(const Sandbox *sandbox) {
    const Camera *camera = &sandbox->camera;
    return (Aim){*sandbox->world,
                 renderer_shown(sandbox->renderer),
                 camera_ray(&sandbox->camera, sandbox->ui.input.pointer),
                 !sandbox->paused,
                 runner_is_out(&sandbox->runner) ? sandbox->renderer : NULL,
                 camera->is_endless && camera->is_3d && !camera->slice.side};
}

Brush handling_brush(const Sandbox *sandbox, Button button) {
    Brush brush = sandbox->editor.brush;
    bool shift = sandbox->modifiers & MODIFIER_SHIFT;
    if (sandbox->modifiers & MODIFIER_CONTROL) {
        brush.figure = shift ? FIGURE_FILL : FIGURE_BOX;
    } else if (shift) {
        brush.figure = FIGURE_LINE;
    } else if (button == BUTTON_RIGHT) {
        brush.figure = FIGURE_FREEHAND;
    }
    if (button == BUTTON_RIGHT && brush.tool == TOOL_DECORATE) {
        brush.paint_mode = TALUS_PAINT_CLEAR;
    } else if (button == BUTTON_RIGHT && brush.tool != TOOL_HINGE && brush.tool != TOOL_PIN) {
        brush.tool = TOOL_ERASE;
    } else if (sandbox->picks_target) {
        brush.tool = TOOL_EYEDROPPER;
    }
    return brush;
}

PropertyText handling_property(const Sandbox *sandbox) {
    return (PropertyText){sandbox->property, sandbox->property_fields[sandbox->property].text,
                          habits_unit(&sandbox->habits), sandbox->camera.is_3d};
}

void handling_choose_tool(Sandbox *sandbox, Tool tool) {
    copying_cancel(sandbox);
    signing_finish(sandbox);
    sandbox->editor.brush.tool = tool;
    sandbox->picks_target = false;
    sandbox->ui.focus = NULL;
    if (tool == TOOL_PROPERTY) {
        ui_focus(&sandbox->ui, &sandbox->property_fields[sandbox->property]);
    } else if (tool == TOOL_BUILD) {
        building_prepare(sandbox);
    }
}

/* A target would mean nothing without a mode that keeps to it. */
void handling_set_target(Sandbox *sandbox, talus_material material) {
    Brush *brush = &sandbox->editor.brush;
    brush->target = material;
    sandbox->picks_target = false;
    if (brush->overwrite == OVERWRITE_NOTHING && material != TALUS_EMPTY) {
        brush->overwrite = brush->tool == TOOL_ERASE ? OVERWRITE_DELETE : OVERWRITE_REPLACE;
    }
}

static talus_material pointed_material(const Sandbox *sandbox) {
    Aim aim = sandbox_aim(sandbox);
    if (rect_holds(sandbox->layout.viewport, sandbox->ui.input.pointer)) {
        return aim_material(&aim);
    }
    return tl_max(sandbox->pointed_tile, TALUS_EMPTY);
}

/* With nothing to take, the eyedropper stays in hand. */
static void sample(Sandbox *sandbox) {
    talus_material material = pointed_material(sandbox);
    if (material != TALUS_EMPTY) {
        sandbox_choose(sandbox, material);
    } else if (sandbox->picks_target) {
        handling_set_target(sandbox, TALUS_EMPTY);
    } else {
        handling_choose_tool(sandbox, TOOL_EYEDROPPER);
    }
}

static void make_room_for_edit(Sandbox *sandbox) {
    if (sandbox->editor.edits.count == MOST_EDITS) {
        sandbox_world(sandbox);
    }
}

static bool press_on_body(Sandbox *sandbox, Brush brush, bool frees) {
    sandbox_world(sandbox);
    Aim aim = sandbox_aim(sandbox);
    int32_t cell[3];
    talus_error error;
    if (!rigging_aim_at_body(&aim, cell)) {
        bool is_on_matter = aim_material(&aim) != TALUS_EMPTY;
        if (is_on_matter || !sandbox->camera.is_3d) {
            sandbox_notify(
                sandbox, false,
                "That is not a body. To make one, press %s and drag round something solid.",
                sandbox_key_text(sandbox, ACTION_MAKE_BODY).text);
        }
        return is_on_matter || !sandbox->camera.is_3d;
    }
    if (!frees) {
        editor_press(&sandbox->editor, brush, &aim);
    } else if (!rigging_free(sandbox_change(sandbox), cell, &error)) {
        sandbox_complain(sandbox, &error);
    }
    return true;
}

bool handling_press(Sandbox *sandbox, Button button) {
    make_room_for_edit(sandbox);
    Brush brush = handling_brush(sandbox, button);
    Aim aim = sandbox_aim(sandbox);
    talus_error error;
    if (button == BUTTON_RIGHT && copying_cancel(sandbox)) {
        return true;
    }
    if (brush.tool == TOOL_DECORATE && !picture_shows_decoration(sandbox)) {
        picture_toggle_decoration(sandbox);
    }
    if (sandbox->clipboard.pasting) {
        copying_paste(sandbox);
    } else if (brush.tool == TOOL_BUILD) {
        return building_place(sandbox);
    } else if (tool_takes_body(brush.tool)) {
        return press_on_body(sandbox, brush, button == BUTTON_RIGHT);
    } else if (brush.tool == TOOL_EYEDROPPER) {
        sample(sandbox);
    } else if (brush.tool == TOOL_PROPERTY &&
               !property_read(handling_property(sandbox), aim.world, &sandbox->search,
                              &brush.setting, &error)) {
        sandbox_notify(sandbox, true, "Type a value above the world. %s.", error.message);
        handling_choose_tool(sandbox, TOOL_PROPERTY);
    } else {
        editor_press(&sandbox->editor, brush, &aim);
        return sandbox->editor.stroking;
    }
    return true;
}

void handling_continue(Sandbox *sandbox, void (*edit)(Editor *, const Aim *)) {
    const Editor *editor = &sandbox->editor;
    if (editor->stroking && editor->stroke.brush.figure == FIGURE_FREEHAND &&
        edit != editor_release && !together_takes_move(sandbox)) {
        return;
    }
    make_room_for_edit(sandbox);
    Aim aim = sandbox_aim(sandbox);
    edit(&sandbox->editor, &aim);
}

void handling_resize(Sandbox *sandbox, int32_t notches) {
    int32_t *size = &sandbox->building.yard.size;
    if (building_is_in_hand(sandbox)) {
        *size = tl_clamp(*size + notches, CONSTRUCTION_LEAST_SIZE, CONSTRUCTION_MOST_SIZE);
    } else {
        brush_resize(&sandbox->editor.brush, notches);
        handling_continue(sandbox, editor_move); /* a ghost follows */
    }
}

bool handling_cancel(Sandbox *sandbox) {
    bool under_way = copying_cancel(sandbox) || sandbox->editor.stroking || sandbox->picks_target;
    sandbox->editor.stroking = false;
    sandbox->picks_target = false;
    return under_way;
}

static void toggle_overwrite(Sandbox *sandbox, Overwrite overwrite) {
    Brush *brush = &sandbox->editor.brush;
    brush->overwrite = brush->overwrite == overwrite ? OVERWRITE_NOTHING : overwrite;
    bool stays = brush->tool == TOOL_ERASE && overwrite == OVERWRITE_DELETE;
    handling_choose_tool(sandbox, stays ? TOOL_ERASE : TOOL_DRAW);
}

bool handling_act(Sandbox *sandbox, Action action) {
    Brush *brush = &sandbox->editor.brush;
    switch (action) {
    case ACTION_SMALLER_BRUSH:
    case ACTION_LARGER_BRUSH:
        handling_resize(sandbox, action == ACTION_LARGER_BRUSH ? 1 : -1);
        return true;
    case ACTION_BRUSH_SHAPE:
        brush->is_square = !brush->is_square;
        return true;
    case ACTION_REPLACE:
    case ACTION_SPECIFIC_DELETE:
        toggle_overwrite(sandbox, action == ACTION_REPLACE ? OVERWRITE_REPLACE : OVERWRITE_DELETE);
        return true;
    case ACTION_TARGET:
        handling_set_target(sandbox, pointed_material(sandbox));
        return true;
    case ACTION_EYEDROPPER:
        sample(sandbox);
        return true;
    case ACTION_PROPERTY:
        handling_choose_tool(sandbox, TOOL_PROPERTY);
        return true;
    default:
        return false;
    }
}

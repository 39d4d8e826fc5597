/* The clipboard and the stamps, as the pointer and the keys work them. */
#include "app/editing/rigging.h"
#include "app/sandbox.h"

static bool find_stamps(Sandbox *sandbox, talus_error *error) {
    const char *folder = platform_folder(sandbox->platform, "stamps", error);
    snprintf(sandbox->stamps.folder, sizeof sandbox->stamps.folder, "%s", folder ? folder : "");
    return folder != NULL;
}

void copying_list_stamps(Sandbox *sandbox) {
    talus_error error;
    if (!find_stamps(sandbox, &error)) {
        sandbox_complain(sandbox, &error);
    }
    stamps_scan(&sandbox->stamps);
}

/* With nothing selected, it waits for the next selection, as in The Powder Toy. */
static void take_selection(Sandbox *sandbox, Action action) {
    Clipboard *clipboard = &sandbox->clipboard;
    if (clipboard->selection.size[0] == 0) {
        Tool before = sandbox->awaits_selection ? sandbox->tool_before : sandbox->editor.brush.tool;
        handling_choose_tool(sandbox, TOOL_SELECT);
        sandbox->awaits_selection = action;
        sandbox->tool_before = before;
        return;
    }
    talus_error error;
    if (action == ACTION_MAKE_BODY) {
        if (!rigging_make_body(sandbox_change(sandbox), clipboard->selection, &error)) {
            sandbox_complain(sandbox, &error);
        }
        clipboard->selection = (talus_region){0};
        return;
    }
    bool done = action == ACTION_CUT ? clipboard_cut(clipboard, sandbox_change(sandbox), &error)
                                     : clipboard_copy(clipboard, sandbox_world(sandbox), &error);
    if (done && action == ACTION_STAMP) {
        done =
            find_stamps(sandbox, &error) && stamps_add(&sandbox->stamps, clipboard->clip, &error);
    }
    joining_pass_over(sandbox);
    if (!done) {
        sandbox_complain(sandbox, &error);
    } else if (action == ACTION_STAMP) {
        sandbox_show_drawer(sandbox, DRAWER_STAMPS);
    } else {
        sandbox_notify(sandbox, false, "%s. %s pastes it.", action == ACTION_CUT ? "Cut" : "Copied",
                       sandbox_key_text(sandbox, ACTION_PASTE).text);
    }
}

void copying_select(Sandbox *sandbox) {
    sandbox_world(sandbox); /* a selection in 3D reads it */
    Aim aim = sandbox_aim(sandbox);
    clipboard_select(&sandbox->clipboard, &sandbox->editor.stroke, &aim);
    if (sandbox->awaits_selection && sandbox->clipboard.selection.size[0] > 0) {
        take_selection(sandbox, sandbox->awaits_selection);
        handling_choose_tool(sandbox, sandbox->tool_before);
    }
}

static void begin_pasting(Sandbox *sandbox) {
    Clipboard *clipboard = &sandbox->clipboard;
    handling_cancel(sandbox);
    sandbox->notice.until = 0;
    sandbox->ui.focus = NULL;
    clipboard->pasting = clipboard->clip != NULL;
    if (!clipboard->pasting) {
        sandbox_notify(sandbox, false, "There is nothing to paste. %s copies.",
                       sandbox_key_text(sandbox, ACTION_COPY).text);
    } else if (talus_clip_missing(clipboard->clip, sandbox_materials(sandbox), 0)) {
        sandbox_notify(sandbox, false, "This world has no %s, which will be left out.",
                       talus_clip_missing(clipboard->clip, sandbox_materials(sandbox), 0));
    }
}

void copying_take_stamp(Sandbox *sandbox, Stamp *stamp) {
    talus_error error;
    talus_clip *clip = stamp_open(&sandbox->stamps, stamp, &error);
    if (clip) {
        clipboard_hold(&sandbox->clipboard, clip);
        begin_pasting(sandbox);
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void copying_paste(Sandbox *sandbox) {
    Aim aim = sandbox_aim(sandbox);
    talus_region place;
    talus_error error;
    if (clipboard_place(&sandbox->clipboard, &aim, &place)) {
        sandbox->clipboard.pasting = sandbox->modifiers & MODIFIER_SHIFT;
        if (!clipboard_paste(&sandbox->clipboard, sandbox_change(sandbox), &place, &error)) {
            sandbox_complain(sandbox, &error);
        }
    }
}

bool copying_cancel(Sandbox *sandbox) {
    Clipboard *clipboard = &sandbox->clipboard;
    bool under_way =
        clipboard->pasting || clipboard->selection.size[0] > 0 || sandbox->awaits_selection;
    if (sandbox->awaits_selection) {
        sandbox->editor.brush.tool = sandbox->tool_before;
    }
    sandbox->awaits_selection = ACTION_NONE;
    clipboard->pasting = false;
    clipboard->selection = (talus_region){0};
    return under_way;
}

bool copying_act(Sandbox *sandbox, Action action) {
    Clipboard *clipboard = &sandbox->clipboard;
    talus_error error;
    if (action == ACTION_COPY || action == ACTION_CUT || action == ACTION_STAMP ||
        action == ACTION_MAKE_BODY) {
        take_selection(sandbox, action);
    } else if (action == ACTION_PASTE) {
        begin_pasting(sandbox);
    } else if (!BINDINGS[action].while_pasting) {
        return false;
    } else if (action == ACTION_ROTATE
                   ? !clipboard_turn(clipboard, sandbox->camera.is_3d, &error)
                   : !clipboard_mirror(clipboard, action == ACTION_FLIP ? 1 : 0, &error)) {
        sandbox_complain(sandbox, &error);
    }
    return true;
}

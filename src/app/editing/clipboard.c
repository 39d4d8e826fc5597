#include "app/editing/clipboard.h"

#include <stdlib.h>

enum { AXIS_Y = 1, AXIS_Z = 2 };

/* Short of memory, it says that there is some. */
static bool top_has_matter(const talus_world *world, talus_region region) {
    region.origin[1] += region.size[1] - 1;
    region.size[1] = 1;
    size_t count = (size_t)region.size[0] * (size_t)region.size[2];
    uint16_t *materials = calloc(count, sizeof *materials);
    bool found = !materials || talus_world_read(world, &region, TALUS_FIELD_MATERIAL, materials, 0,
                                                NULL) != TALUS_OK;
    for (size_t index = 0; !found && index < count; index++) {
        found = materials[index] != TALUS_EMPTY;
    }
    free(materials);
    return found;
}

void clipboard_select(Clipboard *clipboard, const Stroke *stroke, const Aim *aim) {
    talus_region box = stroke_box(stroke);
    bool is_click = box.size[0] == 1 && box.size[stroke->is_3d ? AXIS_Z : AXIS_Y] == 1;
    if (stroke->is_3d) {
        box.size[1] = TALUS_MAX_SIDE;
    }
    if (is_click || !region_clip(&box, &aim->bounds)) {
        box = (talus_region){0};
    }
    while (stroke->is_3d && box.size[1] > 1 && !top_has_matter(aim->world, box)) {
        box.size[1]--;
    }
    clipboard->selection = box;
}

static void renew_ghost(Clipboard *clipboard) {
    ghost_make(&clipboard->ghost, clipboard->clip, MOST_GHOST_BLOCKS);
}

void clipboard_hold(Clipboard *clipboard, talus_clip *clip) {
    talus_clip_destroy(clipboard->clip);
    clipboard->clip = clip;
    clipboard->pasting = false;
    if (clip) {
        renew_ghost(clipboard);
    }
}

bool clipboard_copy(Clipboard *clipboard, const talus_world *world, talus_error *error) {
    talus_clip *clip = talus_clip_copy(world, &clipboard->selection, error);
    if (clip) {
        clipboard_hold(clipboard, clip);
        clipboard->selection = (talus_region){0};
    }
    return clip != NULL;
}

bool clipboard_cut(Clipboard *clipboard, Ledger *ledger, talus_error *error) {
    const talus_command erase = command_over(TALUS_DRAW, clipboard->selection);
    const talus_command take_down = command_over(TALUS_SIGN, clipboard->selection);
    return clipboard_copy(clipboard, ledger_world(ledger), error) &&
           ledger_mark(ledger, "Cut", error) && ledger_submit(ledger, &erase, error) &&
           ledger_submit(ledger, &take_down, error);
}

bool clipboard_turn(Clipboard *clipboard, bool is_3d, talus_error *error) {
    talus_status status = talus_clip_turn(clipboard->clip, is_3d ? AXIS_Y : AXIS_Z, 1, error);
    renew_ghost(clipboard);
    return status == TALUS_OK;
}

bool clipboard_mirror(Clipboard *clipboard, int32_t axis, talus_error *error) {
    talus_status status = talus_clip_mirror(clipboard->clip, axis, error);
    renew_ghost(clipboard);
    return status == TALUS_OK;
}

bool clipboard_place(const Clipboard *clipboard, const Aim *aim, talus_region *place) {
    Stroke stroke;
    if (!stroke_begin(&stroke, (Brush){.tool = TOOL_SELECT}, aim)) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        place->size[axis] = clipboard->ghost.size[axis];
        place->origin[axis] =
            stroke.at[axis] - (stroke.is_3d && axis == AXIS_Y ? 0 : place->size[axis] / 2);
    }
    return true;
}

bool clipboard_paste(const Clipboard *clipboard, Ledger *ledger, const talus_region *place,
                     talus_error *error) {
    talus_command command = {.struct_size = sizeof command,
                             .kind = TALUS_PASTE,
                             .from = {place->origin[0], place->origin[1], place->origin[2]}};
    return ledger_mark(ledger, "Paste", error) &&
           ledger_paste(ledger, &command, clipboard->clip, error);
}

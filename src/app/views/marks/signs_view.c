/* Signs in the world, and the one that is being typed. */
#include "app/views/marks/marks.h"

#include <string.h>

enum {
    STEM_HEIGHT = 18,
    SIGN_HEIGHT = 24,
    DRAFT_WIDTH = 240,
    DRAFT_HEIGHT = 62,
    PIN_RADIUS = 3,
    HIDDEN_ALPHA = 90
};

static Color faded(Color color, bool is_hidden) {
    color.alpha = is_hidden ? HIDDEN_ALPHA : color.alpha;
    return color;
}

/* False if the cell is not in the picture. */
static bool find_pin(const Sandbox *sandbox, const int32_t at[3], Point *pin) {
    talus_region shown = renderer_shown(sandbox->renderer);
    return region_holds(&shown, at) && camera_project(&sandbox->camera, cell_middle(at), pin) > 0 &&
           rect_holds(sandbox->layout.viewport, *pin);
}

/* Draws the stem, and returns the board's place: above the pin if there is room. */
static Rect show_post(Sandbox *sandbox, Point pin, float width, float height, Color color) {
    Rect room = rect_inset(sandbox->layout.viewport, SPACE_SMALL, SPACE_SMALL);
    float way = pin.y - STEM_HEIGHT - height >= room.y ? -1 : 1;
    Point end = {pin.x, pin.y + way * STEM_HEIGHT};
    ui_line(&sandbox->ui, pin, end, 1, color);
    ui_dot(&sandbox->ui, pin, PIN_RADIUS, color);
    return rect_kept_in(
        rect_around((Point){end.x, end.y + way * height / 2}, fminf(width, room.width), height),
        room);
}

static void show_sign(Sandbox *sandbox, const SeenSign *seen, bool is_in_hand) {
    Ui *ui = &sandbox->ui;
    Point pin;
    if (!find_pin(sandbox, seen->sign.at, &pin)) {
        return;
    }
    float width = ui_text_width(ui, TEXT_BODY, seen->reading) + 2 * SPACE;
    Rect board = show_post(sandbox, pin, width, SIGN_HEIGHT, faded(COLOR_TEXT, seen->is_hidden));
    ui_box(ui, board, CORNER_RADIUS, faded(COLOR_VEIL, seen->is_hidden));
    ui_outline(ui, board, CORNER_RADIUS,
               is_in_hand && ui_hovered(ui, board) ? COLOR_ACCENT
                                                   : faded(COLOR_QUIET, seen->is_hidden));
    ui_text(ui, board, TEXT_BODY, ALIGN_CENTER, faded(COLOR_TEXT, seen->is_hidden), seen->reading);
    if (is_in_hand && ui_clicked(ui, board)) {
        signing_begin(sandbox, seen->sign.at, seen->sign.text);
    }
}

static void show_draft(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    SignDraft *draft = &sandbox->sign;
    Point pin = rect_center(sandbox->layout.viewport);
    camera_project(&sandbox->camera, cell_middle(draft->at), &pin);
    float width = fmaxf(DRAFT_WIDTH, ui_text_width(ui, TEXT_BODY, draft->field.text) + 3 * SPACE) +
                  CONTROL_HEIGHT + 2 * SPACE;
    Rect card = show_post(sandbox, pin, width, DRAFT_HEIGHT, COLOR_ACCENT);
    ui_card(ui, card);
    ui_shield(ui, card);
    Rect rest = rect_inset(card, SPACE, SPACE);
    Rect row = rect_cut_top(&rest, CONTROL_HEIGHT);
    Rect cross = rect_cut_right(&row, CONTROL_HEIGHT);
    rect_cut_right(&row, SPACE_SMALL);
    ui_field(ui, row, 0, &draft->field, "Type, and press Enter", false);
    rect_cut_top(&rest, SPACE);
    ui_text(ui, rest, TEXT_SMALL, ALIGN_LEFT, COLOR_QUIET,
            "{t} temperature   {p} pressure   {e} material");
    ui_hint(ui, cross, "Take the sign down", "", "");
    if (ui_icon_button(ui, cross, ICON_CLOSE, false)) {
        field_set(&draft->field, "");
        ui->focus = NULL;
    } else if (ui_clicked(ui, card)) {
        ui->focus = &draft->field;
    }
    if (ui->focus != &draft->field) {
        signing_finish(sandbox);
    }
}

/* A click on a sign's own cell takes that sign up. */
static void begin_at_pointer(Sandbox *sandbox) {
    const Glance *glance = &sandbox->glance;
    Aim aim = sandbox_aim(sandbox);
    Pick pick;
    if (!pick_surface(&aim, &pick)) {
        return;
    }
    const char *text = "";
    for (const SeenSign *seen = glance->signs; seen < glance->signs + glance->sign_count; seen++) {
        text = memcmp(seen->sign.at, pick.cell, sizeof pick.cell) == 0 ? seen->sign.text : text;
    }
    signing_begin(sandbox, pick.cell, text);
}

void signs_show(Sandbox *sandbox) {
    const Glance *glance = &sandbox->glance;
    const SignDraft *draft = &sandbox->sign;
    bool is_in_hand =
        sandbox->editor.brush.tool == TOOL_SIGN && sandbox->points_at_world && !draft->is_open;
    for (const SeenSign *seen = glance->signs; seen < glance->signs + glance->sign_count; seen++) {
        if (!draft->is_open || memcmp(seen->sign.at, draft->at, sizeof draft->at) != 0) {
            show_sign(sandbox, seen, is_in_hand);
        }
    }
    if (is_in_hand && ui_clicked(&sandbox->ui, sandbox->layout.viewport)) {
        begin_at_pointer(sandbox);
    }
    if (draft->is_open) {
        show_draft(sandbox);
    }
}

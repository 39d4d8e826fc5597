/* What floats over everything: a popup, notices, a broken pack's error, and the gamepad's pointer.
 */
#include "app/views/popups/popups.h"
#include "app/views/drawers/drawers.h"
#include "app/views/tools/tools.h"

#include "app/views/legend.h"
#include "base/describe.h"
#include <stdio.h>
#include <string.h>

enum { NOTICE_WIDTH = 640, POINTER_RADIUS = 4 }; /* points */

/* A finger has no Esc, so in the compact layout a tap puts it away. */
static void show_notice(Ui *ui, Rect viewport, bool is_low, Notice *notice) {
    float width = fminf(ui_text_width(ui, TEXT_BODY, notice->text),
                        fminf(NOTICE_WIDTH, viewport.width - 4 * SPACE_LARGE));
    float height = ui_paragraph_height(ui, width, notice->text);
    Rect text = {rect_center(viewport).x - width / 2, viewport.y + SPACE_LARGE + SPACE, width,
                 height};
    text.y += is_low ? viewport.height - height - 2 * (SPACE_LARGE + SPACE) : 0;
    Rect card = rect_inset(text, -SPACE_LARGE, -SPACE);
    ui_card(ui, card);
    if (notice->is_error) {
        ui_outline(ui, card, CORNER_RADIUS + 2, COLOR_ERROR);
    }
    ui_paragraph(ui, text, COLOR_TEXT, notice->text);
    if (ui->is_compact) {
        ui_shield(ui, card);
        notice->until = ui_clicked(ui, card) ? 0 : notice->until;
    }
}

/* It stays until the file is mended, at the bottom so that notices can still be read. */
static void show_broken_pack(Ui *ui, Rect viewport, const WatchedPack *pack) {
    const char *name = tl_path_name(pack->path);
    size_t folder = (size_t)(name - pack->path);
    const char *message = pack->problem.message;
    message += strncmp(message, pack->path, folder) == 0 ? folder : 0;
    char title[NOTICE_BYTES];
    snprintf(title, sizeof title, "%s was not reloaded; its last good version is running", name);
    float width = fminf(NOTICE_WIDTH, viewport.width - 4 * SPACE_LARGE);
    float height = LINE_HEIGHT + ui_paragraph_height(ui, width, message);
    Rect text = {rect_center(viewport).x - width / 2,
                 viewport.y + viewport.height - 2 * SPACE_LARGE - height, width, height};
    Rect card = rect_inset(text, -SPACE_LARGE, -SPACE);
    ui_card(ui, card);
    ui_outline(ui, card, CORNER_RADIUS + 2, COLOR_ERROR);
    ui_text(ui, rect_cut_top(&text, LINE_HEIGHT), TEXT_STRONG, ALIGN_LEFT, COLOR_ERROR, title);
    ui_paragraph(ui, text, COLOR_TEXT, message);
}

static void (*const POPUPS[])(Sandbox *sandbox) = {
    [POPUP_RING] = ring_show,
    [POPUP_VIEWS] = view_menu_show,
    [POPUP_PROPERTIES] = property_menu_show,
    [POPUP_PAINT_MODES] = paint_menu_show,
    [POPUP_COLOR] = color_picker_show,
    [POPUP_VARIANTS] = variant_menu_show,
    [POPUP_PROVIDERS] = provider_menu_show,
    [POPUP_HELP] = help_show,
    [POPUP_MATERIALS] = materials_sheet_show,
    [POPUP_TOOLS] = tools_sheet_show,
    [POPUP_MORE] = more_sheet_show,
};

void popups_show(Sandbox *sandbox) {
    const WatchedPack *broken = reloader_broken(&sandbox->reloader);
    if (broken && !sandbox_is_covered(sandbox)) {
        show_broken_pack(&sandbox->ui, sandbox->layout.viewport, broken);
    }
    if (sandbox->popup != POPUP_NONE) {
        POPUPS[sandbox->popup](sandbox);
    }
    hint_show(sandbox);
    sandbox->menu.key = 0;
    if (sandbox->frame_time < sandbox->notice.until) {
        Rect room = sandbox->layout.viewport;
        rect_cut_top(&room, legend_depth(room, sandbox->settings.view));
        bool is_covered = sandbox_is_covered(sandbox);
        show_notice(&sandbox->ui, is_covered ? sandbox->layout.window : room,
                    is_covered || sandbox->console.is_open, &sandbox->notice);
    }
    if (ui_clicked(&sandbox->ui, sandbox->layout.window)) {
        sandbox->popup = POPUP_NONE;
    }
    if (sandbox->pad.has_pointer && !striding_is_heard(sandbox) && sandbox->popup != POPUP_RING) {
        ui_dot(&sandbox->ui, sandbox->ui.input.pointer, POINTER_RADIUS + 2, COLOR_BACKDROP);
        ui_dot(&sandbox->ui, sandbox->ui.input.pointer, POINTER_RADIUS, COLOR_ACCENT);
    }
}

/* What floats over the world: the scene menu, notices, and a broken pack's error.
 */
#include "app/views/views.h"

#include "app/views/legend.h"
#include "base/describe.h"
#include <stdio.h>
#include <string.h>

enum {
    MENU_WIDTH = 320, /* points */
    BADGE_WIDTH = 32,
    SIZE_WIDTH = 120,
    NOTICE_WIDTH = 640,
};

static int32_t scene_count(void) {
    int32_t count = 0;
    while (count < MOST_MENU_SCENES && talus_scene_name(count)) {
        count++;
    }
    return count;
}

/* A scene tells its size only by being opened, so the menu opens one in each frame. */
static void measure_next_scene(SceneMenu *menu) {
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_world *world = talus_world_open(talus_scene_name(menu->measured), &options, NULL);
    if (world) {
        talus_world_info info = describe_world(world);
        for (int axis = 0; axis < 3; axis++) {
            menu->sizes[menu->measured][axis] = info.size[axis];
        }
        talus_world_destroy(world);
    }
    menu->measured++;
}

static bool show_scene(Ui *ui, Rect row, const char *name, const int32_t size[3]) {
    bool clicked = ui_item(ui, row, false);
    row = rect_inset(row, SPACE, 0);
    Rect badge = rect_inset(rect_cut_left(&row, BADGE_WIDTH), 0, SPACE_SMALL + 1);
    rect_cut_left(&row, SPACE);
    if (size[0] > 0) {
        bool is_3d = size[2] > 1;
        ui_text(ui, rect_cut_right(&row, SIZE_WIDTH), TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET,
                size_text(size).text);
        ui_box(ui, badge, SPACE_SMALL, is_3d ? COLOR_CHOSEN : COLOR_RAISED);
        ui_text(ui, badge, TEXT_CAPTION, ALIGN_CENTER, is_3d ? COLOR_ACCENT : COLOR_QUIET,
                is_3d ? "3D" : "2D");
    }
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, name);
    return clicked;
}

static void show_scene_menu(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    SceneMenu *menu = &sandbox->menu;
    int32_t count = scene_count();
    if (menu->measured < count) {
        measure_next_scene(menu);
    }
    Rect room = rect_inset(sandbox->layout.viewport, SPACE_LARGE, SPACE);
    float height = (float)count * CONTROL_HEIGHT;
    Rect card = {room.x, room.y, MENU_WIDTH,
                 fminf(room.height, height + CONTROL_HEIGHT + 2 * SPACE)};
    ui_card(ui, card);
    Rect list = rect_inset(card, 0, SPACE);
    ui_text(ui, rect_inset(rect_cut_bottom(&list, CONTROL_HEIGHT), SPACE_LARGE, 0), TEXT_BODY,
            ALIGN_LEFT, COLOR_QUIET, "Or drop a scene or save on the window");
    ui->clip = list;
    ui_scroll(ui, list, height, &menu->scroll);
    Rect rows = rect_inset(list, SPACE, 0);
    rows.y -= menu->scroll;
    for (int32_t index = 0; index < count; index++) {
        const char *name = talus_scene_name(index);
        if (show_scene(ui, rect_cut_top(&rows, CONTROL_HEIGHT), name, menu->sizes[index])) {
            sandbox_open(sandbox, name);
        }
    }
    ui->clip = sandbox->layout.window;
    ui_clicked(ui, card); /* a click on the card's margin leaves it open */
}

static void show_notice(Ui *ui, Rect viewport, const Notice *notice) {
    float width = fminf(ui_text_width(ui, TEXT_BODY, notice->text),
                        fminf(NOTICE_WIDTH, viewport.width - 4 * SPACE_LARGE));
    float height = ui_paragraph_height(ui, width, notice->text);
    Rect text = {rect_center(viewport).x - width / 2, viewport.y + SPACE_LARGE + SPACE, width,
                 height};
    Rect card = rect_inset(text, -SPACE_LARGE, -SPACE);
    ui_card(ui, card);
    if (notice->is_error) {
        ui_outline(ui, card, CORNER_RADIUS + 2, COLOR_ERROR);
    }
    ui_paragraph(ui, text, COLOR_TEXT, notice->text);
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
    [POPUP_SCENES] = show_scene_menu,        [POPUP_VIEWS] = view_menu_show,
    [POPUP_PROPERTIES] = property_menu_show, [POPUP_PAINT_MODES] = paint_menu_show,
    [POPUP_COLOR] = color_picker_show,       [POPUP_HELP] = help_show,
};

void popups_show(Sandbox *sandbox) {
    const WatchedPack *broken = reloader_broken(&sandbox->reloader);
    if (broken) {
        show_broken_pack(&sandbox->ui, sandbox->layout.viewport, broken);
    }
    if (sandbox->popup != POPUP_NONE) {
        POPUPS[sandbox->popup](sandbox);
    }
    hint_show(sandbox);
    if (ui_clicked(&sandbox->ui, sandbox->layout.window)) {
        sandbox->popup = POPUP_NONE;
    }
    if (sandbox->frame_time < sandbox->notice.until) {
        Rect room = sandbox->layout.viewport;
        rect_cut_top(&room, legend_depth(room, sandbox->settings.view));
        show_notice(&sandbox->ui, room, &sandbox->notice);
    }
}

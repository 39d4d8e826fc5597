/* The screen that stands in while a world opens. */
#include "app/views/menu/menu.h"

#include <string.h>

enum { PANEL_WIDTH = 400, TRACK_HEIGHT = 6, TEXT_HEIGHT = 128, CANCEL_WIDTH = 72 }; /* points */

static const float WORLD_SHARE = 0.85f; /* of the bar; the rest is the picture's */

static void show_picture(Sandbox *sandbox, Rect rect, const Map *map) {
    const Listing *saves = &sandbox->menu.saves;
    if (map) {
        map_picture_show(sandbox, rect, map);
        return;
    }
    for (size_t index = 0; index < saves->count; index++) {
        Entry *save = &saves->items[index];
        if (strcmp(save->path, sandbox->loading.source) == 0) {
            save_picture_show(sandbox, rect, save);
        }
    }
}

void loading_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const Loading *loading = &sandbox->loading;
    const GuestInfo *guest =
        loading->stage == LOADING_GAME ? &sandbox->together.game.seen.guest : NULL;
    const Map *map = maps_find(&sandbox->menu.maps, loading->source);
    const Rect room = rect_inset(sandbox->layout.window, SPACE_LARGE, SPACE_LARGE);
    const float width = fminf(fminf(PANEL_WIDTH, room.width),
                              (room.height - TEXT_HEIGHT) * SLOT_WIDTH / SLOT_HEIGHT);
    float picture_height = guest ? 0 : width * SLOT_HEIGHT / SLOT_WIDTH;
    Rect rest = rect_around(rect_center(room), width, picture_height + TEXT_HEIGHT);
    show_picture(sandbox, rect_cut_top(&rest, picture_height), map);
    rect_cut_top(&rest, SPACE_LARGE);
    ui_text(ui, rect_cut_top(&rest, CONTROL_HEIGHT), TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT,
            guest ? "Joining a game"
            : map ? map->title
                  : tl_path_name(loading->source));
    ui_text(ui, rect_cut_top(&rest, map ? LINE_HEIGHT : 0), TEXT_BODY, ALIGN_LEFT, COLOR_QUIET,
            map ? map->about : "");
    rect_cut_top(&rest, SPACE_LARGE);
    Rect track = rect_cut_top(&rest, TRACK_HEIGHT);
    bool has_world = loading->stage == LOADING_PICTURE;
    float share = guest ? guest->loaded : (float)atomic_load(&loading->progress) / WHOLE_PROGRESS;
    share = WORLD_SHARE * (has_world ? 1 : share);
    ui_box(ui, track, TRACK_HEIGHT / 2.0f, COLOR_RAISED);
    track.width = fmaxf(TRACK_HEIGHT, share * track.width);
    ui_box(ui, track, TRACK_HEIGHT / 2.0f, COLOR_ACCENT);
    rect_cut_top(&rest, SPACE);
    Rect row = rect_cut_top(&rest, ui_control_height(ui));
    if (!has_world && ui_button(ui, rect_cut_right(&row, CANCEL_WIDTH), "Cancel", false)) {
        opening_cancel(sandbox);
    }
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET,
            has_world                       ? "Preparing the picture"
            : !guest                        ? "Building the world"
            : guest->state == GUEST_CALLING ? "Calling the host"
                                            : "Fetching the world");
}

/* The menu's page of saves. A frame reads at most one. */
#include "app/views/menu/cards.h"
#include "app/views/menu/menu.h"

static uint64_t key_of(const Entry *save) {
    uint64_t key = save->stamp;
    for (const char *letter = save->path; *letter; letter++) {
        key = key * 31 + (unsigned char)*letter;
    }
    return key;
}

void save_picture_show(Sandbox *sandbox, Rect rect, Entry *save) {
    uint64_t key = key_of(save);
    int32_t slot = gallery_find(&sandbox->gallery, key);
    bool wants_reading = !save->is_read || (slot == NO_SLOT && save->has_thumbnail &&
                                            gallery_has_room(&sandbox->gallery));
    if (wants_reading && !sandbox->gallery.has_changed) {
        uint8_t *thumbnail = NULL;
        save->is_read = true;
        save->is_damaged = !parcel_read_label(save->path, &save->info, &thumbnail, NULL);
        save->has_thumbnail = thumbnail != NULL;
        slot = card_hang(sandbox, key, thumbnail);
    }
    card_show_picture(&sandbox->ui, rect, slot);
    if (save->is_read && !save->has_thumbnail) {
        ui_text(&sandbox->ui, rect, TEXT_BODY, ALIGN_CENTER,
                save->is_damaged ? COLOR_ERROR : COLOR_QUIET,
                save->is_damaged ? "Cannot be read" : "No picture");
    }
}

typedef void SaveDeed(Sandbox *sandbox, const Entry *save);

static void open_save(Sandbox *sandbox, const Entry *save) {
    sandbox_open(sandbox, save->path);
}

static void doom(Sandbox *sandbox, const Entry *save) {
    sandbox->menu.doomed = key_of(save);
}

/* Nothing but its own button says yes, and that is not where the cross was. */
static SaveDeed *ask_to_delete(Sandbox *sandbox, Rect picture) {
    Ui *ui = &sandbox->ui;
    ui_box(ui, picture, CORNER_RADIUS, COLOR_VEIL);
    Rect rows = rect_around(rect_center(picture),
                            fminf(NARROWEST_CARD - 4 * SPACE_LARGE, picture.width - SPACE),
                            2 * CONTROL_HEIGHT);
    ui_text(ui, rect_cut_top(&rows, CONTROL_HEIGHT), TEXT_STRONG, ALIGN_CENTER, COLOR_TEXT,
            "Delete it for good?");
    Rect yes = rect_cut_left(&rows, (rows.width - SPACE) / 2);
    rect_cut_left(&rows, SPACE);
    ui_outline(ui, rect_inset(yes, -1, -1), CORNER_RADIUS + 1, COLOR_ERROR);
    bool deletes = ui_button(ui, yes, "Delete", false);
    if (ui_button(ui, rows, "Keep", false) || ui_clicked(ui, picture)) {
        sandbox->menu.doomed = 0;
    }
    return deletes ? menu_delete : NULL;
}

/* Its buttons are there even when it is not pointed at, for a finger. Returns what was asked, or
 * NULL. */
static SaveDeed *show_save(Sandbox *sandbox, Card card, Entry *save) {
    static const struct {
        Icon icon;
        const char *name;
        SaveDeed *deed;
    } BUTTONS[] = {{ICON_CLOSE, "Delete", doom},
                   {ICON_EXPORT, "Export to your downloads", menu_export}};
    Ui *ui = &sandbox->ui;
    save_picture_show(sandbox, card.picture, save);
    char name[NAME_BYTES];
    char about[LABEL_BYTES] = "";
    struct tm when;
    world_name(save->name, name);
    if (localtime_r(&save->written, &when)) {
        strftime(about, sizeof about, "%Y-%m-%d  %H:%M", &when);
    }
    Rect row = rect_inset(card.picture, CORNER_RADIUS, CORNER_RADIUS);
    row = (ui->is_compact ? rect_cut_bottom : rect_cut_top)(&row, CONTROL_HEIGHT);
    bool is_doomed = sandbox->menu.doomed == key_of(save);
    SaveDeed *asked = is_doomed ? ask_to_delete(sandbox, card.picture) : NULL;
    for (size_t index = 0; !is_doomed && index < TL_COUNT(BUTTONS); index++) {
        Rect button = rect_cut_right(&row, CONTROL_HEIGHT);
        rect_cut_right(&row, SPACE_SMALL);
        ui_box(ui, button, CORNER_RADIUS, COLOR_VEIL);
        if (ui_hovered(ui, button)) {
            snprintf(about, sizeof about, "%s", BUTTONS[index].name);
        }
        asked =
            ui_icon_button(ui, button, BUTTONS[index].icon, false) ? BUTTONS[index].deed : asked;
    }
    return card_finish(ui, card, name, about, save->info.size, false,
                       save->is_autosave ? "AUTOSAVE" : NULL)
               ? open_save
               : asked;
}

void saves_page_show(Sandbox *sandbox, Rect header, Rect body) {
    Listing *saves = &sandbox->menu.saves;
    ui_text(&sandbox->ui, header, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET,
            sandbox->ui.is_compact ? "" : "A file that you drop on the window opens too");
    Grid grid = grid_begin(sandbox, body);
    if (saves->count == 0) {
        column_text(&grid.column, 0, COLOR_QUIET,
                    "Nothing is saved yet. What you build is kept here every so often, and "
                    "whenever you press Save.");
    }
    SaveDeed *deed = NULL;
    const Entry *subject = NULL;
    for (size_t index = 0; index < saves->count; index++) {
        Entry *save = &saves->items[index];
        Card card = grid_next(&grid);
        SaveDeed *asked = ui_in_view(&sandbox->ui, card.rect) || card.is_entered
                              ? show_save(sandbox, card, save)
                              : NULL;
        deed = asked ? asked : deed;
        subject = asked ? save : subject;
    }
    grid_end(&grid);
    if (deed) {
        deed(sandbox, subject);
    }
}
